"""Counting allies, negated tests, lone infusions, answers to an attack, and choices."""

import pytest

from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.rules.board import INERT, STRONG
from tests.gloomhaven.arena import arena, hero, monster


def bot_plays_the_turn(fight):
    while fight.board.active == fight.A.key and fight.match.round == 1:
        fight.match.let_bot_choose(0, HeuristicBot())
    return fight


def test_a_heal_counts_adjacent_allies_only():
    healer = hero("Heal 1, +2 Heal per adjacent ally, Self", hit_points=1)
    friends = {"B": hero(initiative=20), "C": hero(initiative=30)}
    assert arena("g A B C", A=healer, g=monster(), **friends).top().A.hit_points == 4


def test_the_bot_walks_to_an_ally_for_a_heal_that_counts_them():
    healer = hero("Heal 0, +4 Heal per adjacent ally, Self", "Move 2", hit_points=2)
    fight = arena("A . . B", A=healer, B=hero(initiative=20))
    assert bot_plays_the_turn(fight).A.hit_points == 6


@pytest.mark.parametrize(("rank", "damage"), [("normal", 3), ("elite", 1)])
def test_not_turns_a_test_round(rank, damage):
    bully = hero("Attack 1; if the target is not elite: +2 Attack; if you are not unhurt: Double")
    assert arena("A g", A=bully, g=monster(ranks=rank)).top().choose("g").damage_on("g") == damage


def test_a_half_may_be_only_an_infusion():
    fight = arena("A B", A=hero("Infuse Fire and Ice. Lost"), B=hero(initiative=20)).top()
    assert fight.board.elements["fire"] == INERT
    assert [each.id for each in fight.bottom().A.lost] == ["first"]
    assert (fight.board.elements["fire"], fight.board.elements["ice"]) == (STRONG, STRONG)


def test_a_bonus_may_set_off_an_infusion():
    stoker = hero("Persistent: as your turn starts, Infuse Fire. Lost")
    fight = arena("A .", A=stoker).top().finish_round()
    assert "Fire is infused." not in fight.log
    assert fight.finish_round().log.count("Fire is infused.") == 1


def test_a_monsters_card_may_be_only_an_infusion():
    fight = arena("A . g", g=monster("Infuse Dark")).finish_round()
    assert fight.log.count("Dark is infused.") == 1


def test_a_bonus_answers_each_attack_on_its_owner_even_a_miss():
    thorny = hero("Round: when you are attacked, Damage 1, the attacker")
    archer = monster("Attack 1, Range 3. Attack 1, Range 3. Move 1")
    fight = arena("h A . . g", A=thorny, g=archer, h=monster(initiative=60), draws=["Null"])
    fight.top().finish_round()
    assert (fight.damage_on("A"), fight.damage_on("g"), fight.damage_on("h")) == (1, 2, 0)
    assert fight.finish_round().damage_on("g") == 2


def test_an_attacker_is_pushed_away_afterwards():
    bell = hero("Round: when you are attacked, Push 1 the attacker")
    fight = arena("A g .", A=bell, g=monster("Attack 2")).top().bottom()
    fight.choose(fight.hex(2))
    assert (fight.damage_on("A"), fight.where("g")) == (2, (2, 0))


def test_the_fallen_answer_no_attack():
    thorny = hero("Round: when you are attacked, Damage 1, the attacker", hit_points=1)
    fight = arena("A g", A=thorny, g=monster("Attack 2")).top().finish_round()
    assert (fight.A.is_exhausted, fight.damage_on("g")) == (True, 0)


@pytest.mark.parametrize(
    ("picks", "damage"), [(["pick:0", "g"], (5, 3)), (["pick:1", "A"], (2, 0))]
)
def test_only_the_ability_that_is_picked_is_performed(picks, damage):
    fight = arena("A g", A=hero("Attack 3 or Heal 3", hit_points=5), g=monster()).top()
    assert fight.decision.prompt == "A: Attack 3 or Heal 3. Choose one."
    assert [each.label for each in fight.decision.options] == ["Attack 3", "Heal 3"]
    fight.choose(*picks)
    assert (fight.damage_on("A"), fight.damage_on("g")) == damage


def test_what_a_condition_forbids_cannot_be_picked():
    held = hero("Attack 3 or Heal 3 or Move 1", conditions="disarm")
    assert arena("A g", A=held, g=monster()).top().options == ["pick:1", "pick:2"]


@pytest.mark.parametrize(("drawing", "left"), [("A g", (4, 5)), ("A # # # g", (7, 10))])
def test_the_bot_picks_what_is_worth_more(drawing, left):
    fight = arena(drawing, A=hero("Heal 3 or Attack 5", hit_points=4), g=monster())
    bot_plays_the_turn(fight)
    assert (fight.A.hit_points, fight.g.hit_points) == left


def test_the_bot_picks_a_move_that_brings_its_attack_in_reach():
    fight = arena("A . . . g", A=hero("Attack 5", "Heal 1 or Move 3"), g=monster())
    assert bot_plays_the_turn(fight).damage_on("g") == 5
