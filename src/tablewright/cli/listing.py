"""`tablewright list`, `pack check` and `pack new`."""

import json
import shlex
import shutil
import textwrap
from dataclasses import replace
from pathlib import Path

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.inspection import inspected, likeliest_game
from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import catalogue_of, example_pack
from tablewright.packs.exporting import files_of
from tablewright.packs.pack import MANIFEST, Pack, PartlyRead, read_pack
from tablewright.packs.problems import unknown
from tablewright.packs.text import tidy

_WIDEST_NAME = 28
_LEAST_TEXT = 30


def list_game(game: str, packs: list[Path], as_json: bool) -> None:
    catalogue = {
        kind: [
            {"id": it["id"], "name": it["name"]} if it.get("is_spoiler") else it for it in listed
        ]
        for kind, listed in catalogue_of(game, [read_pack(path) for path in packs]).items()
    }
    if as_json:
        print(json.dumps(catalogue, indent=2))
    else:
        _show(catalogue)


def check_pack(path: Path, game: str | None, as_json: bool) -> None:
    pack, problems = _as_far_as_readable(path)
    definition = definition_of(game or likeliest_game(pack))
    if pack.game not in ("", definition.id):
        problems.append(f"{MANIFEST}, game: the pack is for {pack.game!r}, not {definition.id!r}")
        raise _failure(problems, [])
    inspection = inspected(definition.id, pack)
    warnings = inspection.warnings
    if problems := problems + (inspection.complaints() if pack.files else []):
        raise _failure(problems, warnings)
    if not inspection.sources:
        warnings = [*warnings, f"{pack.name}: holds no entries"]
    own: dict[str, list[Json]] = {inspection.listed_as(kind): [] for kind in definition.kinds}
    for source in inspection.sources:
        own[inspection.listed_as(source.kind)] += filter(None, [inspection.face_of(source)])
    if as_json:
        print(json.dumps({**own, "warnings": warnings} if warnings else own, indent=2))
        return
    _show(own)
    for warning in warnings:
        print(f"Warning: {warning}")
    print(f"{'No errors' if warnings else 'No problems'}. The pack is ready for {definition.name}.")


def _as_far_as_readable(path: Path) -> tuple[Pack, list[str]]:
    try:
        pack, problems = read_pack(path), []
    except PartlyRead as error:
        pack, problems = error.rest, error.problems
    if pack.game and pack.game not in game_ids():
        problems.append(f"{MANIFEST}, game: {unknown('game', pack.game, game_ids())}")
        pack = replace(pack, game="")
    return pack, problems


def _failure(problems: list[str], warnings: list[str]) -> TablewrightError:
    """With every one, however many. A warning may be what explains a problem."""
    return TablewrightError("\n".join([*problems, *(f"Warning: {it}" for it in warnings)]))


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
    """Laid out here, since Rich takes longer over a table than the checking does."""
    for kind, entries in catalogue.items():
        if not entries:
            continue
        ids, names = (
            min(_WIDEST_NAME, max(len(it[key]) for it in entries)) for key in ("id", "name")
        )
        indent = ids + names + 6
        width = max(_LEAST_TEXT, shutil.get_terminal_size((120, 0)).columns - indent)
        lines = [f"{kind.capitalize()} ({len(entries)})"]
        for each in entries:
            words = each.get("text") or each.get("story") or each.get("flavor") or ""
            text = f"\n{' ' * indent}".join(textwrap.wrap(tidy(words), width))
            lines.append(f"  {each['id']:{ids}}  {tidy(each['name']):{names}}  {text}".rstrip())
        print(*lines, sep="\n", end="\n\n")
