"""The host's saved decks, which need no campaign."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from tablewright.games.decks import editing, lists
from tablewright.games.decks.builder import MAX_DECK_NAME, Builder, DeckError, Draft
from tablewright.games.decks.editing import Edit
from tablewright.games.setup import builder_of
from tablewright.store.database import Database
from tablewright.store.decks import DeckRow, DeckStore
from tablewright.store.errors import StoreError
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.table import new_id

DRAFTS_KEPT = 40
_DRAFTS = TypeAdapter[list[Draft]](Annotated[list[Draft], Field(min_length=1)])


@dataclass(frozen=True)
class SavedDeck:
    """`drafts` end with the deck as it stands, and are empty if its row is damaged."""

    id: str
    game: str
    drafts: list[Draft]

    @property
    def draft(self) -> Draft:
        if not self.drafts:
            raise StoreError("This deck is damaged in the database.")
        return self.drafts[-1]

    @property
    def builder(self) -> Builder:
        return builder_of(self.game)

    @property
    def text(self) -> str:
        return lists.written(self.builder, self.draft)


class Decks:
    def __init__(self, database: Database) -> None:
        self._store = DeckStore(database)

    def of_game(self, game: str) -> list[SavedDeck]:
        return [_deck(row) for row in self._store.of_game(game)]

    def get(self, id: str) -> SavedDeck:
        if (row := self._store.read(id)) is None:
            raise NoSuchTable("deck")
        return _deck(row)

    def create(self, game: str, edit: Edit) -> SavedDeck:
        """From a blank deck, with this change."""
        builder = builder_of(game)
        draft = editing.edited(builder, editing.blank(builder), edit)
        taken = {each.draft.name for each in self.of_game(game) if each.drafts}
        stem, number = (draft.name or "New deck")[: MAX_DECK_NAME - 5], 1
        draft.name = draft.name or stem
        while draft.name in taken:
            number += 1
            draft.name = f"{stem} {number}"
        id = new_id()
        self._store.add(DeckRow(id, game, _dumped([draft])))
        return self.get(id)

    def edit(self, id: str, edit: Edit) -> None:
        def drafts() -> str:
            deck = self.get(id)
            return _dumped([*deck.drafts, editing.edited(deck.builder, deck.draft, edit)])

        self._store.change(id, drafts)

    def undo(self, id: str) -> None:
        def drafts() -> str:
            if not (earlier := self.get(id).drafts[:-1]):
                raise DeckError("There is no change to take back.")
            return _dumped(earlier)

        self._store.change(id, drafts)

    def delete(self, id: str) -> None:
        self._store.delete(id)


def _deck(row: DeckRow) -> SavedDeck:
    with suppress(ValidationError):
        return SavedDeck(row.id, row.game, _DRAFTS.validate_json(row.drafts))
    return SavedDeck(row.id, row.game, [])


def _dumped(drafts: list[Draft]) -> str:
    return _DRAFTS.dump_json(drafts[-DRAFTS_KEPT:]).decode()
