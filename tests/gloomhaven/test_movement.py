import pytest

from tests.gloomhaven.arena import arena, hero, monster

FLY = "Round: Flying. Move"


def reached(fight):
    """The columns of the first row in which the move could end."""
    return [q for q in range(9) if fight.hex(q) in fight.options]


@pytest.mark.rule("GH-045")
def test_a_move_goes_any_distance_up_to_its_number():
    fight = arena("A . . . .", A=hero("Move 3")).top()
    assert reached(fight) == [1, 2, 3]
    assert fight.choose("skip").where("A") == (0, 0)


@pytest.mark.rule("GH-045")
def test_a_move_crosses_allies_but_not_enemies_and_ends_on_neither():
    fight = arena("A B . g .", A=hero("Move 4", initiative=5), g=monster())
    assert reached(fight.top()) == [2]


@pytest.mark.rule("GH-045")
@pytest.mark.parametrize("move", ["Move 2", "Move 2, Jump", f"{FLY} 2"])
def test_no_kind_of_movement_crosses_a_wall(move):
    walls = [((1, 0), (2, 0)), ((1, 1), (2, 0)), ((1, 1), (2, 1))]
    assert reached(arena("A . .", A=hero(move), scenario={"walls": walls}).top()) == [1]


def test_a_walk_goes_round_a_trap_when_it_can():
    fight = arena("A ^ .\n . . .", A=hero("Move 3")).top()
    assert (fight.choose(fight.hex(2)).damage_on("A"), len(fight.board.traps)) == (0, 1)


@pytest.mark.rule("GH-046")
def test_a_jump_ignores_all_that_it_passes_over():
    fight = arena("A g # ^ ~ % .", A=hero("Move 6, Jump"), g=monster()).top()
    fight.choose(fight.hex(6))
    assert (fight.where("A"), fight.damage_on("A"), len(fight.board.traps)) == ((6, 0), 0, 1)


@pytest.mark.rule("GH-047")
def test_a_jump_cannot_end_on_an_obstacle_or_a_figure_and_pays_for_difficult_terrain():
    assert reached(arena("A # g % %", A=hero("Move 4, Jump"), g=monster()).top()) == [3]


@pytest.mark.rule("GH-047")
@pytest.mark.parametrize(("ground", "damage"), [("^", 3), ("~", 1)])
def test_a_jump_suffers_what_it_lands_on(ground, damage):
    fight = arena(f"A # {ground}", A=hero("Move 2, Jump")).top()
    assert fight.choose(fight.hex(2)).damage_on("A") == damage


@pytest.mark.rule("GH-048")
@pytest.mark.parametrize("end", [2, 3, 4, 5])
def test_a_flier_ends_unharmed_anywhere_but_on_a_figure(end):
    fight = arena("A g # ^ ~ %", A=hero(f"{FLY} 5"), g=monster()).top()
    assert reached(fight) == [2, 3, 4, 5]
    fight.choose(fight.hex(end))
    assert (fight.where("A"), fight.damage_on("A"), len(fight.board.traps)) == ((end, 0), 0, 1)


@pytest.mark.rule("GH-048")
def test_a_flier_is_pushed_over_everything():
    fight = arena("A g ^ B ~ #", A=hero("Push 4", initiative=5), g=monster(traits="Flying"))
    fight.top().choose("g", fight.hex(5))
    assert (fight.where("g"), fight.damage_on("g"), len(fight.board.traps)) == ((5, 0), 0, 1)


@pytest.mark.rule("GH-049")
def test_a_flier_that_falls_on_an_obstacle_takes_trap_damage_and_the_nearest_empty_hex():
    fight = arena("A . $ # $ $ .", A=hero(f"{FLY} 3")).top()
    assert fight.choose(fight.hex(3)).damage_on("A") == 0
    fight.finish_round()
    assert (fight.where("A"), fight.damage_on("A")) == ((1, 0), 3)


@pytest.mark.rule("GH-049")
def test_putting_away_the_card_that_gave_flight_is_a_fall_and_the_players_pick_the_hex():
    fight = arena("A # .", A=hero("Persistent: Flying. Move 1")).top()
    fight.choose(fight.hex(1), "dismiss:first")
    assert (fight.decision.kind, reached(fight)) == ("tie", [0, 2])
    assert (fight.choose(fight.hex(2)).where("A"), fight.damage_on("A")) == ((2, 0), 3)
