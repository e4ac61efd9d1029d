"""Gloomhaven's own commands."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command("monster-move")(monster_move)


def monster_move(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="Positions as JSON, one a line. - is standard input."),
    ],
) -> None:
    """Work out Gloomhaven monster turns: where each may move, and whom it attacks."""
    from tablewright.games.gloomhaven.positions import MOST_BYTES, read_puzzles

    name = "standard input" if file == "-" else file
    # Every line is checked before any is answered, so that a bad file is refused at once.
    for puzzle in list(read_puzzles(name, _read(file, name, MOST_BYTES + 1))):
        print(json.dumps(puzzle.answer()))


def _read(file: str, name: str, most_bytes: int) -> bytes:
    from tablewright.engine.errors import TablewrightError

    try:
        if file == "-":
            return sys.stdin.buffer.read(most_bytes)
        with Path(file).open("rb") as stream:
            return stream.read(most_bytes)
    except OSError as error:
        raise TablewrightError(f"Can't read {name}: {error.strerror}.") from error
