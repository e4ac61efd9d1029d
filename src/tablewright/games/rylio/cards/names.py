"""Finding the cards that a text names, whatever words and marks their names hold."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tablewright.engine.terms import Reference
from tablewright.packs.grammar import TextError
from tablewright.packs.problems import unknown
from tablewright.packs.text import slug

_LONGEST = 80
_SUMMON = re.compile(r"\bsummon ", re.IGNORECASE)
_PUT = re.compile(r"\bput ((?:(?!\bput ).){1,90}?) into play\b", re.IGNORECASE)
_COUNT = re.compile(r"[0-9]+ ")
_END_OF_NAME = re.compile(r" ?[.,]| (?:and|per|plus|for) |$", re.IGNORECASE)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


@dataclass(frozen=True)
class Names:
    """What a text may name: printed names, by id."""

    encounters: Mapping[str, str]
    bosses: Mapping[str, str]
    npcs: Mapping[str, str]
    enemies: Mapping[str, str] = field(default_factory=dict)


def find(what: str, words: str, known: Mapping[str, str]) -> Reference:
    if id := _id_of(words, known):
        return Reference(id, known[id])
    raise TextError(unknown(what, words, known.values()))


def with_ids(text: str, known: Mapping[str, str]) -> str:
    """Puts its id for each Summoned name, which the grammar would cut at a comma or a "per"."""
    done, text = "", _PUT.sub(r"Summon \1", text)
    while summon := _SUMMON.search(text):
        done, text = done + text[: summon.end()], text[summon.end() :]
        id, length = _leading_name(text, known)
        if not id and (count := _COUNT.match(text)):
            done, text = done + count[0], text[count.end() :]
            id, length = _leading_name(text, known)
        done, text = done + id, text[length:]
    return done + text


def _leading_name(text: str, known: Mapping[str, str]) -> tuple[str, int]:
    """The id of the longest name that the text starts with, and the length of its words."""
    for end in range(min(len(text), _LONGEST), 0, -1):
        id = _id_of(text[:end], known) if _END_OF_NAME.match(text, end) else ""
        # An id has no marks, so "Wolf. Pierce" would pass for a Wolf Pierce.
        if id and all(text.count(mark, 0, end) <= known[id].count(mark) for mark in ".,"):
            return id, end
    return "", 0


def _id_of(words: str, known: Mapping[str, str]) -> str:
    """They may be in the plural, or have an article."""
    id = slug(words)
    singulars = [id.removesuffix(many) + one for many, one in _PLURALS if id.endswith(many)]
    guesses = (id, *singulars, re.sub("^(an?|the)-", "", id), f"the-{id}")
    return next((each for each in guesses if each in known), "")
