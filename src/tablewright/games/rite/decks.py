"""What makes a character's deck legal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tablewright.games.rite.rules.pieces import COLORS, GRACE, SACRED, Card

MANA_POINTS = 15
ASPECT_CARDS = 5
ASPECT_COPIES = 2
USUAL_MAX_COPIES = 3
MAX_EXTRAS = 6
EXTRA_PRICES = {GRACE: 1, SACRED: 2}
"""In Glory, by family."""
GLORIFIED = "+"
"""Ends the id and the name of a card's Glorified form."""


def plain_id(card: Card) -> str:
    return card.id.removesuffix(GLORIFIED)


def is_glorified(card: Card) -> bool:
    return card.id.endswith(GLORIFIED)


def costs_glory(card: Card) -> bool:
    return is_glorified(card) or card.family in EXTRA_PRICES


def extras(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.family in EXTRA_PRICES]


def plain_cards(cards: Iterable[Card], family: str) -> list[Card]:
    return [card for card in cards if card.family == family and card.id == plain_id(card)]


def faults_of_choice(mana: Sequence[int], chosen: Sequence[Card], is_whole: bool) -> Iterator[str]:
    """What is wrong with a spread of Mana and the coloured cards chosen for it, or some of them."""
    if sum(mana) != MANA_POINTS:
        yield f"the Mana Values add up to {sum(mana)}, not {MANA_POINTS}"
    for card in dict.fromkeys(chosen):
        if card.family not in COLORS:
            yield f"{card.name} is not a coloured card; the Aspect's own cards are added for you"
    held = Counter(card.family for card in chosen)
    for color, value in zip(COLORS, mana, strict=True):
        if is_whole and held[color] != value:
            yield f"{color.capitalize()} has a Mana Value of {value}, but {held[color]} cards"


def copies(deck: Iterable[Card]) -> Counter[str]:
    """Of each coloured card, Glorified or not."""
    return Counter(plain_id(card) for card in deck if card.family in COLORS)


def within_copy_limit(deck: Sequence[Card], most: int, library: Sequence[Card]) -> list[Card]:
    """The deck with each copy too many swapped for another card of its colour, if one is left."""
    kept: list[Card] = []
    surplus: list[Card] = []
    for card in deck:
        (kept if copies(kept)[plain_id(card)] < most else surplus).append(card)
    for card in surplus:
        held = copies(kept)
        spare = [each for each in plain_cards(library, card.family) if held[each.id] < most]
        kept.append(spare[0] if spare else card)
    return kept
