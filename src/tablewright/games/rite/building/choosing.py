"""What a deck chooses besides its cards, read from a list's words or a page's."""

import re

from tablewright.games.rite.decks import MANA_POINTS
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import slug

_MOST_LETTERS = 60


def aspect_named(words: str) -> str:
    if slug(words) not in ASPECTS:
        raise ValueError(unknown("Aspect", words, map(str.title, ASPECTS)))
    return slug(words)


def emblem_named(words: str) -> str:
    if not 0 < len(slug(words)) <= _MOST_LETTERS:
        raise ValueError(f"{quoted(words)} is not the name of an emblem")
    return slug(words)


def mana_value(words: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", words) or int(words) > MANA_POINTS:
        raise ValueError(f"a Mana Value is from 0 to {MANA_POINTS}, not {quoted(words)}")
    return int(words)


def mana_spread(words: str) -> list[int]:
    """Reads "10 Red, 5 White", "Red 10, White 5", or five numbers in the colours' order."""
    values = [mana_value(each) for each in re.findall(r"(?:(?<!\w)-)?[0-9]+", words)]
    colors = [each for each in re.findall(r"[^\W\d_]+", words.casefold()) if each != "and"]
    for color in colors:
        if color not in COLORS:
            raise ValueError(unknown("colour", color, map(str.title, COLORS)))
    named = colors or COLORS
    if not len(set(named)) == len(named) == len(values):
        raise ValueError("give each colour's Mana once, as in 'Mana: 10 Red, 5 White'")
    spread = dict(zip(named, values, strict=True))
    return [spread.get(color, 0) for color in COLORS]
