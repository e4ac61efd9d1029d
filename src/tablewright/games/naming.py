"""Checking a name, or other words that a person types for others to read."""

from tablewright.engine.errors import TablewrightError
from tablewright.packs.text import tidy

_JOINERS = str.maketrans("", "", "\u200c\u200d")  # unprintable alone, but part of words and emoji


def checked_words(what: str, text: str, most: int) -> str:
    text = tidy(text)
    visible = text.translate(_JOINERS).strip()
    if not visible or len(text) > most or not visible.isprintable():
        raise TablewrightError(f"{what} needs 1 to {most} printable characters.")
    return text
