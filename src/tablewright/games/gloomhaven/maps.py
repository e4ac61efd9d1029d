"""A scenario from its entry: the map drawn in text, its key, its goal and its special rules."""

import re
from collections.abc import Collection, Mapping

from tablewright.games.gloomhaven.cards.parsing import parse_harm
from tablewright.games.gloomhaven.cards.schema import EventEntry, ScenarioEntry, SpotEntry
from tablewright.games.gloomhaven.rules import scenario
from tablewright.games.gloomhaven.rules.grid import FAR
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, Hex
from tablewright.games.gloomhaven.rules.pieces import NONE, Stats
from tablewright.games.gloomhaven.rules.scenario import Happening, Layout, Scenario, Spawn, Spot
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import quoted
from tablewright.packs.text import tidy

MAX_HEXES = 600
_MOST_CHARACTERS = 4
_TERRAIN = scenario.GROUND + "0123456789"
_KINDS = (
    scenario.MONSTER,
    scenario.TREASURE,
    scenario.PLATE,
    scenario.MARK,
    scenario.OBJECTIVE,
    scenario.ALLY,
)
_MORTAL = (scenario.MONSTER, scenario.OBJECTIVE, scenario.ALLY)


def build_scenario(
    id: str, entry: ScenarioEntry, monsters: Mapping[str, str], items: Mapping[str, str]
) -> Scenario:
    """Raises ValueError, naming the field, at the first thing that can't work."""
    key = {letter: spot_of(letter, each, monsters, items) for letter, each in entry.key.items()}
    layout = read_map(entry.map, key, entry.walls)
    for letter, spot in key.items():
        if letter not in layout.marks:
            raise ValueError(f"key: {letter!r} is not on the map")
        if spot.goes_to:
            _letter(f"key {letter}, goes_to", spot.goes_to, key, (scenario.MARK,))
    happenings = tuple(_happening(each, layout, key, monsters) for each in entry.events)
    locked = "".join(map(str, entry.locked))
    for digit in locked:
        if not any(digit in each.opens for each in happenings):
            raise ValueError(f"locked: no event opens door {digit}")
    return Scenario(
        id,
        entry.name,
        layout,
        key,
        *_goal(entry.goal, key),
        parse_harm(entry.trap),
        locked,
        happenings,
        tidy(entry.introduction),
        tidy(entry.conclusion),
        tidy(entry.rules),
        entry.reward,
    )


def drawn_hexes(text: str, known: Collection[str]) -> dict[Hex, str]:
    """Hexes in a row stand a space apart, and each row is one character off from the last."""
    drawn = [(x, y, mark) for y, row in enumerate(text.split("\n")) for x, mark in enumerate(row)]
    drawn = [each for each in drawn if each[2] != " "]
    if not 0 < len(drawn) <= MAX_HEXES:
        raise ValueError(f"map: needs 1 to {MAX_HEXES} hexes")
    parity = (drawn[0][0] + drawn[0][1]) % 2
    marks = {}
    for x, y, mark in drawn:
        where = f"map, line {y + 1}, character {x + 1}"
        if mark not in known:
            raise ValueError(f"{where}: {mark!r} is not in the key")
        if (x + y) % 2 != parity:
            raise ValueError(f"{where}: {mark!r} is out of step; move it by one space")
        marks[(x - y - parity) // 2, y] = mark
    return marks


def read_map(text: str, key: Mapping[str, Spot], walls: list[tuple[Hex, Hex]]) -> Layout:
    marks = drawn_hexes(text, {*_TERRAIN, *key})
    for one, other in walls:
        if (other[0] - one[0], other[1] - one[1]) not in DIRECTIONS or not {one, other} <= {*marks}:
            raise ValueError(f"walls: {list(one)} and {list(other)} are not neighbouring hexes")
    layout = Layout(marks, walls)
    _check_layout(layout)
    return layout


def _check_layout(layout: Layout) -> None:
    starts = layout.cells_marked(scenario.START)
    if len(starts) < _MOST_CHARACTERS:
        raise ValueError(f"map: needs at least {_MOST_CHARACTERS} starting hexes, drawn as '@'")
    if FAR in (distances := layout.whole.distances(starts[0])):
        line = layout.hexes[distances.index(FAR)][1] + 1
        raise ValueError(f"map, line {line}: a hex can't be reached from the start")
    for door in layout.doors:
        if any(cell in layout.doors for cell in layout.whole.neighbors[door]):
            raise ValueError(f"map: door {layout.marks[door]} touches another door")


def spot_of(
    letter: str, entry: SpotEntry, monsters: Mapping[str, str], items: Mapping[str, str]
) -> Spot:
    kinds = [kind for kind in _KINDS if getattr(entry, kind)]
    if len(letter) != 1 or not letter.isalpha():
        raise ValueError(f"key: {quoted(letter)} is not a single letter")
    if len(kinds) != 1:
        raise ValueError(f"key {letter}: needs exactly one of {', '.join(_KINDS)}")
    kind, name = kinds[0], getattr(entry, kinds[0])
    if kind == scenario.MONSTER:
        return Spot(kind, id_named("monster", name, monsters), tuple(entry.ranks))
    if kind == scenario.TREASURE:
        return _treasure(letter, name, items)
    if kind in (scenario.PLATE, scenario.MARK):
        return Spot(kind, name, emblem=entry.emblem)
    scaled = ("hit_points",) if entry.per_character else ()
    return Spot(
        kind,
        name,
        stats=Stats(entry.hit_points, entry.move, entry.attack, entry.range, scaled=scaled),
        per_level=entry.per_level,
        initiative=entry.initiative,
        goes_to=entry.goes_to,
        emblem=entry.emblem,
    )


def _treasure(letter: str, words: str, items: Mapping[str, str]) -> Spot:
    if words.lower() in (scenario.GOAL, scenario.RANDOM_DESIGN, scenario.RANDOM_SCENARIO):
        return Spot(scenario.TREASURE, holds=words.lower())
    if found := re.fullmatch(r"([0-9]{1,3}) (gold|xp)", words.lower()):
        return Spot(scenario.TREASURE, holds=found[2], amount=int(found[1]))
    if found := re.fullmatch(r"(item|design):? (.+)", words.lower()):
        return Spot(scenario.TREASURE, id_named("item", found[2], items), holds=found[1])
    raise ValueError(
        f"key {letter}: a treasure is 'goal', '10 gold', '5 XP', 'item X', 'design X', "
        "'random design' or 'random scenario'"
    )


def _letter(field: str, letter: str, key: Mapping[str, Spot], kinds: tuple[str, ...]) -> str:
    if letter not in key or key[letter].kind not in kinds:
        raise ValueError(f"{field}: {quoted(letter)} is not the letter of a {' or '.join(kinds)}")
    return letter


def _goal(words: str, key: Mapping[str, Spot]) -> tuple[str, str]:
    verb, _, of = words.strip().partition(" ")
    verb = verb.lower()
    if words.lower() == scenario.KILL_ALL:
        return scenario.KILL_ALL, ""
    if verb == scenario.KILL:
        if NONE in key[_letter("goal", of, key, (scenario.MONSTER, scenario.OBJECTIVE))].ranks:
            raise ValueError(f"goal: {quoted(of)} must be there for a party of any size")
        return verb, of
    if (
        verb == scenario.LOOT
        and key[_letter("goal", of, key, (scenario.TREASURE,))].holds == scenario.GOAL
    ):
        return verb, of
    if verb == scenario.ESCORT and key[_letter("goal", of, key, (scenario.ALLY,))].goes_to:
        return verb, of
    if verb == scenario.SURVIVE and re.fullmatch("[1-9][0-9]?", of):
        return verb, of
    raise ValueError(
        "goal: write 'kill all', 'kill B', 'survive 10', 'loot T' for a goal treasure, "
        "or 'escort E' for an ally that goes somewhere"
    )


def _happening(
    entry: EventEntry, layout: Layout, key: Mapping[str, Spot], monsters: Mapping[str, str]
) -> Happening:
    when, _, of = entry.when.strip().partition(" ")
    if when == scenario.PLATE:
        _letter("events, when", of, key, (scenario.PLATE,))
    elif when == scenario.DEATH:
        _letter("events, when", of, key, _MORTAL)
    elif not re.fullmatch("start|door [0-9]|(round|every) [1-9][0-9]?", entry.when.strip()):
        raise ValueError(
            f"events: when is {quoted(entry.when)}; write 'start', 'door 1', 'round 3', "
            "'every 2', 'plate P' or 'death B'"
        )
    opens = "".join(map(str, entry.opens))
    for digit in opens + (of if when == scenario.DOOR else ""):
        if digit not in layout.marks:
            raise ValueError(f"events: there is no door {digit} on the map")
    spawns = tuple(
        Spawn(
            _letter("events, spawns", each.at, key, _KINDS),
            id_named("monster", each.monster, monsters),
            tuple(each.ranks),
        )
        for each in entry.spawns
    )
    harm = parse_harm(entry.harm) if entry.harm else None
    return Happening(when, of, tidy(entry.story), spawns, opens, harm, entry.penalty)
