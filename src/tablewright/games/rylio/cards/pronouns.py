"""Settling whom "that enemy", "it" and "its" mean."""

from dataclasses import replace

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import Effect, Sentence
from tablewright.packs.grammar import TextError

IT = "it"
_SINGLE = (script.THIS, script.ATTACKER, script.TARGET, *script.CHOSEN_FROM)
_OF_THIS = (
    script.NOW,
    script.ACTION,
    script.LIGHTS,
    script.SCOUTS,
    script.DEFENDS,
    script.ATTACKS,
    script.UNDEFENDED,
    script.IS_ATTACKED,
    script.ENGAGES,
    script.IS_DEFEATED,
    script.IS_RESCUED,
)


def outright(who: str) -> str:
    if who.startswith("that_") or who == IT:
        raise TextError(f"nothing earlier chooses {who.replace('_', ' ')!r}")
    return who


def with_pronouns_settled(sentences: list[Sentence]) -> tuple[Sentence, ...]:
    """Each becomes the words that named its figure. Only a card's immediate sentences share."""
    shared = {IT: script.THIS}
    settled = []
    for sentence in sentences:
        own = {IT: script.THIS} if sentence.moment in _OF_THIS else {}
        named = shared if sentence.moment == script.NOW else own
        effects = tuple(_settled(effect, named) for effect in sentence.effects)
        settled.append(replace(sentence, effects=effects))
    return tuple(settled)


def _settled(effect: Effect, named: dict[str, str]) -> Effect:
    """`named` holds what each pronoun means so far, and is brought up to date."""
    who, amount = effect.who, effect.amount
    if amount.measure in script.OWN_STATS:
        amount = replace(amount, of=outright(named.get(IT, IT)))
    if who in script.CHOSEN_FROM:
        is_enemy = script.CHOSEN_FROM[who] in script.ENEMY_GROUPS
        if named.setdefault("that_enemy" if is_enemy else "that_character", who) != who:
            raise TextError("one ability can choose only one enemy and one character")
        if who in (script.A_HERO, script.ANOTHER_HERO, script.A_FALLEN):
            named["that_player"] = who
    who = outright(named.get(who, who))
    if who in _SINGLE:
        named[IT] = who
    return replace(effect, who=who, amount=amount)
