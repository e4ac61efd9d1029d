"""How far the party has come with each of the quest's objectives."""

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.board import ONWARD, REFRESH, Board
from tablewright.games.rylio.rules.pieces import Goal
from tablewright.games.rylio.rules.reckoning import worth


def is_open(board: Board, goal: Goal) -> bool:
    return not goal.is_final or board.is_all_lit()


def needed(board: Board, goal: Goal) -> int:
    if goal.objective.kind == script.LIGHT_ALL:
        return len(board.terms.quest.terrains)
    return worth(board, goal.objective.amount, board.quest, board.first)


def progress(board: Board, goal: Goal) -> int:
    """A final objective counts Light and rounds from when it opened."""
    kind, names = goal.objective.kind, goal.objective.names
    if not is_open(board, goal):
        return 0
    if kind == script.SLAY:
        return len([card for card in board.slain if names is None or card.id == names.id])
    if names is not None:
        return int(any(card.id == names.id for card in board.settled))
    if kind == script.LIGHT_ALL:
        return board.place + board.is_lit
    if kind == script.PLACE_LIGHT:
        return board.total_light - (board.opened_light if goal.is_final else 0)
    survived = board.round if board.step in (REFRESH, ONWARD) else board.round - 1
    return max(0, survived - (board.opened_round if goal.is_final else 0))


def is_met(board: Board, goal: Goal) -> bool:
    return is_open(board, goal) and progress(board, goal) >= needed(board, goal)
