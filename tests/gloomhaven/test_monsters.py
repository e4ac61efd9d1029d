"""What the game does around the focus procedure, which test_focus.py proves by itself."""

import pytest

from tablewright.games.gloomhaven.rules.script import STUN
from tests.gloomhaven.arena import LIBRARY, action, arena, brawl, card, hero, monster

CHARGE = "Move +0. Attack +0"


def acts(drawing, does=CHARGE, others=None, **traits):
    """The monster g has acted, before any character, unless a tie waits."""
    return brawl(drawing, g=monster(does, 5, **traits), **others or {}).carry_on()


def damages(fight, letters):
    return [fight.damage_on(letter) for letter in letters]


def late(initiative=20, **traits):
    return hero(initiative=initiative, **traits)


@pytest.mark.rule("GH-122")
@pytest.mark.parametrize(("ranks", "damage"), [("normal", 1), ("elite", 2)])
def test_the_card_modifies_the_monsters_statistics(ranks, damage):
    fight = acts("A . . . g", "Move +1. Attack -1", ranks=ranks)
    assert (fight.where("g"), fight.damage_on("A")) == ((1, 0), damage)


@pytest.mark.rule("GH-122")
def test_a_monster_does_only_what_its_card_lists_in_that_order():
    assert acts("A . g", "Attack +0").where("g") == (2, 0)
    assert acts("A g", "Move +0").damage_on("A") == 0
    fight = acts("A . g", "Attack +0. Move +0")
    assert (fight.where("g"), fight.damage_on("A")) == ((1, 0), 0)


@pytest.mark.rule("GH-122")
@pytest.mark.parametrize(
    ("does", "reach", "damage"),
    [
        ("Attack +0", 3, 2),
        ("Attack 4", 3, 4),
        ("Attack +0, Range 2", 3, 0),
        ("Attack +0, +1 Range", 2, 2),
    ],
)
def test_an_attack_with_no_printed_range_has_the_base_range(does, reach, damage):
    assert acts("A . . g", does, range=reach).damage_on("A") == damage


@pytest.mark.rule("GH-122")
def test_a_test_can_lengthen_a_monsters_move():
    assert acts("A . . . . g", "Move +0; if you are unhurt: +1 Move").where("g") == (2, 0)


@pytest.mark.rule("GH-123")
@pytest.mark.parametrize("seed", range(3))
def test_elites_act_first_then_by_number_one_whole_turn_at_a_time(seed):
    kin = {"h": monster(type="g", ranks="elite")}
    fight = brawl("A g h g h", g=monster("Shield 1, Self. Bless, Self", 5), seed=seed, **kin)
    ranked = sorted(fight.board.monsters(), key=lambda each: (each.rank != "elite", each.number))
    gains = [line.split(" gains")[0] for line in fight.log if " gains " in line]
    assert gains == [each.name for each in ranked for _ in range(2)]


@pytest.mark.rule("GH-124")
@pytest.mark.parametrize(
    ("does", "conditions", "end"), [(CHARGE, "", 3), (CHARGE, "disarm", 1), ("Move +0", "", 1)]
)
def test_an_archer_with_no_attack_to_make_walks_as_if_for_melee(does, conditions, end):
    assert acts("A . . g", does, range=3, conditions=conditions).where("g") == (end, 0)


@pytest.mark.rule("GH-124")
def test_the_focus_is_found_before_a_push_and_kept():
    others = {"A": late(10), "B": late(20)}
    fight = acts(". . A g . B", "Push 2, all adjacent enemies. Attack +0", others, range=3)
    assert (fight.where("A"), damages(fight, "AB")) == ((0, 0), [2, 0])


@pytest.mark.rule("GH-124")
def test_a_monster_that_attacks_and_then_moves_keeps_its_focus():
    fight = acts(". . A g . B", "Attack +0, Push 2. Move +0", {"B": late()})
    assert (fight.where("A"), fight.where("g")) == ((0, 0), (1, 0))


@pytest.mark.rule("GH-124")
def test_a_monster_whose_focus_has_fallen_finds_another():
    fight = acts("A g . . B", "Attack +0. Move +0", {"A": hero(hit_points=1, hand=[]), "B": late()})
    assert fight.where("g") == (3, 0)


@pytest.mark.rule("GH-125")
@pytest.mark.parametrize(("initiative", "hit"), [(9, [0, 2]), (11, [2, 0])])
def test_a_tie_for_focus_goes_to_the_earlier_initiative(initiative, hit):
    assert damages(acts("A g B", others={"B": late(initiative)}), "AB") == hit


def sleeper():
    return hero(commits=False, discard=[card(), card()])


@pytest.mark.rule("GH-125")
def test_a_long_rest_ranks_last_for_focus():
    fight = brawl("A g B", A=sleeper(), B=late(99), g=monster(CHARGE, 5)).choose("long-rest")
    assert damages(fight, "AB") == [0, 2]


@pytest.mark.rule("GH-126")
def test_the_focus_is_the_least_walk_away_not_the_nearest():
    drawing = """
        . . . . . # .
         B . . g # A .
        . . . . . # .
    """
    fight = acts(drawing, others={"B": late()})
    assert damages(fight, "AB") == [0, 2]


@pytest.mark.rule("GH-127")
def test_with_no_route_a_monster_stays_but_does_the_rest():
    fight = acts("A # . g", f"{CHARGE}. Heal 2, Self", hit_points=5)
    assert (fight.where("g"), fight.g.hit_points) == ((3, 0), 7)


@pytest.mark.rule("GH-128")
def test_only_an_attack_bears_on_where_a_monster_goes():
    assert acts("A . . . g", range=3).where("g") == (3, 0)
    fight = acts("A . . g", "Move +0. Muddle, Range 3")
    assert (fight.where("g"), fight.conditions("A")) == ((1, 0), ["muddle"])


@pytest.mark.rule("GH-129")
@pytest.mark.parametrize(("conditions", "end"), [("", 2), ("muddle", 1), ("immobilize", 1)])
def test_an_archer_steps_back_unless_it_is_muddled_or_held(conditions, end):
    fight = acts("A g . .", range=3, conditions=conditions)
    assert (fight.where("g"), fight.damage_on("A")) == ((end, 0), 2)


@pytest.mark.rule("GH-130")
def test_a_monster_too_far_off_comes_as_near_as_it_can():
    fight = acts("A . . . . g")
    assert (fight.where("g"), fight.damage_on("A")) == ((3, 0), 0)


@pytest.mark.rule("GH-131")
@pytest.mark.parametrize(
    ("attack", "end", "hit"),
    [
        ("Range 3", (0, 0), [2, 0, 0]),
        ("Target 1", (1, 0), [2, 0, 0]),
        ("Target 2", (1, 1), [2, 2, 0]),
        ("Target 3", (2, 1), [2, 2, 2]),
        ("all adjacent enemies", (2, 1), [2, 2, 2]),
    ],
)
def test_a_monster_walks_farther_for_more_targets(attack, end, hit):
    drawing = """
        g . A . .
         . . . C .
          . B . . .
    """
    fight = acts(drawing, f"Move +1. Attack +0, {attack}", {"B": late(), "C": late(30)})
    assert (fight.where("g"), damages(fight, "ABC")) == (end, hit)


@pytest.mark.rule("GH-132")
@pytest.mark.rule("GH-133")
def test_a_monster_crosses_a_trap_only_when_it_has_no_other_focus():
    trap = {"scenario": {"trap": "Damage 3"}}
    assert acts("A . . . . g ^ . B", others=trap | {"B": late(9)}).where("g") == (3, 0)
    fight = acts("g ^ . A", others=trap)
    assert (fight.where("g"), damages(fight, "gA")) == ((2, 0), [3, 2])


@pytest.mark.rule("GH-132")
def test_a_flier_minds_no_trap():
    fight = acts("g ^ A", traits="Flying", others={"scenario": {"trap": "Damage 3"}})
    assert damages(fight, "gA") == [0, 2]


@pytest.mark.rule("GH-132")
@pytest.mark.parametrize(("trap", "end"), [("Immobilize", 1), ("Stun", 1), ("Disarm", 2)])
def test_a_trap_on_the_way_can_cost_a_monster_its_attack(trap, end):
    fight = acts("g ^ . A", others={"scenario": {"trap": trap}})
    assert (fight.where("g"), fight.damage_on("A")) == ((end, 0), 0)


@pytest.mark.rule("GH-134")
@pytest.mark.parametrize(("move", "end", "damage"), [(2, (2, 0), 2), (1, (0, 1), 0)])
def test_a_monster_shuns_a_trap_though_it_could_attack_from_there(move, end, damage):
    drawing = """
        . h . . .
         g ^ . . A
          # . . . .
    """
    fight = acts(drawing, range=3, move=move, others={"h": monster()})
    assert (fight.where("g"), fight.damage_on("A")) == (end, damage)


@pytest.mark.rule("GH-135")
def test_further_targets_are_ranked_as_the_focus_is():
    others = {"A": late(40), "B": late(30), "C": late(20), "D": late(10)}
    others["draws"] = ["+1", "-1"]
    fight = acts("C A . g . . B D", "Attack +0, Target 2", others, range=4, traits="Poison")
    assert (damages(fight, "ABCD"), fight.conditions("C")) == ([3, 0, 1, 0], ["poison"])


@pytest.mark.rule("GH-135")
def test_a_cards_targets_replace_those_of_the_monsters_traits():
    others = {"B": late(), "C": late(30)}
    fight = acts("g . A B C", "Attack +0, Target 2", others, range=4, traits="Target 2")
    assert damages(fight, "ABC") == [2, 2, 0]


@pytest.mark.rule("GH-135")
def test_a_monster_cannot_hit_one_that_it_has_pushed_out_of_reach():
    fight = acts(". A . g", "Move +0. Push 1. Attack +0")
    assert (fight.where("A"), fight.damage_on("A")) == ((0, 0), 0)


@pytest.mark.rule("GH-135")
def test_a_monster_killed_by_retaliation_attacks_nobody_else():
    others = {"A": hero("Retaliate 2, Self", initiative=1), "B": late()}
    fight = acts("A g B", "Attack +0, Target 2", others, hit_points=2).top().bottom()
    assert (fight.g, damages(fight, "AB")) == (None, [2, 0])


@pytest.mark.rule("GH-136")
@pytest.mark.parametrize(("own", "after"), [(8, [2, 0, 9]), (5, [2, 3, 9])])
def test_a_monster_heals_whoever_in_range_is_missing_most(own, after):
    others = {"h": monster(hit_points=1, max_hit_points=4), "i": monster(hit_points=1)}
    assert damages(acts("A g . h i", "Heal 3, Range 2", others, hit_points=own), "ghi") == after


@pytest.mark.rule("GH-085")
@pytest.mark.rule("GH-136")
def test_poison_swallows_a_monsters_heal():
    fight = acts("A g", "Heal 3, Range 2", hit_points=5, conditions="poison")
    assert (fight.g.hit_points, fight.conditions("g")) == (5, [])


@pytest.mark.rule("GH-137")
def test_a_monsters_summon_appears_towards_the_enemy_and_waits_a_round():
    fight = acts("A . g .", "Summon elite g. Attack +0").finish_round()
    young = fight.board.others[-1]
    assert (f"hex:{fight.board.name_of(young.cell)}", young.rank) == (fight.hex(1), "elite")
    assert (young.name in fight.turns, fight.damage_on("A")) == (False, 0)
    assert fight.finish_round().damage_on("A") == 3


@pytest.mark.rule("GH-137")
@pytest.mark.parametrize(("drawing", "standees"), [("A g $", 6), ("A g ^", 6), ("A g .", 1)])
def test_a_summoning_needs_an_empty_hex_and_a_standee(drawing, standees):
    assert len(acts(drawing, "Summon g", standees=standees).board.monsters()) == 1


@pytest.mark.rule("GH-138")
@pytest.mark.parametrize(("initiative", "hurt"), [(10, [3, 0]), (60, [2, 2])])
def test_a_monsters_bonus_runs_from_its_turn_to_the_end_of_the_round(initiative, hurt):
    guard = monster("Shield 1, Self. Retaliate 2, Self")
    fight = brawl("A g", A=hero("Attack 3", initiative=initiative), g=guard)
    assert damages(fight.top().choose("g"), "gA") == hurt
    assert fight.finish_round().g.effects == []


@pytest.mark.rule("GH-138")
def test_a_monsters_bonus_helps_the_rest_of_its_card():
    assert acts("A g", "Round: your attacks gain +1 Attack. Attack +0").damage_on("A") == 3


@pytest.mark.rule("GH-088")
@pytest.mark.rule("GH-138")
def test_a_stunned_monster_has_its_traits_and_nothing_from_its_card():
    traits = {"conditions": "stun", "traits": "Shield 1, Retaliate 1"}
    fight = acts("A g", "Shield 2, Self. Attack +0", {"A": hero("Attack 3")}, **traits)
    assert damages(fight.top().choose("g"), "gA") == [2, 1]


@pytest.mark.rule("GH-139")
def test_a_monster_loots_money_for_good_and_never_treasure():
    others = {"A": hero("Attack 9, Range 9"), "scenario": {"key": {"t": {"treasure": "goal"}}}}
    fight = acts("A $ $ g t", "Loot 1", others, hit_points=1)
    assert (sum(fight.board.money.values()), len(fight.board.treasures)) == (1, 1)
    assert sum(fight.top().choose("g").board.money.values()) == 1 + 1


@pytest.mark.rule("GH-140")
def test_the_players_choose_between_equal_hexes():
    drawing = """
        g . .
         . A .
    """
    fight = acts(drawing)
    assert fight.decision.kind == "tie"
    assert set(fight.options) == {f"{fight.hex(*at)}>hero-1" for at in [(1, 0), (0, 1)]}
    assert fight.choose(f"{fight.hex(0, 1)}>hero-1").where("g") == (0, 1)


@pytest.mark.rule("GH-140")
def test_the_players_choose_between_equal_pushes_and_cannot_refuse():
    drawing = """
        g A .
         . . .
    """
    fight = acts(drawing, "Attack +0, Push 1")
    assert (fight.decision.kind, set(fight.options)) == ("tie", {fight.hex(2), fight.hex(1, 1)})


@pytest.mark.rule("GH-140")
def test_the_players_choose_between_equal_patients():
    fight = acts("A g h", "Heal 1, Range 1", {"h": monster(hit_points=5)}, hit_points=5)
    assert (fight.decision.kind, sorted(fight.options)) == ("tie", ["g", "h"])


@pytest.mark.rule("GH-140")
@pytest.mark.parametrize("does", [CHARGE, "Attack +0. Move +0"])
def test_the_players_choose_between_two_who_are_resting(does):
    fight = brawl("A . g . B", A=sleeper(), B=sleeper(), g=monster(does, 5))
    fight.choose("long-rest", "long-rest", "A")  # and A is to rest first
    assert (fight.decision.kind, len(fight.options)) == ("tie", 2)


def boss(does, drawing="A g", **others):
    """The monster g, made a boss."""
    specials = (action("Attack +1"), action("Heal 3, Self. Infuse Fire"))
    return brawl(
        drawing, g=monster(does, boss={"specials": specials, "immunities": STUN}), **others
    )


@pytest.mark.rule("GH-141")
def test_a_boss_takes_its_specials_from_its_own_card():
    assert boss("Special 1").finish_round().damage_on("A") == 3
    fight = boss("Special 2", A=hero("Attack 5")).top().choose("g").finish_round()
    assert (fight.damage_on("g"), fight.board.elements["fire"] > 0) == (2, True)


@pytest.mark.rule("GH-141")
def test_a_boss_never_gains_what_it_is_immune_to():
    fight = boss("Special 1", A=hero("Attack 1, Stun, Wound")).top().choose("g")
    assert fight.conditions("g") == ["wound"]


@pytest.mark.rule("GH-141")
@pytest.mark.parametrize(("drawing", "hit_points"), [("A g B", 20), ("A g B C", 30)])
def test_a_boss_grows_with_the_party_and_is_neither_normal_nor_elite(drawing, hit_points):
    fight = boss("Special 1", drawing)
    assert (fight.g.hit_points, fight.g.rank) == (hit_points, "boss")


@pytest.mark.rule("GH-141")
def test_all_bosses_draw_from_one_deck():
    decks = {breed.deck for breed in LIBRARY.breeds.values() if breed.is_boss}
    assert len(decks) == 1


@pytest.mark.rule("GH-140")
def test_of_equal_pushes_the_one_that_spares_the_character_comes_first():
    drawing = ". . ^\n g A ^\n. . ."
    fight = arena(drawing, g=monster("Push 1", 5)).carry_on()
    assert [bool(each.preview["warning"]) for each in fight.decision.options] == [False, True, True]
