"""Setting off Enchantments. They wait in a queue until the card at work has resolved."""

from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.table import Table


def set_off(table: Table, owner: Fighter, moment: str, attacker: Fighter | None = None) -> None:
    for card in owner.enchantments:
        for sentence in card.triggers:
            if sentence.moment == moment and not _led_here(owner, card, table.resolving):
                play = Play(owner, card, [sentence])
                play.attacker = attacker
                play.cause = table.resolving
                play.depth = 1 if table.resolving is None else table.resolving.depth + 1
                table.triggered.append(play)


def set_off_side(
    table: Table, side: int, moment: str, but: Fighter | None, attacker: Fighter | None = None
) -> None:
    for fighter in table.board.fighters:
        if fighter.enchantments and fighter.side == side and fighter is not but:
            set_off(table, fighter, moment, attacker)


def _led_here(owner: Fighter, card: Card, play: Play | None) -> bool:
    """An Enchantment never answers its own doing, however indirect, so no loop can form."""
    while play is not None:
        if play.card is card and play.actor is owner:
            return True
        play = play.cause
    return False
