"""Keeps tables: one change at a time for each, on disk before anyone hears of it."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from tablewright.engine.history import shared_length
from tablewright.games import saves
from tablewright.store.database import Write
from tablewright.store.errors import Overtaken
from tablewright.store.tables import REMARKS_KEPT, Heading, Remark, TableStore
from tablewright.tables.errors import NoSuchTable, Stale
from tablewright.tables.locks import Locks
from tablewright.tables.table import Company, Seat, Table

_MOST_OPEN = 64  # besides those that are being watched

Watcher = Callable[[Table | None], None]
"""Hears each change in order, and None when the table is deleted. It must not block."""


class Keeper:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.database = store.database
        self.folder = store.database.folder
        self._open: dict[str, Table] = {}
        self._watchers: defaultdict[str, list[Watcher]] = defaultdict(list)
        self.holding = Locks().holding
        self._guard = threading.Lock()

    def headings(self) -> list[Heading]:
        return self._store.headings()

    def add(self, table: Table, also: Sequence[Write] = ()) -> None:
        self._store.add(table.heading(), saves.dump(table.setup, table.match), also)
        self._remember(table)

    def get(self, id: str) -> Table:
        with self.holding(id):
            table = self._open.get(id)
            if table is None or table.revision != self._store.revision(id):
                table = self._load(id)
                self._remember(table)
            return table

    def change(
        self, id: str, edit: Callable[[Table], Table | None], also: Sequence[Write] = ()
    ) -> Table:
        """`edit` gets a copy to work on, and returns it, or None to leave the table as it is."""
        with self.holding(id):
            before = self.get(id)
            edited = edit(replace(before, match=before.match.copy()))
            if edited is None:
                return before
            after = replace(edited, revision=before.revision + 1)
            first = shared_length(before.match.segments, after.match.segments)
            self._write(after, first, after.talk[len(before.talk) :], also)
            return self._publish(after)

    def annotate(self, id: str, edit: Callable[[Table], Table]) -> None:
        """For the talk and the fault, which leave the game and its revision alone."""
        with self.holding(id):
            before = self.get(id)
            after = edit(before)
            if remarks := after.talk[len(before.talk) :]:
                self._store.add_remarks(id, remarks)
            self._publish(after)

    def rename(self, id: str, name: str) -> None:
        with self.holding(id):
            if self._store.revision(id) is None:
                raise NoSuchTable
            self._store.rename(id, name)
            if id in self._watchers:
                self._announce(id, self.get(id))

    def delete(self, id: str, also: Sequence[Write] = ()) -> None:
        with self.holding(id):
            self._store.delete(id, also)
            with self._guard:
                self._open.pop(id, None)
            self._announce(id, None)

    @contextmanager
    def watched(self, id: str, watcher: Watcher) -> Iterator[None]:
        with self._guard:
            self._watchers[id].append(watcher)
        try:
            yield
        finally:
            with self._guard:
                self._watchers[id].remove(watcher)
                if not self._watchers[id]:
                    del self._watchers[id]

    def _load(self, id: str) -> Table:
        stored = self._store.read(id)
        if stored is None:
            raise NoSuchTable
        heading, save = stored
        try:
            seats, company = [Seat(**seat) for seat in heading.seats], Company(**heading.company)
        except TypeError as error:
            raise saves.SaveError("This game's seats are damaged in the database.") from error
        table = Table(id, heading.name, heading.revision, seats, *saves.load(save))
        table = replace(table, company=company, talk=self._store.remarks(id))
        last = len(save["segments"]) - 1
        if table.match.notice or len(table.match.segments) > last + 1:
            # A rules fix has changed how the open turn plays out. What is shown must be stored.
            table = replace(table, revision=table.revision + 1)
            self._write(table, last, ())
        return table

    def _write(
        self, table: Table, first: int, remarks: tuple[Remark, ...], also: Sequence[Write] = ()
    ) -> None:
        save = saves.dump_from(first, table.match)
        try:
            self._store.update(table.heading(), save, first, remarks, also)
        except Overtaken as error:
            raise Stale from error

    def _publish(self, table: Table) -> Table:
        table = replace(table, talk=table.talk[-REMARKS_KEPT:])
        self._remember(table)
        self._announce(table.id, table)
        return table

    def _remember(self, table: Table) -> None:
        with self._guard:
            self._open.pop(table.id, None)
            self._open[table.id] = table
            if len(self._open) > _MOST_OPEN + len(self._watchers):
                del self._open[next(id for id in self._open if id not in self._watchers)]

    def _announce(self, id: str, table: Table | None) -> None:
        with self._guard:
            watchers = list(self._watchers.get(id, []))
        for watcher in watchers:
            watcher(table)
