"""Changing one entry of a pack, and leaving the rest of its file as its writer had it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tablewright.packs.entries import Source, kind_of_sheet
from tablewright.packs.exporting import as_csv
from tablewright.packs.pack import Pack, parse_toml
from tablewright.packs.problems import refusal, unknown
from tablewright.packs.schema import DECORATIONS
from tablewright.packs.sheet import Kinds, header_of, headings_of, read_grid
from tablewright.packs.text import slug

Spot = tuple[str, int]
"""An entry's file, and its number there."""


def with_named_sheet(pack: Pack, kinds: Kinds) -> Pack:
    """A lone sheet is of the first kind only while it is alone, unless its name says so."""
    (file, text), *others = pack.files
    if others or file.lower().endswith(".toml") or kind_of_sheet(file, kinds):
        return pack
    return replace(
        pack, files=((f"{file.rpartition('.')[0] or file}-{next(iter(kinds))}.csv", text),)
    )


def with_row(
    pack: Pack, kinds: Kinds, kind: str, cells: Mapping[str, str], at: Spot | None
) -> tuple[Pack, Spot]:
    """In the place of the row `at`, or else at the end of the kind's sheet."""
    headings = headings_of(kinds[kind])
    titles = {column: heading.replace("-", " ") for heading, column in headings.items()}
    sheets = [it for it, _ in pack.files if kind_of_sheet(it, kinds) == kind]
    usual = next((it for it in sheets if not it.lower().endswith(".toml")), f"{kind}.csv")
    file = at[0] if at else usual
    grid = read_grid(dict(pack.files).get(file, ""), kinds)
    if (header := header_of(grid, headings)) is None:
        grid.append(header := [titles[each] for each in sorted(titles, key=_is_decoration)])
    if at is None:
        grid.append([])
    number = at[1] if at else len(grid)
    row = grid[number - 1]
    for column, cell in cells.items():
        if column not in titles:
            raise refusal(file, unknown("column", column, titles))
        columns = [headings.get(slug(each)) for each in header]
        if column not in columns and cell:
            header.append(titles[column])
            columns.append(column)
        if column in columns:
            row += [""] * (len(header) - len(row))
            row[columns.index(column)] = cell
    return _with_file(pack, file, as_csv(grid)), (file, number)


def _is_decoration(column: str) -> bool:
    return column in DECORATIONS


def with_table(pack: Pack, kind: str, text: str, at: Spot | None) -> tuple[Pack, Spot]:
    """`text` is one entry as TOML."""
    file = at[0] if at else f"{kind}.toml"
    written = parse_toml("The entry", text)
    if list(written) != [kind] or not isinstance(written[kind], list) or len(written[kind]) != 1:
        raise refusal("The entry", f"must be one entry, starting with [[{kind}]]")
    document = _document(file, dict(pack.files).get(file, ""))
    entry = _document("The entry", f"{text.rstrip()}\n\n")[kind][0]
    listed = document.setdefault(kind, tomlkit.aot())
    if at:
        listed[at[1] - 1] = entry
    else:
        listed.append(entry)
    return _with_file(pack, file, tomlkit.dumps(document)), at or (file, len(listed))


def table_text(pack: Pack, source: Source, name: str) -> str:
    """A TOML entry on its own, as it was written but for its name."""
    document = _document(source.place.file, dict(pack.files)[source.place.file])
    alone = tomlkit.aot()
    alone.append(document[source.kind][source.number - 1])
    if name != source.name:
        alone[0]["name"] = name
    return tomlkit.dumps({source.kind: alone}).strip() + "\n"


def without(pack: Pack, kinds: Kinds, source: Source) -> Pack:
    file, text = source.place.file, dict(pack.files)[source.place.file]
    if source.is_toml:
        document = _document(file, text)
        del document[source.kind][source.number - 1]
        return _with_file(pack, file, tomlkit.dumps(document))
    grid = read_grid(text, kinds)
    del grid[source.number - 1]
    return _with_file(pack, file, as_csv(grid))


def _document(file: str, text: str) -> Any:
    try:
        return tomlkit.parse(text)
    except (TOMLKitError, RecursionError) as error:
        raise refusal(file, f"can't be edited here: {error}") from error


def _with_file(pack: Pack, file: str, text: str) -> Pack:
    """In the order in which its files would be read from a folder."""
    return replace(pack, files=tuple(sorted((dict(pack.files) | {file: text}).items())))
