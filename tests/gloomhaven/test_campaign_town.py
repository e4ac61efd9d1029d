"""The shop and the sanctuary."""

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import scales, town
from tests.gloomhaven.company import Company, company
from tests.gloomhaven.hamlet import hamlet, quests
from tests.gloomhaven.outset import until


def on_sale(party):
    items = party.camp.content.items
    return {id: stock for id in items if (stock := town.stock_of(party.camp, items[id]))}


def blesses(party):
    seen = until(party.begin(), "lead").match.view(0)
    return [each["modifiers"]["blesses"] for each in seen["party"]]


@pytest.mark.rule("GH-163")
def test_the_shop_has_only_so_many_and_buys_back_at_half_rounded_down():
    party = company().do("buy", 1, "coat")
    assert (party[1].items, party[1].gold) == (["coat"], 9)
    with pytest.raises(Refusal, match="has none"):
        party.do("buy", 2, "coat")
    party.do("sell", 1, "coat").do("buy", 2, "coat")
    assert (party[1].items, party[1].gold, party[2].items) == ([], 19, ["coat"])


@pytest.mark.rule("GH-163")
@pytest.mark.parametrize(
    ("deed", "complaint"),
    [
        (["buy", 1, "cap"], "already has one"),
        (["buy", 1, "coat"], "costs 21 gold, and Brute has 20"),
        (["buy", 2, "crown"], "has none"),
        (["buy", 2, "moon"], "has none"),
        (["sell", 2, "cap"], "no such item"),
        (["claim", 2, "cap"], "already taken"),
    ],
)
def test_a_character_buys_one_copy_with_its_own_gold_and_has_nothing_of_anothers(deed, complaint):
    with pytest.raises(Refusal, match=complaint):
        company().do("buy", 1, "cap").do(*deed)


@pytest.mark.rule("GH-163")
@pytest.mark.rule("GH-156")
@pytest.mark.parametrize("deed", [["buy", 2, "cap"], ["sell", 1, "cap"], ["donate", 1]])
def test_the_shop_and_the_sanctuary_are_only_in_the_city(deed):
    party = company().do("buy", 1, "cap").go("gate")
    with pytest.raises(Refusal, match="only in the city"):
        party.do(*deed)
    with pytest.raises(Refusal, match="only in the city"):
        party.decree("win").do(*deed)


@pytest.mark.rule("GH-163")
def test_an_item_that_the_shop_cannot_make_is_there_only_second_hand():
    party = company().give("Gain item Crown").do("claim", 1, "crown").do("sell", 1, "crown")
    assert (party[1].gold, on_sale(party)["crown"]) == (45, 1)
    assert "crown" not in on_sale(party.do("buy", 2, "crown"))


@pytest.mark.rule("GH-163")
def test_a_reward_comes_out_of_the_stock_and_a_second_copy_is_sold_back():
    party = company().do("buy", 1, "cap").give("Gain item Cap")
    assert "cap" not in on_sale(party)
    party.do("claim", 1, "cap")
    assert (party[1].items, party[1].gold, on_sale(party)["cap"]) == (["cap"], 25, 1)


@pytest.mark.rule("GH-164")
def test_reputation_starts_at_0_and_stays_within_20_of_it():
    party = company()
    assert party.world.party.reputation == 0
    assert party.give("Gain 25 reputation").world.party.reputation == 20
    assert party.give("Lose 45 reputation").world.party.reputation == -20


@pytest.mark.rule("GH-164")
def test_every_fourth_step_of_reputation_from_3_moves_prices_by_1():
    steps = [int(each) for each in "000111122223333444455"]
    assert [scales.discount(each) for each in range(21)] == steps
    assert [-scales.discount(-each) for each in range(21)] == steps


@pytest.mark.rule("GH-163")
@pytest.mark.rule("GH-164")
@pytest.mark.parametrize(("change", "price"), [("Gain 7", 19), ("Lose 7", 23)])
def test_reputation_changes_what_is_paid_but_not_what_is_paid_back(change, price):
    party = company().give(f"{change} reputation").do("buy", 1, "coat")
    assert party[1].gold == 30 - price
    assert party.do("sell", 1, "coat")[1].gold == 30 - price + 10


def test_no_reputation_makes_buying_and_selling_pay():
    party = company().give("Gain 20 reputation").do("buy", 1, "tonic").do("sell", 1, "tonic")
    assert party[1].gold == 30


@pytest.mark.rule("GH-165")
def test_each_prosperity_level_needs_its_points():
    levels = [scales.prosperity_level(points) for points in range(70)]
    assert [levels.index(level) for level in range(1, 10)] == [0, 4, 9, 15, 22, 30, 39, 50, 64]
    assert levels[-1] == 9


@pytest.mark.rule("GH-165")
def test_a_prosperity_level_adds_its_items_to_the_shop():
    party = company().give("Gain 3 prosperity")
    assert on_sale(party) == {"cap": 2, "coat": 1, "tonic": 4}
    assert on_sale(party.give("Gain 1 prosperity")) == {"cap": 2, "coat": 1, "tonic": 4, "boots": 2}


@pytest.mark.rule("GH-165")
def test_a_character_may_rise_to_the_prosperity_level():
    party = company().give("Gain 9 prosperity").do("rise", 1)
    brute = party[1]
    assert (brute.level, brute.xp, brute.gold, party[2].level) == (3, 95, 30, 1)
    assert (brute.cards_due, brute.perks_due) == ([2, 3], 2)
    with pytest.raises(Refusal, match="already"):
        party.do("rise", 1)
    with pytest.raises(Refusal, match="only in the city"):
        company().give("Gain 9 prosperity").lose("gate").do("rise", 1)


@pytest.mark.rule("GH-156")
def test_a_donation_of_10_gold_gives_the_donor_two_blesses_for_one_scenario():
    party = company().do("donate", 1).go("gate")
    assert (party[1].gold, blesses(party)) == (20, [2, 0])
    assert blesses(party.decree("loss").go("gate")) == [0, 0]


@pytest.mark.rule("GH-156")
def test_each_character_may_donate_once_a_visit_if_it_has_the_gold():
    party = company().do("donate", 1).do("buy", 2, "coat")
    with pytest.raises(Refusal, match="already given"):
        party.do("donate", 1)
    with pytest.raises(Refusal, match="asks 10 gold"):
        party.do("donate", 2)
    assert party.lose("gate").do("go-home").do("donate", 1).world.donated == 20


def test_a_donor_who_sits_out_keeps_the_blessing_and_cannot_pay_for_it_twice():
    party = Company("host", "bot", "bot").make(1, "brute").do("donate", 1).do("attend", 1, False)
    with pytest.raises(Refusal, match="still blessed"):
        party.lose("gate").do("go-home").do("donate", 1)
    assert blesses(party.do("attend", 1, True).go("gate"))[0] == 2


def test_making_character_after_character_does_not_fill_the_sanctuary():
    party = company()
    for _ in range(3):
        party.do("donate", 1).do("start-over", 1).make(1, "brute")
    assert (party.world.donated, party.world.envelopes) == (0, [])


def test_bots_shop_and_rise_only_as_the_party_leaves():
    party = Company("host", "bot").make(1, "brute").give("Gain 4 prosperity")
    assert (party[2].items, party[2].level) == ([], 1)
    assert (party.go("gate")[2].items, party[2].level) == (["coat", "tonic"], 2)
    assert (len(party[2].cards), len(party[2].perks), party[1].items) == (1, 1, [])


@pytest.mark.rule("GH-166")
def test_a_bot_whose_shopping_fulfils_its_quest_retires_before_the_party_leaves():
    party = Company("bot", "bot", packs=hamlet(quests_toml=quests("2 items owned", count=1)))
    assert [each.member for each in party.go("gate").world.retired] == [1]
    assert (party[1].hero_class, party[1].items) == ("sage", ["coat", "tonic"])
