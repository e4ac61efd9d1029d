"""A draft as a [[scenarios]] entry. What was not changed stays as its writer had it."""

import re
import textwrap
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from tablewright.engine.events import Json
from tablewright.games.gloomhaven.editor.draft import KIND, Draft, draft_of, marks_in
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.packs.problems import refusal

_STORIES = ("introduction", "rules", "conclusion", "story")
_WIDTH = 88
_CROWDED_HEADING = re.compile(rf"(?<=[^\n])\n+(?=\[\[?{KIND}\.)")


def written(draft: Draft) -> str:
    before = draft_of(draft.written)
    try:
        document: Any = tomlkit.parse(draft.written)
        entry = document[KIND][0]
        _update(entry, before.words, before.words | draft.words)
        if (draft.hexes, draft.walls) != (before.hexes, before.walls) or "map" not in entry:
            _redraw(entry, draft)
        if draft.locked != before.locked:
            _put(entry, "locked", draft.locked)
        _rewrite_key(entry, before, draft)
        _rewrite_events(entry, before.events, draft.events)
        text = tomlkit.dumps(document)
        text.encode()
    except (TOMLKitError, UnicodeError) as error:
        raise refusal("The scenario", f"holds something that TOML can't: {error}") from None
    return _CROWDED_HEADING.sub(_spaced, text).rstrip() + "\n"


def _spaced(found: re.Match[str]) -> str:
    """A blank line before each heading, unless its comment is there."""
    is_commented = found.string[: found.start()].rpartition("\n")[2].startswith("#")
    return found[0] if is_commented else "\n\n"


def _drawing(marks: Mapping[Hex, str]) -> str:
    left = min((2 * q + r for q, r in marks), default=0)
    rows: dict[int, str] = {}
    for (q, r), mark in marks.items():
        rows[r] = rows.get(r, "").ljust(2 * q + r - left) + mark
    lines = range(min(rows, default=0), max(rows, default=-1) + 1)
    return "".join(f"{rows.get(r, '')}\n" for r in lines)


def _redraw(entry: Any, draft: Draft) -> None:
    """A hex's coordinates come from its place in the text, so the walls move with the margins."""
    marks = draft.marks()
    drawing = _drawing(marks)
    entry["map"] = tomlkit.value(f"'''\n{drawing}'''")
    moved = dict(zip(marks, marks_in(drawing), strict=True))
    walls = [[list(moved[at]) for at in wall] for wall in draft.walls if set(wall) <= moved.keys()]
    _put(entry, "walls", walls)


def _rewrite_key(entry: Any, before: Draft, draft: Draft) -> None:
    """A letter goes with the last of its hexes."""
    shown, was_shown = set(draft.hexes.values()), set(before.hexes.values())
    wanted = {
        letter: spot
        for letter, spot in draft.key.items()
        if letter in shown or (letter in before.key and letter not in was_shown)
    }
    if wanted and "key" not in entry:
        entry["key"] = tomlkit.table()
    if wanted:
        _update(entry["key"], before.key, wanted)
    elif before.key:
        del entry["key"]


def _rewrite_events(entry: Any, before: list[Json], wanted: list[Json]) -> None:
    if len(before) == len(wanted):
        for number, (old, new) in enumerate(zip(before, wanted, strict=True)):
            _update(entry["events"][number], old, new)
        return
    kept, tables = entry.pop("events", []), tomlkit.aot()
    for event in wanted:
        table = kept[before.index(event)] if event in before else None
        if not isinstance(table, Table):
            _update(table := tomlkit.table(), {}, event)
        tables.append(table)
    if tables:
        entry["events"] = tables


def _update(table: Any, before: Mapping[Any, object], wanted: Mapping[Any, object]) -> None:
    for name in before.keys() - wanted.keys():
        del table[name]
    for name, value in wanted.items():
        if name not in before or before[name] != value:
            _put(table, name, value)


def _put(table: Any, name: str, value: object) -> None:
    if value in ("", []):
        table.pop(name, None)
    elif name in _STORIES and isinstance(value, str) and len(value) > _WIDTH:
        escaped = tomlkit.string(" ".join(value.split())).as_string()[1:-1]
        lines = textwrap.fill(escaped, _WIDTH, break_long_words=False, break_on_hyphens=False)
        table[name] = tomlkit.value(f'"""\n{lines}"""')
    else:
        table[name] = _inline(value)


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        pairs = [
            f"{tomlkit.key(name).as_string()} = {_inline(it).as_string()}"
            for name, it in value.items()
        ]
        return tomlkit.value(f"{{ {', '.join(pairs)} }}")
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(map(_inline, value))
        return items.multiline(len(items.as_string()) > _WIDTH)
    return tomlkit.item(value)
