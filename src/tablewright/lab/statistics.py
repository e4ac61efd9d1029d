"""Intervals for a win rate, and for a difference on paired seeds."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]


def _z(comparisons: int) -> float:
    """For 95%, shared between the comparisons (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def rate_interval(wins: int, games: int) -> Interval:
    """Wilson's, which stays honest near 0% and 100%."""
    z = _z(1)
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def difference_interval(gained: int, lost: int, pairs: int, comparisons: int = 1) -> Interval:
    """Bonett and Price's adjusted Wald interval, from the pairs that ended differently."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = _z(comparisons) * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(-1.0, up - down - reach), min(1.0, up - down + reach)


def excludes_zero(interval: Interval) -> bool:
    return interval[0] > 0 or interval[1] < 0
