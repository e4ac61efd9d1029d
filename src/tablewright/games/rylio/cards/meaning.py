"""What each rule of the grammar builds."""

import re
from dataclasses import dataclass, replace
from typing import Any

from lark import Token, v_args

from tablewright.engine.terms import NO_LIMIT, Reference
from tablewright.games.rylio.cards.names import Names, find
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import (
    Amount,
    Bonus,
    Condition,
    Effect,
    Objective,
    Script,
    Sentence,
)
from tablewright.packs.grammar import Counting, TextError, number

MOST_SUMMONED = 9
_ONE = Amount(1)
_STATS = {name.lower(): index for index, name in enumerate(script.STATS)}


@dataclass(frozen=True)
class _Trait:
    """Sets a field of the script."""

    field: str
    value: Any


_Scale = tuple[int | None, int, str]
_Bounds = tuple[int, int]
_Gain = tuple[int, Amount]
_Effects = tuple[Effect, ...]
_SOME = (1, NO_LIMIT)


def _amount(digits: str, scale: _Scale | None = None) -> Amount:
    sign = -1 if digits.startswith("-") else 1
    base = sign * number(digits.lstrip("+-"))
    if scale is None:
        return Amount(base)
    gain, step, measure = scale
    if gain is None:
        return Amount(0, base, step, measure) if base else Amount(0)
    return Amount(base, sign * gain, step, measure)


def _to_whom(verb: str) -> Any:
    return lambda self, digits, scale, who: Effect(verb, who, _amount(digits, scale))


def _of_player(verb: str) -> Any:
    return lambda self, who, *amount: Effect(verb, who or script.YOUR_HERO, _amount(*amount))


def _on_table(verb: str) -> Any:
    return lambda self, *amount: Effect(verb, script.NOBODY, _amount(*amount))


@v_args(inline=True)
class Meaning(Counting):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules only wrap one thing, or are named for a constant in `script`."""
        return children[0] if children else str(data)

    def start(self, *lines: Sentence | list[Bonus] | _Trait) -> Script:
        traits = [line for line in lines if isinstance(line, _Trait)]
        if len({each.field for each in traits}) < len(traits):
            raise TextError("a card can say 'Engages', 'Targets' or 'Attach to' only once each")
        return Script(
            sentences=_with_that_named([line for line in lines if isinstance(line, Sentence)]),
            bonuses=tuple(each for line in lines if isinstance(line, list) for each in line),
            **{each.field: each.value for each in traits},
        )

    def sentence(self, moment: str | None, condition: Condition | None, does: _Effects) -> Sentence:
        return Sentence(moment or script.NOW, condition, does)

    def action(self, price: str, condition: Condition | None, does: _Effects) -> Sentence:
        return Sentence(script.ACTION, condition, does, number(price))

    def effects(self, *effects: Effect) -> _Effects:
        return effects

    # Conditions

    def if_lit(self) -> Condition:
        return Condition(script.IS_LIT, *_SOME)

    def if_dark(self) -> Condition:
        return Condition(script.IS_LIT, 0, 0)

    def if_darkness(self, bounds: _Bounds) -> Condition:
        return Condition(script.DARKNESS, *bounds)

    def if_round(self, digits: str, later: Token | None) -> Condition:
        round = number(digits, 1)
        return Condition(script.ROUND, round, NO_LIMIT if later else round)

    def if_terrain(self, digits: str) -> Condition:
        return Condition(script.TERRAIN, number(digits, 1), number(digits))

    def if_learned(self) -> Condition:
        return Condition(script.LESSONS, *_SOME)

    def if_damaged(self) -> Condition:
        return Condition(script.WOUNDS, *_SOME)

    def if_unhurt(self) -> Condition:
        return Condition(script.WOUNDS, 0, 0)

    def if_allies(self, bounds: _Bounds) -> Condition:
        return Condition(script.ALLIES, *bounds)

    def if_there(self, bounds: _Bounds, thing: str) -> Condition:
        return Condition(thing, *bounds)

    def scale(self, gain: str | None, step: str | None, measure: str) -> _Scale:
        return None if gain is None else number(gain, 1), number(step or "1", 1), measure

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

    def revive_effect(self, who: str, digits: str) -> Effect:
        return Effect(script.REVIVE, who, Amount(number(digits, 1)))

    def boost_effect(self, who: str, gain: _Gain) -> Effect:
        return Effect(script.BOOST, who, gain[1], gain[0])

    def plain_effect(self, verb: str, who: str) -> Effect:
        return Effect(verb, who, _ONE)

    def engage_effect(self, who: str) -> Effect:
        return Effect(script.ENGAGE, who, _ONE)

    def learn_effect(self, who: str) -> Effect:
        return Effect(script.LEARN, who, _ONE)

    def reclaim_effect(self, kind: str) -> Effect:
        return Effect(script.RECLAIM, script.NOBODY, _ONE, names=Reference(kind, kind))

    def summon_effect(self, words: str, scale: _Scale | None) -> Effect:
        counted = re.fullmatch(r"summon\s+(?:([0-9]+)\s+)?(.+)", words, re.IGNORECASE | re.DOTALL)
        assert counted is not None
        digits = str(number(counted[1] or "1", 1, MOST_SUMMONED))
        card = find("Encounter card or Boss", counted[2], self._names.encounters)
        return Effect(script.SUMMON, script.NOBODY, _amount(digits, scale), names=card)

    def dismiss_effect(self) -> Effect:
        return Effect(script.DISMISS, script.THIS, _ONE)

    def rescue_effect(self, words: str) -> Effect:
        return Effect(script.RESCUE, script.THIS, _ONE)

    # Bonuses and behaviours

    def figure_bonuses(self, when: Condition | None, who: str | None, *gains: _Gain) -> list[Bonus]:
        return [Bonus(when, _outright(who or script.THIS), *gain) for gain in gains]

    def tactic_bonus(
        self, when: Condition | None, tactic: str, digits: str, scale: _Scale | None
    ) -> list[Bonus]:
        stat = script.GROUP if tactic == "group" else script.INDIVIDUAL
        return [Bonus(when, script.NOBODY, stat, _amount(digits, scale))]

    def stat_gain(self, digits: str, stat: str, scale: _Scale | None) -> _Gain:
        return _STATS[stat], _amount(digits, scale)

    def pierce_gain(self) -> _Gain:
        return script.PIERCE, _ONE

    def on_sight(self) -> _Trait:
        return _Trait("engages", script.ALWAYS)

    def engages_if(self, condition: Condition) -> _Trait:
        return _Trait("engages", condition)

    def hunts(self, prey: str) -> _Trait:
        return _Trait("hunts", prey)

    def attaches(self, who: str) -> _Trait:
        return _Trait("bearer", _outright(who))

    # Objectives

    def light_all_aim(self) -> Objective:
        return Objective(script.LIGHT_ALL, _ONE)

    def defeat_aim(self, words: str) -> Objective:
        boss = find("Boss", words[len("defeat") :].strip(), self._names.bosses)
        return Objective(script.DEFEAT_BOSS, _ONE, boss)

    def rescue_aim(self, words: str) -> Objective:
        npc = find("NPC", words[len("rescue") :].strip(), self._names.npcs)
        return Objective(script.RESCUE_NPC, _ONE, npc)

    def place_aim(self, digits: str, scale: _Scale | None) -> Objective:
        number(digits, 1)
        if scale and scale[2] != script.HEROES:
            raise TextError("an objective can grow only 'per hero', or it would shift in play")
        return Objective(script.PLACE_LIGHT, _amount(digits, scale))

    def survive_aim(self, digits: str) -> Objective:
        return Objective(script.SURVIVE, Amount(number(digits, 1)))


def _outright(who: str) -> str:
    if who.startswith("that_"):
        raise TextError(f"nothing earlier chooses {who.replace('_', ' ')!r}")
    return who


def _with_that_named(sentences: list[Sentence]) -> tuple[Sentence, ...]:
    """Turns "that enemy" into the words that chose it. Only a card's immediate sentences share."""
    shared: dict[str, str] = {}
    named = []
    for sentence in sentences:
        chosen = shared if sentence.moment == script.NOW else {}
        effects = []
        for effect in sentence.effects:
            who = effect.who
            if who in script.CHOSEN_FROM:
                is_enemy = script.CHOSEN_FROM[who] in script.ENEMY_GROUPS
                that = "that_enemy" if is_enemy else "that_character"
                if chosen.setdefault(that, who) != who:
                    raise TextError("one ability can choose only one enemy and one character")
                if who in (script.A_HERO, script.A_FALLEN):
                    chosen["that_player"] = who
            effects.append(replace(effect, who=_outright(chosen.get(who, who))))
        named.append(replace(sentence, effects=tuple(effects)))
    return tuple(named)
