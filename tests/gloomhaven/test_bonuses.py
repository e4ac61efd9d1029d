import pytest

from tests.gloomhaven.arena import brawl, card, hero, monster


def ids(cards):
    return [each.id for each in cards]


def active(fight):
    return ids(held.card for held in fight.A.active)


def duel(text, does="Attack +0", bottom="Loot 0", **traits):
    """A plays the top of its first card, with g next to it and yet to act."""
    return brawl("A g", A=hero(text, bottom), g=monster(does, **traits)).top()


@pytest.mark.rule("GH-098")
def test_every_trigger_spends_a_charge_useful_or_not_and_the_last_loses_the_card():
    guard = hero("2 charges, XP 1 each: Shield 1")
    fight = brawl("A g", A=guard, g=monster("Attack +0"), draws=["Null"]).top().finish_round()
    assert (active(fight), fight.A.tally("xp")) == (["first"], 1)
    fight.finish_round()
    assert (active(fight), ids(fight.A.lost), fight.damage_on("A")) == ([], ["first"], 1)


@pytest.mark.rule("GH-098")
def test_each_target_takes_a_charge():
    attacker = hero("1 charge: your attacks gain +2 Attack", "Attack 1, Target 2")
    fight = brawl("g A h", A=attacker, g=monster(), h=monster()).top().bottom().choose("g", "h")
    assert (fight.damage_on("g"), fight.damage_on("h"), ids(fight.A.lost)) == (3, 1, ["first"])


@pytest.mark.rule("GH-098")
@pytest.mark.parametrize(
    "bonus",
    ["your ranged attacks gain +2 Attack", "your attacks gain +2 Attack if the target is flanked"],
)
def test_a_charge_waits_for_its_own_trigger(bonus):
    fight = duel(f"1 charge: {bonus}", bottom="Attack 1").bottom().choose("g")
    assert (fight.damage_on("g"), active(fight)) == (1, ["first"])


def test_a_charge_can_lengthen_an_attack_and_add_a_target():
    archer = hero("2 charges: your ranged attacks gain +1 Range, Add target", "Attack 1, Range 1")
    fight = brawl("g . A . h", A=archer, g=monster(), h=monster()).top().bottom().choose("g", "h")
    assert (fight.damage_on("g"), fight.damage_on("h")) == (1, 1)


@pytest.mark.rule("GH-098")
def test_a_bonus_with_no_charges_lasts():
    fight = duel("Persistent: Shield 1").finish_round().finish_round()
    assert (active(fight), fight.damage_on("A")) == (["first"], 2)


@pytest.mark.rule("GH-098")
def test_a_stunned_character_spends_its_charge_for_nothing():
    patient = hero("1 charge: as your turn starts, Heal 2, Self", hit_points=5)
    fight = brawl("A g", A=patient, g=monster("Stun")).top().finish_round().finish_round()
    assert (fight.A.hit_points, ids(fight.A.lost)) == (5, ["first"])


@pytest.mark.rule("GH-099")
def test_two_charges_cancel_two_sources_of_damage():
    does = "Attack -2. Attack +0. Damage 1, all adjacent enemies. Attack +1"
    fight = duel("2 charges: cancel the damage. Lost", does).finish_round()
    assert (fight.damage_on("A"), ids(fight.A.lost)) == (3, ["first"])


@pytest.mark.rule("GH-100")
@pytest.mark.parametrize(("mark", "pile"), [("", "discard"), (". Lost", "lost")])
def test_a_round_bonus_works_from_when_it_is_played_until_cleanup(mark, pile):
    early, late = monster("Attack +0", 5), monster("Attack +0", 50)
    fight = brawl("g A h", A=hero(f"Shield 1, Self{mark}"), g=early, h=late).top()
    assert (fight.damage_on("A"), active(fight)) == (2, ["first"])
    assert (fight.finish_round().damage_on("A"), fight.A.shield()) == (3, 0)
    assert "first" in ids(getattr(fight.A, pile))


@pytest.mark.rule("GH-101")
@pytest.mark.parametrize(("mark", "pile"), [("", "discard"), (". Lost", "lost")])
def test_putting_an_active_card_away_ends_its_bonus(mark, pile):
    fight = duel(f"Persistent: Shield 1{mark}").choose("dismiss:first")
    assert (fight.A.shield(), ids(getattr(fight.A, pile))) == (0, ["first"])


@pytest.mark.rule("GH-101")
def test_an_active_card_can_be_put_away_in_the_middle_of_an_ability():
    fight = duel("Persistent: Shield 1", bottom="Attack 1").bottom().choose("dismiss:first")
    assert (fight.A.shield(), fight.options) == (0, ["g", "skip"])


@pytest.mark.rule("GH-101")
def test_an_active_card_can_be_put_away_between_rounds():
    fight = brawl("A .", A=hero("Persistent: Shield 1")).top().finish_round()
    assert (fight.choose("dismiss:first").A.shield(), fight.decision.kind) == (0, "lead")


def test_a_preview_counts_a_charge_only_for_as_many_targets_as_it_will_last():
    sweep = hero("1 charge: your attacks gain +2 Attack", "Attack 1, Area line")
    fight = brawl("A g h", A=sweep, g=monster(), h=monster()).top().bottom()
    assert list(fight.decision.options[0].preview["changes"].values()) == [["−3"], ["−1"]]


@pytest.mark.rule("GH-101")
@pytest.mark.rule("GH-114")
def test_an_active_card_is_already_a_discard():
    fight = duel("Persistent: Shield 1", attack=7).bottom().choose("lose-discards")
    assert (sorted(ids(fight.A.lost)), fight.A.shield()) == (["first", "second"], 0)


@pytest.mark.rule("GH-101")
def test_an_active_loss_is_already_lost():
    fight = duel("Persistent: Shield 1. Lost", bottom="Attack 1, +1 Attack per lost card", attack=7)
    assert fight.bottom().choose("g").damage_on("g") == 2
    assert "lose-discards" not in fight.options


@pytest.mark.rule("GH-101")
@pytest.mark.parametrize(("choice", "shield"), [("keep", 1), ("take-back", 0)])
def test_a_rest_may_leave_an_active_card_working(choice, shield):
    fight = brawl("A .", A=hero("Persistent: Shield 1", discard=[card()])).top().finish_round()
    assert fight.choose("long-rest", choice).finish_round().A.shield() == shield


@pytest.mark.rule("GH-101")
@pytest.mark.parametrize(("choice", "shield"), [("skip", 1), ("card:first", 0)])
def test_a_recovery_may_leave_an_active_card_working(choice, shield):
    fight = duel("Persistent: Shield 1", bottom="Recover all discarded cards, Self")
    assert fight.bottom().choose(choice).A.shield() == shield


@pytest.mark.rule("GH-102")
def test_shields_add_up_against_every_attack_and_nothing_else():
    does = "Attack +2. Attack +2. Damage 2, all adjacent enemies"
    fight = duel("Shield 1, Self", does, "Round: Shield 2").bottom()
    assert fight.damage_on("A") == 1 + 1 + 2


@pytest.mark.rule("GH-103")
def test_retaliates_add_up_for_each_attack_and_are_no_attacks():
    fight = duel(
        "Retaliate 1, Self",
        "Attack +0. Attack +0",
        "Round: Retaliate 2",
        traits="Shield 1, Retaliate 4",
        conditions="poison",
    )
    fight.bottom()
    assert (fight.damage_on("g"), fight.damage_on("A"), fight.game.decks[0].discard) == (6, 4, [])


@pytest.mark.rule("GH-103")
@pytest.mark.parametrize(("reach", "damage"), [("", 0), (" at Range 2", 0), (" at Range 3", 2)])
def test_a_monster_retaliates_within_its_range(reach, damage):
    fight = brawl("A . . g", A=hero("Attack 1, Range 3"), g=monster(traits=f"Retaliate 2{reach}"))
    assert fight.top().choose("g").damage_on("A") == damage


@pytest.mark.rule("GH-103")
@pytest.mark.parametrize(("reach", "damage"), [("", 0), (", Range 2", 2)])
def test_a_character_retaliates_within_its_range(reach, damage):
    fight = brawl("A . g", A=hero(f"Retaliate 2{reach}, Self"), g=monster("Attack +0", range=2))
    assert fight.top().finish_round().damage_on("g") == damage


@pytest.mark.rule("GH-104")
@pytest.mark.parametrize(("drawn", "damage"), [("+0", 0), ("Null", 2)])
def test_the_dead_do_not_retaliate_but_the_unharmed_do(drawn, damage):
    fight = brawl(
        "A g", A=hero("Attack 3", draws=[drawn]), g=monster(hit_points=3, traits="Retaliate 2")
    )
    assert fight.top().choose("g").damage_on("A") == damage


@pytest.mark.rule("GH-104")
def test_the_exhausted_do_not_retaliate():
    figures = {"A": hero("Retaliate 2, Self"), "B": hero(initiative=60)}
    fight = brawl("B A g", g=monster("Attack +0", attack=10), **figures).top().finish_round()
    assert (fight.A.is_exhausted, fight.damage_on("g")) == (True, 0)


@pytest.mark.rule("GH-104")
@pytest.mark.parametrize(
    ("drawing", "text", "end", "damage"),
    [("A g .", "Attack 1, Push 1", 2, 0), ("A . g", "Attack 1, Range 2, Pull 1", 1, 2)],
)
def test_the_range_of_retaliate_is_checked_after_a_push_or_pull(drawing, text, end, damage):
    fight = brawl(drawing, A=hero(text), g=monster(traits="Retaliate 2"))
    assert fight.top().choose("g", fight.hex(end)).damage_on("A") == damage


@pytest.mark.rule("GH-104")
def test_retaliate_waits_for_the_attacks_own_healing():
    attacker = hero("Attack 1, Heal 2 self", hit_points=2, hand=[])
    fight = brawl("A g", A=attacker, g=monster(traits="Retaliate 2"))
    assert fight.top().choose("g").A.hit_points == 2


@pytest.mark.rule("GH-105")
def test_a_heal_goes_to_the_healer_or_one_ally_in_range_up_to_the_maximum():
    healer = hero("Heal 4, Range 2", initiative=5, hit_points=5)
    fight = brawl("A g B C", A=healer, B=hero(hit_points=8), g=monster(hit_points=1)).top()
    assert fight.options == ["B", "A", "skip"]
    assert (fight.choose("B").B.hit_points, fight.A.hit_points) == (10, 5)
    assert fight.decision.kind == "action"


@pytest.mark.rule("GH-105")
def test_a_heal_on_self_is_for_nobody_else():
    fight = brawl("A B", A=hero("Heal 3, Self", initiative=5, hit_points=5), B=hero(hit_points=5))
    assert (fight.top().A.hit_points, fight.B.hit_points) == (8, 5)


def test_an_augment_helps_its_own_attack_and_the_next_replaces_it():
    first, second = (f"Augment: your melee attacks gain +{n} Attack. Attack 1" for n in (2, 1))
    fight = duel(first, bottom=second)
    assert fight.choose("g").damage_on("g") == 3
    assert fight.bottom().choose("g").damage_on("g") == 3 + 2
    assert (active(fight), ids(fight.A.discard)) == (["second"], ["first"])


def test_bonuses_to_moves_and_heals():
    runner = hero("Persistent: your moves gain +1 Move, Jump", "Move 1")
    fight = brawl("A # . .", A=runner).top().bottom()
    assert fight.options == [fight.hex(2), "skip", "dismiss:first"]
    healer = hero("1 charge: your heals gain Double", "Heal 2, Self. Heal 2, Self", hit_points=1)
    assert brawl("A .", A=healer).top().bottom().A.hit_points == 1 + 4 + 2


def test_attacks_against_the_evasive_have_disadvantage():
    dodger = hero("1 charge: attacks against you have Disadvantage")
    fight = brawl(
        "A g", A=dodger, g=monster("Attack +0. Attack +0"), draws=["+2", "-2", "+1", "-1"]
    )
    assert fight.top().finish_round().damage_on("A") == 0 + 3


@pytest.mark.parametrize(("moment", "healed"), [("starts", [0, 1]), ("ends", [1, 2])])
def test_a_bonus_is_set_off_as_each_turn_starts_or_ends(moment, healed):
    fight = brawl(
        "A .", A=hero(f"Persistent: as your turn {moment}, Heal 1, Self", hit_points=1)
    ).top()
    assert [fight.finish_round().A.hit_points - 1 for _ in healed] == healed


def test_a_shield_from_the_last_charge_lasts_the_round():
    fight = duel("1 charge: as your turn ends, Shield 1, Self").finish_round()
    assert (fight.damage_on("A"), ids(fight.A.lost)) == (1, ["first"])


def test_each_kill_sets_a_bonus_off_once_the_ability_is_over():
    killer = hero("Persistent: when you kill, Heal 2, Self", "Attack 3, Target 2", hit_points=1)
    fight = brawl("g A h", A=killer, g=monster(hit_points=1), h=monster(hit_points=1))
    assert fight.top().bottom().choose("g").A.hit_points == 1
    assert fight.choose("h").A.hit_points == 5
