"""Texts that parse but could not work where they are printed."""

from collections.abc import Iterator

from tablewright.games.rylio.cards.vocabulary import MOMENTS, WHOM
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.script import Bonus, Condition, Effect, Script, Sentence

TERRAIN = "terrain"
_CHARACTERS = (pieces.HERO, pieces.ALLY, pieces.ENHANCEMENT)
_ENEMIES = (pieces.ENEMY, pieces.BOSS)
_FIGHTERS = (*_CHARACTERS, *_ENEMIES)
_ENEMY_VERBS = (
    script.STUN,
    script.BAFFLE,
    script.ENGAGE,
    script.DISENGAGE,
    script.LEARN,
    script.FORGET,
)
_FIGHTS = (script.DEFENDS, script.ATTACKS, script.UNDEFENDED, script.IS_ATTACKED, script.KILLS)
_PLAYS = (script.PLAYED_ALLY, script.PLAYED_ENHANCEMENT, script.PLAYED_EVENT)
_BEFORE_THE_TEST = (script.ROUND_START, script.ACTION, *_PLAYS, script.LIGHTS, script.SCOUTS)
_UNTIL_REFRESH = (script.BOOST, script.EXHAUST, script.STUN, script.BAFFLE, script.READY)
_OF_THE_TEST = (script.INFLUENCE, script.SCOUT)
_NOT_FOR_ENEMIES = "an enemy has no Influence or Scout"
_ON_ANY_CARD = (script.DISMISS, script.RESCUE, script.MARK, script.UNMARK)
_HEROES = (script.YOUR_HERO, script.EACH_HERO, script.OTHER_HEROES)
_GONE = (
    (script.THIS, script.IS_DEFEATED),
    (script.THIS, script.IS_RESCUED),
    (script.TARGET, script.KILLS),
)
# The moments that only some kinds of card ever meet
_MEETS = {
    script.LIGHTS: _CHARACTERS,
    script.SCOUTS: _CHARACTERS,
    script.DEFENDS: _CHARACTERS,
    script.KILLS: _CHARACTERS,
    script.ATTACKS: _FIGHTERS,
    script.IS_ATTACKED: _FIGHTERS,
    script.IS_DEFEATED: _FIGHTERS,
    script.UNDEFENDED: _ENEMIES,
    script.ENGAGES: _ENEMIES,
    script.IS_RESCUED: (pieces.NPC,),
    **dict.fromkeys(_PLAYS, (*_FIGHTERS, pieces.HAZARD, pieces.NPC)),
}


def flaws_of(does: Script, kind: str) -> Iterator[str]:
    """`kind` is a card's, or TERRAIN. A Learn ability's is ENEMY, and an event's is QUEST."""
    yield from _flaws_of_the_whole(does, kind)
    yield from flaws_of_condition(does.engages, kind)
    for bonus in does.bonuses:
        yield from _flaws_of_bonus(bonus, kind)
    revives = any(it.verb == script.REVIVE and it.who == script.A_FALLEN for it in does.effects())
    for sentence in does.sentences:
        yield from _flaws_of_sentence(sentence, kind)
        for effect in sentence.effects:
            yield from _flaws_of_effect(effect, sentence.moment, revives)
            yield from _flaws_of_aim(effect, sentence.moment, kind)
            yield from _flaws_of_leaving(effect, sentence.moment, kind)
            if effect.amount.of == script.THIS and kind not in _FIGHTERS:
                yield "'its' is no figure here; first name one, as in 'Choose an ally'"


def flaws_of_condition(condition: Condition | None, kind: str) -> Iterator[str]:
    if condition:
        yield from _flaws_of_measure(condition.measure, kind, False)


def _flaws_of_the_whole(does: Script, kind: str) -> Iterator[str]:
    verbs = {it.verb for it in does.effects() if it.who == script.THIS}
    if kind == TERRAIN and does.is_lasting():
        yield (
            "a terrain's text resolves once each time an attack rolls Terrain with that side up, "
            "so it can have no moment, action or lasting bonus; put a lasting rule in the quest's "
            "text, as in 'While the party is on terrain 2, each enemy has +1 Attack'"
        )
    if kind == pieces.EVENT and does.is_lasting():
        yield "this resolves once, so it can have no moment, action or lasting bonus"
    if kind in (pieces.EVENT, pieces.HAZARD, pieces.ENHANCEMENT) and does == Script():
        yield "this needs a text"
    if kind == pieces.HAZARD and does.is_lasting() and script.DISMISS not in verbs:
        yield "a lasting hazard must say how it is removed, as in 'Pay 2 AP: discard this'"
    if kind == pieces.NPC and script.RESCUE not in verbs:
        yield "an NPC must say how it is rescued, as in 'Pay 3 AP: rescue this'"
    if kind != pieces.NPC and script.RESCUE in verbs:
        yield "only an NPC can be rescued"
    stays = kind == pieces.HAZARD and does.is_lasting()
    if (
        script.DISMISS in verbs
        and not stays
        and kind not in (pieces.NPC, pieces.ALLY, pieces.ENEMY)
    ):
        yield "only an Ally, an enemy, a lasting hazard or an NPC can say 'discard this'"
    counts = [it.amount for it in does.effects()] + [it.condition for it in does.sentences]
    has_tokens = verbs & {script.MARK, script.UNMARK} or any(
        each and each.measure == script.TOKENS for each in counts
    )
    if has_tokens and (kind in (pieces.EVENT, TERRAIN) or (kind == pieces.HAZARD and not stays)):
        yield "only a card that stays in play can hold tokens"
    if does.wards and kind not in _ENEMIES:
        yield "only an enemy or a Boss can say 'cannot'"
    if (does.engages or does.hunts) and kind not in _ENEMIES:
        yield "only an enemy or a Boss can say 'Engages' or 'Targets'"
    if does.bearer != script.A_CHARACTER and kind != pieces.ENHANCEMENT:
        yield "only an Enhancement can say 'Attach to'"
    if does.bearer not in (script.A_CHARACTER, script.A_HERO, script.AN_ALLY, script.ONE_OF_YOURS):
        yield "attach to a hero, an ally, a character or one of your characters"
    if kind == pieces.HERO and does.at(script.NOW):
        yield "a hero starts in play, so its sentence needs a moment, or 'Pay 1 AP:'"
    if kind == pieces.BOSS and does.engages:
        yield "a Boss enters engaged, so it needs no 'Engages'"


def _flaws_of_measure(measure: str, kind: str, is_before_the_test: bool) -> Iterator[str]:
    if measure == script.WOUNDS and kind not in _FIGHTERS:
        yield "only a character, an enemy or a Boss has damage on it"
    if measure == script.LESSONS and kind != pieces.ENEMY:
        yield "only an enemy that is no Boss learns"
    if measure in (script.SCOUTED, script.INFLUENCED) and is_before_the_test:
        yield "what is committed is counted after the Light Test, which is too late for this"


def _flaws_of_bonus(bonus: Bonus, kind: str) -> Iterator[str]:
    who = bonus.who
    if who in (*script.CHOSEN_FROM, script.ATTACKER, script.TARGET):
        yield "a lasting bonus is for this card or a group; or write 'gets ... this round'"
    elif who == script.EACH_FALLEN or (who == script.THIS and kind not in _FIGHTERS):
        yield "say who has the bonus, as in 'Each enemy has +1 Attack'"
    elif bonus.stat in _OF_THE_TEST and _is_enemy(who, script.NOW, kind):
        yield _NOT_FOR_ENEMIES
    is_fixed = bonus.condition is None and not bonus.amount.measure and bonus.amount.base > 0
    if bonus.stat == script.HP and not (is_fixed and who == script.THIS):
        yield "a bonus to HP must be a plain one for the card itself, as in '+2 HP'"
    elif not (bonus.amount.base or bonus.amount.gain):
        yield "a bonus of 0 does nothing"
    if bonus.amount.measure in script.OWN_STATS:
        yield "a lasting bonus can't count a statistic; write 'gets ... this round'"
    for counted in (bonus.amount, bonus.condition):
        if counted:
            yield from _flaws_of_measure(counted.measure, kind, bonus.stat in _OF_THE_TEST)


def _flaws_of_sentence(sentence: Sentence, kind: str) -> Iterator[str]:
    moment = sentence.moment
    if kind not in _MEETS.get(moment, (kind,)):
        yield f"{MOMENTS[moment].format(this='this')!r} never happens to this card"
    is_played = moment == script.NOW and kind in (*_CHARACTERS, pieces.EVENT)
    is_early = is_played or moment in _BEFORE_THE_TEST
    for counted in (sentence.condition, *(effect.amount for effect in sentence.effects)):
        if counted:
            yield from _flaws_of_measure(counted.measure, kind, is_early)


def _flaws_of_effect(effect: Effect, moment: str, revives: bool) -> Iterator[str]:
    """A text that `revives` a Fallen hero may go on to do more for that hero."""
    verb, who = effect.verb, effect.who
    if not (effect.amount.base or effect.amount.gain):
        yield "an amount of 0 does nothing"
    if verb == script.BOOST and effect.stat == script.HP:
        yield "HP can't be changed for a round; heal or deal damage instead"
    is_fallen = who in (script.A_FALLEN, script.EACH_FALLEN)
    if (verb == script.REVIVE) != is_fallen and not (revives and who == script.A_FALLEN):
        yield "only 'revive' can name a Fallen hero, and it can name no one else"
    if verb == script.READY and moment in (script.LIGHTS, script.SCOUTS):
        yield "this would undo the commitment; write 'At the end of the Light phase'"
    if verb == script.UNLIGHT and moment in (script.LIT, script.ALL_LIT):
        yield "the terrain could never stay lit; give this another moment"
    if verb in _UNTIL_REFRESH and moment == script.ROUND_END:
        yield "this wears off as the round ends; write 'At the start of each round'"


def _flaws_of_aim(effect: Effect, moment: str, kind: str) -> Iterator[str]:
    verb, who = effect.verb, effect.who
    if who in (script.ATTACKER, script.TARGET) and moment not in _FIGHTS and kind != TERRAIN:
        yield f"{WHOM[who]!r} needs a moment in an attack, such as 'After this attacks'"
        return
    if (who, moment) in _GONE:
        yield f"{WHOM[who].format(this='this')!r} has left play by then"
    if who == script.THIS and verb not in _ON_ANY_CARD and kind not in _FIGHTERS:
        yield "'this' is no figure here; name one, such as 'your hero'"
    if who == script.OTHER_ENEMIES and kind not in _ENEMIES:
        yield "only an enemy or a Boss can say 'each other enemy'; write 'each enemy'"
    if not _is_enemy(who, moment, kind):
        if verb in _ENEMY_VERBS:
            yield f"{verb!r} is for enemies"
    elif verb == script.EXHAUST:
        yield "'exhaust' is for characters; Stun an enemy instead"
    elif verb == script.READY:
        yield "'ready' is for characters"
    elif verb == script.BOOST and effect.stat in _OF_THE_TEST:
        yield _NOT_FOR_ENEMIES
    elif who == script.THIS and kind == pieces.BOSS and verb in set(_ENEMY_VERBS) - {script.STUN}:
        yield "a Boss is always engaged, and never learns"


def _flaws_of_leaving(effect: Effect, moment: str, kind: str) -> Iterator[str]:
    verb, who = effect.verb, effect.who
    is_hero = script.CHOSEN_FROM.get(who, who) in _HEROES
    is_no_ally = kind != pieces.ALLY if who == script.THIS else _is_enemy(who, moment, kind)
    if verb == script.RECALL and (is_hero or is_no_ally):
        yield "only an Ally can return to a hand"
    if verb == script.DISMISS and is_hero:
        yield "a hero can't be discarded; deal damage instead"


def _is_enemy(who: str, moment: str, kind: str) -> bool:
    if who in (script.ATTACKER, script.TARGET):
        is_attacked = moment in (script.DEFENDS, script.IS_ATTACKED)
        is_on_this_side = (who == script.TARGET) == is_attacked
        return is_on_this_side == (kind in _ENEMIES)
    if who == script.THIS:
        return kind in _ENEMIES
    return script.CHOSEN_FROM.get(who, who) in script.ENEMY_GROUPS
