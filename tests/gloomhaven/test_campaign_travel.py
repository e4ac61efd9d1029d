"""The map, the road, and what a scenario leaves behind."""

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import town
from tests.gloomhaven.company import RULES, Company, company
from tests.gloomhaven.hamlet import quests
from tests.gloomhaven.outset import ids, told, until


def stock(party, item):
    return town.stock_of(party.camp, party.camp.content.items[item])


def treasures(fight):
    return sorted(fight.board.layout.marks[cell] for cell in fight.board.treasures)


@pytest.mark.rule("GH-152")
def test_a_scenario_must_be_unlocked_and_have_its_achievements():
    party = company()
    with pytest.raises(Refusal, match="not on the map"):
        party.go("tower")
    with pytest.raises(Refusal, match="needs achievement Key"):
        party.win("gate").go("tower")
    assert party.win("ford").go("tower").world.journey.scenario == "tower"


@pytest.mark.rule("GH-152")
@pytest.mark.rule("GH-147")
def test_only_success_gives_a_scenarios_rewards_and_only_once():
    party = company().lose("gate")
    assert ("tower" in party.world.unlocked, party.world.party.reputation) == (False, 0)
    party.win("gate")
    assert ("tower" in party.world.unlocked, party.world.party.reputation) == (True, 1)
    with pytest.raises(Refusal, match="completed"):
        party.go("gate")


@pytest.mark.rule("GH-171")
def test_success_tells_the_conclusion_and_the_last_scenario_the_ending():
    party = company()
    assert "It is over." not in party.lose("gate").news
    assert "It is over." in party.win("gate").news
    assert not party.win("ford").world.ending
    assert party.win("tower").world.ending == party.news[-1] == "All is well."
    assert party.win("vault").world.completed == ["gate", "ford", "tower", "vault"]


@pytest.mark.rule("GH-146")
@pytest.mark.rule("GH-147")
@pytest.mark.parametrize(("outcome", "paid"), [("win", (11, 43)), ("loss", (5, 36))])
def test_experience_and_money_are_kept_win_or_lose(outcome, paid):
    party = company().go("gate").decree(outcome, xp=5, money=3)
    assert [(party[member].xp, party[member].gold) for member in (1, 2)] == [paid] * 2


@pytest.mark.rule("GH-146")
def test_a_party_that_gives_up_keeps_what_it_had_found():
    party = company().go("vault")
    fight = until(party.begin(), "action")
    while fight.board.treasures:
        fight.choose(fight.options[0])
    fight.match.concede(0)
    party.play(fight)
    assert (party[1].gold, party[1].items, party.world.completed) == (39, ["crown"], [])


@pytest.mark.rule("GH-153")
def test_casual_play_allows_any_unlocked_scenario():
    party = company()
    with pytest.raises(Refusal, match="not on the map"):
        party.go("tower", is_casual=True)
    party.win("gate").win("gate", is_casual=True).win("tower", is_casual=True)
    assert (party.world.completed, party.world.ending) == (["gate"], "")


@pytest.mark.rule("GH-153")
def test_casual_play_keeps_what_is_earned_but_completes_nothing():
    party = company().win("gate", is_casual=True, xp=5, money=3, checkmarks=2)
    brute, world = party[1], party.world
    assert (brute.xp, brute.gold, brute.checkmarks) == (11, 36, 2)
    assert brute.career["scenarios_won"] == 1
    assert (world.completed, world.party.reputation, "tower" in world.unlocked) == ([], 0, False)
    assert party.go("vault", is_casual=True).play()[1].items == ["crown"]


@pytest.mark.rule("GH-153")
@pytest.mark.parametrize("is_casual", [False, True])
def test_casual_play_has_no_story(is_casual):
    party = company().go("gate", is_casual)
    fight = party.begin()
    read = party.play(fight).news + fight.log
    story = ("It begins.", "A bell rings.", "It is over.")
    assert [each in read for each in story] == [not is_casual] * 3


def test_casual_play_has_no_road_event_and_leaves_the_party_where_it_was():
    party = company().win("gate").do("set-out", "vault", True)
    assert (party.world.event, party.decree("win").world.party.place) == ("", "gate")


@pytest.mark.rule("GH-154")
def test_a_party_has_its_own_achievements_and_reputation_but_shares_the_worlds():
    party = company(quests_toml=quests("9 kills")).win("gate").win("ford")
    party.give("Gain achievement King").do("go-home")
    world = party.do("form-party", "Rivals").world
    assert (world.party.achievements, world.party.reputation) == ([], 0)
    assert world.achievements == ["king"]
    with pytest.raises(Refusal, match="needs achievement Key"):
        party.go("tower")
    assert party.do("play-as", 0).win("tower").world.ending


@pytest.mark.rule("GH-154")
def test_a_global_achievement_replaces_the_one_of_its_type():
    party = company().give("Gain achievement Peace. Gain achievement King. Gain achievement Mob.")
    assert party.world.achievements == ["peace", "mob"]
    party.give("Lose achievement Mob. Lose achievement King. Gain achievement Plenty.")
    assert party.world.achievements == ["peace", "plenty"]


@pytest.mark.rule("GH-155")
@pytest.mark.parametrize(
    ("last", "goes_home", "next", "has_event"),
    [
        ("vault", True, "ford", True),
        ("vault", True, "gate", False),
        ("vault", False, "gate", True),
        ("ford", False, "ford", False),
        ("ford", True, "ford", True),
        ("gate", False, "ford", False),
        ("ford", False, "gate", False),
        ("gate", True, "ford", True),
    ],
)
def test_a_road_event_comes_first_unless_the_way_is_linked(last, goes_home, next, has_event):
    party = company().lose(last)
    if goes_home:
        party.do("go-home")
    assert party.do("set-out", next).world.event.startswith("road") == has_event


@pytest.mark.rule("GH-155")
def test_the_one_road_event_can_be_neither_skipped_nor_drawn_again():
    party = company().do("set-out", "ford")
    with pytest.raises(Refusal, match="event to settle"):
        party.begin()
    party.do("decide", party.world.event, 0)
    for deed in (["turn-back"], ["go-home"], ["set-out", "gate"]):
        with pytest.raises(Refusal):
            party.do(*deed)
    assert party.begin().match.rules.title == "Ford"


def test_a_party_that_has_met_nothing_may_turn_back():
    party = company().go("gate").do("turn-back")
    assert party.world.is_in_city
    with pytest.raises(Refusal, match="not set out"):
        party.do("turn-back")


def test_a_party_is_two_to_four_of_those_who_are_present():
    party = Company(*["bot"] * 5).give("Unlock class Sage")
    with pytest.raises(Refusal, match="at most 4"):
        party.go("gate")
    party.do("attend", 2, False).win("gate")
    assert [each.xp for each in party.world.characters.values()] == [6, 0, 6, 6, 6]
    for member in (1, 3, 4):
        party.do("attend", member, False)
    with pytest.raises(Refusal, match="needs 2"):
        party.go("ford")


def test_a_bot_with_no_class_to_play_holds_nobody_up():
    party = Company(*["bot"] * 5).go("gate")
    assert RULES.fight(party.camp).members == [1, 2, 3, 4]


def test_a_person_with_no_class_to_play_is_told_to_sit_out():
    party = Company("bot", "bot", "bot", "bot", "host").do("attend", 5, False).do("attend", 5, True)
    for deed in (["set-out", "gate"], ["choose-for-me", 5]):
        with pytest.raises(Refusal, match="Every class is being played"):
            party.do(*deed)
    assert party.do("attend", 5, False).win("gate").world.completed


def test_a_party_that_loses_a_member_on_the_road_can_take_on_another():
    party = Company("host", "host", "host").make(1, "brute").make(2, "cragheart")
    party.do("attend", 3, False).do("set-out", "ford")
    RULES.dismiss(party.camp, 2)
    del party.camp.players[2]
    party.do("decide", party.world.event, 0).do("attend", 3, True).do("choose-for-me", 3)
    assert party.decree("win").world.completed == ["ford"]


@pytest.mark.rule("GH-024")
def test_a_numbered_treasure_is_looted_once_and_a_goal_treasure_returns():
    party = company(quests_toml=quests("9 kills")).go("vault")
    assert "Crown" not in told(party.begin(), 0)
    party.decree("loss").go("vault")
    assert treasures(party.begin()) == list("DGIPRS")
    party.play().go("vault", is_casual=True)
    assert treasures(party.begin()) == ["G"]
    assert party.play()[1].gold == 30 + 9 + 7


@pytest.mark.rule("GH-024")
def test_a_treasure_that_is_left_behind_is_there_next_time():
    party = company().go("vault")
    fight = party.begin()
    fight.match.concede(0)
    assert treasures(party.play(fight).go("vault").begin()) == list("DGIPRS")


@pytest.mark.rule("GH-025")
def test_a_looted_item_is_the_looters_to_equip_next_time():
    party = company().go("vault")
    fight = party.begin()
    party.play(fight)
    assert (party[1].items, party[2].items, fight.board.heroes[0].items) == (["crown"], [], [])
    assert ids(until(party.go("gate").begin(), "lead").board.heroes[0].items) == ["crown"]


@pytest.mark.rule("GH-025")
def test_a_looted_design_puts_every_copy_in_the_shop():
    party = company()
    assert (stock(party, "wand"), stock(party.go("vault").play(), "wand")) == (0, 3)


@pytest.mark.rule("GH-025")
def test_a_second_copy_is_sold_to_the_shop_at_once_though_the_first_is_not_worn():
    party = company().give("Gain item Crown").do("claim", 1, "crown").go("vault")
    party.play(until(party.begin(), "items").choose("leave:crown"))
    assert (party[1].items, party[1].gold, stock(party, "crown")) == (["crown"], 30 + 16 + 15, 1)


@pytest.mark.rule("GH-168")
def test_a_treasure_may_hold_a_random_design_or_scenario():
    party = company()
    design, scenario = party.world.design_deck[0], party.world.scenario_deck[0]
    world = party.go("vault").play().world
    assert (design in world.designs, scenario in world.unlocked) == (True, True)


@pytest.mark.rule("GH-119")
def test_a_consumed_item_is_ready_again_in_the_next_scenario():
    party = company().do("buy", 1, "tonic").go("gate")
    fight = until(party.begin(), "action").choose("item:tonic")
    assert "item:tonic" not in fight.options
    assert "item:tonic" in until(party.play(fight).go("ford").begin(), "action").options


def test_the_next_scenario_offers_the_hand_and_items_of_the_last():
    party = company().do("buy", 1, "cap").do("buy", 1, "tonic").go("gate")
    fight = party.begin().choose("leave:cap", "ready", "leave:brute-one", "take:brute-extra")
    fight = until(party.play(fight).go("ford").begin(), "lead")
    assert ids(fight.board.heroes[0].items) == ["tonic"]
    assert ids(fight.game.hands[0].bench) == ["brute-one"]
    assert party[1].items == ["cap", "tonic"]


def test_the_partys_difficulty_sets_the_level():
    level = company().do("set-difficulty", "hard", True).go("gate").begin().board.terms.level
    assert (level.number, level.of_monsters) == (2, 3)
