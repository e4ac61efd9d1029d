"""A finished run's files: the page, the CSV tables, the replays and the JSON."""

import csv
import io
import json
from typing import Any

from tablewright.engine.events import Json
from tablewright.lab.folder import PAGE, RESULTS, Folder
from tablewright.lab.outliers import Replay
from tablewright.lab.pages import whole_page
from tablewright.packs.guarding import guarded

_TABLES = {
    "cells": "results.csv",
    "characters": "characters.csv",
    "characters_by_size": "characters-by-size.csv",
    "families": "families.csv",
    "rounds": "rounds.csv",
    "causes": "causes.csv",
    "cards": "cards.csv",
    "differences": "differences.csv",
    "values": "values.csv",
    "trials": "trials.csv",
}


def publish(folder: Folder, results: Json, replays: list[Replay], files: dict[str, bytes]) -> None:
    for name, data in files.items():
        folder.write(name, data)
    for outlier, replay in zip(results["outliers"], replays, strict=True):
        if replay.save:
            folder.write(outlier["replay"], replay.save.encode())
    bots = {side["side"]: side["bot"] for side in results["sides"]}
    for table, name in tables_of(results).items():
        rows = [row | {"bot": bots.get(row.get("side"), results["bot"])} for row in results[table]]
        folder.write(name, _csv(rows).encode("utf-8-sig"))
    folder.write(PAGE, whole_page(results, replays).encode())
    folder.write(RESULTS, json.dumps(results, indent=1).encode())


def tables_of(results: Json) -> dict[str, str]:
    """The file of each that has rows."""
    return {table: name for table, name in _TABLES.items() if results.get(table)}


def _csv(rows: list[Json]) -> str:
    flat = [
        {f"varied {name}": value for name, value in row.get("values", {}).items()}
        | {name: value for name, value in row.items() if name != "values"}
        for row in rows
    ]
    text = io.StringIO()
    columns = list(dict.fromkeys(name for row in flat for name in row))
    lines: list[list[Any]] = [columns, *([row.get(name) for name in columns] for row in flat)]
    for cells in lines:
        # Only text is guarded, so that a negative number stays a number.
        csv.writer(text).writerow([guarded(it) if isinstance(it, str) else it for it in cells])
    return text.getvalue()
