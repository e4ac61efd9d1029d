"""The SQLite file in the data folder. A transaction that returns is on disk."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from tablewright.store import schema
from tablewright.store.checking import format_of
from tablewright.store.errors import StoreError, cause_of
from tablewright.store.files import FILE_NAME, back_up

Write = Callable[[sqlite3.Connection], None]
"""A change that must be made in the same transaction as another."""


class _Line:
    """A connection, for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row

    @contextmanager
    def used(self, purpose: str, *statements: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                for statement in statements:
                    self._connection.execute(statement)
                yield self._connection
        except sqlite3.Error as error:
            raise StoreError(
                f"Can't {purpose} {self._path}: {cause_of(error)}. Nothing was changed."
            ) from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def _finish_rolling_back(path: Path) -> None:
    """A kill as a new or restored file is first opened leaves a journal that blocks readers."""
    if Path(f"{path}-journal").exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version")


class Database:
    """Reading has a connection of its own, so that it never waits for a write to be synced."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.backup: Path | None = None  # made before a migration
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds every seat's token and every draw pile
            _finish_rolling_back(self.path)
            version = format_of(self.path)
            if 0 < version < schema.FORMAT:
                self.backup = back_up(folder, occasion=f"format-{version}")
            self._writer, self._reader = _Line(self.path), _Line(self.path)
        except (OSError, sqlite3.Error) as error:
            why = "it is not a folder" if folder.is_file() else cause_of(error)
            raise StoreError(
                f"Can't write to the data folder {folder}: {why}. Choose another with --data."
            ) from error
        try:
            self._prepare(version)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._reader.used("read", "BEGIN")

    def peeking(self) -> AbstractContextManager[sqlite3.Connection]:
        """For a single query, which needs no transaction."""
        return self._reader.used("read")

    @contextmanager
    def writing(self, *also: Write) -> Iterator[sqlite3.Connection]:
        with self._writer.used("write to", "BEGIN IMMEDIATE") as connection:
            yield connection
            for write in also:
                write(connection)

    def write(self, write: Write) -> None:
        with self.writing() as connection:
            write(connection)

    def _prepare(self, version: int) -> None:
        with self._writer.used("open") as connection:
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
            # A read takes the lock that tells `restore` that the file is in use.
            connection.execute("SELECT 1 FROM sqlite_master").fetchall()
        if version < schema.FORMAT:
            with self.writing() as connection:
                schema.migrate(connection)
