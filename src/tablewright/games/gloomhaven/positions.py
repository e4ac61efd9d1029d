"""Monster turns set out as JSON lines: reading them, checking them and answering them."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, Strict, ValidationError, model_validator

from tablewright.engine.errors import TablewrightError
from tablewright.games.gloomhaven.rules.focus import Intent, decide
from tablewright.games.gloomhaven.rules.grid import Grid
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, Hex
from tablewright.games.gloomhaven.rules.paths import (
    DIFFICULT,
    FLY,
    JUMP,
    NEGATIVE,
    OBSTACLE,
    OPEN,
    WALK,
    Enemy,
    Ground,
)
from tablewright.packs.decoding import decode
from tablewright.packs.problems import quoted

MOST_BYTES = 32 * 2**20
MOST_HEXES = 2000
MOST_ENEMIES = 60
MOST_AREA_HEXES = 37
LARGEST_NUMBER = 1_000_000

_TERRAIN = {"obstacles": OBSTACLE, "traps": NEGATIVE, "hazardous": NEGATIVE, "difficult": DIFFICULT}


def _whole(value: object) -> object:
    """Some programs write every number with a decimal point."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


_Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER), BeforeValidator(_whole)]
_Coordinate = Annotated[
    int, Field(strict=True, ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), BeforeValidator(_whole)
]
_Hex = tuple[_Coordinate, _Coordinate]
_Hexes = Annotated[list[_Hex], Field(max_length=MOST_HEXES, fail_fast=True)]
_Flag = Annotated[bool, Strict()]


class _Entry(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_is_missing(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


class _Enemy(_Entry):
    at: _Hex
    initiative: _Count


class _Monster(_Entry):
    at: _Hex
    move: _Count
    range: _Count
    targets: _Count
    flying: _Flag = False
    jumping: _Flag = False
    muddled: _Flag = False
    area: list[_Hex] = Field(default=[], max_length=MOST_AREA_HEXES, fail_fast=True)


class Position(_Entry):
    floor: _Hexes
    thin_walls: list[tuple[_Hex, _Hex]] = Field(
        default=[], max_length=6 * MOST_HEXES, fail_fast=True
    )
    obstacles: _Hexes = []
    traps: _Hexes = []
    hazardous: _Hexes = []
    difficult: _Hexes = []
    allies: _Hexes = []
    invisible: _Hexes = []  # enemies, which bar the way but can't be attacked
    enemies: list[_Enemy] = Field(default=[], max_length=MOST_ENEMIES, fail_fast=True)
    monster: _Monster

    @model_validator(mode="after")
    def _is_possible(self) -> "Position":
        floor = set(self.floor)
        if self.monster.flying and self.monster.jumping:
            raise ValueError("the monster is both flying and jumping; choose one")
        for a, b in self.thin_walls:
            if a not in floor or b not in floor:
                raise ValueError(f"the thin wall between {list(a)} and {list(b)} is off the floor")
            if (b[0] - a[0], b[1] - a[1]) not in DIRECTIONS:
                raise ValueError(f"a thin wall joins {list(a)} and {list(b)}: not neighbours")
        kinds: dict[Hex, str] = {}
        for kind in _TERRAIN:
            for at in getattr(self, kind):
                if at not in floor:
                    raise ValueError(f"{list(at)} is in {kind}, but off the floor")
                if kinds.setdefault(at, kind) != kind:
                    raise ValueError(f"{list(at)} is in both {kinds[at]} and {kind}")
        standing: dict[Hex, str] = {}
        for figure, at in self._figures():
            if at not in floor:
                raise ValueError(f"{figure} at {list(at)} is off the floor")
            if standing.setdefault(at, figure) != figure:
                raise ValueError(f"{standing[at]} and {figure} are both at {list(at)}")
        return self

    def _figures(self) -> Iterator[tuple[str, Hex]]:
        yield "the monster", self.monster.at
        for number, at in enumerate(self.allies, 1):
            yield f"ally {number}", at
        for number, enemy in enumerate(self.enemies, 1):
            yield f"enemy {number}", enemy.at
        for number, at in enumerate(self.invisible, 1):
            yield f"invisible enemy {number}", at

    def set_out(self) -> tuple[Ground, Intent]:
        """On a new Grid, whose cells are in the order of their hexes."""
        grid = Grid(sorted(set(self.floor)), self.thin_walls)
        cells, monster = grid.cells, self.monster
        terrain = [OPEN] * len(grid.hexes)
        for name, kind in _TERRAIN.items():
            for at in getattr(self, name):
                terrain[cells[at]] = kind
        enemies = [Enemy(cells[enemy.at], enemy.initiative) for enemy in self.enemies]
        gait = FLY if monster.flying else JUMP if monster.jumping else WALK
        allies, unseen = ([cells[at] for at in each] for each in (self.allies, self.invisible))
        return Ground(grid, terrain, allies, enemies, unseen), Intent(
            cells[monster.at],
            monster.move,
            monster.range,
            monster.targets,
            gait,
            monster.muddled,
            tuple(monster.area),
        )

    def outcomes(self) -> list[dict[str, Any]]:
        ground, intent = self.set_out()
        hexes = ground.grid.hexes
        # Tied foci can lead to the same result, and the answer doesn't name the focus.
        results = dict.fromkeys((each.to, tuple(each.attacks)) for each in decide(ground, intent))
        return [
            {"to": list(hexes[to]), "attacks": [list(hexes[cell]) for cell in attacks]}
            for to, attacks in results
        ]


@dataclass(frozen=True)
class Puzzle:
    place: str  # its file, line and id
    id: object
    position: Position

    def answer(self) -> dict[str, Any]:
        try:
            return {"id": self.id, "outcomes": self.position.outcomes()}
        except TablewrightError as error:
            raise TablewrightError(f"{self.place}: {error}") from None


def read_puzzles(file: str, data: bytes) -> Iterator[Puzzle]:
    if len(data) > MOST_BYTES:
        raise TablewrightError(f"{file}: is over {MOST_BYTES // 2**20} MB; split it")
    for number, line in enumerate(decode(file, data).split("\n"), 1):
        if line := line.lstrip("\ufeff").strip():  # joined files have a mark at each join
            yield _puzzle(f"{file}, line {number}", line)


def _puzzle(place: str, line: str) -> Puzzle:
    given = _parsed(place, line)
    if not isinstance(given, dict):
        raise TablewrightError(f"{place}: should be one JSON object, not {quoted(line)}")
    name = given.get("id")
    if name is not None:
        place += f", id {quoted(name)}"
    if isinstance(name, list | dict) or (isinstance(name, float) and not math.isfinite(name)):
        raise TablewrightError(f"{place}: id should be text or a number")
    return Puzzle(place, name, position_of(place, given))


def position_of(place: str, given: object) -> Position:
    try:
        return Position.model_validate(given)
    except ValidationError as error:
        raise TablewrightError(f"{place}: {_fault(error)}") from None


def _parsed(place: str, line: str) -> object:
    try:
        return json.loads(line, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise TablewrightError(
            f"{place}: is not JSON ({fault}); write each position as one object on one line"
        ) from None
    except TablewrightError as error:
        raise TablewrightError(f"{place}: {error}") from None
    except (RecursionError, ValueError):
        raise TablewrightError(f"{place}: is nested too deeply, or has a huge number") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entry: dict[str, object] = {}
    for key, value in pairs:
        if key in entry:
            raise TablewrightError(f"{quoted(key)} is given twice")
        entry[key] = value
    return entry


def _fault(error: ValidationError) -> str:
    """The first thing wrong, in the file's terms rather than Python's."""
    fault = error.errors()[0]
    kind, path = fault["type"], fault["loc"]
    if kind == "value_error":
        return fault["msg"].removeprefix("Value error, ")
    if kind == "missing" and isinstance(path[-1], int):
        kind, path = "tuple_type", path[:-1]
    elif kind == "too_long" and fault["ctx"]["field_type"] == "Tuple":
        kind = "tuple_type"
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]
    if kind == "missing":
        return f"{field} is missing"
    if kind == "too_long":
        return f"{field} has more than the limit of {fault['ctx']['max_length']:,} entries"
    wanted = {
        "tuple_type": "should be a pair",
        "list_type": "should be a list",
        "model_type": "should be an object",
        "int_type": "should be a whole number",
        "bool_type": "should be true or false",
    }.get(kind, fault["msg"].removeprefix("Input "))
    shown = json.dumps(fault["input"])
    return f"{field} {wanted}, not {shown if len(shown) <= 60 else shown[:57] + '...'}"
