"""What a card's text can test and count, for an actor that has `moved` so far in its turn."""

from typing import Final

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.paths import OBSTACLE
from tablewright.games.gloomhaven.rules.script import Rider, Test

_TESTS_OF_PLACE: Final = (script.FLANKED, script.ISOLATED, script.BY_OBSTACLE)
_COUNTS_OF_PLACE: Final = (
    script.PER_HEX_MOVED,
    script.PER_ADJACENT_ENEMY,
    script.PER_ADJACENT_ALLY,
    script.PER_ADJACENT_OBSTACLE,
)


def is_test_of_place(test: Test) -> bool:
    """Whether, against an enemy, it depends on where the actor has gone."""
    return test.what == script.UNMOVED or (not test.of_target and test.what in _TESTS_OF_PLACE)


def is_count_of_place(rider: Rider) -> bool:
    return rider.per in _COUNTS_OF_PLACE


def passes(board: Board, actor: Figure, moved: int, target: Figure, test: Test) -> bool:
    figure = target if test.of_target else actor
    return _is_so(board, actor, moved, figure, test) != test.is_negated


def _is_so(board: Board, actor: Figure, moved: int, figure: Figure, test: Test) -> bool:
    what = test.what
    if what == script.FLANKED:
        if figure is actor:
            return _enemies_beside(board, figure) > 1
        return _beside(board, figure, board.allies_of(actor)) > 0
    if what == script.ISOLATED:
        return _beside(board, figure, board.allies_of(figure)) == 0
    if what == script.UNHURT:
        return figure.missing() == 0
    if what == script.AFFLICTED:
        return figure.has(~script.POSITIVE)
    if what == script.BY_OBSTACLE:
        return _obstacles_beside(board, figure) > 0
    if what == script.UNMOVED:
        return moved == 0
    if what == script.HURT:
        return figure.missing() > 0
    if what == script.SUFFERED:
        return figure.has_suffered
    if what == script.FRAIL:
        return figure.hit_points <= test.amount
    return figure.rank == what if what in script.RANKS else figure.has(script.CONDITIONS[what])


def count(board: Board, actor: Figure, moved: int, target: Figure, rider: Rider) -> int:
    if rider.per == script.PER_HEX_MOVED:
        return moved
    if rider.per == script.PER_ADJACENT_ENEMY:
        return _enemies_beside(board, actor)
    if rider.per == script.PER_ADJACENT_ALLY:
        return _beside(board, actor, board.allies_of(actor))
    if rider.per == script.PER_ADJACENT_OBSTACLE:
        return _obstacles_beside(board, actor)
    if rider.per in (script.PER_CONDITION, script.PER_OWN_CONDITION):
        figure = target if rider.per == script.PER_CONDITION else actor
        return len(script.condition_names(figure.ailments()))
    if rider.per == script.PER_MISSING:
        return actor.missing()
    return len(actor.losses()) if isinstance(actor, Hero) else 0


def _beside(board: Board, figure: Figure, others: list[Figure]) -> int:
    return len([each for each in others if each.cell in board.grid.neighbors[figure.cell]])


def _enemies_beside(board: Board, figure: Figure) -> int:
    return _beside(board, figure, [each for each in board.figures() if each.side != figure.side])


def _obstacles_beside(board: Board, figure: Figure) -> int:
    return len([c for c in board.grid.neighbors[figure.cell] if board.terrain[c] == OBSTACLE])
