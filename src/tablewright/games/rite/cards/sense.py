"""Cards that parse but could not work."""

from collections.abc import Iterator

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.pieces import FIEND, SACRED, STATUS, Card
from tablewright.games.rite.rules.script import Sentence


def flaws_of(card: Card) -> Iterator[str]:
    does = card.script
    if card.family == STATUS:
        if does.sentences or does.boosts or does.returns or not does.ends_turn:
            yield "a status card is never played, so it can only act in the hand or when drawn"
        if does.sting and (does.halves_amounts or does.doubles_damage):
            yield "a status card that is shuffled back when drawn is never in the hand"
        return
    if does.sting or does.halves_amounts or does.doubles_damage:
        yield "only a status card can act in the hand or when drawn"
    summons = [e for each in does.sentences for e in each.effects if e.verb == script.SUMMON]
    if len(summons) > 1:
        yield "a card can Summon only once, since it stays with its Fiend"
    if summons and card.is_enchantment:
        yield "an Enchantment can't Summon, since a summoning card stays with its Fiend"
    if does.returns and (summons or card.is_enchantment or card.family == SACRED):
        yield "an Enchantment, a Summon or a Sacred Rite can't return to the hand"
    for sentence in does.sentences:
        named = _named_in(sentence)
        is_struck = sentence.moment in (script.YOU_STRUCK, script.ALLY_STRUCK)
        if script.ATTACKER in named and not is_struck:
            yield "'the attacker' needs 'Whenever you are Struck' or 'Whenever an ally is Struck'"
        if script.SUMMONER in named and card.family != FIEND:
            yield "only a card whose color is Fiend has 'your summoner'"


def _named_in(sentence: Sentence) -> set[str]:
    measures = [effect.amount.measure for effect in sentence.effects]
    measures.append(sentence.condition.measure if sentence.condition else None)
    return {effect.who for effect in sentence.effects} | {each.whose for each in measures if each}
