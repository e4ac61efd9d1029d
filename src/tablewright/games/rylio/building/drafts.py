"""Between a draft, which holds ids, and a deck, which holds cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from tablewright.games.decks.builder import MAX_DECK_NAME, Draft
from tablewright.games.rylio.decks import is_allowed
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.pieces import TRADES, Card, Deck

CARDS = "cards"
ALLIES = "allies"
HERO = "hero"
TRADE = "trade"
SECOND_TRADE = "second-trade"
MAX_TRADES = 2


def trades_of(draft: Draft) -> tuple[str, ...]:
    return tuple(draft.choices[key] for key in (TRADE, SECOND_TRADE) if key in draft.choices)


def choices_of(hero: str, trades: Sequence[str]) -> dict[str, str]:
    """A Trade that is named twice counts once."""
    return {HERO: hero} | dict(zip((TRADE, SECOND_TRADE), dict.fromkeys(trades), strict=False))


def draft_of(deck: Deck) -> Draft:
    piles = {CARDS: deck.cards, ALLIES: deck.allies}
    return Draft(
        name=deck.name[:MAX_DECK_NAME].strip(),
        choices=choices_of(deck.hero.id, deck.trades),
        piles={id: dict(Counter(card.id for card in it)) for id, it in piles.items() if it},
    )


def deck_of(library: Library, draft: Draft) -> Deck:
    """Unknown ids are left out. A missing hero or Trade is whichever allows the most cards."""
    allies, cards = (
        tuple(library.cards[id] for id in draft.pile(pile) if id in library.cards)
        for pile in (ALLIES, CARDS)
    )
    named = library.heroes.get(draft.choices.get(HERO, ""))
    heroes = [named] if named else list(library.heroes.values())
    known = tuple(trade for trade in trades_of(draft) if trade in TRADES)
    if known and TRADE in draft.choices:
        sets = [known]
    else:
        sets = [
            (*others, *known)
            for size in range(1, MAX_TRADES + 1 - len(known))
            for others in combinations([each for each in TRADES if each not in known], size)
        ]
    hero, trades = max(
        ((hero, trades) for trades in sets for hero in heroes),
        key=lambda it: _fit((*allies, *cards), *it),
    )
    return Deck("", draft.name, "", hero, trades, allies, cards)


def _fit(cards: Sequence[Card], hero: Card, trades: tuple[str, ...]) -> tuple[int, int]:
    return sum(is_allowed(card, hero, trades) for card in cards), -len(trades)
