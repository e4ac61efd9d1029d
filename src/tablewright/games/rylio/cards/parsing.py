"""From printed text to a script, an objective, a loss condition or a die's faces."""

import re
from pathlib import Path
from typing import Any

from lark import Token, Transformer, UnexpectedToken

from tablewright.engine.terms import signed
from tablewright.games.rylio.cards.meaning import Meaning
from tablewright.games.rylio.cards.names import Names, with_ids
from tablewright.games.rylio.cards.objectives import Objectives
from tablewright.games.rylio.cards.vocabulary import PREY
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Face
from tablewright.games.rylio.rules.script import Condition, Objective, Script
from tablewright.packs.grammar import Grammar, TextError
from tablewright.packs.problems import quoted
from tablewright.packs.text import plain, tidy

GRAMMAR = Grammar(
    Path(__file__).with_name("grammar.lark"),
    {
        "NUMBER": "a number",
        "SIGNED": "a number with + or -",
        "WORD": "",
        "SUMMON": "summon",
        "RESCUE_THIS": "rescue this",
        "RESCUE_NAME": "rescue",
        "DEFEAT_NAME": "defeat",
    },
    ["start", "loss", "objective", "word"],
)


def parse(text: str, names: Names) -> Script:
    words = with_ids(tidy(text), names.encounters)
    does: Script = _read(words, Meaning(names)) if words else Script()
    return does


def slips_in(text: str, names: Names) -> list[str]:
    """The first mistake of wording in each sentence, if there are several sentences."""
    sentences = with_ids(tidy(text), names.encounters).split(". ")
    slips = []
    for number, sentence in enumerate(sentences if len(sentences) > 1 else [], 1):
        try:
            _read(sentence + "." * (number < len(sentences)), Transformer())
        except TextError as error:
            slips.append(str(error))
    return slips


def _read(words: str, reader: Transformer[Token, Any]) -> Any:
    """A slip after "Targets" lists whole forms, since the next word alone says too little."""
    try:
        return GRAMMAR.read(words, "start", reader)
    except TextError as error:
        cause = error.__cause__
        if not isinstance(cause, UnexpectedToken):
            raise
        sentence = plain(words)[: cause.token.start_pos].rpartition(".")[2]
        if sentence.lower().split()[:1] != ["targets"]:
            raise
        slip = str(error).partition(";")[0]
        forms = " or ".join(map(repr, PREY.values()))
        raise TextError(f"{slip}; write 'Targets the hero with the', then {forms}") from error


def parse_objective(text: str, names: Names) -> Objective:
    objective: Objective = GRAMMAR.read(tidy(text), "objective", Objectives(names))
    return objective


def parse_loss(text: str, names: Names) -> Condition:
    condition: Condition = GRAMMAR.read(tidy(text), "loss", Meaning(names))
    return condition


def parse_face(text: str) -> Face:
    word = plain(text).strip().lower()
    if word in (pieces.MISS, pieces.TERRAIN):
        return Face(word, 0, word.capitalize())
    if times := re.fullmatch(r"multiplier|x ?([2-9])", word):
        return Face(pieces.MULTIPLIER, int(times[1] or 2), f"×{times[1] or 2}")
    if re.fullmatch(r"[+-]?[0-9]{1,2}", word):
        return Face(pieces.PLUS, int(word), signed(int(word)))
    raise TextError(f"{quoted(text)} is no face: use Miss, Terrain, Multiplier, x3, +1 or -1")
