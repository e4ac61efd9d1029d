"""Database files as wholes: checking one, copying it, and putting a copy back."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from tablewright.engine.errors import TablewrightError
from tablewright.store import schema

FILE_NAME = "tablewright.sqlite3"
_COMPANIONS = ("-wal", "-shm")


class StoreError(TablewrightError):
    """The data folder can't be read or written."""


def format_of(path: Path) -> int:
    """0 if it is empty. Refuses one that is damaged, newer or not ours, and changes nothing."""
    try:
        with closing(_read_only(path)) as connection:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            is_empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
            if owner != schema.APPLICATION_ID and not is_empty:
                raise StoreError(f"{path} is some other program's database.")
            if version > schema.FORMAT:
                raise StoreError(f"{path} has format {version}, which needs a newer Tablewright.")
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        raise StoreError(f"Can't read {path}: {error}.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        verdict = str(error)
    if verdict != "ok":
        raise StoreError(
            f"{path} is damaged ({' '.join(verdict.split())[:120]}), and was left as it is. "
            "To go back to a backup: tablewright restore FILE"
        )
    return int(version)


def back_up(folder: Path, to: Path | None = None, occasion: str = "backup") -> Path:
    """A consistent copy, even while a table is being served. It is whole or absent."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise StoreError(f"There are no games to back up: {source} doesn't exist.")
    if to is None or to.is_dir():
        to = _unused_path(to or folder / "backups", occasion)
    if to.exists():
        raise StoreError(f"{to} already exists. Choose another name.")
    _copy(source, to)
    return to


def restore(backup: Path, folder: Path) -> Path | None:
    """Returns where the games that it replaces were put."""
    path = folder / FILE_NAME
    if not backup.is_file() or not format_of(backup):
        raise StoreError(f"{backup} is not a backup of Tablewright's games.")
    _require_unused(path)
    staged = _unused_path(folder, "restoring")
    _copy(backup, staged)
    kept = _unused_path(folder / "backups", "before-restore") if path.exists() else None
    try:
        (folder / "backups").mkdir(exist_ok=True)
        # A log left by a crash belongs to the old file, and would corrupt the new.
        for suffix in ("", *_COMPANIONS):
            with suppress(FileNotFoundError):
                old = Path(f"{path}{suffix}")
                old.rename(f"{kept}{suffix}") if kept else old.unlink()
        staged.rename(path)
    except OSError as error:
        raise StoreError(f"Can't restore into {folder}: {error.strerror}.") from error
    return kept


def _require_unused(path: Path) -> None:
    if not path.is_file():
        return
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other failure is damage, which is what restoring is for.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError("Tablewright is running on those games. Stop it first.") from error


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _unused_path(folder: Path, occasion: str) -> Path:
    stem, number = f"tablewright-{occasion}-{time.strftime('%Y-%m-%d-%H%M%S')}", 1
    while (path := folder / f"{stem}{f'-{number}' * (number > 1)}.sqlite3").exists():
        number += 1
    return path


def _copy(source: Path, to: Path) -> None:
    format_of(source)
    partial = to.with_name(f".{to.name}.{os.getpid()}")
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(mode=0o600)
        with closing(_read_only(source)) as reader, closing(sqlite3.connect(partial)) as writer:
            reader.backup(writer)
            writer.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
        partial.replace(to)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        why = getattr(error, "strerror", error)
        raise StoreError(f"Can't write {to}: {why}. Nothing was changed.") from error
