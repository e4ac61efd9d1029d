"""Jinja, autoescaped. A game's templates are named "<game>/<file>", and may extend the shared."""

import re
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from functools import cache
from typing import Any
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from markupsafe import Markup, escape

from tablewright._memo import cached
from tablewright.games.registry import definition_of, game_ids
from tablewright.web.assets import emblems

_SPANS = (("day", 86_400), ("hour", 3_600), ("minute", 60))
_SEAM = secrets.token_hex(16)  # never sent, so no player's text can hold it
_DICT_ATTRIBUTES = frozenset(dir(dict))


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Views are dicts, and Jinja would first try each key as an attribute, which is slow."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, whose keys every import in every drawing would walk."""
        return {**self.globals, **(d or {})}


def page(template: str, context: Mapping[str, object], status: int = 200) -> HTMLResponse:
    return HTMLResponse(render(template, context), status)


def render(template: str, context: Mapping[str, object]) -> str:
    return _environment().get_template(template).render(context)


def render_parts(template: str, names: list[str], context: Mapping[str, object]) -> list[str]:
    """These blocks of a table's template, then two parts for any `news`. See `fragment.html`."""
    drawn = _environment().get_template(template).render(context, only=names, seam=_SEAM)
    return [part.strip() for part in drawn.split(_SEAM)[:-1]]


@cache
def template_for(game: str, name: str) -> str:
    """The game's own template of this name, or else the generic one."""
    is_own = (definition_of(game).folder / "templates" / name).is_file()
    return f"{game}/{name}" if is_own else name


@cache
def _environment() -> Environment:
    own = {id: FileSystemLoader(definition_of(id).folder / "templates") for id in game_ids()}
    environment = _Environment(
        loader=ChoiceLoader([PackageLoader("tablewright.web"), PrefixLoader(own)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "ago": _ago,
        "by_id": lambda entries: {each["id"]: each for each in entries},
        "counted": lambda items: list(Counter(items).items()),
        "glyph": _glyph,
        "hex_x": lambda at: 60 * at[0] + 30 * at[1],  # map.js places hexes the same way
        "hex_y": lambda at: 52 * at[1],
        "marked": _marked,
        "pack_query": lambda ids: urlencode({"pack": ids}, doseq=True),
        "picked": lambda by_id, ids: [by_id[id] for id in ids],
        "merged": lambda one, other: {**one, **other},
    }
    environment.globals |= {
        "cached": cached,
        "template_for": template_for,
    }
    return environment


def _glyph(emblem: str, otherwise: str = "rune-stone") -> str:
    return emblems().get(emblem) or emblems()[otherwise]


def _marked(text: str, keywords: Iterable[str], mark: Callable[[str, str], str]) -> Markup:
    """Escaped text in which `mark(keyword, as_written)` draws each keyword and its number."""
    words = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True)))
    parts = re.split(rf"((?:[+−][0-9]+ )?\b({words})s?\b(?: [+−]?[0-9]+(?:d[0-9]+)?)?)", text)
    drawn = [escape(parts[0])]
    for written, keyword, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        drawn += [escape(mark(keyword, written)), escape(rest)]
    return Markup().join(drawn)


def _ago(moment: float) -> str:
    for unit, seconds in _SPANS:
        if (count := int((time.time() - moment) // seconds)) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "just now"
