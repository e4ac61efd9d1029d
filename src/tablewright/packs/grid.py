"""A sheet's text as rows of cells, whatever its separator."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from tablewright.packs.guarding import guarded, unguarded
from tablewright.packs.problems import PackError, Place, refusal
from tablewright.packs.text import slug

MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
_WIDEST_SHEET = 16_384  # a spreadsheet may save every empty column that it has
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = (30, 300)  # rows: the second only if there is none in the first
_SEPARATOR_LINE = re.compile(r'"?sep=.?"?[,;\t ]*\n', re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    """`number` is as a spreadsheet shows it. `start` and `end` are places in the text."""

    number: int
    cells: list[str]
    start: int
    end: int


@dataclass(frozen=True)
class Grid:
    """`rows` are those that hold anything. If there is `trouble`, they stop short of the end."""

    text: str
    separator: str
    rows: list[Row]
    trouble: PackError | None = None

    def text_of(self, row: Row) -> str:
        return self.text[row.start : row.end]

    def require_whole(self) -> None:
        if self.trouble:
            raise PackError(self.trouble.problems)


def read_grid(file: str, text: str, headings: Collection[str]) -> Grid:
    """The separator is the one that brings out the most `headings`."""
    separator = _separator(text, headings)
    rows: list[Row] = []
    try:
        for row in _rows(file, text, separator):
            if len(rows) > MAX_ROWS:
                too_long = refusal(file, f"has more than the limit of {MAX_ROWS:,} rows")
                return Grid(text, separator, [], too_long)
            rows.append(row)
    except PackError as trouble:
        return Grid(text, separator, rows, trouble)
    return Grid(text, separator, rows)


def as_csv(rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows(map(guarded, row) for row in rows)
    return text.getvalue()


def _rows(file: str, text: str, separator: str) -> Iterator[Row]:
    # An unclosed quote swallows the rest of the file, and with it a line added at the end.
    lines = io.StringIO(f"{text}\n.")
    end = lines.seek(skipped.end() if (skipped := _SEPARATOR_LINE.match(text)) else 0)
    number, size = 0, len(text)

    def refused(why: str) -> PackError:
        return refusal(str(Place(file, f"row {number}")), why)

    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number, start, end = number + 1, end, lines.tell()
            if not any(cells) or start > size:
                continue
            if end > size + 1:
                raise refused("opens a quotation mark that never closes")
            if len(cells) > _WIDEST_SHEET or len(cells) - cells.count("") > MAX_COLUMNS:
                raise refused(f"has more than the limit of {MAX_COLUMNS:,} columns")
            yield Row(number, [unguarded(cell) for cell in cells], start, min(end, size))
    except csv.Error as error:
        number += 1
        limit = f"a cell of over {csv.field_size_limit():,} characters"
        cause = f"it has {limit}, or a quotation mark that never closes"
        raise refused(f"can't be read: {cause if 'limit' in str(error) else error}") from error


def _separator(text: str, headings: Collection[str]) -> str:
    for within in _HEADER_WITHIN:
        found = {each: _headings_found(text, each, headings, within) for each in _SEPARATORS}
        if max(found.values()) >= 2:
            break
    return max(found, key=found.__getitem__)


def _headings_found(text: str, separator: str, headings: Collection[str], within: int) -> int:
    most = 0
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        for cells in islice(rows, within):
            filled = islice(filter(None, cells), MAX_COLUMNS)
            most = max(most, sum(slug(cell) in headings for cell in filled))
    return most
