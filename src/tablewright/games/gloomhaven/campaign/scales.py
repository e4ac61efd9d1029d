"""The tracks on the sheets: levels, prosperity and what reputation does to prices."""

from bisect import bisect_right

XP_FOR_LEVEL = (0, 45, 95, 150, 210, 275, 345, 420, 500)
POINTS_FOR_PROSPERITY = (0, 4, 9, 15, 22, 30, 39, 50, 64)
_REPUTATION_FOR_DISCOUNT = (3, 7, 11, 15, 19)


def level_for(xp: int) -> int:
    return bisect_right(XP_FOR_LEVEL, xp)


def prosperity_level(points: int) -> int:
    return bisect_right(POINTS_FOR_PROSPERITY, points)


def discount(reputation: int) -> int:
    """Negative for a surcharge."""
    steps = bisect_right(_REPUTATION_FOR_DISCOUNT, abs(reputation))
    return steps if reputation > 0 else -steps
