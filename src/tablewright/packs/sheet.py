"""The rows of a sheet, whatever its separator, title rows or order of columns."""

import csv
import difflib
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from pydantic import AliasChoices

from tablewright.packs.problems import Place, Problems, quoted
from tablewright.packs.schema import Entry
from tablewright.packs.text import slug, tidy

MAX_ROWS = 50_000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30
_FORMULA = re.compile(r"'*\s*[=+\-@]")

Kinds = Mapping[str, type[Entry]]


def headings_of(schema: type[Entry]) -> dict[str, str]:
    """The column that each accepted heading means. A column's own heading comes last."""
    headings = {}
    for column, field in schema.model_fields.items():
        aliases = field.validation_alias
        others = aliases.choices[::-1] if isinstance(aliases, AliasChoices) else []
        for heading in map(slug, map(str, [column, *others])):
            headings.pop(heading, None)
            headings[heading] = column
    return headings


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula. Reading drops it again."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_grid(text: str, kinds: Kinds) -> list[list[str]]:
    """Every cell as it was typed, with row 1 first."""
    columns = {key: column for it in kinds.values() for key, column in headings_of(it).items()}
    return [cells for _, cells in _records("", text, _separator(text, columns), Problems())]


def header_of(grid: list[list[str]], columns: Mapping[str, str]) -> list[str] | None:
    return next((cells for cells in grid if _is_header(cells, columns)), None)


def _separator(text: str, columns: Mapping[str, str]) -> str:
    return max(_SEPARATORS, key=lambda each: _headings_found(text, each, columns))


def read_rows(
    file: str, text: str, columns: Mapping[str, str], problems: Problems
) -> Iterator[tuple[int, Place, dict[str, str]]]:
    """Each row's number and filled cells. `columns` maps every accepted heading to its column."""
    separator = _separator(text, columns)
    header: list[str] | None = None
    rows = 0
    for number, typed in _records(file, text, separator, problems):
        place, cells = Place(file, f"row {number}"), [tidy(cell) for cell in typed]
        if header is None:
            if _is_header(cells, columns):
                header = _read_header(place, cells, columns, problems)
        elif any(cells):
            rows += 1
            if rows > MAX_ROWS:
                problems.add(Place(file), f"has more than the limit of {MAX_ROWS:,} rows")
                return
            if any(cells[len(header) :]):
                problems.add(place, f"has too many cells; quote any text with {separator!r} in it")
            else:
                named = zip(header, cells, strict=False)
                yield number, place, {column: cell for column, cell in named if column and cell}
    if header is None:
        wanted = ", ".join({column: heading for heading, column in columns.items()}.values())
        problems.add(Place(file), f"has no header row; the columns are {wanted}")


def _records(
    file: str, text: str, separator: str, problems: Problems
) -> Iterator[tuple[int, list[str]]]:
    number = 0
    lines = io.StringIO(text)
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number += 1
            yield number, [_unguarded(cell) for cell in cells]
    except csv.Error as error:
        problems.add(Place(file, f"row {number + 1}"), f"can't be read: {error}")
        return
    # An unclosed quote swallows the rest of the file, and with it a line added at the end.
    *_, last = csv.reader(io.StringIO(f"{text}\n."), delimiter=separator, skipinitialspace=True)
    if last != ["."]:
        problems.add(Place(file, f"row {number}"), "opens a quotation mark that never closes")


def _headings_found(text: str, separator: str, columns: Mapping[str, str]) -> int:
    top = islice(_records("", text, separator, Problems()), _HEADER_WITHIN)
    return max((sum(slug(cell) in columns for cell in cells) for _, cells in top), default=0)


def _is_header(cells: list[str], columns: Mapping[str, str]) -> bool:
    return len({columns[slug(cell)] for cell in cells if slug(cell) in columns}) >= 2


def _read_header(
    place: Place, cells: list[str], columns: Mapping[str, str], problems: Problems
) -> list[str]:
    header = [columns.get(slug(cell), "") for cell in cells]
    absent = [heading for heading, column in columns.items() if column not in header]
    for cell, column in zip(cells, header, strict=True):
        if column and header.count(column) > 1:
            problems.add(place, f"has the column {column!r} twice")
        elif not column and (near := difflib.get_close_matches(slug(cell), absent, 1, 0.8)):
            problems.add(place, f"unknown column {quoted(cell)}; did you mean {near[0]!r}?")
    return header
