"""Setting off Enchantments. They wait in a queue until the card at work has resolved."""

from typing import Final

from mypy_extensions import i64

from tablewright.games.rite.rules import events
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card, without
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.script import Sentence
from tablewright.games.rite.rules.table import Table

MOST_CHAINED: Final = 200


def set_off(table: Table, owner: Fighter, moment: str, culprit: Fighter | None = None) -> None:
    if owner.enchantments and _awaits(owner, moment):
        _answer(table, owner, moment, culprit)


def _awaits(owner: Fighter, moment: str) -> bool:
    for card in owner.enchantments:
        for sentence in card.triggers:
            if sentence.moment == moment:
                return True
    return False


def _answer(table: Table, owner: Fighter, moment: str, culprit: Fighter | None) -> None:
    for card in owner.enchantments:
        for sentence in card.triggers:
            if sentence.moment == moment and _answers(table, owner, card):
                _queue(table, owner, card, sentence, culprit)
                if sentence.is_once:
                    break


def forestall(
    table: Table, owner: Fighter, moment: str, culprit: Fighter | None = None
) -> Sentence | None:
    """Use up the first Enchantment that stops this from happening, if there is one."""
    for card in owner.enchantments:
        for sentence in card.triggers:
            if sentence.moment == moment:
                events.did(table, "spare", owner, f"is spared by {card.name}")
                _queue(table, owner, card, sentence, culprit)
                return sentence
    return None


def _answers(table: Table, owner: Fighter, card: Card) -> bool:
    if card.is_passive and not owner.is_standing():
        return False
    return not _led_here(owner, card, table.resolving)


def _queue(
    table: Table, owner: Fighter, card: Card, sentence: Sentence, culprit: Fighter | None
) -> None:
    play = Play(owner, card, [sentence])
    play.culprit = culprit
    play.cause = table.resolving
    play.depth = 1 if table.resolving is None else table.resolving.depth + 1
    table.triggered.append(play)
    if sentence.is_once:
        owner.enchantments = without(owner.enchantments, card)
        put_away(table, owner, card)


def put_away(table: Table, owner: Fighter, card: Card) -> None:
    """A card that has left play."""
    if card.is_sacred or card.is_passive:
        owner.spent += (card,)
    elif table.board.active == owner.key:
        owner.played += (card,)  # it may have been played this very turn
    else:
        owner.discard.append(card)


def set_off_side(
    table: Table, side: i64, moment: str, but: Fighter | None, culprit: Fighter | None = None
) -> None:
    for fighter in table.board.fighters:
        if fighter.enchantments and fighter.side == side and fighter is not but:
            set_off(table, fighter, moment, culprit)


def set_off_all(table: Table, moment: str) -> None:
    for fighter in table.board.fighters:
        if fighter.enchantments:
            set_off(table, fighter, moment)


def runs_too_long(table: Table, play: Play) -> bool:
    """Seven Enchantments that all feed each other would otherwise answer 13,699 times."""
    if play.cause is None:
        return False
    if table.chained >= MOST_CHAINED:
        return True
    table.chained += sum(effect.times for effect in play.sentences[0].every_effect())
    if table.chained >= MOST_CHAINED:
        events.did(table, "chain", play.actor, "has the last word in this chain of Enchantments")
    return False


def _led_here(owner: Fighter, card: Card, play: Play | None) -> bool:
    """An Enchantment never answers its own doing, however indirect, so no loop can form."""
    while play is not None:
        if play.card is card and play.actor is owner:
            return True
        play = play.cause
    return False
