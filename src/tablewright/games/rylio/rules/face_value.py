"""What a text is worth to the party on a usual day. The bot's unit of worth is about 1 AP."""

from typing import Final

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import Amount, Bonus, Effect, Script

SOMETIMES: Final = 0.6  # how often a condition holds
USUAL_COUNT: Final = 2  # of whatever a "per" counts
USUAL_GROUP: Final = 2.5
WARD: Final = -0.8  # each round, of something that can't be done to an enemy

# A point of each, for one round
INFLUENCE_WORTH: Final = 1.0
ATTACK_WORTH: Final = 0.7
DEFEND_WORTH: Final = 0.45
HP_WORTH: Final = 0.12
_STAT_WORTH: Final = {
    script.INFLUENCE: INFLUENCE_WORTH,
    script.ATTACK: ATTACK_WORTH,
    script.DEFEND: DEFEND_WORTH,
    script.SCOUT: 0.15,
    script.HP: HP_WORTH,
    script.PIERCE: 0.5,
    script.GROUP: 0.4,
    script.INDIVIDUAL: 1.0,
}

# To whoever it is done to
_FAVOUR: Final = {
    script.DEAL: -0.7,
    script.HEAL: 0.35,
    script.REVIVE: 0.2,
    script.EXHAUST: -1.2,
    script.STUN: -2.0,
    script.BAFFLE: -0.5,
    script.ENGAGE: 1.0,
    script.DISENGAGE: -1.5,
    script.LEARN: 1.5,
    script.DRAW: 1.3,
    script.DISCARD: -1.3,
    script.GAIN: 0.7,
    script.LOSE: -0.7,
    script.READY: 1.2,
    script.FORGET: -1.5,
    script.MARK: 0.5,
    script.UNMARK: -0.5,
}
# To the party
_PROFIT: Final = {
    script.PLACE: 1.2,
    script.REMOVE: -1.0,
    script.DARKEN: -2.0,
    script.BRIGHTEN: 2.0,
    script.PULL: -4.0,
    script.SUMMON: -4.0,
    script.FORESEE: 0.6,
    script.RECLAIM: 1.5,
    script.SEARCH: 2.0,
    script.UNLIGHT: -8.0,
}
_TIMES_A_ROUND: Final = {
    script.NOW: 0.0,
    script.ROUND_START: 1.0,
    script.ROUND_END: 1.0,
    script.TESTED: 1.0,
    script.SUCCEEDED: 0.8,
    script.LIGHTS: 0.6,
    script.ATTACKS: 0.6,
    script.PLAYED_EVENT: 0.6,
    script.IS_DEFEATED: 0.1,
}
_NOW_AND_THEN: Final = 0.3
_CROWDS: Final = (
    *script.ENEMY_GROUPS,
    script.YOUR_ALLIES,
    script.YOUR_CHARACTERS,
    script.EACH_HERO,
    script.EACH_ALLY,
    script.EACH_CHARACTER,
    script.OTHER_ALLIES,
    script.YOUR_OTHER_ALLIES,
)


class FaceValue:
    """Of a text in play. `is_enemy` says whose side "this" is on."""

    def __init__(self, does: Script, is_enemy: bool) -> None:
        self.of_bonuses = [_of_bonus(bonus, is_enemy) for bonus in does.bonuses]
        self.of_triggers = _of_triggers(does, is_enemy)
        self.each_round = 0.0
        for worth in [*self.of_bonuses, self.of_triggers]:
            self.each_round += worth
        self._moments: dict[str, float] = {}
        for sentence in does.sentences:
            for effect in sentence.effects:
                so_far = self._moments.get(sentence.moment, 0.0)
                self._moments[sentence.moment] = so_far + of_effect(effect, is_enemy)
        self.at_once = self.at(script.NOW)

    def at(self, moment: str) -> float:
        return self._moments.get(moment, 0.0)


def _of_triggers(does: Script, is_enemy: bool) -> float:
    """With its discounts and wards, which also tell only now and then."""
    total = WARD * len(does.wards)
    for discount in does.discounts:
        total += SOMETIMES * discount.ap
    for sentence in does.sentences:
        times = _TIMES_A_ROUND.get(sentence.moment, _NOW_AND_THEN)
        if sentence.condition is not None:
            times *= SOMETIMES
        for effect in sentence.effects:
            total += times * of_effect(effect, is_enemy)
    return total


def _of_bonus(bonus: Bonus, is_enemy: bool) -> float:
    total = _STAT_WORTH[bonus.stat] * _usual(bonus.amount) * _reach(bonus.who, is_enemy)
    return total if bonus.condition is None else total * SOMETIMES


def of_effect(effect: Effect, is_enemy: bool) -> float:
    if effect.who == script.NOBODY:
        return _PROFIT.get(effect.verb, 0.0) * max(1, _usual(effect.amount))
    return favour(effect, _usual(effect.amount)) * _reach(effect.who, is_enemy)


def favour(effect: Effect, amount: int) -> float:
    """To one figure."""
    if effect.verb == script.BOOST:
        return _STAT_WORTH[effect.stat] * amount
    return _FAVOUR.get(effect.verb, 0.0) * max(1, amount)


def _usual(amount: Amount) -> int:
    return amount.base + amount.gain * max(1, USUAL_COUNT // amount.step)


def _reach(who: str, is_enemy: bool) -> float:
    """How many it touches, counting enemies as negative."""
    if who == script.THIS:
        is_foe = is_enemy
    elif who == script.ATTACKER or who == script.TARGET:
        is_foe = not is_enemy
    else:
        is_foe = script.CHOSEN_FROM.get(who, who) in script.ENEMY_GROUPS
    return (USUAL_GROUP if who in _CROWDS else 1.0) * (-1 if is_foe else 1)
