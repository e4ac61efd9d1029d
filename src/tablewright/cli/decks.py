"""The deck that `--deck` names."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tablewright.cli.keeping import data_folder
from tablewright.games.decks import lists
from tablewright.games.decks.builder import MAX_LIST_CHARACTERS, DeckError, Draft
from tablewright.games.setup import builder_of
from tablewright.packs.decoding import decode
from tablewright.packs.pack import Pack
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import slug
from tablewright.store.database import Database
from tablewright.store.files import FILE_NAME
from tablewright.tables.decks import Decks, SavedDeck

_MOST_BYTES = 4 * (MAX_LIST_CHARACTERS + 2)  # in any encoding, enough to pass the limit


def deck_named(
    game: str, name: str, packs: Sequence[Pack], data: Path | None
) -> tuple[Draft, list[Pack]]:
    """A list's file, or else a saved deck with its packs, or else a ready-made one."""
    builder = builder_of(game, packs)
    if os.path.isfile(name):  # noqa: PTH113 (it never raises, whatever the name)
        with Path(name).open("rb") as file:
            text = decode(name, file.read(_MOST_BYTES))
        try:
            return lists.read(builder, text), []
        except DeckError as error:
            raise DeckError(f"{name}: {error}") from error
    saved = _saved_decks(game, data)
    exact = [it for it in saved if name in (it[0].id, it[0].draft.name)]
    found = exact or [it for it in saved if slug(name) == slug(it[0].draft.name) != ""]
    if len(found) > 1:
        ids = ", ".join(deck.id for deck, _ in found)
        raise DeckError(f"more than one deck is called {quoted(name)}; use its id: {ids}")
    if found:
        return found[0][0].draft, found[0][1]
    made = builder.ready_made()
    if slug(name) not in made:
        names = [deck.draft.name for deck, _ in saved] + [each.name for each in made.values()]
        raise DeckError(unknown("file or deck", name, names))
    return made[slug(name)], []


def _saved_decks(game: str, data: Path | None) -> list[tuple[SavedDeck, list[Pack]]]:
    if not (data_folder(data) / FILE_NAME).is_file():
        return []
    with closing(Database(data_folder(data))) as database:
        shelf = Decks(database)
        return [(it, shelf.packs_of(it)) for it in shelf.of_game(game) if it.drafts]
