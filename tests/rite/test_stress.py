import pytest

from tests.rite.arena import arena, foe, hero, names


@pytest.mark.rule("RD-020")
def test_a_strike_hits_one_chosen_enemy():
    fight = arena(hero(hand=["Strike 4."]), hero("ally"), foe("x"), foe("y")).play("Strike 4.")
    assert fight.options == ["x", "y"]
    assert (fight.choose("y").x.stress, fight.y.stress) == (0, 4)


@pytest.mark.rule("RD-020")
def test_a_card_may_aim_its_strike_elsewhere():
    text = "Strike 2 at an ally."
    fight = arena(hero(hand=[text]), hero("ally")).play(text)
    assert (fight.ally.stress, fight.foe.stress) == (2, 0)


@pytest.mark.rule("RD-021")
@pytest.mark.parametrize(
    ("defense", "depletes", "left", "stress"),
    [(2, True, 0, 1), (5, True, 2, 0), (2, False, 2, 1), (5, False, 5, 0)],
)
def test_defense_takes_damage_first(defense, depletes, left, stress):
    options = {} if depletes else {"defense_depletes": False}
    fight = arena(hero(hand=["Bash"]), foe(defense=defense), **options).play("Bash")
    assert (fight.foe.defense, fight.foe.stress) == (left, stress)


@pytest.mark.rule("RD-022")
def test_defense_can_be_given_stacks_and_lasts_between_rounds():
    fight = arena(hero(hand=["Block"]), hero("ally", defense=2)).play("Block", at="ally")
    fight.pass_turns(2)
    assert (fight.match.round, fight.hero.defense, fight.ally.defense) == (2, 0, 5)


@pytest.mark.rule("RD-023")
def test_a_cost_and_poison_ignore_defense_and_exposure():
    text = "Pay 1 Stress, Draw 1."
    fight = arena(hero(hand=[text, "Exposure"], pile=["Poison", "Bash"], defense=5)).play(text)
    assert (fight.hero.stress, fight.hero.defense) == (3, 5)


@pytest.mark.rule("RD-023")
def test_refresh_and_engage_ignore_defense_and_exposure():
    shielded = {"hand": ["Exposure"], "defense": 5}
    fight = arena(hero(**shielded), hero("shy", engaged=False, **shielded))
    fight.refresh().pass_turns().choose("engage")
    assert [(each.stress, each.defense) for each in (fight.hero, fight.shy)] == [(1, 5)] * 2


@pytest.mark.rule("RD-024")
@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_recover_lowers_stress_but_not_below_zero(before, after):
    assert arena(hero(hand=["Recover 3."], stress=before)).play("Recover 3.").hero.stress == after


@pytest.mark.rule("RD-024", "RD-025")
def test_the_defeated_cannot_recover():
    text = "Pay 2 Stress, Recover 5, each friend Recovers 5."
    fight = arena(hero(hand=[text], stress=8), hero("ally", stress=6)).play(text)
    assert (fight.hero.defeated, fight.hero.stress, fight.ally.stress) == (True, 10, 1)


@pytest.mark.rule("RD-025")
@pytest.mark.parametrize(("stress", "is_defeated"), [(6, False), (7, True), (9, True)])
def test_reaching_tolerance_defeats(stress, is_defeated):
    fight = arena(hero(hand=["Bash"]), foe("x", stress=stress), foe("y")).play("Bash", at="x")
    assert fight.x.defeated is is_defeated


@pytest.mark.rule("RD-025")
def test_the_defeated_neither_act_nor_are_targeted():
    fight = arena(hero(hand=["Bash"] * 2), foe("x", stress=9), foe("y"), foe("z"))
    assert fight.play("Bash", at="x").options == ["y", "z"]
    assert fight.pass_turns(2).play("Bash").options == ["y", "z"]


@pytest.mark.rule("RD-025")
def test_defeat_ends_a_turn_that_would_have_gone_on():
    fight = arena(hero(hand=["Blood Price", "Bash"], stress=9), hero("ally")).play("Blood Price")
    assert (fight.active, names(fight.hero.hand)) == ("foe", ["Bash"])


@pytest.mark.rule("RD-026")
def test_an_engaged_character_survives_eight_refreshes_and_is_warned_of_the_ninth():
    fight = arena(hero(stress=1))
    for _ in range(8):
        assert not fight.option("refresh").preview["warning"]
        fight.refresh().pass_turns()
    assert fight.hero.stress == 9
    assert fight.option("refresh").preview["warning"] == "This will defeat hero."
    assert "Warning" in fight.option("refresh").label
    assert fight.refresh().result.outcome == "loss"


@pytest.mark.rule("RD-026")
def test_a_fatal_card_is_offered_with_a_warning_and_still_resolves():
    fight = arena(hero(hand=["Burn Bright"], stress=9), hero("ally"), foe("x"), foe("y"))
    assert "will defeat hero" in fight.choose("hero").option("card:burn-bright").preview["warning"]
    fight.play("Burn Bright", at="x")
    assert (fight.hero.defeated, fight.x.stress) == (True, 5)


@pytest.mark.rule("RD-027")
def test_damage_is_bonus_then_curse_then_exposure_then_defense():
    fight = arena(hero(hand=["Bash", "Curse"], bonus=4), foe(hand=["Exposure"], defense=1))
    assert fight.play("Bash").foe.stress == 5
    assert (
        "Strike 3, +4 next attack, halved by Curse to 3, ×2 Exposure, −1 Defense: "
        "foe takes 5 Stress (5/10)."
    ) in fight.log
