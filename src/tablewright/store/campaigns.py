"""Campaigns in the database. A change is a `Write`, which a table's own can take along."""

import json
import sqlite3
import time
from dataclasses import dataclass
from typing import Any

from tablewright.engine.events import Json
from tablewright.store import contents, rows
from tablewright.store.database import Database, Write
from tablewright.store.errors import Overtaken, StoreError

_WORDS = ("id", "game", "name", "standing")
_LABEL = f"""{rows.as_bytes(*_WORDS)},
    CAST(revision AS INTEGER) AS revision, CAST(updated AS REAL) AS updated"""


@dataclass(frozen=True)
class Label:
    """All that is known of a campaign without opening it."""

    id: str
    game: str
    name: str
    standing: str
    revision: int
    updated: float = 0.0


class CampaignStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def labels(self) -> list[Label]:
        """The most recently played first. A damaged one is listed too, so it can be deleted."""
        with self.database.peeking() as connection:
            query = f"SELECT {_LABEL} FROM campaigns ORDER BY updated DESC"
            return [_label(row) for row in connection.execute(query).fetchall()]

    def read(self, id: str) -> tuple[Label, Json, Any] | None:
        """With its record and its packs."""
        with self.database.peeking() as connection:
            found = connection.execute(
                f"""SELECT {_LABEL}, content, {rows.as_bytes("record", "packs")}
                    FROM campaigns LEFT JOIN contents ON content = hash WHERE id = ?""",
                [id],
            ).fetchall()
        if not found:
            return None
        try:
            return _label(found[0]), rows.parsed(found[0], "record", dict), rows.packs_of(found[0])
        except ValueError as error:
            raise StoreError(f"This campaign is damaged in the database: {error}.") from error

    def delete(self, id: str) -> None:
        with self.database.writing() as connection:
            connection.execute("DELETE FROM campaigns WHERE id = ?", [id])
            contents.drop_unused(connection)


def adding(label: Label, record: Json, packs: object) -> Write:
    def add(connection: sqlite3.Connection) -> None:
        connection.execute(
            """INSERT INTO campaigns
               VALUES (:id, :game, :name, :standing, :updated, :revision, :content, :record)""",
            _columns(label, record) | {"content": contents.keep(connection, packs)},
        )

    return add


def updating(label: Label, record: Json, packs: object = None) -> Write:
    """Moves it on by one revision, and to any other `packs`."""

    def update(connection: sqlite3.Connection) -> None:
        changed = connection.execute(
            """UPDATE campaigns SET name = :name, standing = :standing, updated = :updated,
                   revision = :revision, record = :record
               WHERE id = :id AND revision = :revision - 1""",
            _columns(label, record),
        )
        if not changed.rowcount:
            raise Overtaken
        if packs is not None:
            values = [contents.keep(connection, packs), label.id]
            connection.execute("UPDATE campaigns SET content = ? WHERE id = ?", values)
            contents.drop_unused(connection)

    return update


def _columns(label: Label, record: Json) -> Json:
    return vars(label) | {"updated": time.time(), "record": json.dumps(record)}


def _label(row: sqlite3.Row) -> Label:
    id, game, name, standing = (row[column].decode(errors="replace") for column in _WORDS)
    return Label(id, game, name, standing, row["revision"], row["updated"])
