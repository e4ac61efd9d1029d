"""A scenario from its entry: the map drawn in text, and its key."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from tablewright.games.gloomhaven.cards.parsing import parse_harm
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry, SpotEntry
from tablewright.games.gloomhaven.faults import Faults
from tablewright.games.gloomhaven.rules import scenario
from tablewright.games.gloomhaven.rules.grid import FAR
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, Hex
from tablewright.games.gloomhaven.rules.pieces import Stats
from tablewright.games.gloomhaven.rules.scenario import Layout, Scenario, Spot
from tablewright.games.gloomhaven.special_rules import KINDS, SpecialRules, kinds_of
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import quoted
from tablewright.packs.text import tidy

MAX_HEXES = 600
MOST_CHARACTERS = 4
_TERRAIN = scenario.GROUND + "0123456789"
_DETAILS = ("monster", "treasure", "trap", "harm", "everyone")
"""The fields that have no bearing on where the party can go."""


def build_scenario(
    id: str, entry: ScenarioEntry, monsters: Mapping[str, str], items: Mapping[str, str]
) -> Scenario:
    """Raises Faults, a ValueError, with everything that keeps it from loading."""
    faults = Faults()
    built = sketch(id, entry, monsters, items, faults)
    if built is None or faults.found:
        raise faults
    return built


def sketch(
    id: str,
    entry: ScenarioEntry,
    monsters: Mapping[str, str],
    items: Mapping[str, str],
    faults: Faults,
) -> Scenario | None:
    """In spite of its `faults`, so long as they leave its ways and its goal clear."""
    key = {}
    for letter, each in entry.key.items():
        key[letter] = Spot("".join(kinds_of(each)))
        with faults.at("key"):
            key[letter] = spot_of(letter, each, monsters, items)
            if letter not in entry.map:
                faults.add("key", f"{letter!r} is not on the map; draw it, or take it out")
    layout, trap = None, None
    with faults.at("map"):
        layout = read_map(entry.map, key, entry.walls)
    with faults.at("trap"):
        trap = parse_harm(entry.trap)
    ruled = SpecialRules(entry, monsters, faults).upon(
        Scenario(id, entry.name, layout or Layout({}, []), key)
    )
    if not all(field.endswith(_DETAILS) for field, _ in faults.found):
        return None
    return replace(
        ruled,
        trap=trap,
        introduction=tidy(entry.introduction),
        conclusion=tidy(entry.conclusion),
        rules=tidy(entry.rules),
        reward=entry.reward,
    )


def drawn_hexes(text: str, known: Collection[str]) -> dict[Hex, str]:
    """Hexes in a row stand a space apart, and each row is one character off from the last."""
    faults = Faults()
    drawn = [(x, y, mark) for y, row in enumerate(text.split("\n")) for x, mark in enumerate(row)]
    drawn = [each for each in drawn if each[2] != " "]
    if not 0 < len(drawn) <= MAX_HEXES:
        faults.add("map", f"needs 1 to {MAX_HEXES} hexes")
        raise faults
    parity = int(2 * sum((x + y) % 2 for x, y, _ in drawn) > len(drawn))
    strangers: set[str] = set()
    crooked: set[int] = set()
    for x, y, mark in drawn:
        where = f"line {y + 1}, character {x + 1}: {mark!r}"
        if mark not in known and mark not in strangers:
            strangers.add(mark)
            faults.add("map", f"{where} is not in the key")
        if (x + y) % 2 != parity and y not in crooked:
            crooked.add(y)
            faults.add("map", f"{where} is out of step; move it by one space")
    faults.raise_if_any()
    return {((x - y - parity) // 2, y): mark for x, y, mark in drawn}


def read_map(text: str, key: Mapping[str, Spot], walls: list[tuple[Hex, Hex]]) -> Layout:
    faults = Faults()
    with faults.at("map"):
        drawn_hexes(text, {*_TERRAIN, *key})
    try:  # a letter that the key lacks is still a hex, so the rest can be checked
        marks = drawn_hexes(text, set(text))
    except Faults:
        raise faults from None
    standing = []
    for one, other in walls:
        if (other[0] - one[0], other[1] - one[1]) in DIRECTIONS and one in marks and other in marks:
            standing.append((one, other))
        else:
            faults.add("walls", f"{list(one)} and {list(other)} are not neighbouring hexes")
    layout = Layout(marks, standing)
    with faults.at("map"):
        _check_layout(layout)
    faults.raise_if_any()
    return layout


def _check_layout(layout: Layout) -> None:
    faults = Faults()
    starts = layout.cells_marked(scenario.START)
    if len(starts) < MOST_CHARACTERS:
        faults.add("map", f"needs at least {MOST_CHARACTERS} starting hexes, drawn as '@'")
    distances = layout.whole.distances(starts[0]) if starts else []
    apart = [cell for cell, distance in enumerate(distances) if distance == FAR]
    while apart:
        fix = "join it to the rest with floor or a door" + ", or take a wall away" * bool(
            layout.thin_walls
        )
        line = layout.hexes[apart[0]][1] + 1
        faults.add("map", f"line {line}: a hex can't be reached from the start; {fix}")
        apart = [cell for cell in apart if layout.whole.distances(apart[0])[cell] == FAR]
    for door in layout.doors:
        if any(cell > door and cell in layout.doors for cell in layout.whole.neighbors[door]):
            faults.add("map", f"door {layout.marks[door]} touches another door; put floor between")
    faults.raise_if_any()


def spot_of(
    letter: str, entry: SpotEntry, monsters: Mapping[str, str], items: Mapping[str, str]
) -> Spot:
    faults, kinds = Faults(), kinds_of(entry)
    if len(letter) != 1 or not letter.isalpha():
        faults.add("key", f"{quoted(letter)} is not a single letter")
    elif len(kinds) != 1:
        faults.add(f"key {letter}", f"needs exactly one of {', '.join(KINDS)}")
    else:
        with faults.at(f"key {letter} {kinds[0]}"):
            return _spot(kinds[0], entry, monsters, items)
    raise faults


def _spot(
    kind: str, entry: SpotEntry, monsters: Mapping[str, str], items: Mapping[str, str]
) -> Spot:
    name = getattr(entry, kind)
    if kind == scenario.MONSTER:
        return Spot(kind, id_named("monster", name, monsters), tuple(entry.ranks))
    if kind == scenario.TREASURE:
        return _treasure(name, items)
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


def _treasure(words: str, items: Mapping[str, str]) -> Spot:
    if words.lower() in (scenario.GOAL, scenario.RANDOM_DESIGN, scenario.RANDOM_SCENARIO):
        return Spot(scenario.TREASURE, holds=words.lower())
    if found := re.fullmatch(r"([0-9]{1,3}) (gold|xp)", words.lower()):
        return Spot(scenario.TREASURE, holds=found[2], amount=int(found[1]))
    if found := re.fullmatch(r"(item|design):? (.+)", words.lower()):
        return Spot(scenario.TREASURE, id_named("item", found[2], items), holds=found[1])
    raise ValueError(
        "a treasure is 'goal', '10 gold', '5 XP', 'item X', 'design X', "
        "'random design' or 'random scenario'"
    )
