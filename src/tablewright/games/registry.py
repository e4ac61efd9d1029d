"""The installed games, found through the `tablewright.games` entry points."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tablewright.games.definition import Definition, SetupError
from tablewright.packs.problems import unknown


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {each.name: each for each in entry_points(group="tablewright.games")}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def definition_of(game: str) -> Definition[Any, Any]:
    if game not in game_ids():
        raise SetupError(unknown("game", game, game_ids()))
    definition: Definition[Any, Any] = _entry_points()[game].load()
    return definition
