"""From the flags that `play`, `sim` and `lab` share to a checked set-up."""

import sys
from dataclasses import replace
from pathlib import Path

from tablewright.engine.events import Json
from tablewright.games.decks import lists
from tablewright.games.inspection import doubts_about
from tablewright.games.setup import (
    Setup,
    builder_of,
    content_of,
    prepare_from,
    read_options,
    stack_packs,
)
from tablewright.packs.pack import Pack, read_pack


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
    stack, values = terms_from(game, options, packs, decks, data)
    setup = prepare_from(stack, game, scenario, players, values)
    if "lead" in values:
        return setup
    others = {name: value for name, value in setup.options.items() if name != "lead"}
    return replace(setup, options=others)


def terms_from(
    game: str,
    options: list[str] | None,
    packs: list[Path] | None,
    decks: list[str] | None,
    data: Path | None,
) -> tuple[tuple[Pack, ...], Json]:
    """The stack of packs, and the options that were given."""
    values = read_options(options or [])
    read = [read_pack(path) for path in packs or []]
    if decks:
        read, values["decks"] = _with_decks(game, read, decks, data)
    stack = stack_packs(game, read)
    content_of(game, stack)  # its problems come before any doubts
    if packs and (doubts := doubts_about(game, stack)):
        more = f" (`pack check` lists {len(doubts) - 1} more.)" * (len(doubts) > 1)
        print(f"Warning: {doubts[0]}{more}", file=sys.stderr)
    return stack, values


def _with_decks(
    game: str, packs: list[Pack], names: list[str], data: Path | None
) -> tuple[list[Pack], list[str]]:
    """The packs, on top of any that the decks use, and the decks as lists."""
    # Imported here, since a simulation usually needs no database.
    from tablewright.cli.decks import deck_named

    found = [deck_named(game, name, packs, data) for name in names]
    packs = [*dict.fromkeys(pack for _, used in found for pack in used), *packs]
    return packs, [lists.written(builder_of(game, packs), draft) for draft, _ in found]
