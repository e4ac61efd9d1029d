from math import comb

import pytest

from tablewright.lab import summing
from tablewright.lab.statistics import difference_interval, rate_interval


def test_wilsons_interval_matches_the_textbook_and_is_never_empty():
    assert rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert rate_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("truth", [0.03, 0.3, 0.5, 0.9])
def test_a_rates_interval_holds_the_truth_about_95_times_in_100(truth):
    held = 0
    for wins in range(101):
        low, high = rate_interval(wins, 100)
        held += (low <= truth <= high) * comb(100, wins) * truth**wins * (1 - truth) ** (100 - wins)
    assert 0.93 < held < 0.98


@pytest.mark.parametrize(("up", "down"), [(0.2, 0.2), (0.3, 0.1), (0.05, 0.1)])
def test_so_does_a_paired_differences(up, down):
    held, pairs = 0, 60
    for gained in range(pairs + 1):
        for lost in range(pairs + 1 - gained):
            low, high = difference_interval(gained, lost, pairs)
            ways = comb(pairs, gained) * comb(pairs - gained, lost)
            chance = up**gained * down**lost * (1 - up - down) ** (pairs - gained - lost)
            held += (low <= up - down <= high) * ways * chance
    assert 0.935 < held < 0.98


def test_what_is_clear_alone_is_not_among_many():
    assert [summing.difference(30, 14, 200, among)["is_clear"] for among in (1, 70)] == [
        True,
        False,
    ]
