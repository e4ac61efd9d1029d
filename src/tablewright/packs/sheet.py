"""A sheet's rows under their headers, whatever its title rows or order of columns."""

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import AliasChoices

from tablewright.packs.grid import Grid, Row, read_grid
from tablewright.packs.problems import Place, Problems, quoted
from tablewright.packs.schema import LATER_COLUMNS, Entry
from tablewright.packs.text import slug, tidy

Kinds = Mapping[str, type[Entry]]


@cache
def headings_of(schema: type[Entry]) -> Mapping[str, str]:
    """The column that each accepted heading means. A column's own heading comes last."""
    headings: dict[str, str] = {}
    for column, field in schema.model_fields.items():
        aliases = field.validation_alias
        others = aliases.choices[::-1] if isinstance(aliases, AliasChoices) else []
        for heading in map(slug, map(str, [column, *others])):
            headings.pop(heading, None)
            headings[heading] = column
    return headings


def titles_of(schema: type[Entry]) -> dict[str, str]:
    """Each column's own heading."""
    return {column: heading.replace("-", " ") for heading, column in headings_of(schema).items()}


@dataclass(frozen=True)
class Table:
    """A header and the rows beneath it. `columns` has "" for each heading that means nothing."""

    kind: str
    header: Row
    columns: list[str]
    rows: list[Row]

    def fields_of(self, row: Row) -> dict[str, str]:
        named = zip(self.columns, row.cells, strict=False)
        return {column: value for column, cell in named if column and (value := tidy(cell))}

    def is_overrun_by(self, row: Row) -> bool:
        return any(map(tidy, row.cells[len(self.columns) :]))


class Sheet:
    """A file's tables. All but the first may prove to be of another kind than the file's."""

    def __init__(self, file: str, text: str, kinds: Kinds, kind: str) -> None:
        self.file, self.kind, self.schema = file, kind, kinds[kind]
        self.grid: Grid = read_grid(file, text, headings_of(self.schema))
        self.titles: list[Row] = []
        self.tables: list[Table] = []
        self._kinds = kinds
        for row in self.grid.rows:
            if its_kind := self._kind_headed_by(row):
                headings = headings_of(kinds[its_kind])
                columns = [headings.get(slug(cell), "") for cell in row.cells]
                self.tables.append(Table(its_kind, row, columns, []))
            else:
                (self.tables[-1].rows if self.tables else self.titles).append(row)

    def place_of(self, row: Row) -> Place:
        return Place(self.file, f"row {row.number}")

    def own_tables(self) -> list[Table]:
        return [table for table in self.tables if table.kind == self.kind]

    def entries(self, problems: Problems) -> Iterator[tuple[Row, dict[str, str]]]:
        """Each row that fills any of the kind's columns."""
        self._check_headers(problems)
        too_many = f"has too many cells; quote any text with {self.grid.separator!r} in it"
        for table in self.own_tables():
            for row in table.rows:
                if table.is_overrun_by(row):
                    problems.add(self.place_of(row), too_many)
                elif fields := table.fields_of(row):
                    yield row, fields

    def _kind_headed_by(self, row: Row) -> str:
        if not self.tables:
            return self.kind if _fit(row, self.schema) >= 2 else ""
        if "name" not in "".join(row.cells).lower() or "name" not in map(slug, row.cells):
            return ""
        if _columns_named(row, self.schema) == set(self.tables[0].columns) - {""}:
            return self.kind
        kind = max(self._kinds, key=lambda it: (_fit(row, self._kinds[it]), it == self.kind))
        named = _columns_named(row, self._kinds[kind])
        return kind if len(named) >= 2 and named >= needed_columns(self._kinds[kind]) else ""

    def _check_headers(self, problems: Problems) -> None:
        if self.grid.trouble:
            problems.add_refusal(self.file, self.grid.trouble)
        elif not self.tables:
            wanted = ", ".join(titles_of(self.schema).values())
            hint = hint_at(likeliest_kind(self.grid.text, self._kinds))
            problems.add(Place(self.file), f"has no header row; the columns are {wanted}{hint}")
        for table in {tuple(it.header.cells): it for it in reversed(self.tables)}.values():
            if table.kind == self.kind:
                self._check_header(table, problems)
            else:
                why = f"starts a table of {table.kind}; give it a sheet or tab of that name"
                problems.add(self.place_of(table.header), why)

    def _check_header(self, table: Table, problems: Problems) -> None:
        place, headings = self.place_of(table.header), headings_of(self.schema)
        present = Counter(table.columns)
        absent = tuple(heading for heading, column in headings.items() if column not in present)
        for cell, column in zip(table.header.cells, table.columns, strict=True):
            if column and present[column] > 1:
                problems.add(place, f"has the column {column!r} twice; rename or move one")
            elif not column and cell and (near := _near_miss(slug(cell), absent)):
                report = problems.warn if headings[near] in LATER_COLUMNS else problems.add
                report(place, f"unknown column {quoted(tidy(cell))}; did you mean {near!r}?")


@lru_cache(4096)
def _near_miss(heading: str, absent: tuple[str, ...]) -> str:
    return next(iter(difflib.get_close_matches(heading, absent, 1, 0.8)), "")


def likeliest_kind(text: str, kinds: Kinds) -> str:
    """By its header. Empty if it has none, and so holds no entries of any kind."""
    known = {heading for schema in kinds.values() for heading in headings_of(schema)}
    for row in read_grid("", text, known).rows:
        if sum(slug(cell) in known for cell in row.cells if cell) >= 2:
            kind = max(kinds, key=lambda it: _fit(row, kinds[it]))
            if _fit(row, kinds[kind]) >= 2:
                return kind
    return ""


def hint_at(kind: str) -> str:
    return f". If these are {kind}, put that word in its name" if kind else ""


@cache
def needed_columns(schema: type[Entry]) -> frozenset[str]:
    return frozenset(column for column, it in schema.model_fields.items() if it.is_required())


def _columns_named(row: Row, schema: type[Entry]) -> set[str]:
    headings = headings_of(schema)
    return {headings.get(slug(cell), "") for cell in row.cells if cell} - {""}


def _fit(row: Row, schema: type[Entry]) -> int:
    return len(_columns_named(row, schema))
