"""Changing one entry of a pack, and leaving the rest of its file as its writer had it."""

from bisect import insort
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tablewright.packs.cells import mended
from tablewright.packs.decoding import checked_text
from tablewright.packs.doubts import may_hold_other_rows
from tablewright.packs.grid import Row, as_csv
from tablewright.packs.naming import kind_in_name, kinds_of_sheets
from tablewright.packs.pack import Pack
from tablewright.packs.problems import PackError, refusal, unknown
from tablewright.packs.schema import DECORATIONS
from tablewright.packs.sheet import Kinds, Sheet, Table, titles_of
from tablewright.packs.sources import Source
from tablewright.packs.toml import parse_toml, spans_of

Spot = tuple[str, int]
"""An entry's file, and its number there."""

_ENTRY = "The entry"
_GONE = "has no such entry"


def with_named_sheet(pack: Pack, kinds: Kinds) -> Pack:
    """A lone sheet is of the first kind only while it is alone, unless its name says so."""
    names = {
        file: f"{file.rpartition('.')[0] or file}-{kind}.csv"
        for file, kind in kinds_of_sheets(pack, kinds).items()
        if kind in kinds and not kind_in_name(file, kinds)
    }
    return replace(pack, files=tuple((names.get(file, file), text) for file, text in pack.files))


def with_row(
    pack: Pack, kinds: Kinds, kind: str, cells: Mapping[str, str], at: Spot | None
) -> tuple[Pack, Spot]:
    """In the place of the row `at`, or else at the end of the kind's sheet."""
    titles = titles_of(kinds[kind])
    if at is None:
        pack = with_named_sheet(pack, kinds)
    sheets = (file for file, its_kind in kinds_of_sheets(pack, kinds).items() if its_kind == kind)
    file = at[0] if at else next(sheets, f"{kind}.csv")
    for column in cells.keys() - titles.keys():
        raise refusal(file, unknown("column", column, titles))
    text = dict(pack.files).get(file, "")
    if not text.strip():
        text = as_csv([[titles[it] for it in sorted(titles, key=DECORATIONS.__contains__)]])
    sheet = _whole_sheet(file, _ended(text), kinds, kind)
    table, row = _row_at(sheet, at[1]) if at else _row_after(sheet)
    was = table.fields_of(row)
    changed = {
        column: checked_text(_ENTRY, cell)
        for column, cell in cells.items()
        if cell not in (was.get(column, ""), mended(sheet.schema, was).get(column))
    }
    if at and not changed:
        return pack, at
    added = [column for column in changed if column not in table.columns]
    columns = table.columns + added
    padded = row.cells + [""] * (len(columns) - len(row.cells))
    new = [changed.get(column, cell) for column, cell in zip(columns, padded, strict=False)]
    text = _spliced(sheet.grid.text, row.start, row.end, as_csv([new], sheet.grid.separator))
    if added:
        text = _with_headings(sheet, table, text, [titles[column] for column in added])
    return _with_file(pack, file, text), (file, row.number)


def _whole_sheet(file: str, text: str, kinds: Kinds, kind: str) -> Sheet:
    sheet = Sheet(file, text, kinds, kind)
    sheet.grid.require_whole()
    if not sheet.tables:
        raise refusal(file, "has no header row, so it can't be edited here")
    return sheet


def _row_at(sheet: Sheet, number: int) -> tuple[Table, Row]:
    for table in sheet.own_tables():
        for row in table.rows:
            if row.number == number and may_hold_other_rows(sheet, row):
                why = "may hold other rows within a quotation mark; mend that in the file first"
                raise refusal(str(sheet.place_of(row)), why)
            if row.number == number:
                return table, row
    raise refusal(sheet.file, _GONE)


def _row_after(sheet: Sheet) -> tuple[Table, Row]:
    """An empty one, straight after the last of its kind."""
    table = sheet.own_tables()[-1]
    last = (table.rows or [table.header])[-1]
    return table, Row(last.number + 1, [], last.end, last.end)


def _with_headings(sheet: Sheet, table: Table, text: str, headings: list[str]) -> str:
    for row in filter(table.is_overrun_by, table.rows):
        why = "has too many cells, which a new column would take in; mend that in the file first"
        raise refusal(str(sheet.place_of(row)), why)
    separator, end = sheet.grid.separator, table.header.end
    return _spliced(text, end - 1, end, separator + as_csv([headings], separator))


def with_table(pack: Pack, kind: str, text: str, at: Spot | None) -> tuple[Pack, Spot]:
    """`text` is one entry as TOML."""
    file, text = at[0] if at else f"{kind}.toml", _ended(checked_text(_ENTRY, text).strip())
    written = parse_toml(_ENTRY, text)
    if list(written) != [kind] or len(spans_of(kind, text)) != 1:
        raise refusal(_ENTRY, f"must be one entry, starting with [[{kind}]]")
    if at:
        return _with_tables(pack, kind, at, text), at
    old = dict(pack.files).get(file, "")
    at = (file, len(_listed(file, old, kind)) + 1)
    return _with_tables(pack, kind, at, f"\n{text}" if old.strip() else text), at


def _with_tables(pack: Pack, kind: str, at: Spot, text: str) -> Pack:
    """The spot may be just past the last entry, and `text` may hold none."""
    file, old = at[0], _ended(dict(pack.files).get(at[0], ""))
    wanted = parse_toml(file, old) | {kind: (listed := _listed(file, old, kind))}
    listed[at[1] - 1 : at[1]] = _listed(_ENTRY, text, kind)
    spans = [*spans_of(kind, old), (len(old), len(old))]
    with suppress(PackError, IndexError):
        new = _spliced(old, *spans[at[1] - 1], text)
        if _comparable({kind: []} | parse_toml(file, new)) == _comparable(wanted):
            return _with_file(pack, file, new)
    raise refusal(file, f"can't be edited here; write each entry whole, under its own [[{kind}]]")


def _listed(file: str, text: str, kind: str) -> list[Any]:
    listed = parse_toml(file, text).get(kind, [])
    if not isinstance(listed, list):
        raise refusal(file, f"each entry starts with [[{kind}]]")
    return listed


def _comparable(tables: dict[str, Any]) -> dict[str, str]:
    """As text, since TOML's nan is not equal to itself."""
    return {kind: repr(listed) for kind, listed in tables.items()}


def table_text(pack: Pack, source: Source, name: str) -> str:
    """A TOML entry on its own, as it was written but for its name."""
    kind, whole = source.kind, dict(pack.files)[source.place.file]
    if not isinstance(source.fields, dict):
        raise refusal(source.place.file, f"each entry starts with [[{kind}]]")
    spans = spans_of(kind, whole)[source.number - 1 : source.number]
    text = "".join(whole[start:end] for start, end in spans)
    alone = {kind: [source.fields]}
    try:
        if _comparable(parse_toml(_ENTRY, text)) != _comparable(alone):
            text = tomlkit.dumps(alone)
        if name != source.name:
            document: Any = tomlkit.parse(text)
            document[kind][0]["name"] = name
            text = tomlkit.dumps(document)
    except TOMLKitError as error:
        raise refusal(source.place.file, f"can't be edited here: {error}") from error
    return _ended(text.strip())


def without(pack: Pack, kinds: Kinds, source: Source) -> Pack:
    file = source.place.file
    if source.is_toml:
        return _with_tables(pack, source.kind, (file, source.number), "")
    sheet = _whole_sheet(file, dict(pack.files)[file], kinds, source.kind)
    _, row = _row_at(sheet, source.number)
    return _with_file(pack, file, _spliced(sheet.grid.text, row.start, row.end, ""))


def _ended(text: str) -> str:
    return text if text[-1:] in ("", "\n") else f"{text}\n"


def _spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]


def _with_file(pack: Pack, file: str, text: str) -> Pack:
    """A new one goes where it would be read from a folder."""
    files = [(name, text if name == file else old) for name, old in pack.files]
    if file not in dict(files):
        insort(files, (file, text))
    return replace(pack, files=tuple(files))
