"""Text as people type it: stray spaces, typographers' marks, and names as ids."""

import re
import unicodedata
from functools import lru_cache

_PLAIN_MARKS = str.maketrans(
    {"‘": "'", "’": "'", "ʼ": "'", "−": "-", "–": "-", "—": "-", "×": "x", "＋": "+"}
)
_LONGEST_KEPT = 60
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")


def tidy(cell: str) -> str:
    """One line, with single spaces."""
    if cell.isascii():
        return " ".join(cell.split())
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())


def plain(text: str) -> str:
    """With the marks that a word processor swaps in swapped back."""
    return text if text.isascii() else text.translate(_PLAIN_MARKS)


def slug(name: str) -> str:
    """The id of a name: "Duŝa's Respite" is "dusas-respite"."""
    return _kept_slug(name) if len(name) <= _LONGEST_KEPT else _slug(name)


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", plain(name).replace("'", "")).casefold()
    bare = re.sub("[\u0300-\u036f]", "", letters)
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))


_kept_slug = lru_cache(8192)(_slug)
