"""From the flags that `play` and `sim` share to a checked set-up."""

import sys
from dataclasses import replace
from pathlib import Path

from tablewright.games.decks import lists
from tablewright.games.definition import SetupError
from tablewright.games.inspection import doubts_about
from tablewright.games.setup import Setup, builder_of, prepare_from, stack_packs
from tablewright.packs.pack import Pack, read_pack
from tablewright.packs.problems import quoted


def setup_from(
    game: str,
    scenario: str | None,
    players: int,
    options: list[str] | None,
    packs: list[Path] | None,
    decks: list[str] | None = None,
    data: Path | None = None,
) -> Setup:
    """`lead` is left out unless given, since its best default depends on who sits where."""
    values: dict[str, object] = {}
    for option in options or []:
        name, equals, value = option.partition("=")
        if not equals:
            raise SetupError(f"--option takes NAME=VALUE, not {quoted(option)}")
        values[name.strip()] = value.strip()
    read = [read_pack(path) for path in packs or []]
    if decks:
        read, values["decks"] = _with_decks(game, read, decks, data)
    setup = prepare_from(stack_packs(game, read), game, scenario, players, values)
    if packs and (doubts := doubts_about(game, setup.packs)):
        more = f" (`pack check` lists {len(doubts) - 1} more.)" * (len(doubts) > 1)
        print(f"Warning: {doubts[0]}{more}", file=sys.stderr)
    if "lead" in values:
        return setup
    others = {name: value for name, value in setup.options.items() if name != "lead"}
    return replace(setup, options=others)


def _with_decks(
    game: str, packs: list[Pack], names: list[str], data: Path | None
) -> tuple[list[Pack], list[str]]:
    """The packs, on top of any that the decks use, and the decks as lists."""
    # Imported here, since a simulation usually needs no database.
    from tablewright.cli.decks import deck_named

    found = [deck_named(game, name, packs, data) for name in names]
    packs = [*dict.fromkeys(pack for _, used in found for pack in used), *packs]
    return packs, [lists.written(builder_of(game, packs), draft) for draft, _ in found]
