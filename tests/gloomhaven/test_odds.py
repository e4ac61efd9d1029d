"""What the character sheet says of a modifier deck."""

from collections import Counter
from itertools import permutations

import pytest

from tablewright.games.gloomhaven.campaign.odds import odds_of
from tablewright.games.gloomhaven.cards.parsing import parse_modifier
from tablewright.games.gloomhaven.rules.modifiers import MISS, TWICE, base_deck, deck_with, modified
from tests.gloomhaven.arena import LIBRARY


@pytest.mark.parametrize("attack", [1, 3])
@pytest.mark.parametrize(
    "cards",
    [
        "+0, -2, +1 Poison",
        "Rolling +1, Rolling +1, Rolling +2, -2",
        "Rolling Stun, Rolling +1, Rolling Push 1, +0 Wound, -1",
    ],
)
def test_the_odds_are_those_of_every_order_that_the_deck_could_be_in(cards, attack):
    deck = [*map(parse_modifier, cards.split(", ")), TWICE, MISS]
    damage, effects = Counter(), 0
    for order in permutations(deck):
        drawn = order[: 1 + [card.is_rolling for card in order].index(False)]
        damage[modified(attack, list(drawn))] += 1
        effects += any(card.riders for card in drawn)
    odds, orders = odds_of(deck, attack), damage.total()
    assert odds.damage == pytest.approx({each: damage[each] / orders for each in damage})
    assert odds.effect == pytest.approx(effects / orders)


def test_the_base_deck_leaves_an_attack_as_it_is_on_average():
    odds = odds_of(base_deck(), 3)
    assert (odds.mean, odds.damage[0], odds.effect) == pytest.approx((3, 0.05, 0))


def test_every_class_hits_harder_with_all_its_perks():
    for each in LIBRARY.classes.values():
        odds = odds_of(deck_with([perk for perk in each.perks for _ in range(perk.boxes)]), 3)
        assert (sum(odds.damage.values()), odds.mean > 3) == (pytest.approx(1), True)
