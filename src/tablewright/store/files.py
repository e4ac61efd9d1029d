"""Database files as wholes: copying one, and putting a copy back."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from tablewright.store.checking import format_of, read_only
from tablewright.store.errors import StoreError as StoreError
from tablewright.store.errors import cause_of, code_of

FILE_NAME = "tablewright.sqlite3"
_PARTS = ("", "-wal", "-shm", "-journal")


def back_up(folder: Path, to: Path | None = None, occasion: str = "backup") -> Path:
    """A consistent copy, even while a table is being served. It is whole or absent."""
    source = folder / FILE_NAME
    if not source.is_file() or not format_of(source):
        raise StoreError(f"There are no games to back up in {folder}.")
    if to is None or to.is_dir():
        to = _unused_path(to or folder / "backups", occasion)
    if to.exists():
        raise StoreError(f"{to} already exists. Choose another name.")
    _copy(source, to)
    return to


def restore(backup: Path, folder: Path) -> Path | None:
    """Returns where the games that it replaces were put."""
    path = folder / FILE_NAME
    if not backup.exists():
        raise StoreError(f"There is no file {backup}.")
    if not backup.is_file() or not format_of(backup):
        raise StoreError(f"{backup} is not a backup of Tablewright's games.")
    _require_unused(path)
    staged = _unused_path(folder, "restoring")
    _copy(backup, staged)
    kept = _unused_path(folder / "backups", "before-restore")
    try:
        kept.parent.mkdir(exist_ok=True)
        # A log left by a crash belongs to the old file, and would corrupt the new.
        for part in _PARTS:
            with suppress(FileNotFoundError):
                Path(f"{path}{part}").rename(f"{kept}{part}")
        _put_in_place(staged, path)
    except OSError as error:
        _discard(staged)
        raise StoreError(
            f"Can't restore into {folder}: {error.filename}: {cause_of(error)}."
        ) from error
    return kept if kept.exists() else None


def _require_unused(path: Path) -> None:
    if not path.is_file():
        return
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other failure is damage, which is what restoring is for.
        if code_of(error) == sqlite3.SQLITE_BUSY:
            raise StoreError("Tablewright is running on those games. Stop it first.") from error


def _unused_path(folder: Path, occasion: str) -> Path:
    stem, number = f"tablewright-{occasion}-{time.strftime('%Y-%m-%d-%H%M%S')}", 1
    while (path := folder / f"{stem}{f'-{number}' * (number > 1)}.sqlite3").exists():
        number += 1
    return path


def _copy(source: Path, to: Path) -> None:
    partial = to.with_name(f".partial-{os.getpid()}.sqlite3")
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        _discard(partial)
        partial.touch(mode=0o600)
        with closing(read_only(source)) as reader, closing(sqlite3.connect(partial)) as writer:
            reader.backup(writer)
            writer.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
        _put_in_place(partial, to)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Can't write {to}: {cause_of(error)}. Nothing was changed.") from error
    finally:
        _discard(partial)


def _put_in_place(file: Path, to: Path) -> None:
    """A new name outlasts a power cut only once its folder is synced, where that can be done."""
    file.replace(to)
    with suppress(OSError):
        folder = os.open(to.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _discard(path: Path) -> None:
    for part in _PARTS:
        with suppress(OSError):
            Path(f"{path}{part}").unlink()
