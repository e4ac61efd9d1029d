"""Reading printed text with a Lark grammar, and saying plainly where it goes wrong."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args
from lark.exceptions import VisitError

from tablewright.engine.terms import NO_LIMIT
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import plain, slug

MAX_NUMBER = 99
MAX_TEXT = 2_000
_MOST_KEPT = 4096


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


class TextError(ValueError):
    """The text is not a card."""


class Grammar:
    """Any word that the grammar lacks must lex as its WORD, so that the mistake can be named.

    `patterns` describes each other terminal that is not a plain word: "a number", or the word
    that it starts with.
    """

    def __init__(self, path: Path, patterns: Mapping[str, str], starts: Sequence[str]) -> None:
        self._path = path
        self._patterns = {"$END": "the end", **patterns}
        self._starts = list(starts)
        self._accepted_in: dict[tuple[object, ...], list[str]] = {}
        # The workshop reads a whole pack again for each few keys that are typed.
        self._tree = lru_cache(_MOST_KEPT)(lambda text, start: self.lark.parse(text, start))

    @cached_property
    def lark(self) -> Lark:
        text = self._path.read_text(encoding="utf-8")
        flags = re.IGNORECASE
        return Lark(text, parser="lalr", lexer="basic", g_regex_flags=flags, start=self._starts)

    def read(self, text: str, start: str, reader: Transformer[Token, Any]) -> Any:
        if len(text) > MAX_TEXT:
            raise TextError(f"is longer than the limit of {MAX_TEXT:,} characters")
        try:
            return reader.transform(self._tree(plain(text), start))
        except UnexpectedCharacters as error:
            raise TextError(f"{error.char!r} can't be used in a card's text") from error
        except UnexpectedToken as error:
            raise TextError(self._complaint(error)) from error
        except (VisitError, RecursionError) as error:
            cause = error.orig_exc if isinstance(error, VisitError) else error
            if isinstance(cause, RecursionError):
                raise TextError("the text is nested too deeply") from None
            raise cause from None

    @cached_property
    def _words(self) -> dict[str, str]:
        return {each.name: each.pattern.value for each in self.lark.terminals} | self._patterns

    def _accepted(self, error: UnexpectedToken) -> list[str]:
        """Lark finds out by trying every word, which takes far longer than reading a card."""
        state = tuple(error.interactive_parser.parser_state.state_stack)
        if (accepted := self._accepted_in.get(state)) is None:
            if len(self._accepted_in) > _MOST_KEPT:
                self._accepted_in.clear()
            accepted = self._accepted_in[state] = sorted(error.accepts or error.expected)
        return accepted

    def _complaint(self, error: UnexpectedToken) -> str:
        words, accepted = self._words, self._accepted(error)
        token = error.token
        if token.type == "WORD":
            spelled = str.capitalize if token[0].isupper() else str.lower
            known = [spelled(words[name]) for name in accepted if " " not in words[name]]
            if "did you mean" in (guess := unknown("word", token.value, known)):
                return guess
        wanted = [words[n] if n in self._patterns else repr(words[n]) for n in accepted if words[n]]
        hint = f"; expected {' or '.join(wanted)}" if 0 < len(wanted) <= 8 else ""
        if token.type == "$END":
            return f"the text stops short{hint}"
        what = "unknown word" if token.type == "WORD" else "unexpected"
        return f"{what} {quoted(token.value)}{hint}"


@v_args(inline=True)
class Counting(Transformer[Token, Any]):
    """Reads "no", "any", "3 or more" and "3 or fewer" as their least and most."""

    def none(self) -> tuple[int, int]:
        return 0, 0

    def some(self) -> tuple[int, int]:
        return 1, NO_LIMIT

    def at_least(self, digits: str) -> tuple[int, int]:
        return number(digits, 1), NO_LIMIT

    def at_most(self, digits: str) -> tuple[int, int]:
        return 0, number(digits)


def number(digits: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if len(digits) > 9 or not least <= int(digits) <= most:
        raise TextError(f"{quoted(digits)} is out of range here: use {least} to {most}")
    return int(digits)


def id_named(what: str, words: str, names: Mapping[str, str]) -> str:
    """The id that a text's words name, in the singular or plural. `names` are by id."""
    wanted = slug(words)
    for id in (wanted, wanted.removesuffix("s"), re.sub("^an?-", "", wanted)):
        if id in names:
            return id
    raise TextError(unknown(what, words, names.values()))


def entry_named(what: str, name: str, known: Mapping[str, N]) -> N:
    if slug(name) not in known:
        raise TextError(unknown(what, name, (each.name for each in known.values())))
    return known[slug(name)]
