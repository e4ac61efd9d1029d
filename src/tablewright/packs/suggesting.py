"""The known word that a misspelt one most likely meant, at a cost that stays flat in bulk."""

import difflib
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from itertools import islice

_FULL_COMPARISONS = 10_000
_LEAST_LIKENESS = 0.65  # at 0.6, "return" is taken for "stun"
_NEIGHBOURS = 3
_TELLING_WORDS = 100  # two lists that begin with as many alike are taken for the same


class Vocabulary:
    """A word is compared with all at first, and then only with those that start or end like it."""

    def __init__(self, known: Iterable[str]) -> None:
        self.by_folded = {each.casefold(): each for each in known}
        self._compared = 0
        self._nearest: dict[str, str] = {}

    def nearest(self, word: str) -> str:
        """Empty if none is near."""
        folded = word[:100].casefold()
        if folded not in self._nearest:
            near = difflib.get_close_matches(folded, self._candidates(folded), 1, _LEAST_LIKENESS)
            self._nearest[folded] = self.by_folded[near[0]] if near else ""
        return self._nearest[folded]

    def _candidates(self, word: str) -> Iterable[str]:
        if self._compared < _FULL_COMPARISONS:
            self._compared += len(self.by_folded)
            return self.by_folded
        forwards, backwards = self._sorted
        return {*_around(word, forwards), *(it[::-1] for it in _around(word[::-1], backwards))}

    @cached_property
    def _sorted(self) -> tuple[list[str], list[str]]:
        return sorted(self.by_folded), sorted(each[::-1] for each in self.by_folded)


def _around(word: str, ordered: list[str]) -> list[str]:
    at = bisect(ordered, word)
    return ordered[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]


_kept: ContextVar[dict[tuple[str, ...], Vocabulary]] = ContextVar("vocabularies")


@contextmanager
def keeping_vocabularies() -> Iterator[None]:
    """For the length of one reading, in which the same names are searched again and again."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def vocabulary(what: str, known: Iterable[str]) -> Vocabulary:
    """Reads only the start of `known` if it has been seen before, so pass a view, not a copy."""
    rest, kept = iter(known), _kept.get({})
    first = list(islice(rest, _TELLING_WORDS))
    if (key := (what, *first)) not in kept:
        kept[key] = Vocabulary([*first, *rest])
    return kept[key]
