"""Enemies engaging, and which hero each is assigned to."""

from tablewright.games.rylio.rules import events, moves, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, Figure
from tablewright.games.rylio.rules.reckoning import holds, hp, stat
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off


def engage(table: Table, enemy: Figure, why: str) -> None:
    engage_among(table, enemy, prey_of(table.board, enemy), why)


def engage_among(table: Table, enemy: Figure, heroes: list[Figure], why: str) -> None:
    if enemy.seat == NOBODY:
        _assign(table, enemy, heroes, why)
        set_off(table, enemy, script.ENGAGES)


def reassign(table: Table, fallen: Figure) -> None:
    for enemy in table.board.engaged():
        if enemy.seat == fallen.seat:
            _assign(table, enemy, prey_of(table.board, enemy), "its hero has Fallen")


def _assign(table: Table, enemy: Figure, heroes: list[Figure], why: str) -> None:
    board = table.board
    # The first option is the sensible one, for a standing order to take.
    if len(heroes) > 1:
        heroes = sorted(heroes, key=lambda hero: (_pressure_on(board, hero), -hp(board, hero)))
    enemy.seat = table.ask_party(moves.ASK_ASSIGN, heroes, enemy).seat
    events.engaged(table, enemy, why)


def _pressure_on(board: Board, hero: Figure) -> int:
    return len([each for each in board.enemies if each.seat == hero.seat])


def prey_of(board: Board, enemy: Figure) -> list[Figure]:
    """The heroes that its behaviour allows. What it learned last overrides what it knew."""
    hunts = ""
    for text in enemy.texts:
        hunts = text.script.hunts or hunts
    heroes = board.standing_heroes()
    if not hunts:
        return heroes
    best = max([_appeal(board, hero, hunts) for hero in heroes])
    return [hero for hero in heroes if _appeal(board, hero, hunts) == best]


def _appeal(board: Board, hero: Figure, hunts: str) -> int:
    if hunts == script.WEAKEST:
        return -hp(board, hero)
    if hunts == script.HARDIEST:
        return hp(board, hero)
    if hunts == script.BRIGHTEST:
        return stat(board, hero, script.INFLUENCE)
    if hunts == script.RICHEST:
        return board.players[hero.seat].ap
    if hunts == script.BEST_ATTENDED:
        return len(board.players[hero.seat].allies)
    return -len(board.players[hero.seat].allies) if hunts == script.LONELIEST else 0


def draw_to_the_light(table: Table) -> None:
    board = table.board
    if board.light_was_placed and not board.light_has_drawn and (idle := board.unengaged()):
        board.light_has_drawn = True
        engage(table, table.ask_party(moves.ASK_LURE, idle), "drawn by the Light")


def alarm(board: Board) -> str:
    """Why every enemy will engage at the next engagement step, if it will."""
    if board.dark_was_played:
        return "a Dark card was played"
    if board.is_lingering:
        return "the party stayed in the light"
    if board.darkness >= board.terms.quest.engage_at:
        return "the Darkness is deep"
    return ""


def is_eager(board: Board, enemy: Figure) -> bool:
    """Whether its own behaviour engages it."""
    for text in enemy.texts:
        engages = text.script.engages
        if engages is not None and holds(board, engages, enemy, board.decider()):
            return True
    return False


def engagement_step(table: Table) -> None:
    board = table.board
    why = alarm(board)
    for enemy in board.unengaged() if why else []:
        engage(table, enemy, why)
    board.is_lingering = False
    # The Light's trigger comes before behaviours, so the party may spend it on an eager enemy.
    draw_to_the_light(table)
    # Asked afresh each time, since one enemy's engaging may be what another waits for.
    while eager := [each for each in board.unengaged() if is_eager(board, each)]:
        engage(table, eager[0], "its behaviour")
