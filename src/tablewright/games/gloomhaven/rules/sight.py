"""Line of sight from corner to corner, in whole numbers.

Hex (q, r) has its centre at (3q, 2r + q). That stretches the true picture, which keeps lines
straight and every corner on a whole point. Edge k of a hex runs from its corner k to its corner
k + 1, anticlockwise, and faces DIRECTIONS[k].
"""

from typing import Final

from tablewright.games.gloomhaven.rules.hexes import Hex

WALL: Final = -1

_CORNER_X: Final = [2, 1, -1, -2, -1, 1]
_CORNER_Y: Final = [0, 1, 1, 0, -1, -1]
_NEXT: Final = [1, 2, 3, 4, 5, 0]
_SEEN_FROM_ACROSS: Final = [4, 5, 0, 1, 2, 3]  # corner k, as the hex across edge k numbers it


class Corner:
    def __init__(self, cell: int, number: int, x: int, y: int) -> None:
        self.cell = cell
        self.number = number
        self.x = x
        self.y = y


class Sight:
    def __init__(self, hexes: list[Hex], across: list[list[int]]) -> None:
        self._x = [3 * q for q, _ in hexes]
        self._y = [2 * r + q for q, r in hexes]
        self._across = across  # by cell and edge: the cell beyond, or WALL
        self._corners: list[list[Corner] | None] = [None] * len(hexes)

    def joins(self, a: int, b: int) -> bool:
        ends = self._free_corners(b)
        for start in self._free_corners(a):
            for end in ends:
                if self._is_clear(start, end):
                    return True
        return False

    def _free_corners(self, cell: int) -> list[Corner]:
        corners = self._corners[cell]
        if corners is None:
            x, y = self._x[cell], self._y[cell]
            corners = self._corners[cell] = [
                Corner(cell, k, x + _CORNER_X[k], y + _CORNER_Y[k])
                for k in range(6)
                if self._is_free(cell, k)
            ]
        return corners

    def _is_free(self, cell: int, corner: int) -> bool:
        """Whether none of the three edges that meet at a corner is a wall."""
        edges = self._across[cell]
        beyond = edges[corner]
        return (
            beyond != WALL
            and edges[corner - 1] != WALL
            and self._across[beyond][_SEEN_FROM_ACROSS[corner]] != WALL
        )

    def _is_clear(self, start: Corner, end: Corner) -> bool:
        """Follows the line from hex to hex, so the cost doesn't grow with the number of walls.

        The walk keeps a hair to the right of the line. It then crosses an edge at every corner
        that the line itself touches, which is where such a corner is tested.
        """
        dx, dy = end.x - start.x, end.y - start.y
        if dx == 0 and dy == 0:
            return True
        # How far to the left of the line each edge of a hex leads.
        first, second = dx + dy, 2 * dy
        gains = [first, second, second - first, -first, -second, first - second]
        across = self._across
        cell, corner = start.cell, start.number
        while gains[corner] >= 0:  # go round the start, to a hex that the walk passes through
            cell, corner = across[cell][corner], _SEEN_FROM_ACROSS[corner]
        left = 0
        while True:
            ahead = left + gains[corner]
            following = _NEXT[corner]
            if ahead < 0:
                left, corner = ahead, following
                continue
            if ahead == 0:
                if (
                    self._x[cell] + _CORNER_X[following] == end.x
                    and self._y[cell] + _CORNER_Y[following] == end.y
                ):
                    return True
                if not self._is_free(cell, following):
                    return False
            cell, corner = across[cell][corner], _SEEN_FROM_ACROSS[corner]
            if cell == WALL:
                return False
