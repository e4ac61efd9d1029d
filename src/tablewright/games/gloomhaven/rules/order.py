"""The order of turns in a round, and drawing the monsters' ability cards."""

from typing import Final

from tablewright.games.gloomhaven.rules import events, moves
from tablewright.games.gloomhaven.rules.board import Board, Slot
from tablewright.games.gloomhaven.rules.figure import ALLY, MONSTER, Figure
from tablewright.games.gloomhaven.rules.pieces import NORMAL
from tablewright.games.gloomhaven.rules.table import Table

LONG_REST: Final = 99
_AFTER_CARDS: Final = 100
_AFTER_CHARACTERS: Final = 101


def enter(table: Table, figures: list[Figure]) -> None:
    """Give a place in this round to each of these whose type has none."""
    for figure in figures:
        board = table.board
        if figure.kind == ALLY and board.slot(figure.key) is None:
            initiative = board.terms.scenario.key[figure.letter].initiative
            insert(table, Slot(figure.key, figure.name, initiative, None))
        elif figure.kind == MONSTER and board.slot(figure.breed) is None:
            insert(table, _draw_tactic(table, figure.breed))


def _draw_tactic(table: Table, id: str) -> Slot:
    breed = table.board.terms.breeds[id]
    if not table.tactics.get(id):
        table.tactics[id] = list(breed.deck)
        table.rng.shuffle(table.tactics[id])
    tactic = table.tactics[id].pop()
    events.said(table, "tactic", f"{breed.name} draws {tactic.name} ({tactic.initiative}).", True)
    return Slot(id, breed.name, tactic.initiative, tactic)


def insert(table: Table, slot: Slot) -> None:
    """Where all else is equal, the players say whether it goes before each that it ties with."""
    board = table.board
    mine = _precedence(board, slot)
    place = 0
    for other in board.order:
        theirs = _precedence(board, other)
        if theirs > mine:
            break
        if theirs == mine and not other.has_begun:
            about = moves.About(None, "acts first", slot.initiative)
            if table.ask(board.terms.lead, moves.ASK_TIE, [other, slot], about) is slot:
                break
        place += 1
    board.order.insert(place, slot)


def _precedence(board: Board, slot: Slot) -> int:
    hero = board.hero(slot.key)
    if hero is None:
        second = _AFTER_CHARACTERS + (0 if slot.tactic is None else 1)
    else:
        second = hero.committed[1].initiative if len(hero.committed) == 2 else _AFTER_CARDS
    return slot.initiative * 1000 + second


def waiting_in(board: Board, slot: Slot) -> list[Figure]:
    """Those of the slot who have yet to act, in their order."""
    if slot.tactic is not None:
        monsters = [each for each in board.monsters() if each.breed == slot.key and not each.acted]
        return sorted(monsters, key=lambda each: each.number + (100 if each.rank == NORMAL else 0))
    summons = [each for each in board.others if each.owner == slot.key]
    itself = [each for each in board.figures() if each.key == slot.key]
    return [each for each in summons + itself if not each.acted]


def focus_order(board: Board, figure: Figure) -> int:
    """Lower is earlier. A summon comes just before its summoner; monsters go in their own order."""
    key = figure.breed if figure.kind == MONSTER else figure.owner or figure.key
    slot = board.slot(key)
    if slot is None:
        return 1_000_000
    hero = board.hero(key)
    place = 900 if hero is not None and hero.is_resting else board.order.index(slot)
    if figure.kind == MONSTER:
        return place * 1000 + figure.number + (100 if figure.rank == NORMAL else 0)
    return place * 1000 + (board.others.index(figure) if figure.owner else 999)


def put_away_tactics(table: Table) -> None:
    for slot in table.board.order:
        if slot.tactic is not None and slot.tactic.shuffles:
            del table.tactics[slot.key]  # the whole deck is shuffled when it is next needed
    table.board.order = []
