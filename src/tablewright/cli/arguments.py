"""From the flags that `play` and `sim` share to a checked set-up."""

from dataclasses import replace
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
    """`lead` is left out unless given, since its best default depends on who sits where."""
    values = {}
    for option in options or []:
        name, equals, value = option.partition("=")
        if not equals:
            raise SetupError(f"--option takes NAME=VALUE, not {quoted(option)}")
        values[name.strip()] = value.strip()
    setup = prepare(game, scenario, players, values, packs or [])
    if "lead" in values:
        return setup
    others = {name: value for name, value in setup.options.items() if name != "lead"}
    return replace(setup, options=others)
