"""A scenario as the editor holds it, and reading one from its entry."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from tablewright.engine.events import Json
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.maps import MAX_HEXES, drawn_hexes
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.packs.pack import parse_toml
from tablewright.packs.problems import faults, refusal

KIND = "scenarios"

_Word = Literal[
    "name",
    "goal",
    "lose",
    "everyone",
    "summary",
    "introduction",
    "rules",
    "conclusion",
    "reward",
    "trap",
]
_Place = Annotated[str, Field(pattern=r"^(0|-?[1-9][0-9]{0,2}),(0|-?[1-9][0-9]{0,2})$")]
_Mark = Annotated[str, Field(pattern=r"^\S$")]
_Table = dict[str, JsonValue]
_LINE = re.compile(r"\bline ([0-9]+)(?:, character ([0-9]+))?")


class Draft(BaseModel):
    """`written` is the entry as it was opened, and supplies all that the rest leaves out."""

    model_config = ConfigDict(extra="forbid")

    written: str = f"[[{KIND}]]\n"
    words: dict[_Word, str | int] = {}
    hexes: dict[_Place, _Mark] = Field({}, max_length=MAX_HEXES)  # by "q,r"
    walls: list[tuple[Hex, Hex]] = []
    locked: list[int] = []
    key: dict[str, _Table] = {}
    events: list[_Table] = []

    def marks(self) -> dict[Hex, str]:
        """In reading order."""
        places = [(*at.split(","), mark) for at, mark in self.hexes.items()]
        return {(q, r): mark for r, q, mark in sorted((int(r), int(q), it) for q, r, it in places)}


def entry_in(written: str) -> Json:
    match parse_toml("The scenario", written).get(KIND):
        case [dict(entry)]:
            return entry
    raise refusal("The scenario", f"must be one entry, starting with [[{KIND}]]")


def draft_of(written: str) -> Draft:
    """The entry may have problems, so long as it can be drawn."""
    entry = entry_in(written)
    usual = {name: it.default for name, it in ScenarioEntry.model_fields.items()} | {"name": ""}
    try:
        marks = marks_in(str(entry.get("map", "")))
        return Draft(
            written=written,
            words={name: _unwrapped(entry.get(name, usual[name])) for name in get_args(_Word)},
            hexes={f"{q},{r}": mark for (q, r), mark in marks.items()},
            **{name: entry[name] for name in ("walls", "locked", "key", "events") if name in entry},
        )
    except ValidationError as error:
        why = " ".join(faults(error)[0])
    except ValueError as error:
        why = str(error)
    raise refusal("This scenario can't be drawn until its text is mended", why)


def marks_in(drawing: str) -> dict[Hex, str]:
    return drawn_hexes(drawing, set(drawing)) if drawing.strip() else {}


def _unwrapped(value: str | int) -> str | int:
    return " ".join(value.split()) if isinstance(value, str) else value


def hexes_meant(draft: Draft, written: str, problem: str) -> list[Hex]:
    """Those of the draft at the line, and any character, that a problem with its map names."""
    if (found := _LINE.search(problem)) is None:
        return []
    rows = str(entry_in(written)["map"]).split("\n")
    spots = [(y, x) for y, row in enumerate(rows, 1) for x, it in enumerate(row, 1) if it != " "]
    return [
        at
        for at, (line, character) in zip(draft.marks(), spots, strict=True)
        if line == int(found[1]) and found[2] in (None, str(character))
    ]
