"""The Light phase: committing, and the Light Test."""

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import events, moves, script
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
    while ready := board.ready(seat):
        options: list[Choice] = [Commitment(it, role) for role in (LIGHT, SCOUTING) for it in ready]
        chosen = table.ask(seat, moves.ASK_COMMIT, [*options, moves.DONE])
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
        settle(table)
    return board.next_turn()


def take_the_test(table: Table) -> None:
    board = table.board
    test = LightTest(board)
    board.influenced = test.influence
    board.scouted = test.scout
    if test.happens:
        for character in board.committed(LIGHT):
            board.players[character.seat].influence_given += stat(
                board, character, script.INFLUENCE
            )
        events.tested(table, test)
        place_light(table, test.tokens())
        change_darkness(table, test.darkness(), "the failed test")
        set_off_all(table, script.SUCCEEDED if test.tokens() else script.FAILED)
    set_off_all(table, script.TESTED)
    settle(table)
