"""Texts that parse but could not work where they are printed."""

from collections.abc import Iterator

from tablewright.games.rylio.cards.printing import MOMENTS, WHOM
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.script import Bonus, Effect, Script, Sentence

TERRAIN = "terrain"
_CHARACTERS = (pieces.HERO, pieces.ALLY, pieces.ENHANCEMENT)
_ENEMIES = (pieces.ENEMY, pieces.BOSS)
_FIGHTERS = (*_CHARACTERS, *_ENEMIES)
_ENEMY_VERBS = (script.STUN, script.BAFFLE, script.ENGAGE, script.DISENGAGE, script.LEARN)
_FIGHTS = (script.DEFENDS, script.ATTACKS, script.UNDEFENDED, script.IS_ATTACKED, script.KILLS)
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
}


def flaws_of(does: Script, kind: str) -> Iterator[str]:
    """`kind` is a card's, or TERRAIN. A Learn ability's is ENEMY, and an event's is QUEST."""
    verbs = {effect.verb for effect in does.effects()}
    if kind in (pieces.EVENT, TERRAIN) and does.is_lasting():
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
    if (does.engages or does.hunts) and kind not in _ENEMIES:
        yield "only an enemy or a Boss can say 'Engages' or 'Targets'"
    if does.bearer != script.A_CHARACTER and kind != pieces.ENHANCEMENT:
        yield "only an Enhancement can say 'Attach to'"
    if does.bearer not in (script.A_CHARACTER, script.A_HERO, script.AN_ALLY, script.ONE_OF_YOURS):
        yield "attach to a hero, an ally, a character or one of your characters"
    if kind == pieces.HERO and does.at(script.NOW):
        yield "a hero starts in play, so its sentence needs a moment, or 'Pay 1 AP:'"
    for bonus in does.bonuses:
        yield from _flaws_of_bonus(bonus, kind)
    for sentence in does.sentences:
        if kind not in _MEETS.get(sentence.moment, (kind,)):
            yield f"{MOMENTS[sentence.moment].format(this='this')!r} never happens to this card"
        for effect in sentence.effects:
            yield from _flaws_of_effect(effect, sentence, kind)


def _flaws_of_bonus(bonus: Bonus, kind: str) -> Iterator[str]:
    who = bonus.who
    if who in (*script.CHOSEN_FROM, script.ATTACKER, script.TARGET) or who.startswith("that_"):
        yield "a lasting bonus is for this card or a group; or write 'gets ... this round'"
    elif who == script.EACH_FALLEN or (who == script.THIS and kind not in _FIGHTERS):
        yield "say who has the bonus, as in 'Each enemy has +1 Attack'"
    is_fixed = bonus.condition is None and not bonus.amount.measure and bonus.amount.base > 0
    if bonus.stat == script.HP and not (is_fixed and who == script.THIS):
        yield "a bonus to HP must be a plain one for the card itself, as in '+2 HP'"


def _flaws_of_effect(effect: Effect, sentence: Sentence, kind: str) -> Iterator[str]:
    verb, who = effect.verb, effect.who
    group = script.CHOSEN_FROM.get(who, who)
    if verb == script.BOOST and effect.stat == script.HP:
        yield "HP can't be changed for a round; heal or deal damage instead"
    if (verb == script.REVIVE) != (group == script.EACH_FALLEN):
        yield "only 'revive' can name a Fallen hero, and it can name no one else"
    if who in (script.ATTACKER, script.TARGET):
        if sentence.moment not in _FIGHTS and kind != TERRAIN:
            yield f"{WHOM[who]!r} needs a moment in an attack, such as 'After this attacks'"
        return
    if who == script.THIS and verb not in (script.DISMISS, script.RESCUE) and kind not in _FIGHTERS:
        yield "'this' is no figure here; name one, such as 'your hero'"
    is_enemy = kind in _ENEMIES if who == script.THIS else group in script.ENEMY_GROUPS
    if verb in _ENEMY_VERBS and not is_enemy:
        yield f"{verb!r} is for enemies"
    if verb == script.EXHAUST and is_enemy:
        yield "'exhaust' is for characters; Stun an enemy instead"
