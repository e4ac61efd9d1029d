"""A draft read as a character: its Aspect, its Mana and its cards."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tablewright.games.decks.builder import MAX_DECK_NAME, Draft
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules.pieces import COLORS, Card, Sheet

CARDS = "cards"
"""The only pile. It holds the whole deck, the Aspect's cards too."""
ASPECT = "aspect"
EMBLEM = "emblem"


def mana_of(draft: Draft) -> tuple[int, ...]:
    return tuple(int(draft.choices.get(color, 0)) for color in COLORS)


def set_mana(draft: Draft, mana: Iterable[int]) -> None:
    draft.choices |= {color: str(value) for color, value in zip(COLORS, mana, strict=True)}


def mana_in_words(mana: Sequence[int]) -> str:
    spread = zip(COLORS, mana, strict=True)
    return ", ".join(f"{value} {color.title()}" for color, value in spread if value) or "0 White"


def nature(draft: Draft) -> tuple[str, tuple[int, ...]]:
    """What only the Dragon may change, once a character has fought."""
    return draft.choices[ASPECT], mana_of(draft)


def held(draft: Draft) -> Counter[str]:
    return Counter(draft.piles.get(CARDS, {}))


def cards_of(draft: Draft, library: Library) -> list[Card]:
    """Each copy, leaving out any that the library lacks."""
    return [library.cards[id] for id in draft.pile(CARDS) if id in library.cards]


def set_cards(draft: Draft, cards: Iterable[Card]) -> None:
    draft.piles = {CARDS: dict(Counter(card.id for card in cards))}


def by_color(cards: Iterable[Card]) -> tuple[int, ...]:
    counts = Counter(card.family for card in cards)
    return tuple(counts[color] for color in COLORS)


def draft_of(sheet: Sheet) -> Draft:
    draft = Draft(choices={ASPECT: sheet.aspect} | ({EMBLEM: sheet.emblem} if sheet.emblem else {}))
    draft.name = sheet.name[:MAX_DECK_NAME].strip()
    set_mana(draft, sheet.mana)
    set_cards(draft, sheet.deck)
    return draft


def sheet_of(draft: Draft, library: Library, seat: int) -> Sheet:
    """Its id can't be a pack's, which never has a colon."""
    name, emblem = draft.name or f"Challenger {seat + 1}", draft.choices.get(EMBLEM, "")
    aspect, mana = nature(draft)
    deck = tuple(cards_of(draft, library))
    return Sheet(f"deck:{seat + 1}", name, emblem, "", deck, aspect=aspect, mana=mana)
