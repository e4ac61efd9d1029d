"""The ways that a figure could go with so many points, when a player steers it."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import OBJECTIVE, Figure, Hero
from tablewright.games.gloomhaven.rules.paths import (
    DIFFICULT,
    FLY,
    JUMP,
    NEGATIVE,
    OBSTACLE,
    OPEN,
    WALK,
)

_UNSAFE: Final = 99


def barriers(board: Board, figure: Figure) -> list[int]:
    """The cells of those whom it can't walk through."""
    return [
        each.cell for each in board.figures() if each.side != figure.side or each.kind == OBJECTIVE
    ]


@mypyc_attr(acyclic=True)
class Way:
    def __init__(self, cell: int, path: list[int], cost: int, harms: int, passed: int) -> None:
        self.cell = cell
        self.path = path
        self.cost = cost
        self.harms = harms
        self.passed = passed  # a bit for each enemy gone through

    def rank(self) -> int:
        return self.harms * 100 - (self.passed.bit_count() if self.passed else 0)


def ways_within(
    board: Board, figure: Figure, points: int, gait: int, tramples: bool = False
) -> list[Way]:
    """To each hex in reach, nearest first: the safest way, then the shortest.

    With `tramples`, ways through more enemies come before shorter ones.
    """
    taken = {each.cell for each in board.figures()}
    best: dict[int, Way] = {}
    for way in _search(board, figure, points, gait, tramples):
        terrain = board.terrain[way.cell]
        way.cost += 1 if gait == JUMP and terrain == DIFFICULT else 0
        if way.cell not in taken and way.cost <= points and (gait == FLY or terrain != OBSTACLE):
            rival = best.get(way.cell)
            if rival is None or way.rank() < rival.rank():
                best[way.cell] = way
    return list(best.values())


def _search(board: Board, figure: Figure, points: int, gait: int, tramples: bool) -> list[Way]:
    """Cheapest first. A later way into a hex is kept only if it is safer or passes others."""
    blocked = barriers(board, figure)
    doors = [door for door in board.closed_doors() if not board.is_locked(door)]
    doors = doors if isinstance(figure, Hero) else []
    terrains, neighbors, solid = board.terrain, board.layout.whole.neighbors, board.grid.solid
    by_cost: list[list[Way]] = [[] for _ in range(points + 1)]
    by_cost[0].append(Way(figure.cell, [], 0, 0, 0))
    unvisited = [_UNSAFE] * len(terrains)
    for cell in blocked if gait == WALK else []:
        unvisited[cell] = 0  # which no way improves on
    safest = {0: unvisited.copy()}  # the fewest harms, by the enemies passed and then by cell
    safest[0][figure.cell] = 0
    for cost in range(points):
        for way in by_cost[cost]:
            if way.cell in solid:
                continue
            known = safest[way.passed]
            for cell in neighbors[way.cell]:
                passed, least = way.passed, known
                if tramples and cell in blocked:
                    passed |= 1 << blocked.index(cell)
                    least = safest.setdefault(passed, unvisited.copy())
                if least[cell] <= way.harms:
                    continue
                terrain = terrains[cell] if gait == WALK else OPEN
                onward = cost + (2 if terrain == DIFFICULT else 1)
                harms = way.harms + (1 if terrain == NEGATIVE else 0)
                is_barred = terrain == OBSTACLE or (cell in solid and cell not in doors)
                if not is_barred and onward <= points and harms < least[cell]:
                    least[cell] = harms
                    by_cost[onward].append(Way(cell, [*way.path, cell], onward, harms, passed))
    return [way for ways in by_cost for way in ways]
