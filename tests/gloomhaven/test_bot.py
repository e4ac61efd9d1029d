"""The heuristic bot, one moment at a time and then over whole games."""

import pytest

from tablewright.engine.bot import Bot, Playout
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.setup import prepare
from tablewright.lab.simulation import simulate
from tests.gloomhaven.arena import IDLE, arena, card, hero, item, monster

HALL = """
 . . . . . . .
A . . . . . . g
 . . . . . . .
"""
DOORWAY = """
 . . . . . . . .   . .
{} . . . . . {} A . 1 . g
 . . . . . . . .   . .
"""


def play_round(fight):
    round = fight.match.round
    while fight.match.result is None and fight.match.round == round:
        fight.match.let_bot_choose(fight.match.questions[0].seat, HeuristicBot())
    return fight


def spares(count):
    return [card(initiative=80 + n) for n in range(count)]


def test_it_walks_up_and_then_attacks():
    fight = play_round(arena("A . . g", A=hero("Attack 3", "Move 2"), g=monster()))
    assert fight.damage_on("g") == 3


def test_it_finishes_off_an_enemy_rather_than_scratch_another():
    fight = arena("g A h", A=hero("Attack 3"), g=monster(), h=monster(hit_points=3))
    assert play_round(fight).h is None


def test_it_steps_back_so_as_not_to_shoot_at_a_disadvantage():
    fight = arena(". . A g", A=hero("Attack 3, Range 3", "Move 2"), g=monster())
    assert play_round(fight).where("A")[0] < 2
    assert fight.damage_on("g") == 3


def test_it_walks_round_a_trap():
    drawing = " . . . .\nA ^ . g ."
    fight = play_round(arena(drawing, A=hero("Attack 3", "Move 3"), g=monster()))
    assert (fight.damage_on("A"), fight.damage_on("g")) == (0, 3)


def test_it_pushes_an_enemy_into_a_trap():
    drawing = " . . . .\nA g ^ . .\n . . . ."
    fight = play_round(arena(drawing, A=hero("Attack 2, Push 1"), g=monster()))
    assert fight.damage_on("g") == 2 + 3


def test_it_does_not_push_away_the_enemy_that_it_came_to_hit():
    brute = hero("Attack 3", "Move 2. Push 1, all adjacent enemies")
    assert play_round(arena("A . . g .", A=brute, g=monster())).damage_on("g") == 3


def test_it_keeps_out_of_reach_of_the_card_that_a_monster_has_drawn():
    foe = monster("Move +2. Attack +2", move=2)
    fight = play_round(arena(HALL, A=hero(IDLE, "Move 4", hit_points=5), g=foe))
    assert fight.A.hit_points == 5


def test_it_consumes_an_element_for_a_stronger_attack():
    striker = hero("Attack 2; consume Fire: +2 Attack")
    assert play_round(arena("A g", A=striker, g=monster(), elements="fire")).damage_on("g") == 4


def test_it_raises_an_obstacle_where_it_hurts_most():
    top = "Create an obstacle, Range 3. Damage 2, all enemies adjacent to it"
    drawing = " . . g .\nA . . . .\n . . h ."
    fight = play_round(arena(drawing, A=hero(top), g=monster(), h=monster()))
    assert (fight.damage_on("g"), fight.damage_on("h")) == (2, 2)


def test_it_jumps_through_enemies_when_that_attacks_them():
    bottom = "Move 3, Jump. Attack 2, all enemies moved through"
    fight = play_round(arena("A g h .", A=hero(IDLE, bottom), g=monster(), h=monster()))
    assert fight.damage_on("g") + fight.damage_on("h") >= 4


@pytest.mark.parametrize(("rounds", "is_burned"), [(40, False), (2, True)])
def test_it_burns_a_card_only_when_it_has_turns_to_spare(rounds, is_burned):
    fight = arena(
        "A g",
        A=hero("Attack 6. Lost", hand=spares(4)),
        g=monster(),
        scenario={"goal": f"survive {rounds}"},
    )
    assert bool(play_round(fight).A.lost) == is_burned


@pytest.mark.parametrize(("lost", "left", "after"), [(1, 5, 1), (6, 0, 1)])
def test_it_calls_lost_cards_back_only_when_most_are_lost(lost, left, after):
    top = "Recover all lost cards. Lost. Unrecoverable"
    caster = hero(top, hand=spares(left), lost=spares(lost))
    fight = play_round(arena(HALL, A=caster, g=monster()))
    assert len(fight.A.lost) == after
    assert ("first" in [each.id for each in fight.A.lost]) == (lost > left)


@pytest.mark.parametrize(("drawing", "rest"), [(HALL, "long rest"), ("A g", "short rest")])
def test_it_rests_long_only_out_of_reach(drawing, rest):
    tired = hero(hand=[], discard=spares(6), commits=False)
    fight = play_round(arena(drawing, A=tired, g=monster()))
    assert any(f"takes a {rest}" in line for line in fight.log)


@pytest.mark.parametrize(("hit_points", "lost"), [(10, 0), (2, 1)])
def test_it_loses_a_card_only_to_a_blow_that_would_fell_it(hit_points, lost):
    fight = arena("A g", A=hero(hit_points=hit_points), g=monster("Attack +1", move=0))
    assert len(play_round(fight).A.lost) == lost


@pytest.mark.parametrize(("hit_points", "after"), [(9, 9), (3, 7)])
def test_it_saves_a_potion_until_it_is_badly_hurt(hit_points, after):
    potion = item("During your turn: Heal 4, Self", "consumed")
    fight = arena(HALL, A=hero(hit_points=hit_points, items=[potion]), g=monster())
    assert play_round(fight).A.hit_points == after


@pytest.mark.parametrize(("places", "opens"), [(".B", True), ("B.", False)])
def test_it_opens_a_door_only_with_an_ally_at_hand(places, opens):
    fight = arena(
        DOORWAY.format(*places),
        A=hero(IDLE, "Move 2"),
        B=hero(initiative=20, conditions="immobilize"),
        g=monster(),
        scenario={"goal": "kill all"},
    )
    assert bool(play_round(fight).board.open_doors) == opens


def test_it_goes_to_the_plate_that_opens_a_locked_door():
    rules = {
        "goal": "kill all",
        "locked": [1],
        "key": {"P": {"plate": "Plate"}},
        "events": [{"when": "plate P", "opens": [1]}],
    }
    drawing = DOORWAY.format(".", "P")
    fight = arena(drawing, A=hero(IDLE, "Move 2"), g=monster(), scenario=rules)
    assert play_round(fight).board.open_doors


def test_it_takes_the_goal_treasure_rather_than_fight():
    rules = {"goal": "loot T", "key": {"T": {"treasure": "goal"}}}
    fight = arena("T . A . g", A=hero("Attack 3", "Move 2"), g=monster(), scenario=rules)
    assert play_round(fight).match.result.outcome == "win"


def test_it_gets_off_the_hex_that_the_escort_is_making_for():
    key = {"E": {"ally": "Eve", "move": 2, "initiative": 99, "goes_to": "A"}}
    drawing = " . . . .\nE . A . .\n . . . ."
    fight = arena(drawing, A=hero(IDLE, "Move 2"), scenario={"goal": "escort E", "key": key})
    assert play_round(fight).match.result.outcome == "win"


def test_it_usually_wins_the_starter():
    parties = ["brute, spellweaver", "scoundrel, tinkerer", "cragheart, mindthief"]
    setups = [prepare("gloomhaven", options={"classes": party}) for party in parties]
    assert sum(simulate(each, "heuristic", 3, 1, 1).outcomes["win"] for each in setups) >= 6


def test_it_changes_nothing_that_it_looks_at():
    rules = prepare("gloomhaven", options={"classes": ["cragheart", "mindthief"]}).rules()
    game = rules.start(1)

    class Watched(Bot):
        def choose(self, question, seen):
            before = rules.dump(game)
            chosen = HeuristicBot().choose(question, seen)
            assert rules.dump(game) == before
            return chosen

    Playout([Watched()] * 2).run(game)
