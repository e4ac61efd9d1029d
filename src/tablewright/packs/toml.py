"""A TOML file's values, within limits, and where in its text each entry stands."""

import re
import tomllib
from typing import Any

from tablewright.packs.problems import refusal

MAX_DEPTH = 32
_TOO_DEEP = f"is nested too deeply: the limit is {MAX_DEPTH} levels"
_LINE_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_KEY = rf"(?:[\w-]++|{_LINE_STRING})"
# Reading a key takes time that grows with the square of its parts, so they are counted first.
_DEEP_KEY = re.compile(rf"(?m)(?:^|[{{,])[ \t\[]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}")
_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}'''
    r"""|'''[\s\S]*?'{3,5}"""
    rf"|{_LINE_STRING}|#.*|[\[\]]|[^\s\"'#\[\]]+"
)
_STRAYS = {"\u00a0": "a no-break space", "“": "curly quotation marks"}


def parse_toml(file: str, text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise refusal(file, _TOO_DEEP)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise refusal(file, f"is not valid TOML: {error}{_stray_mark(text, str(error))}") from error
    except ValueError as error:
        raise refusal(file, "holds a number that is too long") from error
    except RecursionError as error:
        raise refusal(file, _TOO_DEEP) from error
    level: list[Any] = [tables]
    for _ in range(MAX_DEPTH + 1):
        if any(isinstance(it, int) and it.bit_length() > 1_000 for it in level):
            raise refusal(file, "holds a number that is too long")
        holders = (it for it in level if isinstance(it, dict | list))
        level = [each for it in holders for each in (it.values() if isinstance(it, dict) else it)]
    if level:
        raise refusal(file, _TOO_DEEP)
    return tables


def _stray_mark(text: str, complaint: str) -> str:
    at = re.search(r"line (\d+), column (\d+)\)$", complaint)
    mark = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :][:1] if at else ""
    return f"; TOML doesn't take {_STRAYS[mark]} there" if mark in _STRAYS else ""


def spans_of(kind: str, text: str) -> list[tuple[int, int]]:
    """Each `[[kind]]` of valid TOML, to the end of its last line that is not only a comment."""
    spans: list[tuple[int, int]] = []
    depth, end, is_within = 0, 0, False
    for token in _TOKEN.finditer(text):
        if token[0][0] == "#":
            continue
        if token[0] == "[" and depth == 0 and (not end or "\n" in text[end : token.start()]):
            start = text.rfind("\n", 0, token.start()) + 1
            opened = tomllib.loads(text[start : _end_of_line(text, start)])
            is_within = kind in opened
            if isinstance(opened.get(kind), list):
                spans.append((start, start))
        depth += (token[0] == "[") - (token[0] == "]")
        end = token.end()
        if is_within and spans:
            spans[-1] = (spans[-1][0], end)
    return [(start, _end_of_line(text, last)) for start, last in spans]


def _end_of_line(text: str, within: int) -> int:
    return text.find("\n", within) + 1 or len(text)
