"""Reading rows, any of which may be damaged. Damage is a ValueError that says where."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tablewright.engine.events import Json
from tablewright.store.contents import hash_of


def as_bytes(*columns: str) -> str:
    """Text that isn't UTF-8 would fail the whole query, in words that quote its secrets."""
    return ", ".join(f"CAST({column} AS BLOB) AS {column}" for column in columns)


HEADING = f"""{as_bytes("id", "name", "seats", "summary", "company")},
    CAST(revision AS INTEGER) AS revision, CAST(updated AS REAL) AS updated"""
SAVE = f"save_format, content, {as_bytes('setup', 'decisions', 'packs')}"
SEGMENT = f"position, {as_bytes('segment')}"

_UNKNOWN: Json = {"game": "Damaged", "title": "", "names": [], "round": 0, "outcome": None}


@dataclass(frozen=True)
class Heading:
    """All that is known of a table without opening its game."""

    id: str
    name: str
    revision: int
    seats: list[Json]
    summary: Json
    company: Json
    updated: float = 0.0


def heading(row: sqlite3.Row) -> Heading:
    seats = parsed(row, "seats", list)
    if not seats or not all(isinstance(seat, dict) and "token" in seat for seat in seats):
        raise ValueError("its seats can't be read")
    return _heading(row, seats, _summary(row), parsed(row, "company", dict))


def listed(row: sqlite3.Row) -> Heading:
    """A damaged table is listed too, so that it can be deleted."""
    try:
        return heading(row)
    except ValueError:
        return _heading(row, [], _UNKNOWN, {})


def save(row: sqlite3.Row, segments: list[sqlite3.Row]) -> Json:
    packs = packs_of(row)
    if [each["position"] for each in segments] != list(range(len(segments))):
        raise ValueError("one of its turns is missing")
    return {
        "format": row["save_format"],
        "setup": parsed(row, "setup", dict) | {"packs": packs},
        "decisions": parsed(row, "decisions", dict),
        "segments": [parsed(each, "segment", dict) for each in segments],
    }


def packs_of(row: sqlite3.Row) -> Any:
    if hash_of(row["packs"] or b"") != row["content"]:
        raise ValueError("its cards can't be read. Starting a game with the same cards mends them")
    return parsed(row, "packs", list)


def _heading(row: sqlite3.Row, seats: list[Json], summary: Json, company: Json) -> Heading:
    id, name = (row[column].decode(errors="replace") for column in ("id", "name"))
    return Heading(id, name, row["revision"], seats, summary, company, row["updated"])


def _summary(row: sqlite3.Row) -> Json:
    """The game doesn't need it, and its next choice writes it afresh."""
    with suppress(ValueError, KeyError):
        summary: Json = parsed(row, "summary", dict)
        is_named = isinstance(summary["game"], str) and isinstance(summary["names"], list)
        if is_named and isinstance(summary["outcome"], str | None):
            return summary
    return _UNKNOWN


def parsed(row: sqlite3.Row, column: str, kind: type) -> Any:
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(value := json.loads(row[column]), kind):
            return value
    raise ValueError(f"its {column} can't be read")
