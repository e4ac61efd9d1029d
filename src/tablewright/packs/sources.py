"""One file's entries as they were written, each checked against its schema."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from tablewright.packs.cells import mended, report_damage
from tablewright.packs.doubts import report_doubts
from tablewright.packs.grid import MAX_COLUMNS, MAX_ROWS
from tablewright.packs.naming import NOTES, is_toml
from tablewright.packs.problems import PackError, Place, Problems, faults, quoted, unknown
from tablewright.packs.schema import LATER_COLUMNS, Entry
from tablewright.packs.sheet import Kinds, Sheet, hint_at, likeliest_kind
from tablewright.packs.toml import parse_toml

_LONGEST_KEPT = 200_000  # characters


@dataclass(frozen=True)
class Source:
    """An entry as it was written, sound or not. `number` is its row, or its turn among its kind."""

    kind: str
    place: Place
    number: int
    fields: Any

    @property
    def name(self) -> str:
        return str(self.fields.get("name", "")) if isinstance(self.fields, dict) else ""

    @property
    def is_toml(self) -> bool:
        return is_toml(self.place.file)


@dataclass(frozen=True)
class Reading:
    """A flawed source has no entry. Readings are shared, so nothing may change one."""

    entries: list[tuple[Source, Entry | None]] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)


def read_file(file: str, text: str, kinds: Kinds, kind: str) -> Reading:
    """`kind` is a sheet's. The workshop asks for the same files at each few keys that are typed."""
    read = _kept if len(text) <= _LONGEST_KEPT else _read
    return read(file, text, tuple(kinds.items()), kind)


def _read(file: str, text: str, schemas: tuple[tuple[str, type[Entry]], ...], kind: str) -> Reading:
    kinds, reading = dict(schemas), Reading()
    problems = reading.problems
    if is_toml(file):
        sources = _of_toml(file, text, kinds, problems)
    else:
        sources = _of_sheet(file, text, kinds, kind, problems)
    reading.entries.extend((it, _checked(it, kinds[it.kind], problems)) for it in sources)
    return reading


_kept = lru_cache(64)(_read)


def _checked(source: Source, schema: type[Entry], problems: Problems) -> Entry | None:
    try:
        return schema.model_validate(source.fields)
    except ValidationError as error:
        found = faults(error, schema.model_fields)
    if not source.is_toml and all(column in LATER_COLUMNS for column, _ in found):
        for column, why in found:
            problems.object_to(source.place.at(column), why)
        older = {column: it for column, it in source.fields.items() if column not in dict(found)}
        return _checked(replace(source, fields=older), schema, problems)
    for column, why in found:
        # A sheet's cell is one thing, even if it holds a series.
        problems.add(source.place.at(column if source.is_toml else column.split(" ")[0]), why)
    if not source.is_toml and len(source.fields) == 1:
        why = "fills only one cell; a heading or a note belongs in an extra column"
        problems.warn(source.place, why)
    return None


def _of_sheet(
    file: str, text: str, kinds: Kinds, kind: str, problems: Problems
) -> Iterator[Source]:
    if kind == NOTES:
        problems.warn(Place(file), "has no header row, so is taken for notes and not read")
    elif not kind:
        why = f"needs a name that says what it holds: one of {', '.join(kinds)}"
        problems.add(Place(file), why + hint_at(likeliest_kind(text, kinds)))
    else:
        sheet = Sheet(file, text, kinds, kind)
        report_doubts(sheet, problems)
        for row, fields in sheet.entries(problems):
            report_damage(sheet.schema, place := sheet.place_of(row), fields, problems)
            yield Source(kind, place, row.number, mended(sheet.schema, fields))


def _of_toml(file: str, text: str, kinds: Kinds, problems: Problems) -> Iterator[Source]:
    try:
        tables = parse_toml(file, text)
    except PackError as error:
        problems.add_refusal(file, error)
        return
    if len(tables) > MAX_COLUMNS:
        problems.add(Place(file), f"has more than the limit of {MAX_COLUMNS:,} keys at its top")
        return
    for kind, listed in tables.items():
        if kind not in kinds:
            problems.add(Place(file), unknown("kind of entry", kind, kinds))
        elif not isinstance(listed, list):
            problems.add(Place(file), f"each entry starts with [[{kind}]]")
        elif len(listed) > MAX_ROWS:
            problems.add(Place(file), f"has more than the limit of {MAX_ROWS:,} {kind}")
        else:
            for number, fields in enumerate(listed, 1):
                name = fields.get("name") if isinstance(fields, dict) else None
                place = Place(file, quoted(name) if name else f"entry {number}")
                yield Source(kind, place, number, fields)
