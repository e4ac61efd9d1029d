"""From a card's printed text to its script."""

import re
from contextlib import suppress
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

from tablewright.games.rite.cards.reader import Names, Reader
from tablewright.games.rite.rules.script import (
    HeadStart,
    Script,
)
from tablewright.packs.grammar import Grammar, TextError
from tablewright.packs.text import plain, slug

GRAMMAR = Grammar(
    Path(__file__).with_name("grammar.lark"),
    {
        "NUMBER": "a number",
        "DICE": "dice",
        "WORD": "a status card",
        "SUMMON": "summon",
        "SPELLED": "",
        "QUOTED": "",
        "_CHOOSE": "choose",
    },
    ["start", "opening"],
)
_LONGEST_NAME = 8  # in words


def parse(text: str, names: Names) -> Script:
    does: Script = _read(text, "start", names)
    return does


def parse_opening(text: str, names: Names) -> tuple[HeadStart, ...]:
    starts: tuple[HeadStart, ...] = _read(text, "opening", names)
    return starts


def _read(text: str, start: str, names: Names) -> Any:
    """A status card may have a word of the grammar in its name, even one that came later."""
    try:
        return GRAMMAR.read(text, start, Reader(names))
    except TextError:
        with suppress(TextError):
            return GRAMMAR.read(_with_names_quoted(text, names), start, Reader(names))
        raise


def _with_names_quoted(text: str, names: Names) -> str:
    words, kept = re.findall(r"[\w'-]+|\S", plain(text)), []
    while words:
        size = _name_length(words[:_LONGEST_NAME], names)
        kept.append(f'"{" ".join(words[:size])}"' if size else words[0])
        del words[: size or 1]
    return " ".join(kept)


def _name_length(words: list[str], names: Names) -> int:
    """Of the longest status card's name that these words begin with."""
    ids = accumulate(takewhile(bool, map(slug, words)), "{}-{}".format)
    known = names.statuses
    sizes = [size for size, id in enumerate(ids, 1) if id in known or id.removesuffix("s") in known]
    return max(sizes, default=0)
