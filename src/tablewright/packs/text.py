"""Text as people type it: stray spaces, typographers' marks, and names as ids."""

import re
import unicodedata

_PLAIN_MARKS = str.maketrans(
    {"‘": "'", "’": "'", "ʼ": "'", "−": "-", "–": "-", "—": "-", "×": "x", "＋": "+"}
)
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")


def tidy(cell: str) -> str:
    """One line, with single spaces."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())


def plain(text: str) -> str:
    """With the marks that a word processor swaps in swapped back."""
    return text.translate(_PLAIN_MARKS)


def slug(name: str) -> str:
    """The id of a name: "Duŝa's Respite" is "dusas-respite"."""
    letters = unicodedata.normalize("NFKD", plain(name).replace("'", "")).casefold()
    bare = re.sub("[\u0300-\u036f]", "", letters)
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
