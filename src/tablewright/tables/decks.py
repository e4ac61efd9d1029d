"""The host's saved decks, which need no campaign."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import Field, ValidationError

from tablewright.engine.errors import TablewrightError
from tablewright.games.checkpoints import Saved
from tablewright.games.decks import editing, lists
from tablewright.games.decks.builder import MAX_DECK_NAME, Builder, DeckError, Draft
from tablewright.games.decks.editing import Edit
from tablewright.games.setup import builder_of
from tablewright.packs.pack import Pack
from tablewright.store.database import Database
from tablewright.store.errors import StoreError
from tablewright.store.shelves import Row, Shelf
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.packs import Packs
from tablewright.tables.table import new_id

DRAFTS_KEPT = 40


class _Versions(Saved):
    drafts: list[Draft] = Field(min_length=1)
    packs: list[str] = Field(default=[])


@dataclass(frozen=True)
class SavedDeck:
    """`drafts` end with the deck as it stands, and are empty if its row is damaged."""

    id: str
    game: str
    drafts: list[Draft]
    packs: list[str]  # whose cards its builder offers

    @property
    def draft(self) -> Draft:
        if not self.drafts:
            raise StoreError("This deck is damaged in the database.")
        return self.drafts[-1]


class Decks:
    def __init__(self, database: Database, packs: Packs | None = None) -> None:
        self._shelf = Shelf(database, "decks")
        self._packs = packs or Packs(database)

    def of_game(self, game: str) -> list[SavedDeck]:
        return [_deck(row) for row in self._shelf.of_game(game)]

    def get(self, id: str) -> SavedDeck:
        if (row := self._shelf.read(id)) is None:
            raise NoSuchTable("deck")
        return _deck(row)

    def packs_of(self, deck: SavedDeck) -> list[Pack]:
        """Without any that is gone or broken, whose cards then show as unknown."""
        packs: list[Pack] = []
        for id in deck.packs:
            with suppress(TablewrightError):
                more = self._packs.chosen([id])
                builder_of(deck.game, packs + more)
                packs += more
        return packs

    def builder_for(self, deck: SavedDeck) -> Builder:
        return builder_of(deck.game, self.packs_of(deck))

    def text_of(self, deck: SavedDeck) -> str:
        return lists.written(self.builder_for(deck), deck.draft)

    def create(self, game: str, edit: Edit, packs: Sequence[str] = ()) -> SavedDeck:
        """From a blank deck, with this change."""
        builder = builder_of(game, self._packs.chosen(packs))
        draft = editing.edited(builder, editing.blank(builder), edit)
        taken = {each.draft.name for each in self.of_game(game) if each.drafts}
        stem, number = (draft.name or "New deck")[: MAX_DECK_NAME - 5], 1
        draft.name = draft.name or stem
        while draft.name in taken:
            number += 1
            draft.name = f"{stem} {number}"
        row = Row(new_id(), game, _Versions(drafts=[draft], packs=list(packs)).model_dump_json())
        self._shelf.add(row)
        return _deck(row)

    def edit(self, id: str, edit: Edit) -> None:
        def change(deck: SavedDeck) -> _Versions:
            draft = editing.edited(self.builder_for(deck), deck.draft, edit)
            return _Versions(drafts=[*deck.drafts, draft][-DRAFTS_KEPT:], packs=deck.packs)

        self._change(id, change)

    def use_packs(self, id: str, packs: Sequence[str]) -> None:
        def change(deck: SavedDeck) -> _Versions:
            builder_of(deck.game, self._packs.chosen(packs))
            return _Versions(drafts=[*deck.drafts[:-1], deck.draft], packs=list(packs))

        self._change(id, change)

    def undo(self, id: str) -> None:
        def change(deck: SavedDeck) -> _Versions:
            if len(deck.drafts) < 2:
                raise DeckError("There is no change to take back.")
            return _Versions(drafts=deck.drafts[:-1], packs=deck.packs)

        self._change(id, change)

    def delete(self, id: str) -> None:
        self._shelf.delete(id)

    def _change(self, id: str, change: Callable[[SavedDeck], _Versions]) -> None:
        self._shelf.change(id, lambda: change(self.get(id)).model_dump_json())


def _deck(row: Row) -> SavedDeck:
    with suppress(ValidationError):
        versions = _Versions.model_validate_json(row.versions)
        return SavedDeck(row.id, row.game, versions.drafts, versions.packs)
    return SavedDeck(row.id, row.game, [], [])
