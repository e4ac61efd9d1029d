"""Summons, getting cards and items back, and exhaustion."""

import pytest

from tablewright.games.gloomhaven.rules.pieces import Companion, Stats
from tests.gloomhaven.arena import LIBRARY, arena, card, hero, item, monster
from tests.gloomhaven.outset import ids

GUARD = "During your turn: Shield 1, self"


@pytest.fixture(autouse=True)
def _imp(monkeypatch):
    monkeypatch.setitem(LIBRARY.companions, "imp", Companion("imp", "Imp", Stats(2, 2, 1)))


def cards(names):
    return [card(id=name) for name in names.split()]


def hand(fight):
    return ids(fight.game.hands[0].cards)


def imps(fight):
    return [each.cell for each in fight.board.others if each.name == "Imp"]


def summon(fight, q):
    return fight.top().choose(fight.hex(q))


def next_round(fight):
    return fight.finish_round().finish_round()


@pytest.mark.rule("GH-106")
def test_a_summon_is_placed_on_an_empty_adjacent_hex():
    fight = arena("$ A . .\n ^ %", A=hero("Summon Imp")).top()
    assert fight.options == [fight.hex(2), "skip"]
    assert imps(fight.choose(fight.hex(2))) == [2]


@pytest.mark.rule("GH-106")
def test_with_no_empty_adjacent_hex_there_is_no_summoning():
    fight = arena("$ A g .", A=hero("Summon Imp. XP 2. Lost"), g=monster()).top()
    assert (imps(fight), ids(fight.A.discard), fight.A.tally("xp")) == ([], ["first"], 0)


@pytest.mark.rule("GH-044")
def test_another_characters_summon_is_an_ally():
    healer = hero("Attack 2, Range 3. Strengthen, all adjacent allies", initiative=20)
    fight = summon(arena("A . B", A=hero("Summon Imp"), B=healer), 1).bottom().top()
    imp = fight.board.others[0]
    assert (imp.hit_points, fight.match.view(0)["others"][0]["conditions"]) == (2, ["strengthen"])


@pytest.mark.rule("GH-016")
def test_a_summon_does_not_open_doors():
    party = {"A": hero("Summon Imp"), "B": hero(initiative=20)}
    fight = next_round(summon(arena("A . 1 g B\n # #   # #", **party, g=monster()), 1))
    assert (imps(fight), fight.board.open_doors) == ([1], [])


@pytest.mark.rule("GH-112")
def test_a_summon_that_ends_its_turn_on_money_leaves_it():
    fight = next_round(summon(arena("A . $ g", A=hero("Summon Imp"), g=monster()), 1))
    assert (imps(fight), fight.board.money) == ([2], {2: 1})


@pytest.mark.rule("GH-109")
def test_a_summon_is_removed_at_0_hit_points_and_its_card_put_away():
    fight = summon(arena("A . g", A=hero("Summon Imp. Lost"), g=monster("Attack +0")), 1)
    fight.finish_round()
    assert (imps(fight), fight.A.active, ids(fight.A.lost)) == ([], [], ["first"])
    assert fight.board.money == {}


@pytest.mark.rule("GH-109")
def test_a_summon_is_removed_when_its_card_leaves_the_active_area():
    assert imps(summon(arena("A .", A=hero("Summon Imp")), 1).choose("dismiss:first")) == []


@pytest.mark.rule("GH-109")
def test_a_summon_is_removed_when_its_summoner_is_exhausted():
    fight = summon(arena("B A .", A=hero("Summon Imp", "Damage 10, self", initiative=5)), 2)
    assert imps(fight.bottom().choose("suffer")) == []


@pytest.mark.rule("GH-109")
def test_an_items_summon_goes_with_its_exhausted_owner():
    lamp = item("During your turn: Summon Imp", "consumed")
    fight = arena("B A .", A=hero("Damage 10, self", initiative=5, items=[lamp]))
    assert imps(fight.choose("item:thing", fight.hex(2))) == [2]
    assert imps(fight.top().choose("suffer")) == []


@pytest.mark.rule("GH-110")
@pytest.mark.parametrize(("pile", "names"), [("discarded", "pqr"), ("lost", "xyz")])
def test_recover_returns_up_to_its_number_from_the_pile_that_it_names(pile, names):
    piles = {"hand": [], "discard": cards("p q r"), "lost": cards("x y z")}
    offered = [f"card:{name}" for name in names]
    fight = arena("A .", A=hero(f"Recover 2 {pile} cards, self", **piles)).top()
    assert fight.options == [*offered, "skip"]
    assert (hand(fight.choose(*offered[1:])), fight.decision.kind) == (list(names[1:]), "action")
    fight = arena("A .", A=hero(f"Recover 2 {pile} cards, self", **piles)).top()
    assert hand(fight.choose(offered[0], "skip")) == [names[0]]


@pytest.mark.rule("GH-110")
@pytest.mark.parametrize(("mark", "back"), [("", ["first", "x"]), (". Unrecoverable", ["x"])])
def test_an_unrecoverable_card_stays_lost(mark, back):
    halves = f"Heal 1, self. Lost{mark}", "Recover all lost cards, self"
    fight = arena("A .", A=hero(*halves, hand=[], lost=cards("x")))
    fight.asks_all = True
    fight.top().choose("perform").bottom().choose("perform")
    assert [line for line in fight.log if "recovers" in line] == [
        f"A recovers {name}." for name in reversed(back)
    ]


@pytest.mark.rule("GH-110")
@pytest.mark.parametrize(("kind", "names"), [("spent", "pq"), ("consumed", "xy")])
def test_refresh_readies_up_to_its_number_of_the_kind_that_it_names(kind, names):
    items = [item(GUARD, "spent" if id in "pq" else "consumed", id=id) for id in "pqxy"]
    items.append(item(f"{GUARD}. Unrecoverable", "consumed", id="z"))
    fight = arena("A .", A=hero(f"Refresh 1 {kind} item, self", items=items))
    fight.choose(*[f"item:{id}" for id in "pqxyz"]).top()
    assert fight.options == [*[f"item:{id}" for id in names], "skip"]
    assert set(fight.choose(f"item:{names[0]}").A.used) == set("pqxyz") - {names[0]}
    assert fight.decision.kind == "action"


@pytest.mark.rule("GH-115")
@pytest.mark.parametrize(("damage", "is_exhausted"), [(9, False), (10, True)])
def test_a_character_below_1_hit_point_is_exhausted(damage, is_exhausted):
    fight = arena("A B", A=hero(f"Damage {damage}, self", initiative=5)).top().choose("suffer")
    assert fight.A.is_exhausted == is_exhausted


@pytest.mark.rule("GH-115")
@pytest.mark.parametrize(
    ("held", "discarded", "is_exhausted"),
    [("p", "x", True), ("p q", "", False), ("", "x y", False)],
)
def test_a_character_who_can_neither_play_nor_rest_is_exhausted_unhurt(
    held, discarded, is_exhausted
):
    fight = arena("A B", A=hero(commits=False, hand=cards(held), discard=cards(discarded)))
    assert (fight.A.is_exhausted, fight.A.hit_points) == (is_exhausted, 10)


@pytest.mark.rule("GH-115")
def test_a_short_rest_that_leaves_one_card_exhausts():
    fight = arena("A B", A=hero(commits=False, hand=[], discard=cards("x y")))
    assert fight.choose("short-rest", "accept").A.is_exhausted


@pytest.mark.rule("GH-116")
def test_an_exhausted_character_leaves_the_map_and_its_cards_and_the_rest_play_on():
    doomed = hero("Persistent: Shield 1", "Damage 10, self", 5, hand=cards("p"), discard=cards("x"))
    fight = arena("A B", A=doomed).top().bottom().choose("suffer")
    assert (fight.A.is_on_map(), ids(fight.A.lost)) == (False, ["first", "p", "second", "x"])
    assert (hand(fight), fight.A.active, fight.A.discard) == ([], [], [])
    assert (next_round(fight).turns, fight.match.result) == (["A", "B", "B"], None)


@pytest.mark.rule("GH-116")
def test_the_scenario_is_lost_when_everyone_is_exhausted():
    party = {"A": hero("Damage 10, self"), "B": hero(commits=False, hand=[])}
    result = arena("A B", **party).top().choose("suffer").match.result
    assert (result.outcome, result.reason) == ("loss", "Every character is exhausted")
