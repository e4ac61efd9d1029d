"""Everything that is fixed before a game begins, checked and with its defaults filled in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tablewright.engine.contract import Ruleset
from tablewright.engine.events import Json
from tablewright.engine.match import Match
from tablewright.games.decks.builder import Builder
from tablewright.games.definition import Options, SetupError
from tablewright.games.registry import definition_of
from tablewright.packs.entries import Entries
from tablewright.packs.pack import Pack, read_pack
from tablewright.packs.problems import faults, quoted, unknown
from tablewright.packs.text import slug

_SEEDS = 2**64


@dataclass(frozen=True)
class Setup:
    """Plain data: all that a save or a worker process needs to build the same rules again."""

    game: str
    scenario: str
    players: int
    options: Json
    packs: tuple[Pack, ...]

    def rules(self) -> Ruleset[Any]:
        options = _checked_options(self.game, self.players, self.options)
        content = content_of(self.game, self.packs)
        return definition_of(self.game).ruleset(content, self.scenario, self.players, options)

    def begin(self, seed: int) -> Match:
        return Match.begin(self.rules(), checked_seed(seed))


def prepare(
    game: str,
    scenario: str | None = None,
    players: int = 2,
    options: Mapping[str, object] | None = None,
    packs: Iterable[str | PathLike[str]] = (),
) -> Setup:
    stack = stack_packs(game, [read_pack(Path(path)) for path in packs])
    return prepare_from(stack, game, scenario, players, options or {})


def prepare_from(
    stack: tuple[Pack, ...],
    game: str,
    scenario: str | None,
    players: int,
    options: Mapping[str, object],
) -> Setup:
    checked = _checked_options(game, players, options)
    ids = _scenario_ids(game, stack)
    if not ids:
        raise SetupError("the packs hold no scenario")
    chosen = ids[0] if scenario is None else slug(str(scenario))
    if chosen not in ids:
        raise SetupError(unknown("scenario", scenario, ids))
    return Setup(game, chosen, players, checked.model_dump(mode="json"), stack)


def stack_packs(game: str, packs: Iterable[Pack] = ()) -> tuple[Pack, ...]:
    """The built-in pack with these on top. A standalone pack replaces all beneath it."""
    stack = [built_in_pack(game)]
    for pack in packs:
        if pack.game not in ("", game):
            raise SetupError(f"the pack {pack.name!r} is for {quoted(pack.game)}, not {game!r}")
        stack = [pack] if pack.standalone else [*stack, pack]
    return tuple(stack)


@lru_cache(maxsize=16)
def content_of(game: str, packs: tuple[Pack, ...]) -> Any:
    definition = definition_of(game)
    entries = Entries(definition.kinds, packs)
    content = definition.build_content(entries)
    entries.problems.raise_if_any()
    return content


def example_pack(game: str) -> Pack:
    """A small one that works, with an entry of each kind."""
    folder = definition_of(game).folder / "example"
    if not folder.is_dir():
        raise SetupError(f"{definition_of(game).name} has no example pack.")
    return read_pack(folder)


def catalogue_of(game: str, packs: Iterable[Pack] = ()) -> dict[str, list[Json]]:
    return definition_of(game).catalogue(content_of(game, stack_packs(game, packs)))


def checked_seed(seed: int) -> int:
    if not _is_whole(seed):
        raise SetupError(f"the seed must be a whole number, not {quoted(seed)}")
    return seed % _SEEDS


@lru_cache(maxsize=16)
def _scenario_ids(game: str, packs: tuple[Pack, ...]) -> tuple[str, ...]:
    listed = definition_of(game).catalogue(content_of(game, packs))["scenarios"]
    return tuple(each["id"] for each in listed)


@cache
def built_in_pack(game: str) -> Pack:
    return read_pack(definition_of(game).folder / "content")


def options_of(game: str, options: Mapping[str, object]) -> Options:
    model: type[Options] = definition_of(game).options
    try:
        return model.model_validate(options)
    except ValidationError as error:
        found = faults(error, model.model_fields)
        raise SetupError("\n".join(f"option {name}: {why}" for name, why in found)) from error


def read_options(settings: Iterable[str]) -> Json:
    """From NAME=VALUE. They are checked when a game is prepared."""
    options: Json = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f"an option is given as NAME=VALUE, not {quoted(setting)}")
        options[name.strip()] = value.strip()
    return options


def builder_of(game: str, packs: Iterable[Pack] = ()) -> Builder:
    """Under the usual rules."""
    content = content_of(game, stack_packs(game, packs))
    return definition_of(game).builder(content, options_of(game, {}))


def _checked_options(game: str, players: int, options: Mapping[str, object]) -> Options:
    definition = definition_of(game)
    allowed = definition.players
    if not _is_whole(players) or players not in allowed:
        raise SetupError(
            f"{definition.name} is for {allowed[0]} to {allowed[-1]} players, not {quoted(players)}"
        )
    checked = options_of(game, options)
    if checked.lead >= players:
        raise SetupError(f"option lead: there is no character in seat {checked.lead}")
    return checked


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)
