"""Putting a card's sentences together, where one bears on another or on the whole card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablewright.games.rite.rules.script import Effect, Sentence
from tablewright.packs.grammar import TextError


@dataclass(frozen=True)
class Otherwise:
    effects: tuple[Effect, ...]


def sentences_of(lines: Sequence[object]) -> list[Sentence]:
    """Each "Otherwise" joins the sentence before it."""
    sentences: list[Sentence] = []
    for before, line in zip((None, *lines), lines, strict=False):
        if isinstance(line, Sentence):
            sentences.append(line)
        elif isinstance(line, Otherwise):
            if not isinstance(before, Sentence) or before.condition is None:
                raise TextError("'Otherwise' must come straight after a sentence with an 'if'")
            sentences[-1] = replace(before, otherwise=line.effects)
    return sentences
