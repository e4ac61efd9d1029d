import pytest

from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules.pieces import Ability, Terrain
from tests.rylio.arena import ability, ally, arena, enemy, event, player, terrain


def pair(**traits):
    """A hero with Attack 4 and an ally with Attack 3, both committed to Combat."""
    return player(attack=4, role="combat", allies=[ally(attack=3, role="combat", **traits)])


def fight(*players, defend=0, hp=50, zone=None, die="+0", **moment):
    zone = zone or [enemy(hp=hp, defend=defend, engaged=0)]
    return arena(*players, at=steps.PARTY_ATTACK, zone=zone, die=die, **moment)


def lone(attack=4, **moment):
    return fight(player(attack=attack, role="combat"), **moment)


@pytest.mark.rule("RY-042")
def test_the_tactic_is_chosen_afresh_each_round():
    quest = fight(pair())
    assert quest.options == ["group", "individual"]
    quest.choose("group").idle_until("combat").choose("everyone")
    assert (quest.board.round, quest.options) == (2, ["group", "individual"])
    assert len(quest.choose("individual", "hero").told("roll")) == 1 + 2


@pytest.mark.rule("RY-042")
def test_a_lone_attacker_makes_an_individual_attack():
    quest = lone(options={"group_attack_bonus": 5, "individual_attack_bonus": 1})
    assert quest["enemy"].damage == 4 + 1


@pytest.mark.rule("RY-043")
def test_a_group_sums_its_attack_and_meets_one_die_and_defend_once():
    zone = [enemy("ogre", hp=50, defend=2, engaged=0), enemy("rat")]
    party = [pair(), player("other", attack=1, role="combat", allies=[ally("idle", attack=9)])]
    quest = fight(*party, zone=zone, die="+1").choose("group", "ogre")
    assert (quest.board.round, len(quest.told("roll"))) == (2, 1)
    assert (quest["ogre"].damage, quest["rat"].damage) == (4 + 3 + 1 + 1 - 2, 0)


@pytest.mark.rule("RY-043")
def test_damage_is_never_below_nothing_and_stays_on_the_enemy():
    quest = fight(pair(), zone=[enemy(defend=20, damage=2)]).choose("group")
    assert (quest.board.round, quest["enemy"].damage) == (2, 2)


@pytest.mark.rule("RY-043", "RY-044")
@pytest.mark.parametrize(
    ("options", "group", "individual"),
    [
        ({}, 5, 3),
        ({"group_attack_bonus": 2}, 7, 3),
        ({"individual_attack_bonus": 2}, 5, 7),
        ({"group_defend_per_attacker": True}, 3, 3),
    ],
)
def test_the_house_may_weight_either_tactic(options, group, individual):
    assert fight(pair(), defend=2, options=options).choose("group")["enemy"].damage == group
    quest = fight(pair(), defend=2, options=options).choose("individual", "hero")
    assert quest["enemy"].damage == individual


@pytest.mark.rule("RY-044")
def test_individual_attackers_each_pick_a_target_and_roll_in_turn():
    zone = [enemy(name, hp=9, defend=1, engaged=0) for name in ("rat", "bat")]
    quest = fight(pair(), player("other", attack=2, role="combat"), zone=zone, die="+1", first=1)
    assert quest.choose("individual").asked == ("target", 1)
    assert quest.choose("rat").hp("rat") == 7
    assert quest.choose("ally", "bat").hp("bat") == 6
    assert quest.choose("rat").hp("rat") == 3


@pytest.mark.rule("RY-044")
def test_attackers_left_with_no_enemy_do_not_roll():
    assert len(fight(pair(), hp=1).choose("individual", "hero").told("roll")) == 1


@pytest.mark.rule("RY-044")
def test_an_attacker_defeated_before_its_turn_does_not_attack():
    spiky = enemy(text="After this is attacked, deal 9 damage to each ally.", hp=50)
    assert fight(pair(), zone=[spiky]).choose("individual", "hero")["enemy"].damage == 4


@pytest.mark.rule("RY-040")
def test_a_characters_pierce_ignores_defend_but_a_group_needs_it_on_everyone():
    assert fight(pair(pierce=1), defend=2).choose("individual", "hero")["enemy"].damage == 2 + 3
    assert fight(pair(pierce=1), defend=2).choose("group")["enemy"].damage == 7 - 2
    sharp = pair(text="Your characters have Pierce.")
    assert fight(sharp, defend=2).choose("group")["enemy"].damage == 7


@pytest.mark.rule("RY-045")
@pytest.mark.parametrize(("is_lit", "damage"), [(False, 3), (True, 6)])
def test_the_side_of_the_terrain_decides_the_die(is_lit, damage):
    assert lone(die="-1", light_die="+2", is_lit=is_lit)["enemy"].damage == damage


@pytest.mark.rule("RY-045")
def test_terrain_lit_this_round_gives_the_light_die():
    quest = arena(
        player(attack=1), zone=[enemy()], terrains=[terrain(flip=1)], die="Miss", light_die="+2"
    )
    assert quest.idle_until("combat").choose("everyone")["enemy"].damage == 3


@pytest.mark.rule("RY-027", "RY-045", "RY-048")
def test_terrain_lit_by_one_attackers_die_gives_the_next_the_light_die():
    field = terrain(flip=1, dark="Place 1 Light.", light="Darkness rises by 9.")
    quest = fight(pair(), terrains=[field], die="Terrain", light_die="+2")
    quest.choose("individual", "hero")
    assert (quest["enemy"].damage, quest.board.darkness) == (4 + 3 + 2, 0)


@pytest.mark.rule("RY-046", "RY-047")
@pytest.mark.parametrize(
    ("is_lit", "faces", "damage"),
    [
        (False, ["Miss", "−1", "+0", "+1", "+2", "Terrain"], [0, 3, 4, 5, 6, 4]),
        (True, ["+0", "+1", "+1", "+2", "×2", "Terrain"], [4, 5, 5, 6, 8, 4]),
    ],
)
def test_each_of_a_dies_six_faces_comes_up_and_does_as_printed(is_lit, faces, damage):
    dealt = {}
    for seed in range(100):
        quest = lone(die=None, is_lit=is_lit, seed=seed)
        roll = next(each for each in quest.match.events([]) if each.kind == "roll")
        dealt[roll.facts["side"]] = quest["enemy"].damage
        if len(dealt) == 6:
            break
    assert [each.text for each in quest.board.die().faces] == faces
    assert dealt == dict(enumerate(damage))


@pytest.mark.rule("RY-046")
def test_a_miss_spoils_a_whole_group_attack():
    assert fight(pair(), die="Miss").choose("group")["enemy"].damage == 0


@pytest.mark.rule("RY-048")
@pytest.mark.parametrize(("is_lit", "hp"), [(False, 9), (True, 8)])
def test_the_terrain_face_fires_the_current_sides_effect(is_lit, hp):
    field = terrain(dark="Deal 1 damage to the attacker.", light="Deal 2 damage to the attacker.")
    quest = lone(defend=1, terrains=[field], die="Terrain", is_lit=is_lit)
    assert (quest["enemy"].damage, quest.hp("hero")) == (3, hp)
    assert lone(terrains=[field], is_lit=is_lit).hp("hero") == 10


@pytest.mark.rule("RY-048")
@pytest.mark.parametrize(("hp", "left"), [(4, None), (9, 8)])
def test_the_attack_resolves_before_the_terrain_does(hp, left):
    field = terrain(dark="Heal 3 damage from the target.")
    quest = lone(hp=hp, terrains=[field], die="Terrain")
    assert (quest["enemy"] and quest.hp("enemy")) == left


@pytest.mark.rule("RY-048")
def test_a_terrains_text_may_name_a_card_with_braces():
    side = Ability(ability("Gain 1 AP.").script, "Summon {Imp}.")
    quest = lone(terrains=[Terrain("bog", "bog", "", "", 0, 9, side, side, ())], die="Terrain")
    assert quest.told("terrain") == ["bog stirs. Summon {Imp}."]


@pytest.mark.rule("RY-049")
@pytest.mark.parametrize(("defend", "damage"), [(2, 10), (7, 0), (9, 0)])
def test_the_multiplier_doubles_last(defend, damage):
    quest = lone(6, defend=defend, die="Multiplier", options={"individual_attack_bonus": 1})
    assert quest["enemy"].damage == damage


@pytest.mark.rule("RY-050")
def test_an_enemy_at_no_hp_is_defeated_and_discarded():
    assert lone(hp=5).hp("enemy") == 1
    quest = lone(hp=4)
    assert (quest["enemy"], [each.name for each in quest.board.discard]) == (None, ["enemy"])


@pytest.mark.rule("RY-033")
def test_a_cards_damage_is_no_attack_so_it_passes_defend_and_engages_nobody():
    quest = arena(player(hand=[event("Deal 2 damage to an enemy.")]), zone=[enemy(defend=5)])
    assert (quest.choose("card:event").hp("enemy"), quest.engaged()) == (3, {})
