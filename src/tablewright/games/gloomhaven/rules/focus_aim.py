"""Whom one monster's attack could hit, from any stop."""

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.focus_area import AreaCover
from tablewright.games.gloomhaven.rules.focus_groups import Groups
from tablewright.games.gloomhaven.rules.grid import FAR
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.games.gloomhaven.rules.paths import Ground


@mypyc_attr(acyclic=True)
class Aim:
    """Enemies are numbered here by rank, best first: nearest to the start, then earliest."""

    def __init__(
        self,
        ground: Ground,
        start: int,
        reach: int,
        targets: int,
        muddled: bool,
        area: tuple[Hex, ...],
    ) -> None:
        if targets == 0:  # with no attack, it moves as if for a plain melee one
            reach, targets, area = 0, 1, ()
        grid = self._grid = ground.grid
        steps = grid.distances(start)
        ranked = [
            (steps[enemy.cell], enemy.initiative, enemy.cell)
            for enemy in ground.enemies
            if steps[enemy.cell] != FAR  # what is walled off is out of sight too
        ]
        ranked.sort()
        self.cells = [each[2] for each in ranked]
        self.ranks = [(each[0], each[1]) for each in ranked]
        self._steps_to = [grid.distances(cell) for cell in self.cells]
        self._reach = reach or 1
        self._minds_adjacency = reach > 0 and not muddled
        self._has_area = len(area) > 0
        self._singles = targets - 1 if area else targets
        self._under_area: dict[int, list[int]] = {}  # by stop: each set it could cover, seen or not
        self.most_targets = min(targets, len(ranked))  # no stop offers more
        if area:
            cover = AreaCover(grid, self.cells, area, reach)
            self._under_area = cover.by_stop
            self.most_targets = min(cover.most + self._singles, len(ranked))

    def stops_to_attack(self, enemy: int, stops: list[int]) -> list[int]:
        """Those of the stops from which the enemy is in some group."""
        grid, cell = self._grid, self.cells[enemy]
        if self._has_area:
            return [stop for stop in stops if self._area_attack_includes(stop, enemy)]
        steps, reach = self._steps_to[enemy], self._reach
        return [stop for stop in stops if steps[stop] <= reach and grid.sees(stop, cell)]

    def groups(self, stop: int, focus: int) -> list[Groups]:
        """All that include the focus, from a stop where it can be attacked."""
        singles = 0
        if self._singles:
            for enemy, steps in enumerate(self._steps_to):
                if steps[stop] <= self._reach:
                    singles |= 1 << enemy
        covers = self._under_area[stop] if self._has_area else [0]
        seen = self._seen_among(stop, singles | _union(covers))
        singles &= seen
        found: list[Groups] = []
        for covered in dict.fromkeys([each & seen for each in covers]):
            must, may = covered | 1 << focus, covered | singles
            size = min(may.bit_count(), covered.bit_count() + self._singles)
            if (covered or not self._has_area) and must & may == must and must.bit_count() <= size:
                found.append(Groups(must, may, size))
        return found

    def has_disadvantage(self, stop: int, enemy: int) -> bool:
        return self._minds_adjacency and self._steps_to[enemy][stop] == 1

    def too_close(self, stop: int) -> int:
        """The set of enemies against which it would have disadvantage."""
        enemies = 0
        for enemy in range(len(self.cells)):
            if self.has_disadvantage(stop, enemy):
                enemies |= 1 << enemy
        return enemies

    def best_ranked(self, groups: Groups) -> Groups:
        """Those of the groups whose ranks are the best. There are several if ranks tie."""
        peers = 0
        for enemy, rank in enumerate(self.ranks):
            peers |= 1 << enemy
            if enemy + 1 == len(self.ranks) or self.ranks[enemy + 1] != rank:
                groups = groups.preferring(peers)
                if groups.may == groups.must:
                    break
        return groups

    def _area_attack_includes(self, stop: int, enemy: int) -> bool:
        covers = self._under_area.get(stop)
        if covers is None:
            return False
        covered = _union(covers)
        if covered >> enemy & 1:
            return self._grid.sees(stop, self.cells[enemy])
        return (
            self._singles > 0
            and self._steps_to[enemy][stop] <= self._reach
            and self._grid.sees(stop, self.cells[enemy])
            and self._seen_among(stop, covered) != 0  # the area itself has to hit somebody
        )

    def _seen_among(self, stop: int, enemies: int) -> int:
        seen = 0
        for enemy, cell in enumerate(self.cells):
            if enemies >> enemy & 1 and self._grid.sees(stop, cell):
                seen |= 1 << enemy
        return seen


def _union(sets: list[int]) -> int:
    union = 0
    for each in sets:
        union |= each
    return union
