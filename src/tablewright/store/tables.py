"""Tables in the database: a save taken apart, so that a choice rewrites only its own turn."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json

from tablewright.engine.events import Json
from tablewright.store import contents, rows
from tablewright.store.database import Database, Write
from tablewright.store.errors import Overtaken, StoreError
from tablewright.store.rows import Heading as Heading

REMARKS_KEPT = 100


class Remark(NamedTuple):
    """A line of the chat. With no `who`, it is the table's own."""

    who: str
    text: str


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def headings(self) -> list[Heading]:
        """The most recently played first."""
        with self.database.reading() as connection:
            found = connection.execute(f"SELECT {rows.HEADING} FROM tables ORDER BY updated DESC")
            return [rows.listed(row) for row in found]

    def revision(self, id: str) -> int | None:
        with self.database.peeking() as connection:
            query = "SELECT CAST(revision AS INTEGER) FROM tables WHERE id = ?"
            found = connection.execute(query, [id]).fetchall()
        return int(found[0][0]) if found else None

    def remarks(self, id: str) -> tuple[Remark, ...]:
        with self.database.peeking() as connection:
            query = "SELECT who, text FROM remarks WHERE table_id = ? ORDER BY number"
            return tuple(Remark(*row) for row in connection.execute(query, [id]).fetchall())

    def add_remarks(self, id: str, remarks: Sequence[Remark]) -> None:
        with self.database.writing() as connection:
            _write_remarks(connection, id, remarks)

    def read(self, id: str) -> tuple[Heading, Json] | None:
        """The table, and its save put back together."""
        with self.database.reading() as connection:
            row = connection.execute(
                f"""SELECT {rows.HEADING}, {rows.SAVE}
                    FROM tables LEFT JOIN contents ON content = hash WHERE id = ?""",
                [id],
            ).fetchone()
            segments = connection.execute(
                f"SELECT {rows.SEGMENT} FROM segments WHERE table_id = ? ORDER BY position", [id]
            ).fetchall()
        if row is None:
            return None
        try:
            return rows.heading(row), rows.save(row, segments)
        except ValueError as error:
            raise StoreError(f"This game is damaged in the database: {error}.") from error

    def add(self, heading: Heading, save: Json, also: Sequence[Write] = ()) -> None:
        setup = dict(save["setup"])
        with self.database.writing(*also) as connection:
            content = contents.keep(connection, setup.pop("packs"))
            connection.execute(
                """INSERT INTO tables VALUES (:id, :name, :updated, :revision, :seats, :summary,
                                              :format, :setup, :content, :decisions, :company)""",
                _columns(heading, save) | {"setup": json.dumps(setup), "content": content},
            )
            _write_segments(connection, heading.id, 0, save["segments"])

    def update(
        self,
        heading: Heading,
        save: Json,
        first: int,
        remarks: Sequence[Remark],
        also: Sequence[Write] = (),
    ) -> None:
        """Move the table on by one revision. `save` holds its segments from the `first`."""
        with self.database.writing(*also) as connection:
            changed = connection.execute(
                """UPDATE tables SET name = :name, updated = :updated, revision = :revision,
                       seats = :seats, summary = :summary, company = :company,
                       save_format = :format, decisions = :decisions
                   WHERE id = :id AND revision = :revision - 1""",
                _columns(heading, save),
            )
            if not changed.rowcount:
                raise Overtaken
            _write_segments(connection, heading.id, first, save["segments"])
            if remarks:
                _write_remarks(connection, heading.id, remarks)

    def rename(self, id: str, name: str) -> None:
        """Works even where the game won't open."""
        with self.database.writing() as connection:
            connection.execute(
                "UPDATE tables SET name = ?, revision = revision + 1 WHERE id = ?", [name, id]
            )

    def delete(self, id: str, also: Sequence[Write] = ()) -> None:
        with self.database.writing(*also) as connection:
            connection.execute("DELETE FROM tables WHERE id = ?", [id])
            contents.drop_unused(connection)


def _columns(heading: Heading, save: Json) -> Json:
    return {
        "id": heading.id,
        "name": heading.name,
        "updated": time.time(),
        "revision": heading.revision,
        "seats": json.dumps(heading.seats),
        "summary": json.dumps(heading.summary),
        "company": json.dumps(heading.company),
        "format": save["format"],
        "decisions": json.dumps(save["decisions"]),
    }


def _write_segments(
    connection: sqlite3.Connection, id: str, first: int, segments: list[Json]
) -> None:
    connection.execute("DELETE FROM segments WHERE table_id = ? AND position >= ?", [id, first])
    connection.executemany(
        "INSERT INTO segments VALUES (?, ?, ?)",
        [
            (id, position, to_json(segment).decode())
            for position, segment in enumerate(segments, first)
        ],
    )


def _write_remarks(connection: sqlite3.Connection, id: str, remarks: Sequence[Remark]) -> None:
    connection.executemany(
        "INSERT INTO remarks (table_id, who, text) VALUES (?, ?, ?)",
        [(id, *remark) for remark in remarks],
    )
    connection.execute(
        """DELETE FROM remarks WHERE number IN (
               SELECT number FROM remarks WHERE table_id = ? ORDER BY number DESC LIMIT -1 OFFSET ?
           )""",
        [id, REMARKS_KEPT],
    )
