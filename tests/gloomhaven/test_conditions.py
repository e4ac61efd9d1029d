import pytest

from tests.gloomhaven.arena import brawl, card, hero, item, monster

TIMED = ["immobilize", "disarm", "stun", "muddle", "invisible", "strengthen"]


def resting(drawing, others=None, **traits):
    sleeper = hero(commits=False, discard=[card(), card()], **traits)
    return brawl(drawing, A=sleeper, **others or {}).choose("long-rest")


@pytest.mark.rule("GH-081")
def test_a_second_poison_or_wound_adds_nothing():
    fight = brawl(
        "A g", A=hero("Attack 1, Poison, Wound. Attack 1"), g=monster(conditions="poison wound")
    )
    assert fight.top().choose("g", "g").finish_round().damage_on("g") == 2 + 2 + 1


@pytest.mark.rule("GH-081")
def test_gaining_a_condition_again_renews_it_and_it_cannot_be_dropped():
    fight = brawl("A .", A=hero("Invisible, Self", conditions="invisible"))
    assert all("top" in each or "bottom" in each for each in fight.options)
    assert fight.top().finish_round().conditions("A") == ["invisible"]


@pytest.mark.rule("GH-082")
@pytest.mark.parametrize("name", TIMED)
def test_a_condition_from_earlier_in_the_round_ends_with_this_turn(name):
    fight = brawl("A g", g=monster(conditions=name))
    assert fight.conditions("g") == [name]
    assert fight.finish_round().conditions("g") == []


@pytest.mark.rule("GH-082")
def test_a_condition_gained_after_its_turn_outlasts_the_round():
    fight = brawl("A g", A=hero("Stun", initiative=60), g=monster("Attack +0"))
    assert fight.top().choose("g").finish_round().conditions("g") == ["stun"]
    assert (fight.finish_round().conditions("g"), fight.damage_on("A")) == ([], 2)


@pytest.mark.rule("GH-082")
@pytest.mark.parametrize("name", TIMED)
def test_a_condition_gained_in_its_own_turn_lasts_through_the_next(name):
    fight = brawl("A B", A=hero(f"{name}, Self"), B=hero(initiative=20)).top()
    assert fight.finish_round().conditions("A") == [name]
    assert fight.finish_round().conditions("A") == []


@pytest.mark.rule("GH-083")
def test_poison_adds_one_before_the_card_and_not_to_the_bearers_attacks():
    attacker = hero("Attack 2", draws=["2x"])
    fight = brawl("A g", A=attacker, g=monster("Attack +0", conditions="poison"))
    fight.top().choose("g").finish_round()
    assert (fight.damage_on("g"), fight.damage_on("A")) == (6, 2)


@pytest.mark.rule("GH-060")
@pytest.mark.rule("GH-083")
def test_poison_helps_neither_the_attack_that_brings_it_nor_plain_damage():
    fight = brawl("A g", A=hero("Attack 2, Poison. Damage 1"), g=monster())
    assert fight.top().choose("g", "g").damage_on("g") == 3


@pytest.mark.rule("GH-084")
def test_a_wound_hurts_as_each_of_its_bearers_turns_starts_even_when_stunned():
    fight = brawl("A g h", g=monster(conditions="wound stun"), h=monster())
    assert fight.damage_on("g") == 0
    assert fight.finish_round().damage_on("g") == 1
    assert fight.finish_round().damage_on("g") == 2


@pytest.mark.rule("GH-084")
@pytest.mark.rule("GH-085")
def test_a_wound_hurts_before_a_long_rest_heals_it():
    fight = resting("A .", hit_points=5, conditions="wound").finish_round()
    assert (fight.A.hit_points, fight.conditions("A")) == (5 - 1 + 2, [])


@pytest.mark.rule("GH-085")
@pytest.mark.parametrize(
    ("conditions", "healed"), [("wound", 3), ("poison", 0), ("poison wound", 0)]
)
def test_a_heal_cures_both_but_poison_swallows_it(conditions, healed):
    patient = hero(hit_points=5, conditions=conditions)
    fight = brawl("A B", A=hero("Heal 3, Range 1", initiative=5), B=patient).top()
    assert fight.preview("B")["changes"] == {fight.B.key: [f"+{healed}"]}
    assert (fight.choose("B").B.hit_points, fight.conditions("B")) == (5 + healed, [])


@pytest.mark.rule("GH-085")
def test_poison_and_wound_never_wear_off():
    fight = brawl("A g", g=monster(conditions="poison wound")).finish_round().finish_round()
    assert fight.conditions("g") == ["poison", "wound"]


@pytest.mark.rule("GH-086")
def test_the_immobilized_attack_but_do_not_move():
    fight = brawl(". A g", A=hero("Move 1. Attack 2", conditions="immobilize"), g=monster())
    assert fight.top().options == ["g", "skip"]


@pytest.mark.rule("GH-086")
def test_the_immobilized_can_be_pushed():
    rooted = monster("Move +0. Attack +0", conditions="immobilize", range=3)
    fight = brawl("A g . . .", A=hero("Push 2"), g=rooted)
    fight.top().choose("g", fight.hex(3)).finish_round()
    assert (fight.where("g"), fight.damage_on("A")) == ((3, 0), 2)


@pytest.mark.rule("GH-087")
def test_the_disarmed_do_all_but_attack():
    fight = brawl("A g", A=hero("Attack 3. Damage 1", conditions="disarm"), g=monster())
    assert fight.top().choose("g").damage_on("g") == 1
    assert fight.decision.kind == "action"


@pytest.mark.rule("GH-088")
def test_a_stunned_character_discards_its_cards_and_uses_no_item():
    items = [
        item("During your turn: Heal 3, Self"),
        item("When an attack damages you: Shield 1", id="x"),
    ]
    stunned = hero("Attack 3. Lost", conditions="stun", items=items, hand=[])
    fight = brawl("A g", A=stunned, g=monster("Attack +0", 5))
    assert (fight.match.round, fight.damage_on("A"), fight.damage_on("g")) == (2, 2, 0)
    assert ([each.id for each in fight.A.discard], fight.A.used) == (["first", "second"], [])


@pytest.mark.rule("GH-088")
def test_a_stunned_character_still_takes_its_long_rest():
    fight = resting("A .", hit_points=5, conditions="stun").finish_round()
    assert (fight.A.hit_points, len(fight.A.lost), fight.A.discard) == (7, 1, [])


@pytest.mark.rule("GH-089")
@pytest.mark.parametrize(("condition", "damage"), [("muddle", 1 + 0), ("strengthen", 3 + 4)])
def test_muddle_and_strengthen_touch_every_attack(condition, damage):
    attacker = hero("Attack 2. Attack 2", conditions=condition, draws=["+1", "-1", "-2", "+2"])
    assert brawl("A g", A=attacker, g=monster()).top().choose("g", "g").damage_on("g") == damage


@pytest.mark.rule("GH-090")
@pytest.mark.parametrize(
    "text",
    [
        "Attack 2",
        "Attack 2, Area line",
        "Attack 2, all adjacent enemies",
        "Wound",
        "Wound, all adjacent enemies",
    ],
)
def test_nobody_targets_an_invisible_enemy(text):
    fight = brawl("A g", A=hero(text), g=monster(conditions="invisible")).top()
    assert (fight.decision.kind, fight.damage_on("g")) == ("action", 0)
    assert fight.conditions("g") == ["invisible"]


@pytest.mark.rule("GH-090")
def test_a_monster_looks_past_an_invisible_character_and_its_area_misses_it():
    fight = brawl("g A B", A=hero(conditions="invisible"), g=monster("Attack +0, Area line", 5))
    fight.carry_on()
    assert (fight.damage_on("A"), fight.damage_on("B")) == (0, 2)


@pytest.mark.rule("GH-090")
def test_an_invisible_character_blocks_a_passage():
    fight = brawl("g . A . B", A=hero(conditions="invisible"), g=monster("Move +2. Attack +0", 5))
    assert fight.where("g") == (0, 0)


@pytest.mark.rule("GH-090")
def test_allies_deal_with_the_invisible_as_usual():
    hidden = hero(conditions="invisible", hit_points=5)
    fight = brawl("A B .", A=hero("Heal 2, Range 1. Move 2", initiative=5), B=hidden)
    fight.top().choose("B", fight.hex(2))
    assert (fight.B.hit_points, fight.where("A")) == (7, (2, 0))
