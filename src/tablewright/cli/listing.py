"""`tablewright list` and `tablewright pack check`."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import catalogue_of, warnings_of
from tablewright.packs.entries import Entries
from tablewright.packs.pack import Pack, read_pack


def list_game(game: str, packs: list[Path], as_json: bool) -> None:
    catalogue = catalogue_of(game, [read_pack(path) for path in packs])
    if as_json:
        print(json.dumps(catalogue, indent=2))
    else:
        _show(catalogue)


def check_pack(path: Path, game: str | None, as_json: bool) -> None:
    pack = read_pack(path)
    game = game or pack.game or _likeliest_game(pack)
    own, warnings = _own_content(game, pack), warnings_of(game, [pack])
    if as_json:
        print(json.dumps({**own, "warnings": warnings} if warnings else own, indent=2))
        return
    _show(own)
    for warning in warnings:
        print(f"Warning: {warning}")
    verdict = "No errors" if warnings else "No problems"
    print(f"{verdict}. The pack is ready for {definition_of(game).name}.")


def _likeliest_game(pack: Pack) -> str:
    """By the columns that it has or, where those don't tell, by its name."""
    return max(
        game_ids(), key=lambda id: (Entries(definition_of(id).kinds, [pack]).fit, id in pack.name)
    )


def _own_content(game: str, pack: Pack) -> dict[str, list[Json]]:
    catalogue = catalogue_of(game, [pack])
    kinds = definition_of(game).kinds
    entries = Entries(kinds, [pack])
    own = {}
    for kind, schema in kinds.items():
        listed = catalogue[kind] if kind in catalogue else catalogue["scenarios"]
        by_id = {each["id"]: each for each in listed}
        own[kind if kind in catalogue else "scenarios"] = [by_id[id] for id in entries.of(schema)]
    return own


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
