"""The public Python interface. It is never compiled, so it checks its arguments alike always."""

import marshal
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from typing import Any

from tablewright.engine.decisions import Decision
from tablewright.engine.errors import IllegalChoice, TablewrightError
from tablewright.engine.match import Match
from tablewright.engine.result import Result
from tablewright.games import saves
from tablewright.games.definition import SetupError
from tablewright.games.setup import Setup, prepare

__all__ = ["Game", "IllegalChoice", "TablewrightError", "loads", "new_game"]


class Game:
    """A game in progress. Get one from `new_game` or `loads`."""

    def __init__(self, _setup: Setup, _match: Match) -> None:
        self._setup = _setup
        self._match = _match

    @property
    def pending(self) -> list[Decision]:
        """The decisions that the game waits for, in seat order. Empty once it is over."""
        return self._match.pending()

    @property
    def result(self) -> Result | None:
        return self._match.result

    def choose(self, seat: int, option: str) -> None:
        """Answer the seat's decision with an option's id, or raise IllegalChoice."""
        self._require_seat(seat)
        if not isinstance(option, str):
            raise IllegalChoice(f"An option's id is text, not {type(option).__name__}.")
        self._match.choose(seat, option)

    def undo(self) -> None:
        """Take back the last choice, or raise IllegalChoice if none has been made."""
        self._match.undo()

    def view(self, seat: int) -> dict[str, Any]:
        """What the seat may see, as JSON-ready data."""
        self._require_seat(seat)
        return _unshared(self._match.view(seat))

    def events(self, seat: int) -> list[dict[str, Any]]:
        """The log as the seat may read it: a `kind`, a `text` and `facts` for each event."""
        self._require_seat(seat)
        return [
            {"kind": event.kind, "text": event.text, "facts": _unshared(event.facts)}
            for event in self._match.events([seat])
        ]

    def copy(self) -> "Game":
        """A game that goes on separately from here, with the same secrets."""
        return Game(self._setup, self._match.copy())

    def dumps(self) -> str:
        """The whole game as JSON, secrets and content included."""
        return saves.dumps(self._setup, self._match)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        stage = self.result.outcome if self.result else f"round {self._match.round}"
        return f"<Game {self._setup.game}: {self._match.rules.title}, {stage}>"

    def _require_seat(self, seat: int) -> None:
        seats = len(self._match.rules.seats)
        if type(seat) is not int or not 0 <= seat < seats:
            raise IllegalChoice(f"There is no seat {seat!r}. Seats run from 0 to {seats - 1}.")


def new_game(
    game: str,
    scenario: str | None = None,
    players: int = 2,
    seed: int = 1,
    options: Mapping[str, object] | None = None,
    packs: Iterable[str | PathLike[str]] | None = None,
) -> Game:
    """Start a game. `packs` are paths. Raises TablewrightError if it can't be set up so."""
    setup = prepare(game, scenario, players, options, _paths(packs))
    return Game(setup, setup.begin(seed))


def loads(text: str | bytes) -> Game:
    """Open what `Game.dumps` wrote. Raises TablewrightError if it is damaged."""
    if not isinstance(text, str | bytes | bytearray):
        raise saves.SaveError(f"A save is text, not {type(text).__name__}.")
    return Game(*saves.loads(text))


def _unshared(data: dict[str, Any]) -> dict[str, Any]:
    """A deep copy for the caller to do as they like with, many times faster than `deepcopy`."""
    copy: dict[str, Any] = marshal.loads(marshal.dumps(data, 2))
    return copy


def _paths(packs: object) -> list[str]:
    if packs is None:
        return []
    if isinstance(packs, Iterable) and not isinstance(packs, str | bytes):
        return [_path(pack) for pack in packs]
    return [_path(packs)]


def _path(pack: object) -> str:
    path = fspath(pack) if isinstance(pack, PathLike) else pack
    if not isinstance(path, str):
        raise SetupError(f"a pack is given by its path, not by {type(path).__name__}")
    return path
