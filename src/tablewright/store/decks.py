"""Saved decks in the database. Each row holds a deck's latest drafts as JSON, the newest last."""

import time
from collections.abc import Callable
from typing import NamedTuple

from tablewright.store import rows
from tablewright.store.database import Database

_QUERY = f"SELECT {rows.as_bytes('id', 'game', 'drafts')} FROM decks"


class DeckRow(NamedTuple):
    id: str
    game: str
    drafts: str


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game: str) -> list[DeckRow]:
        """The most recently changed first."""
        return self._found("WHERE game = ? ORDER BY updated DESC", game)

    def read(self, id: str) -> DeckRow | None:
        return next(iter(self._found("WHERE id = ?", id)), None)

    def add(self, row: DeckRow) -> None:
        with self._database.writing() as connection:
            values = [row.id, row.game, time.time(), row.drafts]
            connection.execute("INSERT INTO decks VALUES (?, ?, ?, ?)", values)

    def change(self, id: str, edit: Callable[[], str]) -> None:
        """`edit` reads the deck while no other change can be made, and returns its new drafts."""
        with self._database.writing() as connection:
            query = "UPDATE decks SET drafts = ?, updated = ? WHERE id = ?"
            connection.execute(query, [edit(), time.time(), id])

    def delete(self, id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM decks WHERE id = ?", [id])

    def _found(self, clause: str, value: str) -> list[DeckRow]:
        with self._database.peeking() as connection:
            found = connection.execute(f"{_QUERY} {clause}", [value]).fetchall()
        return [DeckRow(*(each.decode(errors="replace") for each in row)) for row in found]
