"""From a card's printed text to its script."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lark import Token, v_args

from tablewright.engine.terms import Reference
from tablewright.games.rite.cards.printing import SPELLED
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.script import (
    Amount,
    Boost,
    Condition,
    Effect,
    Measure,
    Script,
    Sentence,
    Sting,
)
from tablewright.packs.grammar import Counting, Grammar, TextError, id_named, number

MAX_TIMES = 10
GRAMMAR = Grammar(
    Path(__file__).with_name("grammar.lark"),
    {
        "NUMBER": "a number",
        "DICE": "dice",
        "WORD": "a status card",
        "SUMMON": "summon",
        "SPELLED": "",
    },
    ["start"],
)
_ONE = Amount(1)


@dataclass(frozen=True)
class Names:
    """What a text may name: the printed names of status cards and Fiends, by id."""

    statuses: Mapping[str, str]
    fiends: Mapping[str, str]


def parse(text: str, names: Names) -> Script:
    does: Script = GRAMMAR.read(text, "start", _Reader(names))
    return does


def _find(what: str, words: str, known: Mapping[str, str]) -> Reference:
    id = id_named(what, words, known)
    return Reference(id, known[id])


_Scale = tuple[int | None, int, Measure]


@v_args(inline=True)
class _Reader(Counting):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules are named for the constant in `script` that they stand for."""
        if data.endswith("_boost"):
            return Boost(str(data).removesuffix("_boost"), number(children[0], 1))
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
        return Sting(number(stress), number(draws or "0"))

    def sentence(self, moment: str | None, condition: Condition | None, *does: Effect) -> Sentence:
        return Sentence(moment or script.PLAYED, condition, does)

    # Conditions

    def has(self, holder: str, bounds: tuple[int, int], thing: str | Measure) -> Condition:
        return Condition(self.measure(thing, holder), *bounds)

    def has_played(self, bounds: tuple[int, int]) -> Condition:
        return Condition(Measure(script.PLAYS), *bounds)

    def is_defeated(self) -> Condition:
        return Condition(Measure(script.DEFEATED, script.TARGET), *self.some())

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

    def so_many_times(self, digits: str) -> int:
        spelled = {word: times for times, word in SPELLED.items()}
        return spelled.get(digits.casefold()) or number(digits, 1, MAX_TIMES)

    # Amounts

    def quantity(self, token: Token) -> Amount:
        if token.type == "NUMBER":
            return Amount(number(token))
        dice, sides = token.lower().split("d")
        return Amount(number(dice or "1", 1, MAX_TIMES), number(sides, 2))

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
        return None if gain is None else number(gain), number(step or "1", 1), measure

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
