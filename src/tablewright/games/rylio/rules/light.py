"""Light on the terrain, and the Darkness."""

from tablewright.games.rylio.rules import events, script
from tablewright.games.rylio.rules.engagement import draw_to_the_light
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off_all


def change_darkness(table: Table, amount: int, why: str) -> None:
    board = table.board
    amount = max(amount, -board.darkness)
    if amount:
        board.darkness += amount
        events.darkness_changed(table, amount, why)


def place_light(table: Table, tokens: int) -> None:
    if tokens <= 0:
        return
    board = table.board
    board.light += tokens
    board.total_light += tokens
    board.light_was_placed = True
    events.light_changed(table, tokens)
    draw_to_the_light(table)
    flip_if_due(table)


def flip_if_due(table: Table) -> None:
    board = table.board
    if board.is_lit or board.light < board.terrain().flip:
        return
    board.is_lit = True
    events.terrain_did(table, "lit", "{} turns to its Light side.")
    set_off_all(table, script.LIT)
    if board.is_last_terrain():
        board.opened_round = board.round
        board.opened_light = board.total_light
        set_off_all(table, script.ALL_LIT)


def unlight(table: Table) -> None:
    """It must be lit again from nothing."""
    board = table.board
    if board.is_lit:
        board.is_lit = False
        events.terrain_did(table, "unlit", "{} turns back to its Dark side.")
        remove_light(table, board.light)


def remove_light(table: Table, tokens: int) -> None:
    """Lit terrain stays lit, and the quest's total keeps what was placed."""
    if tokens := min(tokens, table.board.light):
        table.board.light -= tokens
        events.light_changed(table, -tokens)
