"""From the flags that `play` and `sim` share to a checked set-up."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from tablewright.games.decks.builder import MAX_LIST_CHARACTERS
from tablewright.games.definition import SetupError
from tablewright.games.inspection import doubts_about
from tablewright.games.setup import Setup, builder_of, prepare
from tablewright.packs.decoding import decode
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import slug

_MOST_BYTES = 4 * (MAX_LIST_CHARACTERS + 2)  # in any encoding, enough to pass the limit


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
    if decks:
        builder_of(game)  # refuses a game that has no decks
        values["decks"] = [deck_list(game, each, data) for each in decks]
    setup = prepare(game, scenario, players, values, packs or [])
    if packs and (doubts := doubts_about(game, setup.packs)):
        more = f" (`pack check` lists {len(doubts) - 1} more.)" * (len(doubts) > 1)
        print(f"Warning: {doubts[0]}{more}", file=sys.stderr)
    if "lead" in values:
        return setup
    others = {name: value for name, value in setup.options.items() if name != "lead"}
    return replace(setup, options=others)


def deck_list(game: str, deck: str, data: Path | None) -> str:
    """From a file, or else the saved deck of that name or id."""
    if os.path.isfile(deck):  # noqa: PTH113 (it never raises, whatever the name)
        with Path(deck).open("rb") as file:
            return decode(deck, file.read(_MOST_BYTES))
    # Imported here, since a simulation usually needs no database.
    from tablewright.cli.keeping import saved_decks

    saved = saved_decks(game, data)
    exact = {id: text for id, name, text in saved if deck in (id, name)}
    found = exact or {id: text for id, name, text in saved if slug(deck) == slug(name) != ""}
    if len(found) > 1:
        raise SetupError(
            f"more than one deck is called {quoted(deck)}; use its id: {', '.join(found)}"
        )
    if not found:
        raise SetupError(unknown("file or saved deck", deck, [name for _, name, _ in saved]))
    return next(iter(found.values()))
