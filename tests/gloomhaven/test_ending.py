"""The end of a round, and of a scenario."""

import pytest

from tablewright.games.gloomhaven.rules.rewards import earn_checkmarks
from tests.gloomhaven.arena import IDLE, arena, card, hero, item, monster
from tests.gloomhaven.outset import ids, outset, told, until

ONE_ROUND = {"goal": "survive 1", "reward": 7}


def discards(fight, deck=0):
    return [each.name for each in fight.game.decks[deck].discard]


def earned(hero):
    return hero.tally("xp_earned"), hero.tally("gold_earned")


def played_out(fight):
    return until(fight, "never")


@pytest.mark.rule("GH-142")
@pytest.mark.parametrize("drawn", ["2x", "Null"])
def test_a_deck_that_showed_its_2x_or_null_is_shuffled_in_cleanup_and_no_sooner(drawn):
    fight = arena("A g", A=hero("Attack 1", draws=[drawn]), g=monster("Attack +0"))
    assert discards(fight.top().choose("g")) == [drawn]
    assert (discards(fight.finish_round()), len(fight.game.decks[0].pile)) == ([], 21)
    assert discards(fight, -1) == ["+0"]


@pytest.mark.rule("GH-142")
def test_the_monsters_deck_is_shuffled_likewise_and_only_in_that_round():
    fight = arena("A g", g=monster("Attack +0"), draws=["Null"])
    assert discards(fight.finish_round(), -1) == []
    assert discards(fight.finish_round(), -1) == ["+0"]


@pytest.mark.rule("GH-142")
@pytest.mark.parametrize("drawn", ["Bless", "Curse"])
def test_a_bless_or_curse_causes_no_shuffle(drawn):
    fight = arena("A g", A=hero("Attack 1. Attack 1", draws=["+1", drawn]), g=monster())
    assert discards(fight.top().choose("g", "g").finish_round()) == ["+1"]


@pytest.mark.rule("GH-142")
def test_a_deck_is_shuffled_in_mid_round_only_when_a_draw_finds_it_empty():
    fight = arena("A g", A=hero(". ".join(["Attack 0"] * 21)), g=monster()).top()
    assert len(discards(fight.choose(*["g"] * 20))) == 20
    assert (len(discards(fight.choose("g"))), len(fight.game.decks[0].pile)) == (1, 19)


@pytest.mark.rule("GH-143")
def test_a_monster_deck_is_shuffled_after_a_card_with_the_mark():
    def initiatives(seed):
        deck = [(IDLE, 1, False), (IDLE, 2, True), (IDLE, 3, False), (IDLE, 4, False)]
        fight = arena("A g", g=monster(deck), seed=seed)
        fight.finish_round().finish_round().finish_round()
        return tuple(e.text[-3] for e in fight.match.events([]) if e.kind == "tactic")

    assert {initiatives(seed) for seed in range(16)} == {("1", "2", third) for third in "1234"}


@pytest.mark.rule("GH-144")
def test_each_cleanup_wanes_the_elements_and_counts_the_round():
    def now(fight):
        return fight.match.round, fight.match.view(0)["elements"]["fire"]

    fight = arena("A .", elements="fire", A=hero(hand=[card() for _ in range(6)]))
    assert now(fight) == (1, "strong")
    after = [now(fight.finish_round()) for _ in range(3)]
    assert after == [(2, "waning"), (3, "inert"), (4, "inert")]


@pytest.mark.rule("GH-145")
def test_the_round_in_which_the_goal_is_met_is_played_out():
    types = {"g": monster(), "h": monster("Attack +0", 60)}
    fight = arena("g A h", A=hero("Attack 10"), **types, scenario={"goal": "kill g"})
    assert (fight.top().choose("g").board.verdict, fight.match.result) == ("win", None)
    fight.finish_round()
    assert (fight.match.result.outcome, fight.A.tally("damage_suffered")) == ("win", 2)


@pytest.mark.rule("GH-145")
def test_the_round_in_which_the_goal_is_failed_is_played_out():
    key = {"E": {"ally": "Guide", "goes_to": "M"}, "M": {"mark": "Gate"}}
    scenario = {"goal": "escort E", "key": key}
    fight = arena("g E A M", g=monster("Attack +0", 5), scenario=scenario)
    assert (fight.board.verdict, fight.decision.kind) == ("loss", "action")
    assert fight.finish_round().match.result.outcome == "loss"


@pytest.mark.rule("GH-145")
def test_a_success_stands_though_the_party_falls_later_in_the_round():
    types = {"g": monster(), "h": monster("Attack +8", 60)}
    fight = arena("g A h", A=hero("Attack 10"), **types, scenario={"goal": "kill g"})
    fight.top().choose("g").finish_round()
    assert (fight.A.is_exhausted, fight.match.result.outcome) == (True, "win")


@pytest.mark.rule("GH-145")
def test_what_a_rule_settles_as_the_round_ends_needs_no_further_round():
    scenario = {"goal": "kill all", "events": [{"when": "round 1", "opens": [1]}]}
    match = arena("A . 1 .\n #", scenario=scenario).finish_round().match
    assert (match.round, match.result.outcome) == (1, "win")


@pytest.mark.rule("GH-146")
@pytest.mark.rule("GH-147")
@pytest.mark.parametrize(("attack", "paid"), [("+0", (3 + 12, 8 + 7)), ("+8", (3, 8))])
def test_experience_and_looted_money_are_kept_and_only_success_adds_to_them(attack, paid):
    figures = {"A": hero("Loot 2. XP 3"), "g": monster(f"Attack {attack}")}
    fight = arena("g A $ $ $", **figures, scenario=ONE_ROUND, options={"level": 4})
    assert earned(fight.finish_round().A) == paid


@pytest.mark.rule("GH-147")
def test_an_exhausted_character_shares_in_success_in_full():
    fight = arena("A B", B=hero(commits=False, hand=[]), scenario=ONE_ROUND).finish_round()
    assert (fight.B.is_exhausted, earned(fight.B)) == (True, (6, 7))


@pytest.mark.rule("GH-147")
@pytest.mark.rule("GH-149")
@pytest.mark.parametrize(
    ("goal", "text", "checkmarks"),
    [
        ("survive 1", "no kills", 2),
        ("survive 1", "1 or more kills", 0),
        ("survive 99", "no kills", 0),
    ],
)
def test_a_battle_goal_that_is_met_pays_its_checkmarks_on_success(goal, text, checkmarks):
    fight = played_out(outset(scenario={"goal": goal}, goal_text=f"Finish with {text}."))
    assert [each.tally("checkmarks") for each in fight.board.heroes] == [checkmarks] * 2


@pytest.mark.rule("GH-147")
def test_an_exhausted_character_gets_its_checkmarks():
    scenario = {"goal": "survive 1", "events": [{"when": "start", "harm": "Damage 9, Wound"}]}
    fight = played_out(outset(scenario=scenario, character_levels=[1, 9]))
    fallen = fight.board.heroes[0]
    assert (fallen.is_exhausted, fallen.tally("checkmarks")) == (True, 2)


@pytest.mark.rule("GH-149")
def test_battle_goals_are_shown_to_all_at_the_end_and_stay_in_the_deck():
    fight = played_out(outset(scenario=ONE_ROUND))
    assert fight.game.hands[0].goals[0].id in told(fight, 1)
    assert len(fight.board.terms.goals) == 8


@pytest.mark.rule("GH-148")
def test_cards_items_and_hit_points_are_restored_afterwards():
    potion = item("During your turn: Shield 1, self", "consumed")
    piles = {"hand": [card(id="p")], "lost": [card(id="x")]}
    worn = hero("Persistent: Shield 1. Lost", hit_points=3, items=[potion], **piles)
    fight = arena("A .", A=worn, scenario=ONE_ROUND).choose("item:thing").finish_round()
    assert ids(fight.game.hands[0].cards) == ["first", "p", "second", "x"]
    assert (fight.A.hit_points, fight.A.used, fight.A.active, fight.A.lost) == (10, [], [], [])


@pytest.mark.rule("GH-121")
@pytest.mark.rule("GH-148")
@pytest.mark.rule("GH-151")
def test_a_deck_sheds_all_that_the_scenario_added_and_keeps_its_own_cards_and_perks():
    def deck():
        return sorted(each.name for each in fight.game.decks[0].pile)

    start = {"when": "start", "harm": "Curse, Bless", "penalty": 1}
    own = sorted(each.name for each in outset(perks="a-strong").game.decks[0].pile)
    fight = outset(scenario=ONE_ROUND | {"events": [start]}, perks="a-strong")
    until(until(fight, "items").choose("take:mail"), "lead")
    assert len(deck()) == len(own) + 5
    played_out(fight)
    assert (deck(), fight.board.curses, fight.board.blesses) == (own, [10, 10], 10)


@pytest.mark.rule("GH-150")
@pytest.mark.parametrize(
    ("held", "gained", "after"),
    [(0, 2, (2, 0)), (2, 1, (3, 1)), (2, 2, (4, 1)), (17, 2, (18, 1)), (18, 3, (18, 0))],
)
def test_every_third_checkmark_gives_a_perk_up_to_eighteen(held, gained, after):
    assert earn_checkmarks(held, gained) == after
