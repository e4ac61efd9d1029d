"""A character's life, from its first quest card to its retirement."""

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import characters, scales, town
from tests.gloomhaven.company import Company, company
from tests.gloomhaven.hamlet import hamlet, quests
from tests.gloomhaven.outset import ids, until

ENDLESS = quests("99 kills")


def offered(party):
    return ids(characters.cards_offered(party.camp, party[1]))


def modifiers(fight, name):
    return [[card.name for card in deck.pile].count(name) for deck in fight.game.decks[:2]]


def retiring(gives="Unlock class Sage"):
    """Both characters have fulfilled their quests, as will any other who holds 31 gold."""
    return company(quests_toml=quests("31 gold held", gives)).give("Gain 1 gold each")


@pytest.mark.rule("GH-150")
def test_every_third_checkmark_gives_a_perk_at_once_and_the_rest_carry_over():
    party = company(quests_toml=ENDLESS).win("gate", checkmarks=2)
    assert party.duty(1) == ""
    party.win("ford", checkmarks=2)
    with pytest.raises(Refusal, match="P1 has to choose a perk"):
        party.go("tower")
    party.do("take-perk", 1, "brute-strong")
    assert (party[1].checkmarks, party.duty(1)) == (4, "")
    with pytest.raises(Refusal, match="no perk to take"):
        party.do("take-perk", 1, "brute-strong")


@pytest.mark.rule("GH-150")
def test_checkmarks_stop_at_eighteen_and_six_perks():
    brute = company().give("Gain 17 checkmarks each. Gain 5 checkmarks each.")[1]
    assert (brute.checkmarks, brute.perks_due) == (18, 6)


@pytest.mark.rule("GH-151")
def test_a_perk_is_one_of_the_classs_own_once_for_each_box():
    party = company().give("Gain 18 checkmarks each").do("take-perk", 1, "brute-steady")
    for perk in ("brute-steady", "cragheart-strong"):
        with pytest.raises(Refusal, match="no box left"):
            party.do("take-perk", 1, perk)
    party.do("choose-for-me", 1)
    assert (party[1].perks.count("brute-strong"), len(party[1].perks), party.duty(1)) == (3, 5, "")


@pytest.mark.rule("GH-151")
def test_a_perk_lasts_from_scenario_to_scenario():
    party = company().give("Gain 3 checkmarks each").do("take-perk", 1, "brute-strong")
    party.do("take-perk", 2, "cragheart-steady")
    for scenario in ("gate", "ford"):
        fight = party.go(scenario).begin()
        assert (modifiers(fight, "+2"), modifiers(fight, "-1")) == ([2, 1], [5, 3])
        party.play(fight)


@pytest.mark.rule("GH-160")
@pytest.mark.parametrize(("level", "xp", "gold"), [(1, 0, 30), (2, 45, 45), (3, 95, 60)])
def test_a_new_character_has_all_that_its_level_brings(level, xp, gold):
    party = Company("host").give("Gain 9 prosperity").make(1, "brute", level)
    brute = party.do("choose-for-me", 1)[1]
    assert (brute.level, brute.xp, brute.gold) == (level, xp, gold)
    assert len(brute.cards) == len(brute.perks) == level - 1


@pytest.mark.rule("GH-160")
@pytest.mark.parametrize("level", [0, 3])
def test_a_new_characters_level_is_at_most_the_prosperity_level(level):
    with pytest.raises(Refusal, match="at most 2"):
        Company("host").give("Gain 8 prosperity").make(1, "brute", level)


@pytest.mark.parametrize(
    ("deed", "complaint"),
    [
        (["create", 1, "scoundrel"], "one character at a time"),
        (["create", 2, "brute"], "someone is playing it"),
        (["create", 2, "sage"], "sealed"),
        (["create", 2, "scoundrel", "Brute"], "Another character is called Brute"),
        (["rename", 2, "Ann"], "P2 has no character"),
        (["set-out", "gate"], "P2 has to make a character"),
    ],
)
def test_each_player_has_one_character_with_a_class_and_name_of_its_own(deed, complaint):
    with pytest.raises(Refusal, match=complaint):
        Company("host", "host").make(1, "brute").do(*deed)


@pytest.mark.rule("GH-161")
def test_each_level_needs_its_experience():
    levels = [scales.level_for(xp) for xp in range(600)]
    assert [levels.index(it) for it in range(1, 10)] == [0, 45, 95, 150, 210, 275, 345, 420, 500]
    assert levels[-1] == 9


@pytest.mark.rule("GH-161")
def test_levelling_waits_for_the_city_and_is_then_compulsory():
    party = company().lose("gate", xp=95)
    assert party.lose("ford")[1].level == 1
    assert party.do("go-home")[1].level == 3
    with pytest.raises(Refusal, match="P1 has to choose a new card"):
        party.go("gate")


@pytest.mark.rule("GH-161")
def test_experience_gained_on_the_road_out_brings_no_level_yet():
    party = company().go("ford").give("Gain 45 XP each")
    assert (party.duty(1), party.begin().board.heroes[0].level) == ("", 1)


def test_a_perk_gained_on_the_road_out_is_chosen_there():
    party = company().go("ford").give("Gain 3 checkmarks each")
    with pytest.raises(Refusal, match="choose a perk"):
        party.begin()
    assert party.do("choose-for-me", 1).do("choose-for-me", 2).decree("win").world.completed


@pytest.mark.rule("GH-162")
def test_each_level_gives_one_card_of_that_level_or_lower():
    party = company().give("Gain 95 XP each")
    assert offered(party) == ["brute-2a", "brute-2b"]
    for card in ("brute-3a", "cragheart-2a", "brute-extra"):
        with pytest.raises(Refusal, match="can't take that card"):
            party.do("take-card", 1, card)
    assert offered(party.do("take-card", 1, "brute-2a")) == ["brute-2b", "brute-3a", "brute-3b"]
    assert offered(party.do("take-card", 1, "brute-2b")) == []


@pytest.mark.rule("GH-162")
@pytest.mark.rule("GH-003")
def test_a_level_gives_a_perk_and_hit_points_and_a_card_for_a_hand_of_the_same_size():
    party = company().give("Gain 45 XP each").do("take-card", 1, "brute-2b")
    assert party[1].perks_due == 1
    fight = party.do("choose-for-me", 1).do("choose-for-me", 2).go("gate").begin()
    hand = fight.game.hands[0]
    assert ids(hand.cards) == ["brute-2b", "brute-one", "brute-three", "brute-two"]
    assert ids(hand.bench) == ["brute-extra", "brute-four"]
    assert until(fight, "lead").board.heroes[0].hit_points == 11


def test_a_class_that_runs_out_of_cards_and_perks_holds_nobody_up():
    party = company().give("Gain 500 XP each").do("choose-for-me", 1).do("choose-for-me", 2)
    assert (party.win("gate")[1].level, len(party[1].cards), len(party[1].perks)) == (9, 6, 5)


@pytest.mark.rule("GH-166")
def test_a_new_character_keeps_one_of_two_random_quests():
    party = Company("host").do("create", 1, "brute")
    first, second = party[1].quests
    assert (party.duty(1), len(party.world.quest_deck)) == ("choose a personal quest", 10)
    with pytest.raises(Refusal, match="not dealt"):
        party.do("keep-quest", 1, party.world.quest_deck[0])
    assert party.do("keep-quest", 1, second)[1].quests == [second]
    assert {first, second} & set(party.world.quest_deck) == {first}
    assert len({company(seed=seed)[1].quests[0] for seed in range(6)}) > 1


@pytest.mark.parametrize("count", [0, 1])
def test_with_too_few_quests_left_there_is_no_choice(count):
    party = Company("host", packs=hamlet(quests_toml=quests(count=count))).do("create", 1, "brute")
    assert (len(party[1].quests), party.duty(1)) == (count, "")


@pytest.mark.rule("GH-166")
def test_a_fulfilled_quest_means_retiring_at_the_next_visit_and_no_sooner():
    party = company().win("gate").do("go-home")
    with pytest.raises(Refusal, match="to fulfil first"):
        party.do("retire", 1)
    with pytest.raises(Refusal, match="only in the city"):
        party.win("ford").do("retire", 1)
    party.win("tower").do("go-home")
    with pytest.raises(Refusal, match="P1 has to retire"):
        party.go("vault", is_casual=True)
    with pytest.raises(Refusal, match="can retire instead"):
        party.do("start-over", 1)
    assert party.do("retire", 1).duty(1) == "make a character"


@pytest.mark.rule("GH-166")
def test_sitting_out_as_the_party_leaves_does_not_put_off_a_retirement():
    party = Company("host", "bot", "bot").make(1, "brute").win("gate").win("ford").do("go-home")
    party.do("attend", 1, False).go("tower").do("attend", 1, True)
    with pytest.raises(Refusal, match="P1 has to retire"):
        party.begin()
    assert party.do("choose-for-me", 1).decree("win").world.ending


@pytest.mark.parametrize(
    ("goal", "wins"),
    [
        ("5 kills", 3),
        ("2 kills and 3 scenarios won", 3),
        ("4 kills of Poacher or Toll Thug", 2),
        ("4 kills of Poacher", 4),
        ("2 checkmarks earned", 2),
        ("44 gold held", 2),
    ],
)
def test_a_quest_counts_over_a_career(goal, wins):
    party = company(quests_toml=quests(goal))
    tallies = {"kills": 2, "kills of poacher": 1, "kills of toll-thug": 1, "checkmarks": 1}
    for scenario in ("gate", "ford", "vault", "tower")[:wins]:
        assert not party[1].has_fulfilled_quest
        party.do("choose-for-me", 1).do("choose-for-me", 2).win(scenario, **tallies)
    assert party[1].has_fulfilled_quest


def test_a_quest_stays_fulfilled_whatever_is_spent_afterwards():
    assert retiring().do("buy", 1, "coat").duty(1) == "retire"


@pytest.mark.rule("GH-167")
def test_retiring_returns_the_items_and_forfeits_the_gold():
    party = retiring().give("Gain item Crown").do("claim", 1, "crown").do("buy", 1, "coat")
    party.do("retire", 1).make(1, "brute")
    items = party.camp.content.items
    assert [town.stock_of(party.camp, items[id]) for id in ("crown", "coat")] == [1, 1]
    assert (party[1].items, party[1].gold, party[2].gold) == ([], 30, 31)


@pytest.mark.rule("GH-167")
def test_retiring_adds_prosperity_removes_the_quest_and_grants_its_unlock():
    party = retiring()
    (quest,) = party[1].quests
    world = party.do("retire", 1).world
    assert (world.prosperity, quest in world.quest_deck, world.designs) == (1, False, [])
    assert party.make(1, "sage")[1].hero_class == "sage"
    assert retiring("Open envelope Purse").do("retire", 1).world.party.reputation == 3


@pytest.mark.rule("GH-167")
def test_each_retirement_gives_that_players_later_characters_one_more_perk():
    party = retiring().do("retire", 1).make(1, "brute")
    assert party[1].perks_due == 1
    party.give("Gain 1 gold each").do("retire", 1).do("retire", 2)
    assert [party.make(1, "sage")[1].perks_due, party.make(2, "brute")[2].perks_due] == [2, 1]


@pytest.mark.rule("GH-168")
@pytest.mark.parametrize("gives", ["Unlock class Sage", "Open envelope Purse"])
def test_an_unlock_already_obtained_gives_a_random_scenario_and_design_instead(gives):
    party = retiring(gives).do("retire", 1)
    assert (len(party.world.unlocked), len(party.world.designs)) == (3, 0)
    party.do("retire", 2)
    assert (len(party.world.unlocked), len(party.world.designs)) == (4, 1)


def test_starting_over_returns_the_quest_and_items_and_earns_nothing():
    party = company().give("Gain item Crown").do("claim", 1, "crown").do("start-over", 1)
    world = party.world
    assert (len(world.quest_deck), world.second_hand, world.prosperity) == (11, ["crown"], 0)
    assert party.make(1, "brute")[1].perks_due == 0
