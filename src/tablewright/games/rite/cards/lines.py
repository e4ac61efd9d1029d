"""Putting a card's sentences together, where one bears on another or on the whole card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablewright.games.rite.rules import script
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


def without_sure_extra_play(sentences: list[Sentence]) -> list[Sentence]:
    """Where nothing governs "this doesn't end your turn", it is said of the whole card."""
    kept = []
    for sentence in sentences:
        if sentence.moment != script.PLAYED or sentence.condition or sentence.modes:
            kept.append(sentence)
        elif rest := tuple(it for it in sentence.effects if it.verb != script.KEEP_TURN):
            kept.append(replace(sentence, effects=rest))
    return kept
