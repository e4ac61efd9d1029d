"""From a card's printed text to its script."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args
from lark.exceptions import VisitError

from tablewright.games.rite.cards.printing import SPELLED
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.script import (
    Amount,
    Boost,
    Condition,
    Effect,
    Measure,
    Reference,
    Script,
    Sentence,
    Sting,
)
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import plain, slug

MAX_NUMBER = 99
MAX_TIMES = 10
_ONE = Amount(1)
_PATTERNS = {"NUMBER": "a number", "DICE": "dice", "WORD": "a status card", "$END": "the end"}


class TextError(ValueError):
    """The text is not a card."""


@dataclass(frozen=True)
class Names:
    """What a text may name: the printed names of status cards and Fiends, by id."""

    statuses: Mapping[str, str]
    fiends: Mapping[str, str]


def parse(text: str, names: Names) -> Script:
    try:
        does: Script = _Reader(names).transform(_parser().parse(plain(text)))
    except UnexpectedCharacters as error:
        raise TextError(f"{error.char!r} can't be used in a card's text") from error
    except UnexpectedToken as error:
        raise TextError(_complaint(error)) from error
    except VisitError as error:
        raise error.orig_exc from None
    return does


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", g_regex_flags=re.IGNORECASE)


def _complaint(error: UnexpectedToken) -> str:
    words = {each.name: each.pattern.value for each in _parser().terminals} | {"SUMMON": "summon"}
    accepted = sorted((error.accepts or error.expected) - {"SPELLED"})
    token = error.token
    if token.type == "WORD":
        spelled = str.capitalize if token[0].isupper() else str.lower
        known = [spelled(words[name]) for name in accepted if name not in _PATTERNS]
        if "did you mean" in (guess := unknown("word", token.value, known)):
            return guess
    wanted = [_PATTERNS.get(name) or repr(words[name]) for name in accepted]
    hint = f"; expected {' or '.join(wanted)}" if len(wanted) <= 8 else ""
    if token.type == "$END":
        return f"the text stops short{hint}"
    return f"{'unknown word' if token.type == 'WORD' else 'unexpected'} {quoted(token.value)}{hint}"


def _number(digits: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if len(digits) > 9 or not least <= int(digits) <= most:
        raise TextError(f"{quoted(digits)} is out of range here: use {least} to {most}")
    return int(digits)


def _find(what: str, words: str, known: Mapping[str, str]) -> Reference:
    wanted = slug(words)
    for id in (wanted, wanted.removesuffix("s"), re.sub("^an?-", "", wanted)):
        if id in known:
            return Reference(id, known[id])
    raise TextError(unknown(what, words, known.values()))


_Scale = tuple[int | None, int, Measure]


@v_args(inline=True)
class _Reader(Transformer[Token, Script]):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules are named for the constant in `script` that they stand for."""
        if data.endswith("_boost"):
            return Boost(str(data).removesuffix("_boost"), _number(children[0], 1))
        return str(data)

    def start(self, *lines: Sentence | Boost | Sting | str) -> Script:
        stings = [line for line in lines if isinstance(line, Sting)]
        if len(stings) > 1:
            raise TextError("a card can say 'When drawn' only once")
        return Script(
            sentences=tuple(line for line in lines if isinstance(line, Sentence)),
            boosts=tuple(line for line in lines if isinstance(line, Boost)),
            ends_turn="keeps_turn" not in lines,
            returns="returns" in lines,
            halves_amounts="halves_amounts" in lines,
            doubles_damage="doubles_damage" in lines,
            sting=stings[0] if stings else None,
        )

    def sting(self, stress: str, draws: str | None) -> Sting:
        return Sting(_number(stress), _number(draws or "0"))

    def sentence(self, moment: str | None, condition: Condition | None, *does: Effect) -> Sentence:
        return Sentence(moment or script.PLAYED, condition, does)

    # Conditions

    def has(self, holder: str, bounds: tuple[int, int], thing: str | Measure) -> Condition:
        return Condition(self.measure(thing, holder), *bounds)

    def has_played(self, bounds: tuple[int, int]) -> Condition:
        return Condition(Measure(script.PLAYS), *bounds)

    def is_defeated(self) -> Condition:
        return Condition(Measure(script.DEFEATED, script.TARGET), *self.some())

    def none(self) -> tuple[int, int]:
        return 0, 0

    def some(self) -> tuple[int, int]:
        return 1, script.NO_LIMIT

    def at_least(self, number: str) -> tuple[int, int]:
        return _number(number, 1), script.NO_LIMIT

    def at_most(self, number: str) -> tuple[int, int]:
        return 0, _number(number)

    # Effects

    def strike_effect(
        self, piercing: Token | None, amount: Amount, who: str | None, times: int | None
    ) -> Effect:
        return Effect(script.STRIKE, who or script.TARGET, amount, times or 1, bool(piercing))

    def deal_effect(
        self, quantity: Amount, scale: _Scale | None, who: str | None, times: int | None
    ) -> Effect:
        return Effect(script.DEAL, who or script.TARGET, self.amount(quantity, scale), times or 1)

    def aimed_effect(self, verb: str, amount: Amount, who: str | None) -> Effect:
        usual = script.FRIEND if verb == script.DEFEND else script.TARGET
        return Effect(verb, who or usual, amount)

    def own_effect(self, who: str | None, verb: str, amount: Amount) -> Effect:
        return Effect(verb, who or script.YOU, amount)

    def add_effect(
        self, quantity: Amount, status: Reference, scale: _Scale | None, who: str | None
    ) -> Effect:
        amount = self.amount(quantity, scale)
        return Effect(script.AFFLICT, who or script.TARGET, amount, names=status)

    def stress_effect(self, who: str | None, quantity: Amount, scale: _Scale | None) -> Effect:
        return Effect(script.STRESS, who or script.YOU, self.amount(quantity, scale))

    def next_attack_effect(self, amount: Amount, who: str | None) -> Effect:
        return Effect(script.NEXT_ATTACK, who or script.YOU, amount)

    def guard_effect(self, who: str | None) -> Effect:
        return Effect(script.GUARD, who or script.YOU, _ONE)

    def sacrifice_effect(self) -> Effect:
        return Effect(script.SACRIFICE, script.YOU, _ONE)

    def summon_effect(self, words: str) -> Effect:
        fiend = _find("Fiend", words[len("summon") :].strip(), self._names.fiends)
        return Effect(script.SUMMON, script.YOU, _ONE, names=fiend)

    def twice(self) -> int:
        return 2

    def so_many_times(self, number: str) -> int:
        spelled = {word: times for times, word in SPELLED.items()}
        return spelled.get(number.casefold()) or _number(number, 1, MAX_TIMES)

    # Amounts

    def quantity(self, token: Token) -> Amount:
        if token.type == "NUMBER":
            return Amount(_number(token))
        dice, sides = token.lower().split("d")
        return Amount(_number(dice or "1", 1, MAX_TIMES), _number(sides, 2))

    def amount(self, quantity: Amount, scale: _Scale | None) -> Amount:
        if scale is None:
            return quantity
        gain, step, measure = scale
        if gain is not None:
            return replace(quantity, gain=gain, step=step, measure=measure)
        if quantity.sides:
            raise TextError("dice can't be multiplied; write, say, '1d6 plus 1 per Fiend'")
        return Amount(0, 0, quantity.base, step, measure)

    def scale(self, gain: str | None, step: str | None, measure: Measure) -> _Scale:
        return None if gain is None else _number(gain), _number(step or "1", 1), measure

    def measure(self, thing: str | Measure, holder: str | None) -> Measure:
        counted = thing if isinstance(thing, Measure) else Measure(thing)
        return replace(counted, whose=holder or script.YOU)

    def plays_measure(self) -> Measure:
        return Measure(script.PLAYS)

    def round_measure(self) -> Measure:
        return Measure(script.ROUND)

    def thing(self, status: Reference) -> Measure:
        return Measure(script.STATUS, status=status)

    def status_name(self, *words: str) -> Reference:
        return _find("status card", " ".join(words), self._names.statuses)
