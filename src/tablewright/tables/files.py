"""A game as one file: a save, with its table's name and bots, and perhaps a move that crashes."""

import glob
import json
import os
import tempfile
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from tablewright.engine.events import Json
from tablewright.engine.match import Match
from tablewright.games import saves
from tablewright.games.saves import SaveError
from tablewright.games.setup import Setup
from tablewright.packs.problems import faults
from tablewright.tables.table import Table


class Seating(BaseModel):
    """Tokens, guests' names and the chat stay behind."""

    name: str = ""
    bots: list[int] = []
    standing_orders: list[list[str]] = []
    has_strong_bots: bool = False


class Attempt(BaseModel):
    """What was being done. With no `choices`, a bot was moving or the table being shown.

    `choices` are a seat's options, or the entry gone back to, or a correction's key and value.
    """

    deed: Literal["choose", "concede", "back", "correct"] = "choose"
    seat: int = 0
    choices: list[str] = []
    seats: list[int] = []


class Crash(Attempt):
    error: str = ""
    version: str = ""


class Beside(BaseModel):
    table: Seating = Field(default_factory=Seating)
    fault: Crash | None = None


def export(table: Table, crash: Crash | None = None) -> str:
    seating = Seating(
        name=table.name,
        bots=table.bots,
        standing_orders=[seat.standing_orders for seat in table.seats],
        has_strong_bots=table.company.has_strong_bots,
    )
    beside: Json = Beside(table=seating, fault=crash).model_dump(exclude_none=True)
    return json.dumps(saves.dump(table.setup, table.match) | beside, separators=(",", ":"))


def read(data: Json) -> tuple[Setup, Match, Beside]:
    setup, match = saves.load(data)
    try:
        return setup, match, Beside.model_validate(data)
    except ValidationError as error:
        field, why = faults(error)[0]
        raise SaveError(f"The save is damaged: {field}: {why}.") from error


def fault_files(folder: Path, id: str) -> list[Path]:
    """The latest last."""
    return sorted((folder / "faults").glob(f"{glob.escape(id)}-*.json"))


def write_fault(folder: Path, table: Table, error: Exception, attempt: Attempt) -> Path:
    trace = "".join(traceback.format_exception(error, limit=-30))
    crash = Crash(**dict(attempt), error=trace, version=version("tablewright"))
    path = folder / "faults" / f"{table.id}-{table.revision:06}.json"
    path.parent.mkdir(exist_ok=True)
    # On a full disk, half a report must not be offered, nor replace a whole one.
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(export(table, crash))
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    return path
