import pytest

from tests.gloomhaven.arena import brawl, card, hero, item, monster

BEHIND_A_WALL = """
    . . .   . .
     . A h   g .
    . . .   . .
     . . . . . .
"""


@pytest.mark.rule("GH-053")
@pytest.mark.parametrize(("text", "targets"), [("Attack 2", "g"), ("Attack 2, Range 2", "gh")])
def test_an_attack_reaches_its_range_or_else_the_next_hex(text, targets):
    fight = brawl("A g h i", A=hero(text), g=monster(), h=monster(), i=monster())
    assert fight.top().options == [*targets, "skip"]


@pytest.mark.rule("GH-053")
def test_more_range_does_not_make_a_melee_attack_ranged():
    fight = brawl("A g h", A=hero("Attack 2, +2 Range"), g=monster(), h=monster())
    assert fight.top().options == ["g", "skip"]


@pytest.mark.rule("GH-054")
@pytest.mark.parametrize(("text", "reaches"), [("Attack 2", False), ("Attack 2, Range 2", True)])
def test_range_is_counted_round_a_wall(text, reaches):
    drawing = """
        . . . .
         . A g .
        . . . .
    """
    walls = {"walls": [[[1, 1], [2, 1]]]}
    assert (
        "g" in brawl(drawing, A=hero(text), g=monster(), scenario=walls).top().options
    ) == reaches


@pytest.mark.rule("GH-055")
@pytest.mark.rule("GH-057")
@pytest.mark.parametrize("text", ["Attack 2, Range 9", "Stun, Range 9"])
def test_an_attack_or_an_ability_with_a_range_needs_sight(text):
    fight = brawl(BEHIND_A_WALL, A=hero(text), g=monster(), h=monster())
    assert fight.top().options == ["h", "skip"]


@pytest.mark.rule("GH-057")
@pytest.mark.parametrize("verb", ["Attack", "Damage"])
def test_an_ability_on_all_within_a_range_needs_sight(verb):
    attacker = hero(f"{verb} 1, all enemies within 9")
    fight = brawl(BEHIND_A_WALL, A=attacker, g=monster(), h=monster()).top()
    assert (fight.damage_on("g"), fight.damage_on("h")) == (0, 1)


@pytest.mark.rule("GH-057")
def test_an_ability_with_no_range_needs_no_sight():
    def walled_in(text):
        fight = brawl("A\n g", A=hero(text), g=monster())
        assert not fight.board.grid.sees(fight.A.cell, fight.g.cell)
        return fight.top()

    assert walled_in("Stun").choose("g").conditions("g") == ["stun"]
    assert walled_in("Stun, all adjacent enemies").conditions("g") == ["stun"]
    assert walled_in("Attack 2").decision.kind == "action"


@pytest.mark.rule("GH-056")
def test_figures_and_obstacles_hide_nobody():
    fight = brawl("A B # g h", A=hero("Attack 2, Range 4"), g=monster(), h=monster())
    assert fight.top().options == ["g", "h", "skip"]


@pytest.mark.rule("GH-058")
@pytest.mark.rule("GH-059")
def test_bonuses_come_first_then_the_card_then_the_shield():
    attacker = hero("Attack 3, Double, +2 Attack", draws=["-1"])
    fight = brawl("A g", A=attacker, g=monster(traits="Shield 1")).top().choose("g")
    assert fight.damage_on("g") == 8
    assert "A attacks g. Attack 3, +2 bonus, doubled, draws -1, Shield 1: 8." in fight.plain_log


@pytest.mark.rule("GH-058")
@pytest.mark.parametrize(("drawn", "traits"), [("-2", ""), ("+0", "Shield 4")])
def test_damage_is_never_less_than_nothing(drawn, traits):
    fight = brawl("A g", A=hero("Attack 1", draws=[drawn]), g=monster(hit_points=5, traits=traits))
    assert fight.top().choose("g").g.hit_points == 5


@pytest.mark.rule("GH-058")
def test_each_target_has_its_own_sum():
    fight = brawl(
        "g A h",
        A=hero("Attack 3, Target 2"),
        g=monster(conditions="poison"),
        h=monster(traits="Shield 1"),
    )
    fight.top().choose("g", "h")
    assert (fight.damage_on("g"), fight.damage_on("h")) == (4, 2)


@pytest.mark.rule("GH-060")
def test_effects_apply_even_with_no_damage():
    fight = brawl("A g .", A=hero("Attack 1, Wound, Push 1"), g=monster(traits="Shield 3"))
    fight.top().choose("g", fight.hex(2))
    assert (fight.damage_on("g"), fight.conditions("g"), fight.where("g")) == (0, ["wound"], (2, 0))


@pytest.mark.rule("GH-060")
def test_a_character_may_decline_each_effect_but_not_experience():
    text = "Attack 1, Wound, Stun, Push 1, Heal 2 self, Shield 1 self, XP 1, Infuse Ice"
    attacker = hero(text, hit_points=5, draws=["Rolling Infuse Fire"])
    fight = brawl("A g .", A=attacker, g=monster()).top()
    fight.asks_all = True
    fight.choose("g", "decline:stun", "perform", "skip")
    assert fight.options == ["perform", "decline:heal", "decline:shield", "decline:fire"]
    fight.choose("decline:heal", "decline:shield", "decline:fire")
    assert (fight.conditions("g"), fight.where("g")) == (["wound"], (1, 0))
    assert (fight.A.hit_points, fight.A.shield(), fight.A.tally("xp")) == (5, 0, 1)
    assert fight.game.infusing == ["ice"]


@pytest.mark.rule("GH-061")
def test_a_dead_monster_is_gone_before_the_attacks_effects():
    fight = brawl("A g ^", A=hero("Attack 3, Curse, Push 1"), g=monster(hit_points=3))
    fight.top().choose("g")
    assert (fight.g, fight.board.curses, len(fight.board.traps)) == (None, [10, 10], 1)


@pytest.mark.rule("GH-061")
def test_a_monster_that_dies_of_a_wound_does_not_act():
    fight = brawl("A g", g=monster("Attack +0", hit_points=1, conditions="wound")).finish_round()
    assert (fight.g, fight.damage_on("A")) == (None, 0)


@pytest.mark.rule("GH-062")
def test_a_dead_monster_leaves_money_on_its_hex_and_none_with_its_killer():
    fight = brawl("A g", A=hero("Attack 3"), g=monster(hit_points=1))
    cell = fight.g.cell
    fight.top().choose("g")
    assert (fight.board.money, fight.A.tally("money"), fight.A.tally("xp")) == ({cell: 1}, 0, 0)


@pytest.mark.rule("GH-062")
def test_a_summoned_monster_leaves_no_money():
    killer = hero("Damage 10, all adjacent enemies", initiative=60)
    fight = brawl("A . g", A=killer, g=monster("Summon g")).top()
    assert (fight.A.tally("kills"), fight.board.money) == (1, {})


@pytest.mark.rule("GH-062")
def test_a_spawned_monster_leaves_no_money():
    event = {"when": "round 1", "spawns": [{"at": "M", "monster": "g"}]}
    pit = {"key": {"M": {"mark": "Pit"}}, "events": [event]}
    fight = brawl("A M g", g=monster("Damage 10, Self", ranks="none"), scenario=pit)
    fight.finish_round().finish_round()
    assert ("g dies." in fight.plain_log, fight.board.money) == (True, {})


@pytest.mark.rule("GH-077")
def test_each_step_of_a_push_goes_farther_and_none_is_left_out():
    drawing = """
        A g . . .
         . . . . .
    """
    fight = brawl(drawing, A=hero("Attack 1, Push 2"), g=monster()).top().choose("g")
    assert set(fight.options) == {fight.hex(3), fight.hex(2, 1), "skip"}
    assert fight.choose(fight.hex(2, 1)).where("g") == (2, 1)


@pytest.mark.rule("GH-077")
@pytest.mark.parametrize(
    ("drawing", "text", "end"),
    [
        ("A g . # .", "Push 3", 2),
        ("A . . . g", "Pull 2, Range 4", 2),
        ("A . . g", "Pull 5, Range 3", 1),
    ],
)
def test_a_push_or_pull_stops_short_only_where_it_must(drawing, text, end):
    fight = brawl(drawing, A=hero(text), g=monster()).top().choose("g")
    assert fight.options == [fight.hex(end), "skip"]


@pytest.mark.rule("GH-078")
@pytest.mark.parametrize(
    ("drawing", "ends"), [("A g h .", [3]), ("A g . h", [2]), ("A g h", []), ("A g B . h", [])]
)
def test_the_pushed_cross_allies_but_not_enemies_and_end_alone(drawing, ends):
    fight = brawl(drawing, A=hero("Push 2"), g=monster(), h=monster(), B=hero(initiative=20))
    options = fight.top().choose("g").options
    assert [each for each in options if each.startswith("hex")] == [fight.hex(q) for q in ends]


@pytest.mark.rule("GH-079")
def test_pierce_cuts_the_whole_shield_for_one_attack_and_adds_nothing():
    attacker = hero("Attack 3, Pierce 5. Attack 3", initiative=60)
    fight = brawl("A g", A=attacker, g=monster("Shield 1, Self", traits="Shield 1"))
    assert fight.top().choose("g").damage_on("g") == 3
    assert fight.choose("g").damage_on("g") == 3 + 1


@pytest.mark.rule("GH-080")
def test_pierce_ignores_that_much_shield():
    fight = brawl("A g", A=hero("Attack 3, Pierce 2"), g=monster(traits="Shield 3"))
    assert fight.top().choose("g").damage_on("g") == 2


@pytest.mark.rule("GH-173")
def test_a_push_a_pull_or_a_condition_alone_draws_no_card():
    fight = brawl(
        "A g .", A=hero("Push 1. Pull 1, Range 2. Poison"), g=monster(traits="Retaliate 2")
    )
    fight.top().choose("g", fight.hex(2), "g", fight.hex(1), "g")
    assert (fight.conditions("g"), fight.damage_on("g"), fight.damage_on("A")) == (["poison"], 0, 0)
    assert fight.game.decks[0].discard == []


def struck(damage=5, text="", **traits):
    return brawl("A g", A=hero(**traits), g=monster(f"Attack +0{text}", 5, attack=damage))


@pytest.mark.rule("GH-114")
def test_losing_a_card_from_the_hand_cancels_the_damage_but_not_the_effects():
    fight = struck(text=", Poison", hand=[card(id="x"), card(id="y")], discard=[card()])
    assert fight.options == ["suffer", "card:x", "card:y"]
    fight.choose("card:y")
    assert (fight.damage_on("A"), fight.conditions("A")) == (0, ["poison"])
    assert [each.id for each in fight.A.lost] == ["y"]


@pytest.mark.rule("GH-114")
def test_losing_two_chosen_discards_cancels_the_damage():
    fight = struck(hand=[], discard=[card(id=id) for id in "xyz"])
    fight.choose("lose-discards", "card:z", "card:x")
    assert (fight.damage_on("A"), [each.id for each in fight.A.discard]) == (0, ["y"])


@pytest.mark.rule("GH-114")
def test_committed_cards_cancel_nothing():
    assert struck(hand=[]).damage_on("A") == 5


@pytest.mark.rule("GH-114")
def test_a_lost_card_cancels_one_source_only():
    fight = struck(text=". Damage 1, all adjacent enemies", hand=[card(id="x"), card()])
    assert fight.choose("card:x").damage_on("A") == 1


@pytest.mark.parametrize(
    ("test", "holds", "fails"),
    [
        ("the target is flanked", ("A g B", {}, {}), ("B A g", {}, {})),
        ("the target is isolated", ("h A g", {}, {}), ("A g h", {}, {})),
        ("the target is unhurt", ("A g", {}, {}), ("A g", {}, {"hit_points": 9})),
        ("the target has Wound", ("A g", {}, {"conditions": "wound"}), ("A g", {}, {})),
        (
            "the target has a condition",
            ("A g", {}, {"conditions": "muddle"}),
            ("A g", {}, {"conditions": "strengthen"}),
        ),
        ("the target is beside an obstacle", ("A g #\n . .", {}, {}), ("# A g\n . . .", {}, {})),
        ("you are flanked", ("h A g", {}, {}), ("B A g", {}, {})),
        ("you are isolated", ("A g B", {}, {}), ("B A g", {}, {})),
        ("you are unhurt", ("A g", {}, {}), ("A g", {"hit_points": 9}, {})),
        ("you have Invisible", ("A g", {"conditions": "invisible"}, {}), ("A g", {}, {})),
        ("you are unhurt and the target is flanked", ("A g B", {}, {}), ("A g", {}, {})),
    ],
)
def test_a_clause_applies_only_if_its_test_holds(test, holds, fails):
    def damage(drawing, own, its):
        others = {"h": monster()} if "h" in drawing else {}
        attacker = hero(f"Attack 1; if {test}: +2 Attack", initiative=5, **own)
        fight = brawl(drawing, A=attacker, g=monster(**its), **others)
        before = fight.g.hit_points
        return before - fight.top().choose("g").g.hit_points

    assert (damage(*holds), damage(*fails)) == (3, 1)


def test_moving_earlier_in_the_turn_is_counted():
    text = "Attack 1, +1 Attack per hex moved; if you have not moved: Stun"
    still = brawl("A g", A=hero(text), g=monster()).top().choose("g")
    assert (still.damage_on("g"), still.conditions("g")) == (1, ["stun"])
    fight = brawl("A . . g", A=hero(text, "Move 2"), g=monster())
    fight.bottom().choose(fight.hex(2)).top().choose("g")
    assert (fight.damage_on("g"), fight.conditions("g")) == (3, [])


@pytest.mark.parametrize(
    ("measure", "count"),
    [
        ("adjacent enemy", 1),
        ("adjacent obstacle", 2),
        ("condition on the target", 3),
        ("lost card", 4),
    ],
)
def test_a_bonus_for_each_of_something(measure, count):
    attacker = hero(f"Attack 1, +1 Attack per {measure}", lost=[card() for _ in range(4)])
    fight = brawl(". A g", A=attacker, g=monster(conditions="wound stun muddle strengthen"))
    assert fight.top().choose("g").damage_on("g") == 1 + count


def test_a_test_can_lengthen_the_range_or_add_one_target():
    text = "Attack 2, Range 1; if the target is unhurt: +2 Range, Add target"
    fight = brawl("A . g h i", A=hero(text), g=monster(), h=monster(), i=monster())
    assert fight.top().options == ["g", "h", "skip"]
    assert fight.choose("g", "h").decision.kind == "action"


def test_an_abilitys_own_experience_and_element_come_once_for_all_its_targets():
    text = "Attack 1, Target 2, XP 1, Infuse Any; if the target is unhurt: XP 2"
    fight = brawl("g A h", A=hero(text), g=monster(), h=monster()).top().choose("g", "h")
    assert (fight.A.tally("xp"), fight.game.infusing) == (1 + 2 + 2, ["any"])


def test_what_is_adjacent_to_the_target_is_judged_where_it_ends_up():
    text = "Attack 1, Push 1. Damage 2, all enemies adjacent to it"
    fight = brawl("A g . h", A=hero(text), g=monster(), h=monster())
    fight.top().choose("g", fight.hex(2))
    assert (fight.damage_on("g"), fight.damage_on("h")) == (1, 2)


@pytest.mark.parametrize(("group", "own"), [("allies", 0), ("figures", 2)])
def test_a_character_is_a_figure_but_not_its_own_ally(group, own):
    attacker = hero(f"Attack 1. Damage 2, all {group} adjacent to it", initiative=5)
    fight = brawl("A g B", A=attacker, g=monster()).top().choose("g")
    assert (fight.damage_on("A"), fight.damage_on("B")) == (own, 2)


def test_an_attack_on_those_moved_through_finds_only_them():
    trampler = hero("Move 2, Jump. Attack 2, all enemies moved through")
    fight = brawl("A g . h", A=trampler, g=monster(), h=monster())
    fight.top().choose(fight.hex(2))
    assert (fight.damage_on("g"), fight.damage_on("h")) == (2, 0)


@pytest.mark.parametrize(
    ("text", "target", "damage"),
    [
        ("Attack 3", {}, 3),
        ("Attack 3, Pierce 1", {"traits": "Shield 2"}, 2),
        ("Attack 1", {"traits": "Shield 3"}, 0),
        ("Attack 2, Double", {"conditions": "poison", "traits": "Shield 1"}, 5),
        ("Attack 2, +1 Attack per adjacent enemy; if the target is unhurt: Double", {}, 6),
        ("Damage 2, Double", {"traits": "Shield 1"}, 4),
    ],
)
def test_the_preview_and_the_log_give_the_damage_that_is_dealt(text, target, damage):
    fight = brawl("A g", A=hero(text), g=monster(**target)).top()
    assert fight.preview("g")["changes"] == {fight.g.key: [f"−{damage}"]}
    assert fight.choose("g").damage_on("g") == damage
    assert any(f": {damage}." in line or f"suffers {damage} " in line for line in fight.log)


def test_the_preview_follows_items_and_elements_and_tells_of_the_risks():
    attacker = hero(
        "Attack 2, Range 2, Wound; consume Fire: +2 Attack",
        items=[item("During your attack: +1 Attack")],
    )
    fight = brawl("A g", A=attacker, g=monster(traits="Retaliate 2"), elements="fire")
    seen = fight.top().choose("consume:0:fire", "item:thing").preview("g")
    assert seen["text"].endswith("Attack 2, +3 bonus: 5 before the draw, disadvantage, Wound.")
    assert "2" in seen["warning"]
    fight.choose("g")
    assert (fight.damage_on("g"), fight.damage_on("A")) == (5, 2)


def test_the_log_names_every_card_drawn_and_which_applied():
    attacker = hero("Attack 3, Advantage, Pierce 1", draws=["-1", "2x"])
    fight = brawl("A g", A=attacker, g=monster(traits="Shield 2", conditions="poison"))
    assert fight.top().choose("g").plain_log[-2:] == [
        "A attacks g. Attack 3, +1 poison, draws ×2 (advantage, of -1 and ×2),"
        " Shield 2 less Pierce 1: 7.",
        "g suffers 7 from A's attack (3/10).",
    ]
