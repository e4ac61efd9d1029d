"""The hexes that one move could end on, and the best of them for what is to follow."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules.prospects import Prospect

_NOWHERE: Final = -1_000_000


@mypyc_attr(acyclic=True)
class Stop:
    """`worth` is that of being there, less any harm on the way. `gap` is to the nearest enemy."""

    def __init__(self, cell: int, path: list[int], worth: int, gap: int, is_door: bool) -> None:
        self.cell = cell
        self.path = path
        self.worth = worth
        self.gap = gap
        self.is_door = is_door

    def worth_with(self, line: list[Prospect]) -> int:
        """With no further move. Nobody can tell what they would do beyond a door."""
        worth = self.worth
        if not self.is_door:
            for prospect in line:
                worth += prospect.worth(self.cell, self.path, self.gap)
        return worth


@mypyc_attr(acyclic=True)
class Stride:
    def __init__(self, stops: list[Stop]) -> None:
        self._stops = stops
        self._shortlists: dict[int, list[Stop]] = {}
        self._bests: dict[tuple[Prospect, ...], int] = {}

    def best(self, line: list[Prospect]) -> int:
        key = tuple(line)
        most = self._bests.get(key)
        if most is None:
            reach, most = 0, _NOWHERE
            for prospect in line:
                reach = max(reach, prospect.reach)
            for stop in self._shortlist(reach):
                most = max(most, stop.worth_with(line))
            self._bests[key] = most
        return most

    def _shortlist(self, reach: int) -> list[Stop]:
        """Out of reach of every enemy, abilities are worth the same, so only one stop can win."""
        found = self._shortlists.get(reach)
        if found is None:
            found = self._shortlists[reach] = []
            aloof: Stop | None = None
            for stop in self._stops:
                if stop.gap <= reach or stop.is_door:
                    found.append(stop)
                elif aloof is None or stop.worth > aloof.worth:
                    aloof = stop
            if aloof is not None:
                found.append(aloof)
        return found
