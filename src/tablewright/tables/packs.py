"""The host's packs: those kept in the database, and those read afresh from disk at each use."""

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from tablewright.engine.errors import TablewrightError
from tablewright.games.inspection import Inspection, inspected, likeliest_game
from tablewright.games.naming import checked_words
from tablewright.games.registry import definition_of
from tablewright.games.setup import stack_packs
from tablewright.packs.archive import within_limits
from tablewright.packs.pack import Pack, read_pack
from tablewright.packs.problems import PackError
from tablewright.packs.rewriting import with_named_sheet
from tablewright.store.database import Database
from tablewright.store.shelves import Row, Shelf
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.table import new_id

MAX_PACK_NAME = 60
_VERSIONS_KEPT = 20
_MOST_KEPT_CHARACTERS = 4_000_000  # past which only one earlier version is
_VERSIONS = TypeAdapter[list[Pack]](Annotated[list[Pack], Field(min_length=1)])


@dataclass(frozen=True)
class ShelvedPack:
    """`versions` end with the pack as it stands. With none, `trouble` says why."""

    id: str
    game: str
    versions: list[Pack]
    path: Path | None = None
    trouble: str = ""

    @property
    def pack(self) -> Pack:
        if not self.versions:
            raise PackError([self.trouble])
        return self.versions[-1]

    @property
    def name(self) -> str:
        return self.pack.name if self.versions else self.path.name if self.path else "Damaged"

    @property
    def inspection(self) -> Inspection:
        return inspected(self.game, self.pack)


class Packs:
    def __init__(self, database: Database, paths: Iterable[Path] = ()) -> None:
        """Each of the `paths` must be readable now, which settles its game."""
        self._shelf = Shelf(database, "packs")
        self._linked = {
            hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]: (
                definition_of(likeliest_game(read_pack(path))).id,
                path.resolve(),
            )
            for path in paths
        }

    def of_game(self, game: str) -> list[ShelvedPack]:
        linked = [self.get(id) for id, (its_game, _) in self._linked.items() if its_game == game]
        return linked + [_shelved(row) for row in self._shelf.of_game(game)]

    def get(self, id: str) -> ShelvedPack:
        if id in self._linked:
            game, path = self._linked[id]
            try:
                return ShelvedPack(id, game, [read_pack(path)], path)
            except PackError as error:
                return ShelvedPack(id, game, [], path, str(error))
        if (row := self._shelf.read(id)) is None:
            raise NoSuchTable("pack")
        return _shelved(row)

    def chosen(self, ids: Sequence[str]) -> list[Pack]:
        """As they are now, to go on top of the built-in one in this order."""
        return [replace(it.pack, game=it.game) for it in map(self.get, dict.fromkeys(ids))]

    def add(self, game: str, pack: Pack) -> ShelvedPack:
        row = Row(new_id(), game, _dumped([_fitted(game, pack)]))
        self._shelf.add(row)
        return _shelved(row)

    def change(self, id: str, edit: Callable[[ShelvedPack], Pack]) -> None:
        self._rewrite(id, lambda it: [*it.versions, _fitted(it.game, edit(it))])

    def merge(self, id: str, more: Pack) -> None:
        """Its files take the place of those of the same names."""

        def merged(shelved: ShelvedPack) -> Pack:
            files = dict(shelved.pack.files) | dict(_fitted(shelved.game, more).files)
            return replace(shelved.pack, files=tuple(sorted(files.items())), remarks=more.remarks)

        self.change(id, merged)

    def undo(self, id: str) -> None:
        def earlier(shelved: ShelvedPack) -> list[Pack]:
            if len(shelved.versions) < 2:
                raise TablewrightError("There is no change to take back.")
            return shelved.versions[:-1]

        self._rewrite(id, earlier)

    def delete(self, id: str) -> None:
        self._require_stored(id)
        self._shelf.delete(id)

    def _rewrite(self, id: str, versions: Callable[[ShelvedPack], list[Pack]]) -> None:
        self._require_stored(id)
        self._shelf.change(id, lambda: _dumped(versions(self.get(id))))

    def _require_stored(self, id: str) -> None:
        if id in self._linked:
            raise TablewrightError(f"This pack is changed on disk, in {self._linked[id][1]}.")


def _fitted(game: str, pack: Pack) -> Pack:
    stack_packs(game, [pack])  # refuses another game's
    for _ in within_limits(pack.name, ((file, text.encode()) for file, text in pack.files)):
        pass
    named = with_named_sheet(pack, definition_of(game).kinds) if pack.files else pack
    name = checked_words("A pack's name", pack.name[:MAX_PACK_NAME], MAX_PACK_NAME)
    return replace(named, game=game, name=name)


def _shelved(row: Row) -> ShelvedPack:
    with suppress(ValidationError):
        return ShelvedPack(row.id, row.game, _VERSIONS.validate_json(row.versions))
    return ShelvedPack(row.id, row.game, [], trouble="This pack is damaged in the database.")


def _dumped(versions: list[Pack]) -> str:
    size = 1 + sum(len(text) for _, text in versions[-1].files)
    kept = max(2, min(_VERSIONS_KEPT, _MOST_KEPT_CHARACTERS // size))
    return _VERSIONS.dump_json(versions[-kept:]).decode()
