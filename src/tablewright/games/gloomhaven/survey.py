"""What a party could never do in a scenario that loads: enter a room, or meet its goal."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tablewright.games.gloomhaven.maps import MOST_CHARACTERS
from tablewright.games.gloomhaven.options import MIN_PARTY
from tablewright.games.gloomhaven.rules import scenario, script
from tablewright.games.gloomhaven.rules.pieces import NONE, Breed
from tablewright.games.gloomhaven.rules.scenario import Happening, Scenario

_BOWSHOT = 3


class Finding(NamedTuple):
    field: str
    why: str
    is_certain: bool = True


def survey(it: Scenario, breeds: Mapping[str, Breed]) -> Iterator[Finding]:
    """Not every party can jump, so the goal must be open to one that only walks."""
    walked, leapt = _Reach(it, scenario.OBSTACLE), _Reach(it, "")
    yield from _plates(it, walked)
    yield from _rooms(it, walked, leapt)
    if it.goal == scenario.CULL:
        yield from _cull(it, walked, breeds)
    elif it.goal == scenario.ESCORT:
        yield from _escort(it, walked)
    elif it.goal in (scenario.KILL, scenario.LOOT):
        yield from _prize(it, walked)
    if it.goal == scenario.SURVIVE and it.loss == scenario.ROUND:
        if int(it.loss_of) < int(it.goal_of):
            yield Finding("lose", f"comes before the {it.goal_of} rounds are survived")
    elif it.goal == scenario.KILL and (it.loss, it.loss_of) == (scenario.DEATH, it.goal_of):
        yield Finding("lose", "is the very death that the goal asks for")


class _Reach:
    """Where a full party can come, once it has set off every event that it can."""

    def __init__(self, it: Scenario, barrier: str) -> None:
        self._it, self._barrier = it, barrier
        self.opened = ""
        self.happened: list[Happening] = []
        self.starts = it.layout.cells_marked(scenario.START)
        while True:
            self.cells = self.spread(self.starts)
            self.doors = [
                door
                for door in it.layout.doors
                if door in self.cells or it.layout.marks[door] in self.opened
            ]
            self.shown = {it.layout.room_of[cell] for cell in self.starts}
            self.shown |= {room for door in self.doors for room in it.layout.rooms_beside(door)}
            due = [each for each in it.happenings if self._can_happen(each)]
            if len(due) == len(self.happened):
                return
            self.happened, self.opened = due, "".join(each.opens for each in due)

    def spread(self, sources: list[int]) -> set[int]:
        layout, found, waiting = self._it.layout, set(sources), list(sources)
        shut = set(self._it.locked + self._barrier) - set(self.opened)
        while waiting:
            for cell in layout.whole.neighbors[waiting.pop()]:
                if cell not in found and layout.marks[cell] not in shut:
                    found.add(cell)
                    waiting.append(cell)
        return found

    def _can_happen(self, happening: Happening) -> bool:
        layout = self._it.layout
        cells = layout.cells_marked(happening.of)
        if happening.when == scenario.DOOR:
            return any(cell in self.doors for cell in cells)
        if happening.when == scenario.PLATE:
            return self.cells.issuperset(cells)
        return happening.when != scenario.DEATH or all(
            layout.room_of[cell] in self.shown for cell in cells
        )


def _line(it: Scenario, cell: int) -> str:
    return f"line {it.layout.hexes[cell][1] + 1}"


def _plates(it: Scenario, walked: _Reach) -> Iterator[Finding]:
    for number, each in enumerate(it.happenings, 1):
        if each.when != scenario.PLATE:
            continue
        field, count = f"events {number} when", len(it.layout.cells_marked(each.of))
        if count > MIN_PARTY:
            party = "no party has" if count > MOST_CHARACTERS else f"a party of {count - 1} lacks"
            why = f"needs a character on each of {count} plates, and {party} that many"
            yield Finding(field, f"{why}; draw at most {MIN_PARTY}", count > MOST_CHARACTERS)
        elif each not in walked.happened and not each.opens:
            yield Finding(field, f"never comes, since nobody can walk to plate {each.of}", False)


def _rooms(it: Scenario, walked: _Reach, leapt: _Reach) -> Iterator[Finding]:
    layout = it.layout
    for door in layout.doors:
        if len(layout.whole.neighbors[door]) < 2:
            why = f"{_line(it, door)}: door {layout.marks[door]} leads nowhere"
            yield Finding("map", f"{why}; draw a room beyond it", False)
    for room, cells in enumerate(layout.rooms):
        if not walked.cells.isdisjoint(cells):
            continue
        where = f"the room that begins on {_line(it, cells[0])}"
        if leapt.cells.isdisjoint(cells):
            doors = sorted(set(it.locked) - set(leapt.opened))
            why = f"{where} can't be reached: what opens door {' or '.join(doors)} is locked away"
            yield Finding("locked", f"{why}; put the plate or the trigger on the near side")
        else:
            is_needed = it.goal == scenario.KILL_ALL and room not in walked.shown
            why = f"{where} can't be reached without jumping an obstacle"
            yield Finding("map", f"{why}; clear a way to it, and to what opens it", is_needed)
    for cell, mark in enumerate(layout.marks):
        is_foe = mark in it.key and it.key[mark].kind == scenario.MONSTER
        is_inside = is_foe and not walked.cells.isdisjoint(layout.rooms[layout.room_of[cell]])
        if it.goal == scenario.KILL_ALL and is_inside and cell not in walked.cells:
            yield _out_of_reach(it, walked, cell, _BOWSHOT)


def _prize(it: Scenario, walked: _Reach) -> Iterator[Finding]:
    for cell in it.layout.cells_marked(it.goal_of):
        if cell not in walked.cells:
            yield _out_of_reach(it, walked, cell, _BOWSHOT if it.goal == scenario.KILL else 1)


def _out_of_reach(it: Scenario, walked: _Reach, cell: int, hexes: int) -> Finding:
    grid = it.layout.whole
    is_near = it.layout.room_of[cell] in walked.shown and any(
        each in walked.cells and grid.sees(each, cell) for each in grid.within([cell], hexes)
    )
    what = f"{it.layout.marks[cell]!r} on {_line(it, cell)} of the map"
    if is_near:
        return Finding("goal", f"{what} can be reached only from a distance", False)
    return Finding("goal", f"can't be met, since {what} can't be reached; clear a way to it")


def _escort(it: Scenario, walked: _Reach) -> Iterator[Finding]:
    ally = it.key[it.goal_of]
    cells = it.layout.cells_marked(it.goal_of)
    if ally.stats is not None and not ally.stats.move:
        yield Finding("goal", f"can't be met, since {ally.name} never moves; give it a `move`")
    met = [cell for cell in cells if it.layout.room_of[cell] in walked.shown]
    if walked.spread(met).isdisjoint(it.layout.cells_marked(ally.goes_to)):
        why = f"can't be met, since {ally.name} can't be brought to {ally.goes_to!r}"
        yield Finding("goal", f"{why}; clear a way there")


def _cull(it: Scenario, walked: _Reach, breeds: Mapping[str, Breed]) -> Iterator[Finding]:
    layout = it.layout
    spawns = [(each.when, spawn) for each in walked.happened for spawn in each.spawns]
    arrivals = [
        (spot.name, spot.ranks)
        for cell, mark in enumerate(layout.marks)
        if (spot := it.key.get(mark)) and spot.kind == scenario.MONSTER
        if layout.room_of[cell] in walked.shown
    ]
    arrivals += [(s.breed, s.ranks) for _, s in spawns for _ in layout.cells_marked(s.at)]
    is_endless = any(when == scenario.EVERY and s.breed == it.goal_of for when, s in spawns)
    if is_endless or any(id not in breeds or _summons(breeds[id]) for id, _ in arrivals):
        return
    counts = [
        sum(id == it.goal_of and ranks[size] != NONE for id, ranks in arrivals) for size in range(3)
    ]
    if (least := min(counts)) < it.quota:
        party = MIN_PARTY + counts.index(least)
        why = f"can't be met by a party of {party}, which meets only {least}"
        yield Finding("goal", f"{why}; ask for fewer, or have an event spawn more")


def _summons(breed: Breed) -> bool:
    actions = [*(each.action for each in breed.deck), *breed.specials]
    return any(each.verb == script.SUMMON for action in actions for each in action.abilities)
