"""One pack, looked at on top of the built-in content: its entries, and what is wrong with them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import stack_packs
from tablewright.packs.entries import Entries, Source
from tablewright.packs.naming import is_toml
from tablewright.packs.pack import Pack
from tablewright.packs.problems import PackError, Place
from tablewright.packs.suggesting import keeping_vocabularies
from tablewright.packs.text import slug

_TELLING = 20_000  # characters


@dataclass(frozen=True)
class Inspection:
    """`content` is None if the problems keep it from loading."""

    game: str
    sources: list[Source]
    problems: list[tuple[Place, str]]
    warnings: list[str]
    content: Any

    @cached_property
    def catalogue(self) -> dict[str, list[Json]]:
        return {} if self.content is None else definition_of(self.game).catalogue(self.content)

    def listed_as(self, kind: str) -> str:
        """Each game has its own word for a scenario."""
        return kind if kind in self.catalogue else "scenarios"

    def face_of(self, source: Source) -> Json | None:
        return self._faces.get((self.listed_as(source.kind), slug(source.name)))

    @cached_property
    def _faces(self) -> dict[tuple[str, str], Json]:
        return {(kind, it["id"]): it for kind, listed in self.catalogue.items() for it in listed}

    def problems_of(self, source: Source) -> list[tuple[str, str]]:
        """Each with its column."""
        return [(at.column, why) for at, why in self.problems if at.at("") == source.place]

    def complaints(self) -> list[str]:
        return [f"{place}: {why}" for place, why in self.problems]

    def require_sound(self) -> None:
        if self.problems:
            raise PackError(self.complaints())


@lru_cache(maxsize=8)
def inspected(game: str, pack: Pack) -> Inspection:
    definition = definition_of(game)
    entries, content = Entries(definition.kinds, stack_packs(game, [pack])), None
    with suppress(PackError), keeping_vocabularies():
        content = definition.build_content(entries)
    problems = list(dict.fromkeys(entries.problems.located() + entries.problems.objections))
    own = entries.sources[entries.first_of_last_pack :]
    return Inspection(
        game,
        own,
        problems,
        entries.problems.warnings,
        None if entries.problems.count() else content,
    )


def doubts_about(game: str, stack: tuple[Pack, ...]) -> list[str]:
    """What a check would say of packs that load."""
    definition = definition_of(game)
    entries = Entries(definition.kinds, stack)
    definition.build_content(entries)
    problems = entries.problems
    return [f"{place}: {why}" for place, why in problems.objections] + problems.warnings


def likeliest_game(pack: Pack) -> str:
    """The one that it names; or else by its columns or, where those don't tell, its name."""
    return pack.game or max(game_ids(), key=lambda id: (_fit(id, pack), id in pack.name.lower()))


def _fit(game: str, pack: Pack) -> int:
    """The start of each sheet is enough to tell."""
    files = tuple((file, text if is_toml(file) else text[:_TELLING]) for file, text in pack.files)
    return Entries(definition_of(game).kinds, [replace(pack, files=files)]).fit
