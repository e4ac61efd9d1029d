"""From a script back to printed text. Every card that a player sees is printed here."""

from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.script import (
    Amount,
    Condition,
    Effect,
    HeadStart,
    Measure,
    Script,
    Sentence,
)

SPELLED = dict(
    enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
)
_CLOCKS = {  # every time, and once
    script.TURN_START: ("start of your turn", "start of your next turn"),
    script.TURN_END: ("end of your turn", "end of this turn"),
    script.ROUND_START: ("start of each round", "start of the next round"),
    script.ROUND_END: ("end of each round", "end of this round"),
}
_HAPPENINGS = {
    script.YOU_STRIKE: "you Strike",
    script.YOU_DEFEND: "you Defend",
    script.YOU_RECOVER: "you Recover",
    script.YOU_REFRESH: "you Refresh",
    script.YOU_PAY: "a card costs you Stress",
    script.YOU_AFFLICT: "you add a status card",
    script.YOU_STRUCK: "you are Struck",
    script.ALLY_STRUCK: "an ally is Struck",
    script.ALLY_FALLS: "an ally falls",
    script.ENEMY_FALLS: "an enemy falls",
    script.ENEMY_REFRESHES: "an enemy Refreshes",
    script.FIEND_FALLS: "a Fiend of yours falls",
}
_WHOM = {
    script.YOU: "yourself",
    script.TARGET: "the target",
    script.FRIEND: "a friend",
    script.ALLY: "an ally",
    script.EACH_ENEMY: "each enemy",
    script.EACH_FRIEND: "each friend",
    script.EACH_ALLY: "each ally",
    script.EVERYONE_ELSE: "everyone else",
    script.RANDOM_ENEMY: "a random enemy",
    script.YOUR_FIENDS: "your Fiends",
    script.SUMMONER: "your summoner",
    script.ATTACKER: "the attacker",
    script.THAT_ENEMY: "that enemy",
}
_THINGS = {
    script.STRESS_HELD: ("Stress", "Stress"),
    script.DEFENSE_HELD: ("Defense", "Defense"),
    script.HAND: ("card in hand", "cards in hand"),
    script.DISCARDS: ("discarded card", "discarded cards"),
    script.PLAYS: ("card played this turn", "cards played this turn"),
    script.DISCARDED: ("card discarded", "cards discarded"),
    script.FIENDS: ("Fiend", "Fiends"),
    script.ENCHANTMENTS: ("Enchantment", "Enchantments"),
    script.STATUS: ("status card", "status cards"),
    script.ALLIES: ("ally", "allies"),
    script.ENEMIES: ("enemy", "enemies"),
    script.ROUND: ("round", "rounds"),
}
_PLAINLY_YOURS = (
    script.HAND,
    script.DISCARDS,
    script.PLAYS,
    script.DISCARDED,
    script.ALLIES,
    script.ENEMIES,
    script.ROUND,
)
_BOOSTS = {
    script.STRIKE: "Your Strikes deal",
    script.DEFEND: "Your Defends give",
    script.RECOVER: "Your Recovers shed",
    script.FIEND_STRIKE: "Your Fiends' Strikes deal",
    script.REFRESH_DRAW: "Your Refreshes draw",
}
_KEEPS = "this doesn't end your turn"
_IN_HAND = "While this is in your hand,"


def printed(does: Script) -> str:
    on_play = _Printer()
    lines = [
        (on_play if each.moment == script.PLAYED else _Printer()).sentence(each)
        for each in does.sentences
    ]
    lines += [f"{_BOOSTS[boost.of]} +{boost.by}" for boost in does.boosts]
    if does.halves_amounts:
        lines.append(f"{_IN_HAND} your cards' amounts are halved")
    if does.doubles_damage:
        lines.append(f"{_IN_HAND} you take double damage")
    if sting := does.sting:
        draw = f"Draw {sting.draws}, " if sting.draws else ""
        lines.append(f"When drawn, take {sting.stress} Stress, {draw}then shuffle this back")
    if does.returns:
        lines.append("This returns to your hand")
    if not does.ends_turn:
        lines.append(_KEEPS)
    return " ".join(f"{line[0].upper()}{line[1:]}." for line in lines or ["This does nothing"])


def printed_opening(starts: tuple[HeadStart, ...]) -> str:
    return " ".join(
        f"{it.who.replace('_', ' ').capitalize()} starts with {it.count} {_thing(it.given)[0]}."
        for it in starts
    )


class _Printer:
    """Remembers who has been named, since "a friend" is "that friend" the second time."""

    def __init__(self) -> None:
        self._named: set[str] = set()

    def sentence(self, sentence: Sentence) -> str:
        parts = [] if sentence.moment == script.PLAYED else [_moment(sentence)]
        if sentence.condition is not None:
            parts.append(f"if {self._condition(sentence.condition)}")
        if sentence.modes:
            parts.append(f"choose one: {'; or '.join(map(self._effects, sentence.modes))}")
        elif sentence.effects:
            then = "then " * (sentence.moment in (script.WOULD_BE_STRUCK, script.WOULD_FALL))
            parts.append(then + self._effects(sentence.effects))
        if sentence.otherwise:
            return f"{', '.join(parts)}. Otherwise, {self._effects(sentence.otherwise)}"
        return ", ".join(parts)

    def _effects(self, effects: tuple[Effect, ...]) -> str:
        return ", ".join(map(self._effect, effects)).replace(f", {_KEEPS}", f", and {_KEEPS}")

    def _effect(self, effect: Effect) -> str:
        verb, who, amount = effect.verb, effect.who, effect.amount
        name = effect.names.name if effect.names else ""
        times = {1: "", 2: " twice"}.get(effect.times, f" {SPELLED.get(effect.times)} times")
        if verb == script.STRIKE:
            piercing = "Piercing " if effect.pierces else ""
            return f"{piercing}Strike {self._amount(amount)}{self._aimed('at', who)}{times}"
        if verb == script.DEAL:
            return f"deal {self._amount(amount, 'damage')}{self._aimed('to', who)}{times}"
        if verb == script.DEFEND:
            return f"Defend {self._amount(amount)}{self._aimed('on', who, script.FRIEND)}"
        if verb in (script.WEAKEN, script.SUNDER):
            return f"{verb.capitalize()} {self._amount(amount)}{self._aimed('on', who)}"
        if verb == script.AFFLICT:
            return f"add {self._amount(amount, name)}{self._aimed('to', who)}"
        if verb == script.NEXT_ATTACK:
            return f"next attack +{self._amount(amount)}{self._aimed('for', who, script.YOU)}"
        if verb == script.STRESS:
            does = "pay" if who == script.YOU else self._does(who, "take")
            return f"{does} {self._amount(amount, 'Stress')}"
        if verb == script.SUMMON:
            return f"Summon {name}"
        if verb == script.SACRIFICE:
            return "Sacrifice a Fiend"
        if verb == script.KEEP_TURN:
            return _KEEPS
        if words := self._transfer(effect):
            return words
        does = self._does(who, verb.capitalize())
        if amount.base == script.WHOLE_HAND:
            return f"{does} {'your' if who == script.YOU else 'their'} hand"
        if verb == script.GUARD:
            return does
        return f"{does} {self._amount(amount)}{' at random' * effect.is_random}"

    def _transfer(self, effect: Effect) -> str:
        """An effect that moves something, or nothing if it is another."""
        verb, who = effect.verb, effect.who
        if verb in (script.MOVE_STRESS, script.MOVE_DEFENSE):
            what = self._amount(effect.amount, verb.removeprefix("move_").title())
            if verb == script.MOVE_DEFENSE and effect.onto == script.YOU:
                return f"steal up to {what} from {self._whom(who)}"
            return f"move up to {what} from {self._whom(who)} to {self._whom(effect.onto)}"
        if verb == script.PASS_ON:
            return f"move all status cards in your hand to {_WHOM[effect.onto]}'s draw pile"
        if verb == script.COPY:
            return f"copy the last card {self._subject(who)} played"
        if verb == script.BORROW:
            return f"play a card from {_WHOM[who]}'s hand"
        return "discard this" if verb == script.DISMISS else ""

    def _does(self, who: str, verb: str) -> str:
        if who == script.YOU:
            return verb
        return f"{self._whom(who)} {verb}{'' if who == script.YOUR_FIENDS else 's'}"

    def _aimed(self, preposition: str, who: str, usual: str = script.TARGET) -> str:
        whom = self._whom(who)
        return "" if who == usual else f" {preposition} {whom}"

    def _whom(self, who: str) -> str:
        is_repeat = who in self._named and who in (script.FRIEND, script.ALLY)
        self._named.add(who)
        return f"that {who}" if is_repeat else _WHOM[who]

    def _subject(self, who: str) -> str:
        return "you" if who == script.YOU else self._whom(who)

    def _holder(self, who: str) -> str:
        return "you have" if who == script.YOU else f"{self._whom(who)} has"

    def _amount(self, amount: Amount, noun: str = "") -> str:
        noun = f" {noun}" if noun else ""
        base = f"{amount.base}d{amount.sides}" if amount.sides else str(amount.base)
        measure = amount.measure
        if measure is None:
            return f"{base}{noun}"
        one, many = _thing(measure)
        per = f"per {one}" if amount.step == 1 else f"per {amount.step} {many}"
        if measure.whose != script.YOU or measure.thing not in _PLAINLY_YOURS:
            per += f" {self._holder(measure.whose)}"
        if amount.base:
            return f"{base}{noun} plus {amount.gain} {per}"
        return f"{amount.gain}{noun} {per}"

    def _condition(self, condition: Condition) -> str:
        measure = condition.measure
        if measure.thing == script.DEFEATED:
            return "the target is defeated"
        if condition.than:
            one, many = _thing(measure)
            margin = "more" if condition.least > 0 else _less(one, many)
            holder = self._holder(measure.whose)
            return f"{holder} {margin} {many} than {self._subject(condition.than)}"
        if measure.thing == script.PLAYS:
            return f"you have played {_so_many(condition, 'card', 'cards')} this turn"
        return f"{self._holder(measure.whose)} {_so_many(condition, *_thing(measure))}"


def _moment(sentence: Sentence) -> str:
    moment = sentence.moment
    if moment == script.WOULD_BE_STRUCK:
        return "prevent the next Strike against you"
    if moment == script.WOULD_FALL:
        instead = f"set your Stress to {sentence.leaves_stress} instead"
        return f"the first time you would be defeated, {instead}"
    if moment in _CLOCKS:
        return f"at the {_CLOCKS[moment][sentence.is_once]}"
    return f"{'the next time' if sentence.is_once else 'whenever'} {_HAPPENINGS[moment]}"


def _thing(measure: Measure) -> tuple[str, str]:
    status = measure.status
    return (status.name, status.name) if status else _THINGS[measure.thing]


def _less(one: str, many: str) -> str:
    return "less" if one == many else "fewer"


def _so_many(condition: Condition, one: str, many: str) -> str:
    if condition.most == 0:
        return f"no {many}"
    if condition.most < NO_LIMIT:
        return f"{condition.most} or {_less(one, many)} {many}"
    if condition.least > 1:
        return f"{condition.least} or more {many}"
    if one == many:
        return f"any {one}"
    return f"{'an' if one[0].lower() in 'aeiou' else 'a'} {one}"
