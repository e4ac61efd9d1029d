"""Options, and numbers in packs, that a sweep or a tuning turns.

An option is named as it is. A number in a pack is KIND/ENTRY/FIELD, with more steps for what is
nested, and #2 for the second of several numbers there.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

import tomlkit

from tablewright.games.registry import definition_of
from tablewright.lab.job import MAX_VALUES, Knob, LabError, Side, Value
from tablewright.packs.entries import Entries
from tablewright.packs.pack import Pack
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.schema import DECORATIONS
from tablewright.packs.text import plain, slug

_WHOLE = r"[+-]?[0-9]{1,9}"
_RANGE = re.compile(rf"({_WHOLE})\s*\.\.\s*({_WHOLE})(?:\s*:\s*([0-9]{{1,9}}))?")
_WORDS_ONLY = ("name", "story", *DECORATIONS)
_NUMBER = re.compile(r"[0-9]+")


def read_knob(text: str) -> Knob:
    """From NAME=8..12, NAME=8..16:2 or NAME=8,10,15."""
    name, equals, listed = (part.strip() for part in plain(text).rpartition("="))
    if not (name and equals and listed):
        raise LabError(f"what to vary is NAME=8..12 or NAME=8,10,15, not {quoted(text)}")
    values: list[Value] = []
    if span := _RANGE.fullmatch(listed):
        low, high, step = int(span[1]), int(span[2]), int(span[3] or 1)
        if low > high or not step:
            raise LabError(f"{name}: a range runs upward, in steps of at least 1")
        values += range(low, high + 1, step)[: MAX_VALUES + 1]
    elif ".." in listed:
        raise LabError(f"{name}: a range is of whole numbers, as 8..12, not {quoted(listed)}")
    else:
        words = [word.strip() for word in listed.split(",") if word.strip()]
        values += dict.fromkeys(int(it) if re.fullmatch(_WHOLE, it) else it for it in words)
    if not 2 <= len(values) <= MAX_VALUES:
        raise LabError(f"{name}: needs from 2 to {MAX_VALUES:,} values to try")
    return Knob(name=name, values=values)


def is_in_pack(name: str) -> bool:
    return "/" in name


def label_of(values: Mapping[str, Value]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())


def turned(game: str, side: Side, values: Mapping[str, Value]) -> Side:
    options = {name: value for name, value in values.items() if not is_in_pack(name)}
    changes = changed_entries(game, side, values)
    return Side(
        label=label_of(values),
        packs=(*side.packs, changes) if changes else side.packs,
        options=side.options | options,
        player=side.player,
    )


def changed_entries(game: str, side: Side, values: Mapping[str, Value]) -> Pack | None:
    """A pack of the entries whose numbers are turned, to lie on top of the side's."""
    numbers = {name: value for name, value in values.items() if is_in_pack(name)}
    if not numbers:
        return None
    written = _entries(game, side.packs)
    changed: dict[str, dict[str, Any]] = {}
    for name, value in numbers.items():
        path, _, which = name.partition("#")
        kind, entry, *steps = (step.strip() for step in path.split("/"))
        try:
            kind = _key_in(written, "kind of entry", kind)
            entry = _key_in(written[kind], "entry", entry)
            fields = changed.setdefault(kind, {}).setdefault(entry, deepcopy(written[kind][entry]))
            _set(fields, steps, which.strip(), value)
        except ValueError as error:
            raise LabError(f"{name}: {error}") from error
    text = tomlkit.dumps({kind: list(entries.values()) for kind, entries in changed.items()})
    return Pack("Tuned numbers", game, False, (("tuned.toml", text),))


def knobs_of(game: str, packs: Sequence[Pack]) -> dict[str, str]:
    """The name of each house rule and each number, with what it stands in now."""
    options = definition_of(game).options.model_fields
    found = {name: f"{it.title}: {it.default}" for name, it in options.items() if it.title}
    for kind, entries in _entries(game, packs).items():
        for id, fields in entries.items():
            found |= _knobs_within(f"{kind}/{id}", fields)
    return found


def _knobs_within(path: str, holder: Any) -> dict[str, str]:
    found: dict[str, str] = {}
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        item, name = holder[key], f"{path}/{key + 1 if isinstance(key, int) else slug(key)}"
        if isinstance(item, dict) or (isinstance(item, list) and dict in map(type, item)):
            found |= _knobs_within(name, item)
        elif key not in _WORDS_ONLY and "\n" not in str(item):  # a map's digits are its rooms
            count = len(list(_numbers(holder, key)))
            found |= {f"{name}#{at + 1}" if count > 1 else name: str(item) for at in range(count)}
    return found


def _entries(game: str, packs: Sequence[Pack]) -> dict[str, dict[str, Any]]:
    """Each as it was last written, by kind and id."""
    written: dict[str, dict[str, Any]] = {}
    for source in Entries(definition_of(game).kinds, packs).sources:
        written.setdefault(source.kind, {})[slug(source.name)] = source.fields
    return written


def _key_in(table: Mapping[str, Any], what: str, word: str) -> str:
    for key in table:
        if slug(key) == slug(word):
            return key
    raise ValueError(unknown(what, word, table))


def _set(fields: dict[str, Any], steps: list[str], which: str, value: Value) -> None:
    if not steps:
        raise ValueError(f"needs a field after the entry: one of {', '.join(fields)}")
    if not isinstance(value, int):
        raise ValueError(f"takes whole numbers, not {quoted(value)}")
    holder: Any = fields
    for step in steps[:-1]:
        holder = holder[_step_into(holder, step)]
    key = _step_into(holder, steps[-1])
    spots = list(_numbers(holder, key))
    if not spots:
        raise ValueError(f"there is no number in {quoted(holder[key])}")
    if which not in map(str, range(1, len(spots) + 1)) and (which or len(spots) > 1):
        raise ValueError(f"{quoted(holder[key])} needs one of #1 to #{len(spots)} after its name")
    holder, key, found = spots[int(which or 1) - 1]
    text = holder[key]
    holder[key] = f"{text[: found.start()]}{value}{text[found.end() :]}" if found else value


def _step_into(holder: Any, step: str) -> Any:
    """An item of a list goes by its place, from 1, or by its name."""
    if isinstance(holder, dict):
        return _key_in(holder, "field", step)
    if not isinstance(holder, list):
        raise ValueError(f"{quoted(holder)} has no part {quoted(step)}")
    places = {str(at + 1): at for at in range(len(holder))}
    for at, item in enumerate(holder):
        if isinstance(item, dict) and "name" in item:
            places.setdefault(str(item["name"]), at)
    return places[_key_in(places, "item", step)]


def _numbers(holder: Any, key: Any) -> Iterator[tuple[Any, Any, re.Match[str] | None]]:
    item = holder[key]
    if isinstance(item, str):
        yield from ((holder, key, found) for found in _NUMBER.finditer(item))
    elif isinstance(item, list):
        for at in range(len(item)):
            yield from _numbers(item, at)
    elif type(item) is int:
        yield holder, key, None
