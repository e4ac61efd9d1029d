"""The scenario level, and all that follows from it."""

from typing import Final

MAX_LEVEL: Final = 7
DIFFICULTIES: Final = {"easy": -1, "normal": 0, "hard": 1, "very-hard": 2}
_GOLD_PER_TOKEN: Final = (2, 2, 3, 3, 4, 4, 5, 6)


def recommended_level(character_levels: list[int], difficulty: str) -> int:
    half_the_mean = -(-sum(character_levels) // (2 * len(character_levels)))
    return max(0, min(MAX_LEVEL, half_the_mean + DIFFICULTIES[difficulty]))


class Level:
    """Open hands make the monsters and traps one level worse, for no more reward."""

    def __init__(self, number: int, open_hands: bool) -> None:
        self.number = number
        self.of_monsters = number + 1 if open_hands else number
        self.trap_damage = 2 + self.of_monsters
        self.hazard_damage = self.trap_damage // 2
        self.gold_per_token = _GOLD_PER_TOKEN[number]
        self.success_xp = 4 + 2 * number
