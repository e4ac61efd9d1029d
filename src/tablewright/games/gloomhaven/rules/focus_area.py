"""Whom an area attack could cover from each stop, whether or not they are in sight."""

from tablewright.games.gloomhaven.rules.grid import Grid
from tablewright.games.gloomhaven.rules.hexes import Hex, shapes, shifted, turnings


class AreaCover:
    """Works back from the enemies, since far fewer placements cover one than don't."""

    def __init__(self, grid: Grid, enemies: list[int], area: tuple[Hex, ...], reach: int) -> None:
        self._grid = grid
        self._enemies = [grid.hexes[cell] for cell in enemies]
        self.by_stop: dict[int, list[int]] = {}  # sets of enemies, with a bit for each
        self.most = 0  # enemies under one placement
        if reach:
            self._lay_anywhere(area, reach)
        else:
            self._turn_about_each_stop(area)

    def _turn_about_each_stop(self, area: tuple[Hex, ...]) -> None:
        for way in turnings(area):
            for origin, covered in self._origins(way).items():
                stop = self._grid.cells.get(origin)
                if stop is not None:
                    self._offer(covered, [stop])

    def _lay_anywhere(self, area: tuple[Hex, ...], reach: int) -> None:
        # Placements over the same enemies are one choice, open wherever any of them is in range.
        floors: dict[int, set[int]] = {}
        for shape in shapes(area):
            for (q, r), covered in self._origins(shape).items():
                floor = self._grid.floor_under(shifted(shape, q, r))
                floors.setdefault(covered, set()).update(floor)
        for covered, cells in floors.items():
            self._offer(covered, self._grid.within(sorted(cells), reach))

    def _origins(self, pattern: tuple[Hex, ...]) -> dict[Hex, int]:
        """Everywhere that the pattern's origin could lie to cover somebody, and whom it would."""
        covered: dict[Hex, int] = {}
        for enemy, (q, r) in enumerate(self._enemies):
            for dq, dr in pattern:
                origin = (q - dq, r - dr)
                covered[origin] = covered.get(origin, 0) | 1 << enemy
        return covered

    def _offer(self, covered: int, stops: list[int]) -> None:
        self.most = max(self.most, covered.bit_count())
        for stop in stops:
            self.by_stop.setdefault(stop, []).append(covered)
