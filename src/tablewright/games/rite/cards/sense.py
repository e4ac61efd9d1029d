"""Cards that parse but could not work."""

from collections.abc import Iterator

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.pieces import FIEND, STATUS, Card
from tablewright.games.rite.rules.script import Sentence

_STRUCK = (script.YOU_STRUCK, script.ALLY_STRUCK, script.WOULD_BE_STRUCK)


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
    summons = sum(map(_most_summons, does.sentences))
    if summons > 1:
        yield "a card can Summon only once, since it stays with its Fiend"
    if summons and card.is_enchantment:
        yield "an Enchantment can't Summon, since a summoning card stays with its Fiend"
    if does.returns and card.stays_out:
        yield "an Enchantment, a Summon or a Sacred Rite can't return to the hand"
    for sentence in does.sentences:
        named = _named_in(sentence)
        is_struck = sentence.moment in _STRUCK
        if script.ATTACKER in named and not is_struck:
            yield "'the attacker' needs 'Whenever you are Struck' or 'Whenever an ally is Struck'"
        if script.THAT_ENEMY in named and sentence.moment != script.ENEMY_REFRESHES:
            yield "'that enemy' needs 'Whenever an enemy Refreshes'; one you pick is 'the target'"
        if script.SUMMONER in named and card.family != FIEND:
            yield "only a card whose color is Fiend has 'your summoner'"
        if sentence.moment == script.PLAYED and sentence.says(script.DISMISS):
            yield "a played card is discarded anyway; 'discard this' ends an Enchantment's sentence"
        if sentence.moment != script.PLAYED and sentence.says(script.KEEP_TURN):
            yield "only playing a card ends a turn, so 'this doesn't end your turn' takes no moment"


def flaws_of_passive(card: Card) -> Iterator[str]:
    if card.on_play or not card.script.ends_turn:
        yield "a passive is never played, so each sentence needs a moment: 'Whenever you Strike,'"
    yield from flaws_of(card)


def dead_ends_of(card: Card) -> Iterator[str]:
    """Parts that can never apply. The card can still be played."""
    has_acted = has_discarded = False
    for sentence in card.script.sentences:
        condition, is_played = sentence.condition, sentence.moment == script.PLAYED
        asks_defeat = condition and condition.measure.thing == script.DEFEATED
        if asks_defeat and not (is_played and has_acted):
            yield "a target is never defeated when it is chosen; put a Strike before this 'if'"
        has_acted |= is_played
        can_count = has_discarded and is_played
        for effect in sentence.every_effect():
            measure = effect.amount.measure
            if measure and measure.thing == script.DISCARDED and not can_count:
                yield "no card has been discarded yet; Discard first, or count 'discarded cards'"
            can_count |= effect.verb == script.DISCARD
        has_discarded |= can_count and is_played


def _most_summons(sentence: Sentence) -> int:
    modes = (*sentence.modes, sentence.effects, sentence.otherwise)
    return max(sum(effect.verb == script.SUMMON for effect in mode) for mode in modes)


def _named_in(sentence: Sentence) -> set[str]:
    effects = sentence.every_effect()
    measures = [effect.amount.measure for effect in effects]
    reached = {who for effect in effects for who in (effect.who, effect.onto)}
    if condition := sentence.condition:
        reached |= {condition.measure.whose, condition.than}
    return reached | {each.whose for each in measures if each}
