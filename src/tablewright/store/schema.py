"""The database's shape. Its format version is how many of these steps it has been through."""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"TblW")

# Never edit a released step: add another.
_STEPS = [
    [
        """CREATE TABLE contents (
            hash TEXT PRIMARY KEY,
            packs TEXT NOT NULL
        )""",
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            updated REAL NOT NULL,
            revision INTEGER NOT NULL,
            seats TEXT NOT NULL,
            summary TEXT NOT NULL,
            save_format INTEGER NOT NULL,
            setup TEXT NOT NULL,
            content TEXT NOT NULL REFERENCES contents,
            decisions TEXT NOT NULL
        )""",
        """CREATE TABLE segments (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            position INTEGER NOT NULL,
            segment TEXT NOT NULL,
            PRIMARY KEY (table_id, position)
        )""",
    ],
    [
        "ALTER TABLE tables ADD COLUMN company TEXT NOT NULL DEFAULT '{}'",
        """CREATE TABLE remarks (
            number INTEGER PRIMARY KEY,
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            who TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
        "CREATE INDEX remarks_of_table ON remarks (table_id, number)",
    ],
    [
        """CREATE TABLE campaigns (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            standing TEXT NOT NULL,
            updated REAL NOT NULL,
            revision INTEGER NOT NULL,
            content TEXT NOT NULL REFERENCES contents,
            record TEXT NOT NULL
        )""",
        """CREATE TABLE decks (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            updated REAL NOT NULL,
            versions TEXT NOT NULL
        )""",
        """CREATE TABLE packs (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            updated REAL NOT NULL,
            versions TEXT NOT NULL
        )""",
    ],
]
FORMAT = len(_STEPS)


def migrate(connection: sqlite3.Connection) -> None:
    """Call inside a transaction, so that a migration happens whole or not at all."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for step in _STEPS[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def fits(connection: sqlite3.Connection, version: int) -> bool:
    """Whether it has every table and column of that format. At format 0, it must have none."""
    if version <= 0:
        return version == 0 and not _columns(connection)
    with closing(sqlite3.connect(":memory:")) as model:
        for step in _STEPS[:version]:
            model.executescript(";".join(step))
        return _columns(model) <= _columns(connection)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table'"""
    return set(connection.execute(query))
