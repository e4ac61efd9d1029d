"""Remembering what was drawn.

Most of a table is alike for each seat, and from move to move. A lab run's charts are drawn for its
file, and then wanted for its page.
"""

import marshal
from collections.abc import Callable
from typing import Any

_BUDGET_BYTES = 24_000_000


class _Memory:
    """Two generations: what goes unused while the newer fills up is forgotten."""

    def __init__(self) -> None:
        self.newer: dict[tuple[object, bytes], str] = {}
        self.older: dict[tuple[object, bytes], str] = {}
        self.size = 0

    def keep(self, key: tuple[object, bytes], drawn: str) -> None:
        self.size += len(key[1]) + 2 * len(drawn) + 200
        if self.size > _BUDGET_BYTES:
            self.older, self.newer, self.size = self.newer, {}, 0
        self.newer[key] = drawn


_MEMORY = _Memory()


def cached(macro: Callable[..., str]) -> Callable[..., str]:
    """For what depends on nothing but its arguments, as a macro of an imported template does."""

    def draw(*arguments: Any, **named: Any) -> str:
        try:
            key = (macro, marshal.dumps((arguments, named), 2))
        except ValueError:  # not plain data, as when it has a caller
            return macro(*arguments, **named)
        drawn = _MEMORY.newer.get(key)
        if drawn is None:
            drawn = _MEMORY.older.get(key) or macro(*arguments, **named)
            _MEMORY.keep(key, drawn)
        return drawn

    return draw
