"""What packs can say, though no built-in card does."""

from pathlib import Path

import pytest

from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.rules import paths
from tablewright.games.inspection import inspected
from tablewright.games.setup import prepare
from tests.gloomhaven.arena import arena, card, hero, monster
from tests.gloomhaven.outset import outset, until

NEWCOMER = Path(__file__).parents[1] / "packs/newcomer/gloomhaven"


def test_a_move_is_longer_after_damage_in_this_round_only():
    text = "Move 1; if you have suffered damage this round: +2 Move"
    fight = arena("A . . .", A=hero("Damage 1, Self", text)).top().bottom()
    assert fight.hex(3) in fight.options
    assert not fight.finish_round().A.has_suffered
    assert fight.hex(3) not in arena("A . . .", A=hero(bottom=text, hit_points=5)).bottom().options


def test_negative_conditions_pass_to_an_enemy():
    held = hero("Transfer all negative conditions, Range 2", conditions="poison strengthen")
    fight = arena("A . g", A=held, g=monster()).top()
    assert "takes on Poison" in fight.preview("g")["text"]
    fight.choose("g")
    assert (fight.conditions("A"), fight.conditions("g")) == (["strengthen"], ["poison"])


@pytest.mark.parametrize(("what", "left"), [("all negative conditions", []), ("Poison", ["stun"])])
def test_conditions_are_removed_without_healing(what, left):
    friend = hero(initiative=20, conditions="poison stun", hit_points=5)
    fight = arena("A B", A=hero(f"Remove {what}"), B=friend).top().choose("B")
    assert (fight.conditions("B"), fight.B.hit_points) == (left, 5)


def test_a_swap_exchanges_two_hexes_past_whatever_is_between():
    swapper = hero("Swap places with an ally, Range 3", conditions="immobilize")
    fight = arena("A g # B", A=swapper, B=hero(initiative=20), g=monster()).top()
    assert fight.options == ["B", "skip"]
    assert (fight.choose("B").where("A"), fight.where("B")) == ((3, 0), (0, 0))


def test_a_teleport_passes_everything_but_springs_the_trap_where_it_ends():
    fight = arena("A g # ^ .", A=hero("Teleport 3", conditions="immobilize"), g=monster()).top()
    assert fight.options == [fight.hex(3), "skip"]
    assert (fight.choose(fight.hex(3)).where("A"), fight.damage_on("A")) == ((3, 0), 3)


@pytest.mark.parametrize(("foe", "healed"), [({"traits": "Shield 1"}, 3), ({"hit_points": 2}, 2)])
def test_a_leech_heals_by_what_the_target_loses(foe, healed):
    leech = hero("Attack 4, Heal self by the damage dealt", hit_points=1)
    assert arena("A g", A=leech, g=monster(**foe)).top().choose("g").A.hit_points == 1 + healed


def test_an_attack_counts_missing_hit_points_and_its_own_conditions():
    text = "Attack 0, +1 Attack per missing hit point, +2 Attack per condition on you"
    fight = arena("A g", A=hero(text, hit_points=6, conditions="poison"), g=monster())
    assert fight.top().choose("g").damage_on("g") == 6


def test_a_mark_waits_for_anyones_kill_and_is_then_put_away():
    doctor = hero("Mark, Range 3: Heal 3, all allies adjacent to it")
    killer = hero("Attack 10", initiative=20, hit_points=4)
    fight = arena("A . g B", A=doctor, B=killer, g=monster()).top().choose("g").bottom()
    assert [held.card.id for held in fight.A.active] == ["first"]
    fight.top().choose("g")
    assert (fight.B.hit_points, fight.A.active) == (7, [])


def test_modifier_cards_go_back_in_the_order_chosen():
    seer = hero("Reorder the top 3 modifier cards", "Attack 2", draws=["Null", "+2", "-1"])
    fight = arena("A g", A=seer, g=monster()).top().choose("put-back:Null", "put-back:-1")
    assert [each.name for each in fight.game.decks[0].pile[-3:]] == ["Null", "-1", "+2"]
    assert fight.bottom().choose("g").damage_on("g") == 4


def test_a_made_hazard_hurts_and_stays():
    fight = arena("A . .", A=hero("Create a hazard", "Move 1")).top()
    fight.choose(fight.hex(1)).bottom().choose(fight.hex(1))
    assert (fight.damage_on("A"), fight.board.terrain[fight.A.cell]) == (1, paths.NEGATIVE)


def test_only_if_narrows_those_whom_an_ability_falls_on():
    miasma = hero("Damage 1, all adjacent enemies; only if the target has Poison")
    fight = arena("g A h", A=miasma, g=monster(conditions="poison"), h=monster(initiative=60)).top()
    assert (fight.damage_on("g"), fight.damage_on("h")) == (1, 0)


def test_a_kill_takes_only_what_it_names_and_never_a_boss():
    text = "Kill, Range 4; only if the target has 3 or fewer hit points"
    foes = {"g": monster(hit_points=3), "h": monster(initiative=60, hit_points=4)}
    fight = arena("A g h b", A=hero(text), b=monster(initiative=70, hit_points=1, boss={}), **foes)
    assert fight.top().options == ["g", "skip"]
    assert (fight.choose("g").g, fight.A.tally("kills")) == (None, 1)


@pytest.mark.parametrize(("hit_points", "after"), [(3, 7), (4, 5)])
def test_a_reward_for_a_kill_comes_only_with_one(hit_points, after):
    surgeon = hero("Attack 3. If the target dies: Heal 2, Self", hit_points=5)
    fight = arena("A g", A=surgeon, g=monster(hit_points=hit_points))
    assert fight.top().choose("g").A.hit_points == after


def test_a_guard_suffers_for_a_neighbour_and_two_guards_pass_it_on_only_once():
    text = "Round: you suffer damage for adjacent allies"
    fight = arena("A B g", A=hero(text), B=hero(text, initiative=20), g=monster("Attack 3"))
    fight.top().bottom().top().bottom()
    assert (fight.damage_on("A"), fight.damage_on("B")) == (3, 0)


def test_regenerate_heals_before_a_wound_and_ends_with_damage():
    fight = arena("A g", A=hero(hit_points=5, conditions="regenerate wound"), g=monster("Attack 1"))
    assert (fight.A.hit_points, fight.conditions("A")) == (6, ["regenerate"])
    assert fight.finish_round().conditions("A") == []


@pytest.mark.parametrize(("within", "after"), [(2, 7), (1, 5)])
def test_a_bonus_notices_a_death_that_is_near_enough(within, after):
    jar = hero(f"2 charges: when an enemy dies within {within}, Heal 2, Self", hit_points=5)
    fight = arena("A . g", A=jar, g=monster(hit_points=1, conditions="wound"))
    assert fight.top().finish_round().A.hit_points == after


def test_a_delayed_monster_acts_after_all_others():
    fight = arena("A g h", A=hero("Attack 1, Delay"), g=monster(), h=monster(initiative=99))
    fight.top().choose("g").finish_round()
    assert ([name[0] for name in fight.turns], fight.g.is_delayed) == (["A", "h", "g"], False)


def test_a_monster_bursts_on_both_sides_and_shrugs_off_what_it_is_immune_to():
    tick = monster(traits="Immune to Poison. When it dies, all adjacent figures suffer 2 damage")
    fight = arena("A g h", A=hero("Poison", "Attack 10"), g=tick, h=monster(initiative=60))
    assert fight.top().choose("g").conditions("g") == []
    fight.bottom().choose("g")
    assert (fight.damage_on("A"), fight.damage_on("h")) == (2, 2)


@pytest.mark.parametrize(("extreme", "hurt"), [("fewest", (10, 3)), ("most", (8, 5))])
def test_a_monsters_card_may_name_its_focus(extreme, hurt):
    hunter = monster(f"Focus on the enemy with the {extreme} hit points. Move 3. Attack 2")
    fight = arena("A g . . B", B=hero(initiative=20, hit_points=5), g=hunter).finish_round()
    assert (fight.A.hit_points, fight.B.hit_points) == hurt


def test_a_scenario_is_won_by_so_many_kills_of_one_type():
    terms = {
        "goal": "kill 2 g",
        "events": [{"when": "round 1", "spawns": [{"at": "g", "monster": "g"}]}],
    }
    fight = arena(
        "A g",
        A=hero("Attack 10", hand=[card("Attack 10", id="axe"), card()]),
        g=monster(),
        scenario=terms,
    )
    assert fight.top().choose("g").board.verdict == ""
    assert fight.match.view(0)["goal"] == "Kill 2 × g. 1 so far."
    while fight.match.result is None and fight.match.round < 3:
        fight.match.let_bot_choose(fight.decision.seat, HeuristicBot())
    assert fight.match.result.outcome == "win"


@pytest.mark.parametrize(
    ("lose", "reason"),
    [
        ("monster reaches m", "A monster has reached the well"),
        ("death e", "Edda has been killed"),
        ("round 1", "Time has run out"),
    ],
)
def test_a_scenario_may_have_another_way_to_lose(lose, reason):
    terms = {"lose": lose, "key": {"m": {"mark": "the well"}, "e": {"ally": "Edda"}}}
    fight = arena("A e m g", g=monster("Move 1. Attack 1", 40), scenario=terms).finish_round()
    assert (fight.match.result.outcome, fight.match.result.reason) == ("loss", reason)


def test_a_scenario_may_give_every_figure_a_bonus():
    fight = until(outset(scenario={"everyone": "Persistent: Shield 2"}), "lead")
    assert [each.shield() for each in fight.board.figures()] == [2, 2, 2]


def test_the_newcomers_pack_is_sound_and_bots_play_every_card():
    setup = prepare("gloomhaven", packs=[NEWCOMER], options={"classes": "leech-doctor"})
    found = inspected("gloomhaven", setup.packs[-1])
    assert (found.problems, found.warnings) == ([], [])
    unplayed = {each.name for each in found.content.classes["leech-doctor"].cards}
    for seed in range(12):
        options = {"classes": "leech-doctor"}
        match = prepare("gloomhaven", "quarantine", packs=[NEWCOMER], options=options).begin(seed)
        while match.result is None:
            match.let_bot_choose(match.questions[0].seat, HeuristicBot())
        log = [each.text for each in match.events([]) if " plays the " in each.text]
        unplayed -= {line.partition(" of ")[2].removesuffix(".") for line in log}
        if not unplayed:
            break
    assert unplayed == set()
