"""What it costs a monster to get about.

A path's *toll* is its negative hexes and its movement points in one number, `negative hexes *
HARM + points`, so that comparing tolls compares first the one and then the other.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.grid import FAR, Grid

OPEN: Final = 0
OBSTACLE: Final = 1
NEGATIVE: Final = 2  # a trap, or hazardous terrain
DIFFICULT: Final = 3

WALK: Final = 0
JUMP: Final = 1
FLY: Final = 2

HARM: Final = 1 << 16  # with FAR, this leaves room for a path of 8,000 hexes

# By terrain. No toll improves on FAR, so a search never enters an obstacle.
_ON_FOOT: Final = [1, FAR, HARM + 1, 2]
_IN_THE_AIR: Final = [1, 1, 1, 1]
_TO_LAND: Final = [0, FAR, HARM, 1]
_NOTHING: Final = [0, 0, 0, 0]
_BARRED: Final = -1  # nor does any toll improve on this


@mypyc_attr(acyclic=True)
class Enemy:
    def __init__(self, cell: int, initiative: int) -> None:
        self.cell = cell
        self.initiative = initiative


@mypyc_attr(acyclic=True)
class Ground:
    """The board as one monster finds it. `unseen` are the cells of invisible enemies."""

    def __init__(
        self,
        grid: Grid,
        terrain: list[int],
        allies: list[int],
        enemies: list[Enemy],
        unseen: list[int],
    ) -> None:
        self.grid = grid
        self.terrain = terrain  # by cell
        self.allies = allies
        self.enemies = enemies
        self.unseen = unseen


@mypyc_attr(acyclic=True)
class Ring:
    """All the stops that have one toll."""

    def __init__(self, toll: int, stops: list[int]) -> None:
        self.toll = toll
        self.negatives = toll // HARM
        self.points = toll % HARM
        self.stops = stops


@mypyc_attr(acyclic=True)
class Paths:
    """The cheapest paths from one cell, searched only as far out as anyone asks."""

    def __init__(self, ground: Ground, start: int, gait: int) -> None:
        self._grid = ground.grid
        self._terrain = ground.terrain
        self._start = start
        self._gait = gait
        self._entering = _ON_FOOT if gait == WALK else _IN_THE_AIR
        self._landing = _TO_LAND if gait == JUMP else _NOTHING
        self._hostile = [enemy.cell for enemy in ground.enemies] + ground.unseen
        self._taken = set(self._hostile + ground.allies)
        self._tolls = self._fresh_tolls(start)  # to pass through each cell
        self._passing: dict[int, list[int]] = {0: [start]}  # cells to search on from, by toll
        self._stopping: dict[int, list[int]] = {}  # stops not yet in a ring, by toll
        self._rings = [Ring(0, [start])]

    def ring(self, number: int) -> Ring | None:
        """The rings in order of toll, or None past the last. Ring 0 is the start."""
        while number >= len(self._rings):
            if not self._add_ring():
                return None
        return self._rings[number]

    def stops_toward(self, destination: int, move: int) -> list[int]:
        """The stops within `move` points that leave the best path on to the destination."""
        whole = self._toll_into(destination)
        if whole >= FAR:
            return [self._start]
        # A stop that costs more negative hexes than the whole way can't be on the way.
        paid = self._stops_in_reach(move, whole // HARM)
        onward = self._tolls_to(destination, paid)
        best: list[int] = []
        least, least_points = FAR, 0
        for stop, toll in paid.items():
            points = toll % HARM
            left = toll - points + onward[stop]
            if left < least or (left == least and points < least_points):
                best, least, least_points = [stop], left, points
            elif left == least and points == least_points:
                best.append(stop)
        return sorted(best)

    def routes(self, to: int) -> list[list[int]]:
        """A cheapest path for each set of negative hexes that one can suffer."""
        if to == self._start:
            return [[]]
        if self._toll_into(to) >= FAR or self._tolls[to] in (FAR, _BARRED):
            return []
        # Grown backwards. Two that meet with the same negative hexes ahead need only one kept.
        routes: list[list[int]] = []
        tried: set[tuple[int, tuple[int, ...]]] = set()
        unfinished: list[tuple[int, tuple[int, ...], list[int]]] = [(to, (), [])]
        while unfinished:
            cell, suffered, rest = unfinished.pop()
            if (cell, suffered) in tried:
                continue
            tried.add((cell, suffered))
            if cell == self._start:
                routes.append(rest)
                continue
            step = self._entering[self._terrain[cell]]
            if step > HARM:
                suffered = (cell, *suffered)
            before = self._tolls[cell] - step
            for neighbor in self._grid.neighbors[cell]:
                if before >= 0 and self._tolls[neighbor] == before:
                    unfinished.append((neighbor, suffered, [cell, *rest]))
        return sorted(routes)

    def _fresh_tolls(self, source: int) -> list[int]:
        tolls = [FAR] * len(self._terrain)
        if self._gait == WALK:
            for cell in self._hostile:
                tolls[cell] = _BARRED
        tolls[source] = 0
        return tolls

    def _add_ring(self) -> bool:
        passing, stopping = self._passing, self._stopping
        while passing:
            toll = min(passing)
            if stopping and min(stopping) <= toll:  # every stop yet to be found costs more
                break
            self._search_on(toll, passing.pop(toll))
        if not stopping:
            return False
        toll = min(stopping)
        self._rings.append(Ring(toll, stopping.pop(toll)))
        return True

    def _search_on(self, toll: int, cells: list[int]) -> None:
        # A step's toll depends only on the cell entered, so the first way into a cell is its best.
        tolls, terrain, neighbors = self._tolls, self._terrain, self._grid.neighbors
        for cell in cells:
            for neighbor in neighbors[cell]:
                if tolls[neighbor] != FAR:
                    continue
                kind = terrain[neighbor]
                passing = toll + self._entering[kind]
                if passing < FAR:
                    tolls[neighbor] = passing
                    file_under(self._passing, passing, neighbor)
                    stopping = passing + self._landing[kind]
                    if stopping < FAR and neighbor not in self._taken:
                        file_under(self._stopping, stopping, neighbor)

    def _toll_into(self, cell: int) -> int:
        """The toll to end in a cell, were no figure or obstacle in it."""
        if cell == self._start:
            return 0
        tolls = self._tolls
        while True:
            before = FAR
            for neighbor in self._grid.neighbors[cell]:
                if 0 <= tolls[neighbor] < before:
                    before = tolls[neighbor]
            # Once the search has gone on from the best neighbour, no better one can turn up.
            if not self._passing or before < min(self._passing):
                return before + self._last_step(cell)
            toll = min(self._passing)
            self._search_on(toll, self._passing.pop(toll))

    def _last_step(self, cell: int) -> int:
        kind = self._terrain[cell]
        return 1 if kind == OBSTACLE else self._entering[kind] + self._landing[kind]

    def _stops_in_reach(self, move: int, most_negatives: int) -> dict[int, int]:
        tolls: dict[int, int] = {}
        number = 0
        while (ring := self.ring(number)) is not None and ring.negatives <= most_negatives:
            if ring.points <= move:
                for stop in ring.stops:
                    tolls[stop] = ring.toll
            elif ring.negatives == most_negatives:
                break
            number += 1
        return tolls

    def _tolls_to(self, destination: int, paid: dict[int, int]) -> list[int]:
        """The toll on to the destination from each stop in `paid` that could be the best."""
        tolls = self._fresh_tolls(destination)
        last_step = self._last_step(destination)
        if self._gait != WALK:
            steps = self._grid.distances(destination)
            for stop in paid:
                if stop != destination:
                    tolls[stop] = steps[stop] - 1 + last_step
            return tolls
        terrain, neighbors = self._terrain, self._grid.neighbors
        waiting = {last_step: [destination]}  # by the toll from a neighbour, through the cell
        # A stop that is reached unharmed beats all that this search would come to after it.
        is_settled = False
        while waiting and not is_settled:
            toll = min(waiting)
            for cell in waiting.pop(toll):
                for neighbor in neighbors[cell]:
                    if tolls[neighbor] != FAR:
                        continue
                    tolls[neighbor] = toll
                    if paid.get(neighbor, HARM) < HARM:
                        is_settled = True
                    if terrain[neighbor] != OBSTACLE:
                        file_under(waiting, toll + _ON_FOOT[terrain[neighbor]], neighbor)
        return tolls


def file_under(by_toll: dict[int, list[int]], toll: int, cell: int) -> None:
    cells = by_toll.get(toll)
    if cells is None:
        by_toll[toll] = [cell]
    else:
        cells.append(cell)
