import pytest

from tests.rite.arena import arena, foe, hero, names


@pytest.mark.rule("RD-039")
def test_bash_block_and_second_wind():
    fight = arena(hero(hand=["Bash", "Block", "Second Wind"], pile=["Gore", "Snap"], stress=5))
    assert fight.play("Bash").foe.stress == 3
    assert fight.pass_turns().play("Block").hero.defense == 3
    fight.pass_turns().play("Second Wind")
    assert (fight.hero.stress, names(fight.hero.hand)) == (3, ["Gore"])


@pytest.mark.rule("RD-039")
def test_wind_up_spends_the_bonus_of_the_wind_up_before_it():
    fight = arena(hero(hand=["Wind Up", "Wind Up"])).play("Wind Up").play("Wind Up")
    assert (fight.foe.stress, fight.hero.bonus) == (1 + 3, 2)


@pytest.mark.rule("RD-039")
def test_next_attack_bonuses_add_up_and_wait_for_their_owners_next_strike():
    fight = arena(hero(hand=["Wind Up", "Next attack +3.", "Bash", "Bash"]), foe(tolerance=30))
    fight.play("Wind Up").play("Next attack +3.").pass_turns(3)
    assert fight.play("Bash").foe.stress == 1 + 8
    assert fight.pass_turns().play("Bash").foe.stress == 1 + 8 + 3


@pytest.mark.rule("RD-040")
def test_the_example_turn():
    fight = arena(hero(stress=3, defense=2, hand=["Bash", "Block", "Wind Up", "Second Wind"]))
    assert "refresh" in fight.options
    assert fight.play("Wind Up").foe.stress == 1
    assert fight.play("Bash").foe.stress == 1 + 5
    assert (fight.active, fight.hero.stress, fight.hero.defense) == ("foe", 3, 2)
    assert names(fight.hero.discard) == ["Wind Up", "Bash"]
    assert names(fight.hero.hand) == ["Block", "Second Wind"]
