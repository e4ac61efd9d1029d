"""From the flags that `play` and `sim` share to a checked set-up."""

from pathlib import Path

from tablewright.games.definition import SetupError
from tablewright.games.setup import Setup, prepare
from tablewright.packs.problems import quoted


def setup_from(
    game: str,
    scenario: str | None,
    players: int,
    options: list[str] | None,
    packs: list[Path] | None,
) -> Setup:
    values = {}
    for option in options or []:
        name, equals, value = option.partition("=")
        if not equals:
            raise SetupError(f"--option takes NAME=VALUE, not {quoted(option)}")
        values[name.strip()] = value.strip()
    return prepare(game, scenario, players, values, packs or [])
