"""A map's floor and walls, and all that follows from them alone. It never changes."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, Hex, shapes, shifted, turnings
from tablewright.games.gloomhaven.rules.sight import WALL, Sight

FAR: Final = 1 << 29


@mypyc_attr(acyclic=True)
class Placement:
    """A pattern, turned and put down. `cells` are the floor under it."""

    def __init__(self, way: tuple[Hex, ...], q: int, r: int, cells: list[int]) -> None:
        self._way = way
        self._q = q
        self._r = r
        self.cells = cells

    def hexes(self) -> tuple[Hex, ...]:
        return shifted(self._way, self._q, self._r)


class Grid:
    """A cell is an index into `hexes`. A solid cell keeps its index, but is wall.

    Answers are worked out when first asked for and then shared: don't alter a list you are given.
    """

    def __init__(
        self,
        hexes: list[Hex],
        thin_walls: list[tuple[Hex, Hex]],
        solid: frozenset[int] = frozenset(),
    ) -> None:
        self.hexes = hexes
        self.cells: dict[Hex, int] = {each: cell for cell, each in enumerate(hexes)}
        self.solid = solid
        self.floor: list[int] = [cell for cell in range(len(hexes)) if cell not in solid]
        across = _cells_across_edges(hexes, self.cells, thin_walls, solid)
        self.neighbors: list[list[int]] = [
            [cell for cell in edges if cell != WALL] if WALL in edges else edges for edges in across
        ]
        self._sight = Sight(hexes, across)
        self._distances: list[list[int] | None] = [None] * len(hexes)
        self._seen: list[list[bool | None] | None] = [None] * len(hexes)
        self._laid_from: dict[tuple[int, tuple[Hex, ...]], list[Placement]] = {}
        self._laid_over: dict[tuple[int, tuple[Hex, ...]], list[Placement]] = {}

    def distances(self, cell: int) -> list[int]:
        """The steps from a cell to each other, round walls but through all else, or FAR."""
        steps = self._distances[cell]
        if steps is None:
            steps = [FAR] * len(self.hexes)
            self._spread([cell], FAR, steps)
            self._distances[cell] = steps
        return steps

    def within(self, cells: list[int], reach: int) -> list[int]:
        """Every cell at most `reach` steps from one of these."""
        return self._spread(cells, reach, [FAR] * len(self.hexes))

    def sees(self, a: int, b: int) -> bool:
        low, high = (a, b) if a < b else (b, a)
        row = self._seen[low]
        if row is None:
            row = self._seen[low] = [None] * len(self.hexes)
        seen = row[high]
        if seen is None:
            seen = row[high] = a == b or self._sight.joins(a, b)
        return seen

    def placements(
        self, origin: int, pattern: tuple[Hex, ...], reach: int, cell: int
    ) -> list[Placement]:
        """Each way to lay an area attack from `origin` over `cell`, sight aside. Melee is 0."""
        steps = self.distances(origin)
        found: list[Placement] = []
        for placement in self._over(cell, pattern) if reach else self._from(origin, pattern):
            for under in placement.cells:
                if steps[under] <= reach if reach else under == cell:
                    found.append(placement)
                    break
        return found

    def _from(self, origin: int, pattern: tuple[Hex, ...]) -> list[Placement]:
        found = self._laid_from.get((origin, pattern))
        if found is None:
            q, r = self.hexes[origin]
            found = [self._laid(way, q, r) for way in turnings(pattern)]
            self._laid_from[origin, pattern] = found
        return found

    def _over(self, cell: int, pattern: tuple[Hex, ...]) -> list[Placement]:
        found = self._laid_over.get((cell, pattern))
        if found is None:
            q, r = self.hexes[cell]
            found = [self._laid(way, q - dq, r - dr) for way in shapes(pattern) for dq, dr in way]
            self._laid_over[cell, pattern] = found
        return found

    def _laid(self, way: tuple[Hex, ...], q: int, r: int) -> Placement:
        return Placement(way, q, r, self.floor_under(shifted(way, q, r)))

    def floor_under(self, hexes: tuple[Hex, ...]) -> list[int]:
        cells = [self.cells.get(each, WALL) for each in hexes]
        return [cell for cell in cells if cell != WALL and cell not in self.solid]

    def _spread(self, sources: list[int], reach: int, steps: list[int]) -> list[int]:
        """Fills in `steps`, breadth first, and returns the cells that it came to."""
        neighbors = self.neighbors
        reached = sources.copy()
        for cell in sources:
            steps[cell] = 0
        for cell in reached:
            step = steps[cell] + 1
            if step > reach:
                break
            for neighbor in neighbors[cell]:
                if steps[neighbor] == FAR:
                    steps[neighbor] = step
                    reached.append(neighbor)
        return reached


def _cells_across_edges(
    hexes: list[Hex],
    cells: dict[Hex, int],
    thin_walls: list[tuple[Hex, Hex]],
    solid: frozenset[int],
) -> list[list[int]]:
    across = [[WALL, WALL, WALL, WALL, WALL, WALL] for _ in hexes]
    for edge in range(3):
        dq, dr = DIRECTIONS[edge]
        for cell, (q, r) in enumerate(hexes):
            beyond = cells.get((q + dq, r + dr), WALL)
            if beyond != WALL:
                across[cell][edge] = beyond
                across[beyond][edge + 3] = cell
    for cell in solid:
        for edge in range(6):
            _wall_up(across, cell, edge)
    for a, b in thin_walls:
        if a in cells:
            _wall_up(across, cells[a], DIRECTIONS.index((b[0] - a[0], b[1] - a[1])))
    return across


def _wall_up(across: list[list[int]], cell: int, edge: int) -> None:
    beyond = across[cell][edge]
    if beyond != WALL:
        across[cell][edge] = WALL
        across[beyond][(edge + 3) % 6] = WALL
