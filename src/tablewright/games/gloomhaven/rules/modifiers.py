"""Modifier decks: drawing, advantage, curses and blesses, and perks."""

from typing import Final

from tablewright.games.gloomhaven.rules import events, moves
from tablewright.games.gloomhaven.rules.figure import FOES, PARTY, Figure, Hero
from tablewright.games.gloomhaven.rules.pieces import DOUBLE, NULL, Modifier, Perk
from tablewright.games.gloomhaven.rules.table import Deck, Table

TWICE: Final = Modifier("2x", DOUBLE)
MISS: Final = Modifier("Null", NULL)
BLESS: Final = Modifier("Bless", DOUBLE)
CURSE: Final = Modifier("Curse", NULL)
PENALTY: Final = Modifier("-1 (added)", value=-1)
ADDED: Final = (BLESS.name, CURSE.name, PENALTY.name)
"""The cards that a deck holds for one scenario at most."""
_VALUES: Final = [0] * 6 + [1] * 5 + [-1] * 5 + [2, -2]
_BASE_DECK: Final = [*[Modifier(f"{value:+}", value=value) for value in _VALUES], TWICE, MISS]

PLAIN_DRAW: Final = 0
ADVANTAGE: Final = 1
DISADVANTAGE: Final = -1


def base_deck() -> list[Modifier]:
    return _BASE_DECK.copy()


def deck_with(perks: list[Perk]) -> list[Modifier]:
    """Raises ValueError if a perk can't be taken."""
    cards = base_deck()
    taken: dict[str, int] = {}
    for perk in perks:
        taken[perk.id] = taken.get(perk.id, 0) + 1
        if taken[perk.id] > perk.boxes:
            raise ValueError(f"the perk {perk.name} has only {perk.boxes} to take")
        for card in perk.removes:
            if card not in cards:
                raise ValueError(f"the perk {perk.name} removes a {card.name} that the deck lacks")
            cards.remove(card)
        cards.extend(perk.adds)
    return cards


def deck_number(table: Table, figure: Figure) -> int:
    """A summon uses its summoner's deck, and a scenario's ally the monsters'."""
    hero = table.board.hero(figure.owner or figure.key)
    return len(table.decks) - 1 if hero is None else hero.seat


def shuffle_in(table: Table, number: int, card: Modifier) -> None:
    pile = table.decks[number].pile
    pile.append(card)
    table.rng.shuffle(pile)


def add_from_supply(table: Table, figure: Figure, card: Modifier) -> bool:
    number = deck_number(table, figure)
    if _supply(table, number, card, 0) == 0:
        return False
    _supply(table, number, card, -1)
    shuffle_in(table, number, card)
    return True


def left(table: Table, figure: Figure, card: Modifier) -> int:
    """In the supply that this figure's deck draws on."""
    return _supply(table, deck_number(table, figure), card, 0)


def return_to_supply(table: Table, figure: Figure, card: Modifier) -> None:
    number = deck_number(table, figure)
    table.decks[number].pile.remove(card)
    _supply(table, number, card, 1)


def _supply(table: Table, number: int, card: Modifier, change: int) -> int:
    board = table.board
    if card is BLESS:
        board.blesses += change
        return board.blesses
    side = FOES if number == len(table.decks) - 1 else PARTY
    board.curses[side] += change
    return board.curses[side]


def reshuffle(table: Table, deck: Deck) -> None:
    deck.pile.extend(deck.discard)
    deck.discard.clear()
    table.rng.shuffle(deck.pile)


def shed_added(table: Table, number: int) -> None:
    deck = table.decks[number]
    for card in deck.pile:
        if card is BLESS or card is CURSE:
            _supply(table, number, card, 1)
    deck.pile = [card for card in deck.pile + deck.discard if card.name not in ADDED]
    deck.discard = []
    deck.is_due = False


def draw(table: Table, number: int, edge: int, value: int) -> tuple[list[Modifier], list[bool]]:
    """The cards drawn for an attack of this value, and which of them apply."""
    deck = table.decks[number]
    drawn = [_take(table, deck)]
    if edge != PLAIN_DRAW:
        drawn.append(_take(table, deck))
    while all(card.is_rolling for card in drawn):
        drawn.append(_take(table, deck))
    for card in drawn:
        if card is BLESS or card is CURSE:
            _supply(table, number, card, 1)
        else:
            deck.discard.append(card)
            deck.is_due = deck.is_due or card is TWICE or card is MISS
    if edge == PLAIN_DRAW or any(card.is_rolling for card in drawn):
        return drawn, [edge != DISADVANTAGE or not card.is_rolling for card in drawn]
    first, second = drawn
    better, worse = (second, first) if edge == ADVANTAGE else (first, second)
    takes_second = _beats(better, worse, value)
    return drawn, [not takes_second, takes_second]


def _take(table: Table, deck: Deck) -> Modifier:
    if not deck.pile:
        reshuffle(table, deck)
    return deck.pile.pop()


def _beats(one: Modifier, other: Modifier, value: int) -> bool:
    """For certain. An added effect is worth something, but nobody can say how much."""
    if not all(rider in one.riders for rider in other.riders):
        return False
    lead = modified(value, [one]) - modified(value, [other])
    return lead > 0 or (lead == 0 and len(one.riders) > len(other.riders))


def modified(value: int, cards: list[Modifier]) -> int:
    """Rolling cards are added before a 2x doubles, as any player would choose."""
    value += sum(card.value for card in cards)
    for card in cards:
        if card.kind == NULL:
            return 0
        if card.kind == DOUBLE:
            value *= 2
    return max(0, value)


def reorder(table: Table, hero: Hero, count: int) -> None:
    """They are turned up for all to see, and lie on the discards until each is put back."""
    deck = table.decks[hero.seat]
    cards = [deck.pile.pop() for _ in range(min(count, len(deck.pile)))]
    first = len(deck.discard)
    deck.discard += cards
    names = ", ".join([card.name for card in cards]) or "nothing"
    events.said(table, "bonus", f"{hero.name} turns up {names}.", True)
    for _ in cards:
        left = {card.name: card for card in deck.discard[first:]}
        options = [moves.PutBack(card) for card in left.values()]
        chosen = table.ask(hero.seat, moves.ASK_REORDER, options, moves.About(hero)).card
        deck.pile.append(deck.discard.pop(deck.discard.index(chosen, first)))
