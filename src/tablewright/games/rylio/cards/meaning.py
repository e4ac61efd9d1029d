"""What each rule of the grammar builds."""

import re
from dataclasses import dataclass, replace
from typing import Any

from lark import v_args

from tablewright.engine.terms import Reference
from tablewright.games.rylio.cards.measures import STAT_NUMBERS, Measures, Scale, amount_of
from tablewright.games.rylio.cards.names import find
from tablewright.games.rylio.cards.pronouns import outright, with_pronouns_settled
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import (
    Amount,
    Bonus,
    Condition,
    Discount,
    Effect,
    Script,
    Sentence,
)
from tablewright.packs.grammar import TextError, number

MOST_SUMMONED = 9
_ONE = Amount(1)


@dataclass(frozen=True)
class _Trait:
    """Sets a field of the script."""

    field: str
    value: Any


_Gain = tuple[int, Amount]
_Effects = tuple[Effect, ...]


def _to_whom(verb: str) -> Any:
    return lambda self, digits, scale, who: Effect(verb, who, amount_of(digits, scale))


def _plainly(verb: str) -> Any:
    return lambda self, who=script.NOBODY: Effect(verb, who, _ONE)


def _fetching(verb: str) -> Any:
    return lambda self, kind: Effect(verb, script.NOBODY, _ONE, names=Reference(kind, kind))


def _on_this(verb: str) -> Any:
    return lambda self, *amount: Effect(verb, script.THIS, amount_of(*amount))


def _of_player(verb: str) -> Any:
    return lambda self, who, *amount: Effect(verb, who or script.YOUR_HERO, amount_of(*amount))


def _on_table(verb: str) -> Any:
    return lambda self, *amount: Effect(verb, script.NOBODY, amount_of(*amount))


@v_args(inline=True)
class Meaning(Measures):
    """One method for each rule of the grammar that builds something."""

    def start(self, *lines: Sentence | list[Bonus] | Discount | _Trait | str) -> Script:
        traits = [line for line in lines if isinstance(line, _Trait)]
        if len({each.field for each in traits}) < len(traits):
            raise TextError("a card can say 'Engages', 'Targets' or 'Attach to' only once each")
        return Script(
            sentences=with_pronouns_settled([it for it in lines if isinstance(it, Sentence)]),
            bonuses=tuple(each for line in lines if isinstance(line, list) for each in line),
            discounts=tuple(line for line in lines if isinstance(line, Discount)),
            wards=tuple(line for line in lines if isinstance(line, str)),
            **{each.field: each.value for each in traits},
        )

    def sentence(self, moment: str | None, condition: Condition | None, does: _Effects) -> Sentence:
        return Sentence(moment or script.NOW, condition, does)

    def action(self, price: str, condition: Condition | None, does: _Effects) -> Sentence:
        return Sentence(script.ACTION, condition, does, number(price))

    def once(self, sentence: Sentence) -> Sentence:
        if sentence.moment == script.NOW:
            raise TextError("'once per round' needs a moment, such as 'when this attacks'")
        return replace(sentence, is_once_a_round=sentence.moment != script.ACTION)

    def effects(self, *parts: Effect | _Effects) -> _Effects:
        effects: list[Effect] = []
        for part in parts:
            if not part and not (effects and effects[-1].verb == script.SEARCH):
                raise TextError("'put it into your hand' needs a search before it")
            effects += [part] if isinstance(part, Effect) else part
        return tuple(effects)

    # Effects

    deal_effect = _to_whom(script.DEAL)
    heal_effect = _to_whom(script.HEAL)
    draw_effect = _of_player(script.DRAW)
    discard_effect = _of_player(script.DISCARD)
    gain_effect = _of_player(script.GAIN)
    lose_effect = _of_player(script.LOSE)
    place_effect = _on_table(script.PLACE)
    remove_effect = _on_table(script.REMOVE)
    darken_effect = _on_table(script.DARKEN)
    brighten_effect = _on_table(script.BRIGHTEN)
    pull_effect = _on_table(script.PULL)
    foresee_effect = _on_table(script.FORESEE)
    engage_effect = _plainly(script.ENGAGE)
    learn_effect = _plainly(script.LEARN)
    forget_effect = _plainly(script.FORGET)
    recall_effect = _plainly(script.RECALL)
    unlight_effect = _plainly(script.UNLIGHT)
    reclaim_effect = _fetching(script.RECLAIM)
    search_effect = _fetching(script.SEARCH)
    mark_effect = _on_this(script.MARK)
    unmark_effect = _on_this(script.UNMARK)

    def deal_equal(self, amount: Amount, who: str) -> Effect:
        return Effect(script.DEAL, who, amount)

    def heal_equal(self, amount: Amount, who: str) -> Effect:
        return Effect(script.HEAL, who, amount)

    def place_equal(self, amount: Amount) -> Effect:
        return Effect(script.PLACE, script.NOBODY, amount)

    def draw_equal(self, who: str | None, amount: Amount) -> Effect:
        return Effect(script.DRAW, who or script.YOUR_HERO, amount)

    def gain_equal(self, who: str | None, amount: Amount) -> Effect:
        return Effect(script.GAIN, who or script.YOUR_HERO, amount)

    def give_effect(self, digits: str, who: str) -> Effect:
        return Effect(script.GIVE, who, amount_of(digits))

    def offer_effect(self, digits: str, who: str) -> Effect:
        return Effect(script.OFFER, who, amount_of(digits))

    def keep_effect(self) -> _Effects:
        """It only spells out what a search does."""
        return ()

    def revive_effect(self, who: str, digits: str) -> Effect:
        return Effect(script.REVIVE, who, Amount(number(digits, 1)))

    def boost_effect(self, who: str, gains: tuple[_Gain, ...]) -> _Effects:
        return tuple(Effect(script.BOOST, who, amount, stat) for stat, amount in gains)

    def plain_effect(self, verb: str, who: str) -> Effect:
        return Effect(verb, who, _ONE)

    def summon_effect(self, words: str, scale: Scale | None) -> Effect:
        counted = re.fullmatch(r"summon\s+(?:([0-9]+)\s+)?(.+)", words, re.IGNORECASE | re.DOTALL)
        assert counted is not None
        digits = str(number(counted[1] or "1", 1, MOST_SUMMONED))
        card = find("Encounter card or Boss", counted[2], self._names.encounters)
        return Effect(script.SUMMON, script.NOBODY, amount_of(digits, scale), names=card)

    def rescue_effect(self, words: str) -> Effect:
        return Effect(script.RESCUE, script.THIS, _ONE)

    def a_frail_enemy(self, digits: str) -> str:
        return script.A_FRAIL_ENEMY.format(number(digits, 1))

    # Bonuses and behaviours

    def figure_bonuses(
        self, when: Condition | None, who: str | None, gains: tuple[_Gain, ...]
    ) -> list[Bonus]:
        return [Bonus(when, outright(who or script.THIS), *gain) for gain in gains]

    def tactic_bonus(
        self, when: Condition | None, tactic: str, digits: str, scale: Scale | None
    ) -> list[Bonus]:
        stat = script.GROUP if tactic == "group" else script.INDIVIDUAL
        return [Bonus(when, script.NOBODY, stat, amount_of(digits, scale))]

    def gains(self, *gains: _Gain) -> tuple[_Gain, ...]:
        return gains

    def stat_gain(self, digits: str, stat: str, scale: Scale | None) -> _Gain:
        return STAT_NUMBERS[stat], amount_of(digits, scale)

    def pierce_gain(self) -> _Gain:
        return script.PIERCE, _ONE

    def on_sight(self) -> _Trait:
        return _Trait("engages", script.ALWAYS)

    def engages_if(self, condition: Condition) -> _Trait:
        return _Trait("engages", condition)

    def hunts(self, prey: str) -> _Trait:
        return _Trait("hunts", prey)

    def attaches(self, who: str) -> _Trait:
        return _Trait("bearer", outright(who))

    def proof(self, tactic: str) -> str:
        return script.NO_GROUP if tactic == "group" else script.NO_INDIVIDUAL

    def daunts_allies(self) -> str:
        return script.NO_ALLIES

    def daunts_heroes(self) -> str:
        return script.NO_HEROES

    def first_discount(self, kind: str, ap: int) -> Discount:
        return Discount(kind, ap, True)

    def every_discount(self, kind: str, ap: int) -> Discount:
        return Discount(kind, ap, False)

    def less(self, digits: str) -> int:
        return number(digits, 1)

    def more(self, digits: str) -> int:
        return -number(digits, 1)
