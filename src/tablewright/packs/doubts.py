"""What can be read in a sheet, but may not be what its writer meant."""

import csv
import io
import re
from bisect import bisect_left

from tablewright.packs.grid import Row
from tablewright.packs.problems import Problems, quoted
from tablewright.packs.sheet import Sheet, Table, needed_columns
from tablewright.packs.text import tidy

_SWALLOWS = "a quotation mark takes in the line below, which looks like a row of its own"


def report_doubts(sheet: Sheet, problems: Problems) -> None:
    for table in sheet.own_tables():
        if table is sheet.tables[0]:
            _entries_above(sheet, table, problems)
        _unread_cells(sheet, table, problems)
        is_spaced = ", " in sheet.grid.text_of(table.header)
        for row in table.rows:
            if may_hold_other_rows(sheet, row):
                is_certain = _is_misquoted(sheet, row)
                (problems.object_to if is_certain else problems.warn)(
                    sheet.place_of(row), _SWALLOWS
                )
            if sheet.grid.separator == "," and not is_spaced:
                _text_cut_at_a_comma(sheet, table, row, problems)


def may_hold_other_rows(sheet: Sheet, row: Row) -> bool:
    """Within a text, a space follows a comma unless it is in a pair of numbers."""
    between_cells = re.escape(sheet.grid.separator) + r"(?! |\d+(?: |$))"
    lines = (line for cell in row.cells if "\n" in cell for line in cell.split("\n")[1:])
    return any(len(re.findall(between_cells, line)) >= 2 for line in lines)


def _is_misquoted(sheet: Sheet, row: Row) -> bool:
    lines = io.StringIO(sheet.grid.text_of(row))
    try:
        list(csv.reader(lines, delimiter=sheet.grid.separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _entries_above(sheet: Sheet, table: Table, problems: Problems) -> None:
    for row in sheet.titles:
        filled = table.fields_of(row).keys()
        if len(filled) > 2 or (len(filled) == 2 and filled >= needed_columns(sheet.schema)):
            why = "looks like an entry, but is above the header and so is not read"
            problems.warn(sheet.place_of(row), f"{why}; move it below row {table.header.number}")


def _unread_cells(sheet: Sheet, table: Table, problems: Problems) -> None:
    unheaded = [at for at, heading in enumerate(table.header.cells) if not tidy(heading)]
    strays = ((row, row.cells[at]) for row in table.rows for at in _within(unheaded, row))
    if stray := next(((row, cell) for row, cell in strays if tidy(cell)), None):
        why = "is not read, nor is any other cell in a column with no heading"
        problems.warn(sheet.place_of(stray[0]), f"{quoted(tidy(stray[1]))} {why}")
    bare = [
        row
        for row in table.rows
        if not table.fields_of(row) and any(map(tidy, row.cells)) and not table.is_overrun_by(row)
    ]
    if bare:
        others = f", nor are {len(bare) - 1} more like it" if len(bare) > 1 else ""
        problems.warn(sheet.place_of(bare[0]), f"fills only extra columns, so is not read{others}")


def _within(positions: list[int], row: Row) -> list[int]:
    return positions[: bisect_left(positions, len(row.cells))]


def _text_cut_at_a_comma(sheet: Sheet, table: Table, row: Row, problems: Problems) -> None:
    """As in `Jab,Red,Strike 2, Draw 1`, where only the one comma has a space after it."""
    text = sheet.grid.text_of(row)
    if ", " not in text or not re.search(r",[^ ,\n]", text) or table.is_overrun_by(row):
        return
    for column, cell, rest in zip(table.columns, row.cells, row.cells[1:], strict=False):
        is_unfinished = " " in cell and cell[-1] not in ". "
        if column not in ("", "name") and is_unfinished and rest and f",{cell}, {rest}" in text:
            why = f"ends at the comma before {quoted(tidy(rest))}; quote it if it should go on"
            problems.warn(sheet.place_of(row).at(column), why)
