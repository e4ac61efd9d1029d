"""From a script back to the text on the card."""

from itertools import groupby

from tablewright.engine.terms import NO_LIMIT, signed
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.script import (
    Amount,
    Bonus,
    Condition,
    Effect,
    Objective,
    Script,
    Sentence,
)

MOMENTS = {
    script.ROUND_START: "at the start of each round",
    script.ROUND_END: "at the end of each round",
    script.TESTED: "at the end of the Light phase",
    script.SUCCEEDED: "whenever the Light Test succeeds",
    script.FAILED: "whenever the Light Test fails",
    script.LIT: "when the terrain is lit",
    script.ALL_LIT: "when every terrain is lit",
    script.ADVANCED: "when the party advances",
    script.LAST_REACHED: "when the party reaches the last terrain",
    script.STAYED: "whenever the party stays",
    script.ALLY_DEFEATED: "whenever an ally is defeated",
    script.ENEMY_DEFEATED: "whenever an enemy is defeated",
    script.PLAYED_ALLY: "whenever you play an Ally",
    script.PLAYED_ENHANCEMENT: "whenever you play an Enhancement",
    script.PLAYED_EVENT: "whenever you play an Event",
    script.LIGHTS: "when {this} commits to Light",
    script.SCOUTS: "when {this} commits to Scout",
    script.DEFENDS: "after {this} defends",
    script.ATTACKS: "after {this} attacks",
    script.UNDEFENDED: "after {this} attacks undefended",
    script.IS_ATTACKED: "after {this} is attacked",
    script.KILLS: "when {this} defeats an enemy",
    script.ENGAGES: "when {this} engages",
    script.IS_DEFEATED: "when {this} is defeated",
    script.IS_RESCUED: "when {this} is rescued",
}
WHOM = {
    script.THIS: "{this}",
    script.ATTACKER: "the attacker",
    script.TARGET: "the target",
    script.YOUR_HERO: "your hero",
    script.YOUR_ALLIES: "your allies",
    script.YOUR_CHARACTERS: "your characters",
    script.EACH_HERO: "each hero",
    script.EACH_ALLY: "each ally",
    script.EACH_CHARACTER: "each character",
    script.EACH_FALLEN: "each Fallen hero",
    script.EACH_ENEMY: "each enemy",
    script.EACH_ENGAGED: "each engaged enemy",
    script.EACH_UNENGAGED: "each unengaged enemy",
    script.OTHER_ENEMIES: "each other enemy",
    script.A_HERO: "a hero",
    script.AN_ALLY: "an ally",
    script.A_CHARACTER: "a character",
    script.ONE_OF_YOURS: "one of your characters",
    script.A_FALLEN: "a Fallen hero",
    script.AN_ENEMY: "an enemy",
    script.AN_ENGAGED: "an engaged enemy",
    script.AN_UNENGAGED: "an unengaged enemy",
}
_PLAYERS = {script.EACH_HERO: "each player", script.A_HERO: "a player"}
# In the singular and the plural
_THINGS = {
    script.ENEMIES: ("enemy", "enemies"),
    script.ENGAGED: ("engaged enemy", "engaged enemies"),
    script.HEROES: ("hero", "heroes"),
    script.FALLEN: ("Fallen hero", "Fallen heroes"),
    script.LOST_ALLIES: ("defeated ally", "defeated allies"),
    script.LOST_NPCS: ("lost NPC", "lost NPCs"),
    script.HAZARDS: ("hazard", "hazards"),
    script.DARK_CARDS: ("Dark card in play", "Dark cards in play"),
    script.SCOUTED: ("Scout committed",) * 2,
    script.INFLUENCED: ("Influence committed",) * 2,
    script.STAYS: ("earlier stay", "earlier stays"),
    script.DARKNESS: ("Darkness",) * 2,
    script.ROUND: ("round", "rounds"),
    script.ALLIES: ("ally you have", "allies you have"),
    script.WOUNDS: ("damage on {this}",) * 2,
}
_PREY = {
    script.WEAKEST: "lowest HP",
    script.HARDIEST: "highest HP",
    script.BRIGHTEST: "highest Influence",
    script.RICHEST: "most AP",
    script.LONELIEST: "fewest allies",
}
# {s} ends a verb whose subject is in the singular, and {cards} agrees with the number.
_EFFECTS = {
    script.DEAL: "deal {n} damage{per} to {who}",
    script.HEAL: "heal {n} damage{per} from {who}",
    script.REVIVE: "revive {who} with {n} HP",
    script.BOOST: "{who} get{s} {gain} this round",
    script.EXHAUST: "exhaust {who}",
    script.STUN: "Stun {who}",
    script.BAFFLE: "Baffle {who}",
    script.DISENGAGE: "disengage {who}",
    script.ENGAGE: "{who} engage{s}",
    script.LEARN: "{who} learn{s}",
    script.DRAW: "{player}draw{ps} {n} {cards}{per}",
    script.DISCARD: "{player}discard{ps} {n} {cards} at random",
    script.GAIN: "{player}gain{ps} {n} AP{per}",
    script.LOSE: "{player}lose{ps} {n} AP{per}",
    script.RECLAIM: "Reclaim {type}",
    script.PLACE: "place {n} Light{per}",
    script.REMOVE: "remove {n} Light{per}",
    script.DARKEN: "Darkness rises by {n}{per}",
    script.BRIGHTEN: "Darkness falls by {n}{per}",
    script.PULL: "pull {n} Encounter {cards}{per}",
    script.FORESEE: "Foresee {n}",
    script.SUMMON: "Summon {many}{name}{per}",
    script.DISMISS: "discard this",
    script.RESCUE: "rescue this",
}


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
        lines.append(f"targets the hero with the {_PREY[does.hunts]}")
    for _, alike in groupby(does.bonuses, _subject):
        lines.append(printer.bonuses(list(alike)))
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
        script.RESCUE_NPC: f"Rescue {name}",
        script.PLACE_LIGHT: f"Place {number} Light{per}",
        script.SURVIVE: f"Survive {number} round{'s' * (number != 1)}",
    }[objective.kind]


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
        one, many = _THINGS[amount.measure]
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
        things, is_plural = _how_many(condition, *_THINGS[measure])
        return f"there {'are' if is_plural else 'is'} {things}"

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
        return ", ".join(part for part in (moment.format(this=self._this), test, effects) if part)

    def _effect(self, effect: Effect, chosen: set[str]) -> str:
        who, player = self.whom(effect.who), _PLAYERS.get(effect.who, "")
        if effect.who in chosen:
            noun = who.rpartition(" ")[2].removesuffix("s")
            who, player = f"that {noun}", "that player"
        elif effect.who in script.CHOSEN_FROM:
            chosen.add(effect.who)
        number, per = self.amount(effect.amount)
        name = effect.names.name if effect.names else "card"
        return _EFFECTS[effect.verb].format(
            n=number,
            per=per,
            who=who,
            s="" if _is_plural(effect.who) else "s",
            player=f"{player} " if player else "",
            ps="s" if player else "",
            cards="card" if number == 1 else "cards",
            gain=self.gain(effect.stat, effect.amount),
            type=_article(name if name == pieces.ANY_CARD else name.capitalize()),
            many=f"{number} " if number != 1 or per else "",
            name=name,
        )


def _is_plural(who: str) -> bool:
    return who in (script.YOUR_ALLIES, script.YOUR_CHARACTERS)
