"""How long a character's cards will last."""

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.figure import Hero


def can_call_back(hero: Hero) -> bool:
    """Whether it has yet to lose a card that recovers lost cards."""
    for card in hero.hero_class.cards:
        for ability in card.top.abilities + card.bottom.abilities if card.level == 1 else ():
            is_recovery = ability.verb == script.RECOVER and ability.name == script.LOST
            if is_recovery and card not in hero.lost:
                return True
    return False


def turns_left(held: int, discards: int) -> int:
    """If it loses a card only to rest."""
    after_a_rest = max(0, held + discards - 1)
    return held // 2 + after_a_rest * after_a_rest // 4
