import pytest

from tests.gloomhaven.arena import IDLE, arena, hero, monster
from tests.gloomhaven.outset import told


def two_rooms(near, far, **figures):
    """Each is a row of hexes over a row of obstacles, with door 1 between them."""
    under = " #" * len(near.split()) + "  " + " #" * len(far.split())
    return arena(f"{near} 1 {far}\n{under}", **figures)


def open_the_door(fight):
    return fight.top().choose(fight.hex(fight.board.layout.doors[0]))


def initials(fight):
    return "".join(name[0] for name in fight.turns)


def draws(fight):
    return [event.text[0] for event in fight.match.events([]) if event.kind == "tactic"]


def spawning(when, **more):
    event = {"when": when, "spawns": [{"at": "M", "monster": "g"}]}
    return {"key": {"M": {"mark": "Pit"}}, "events": [event]} | more


@pytest.mark.rule("GH-009")
def test_the_last_standees_go_to_the_hexes_nearest_the_revealing_character():
    fight = two_rooms("g g . g", "A g", A=hero("Move 1"), g=monster(standees=3))
    assert sorted(each.cell for each in open_the_door(fight).board.others) == [1, 3, 6]


@pytest.mark.rule("GH-015")
def test_entering_a_door_opens_it_for_good_and_the_move_goes_on():
    fight = two_rooms("A .", ". . g", A=hero("Move 3"), g=monster())
    assert fight.top().options == [fight.hex(1), fight.hex(2), "skip"]
    fight.choose(fight.hex(2))
    assert fight.g is not None
    assert set(fight.options) == {fight.hex(1), fight.hex(3), "skip"}
    fight.choose(fight.hex(1)).finish_round()
    assert fight.match.view(0)["hexes"][2]["door"] == "open"


@pytest.mark.rule("GH-015")
@pytest.mark.parametrize("move", ["Move 3, Jump", "Round: Flying. Move 3"])
def test_a_closed_door_cannot_be_jumped_or_flown_past_unopened(move):
    fight = two_rooms("A", ". .", A=hero(move)).top()
    assert fight.hex(2) not in fight.options
    assert fight.hex(3) in fight.choose(fight.hex(1)).options


@pytest.mark.rule("GH-016")
def test_a_closed_door_stops_monsters_and_attacks():
    both = {"A": hero("Attack 2, Range 5"), "B": hero(initiative=20)}
    fight = two_rooms("A .", "g . B", **both, g=monster("Move +0. Attack +0, Range 2"))
    assert fight.top().decision.kind == "action"
    fight.finish_round()
    assert (fight.damage_on("A"), fight.board.open_doors) == (0, [])


@pytest.mark.rule("GH-016")
def test_a_monster_finds_no_way_through_a_closed_door():
    unseen = hero(initiative=60, conditions="invisible")
    fight = two_rooms("A .", ". g B", B=unseen, g=monster("Move +3. Attack +0")).finish_round()
    assert (fight.where("g"), fight.damage_on("A")) == ((4, 0), 0)


@pytest.mark.rule("GH-016")
def test_a_closed_door_blocks_sight_though_there_is_a_way_round():
    drawing = """
        A . 1 . g
         . .   . .
          . . . .
    """
    fight = arena(drawing, A=hero("Attack 2, Range 9"), g=monster())
    assert not fight.board.grid.sees(1, 3)
    assert fight.board.distance(1, 3) > 2


@pytest.mark.rule("GH-016")
def test_nobody_is_pushed_into_a_closed_door():
    fight = two_rooms("A g .", ".", A=hero("Push 3"), g=monster()).top().choose("g")
    assert fight.options == [fight.hex(2), "skip"]
    fight = two_rooms("g A .", ".", g=monster("Push 3", 5))
    assert (fight.where("A"), fight.board.open_doors) == ((2, 0), [])


@pytest.mark.rule("GH-017")
def test_a_corridor_is_floor_that_makes_one_room_of_two():
    fight = arena("A . = . g\n # #   # #", A=hero("Move 3"), g=monster())
    assert (fight.g is not None, len(fight.board.layout.rooms)) == (True, 1)
    assert fight.top().choose(fight.hex(3)).where("A") == (3, 0)


@pytest.mark.rule("GH-017")
def test_monsters_walk_through_an_open_door():
    fight = two_rooms("A .", "g", A=hero("Move 4"), g=monster("Move +0"))
    open_the_door(fight).choose(fight.hex(0)).finish_round()
    assert fight.where("g") == (1, 0)


@pytest.mark.rule("GH-017")
@pytest.mark.rule("GH-023")
@pytest.mark.parametrize(("below", "is_allowed"), [(" . . . .", True), (" . .   .", False)])
def test_an_open_door_takes_an_obstacle_only_if_there_is_another_way(below, is_allowed):
    fight = arena(f"A . 1 .\n{below}", A=hero("Move 3", "Create an obstacle"))
    open_the_door(fight).choose(fight.hex(1)).bottom()
    assert (fight.hex(2) in fight.options) == is_allowed


def test_nothing_of_a_closed_room_is_shown():
    def shown(far, **more):
        return told(two_rooms("A .", far, A=hero("Move 5", hand=[]), **more).top(), 0)

    gold = {"key": {"T": {"treasure": "9 gold"}}}
    assert shown(".") == shown("^ $ T g # % ~", g=monster(), scenario=gold)


@pytest.mark.rule("GH-050")
def test_a_room_is_furnished_the_moment_it_is_revealed():
    fight = open_the_door(two_rooms("A", "^ $ % g", A=hero("Move 2"), g=monster()))
    hexes = fight.match.view(0)["hexes"][2:5]
    assert [each["terrain"] for each in hexes] == ["trap", "floor", "difficult"]
    assert (hexes[1]["money"], fight.where("g"), fight.decision.kind) == (1, (5, 0), "move")


@pytest.mark.rule("GH-050")
def test_only_a_type_with_no_card_this_round_draws_one():
    fight = two_rooms("g A", "g h", A=hero("Move 1"), g=monster(), h=monster(initiative=60))
    assert draws(open_the_door(fight)) == ["g", "h"]


@pytest.mark.rule("GH-050")
def test_a_type_that_was_only_summoned_draws_no_card_when_a_door_opens():
    types = {"g": monster("Summon h", 5), "h": monster(ranks="none")}
    fight = two_rooms("h g A", ".", A=hero("Move 1"), **types)
    assert len(fight.board.others) == 2
    assert draws(open_the_door(fight)) == ["g"]


@pytest.mark.rule("GH-050")
def test_exhausted_characters_count_towards_what_a_room_holds():
    party = {"A": hero("Move 1"), "B": hero(initiative=20), "C": hero(commits=False, hand=[])}
    fight = two_rooms("C B A", "g", **party, g=monster(ranks="normal elite none"))
    assert (fight.C.is_exhausted, open_the_door(fight).g.rank) == (True, "elite")


@pytest.mark.rule("GH-051")
def test_revealed_monsters_whose_initiative_has_passed_act_straight_after_the_turn():
    party = {"A": hero("Move 1", initiative=50), "B": hero(initiative=51)}
    types = {"x": monster(IDLE, 30), "y": monster(IDLE, 20), "z": monster(IDLE, 60)}
    fight = open_the_door(two_rooms("B A", "x y z", **party, **types))
    assert initials(fight) == "A"
    assert initials(fight.finish_round()) == "AyxBz"


@pytest.mark.rule("GH-051")
def test_only_the_new_monsters_of_a_type_that_has_acted_catch_up():
    fight = two_rooms("g A", "g", A=hero("Move 1", initiative=60), g=monster())
    old, new = open_the_door(fight).board.others
    assert fight.finish_round().turns == [old.name, "A", new.name]


@pytest.mark.rule("GH-052")
def test_a_monster_spawned_in_mid_round_acts_as_if_just_revealed():
    absent = monster(initiative=5, ranks="none")
    fight = two_rooms("g M A", ".", A=hero("Move 1"), g=absent, scenario=spawning("door 1"))
    assert [each.cell for each in open_the_door(fight).board.others] == [1]
    assert initials(fight.finish_round()) == "Ag"


@pytest.mark.rule("GH-052")
def test_a_monster_spawned_as_the_round_ends_waits_for_the_next():
    fight = arena("A g M", g=monster(ranks="none"), scenario=spawning("round 1")).finish_round()
    assert (len(fight.board.others), initials(fight), draws(fight)) == (1, "A", [])
    assert initials(fight.finish_round()) == "AgA"


@pytest.mark.rule("GH-052")
def test_a_spawn_whose_hex_is_taken_goes_to_the_nearest_empty_one():
    fight = arena(
        "A M $ . g", A=hero("Move 1"), g=monster(ranks="none"), scenario=spawning("round 1")
    )
    fight.top().choose(fight.hex(1)).finish_round()
    assert [each.cell for each in fight.board.others] == [0]
