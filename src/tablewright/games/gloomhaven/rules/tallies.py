"""What is counted for each character, for battle goals and the final reckoning."""

from typing import Final

KILLS: Final = "kills"
ELITE_KILLS: Final = "elite_kills"
FIRST_KILL: Final = "first_kills"
OVERKILL: Final = "overkills"
MONEY: Final = "money"
TREASURES: Final = "treasures"
DOORS: Final = "doors"
TRAPS_SPRUNG: Final = "traps_sprung"
XP: Final = "xp"
DAMAGE_DEALT: Final = "damage_dealt"
DAMAGE_SUFFERED: Final = "damage_suffered"
HEALING: Final = "healing"
SHORT_RESTS: Final = "short_rests"
LONG_RESTS: Final = "long_rests"
ITEMS_USED: Final = "items_used"
HEXES_MOVED: Final = "hexes_moved"
ELEMENTS: Final = "elements"
CANCELS: Final = "cancels"
CONDITIONS: Final = "conditions"

# Read off the character as the scenario ends
HIT_POINTS: Final = "hit_points"
MISSING: Final = "missing"
CARDS_LEFT: Final = "cards_left"
EXHAUSTIONS: Final = "exhaustions"

# What the scenario paid
GOLD_EARNED: Final = "gold_earned"
XP_EARNED: Final = "xp_earned"
CHECKMARKS: Final = "checkmarks"

OVERKILL_BY: Final = 4


def kills_of(breed: str) -> str:
    return f"kills of {breed}"
