"""Whether a database file is ours and whole, found out without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tablewright.store import schema
from tablewright.store.errors import StoreError, cause_of


class Damaged(StoreError):
    def __init__(self, path: Path, how: str) -> None:
        super().__init__(
            f"{path} is damaged ({' '.join(how.split())[:120]}), and was left as it is. "
            "To go back to a sound backup: tablewright restore FILE"
        )


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def format_of(path: Path) -> int:
    """0 if it is empty. Refuses one that is damaged, newer or not ours."""
    try:
        with closing(read_only(path)) as connection:
            connection.execute("BEGIN")
            version = _claimed_format(path, connection)
            damage = _damage(path, connection, version)
    except (sqlite3.OperationalError, OSError) as error:
        raise StoreError(f"Can't open {path}: {cause_of(error)}.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        damage = str(error)
    if damage:
        raise Damaged(path, damage)
    return version


def _claimed_format(path: Path, connection: sqlite3.Connection) -> int:
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    is_empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if owner != schema.APPLICATION_ID and not is_empty:
        raise StoreError(f"{path} is some other program's database.")
    if version > schema.FORMAT:
        raise StoreError(f"{path} has format {version}, which needs a newer Tablewright.")
    return int(version)


def _damage(path: Path, connection: sqlite3.Connection, version: int) -> str:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict)
    # SQLite reads the missing end of a page as zeros. Only a log could make that good.
    (page,) = connection.execute("PRAGMA page_size").fetchone()
    log = Path(f"{path.resolve()}-wal")
    if path.stat().st_size % page and not (log.exists() and log.stat().st_size):
        return "it ends in the middle of a page"
    return "" if schema.fits(connection, version) else f"its tables don't fit format {version}"
