"""Whom an area could catch. A set of figures is an int with one bit for each."""

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.grid import Grid, Placement
from tablewright.games.gloomhaven.rules.script import Shape


@mypyc_attr(acyclic=True)
class Catch:
    def __init__(self, placement: Placement, caught: int) -> None:
        self.placement = placement
        self.caught = caught


@mypyc_attr(acyclic=True)
class Net:
    """One shape and the figures that it may be aimed at, each with its range."""

    def __init__(self, grid: Grid, shape: Shape, figures: list[Figure], ranges: list[int]) -> None:
        self._grid = grid
        self._pattern = shape.hexes
        self._cells = [each.cell for each in figures]
        self._ranges = ranges
        self._bits = [0] * len(grid.hexes)
        for at, cell in enumerate(self._cells):
            self._bits[cell] |= 1 << at

    def catches(self, origin: int) -> list[Catch]:
        """One placement for each set of figures that can be caught, the fullest first."""
        grid, bits = self._grid, self._bits
        seen = 0
        for cell in self._cells:
            seen |= bits[cell] if grid.sees(origin, cell) else 0
        found: dict[int, Catch] = {}
        for at, cell in enumerate(self._cells):
            if seen & bits[cell]:
                for placement in grid.placements(origin, self._pattern, self._ranges[at], cell):
                    caught = 0
                    for under in placement.cells:
                        caught |= bits[under] & seen
                    if caught not in found:
                        found[caught] = Catch(placement, caught)
        catches = list(found.values())
        if len(catches) > 1:
            catches.sort(key=_fullest_first)
        return catches


def _fullest_first(catch: Catch) -> int:
    return -catch.caught.bit_count()
