"""The Light phase: committing, and the Light Test."""

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import events, moves, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import LIGHT, SCOUTING
from tablewright.games.rylio.rules.light import change_darkness, place_light
from tablewright.games.rylio.rules.moves import Commitment
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.reckoning import stat
from tablewright.games.rylio.rules.resolve import settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off, set_off_all


def commit_to_light(table: Table) -> bool:
    """One player commits. Says whether another has yet to."""
    board = table.board
    seat = board.seat_in_turn()
    options = _commitments(board, seat)
    while len(options) > 1:
        chosen = table.ask(seat, moves.ASK_COMMIT, options)
        if not isinstance(chosen, Commitment):
            break
        character = chosen.character
        character.role = chosen.role
        # Counted as it comes, so that a text which reads these tallies can sway the test.
        if chosen.role == LIGHT:
            board.influenced += stat(board, character, script.INFLUENCE)
        else:
            board.scouted += stat(board, character, script.SCOUT)
        events.committed(table, [character], chosen.role)
        set_off(table, character, script.LIGHTS if chosen.role == LIGHT else script.SCOUTS)
        if table.triggered:
            settle(table)
            options = _commitments(board, seat)
        else:
            options = _without(chosen, options)
    return board.next_turn()


def _commitments(board: Board, seat: int) -> list[Choice]:
    ready = board.ready(seat)
    options: list[Choice] = []
    for character in ready:
        options.append(Commitment(character, LIGHT))
    for character in ready:
        options.append(Commitment(character, SCOUTING))
    options.append(moves.DONE)
    return options


def _without(chosen: Commitment, options: list[Choice]) -> list[Choice]:
    """Less both of that character's commitments."""
    ready = len(options) // 2
    index = options.index(chosen) % ready
    left = options.copy()
    left.pop(ready + index)
    left.pop(index)
    return left


def take_the_test(table: Table) -> None:
    board = table.board
    test = LightTest(board)
    board.influenced = test.influence
    board.scouted = test.scout
    if test.happens:
        for character in board.characters():
            if character.role == LIGHT:
                given = stat(board, character, script.INFLUENCE)
                board.players[character.seat].influence_given += given
        events.tested(table, test)
        place_light(table, test.tokens())
        change_darkness(table, test.darkness(), "the failed test")
        set_off_all(table, script.SUCCEEDED if test.tokens() else script.FAILED)
    set_off_all(table, script.TESTED)
    settle(table)
