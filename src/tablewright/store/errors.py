"""Why the games can't be read or written, in words for the host."""

import sqlite3

from tablewright.engine.errors import TablewrightError

# SQLite reports a quota, or a limit on a file's size, as it would a broken disk.
_FAILED_TO_GROW = (
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_TRUNCATE,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)


class StoreError(TablewrightError):
    """The data folder can't be read or written."""


class Overtaken(StoreError):
    def __init__(self) -> None:
        super().__init__("Another Tablewright changed this first.")


def code_of(error: Exception) -> int:
    """0 for an error that didn't come from SQLite itself."""
    return getattr(error, "sqlite_errorcode", 0)


def cause_of(error: OSError | sqlite3.Error) -> str:
    if code_of(error) == sqlite3.SQLITE_FULL:
        return "the disk is full"
    if code_of(error) in _FAILED_TO_GROW:
        return "the disk is full, over its quota, or failing"
    return getattr(error, "strerror", None) or str(error)
