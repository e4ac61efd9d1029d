"""From a script back to the text on the card."""

from itertools import groupby

from tablewright.engine.terms import NO_LIMIT, signed
from tablewright.games.rylio.cards.vocabulary import (
    EFFECTS,
    MOMENTS,
    PLAYERS,
    PREY,
    THINGS,
    WARDS,
    WHOM,
)
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.script import (
    Amount,
    Bonus,
    Condition,
    Discount,
    Effect,
    Objective,
    Script,
    Sentence,
)

_YOURS = (script.THIS, script.YOUR_ALLY, script.YOUR_ALLIES, script.YOUR_OTHER_ALLIES)


def printed(does: Script, kind: str = "") -> str:
    """`kind` is the card's. It says what "this" is called, and whether the card enters play."""
    printer = _Printer(kind)
    lines = []
    if does.bearer != script.A_CHARACTER:
        lines.append(f"attach to {printer.whom(does.bearer)}")
    if does.engages is not None:
        is_always = does.engages == script.ALWAYS
        lines.append(f"engages {'on sight' if is_always else f'if {printer.test(does.engages)}'}")
    if does.hunts:
        lines.append(f"targets the hero with the {PREY[does.hunts]}")
    for _, alike in groupby(does.bonuses, _subject):
        lines.append(printer.bonuses(list(alike)))
    lines += [WARDS[each] for each in does.wards]
    lines += map(_discount, does.discounts)
    shared: set[str] = set()
    for sentence in does.sentences:
        lines.append(printer.sentence(sentence, shared if sentence.moment == script.NOW else set()))
    return " ".join(f"{line[0].upper()}{line[1:]}." for line in lines)


def printed_condition(condition: Condition) -> str:
    return _Printer("").test(condition)


def printed_objective(objective: Objective) -> str:
    name = objective.names.name if objective.names else ""
    number, per = _Printer("").amount(objective.amount)
    return {
        script.LIGHT_ALL: "Light every terrain",
        script.DEFEAT_BOSS: f"Defeat {name}",
        script.SLAY: f"Defeat {number} {name or ('enemy' if number == 1 else 'enemies')}{per}",
        script.RESCUE_NPC: f"Rescue {name}",
        script.PLACE_LIGHT: f"Place {number} Light{per}",
        script.SURVIVE: f"Survive {number} round{'s' * (number != 1)}",
    }[objective.kind]


def _discount(discount: Discount) -> str:
    kind = _type(discount.kind)
    price = f"{abs(discount.ap)} {'less' if discount.ap > 0 else 'more'} AP"
    if discount.is_for_the_first:
        return f"the first {kind} you play each round costs {price}"
    return f"{'Allie' if discount.kind == pieces.ALLY else kind}s you play cost {price}"


def _type(kind: str) -> str:
    return kind if kind == pieces.ANY_CARD else kind.capitalize()


def _subject(bonus: Bonus) -> object:
    """Neighbouring bonuses with the same subject print as one sentence."""
    return (bonus.condition, bonus.who) if bonus.who else object()


def _article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def _bounds(condition: Condition) -> str:
    if condition.most == NO_LIMIT:
        return f"{condition.least} or more"
    return f"{condition.most} or less"


def _how_many(condition: Condition, one: str, many: str) -> tuple[str, bool]:
    """And whether that is plural."""
    if condition.most == 0:
        return f"no {many}", one != many
    if condition.least == 1 and one != many:
        return _article(one), False
    bounds = _bounds(condition)
    return f"{bounds if one == many else bounds.replace('less', 'fewer')} {many}", one != many


class _Printer:
    def __init__(self, kind: str) -> None:
        self._this = "the bearer" if kind == pieces.ENHANCEMENT else "this"
        self._enters = kind in (pieces.ALLY, pieces.ENEMY, pieces.BOSS, pieces.NPC)

    def whom(self, who: str) -> str:
        return WHOM.get(who, "").format(this=self._this)

    def amount(self, amount: Amount) -> tuple[int, str]:
        """The number to print, and the words that scale it."""
        if not amount.measure:
            return amount.base, ""
        one, many = THINGS[amount.measure]
        per = f" per {one if amount.step == 1 else f'{amount.step} {many}'}".format(this=self._this)
        return (
            (amount.base, f" plus {abs(amount.gain)}{per}") if amount.base else (amount.gain, per)
        )

    def test(self, condition: Condition) -> str:
        measure, least = condition.measure, condition.least
        if measure == script.IS_LIT:
            return f"the terrain is {'lit' if least else 'dark'}"
        if measure == script.DARKNESS:
            return f"Darkness is {_bounds(condition)}"
        if measure == script.ROUND:
            return f"it is round {least}{' or later' * (condition.most > least)}"
        if measure == script.TERRAIN:
            return f"the party is on terrain {least}"
        if measure == script.LESSONS:
            return f"{self._this} has learned"
        if measure == script.WOUNDS:
            return f"{self._this} is {'damaged' if least else 'unhurt'}"
        if measure == script.ALLIES:
            return f"you have {_how_many(condition, 'ally', 'allies')[0]}"
        things, is_plural = _how_many(condition, *THINGS[measure])
        return f"there {'are' if is_plural else 'is'} {things}".format(this=self._this)

    def gain(self, stat: int, amount: Amount) -> str:
        number, per = self.amount(amount)
        if stat >= script.GROUP:
            return f"{signed(number)}{per}"
        return "Pierce" if stat == script.PIERCE else f"{signed(number)} {script.STATS[stat]}{per}"

    def bonuses(self, alike: list[Bonus]) -> str:
        first = alike[0]
        gains = " and ".join(self.gain(each.stat, each.amount) for each in alike)
        if first.stat >= script.GROUP:
            gains = (
                f"{'Group' if first.stat == script.GROUP else 'Individual'} Attacks deal {gains}"
            )
        elif first.who != script.THIS:
            gains = f"{self.whom(first.who)} {'have' if _is_plural(first.who) else 'has'} {gains}"
        return f"while {self.test(first.condition)}, {gains}" if first.condition else gains

    def sentence(self, sentence: Sentence, chosen: set[str]) -> str:
        effects = ", ".join(self._effect(effect, chosen) for effect in sentence.effects)
        test = f"if {self.test(sentence.condition)}" if sentence.condition else ""
        if sentence.moment == script.ACTION:
            return f"{f'pay {sentence.price} AP {test}'.strip()}: {effects}"
        moment = MOMENTS.get(sentence.moment, "when this enters" if self._enters else "")
        once = "once per round" * sentence.is_once_a_round
        parts = (once, moment.format(this=self._this), test, effects)
        return ", ".join(part for part in parts if part)

    def _effect(self, effect: Effect, chosen: set[str]) -> str:
        who, player = self.whom(effect.who), PLAYERS.get(effect.who, "")
        if effect.who in chosen:
            noun = who.partition(" with ")[0].rpartition(" ")[2]
            noun = noun.replace("allies", "ally").removesuffix("s")
            who, player = f"that {noun}", "that player"
        elif effect.who in script.CHOSEN_FROM:
            chosen.add(effect.who)
        number, per = self.amount(effect.amount)
        name = effect.names.name if effect.names else "card"
        return EFFECTS[effect.verb].format(
            n=number,
            per=per,
            who=who,
            s="" if _is_plural(effect.who) else "s",
            player=f"{player} " if player else "",
            ps="s" if player else "",
            cards="card" if number == 1 else "cards",
            tokens="token" if number == 1 else "tokens",
            owners="your" if effect.who in _YOURS else "its owner's",
            gain=self.gain(effect.stat, effect.amount),
            type=_article(_type(name)),
            many=f"{number} " if number != 1 or per else "",
            name=name,
        )


def _is_plural(who: str) -> bool:
    return who in (script.YOUR_ALLIES, script.YOUR_OTHER_ALLIES, script.YOUR_CHARACTERS)
