import pytest

from tablewright.engine.match import Match
from tests.gloomhaven.arena import LIBRARY, arena, hero, item, monster
from tests.gloomhaven.outset import outset, until

PRIZE = next(iter(LIBRARY.items.values()))


def treasures(**holds):
    return {"key": {letter: {"treasure": words} for letter, words in holds.items()}}


def terrain(fight):
    """Of the first row."""
    return [each["terrain"] for each in fight.match.view(0)["hexes"] if each["at"][1] == 0]


def walk(fight, *columns):
    return fight.top().choose(*[fight.hex(q) for q in columns])


@pytest.mark.rule("GH-018")
@pytest.mark.parametrize(
    ("trap", "damage", "conditions"),
    [("Damage", 4, []), ("Poison", 0, ["poison"]), ("Damage, Wound", 4, ["wound"])],
)
def test_a_trap_does_what_is_listed_and_is_removed(trap, damage, conditions):
    fight = arena("A ^ .", A=hero("Move 2"), scenario={"trap": trap}, options={"level": 2})
    walk(fight, 2)
    assert (fight.damage_on("A"), fight.conditions("A")) == (damage, conditions)
    assert (terrain(fight), fight.where("A")) == (["floor"] * 3, (2, 0))


@pytest.mark.rule("GH-018")
def test_a_figure_forced_into_a_trap_springs_it():
    fight = arena("A g ^", A=hero("Push 1"), g=monster()).top().choose("g")
    fight.choose(fight.hex(2))
    assert (fight.damage_on("g"), fight.board.traps) == (3, {})


@pytest.mark.rule("GH-018")
def test_a_trap_that_immobilizes_ends_the_move():
    fight = walk(arena("A ^ . .", A=hero("Move 3"), scenario={"trap": "Immobilize"}), 3)
    assert (fight.where("A"), fight.decision.kind) == ((1, 0), "action")


def test_a_move_goes_on_after_a_trap_or_a_hazard():
    fight = walk(arena("A ^ ~ . .", A=hero("Move 3")), 1, 2)
    assert fight.options == [fight.hex(3), fight.hex(1), "skip"]


@pytest.mark.rule("GH-019")
def test_a_trap_that_is_set_has_the_effects_of_its_ability():
    fight = arena("A . g", A=hero("Trap 6, Poison"), g=monster("Move +0. Attack +0"))
    fight.top().choose(fight.hex(1)).finish_round()
    assert (fight.damage_on("g"), fight.conditions("g")) == (6, ["poison"])


@pytest.mark.rule("GH-019")
def test_a_trap_is_set_only_on_an_empty_hex_in_range():
    fight = arena("A $ ^ g % . .", A=hero("Trap 2, Range 5"), g=monster()).top()
    assert fight.options == [fight.hex(5), "skip"]


@pytest.mark.rule("GH-019")
def test_a_disarmed_trap_is_removed_without_harm():
    fight = arena("~ A ^ ^", A=hero("Remove a trap")).top()
    assert fight.options == [fight.hex(2), "skip"]
    fight.choose(fight.hex(2))
    assert (terrain(fight), fight.damage_on("A")) == (["hazard", "floor", "floor", "trap"], 0)


@pytest.mark.rule("GH-020")
def test_each_hazardous_hex_entered_deals_half_the_trap_damage_and_stays():
    fight = walk(arena("A ~ ~ .", A=hero("Move 2", "Move 1"), options={"level": 3}), 2)
    assert (fight.damage_on("A"), terrain(fight)[1:3]) == (4, ["hazard", "hazard"])
    assert fight.bottom().choose(fight.hex(3)).damage_on("A") == 4


@pytest.mark.rule("GH-020")
def test_being_forced_into_a_hazard_hurts_and_starting_a_turn_there_does_not():
    fight = arena("A g ~", A=hero("Push 1"), g=monster()).top().choose("g")
    assert fight.choose(fight.hex(2)).damage_on("g") == 1
    assert fight.finish_round().damage_on("g") == 1


@pytest.mark.rule("GH-021")
@pytest.mark.parametrize(
    ("move", "reached"),
    [("Move 2", [1]), ("Move 3", [1, 2]), ("Move 4", [1, 2, 3]), ("Move 3, Jump", [1, 2, 3])],
)
def test_difficult_terrain_costs_two_to_walk_into(move, reached):
    fight = arena("A . % . .", A=hero(move)).top()
    assert fight.options == [*map(fight.hex, reached), "skip"]


@pytest.mark.rule("GH-021")
def test_flying_and_forced_movement_pay_nothing_extra_for_difficult_terrain():
    flight = arena("A % %", A=hero("Round: Flying. Move 2")).top()
    assert flight.hex(2) in flight.options
    fight = arena("A g % %", A=hero("Push 2"), g=monster()).top().choose("g")
    assert fight.options == [fight.hex(3), "skip"]


@pytest.mark.rule("GH-022")
def test_nobody_walks_or_is_forced_into_an_obstacle():
    fight = arena(". A # .", A=hero("Move 3")).top()
    assert fight.options == [fight.hex(0), "skip"]
    fight = arena("A g . # .", A=hero("Push 3"), g=monster()).top().choose("g")
    assert fight.options == [fight.hex(2), "skip"]


@pytest.mark.rule("GH-023")
def test_no_obstacle_is_created_where_it_would_cut_the_map_in_two():
    fight = arena("A . . .", A=hero("Create an obstacle, Range 3")).top()
    assert fight.options == [fight.hex(3), "skip"]
    assert terrain(fight.choose(fight.hex(3))) == ["floor", "floor", "floor", "obstacle"]


@pytest.mark.rule("GH-023")
def test_a_second_obstacle_may_not_close_the_gap_that_the_first_left():
    fight = arena("A . . .\n . . . .", A=hero("Create 2 obstacles, Range 3")).top()
    assert {fight.hex(2), fight.hex(2, 1)} <= set(fight.options)
    fight.choose(fight.hex(2))
    assert fight.hex(2, 1) not in fight.options
    assert fight.hex(0, 1) in fight.options


@pytest.mark.rule("GH-023")
def test_a_closed_door_cannot_be_walled_up():
    fight = arena(". A . 1 .\n # # #", A=hero("Create an obstacle")).top()
    assert fight.options == [fight.hex(0), "skip"]


@pytest.mark.rule("GH-023")
def test_an_obstacle_is_moved_only_to_where_it_cuts_nothing_off():
    fight = arena(". . A . #", A=hero("Shift an obstacle, Range 2")).top()
    assert fight.choose(fight.hex(4)).options == [fight.hex(0), fight.hex(4)]
    assert terrain(fight.choose(fight.hex(0))) == ["obstacle", *["floor"] * 4]


@pytest.mark.rule("GH-023")
def test_an_obstacle_is_not_moved_out_from_among_others():
    fight = arena(". A # #", A=hero("Shift an obstacle, Range 2")).top()
    assert fight.hex(2) in fight.options
    assert fight.hex(3) not in fight.options


def test_a_destroyed_obstacle_leaves_floor():
    fight = walk(arena("A # .", A=hero("Destroy an obstacle", "Move 2")), 1)
    assert fight.bottom().choose(fight.hex(2)).where("A") == (2, 0)


@pytest.mark.rule("GH-024")
def test_what_a_treasure_holds_is_hidden_until_it_is_looted_once():
    fight = arena("A T", A=hero("Loot 1", "Loot 1"), scenario=treasures(T="37 gold"))
    assert fight.match.view(0)["hexes"][1]["treasure"] == "unknown"
    assert "37" not in repr(fight.match.view(0)["hexes"])
    assert "A finds 37 gold." in fight.top().log
    assert fight.bottom().A.tally("gold_earned") == 37


@pytest.mark.rule("GH-024")
def test_a_goal_treasure_is_known_for_one():
    fight = arena("A T", A=hero("Loot 1"), scenario=treasures(T="goal"))
    assert fight.match.view(0)["hexes"][1]["treasure"] == "goal"
    assert fight.top().board.treasures == []


@pytest.mark.rule("GH-024")
def test_a_goal_treasure_is_back_in_a_replay():
    fight = until(outset("T @ @ @ @", scenario=treasures(T="goal")), "action")
    fight.choose("bottom:a-one", fight.hex(0)).finish_round()
    assert fight.board.treasures == []
    assert Match.begin(fight.match.rules, 2).state.board.treasures == [0]


@pytest.mark.rule("GH-025")
def test_a_looted_item_is_the_looters_but_is_not_equipped():
    fight = arena("A T", A=hero("Loot 1"), scenario=treasures(T=f"item {PRIZE.name}")).top()
    assert fight.match.view(0)["party"][0]["found"] == [{"holds": "item", "name": PRIZE.name}]
    assert fight.A.items == []


@pytest.mark.rule("GH-025")
def test_an_item_that_the_looter_already_owns_is_sold_at_once():
    owner = hero("Loot 1", items=[item("During your move: Jump", id=PRIZE.id)])
    fight = arena("A T", A=owner, scenario=treasures(T=f"item {PRIZE.name}")).top()
    assert (fight.A.found, fight.A.tally("gold_earned")) == ([], PRIZE.cost // 2)
    fight = arena("T A T", A=hero("Loot 1"), scenario=treasures(T=f"item {PRIZE.name}")).top()
    assert (fight.A.found, fight.A.tally("gold_earned")) == (["T"], PRIZE.cost // 2)


@pytest.mark.rule("GH-025")
def test_a_design_is_not_the_item_itself():
    both = treasures(S=f"design {PRIZE.name}", T=f"item {PRIZE.name}")
    fight = arena("S A T", A=hero("Loot 1"), scenario=both).top()
    assert (fight.A.found, fight.A.tally("gold_earned")) == (["S", "T"], 0)


@pytest.mark.rule("GH-111")
def test_loot_takes_all_in_range_past_figures_and_obstacles_for_the_looter_alone():
    fight = arena(
        "T g A # $ $ B", A=hero("Loot 2", initiative=5), g=monster(), scenario=treasures(T="4 XP")
    )
    fight.top()
    assert (fight.A.tally("money"), fight.A.tally("xp"), fight.B.tallies) == (1, 4, {})
    assert (fight.board.money, fight.board.treasures) == ({5: 1}, [])


@pytest.mark.rule("GH-111")
def test_loot_takes_nothing_that_is_out_of_sight():
    drawing = """
        A . .   $
         . . . .
    """
    fight = arena(drawing, A=hero("Loot 9")).top()
    assert fight.A.tally("money") == 0


@pytest.mark.rule("GH-112")
def test_a_character_loots_the_hex_where_its_turn_ends_and_none_on_the_way():
    fight = arena("A $ $", A=hero(bottom="Move 2")).top().bottom()
    fight.choose(fight.hex(2))
    assert (fight.A.tally("money"), fight.board.money) == (1, {1: 1})


@pytest.mark.rule("GH-112")
def test_a_monster_that_ends_its_turn_on_money_leaves_it():
    fight = arena("A $ g", g=monster("Move +0")).finish_round()
    assert (fight.where("g"), fight.board.money) == ((1, 0), {1: 1})
