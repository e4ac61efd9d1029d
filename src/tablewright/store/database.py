"""The SQLite file in the data folder. A transaction that returns is on disk."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablewright.engine.errors import TablewrightError
from tablewright.store import schema

FILE_NAME = "tablewright.sqlite3"


class StoreError(TablewrightError):
    """The data folder can't be read or written."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # it holds every seat's token and every draw pile
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            why = "it is not a folder" if folder.is_file() else getattr(error, "strerror", error)
            raise StoreError(
                f"Can't write to the data folder {folder}: {why}. Choose another with --data."
            ) from error
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._using("read") as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._using("write to") as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _using(self, purpose: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                yield self._connection
        except sqlite3.Error as error:
            raise StoreError(
                f"Can't {purpose} {self.path}: {error}. Nothing was changed."
            ) from error

    def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        with self._using("open") as connection:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            is_empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
            if owner != schema.APPLICATION_ID and not is_empty:
                raise StoreError(f"{self.path} is some other program's database.")
            if version > schema.FORMAT:
                raise StoreError(
                    f"{self.path} has format {version}, which needs a newer Tablewright."
                )
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
        with self.writing() as connection:
            schema.migrate(connection)
