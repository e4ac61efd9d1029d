"""One entry of a pack on the bench: the form that edits it, and the pack with it changed."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tablewright.engine.events import Json
from tablewright.games.inspection import Inspection, inspected
from tablewright.games.registry import definition_of
from tablewright.games.setup import built_in_pack
from tablewright.packs import rewriting
from tablewright.packs.entries import Source
from tablewright.packs.pack import Pack
from tablewright.packs.problems import refusal, unknown
from tablewright.packs.schema import DECORATIONS
from tablewright.packs.sheet import headings_of
from tablewright.packs.text import slug
from tablewright.tables.errors import Stale

_MOST_SUGGESTIONS = 30
_UNTICKED = ("", "0", "false", "no", "n", "off", "f")


class Address(BaseModel):
    """Where an entry is. Its `name` tells if the pack has changed since."""

    model_config = ConfigDict(extra="forbid")

    file: str
    number: int
    name: str = ""


class Work(BaseModel):
    """An entry as edited: a sheet's `cells`, or else `toml`. With no `at`, it is a new one."""

    model_config = ConfigDict(extra="forbid")

    kind: str
    at: Address | None = None
    cells: dict[str, Annotated[str, Field(max_length=10_000)]] = {}
    toml: str = ""


@dataclass(frozen=True)
class Result:
    pack: Pack
    source: Source
    inspection: Inspection


def address_of(source: Source) -> Address:
    return Address(file=source.place.file, number=source.number, name=source.name)


def source_at(inspection: Inspection, kind: str, at: Address) -> Source:
    for source in inspection.sources:
        if source.kind == kind and address_of(source) == at:
            return source
    raise Stale("The pack has changed, and that entry is no longer there. Open the pack again.")


def originals(game: str) -> Inspection:
    """The built-in entries."""
    return inspected(game, replace(built_in_pack(game), standalone=True))


def work_on(pack: Pack, source: Source, taken: set[str] | None = None) -> Work:
    """With the ids that are `taken`, it is a copy under a name of its own."""
    work = Work(kind=source.kind, at=address_of(source) if taken is None else None)
    name, number = source.name, 1
    while taken is not None and slug(name) in taken:
        number += 1
        name = f"{source.name[:55]} {number}"
    if source.is_toml:
        work.toml = rewriting.table_text(pack, source, name)
    else:
        work.cells = source.fields | {"name": name}
    return work


def applied(game: str, pack: Pack, work: Work) -> Result:
    """The entry may have problems, which its inspection lists."""
    kinds = definition_of(game).kinds
    if work.kind not in kinds:
        raise refusal("The entry", unknown("kind of entry", work.kind, kinds))
    old = work.at and source_at(inspected(game, pack), work.kind, work.at)
    if old and old.is_toml != bool(work.toml):
        raise refusal("The entry", "is empty, or not in the form of its file")
    at = (old.place.file, old.number) if old else None
    if work.toml:
        pack, at = rewriting.with_table(pack, work.kind, work.toml, at)
    else:
        pack, at = rewriting.with_row(pack, kinds, work.kind, work.cells, at)
    inspection = inspected(game, pack)
    for source in inspection.sources:
        if (source.kind, source.place.file, source.number) == (work.kind, *at):
            return Result(pack, source, inspection)
    raise refusal(at[0], "has no room for it: the entry is empty, or the file can't be read")


def columns_of(game: str, work: Work) -> list[Json]:
    """A sheet's, for a form. Where the built-in entries use only a few values, it suggests them."""
    schema = definition_of(game).kinds[work.kind]
    titles = {column: heading for heading, column in headings_of(schema).items()}
    rows = [it.fields for it in originals(game).sources if it.kind == work.kind and not it.is_toml]
    columns = []
    for column, field in schema.model_fields.items():
        used = list(dict.fromkeys(row[column] for row in rows if column in row))
        value = work.cells.get(column, "")
        is_long = any(getattr(each, "max_length", 0) > 100 for each in field.metadata)
        columns.append(
            {
                "id": column,
                "title": titles[column].replace("-", " ").capitalize(),
                "value": value,
                "is_needed": field.is_required(),
                "is_long": is_long,
                "is_number": field.annotation is int,
                "is_tick": field.annotation is bool,
                "is_ticked": value.lower() not in _UNTICKED,
                "suggestions": used if len(used) <= min(_MOST_SUGGESTIONS, len(rows) // 2) else [],
            }
        )
    return sorted(columns, key=_place_in_form)


def _place_in_form(column: Json) -> tuple[bool, ...]:
    is_optional = not column["is_needed"]
    return column["id"] in DECORATIONS, column["is_tick"], column["is_long"], is_optional
