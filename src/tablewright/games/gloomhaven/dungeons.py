"""Random dungeons: three room cards, joined door to door, each filled by a monster card."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pydantic import ValidationError

from tablewright.engine.rng import Rng
from tablewright.games.gloomhaven.cards import printing, schema
from tablewright.games.gloomhaven.cards.parsing import parse_harm
from tablewright.games.gloomhaven.faults import Faults
from tablewright.games.gloomhaven.maps import drawn_hexes, spot_of
from tablewright.games.gloomhaven.rules import scenario
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, Hex
from tablewright.games.gloomhaven.rules.scenario import Happening, Harm, Layout, Scenario, Spot
from tablewright.packs.problems import faults as refusals
from tablewright.packs.problems import quoted
from tablewright.packs.text import tidy

RANDOM_DUNGEON = "random-dungeon"
NAME = "Random Dungeon"
ROOMS = 3
PENALTIES = ("none", "minor", "major")

_SPOTS = string.ascii_lowercase[: schema.ROOM_SPOTS]
_EXITS = {">": "A", "V": "B"}
_GROUND = scenario.FLOOR + scenario.OBSTACLE + scenario.DIFFICULT + scenario.HAZARD
_THINGS = {
    "": scenario.FLOOR,
    "trap": scenario.TRAP,
    "obstacle": scenario.OBSTACLE,
    "money": scenario.MONEY,
}
_STARTS = 5
_MOST_SHUFFLES = 100


@dataclass(frozen=True)
class Room:
    """`entrances` are by type, A or B."""

    name: str
    story: str
    marks: dict[Hex, str]
    entrances: dict[str, Hex]
    exit: Hex
    exit_type: str
    penalties: dict[str, Happening]


@dataclass(frozen=True)
class Band:
    """Each of its spots is a map's mark, or something from a map's key."""

    name: str
    trap: Harm
    spots: tuple[str | Spot, ...]


@dataclass
class DungeonCards:
    rooms: dict[str, Room] = field(default_factory=dict)
    bands: dict[str, Band] = field(default_factory=dict)
    first: str = ""  # the id of one that is dealt first, to be tried

    def are_enough(self) -> bool:
        return min(len(self.rooms), len(self.bands)) >= ROOMS


def read_room(entry: schema.RoomEntry) -> Room:
    faults, marks = Faults(), {}
    with faults.at("map"):
        marks = drawn_hexes(entry.map, _GROUND + _SPOTS + "AB" + "".join(_EXITS))
    exits = [at for at, mark in marks.items() if mark in _EXITS]
    entrances = {mark: at for at, mark in marks.items() if mark in "AB"}
    floor = {at: mark for at, mark in marks.items() if mark in _GROUND + _SPOTS}
    for why in _flaws_of_room(marks, floor) if marks else ():
        faults.add("map", why)
    penalties = {"none": Happening("", "")}
    for name, it in (("minor", entry.minor), ("major", entry.major)):
        with faults.at(f"{name} harm"):
            harm = parse_harm(it.harm) if it.harm else None
            penalties[name] = Happening("", "", harm=harm, penalty=it.penalty)
    faults.raise_if_any()
    exit_type = _EXITS[marks[exits[0]]]
    return Room(entry.name, tidy(entry.story), floor, entrances, exits[0], exit_type, penalties)


def _flaws_of_room(marks: Mapping[Hex, str], floor: dict[Hex, str]) -> Iterator[str]:
    drawn = Counter(marks.values())
    if wrong := [each for each in _SPOTS if drawn[each] != 1]:
        yield f"needs each of the spots a to {_SPOTS[-1]} exactly once; look at {', '.join(wrong)}"
    if drawn[">"] + drawn["V"] != 1 or max(drawn["A"], drawn["B"]) != 1:
        yield "needs an entrance 'A', 'B' or both, and one exit, '>' or 'V'"
    if len(Layout(floor, []).rooms) != 1 or not _is_passable(floor, []):
        yield "some of its floor is cut off from the rest"
    elif not _is_passable(floor, [at for at in marks if at not in floor]):
        yield "an entrance or the exit has no floor beside it"
    if drawn[scenario.FLOOR] < _STARTS:
        yield f"needs {_STARTS} plain hexes for the party to start on"


def _is_passable(floor: Mapping[Hex, str], doors: Sequence[Hex]) -> bool:
    walkable = {at: mark for at, mark in floor.items() if mark != scenario.OBSTACLE}
    is_whole = len(Layout(walkable, []).rooms) == 1
    return is_whole and all(_around(door) & walkable.keys() for door in doors)


def read_band(entry: schema.BandEntry, monsters: Mapping[str, str]) -> Band:
    faults, spots, trap = Faults(), [], Harm()
    for number, words in enumerate(entry.spots, 1):
        try:
            spots.append(_read_spot(tidy(words), monsters))
        except ValueError as error:
            why = error.found[0][1] if isinstance(error, Faults) else str(error)
            faults.add(f"spots {number}", why)
    with faults.at("trap"):
        trap = parse_harm(entry.trap)
    faults.raise_if_any()
    return Band(entry.name, trap, tuple(spots))


def _read_spot(words: str, monsters: Mapping[str, str]) -> str | Spot:
    name, _, rest = (part.strip() for part in words.partition(":"))
    if name.lower() in _THINGS:
        return _THINGS[name.lower()]
    is_treasure = name.lower() == scenario.TREASURE
    if is_treasure and not re.fullmatch("(?i)[0-9]{1,3} (gold|xp)", rest):
        raise ValueError(f"{quoted(words)} should read like 'treasure: 10 gold'")
    fields = {"treasure": rest} if is_treasure else {"monster": name, "ranks": rest or "normal"}
    try:
        return spot_of(_SPOTS[0], schema.SpotEntry.model_validate(fields), monsters, {})
    except ValidationError as error:
        raise ValueError(f"{quoted(words)}: {refusals(error)[0][1]}") from error


def deal(cards: DungeonCards, rng: Rng) -> tuple[str, ...]:
    """The ids of three rooms, and then of their three bands."""
    rooms, bands = list(cards.rooms), list(cards.bands)
    rng.shuffle(bands)
    bands.sort(key=lambda id: id != cards.first)
    for _ in range(_MOST_SHUFFLES):
        rng.shuffle(rooms)
        rooms.sort(key=lambda id: id != cards.first)
        if len(kept := drawn_from([cards.rooms[id] for id in rooms])) == ROOMS:
            return (*(rooms[at] for at in kept), *bands[:ROOMS])
    raise ValueError(f"no {ROOMS} of the room cards fit together")


def drawn_from(deck: Sequence[Room]) -> list[int]:
    """A card is discarded unless it has an entrance of the last exit's type, and there is space."""
    kept: list[int] = []
    for at, room in enumerate(deck):
        if len(kept) < ROOMS and _placed([*(deck[each] for each in kept), room]):
            kept.append(at)
    return kept


def _placed(rooms: Sequence[Room]) -> list[Hex]:
    """How far each is moved to meet the exit before it. Empty if they don't fit together."""
    offsets = [(0, 0)]
    taken = set(rooms[0].marks)
    for before, room in pairwise(rooms):
        if before.exit_type not in room.entrances:
            return []
        door, (q, r) = _moved(before.exit, offsets[-1]), room.entrances[before.exit_type]
        offsets.append(_moved(door, (-q, -r)))
        floor = {_moved(at, offsets[-1]) for at in room.marks}
        hexes = floor | {_moved(room.exit, offsets[-1])}
        if door in hexes or any(taken & (_around(at) | {at}) for at in hexes):
            return []
        if _moved(room.exit, offsets[-1]) in _around(door):
            return []
        taken |= floor | {door}
    return offsets


def build(cards: DungeonCards, dealt: Sequence[str], penalties: Sequence[str]) -> Scenario:
    rooms = [cards.rooms[id] for id in dealt[:ROOMS]]
    bands = [cards.bands[id] for id in dealt[ROOMS:]]
    marks: dict[Hex, str] = {}
    key: dict[str, Spot] = {}
    traps: dict[Hex, Harm] = {}
    happenings = []
    for number, (room, band, offset) in enumerate(zip(rooms, bands, _placed(rooms), strict=True)):
        for at, thing in _filled(room, band).items():
            if isinstance(thing, Spot):
                letter = string.ascii_letters[len(key)]
                key[letter], thing = thing, letter
            marks[_moved(at, offset)], traps[_moved(at, offset)] = thing, band.trap
        if number + 1 < ROOMS:
            marks[_moved(room.exit, offset)] = str(number + 1)
        happenings.append(_on_entering(room, number, penalties[number]))
    marks |= dict.fromkeys(_starting_hexes(rooms[0]), scenario.START)
    return Scenario(
        RANDOM_DUNGEON,
        NAME,
        Layout(marks, []),
        key,
        happenings=tuple(happenings),
        traps={cell: traps[at] for cell, at in enumerate(marks) if marks[at] == scenario.TRAP},
        dealt=tuple(dealt),
    )


def _filled(room: Room, band: Band) -> dict[Hex, str | Spot]:
    """An obstacle that would bar the way is left out."""
    things = dict(zip(_SPOTS, band.spots, strict=True))
    floor, doors = dict(room.marks), [room.exit, *room.entrances.values()]
    for at, mark in room.marks.items():
        if things.get(mark) == scenario.OBSTACLE:
            is_harmless = _is_passable(floor | {at: scenario.OBSTACLE}, doors)
            floor[at] = scenario.OBSTACLE if is_harmless else scenario.FLOOR
    return {at: things.get(mark, mark) for at, mark in floor.items()}


def _on_entering(room: Room, number: int, severity: str) -> Happening:
    penalty = room.penalties[severity]
    costs = [printing.harm(penalty.harm, 0) or "trap damage"] if penalty.harm else []
    costs += [f"{penalty.penalty} × −1 for the modifier deck"] * bool(penalty.penalty)
    story = f"{room.name}. {room.story}" + f" Each character: {', '.join(costs)}." * bool(costs)
    when = scenario.DOOR if number else scenario.BEGIN
    return replace(penalty, when=when, of=str(number), story=story)


def _starting_hexes(room: Room) -> list[Hex]:
    q, r = next(iter(room.entrances.values()))
    plain = [at for at, mark in room.marks.items() if mark == scenario.FLOOR]
    plain.sort(key=lambda at: max(abs(at[0] - q), abs(at[1] - r), abs(sum(at) - q - r)))
    return plain[:_STARTS]


def _moved(at: Hex, by: Hex) -> Hex:
    return at[0] + by[0], at[1] + by[1]


def _around(at: Hex) -> set[Hex]:
    return {_moved(at, step) for step in DIRECTIONS}
