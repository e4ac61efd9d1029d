"""The host's saved decks and packs. Each row holds one's latest versions, as JSON."""

import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from tablewright.store import rows
from tablewright.store.database import Database

_COLUMNS = rows.as_bytes("id", "game", "versions")


class Row(NamedTuple):
    id: str
    game: str
    versions: str


class Shelf:
    def __init__(self, database: Database, table: Literal["decks", "packs"]) -> None:
        self._database = database
        self._table = table

    def of_game(self, game: str) -> list[Row]:
        """The most recently changed first."""
        return self._found("WHERE game = ? ORDER BY updated DESC", game)

    def read(self, id: str) -> Row | None:
        return next(iter(self._found("WHERE id = ?", id)), None)

    def add(self, row: Row) -> None:
        with self._database.writing() as connection:
            values = [row.id, row.game, time.time(), row.versions]
            connection.execute(f"INSERT INTO {self._table} VALUES (?, ?, ?, ?)", values)

    def change(self, id: str, edit: Callable[[], str]) -> None:
        """`edit` reads the row while no other change can be made, and returns its new versions."""
        with self._database.writing() as connection:
            query = f"UPDATE {self._table} SET versions = ?, updated = ? WHERE id = ?"
            connection.execute(query, [edit(), time.time(), id])

    def delete(self, id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(f"DELETE FROM {self._table} WHERE id = ?", [id])

    def _found(self, clause: str, value: str) -> list[Row]:
        with self._database.peeking() as connection:
            query = f"SELECT {_COLUMNS} FROM {self._table} {clause}"
            found = connection.execute(query, [value]).fetchall()
        return [Row(*(each.decode(errors="replace") for each in row)) for row in found]
