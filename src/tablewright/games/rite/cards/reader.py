"""From the tree of a card's text to its script."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from sys import intern
from typing import Any

from lark import Token, v_args

from tablewright.engine.terms import NO_LIMIT, Reference
from tablewright.games.rite.cards.lines import Otherwise, sentences_of, without_sure_extra_play
from tablewright.games.rite.cards.printing import SPELLED
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.script import (
    Amount,
    Boost,
    Condition,
    Effect,
    HeadStart,
    Measure,
    Script,
    Sentence,
    Sting,
)
from tablewright.packs.grammar import Counting, TextError, id_named, number

MAX_TIMES = 10
_ONE = Amount(1)
_NUMBERS = {word: count for count, word in SPELLED.items()}
_SAME = ""  # whom the effect before it falls on, as in "An ally Recovers 1 and Defends 2"
_SINGLE = (*script.CHOSEN, script.YOU, script.SUMMONER, script.ATTACKER, script.THAT_ENEMY)


@dataclass(frozen=True)
class Names:
    """What a text may name: the printed names of status cards and Fiends, by id."""

    statuses: Mapping[str, str]
    fiends: Mapping[str, str]


def _find(what: str, words: str, known: Mapping[str, str]) -> Reference:
    id = id_named(what, words, known)
    return Reference(id, known[id])


_Effects = tuple[Effect, ...]
_Scale = tuple[int | None, int, Measure]


@v_args(inline=True)
class Reader(Counting):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules are named for the constant in `script` that they stand for."""
        if data.endswith("_boost"):
            return Boost(intern(str(data).removesuffix("_boost")), number(children[0], 1))
        return intern(str(data))  # the rules compare these all the time

    def start(self, *lines: Sentence | Otherwise | Boost | Sting | str) -> Script:
        stings = [line for line in lines if isinstance(line, Sting)]
        if len(stings) > 1:
            raise TextError("a card can say 'When drawn' only once")
        written = sentences_of(lines)
        sentences = without_sure_extra_play(written)
        boosts = tuple(line for line in lines if isinstance(line, Boost))
        if "label" in lines and not boosts and all(it.moment == script.PLAYED for it in sentences):
            raise TextError("an Enchantment needs a moment, such as 'At the start of your turn,'")
        return Script(
            sentences=tuple(sentences),
            boosts=boosts,
            ends_turn=sentences == written,
            returns="returns" in lines,
            halves_amounts="halves_amounts" in lines,
            doubles_damage="doubles_damage" in lines,
            sting=stings[0] if stings else None,
        )

    def sting(self, stress: str, draws: str | None) -> Sting:
        return Sting(number(stress), number(draws or "0"))

    def sentence(
        self, moment: tuple[str, bool] | None, condition: Condition | None, *modes: _Effects
    ) -> Sentence:
        when, is_once = moment or (script.PLAYED, False)
        if len(modes) > 1:
            return Sentence(when, condition, (), modes, is_once)
        return Sentence(when, condition, modes[0], is_once=is_once)

    def otherwise(self, does: _Effects) -> Otherwise:
        return Otherwise(does)

    def prevention(self, does: _Effects | None) -> Sentence:
        return Sentence(script.WOULD_BE_STRUCK, None, does or (), is_once=True)

    def reprieve(self, stress: str, does: _Effects | None) -> Sentence:
        left = number(stress)
        return Sentence(script.WOULD_FALL, None, does or (), is_once=True, leaves_stress=left)

    def every_time(self, moment: str) -> tuple[str, bool]:
        return moment, False

    def one_time(self, moment: str) -> tuple[str, bool]:
        return moment, True

    def effects(self, *written: Effect) -> _Effects:
        does: list[Effect] = []
        for effect in written:
            does.append(replace(effect, who=effect.who or (does[-1].who if does else script.YOU)))
        return tuple(does)

    def opening(self, *starts: HeadStart) -> tuple[HeadStart, ...]:
        return starts

    def head_start(self, who: str, quantity: Amount, given: str | Measure) -> HeadStart:
        if quantity.sides:
            raise TextError("an opening has no dice; give a number")
        return HeadStart(who, quantity.base, self.measure(given, None))

    # Conditions

    def has(self, holder: str, bounds: tuple[int, int], thing: str | Measure) -> Condition:
        return Condition(self.measure(thing, holder), *bounds)

    def compares(self, holder: str, margin: str, thing: str | Measure, than: str) -> Condition:
        if than not in _SINGLE or than == holder:
            raise TextError("'than' needs one other figure, such as 'the target' or 'an ally'")
        least, most = self.some() if margin == "more" else (-NO_LIMIT, -1)
        return Condition(self.measure(thing, holder), least, most, than)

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

    def discard_effect(self, who: str | None, amount: Amount, at_random: str | None) -> Effect:
        return Effect(script.DISCARD, who or script.YOU, amount, is_random=bool(at_random))

    def discard_hand_effect(self, who: str | None) -> Effect:
        return Effect(script.DISCARD, who or script.YOU, Amount(script.WHOLE_HAND))

    def gain_effect(
        self, who: str | None, quantity: Amount, verb: str, scale: _Scale | None
    ) -> Effect:
        return Effect(verb, who or script.YOU, self.amount(quantity, scale))

    def defends_effect(self, who: str | None, amount: Amount) -> Effect:
        return Effect(script.DEFEND, who or _SAME, amount)

    def move_effect(self, quantity: Amount, verb: str, who: str, onto: str) -> Effect:
        if onto not in _SINGLE or onto == who:
            raise TextError("it must be moved to one other figure, such as 'yourself' or 'an ally'")
        return Effect(verb, who, quantity, onto=onto)

    def steal_effect(self, quantity: Amount, who: str | None) -> Effect:
        return self.move_effect(quantity, script.MOVE_DEFENSE, who or script.TARGET, script.YOU)

    def pass_on_effect(self, onto: str) -> Effect:
        return Effect(script.PASS_ON, script.YOU, _ONE, onto=onto)

    def copy_effect(self, who: str) -> Effect:
        return Effect(script.COPY, who, _ONE)

    def borrow_effect(self, who: str) -> Effect:
        return Effect(script.BORROW, who, _ONE)

    def keep_turn_effect(self) -> Effect:
        return Effect(script.KEEP_TURN, script.YOU, _ONE)

    def dismiss_effect(self) -> Effect:
        return Effect(script.DISMISS, script.YOU, _ONE)

    def add_effect(
        self, quantity: Amount, status: Reference, scale: _Scale | None, who: str | None
    ) -> Effect:
        amount = self.amount(quantity, scale)
        return Effect(script.AFFLICT, who or script.TARGET, amount, names=status)

    def stress_effect(self, who: str | None, quantity: Amount, scale: _Scale | None) -> Effect:
        return Effect(script.STRESS, who or script.YOU, self.amount(quantity, scale))

    def next_attack_effect(self, quantity: Amount, scale: _Scale | None, who: str | None) -> Effect:
        return Effect(script.NEXT_ATTACK, who or script.YOU, self.amount(quantity, scale))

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
        return _NUMBERS.get(digits.casefold()) or number(digits, 1, MAX_TIMES)

    # Amounts

    def one(self) -> Amount:
        return _ONE

    def quantity(self, token: Token) -> Amount:
        if token.type == "SPELLED":
            return Amount(_NUMBERS[token.casefold()])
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

    def discarded_measure(self) -> Measure:
        return Measure(script.DISCARDED)

    def round_measure(self) -> Measure:
        return Measure(script.ROUND)

    def thing(self, status: Reference) -> Measure:
        return Measure(script.STATUS, status=status)

    def status_name(self, *words: str) -> Reference:
        return _find("status card", " ".join(words), self._names.statuses)
