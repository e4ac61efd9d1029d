"""What makes a deck legal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tablewright.games.rylio.rules.pieces import ALLY, Card, Deck

DECK_SIZE = 30
STARTING_ALLIES = 2
MAX_COPIES = 3


@dataclass(frozen=True)
class Limits:
    deck_budget: int = 30
    ally_budget: int = 6
    allies_in_deck: bool = False

    @property
    def cards(self) -> int:
        """How many are shuffled."""
        return DECK_SIZE - STARTING_ALLIES * self.allies_in_deck


def is_allowed(card: Card, hero: Card, trades: tuple[str, ...]) -> bool:
    return any(tag in (*hero.tags, *trades) for tag in card.tags)


def access_of(deck: Deck) -> str:
    return " or ".join(tag.capitalize() for tag in (*deck.hero.tags, *deck.trades))


def dark_cards(deck: Deck) -> int:
    return sum(card.is_dark for card in (*deck.allies, *deck.cards))


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def faults_of(deck: Deck, limits: Limits) -> Iterator[str]:
    yield from faults_of_make_up(deck, limits)
    yield from faults_of_budget(deck, limits)


def faults_of_make_up(deck: Deck, limits: Limits) -> Iterator[str]:
    if len(deck.cards) != limits.cards:
        yield f"it has {len(deck.cards)} card{'s' * (len(deck.cards) != 1)}, not {limits.cards}"
    if len(deck.allies) != STARTING_ALLIES:
        yield f"it needs {STARTING_ALLIES} Starting Allies, not {len(deck.allies)}"
    for card in dict.fromkeys(deck.allies):
        if card.kind != ALLY:
            yield f"{card.name} is no Ally, so it can't be a Starting Ally"
    counted = (*deck.cards, *deck.allies) if limits.allies_in_deck else deck.cards
    for card, copies in Counter(counted).items():
        if copies > MAX_COPIES:
            yield f"it has {copies} copies of {card.name}, and the limit is {MAX_COPIES}"
    for card in dict.fromkeys((*deck.allies, *deck.cards)):
        if not is_allowed(card, deck.hero, deck.trades):
            tags = " and ".join(tag.capitalize() for tag in card.tags)
            yield f"{card.name} is {tags}, not {access_of(deck)}"


def faults_of_budget(deck: Deck, limits: Limits) -> Iterator[str]:
    for what, cards, budget in (
        ("cards", deck.cards, limits.deck_budget),
        ("Starting Allies", deck.allies, limits.ally_budget),
    ):
        if points(cards) > budget:
            yield f"its {what} cost {points(cards)} Power Points, and the budget is {budget}"
