"""`tablewright list`, `pack check` and `pack new`."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.inspection import inspected, likeliest_game
from tablewright.games.registry import definition_of
from tablewright.games.setup import catalogue_of, example_pack
from tablewright.packs.exporting import files_of
from tablewright.packs.pack import read_pack


def list_game(game: str, packs: list[Path], as_json: bool) -> None:
    catalogue = catalogue_of(game, [read_pack(path) for path in packs])
    if as_json:
        print(json.dumps(catalogue, indent=2))
    else:
        _show(catalogue)


def check_pack(path: Path, game: str | None, as_json: bool) -> None:
    pack = read_pack(path)
    definition = definition_of(game or likeliest_game(pack))
    inspection = inspected(definition.id, pack)
    inspection.require_sound()
    own: dict[str, list[Json]] = {inspection.listed_as(kind): [] for kind in definition.kinds}
    for source in inspection.sources:
        own[inspection.listed_as(source.kind)] += filter(None, [inspection.face_of(source)])
    warnings = inspection.warnings
    if as_json:
        print(json.dumps({**own, "warnings": warnings} if warnings else own, indent=2))
        return
    _show(own)
    for warning in warnings:
        print(f"Warning: {warning}")
    print(f"{'No errors' if warnings else 'No problems'}. The pack is ready for {definition.name}.")


def write_new_pack(game: str, folder: Path) -> None:
    pack = replace(example_pack(game), name=folder.resolve().name, description="")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TablewrightError(f"{folder} is not an empty folder. Choose another.")
    files = files_of(pack, definition_of(game).kinds)
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    print(f"Wrote {', '.join(files)} in {folder}. Change them, and then:")
    for command in ("pack check", "serve --pack"):
        print(f"  tablewright {command} {shlex.quote(str(folder))}")


def _show(catalogue: dict[str, list[Json]]) -> None:
    console = Console()
    for kind, entries in catalogue.items():
        if not entries:
            continue
        table = Table(title=f"{kind.capitalize()} ({len(entries)})", title_justify="left", box=None)
        table.add_column("id", style="dim", overflow="fold")
        table.add_column("name", style="bold")
        table.add_column("")
        for each in entries:
            words = each.get("text") or each.get("story") or each.get("flavor") or ""
            table.add_row(Text(each["id"]), Text(each["name"]), Text(words))
        console.print(table, "")
