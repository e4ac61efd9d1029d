import pytest

import tablewright
from tests.rite.arena import arena, foe, hero, names


@pytest.mark.rule("RD-041")
def test_the_foes_lose_with_their_last_engaged_combatant_whatever_else_they_have():
    last = foe(stress=9, fiend="Wyrmling")
    fight = arena(hero(hand=["Bash"]), last, foe("late", engaged=False)).play("Bash", at="foe")
    assert (fight.result.outcome, fight.result.rounds, fight.match.pending()) == ("win", 1, [])


@pytest.mark.rule("RD-041")
def test_the_party_loses_with_its_last_character():
    fight = arena(hero(stress=9), foe(hand=["Bash"])).pass_turns().play("Bash")
    assert fight.result.outcome == "loss"


@pytest.mark.rule("RD-041")
def test_a_party_that_stays_out_loses():
    game = tablewright.new_game("rite", players=1)
    game.choose(0, "stay-out")
    assert game.result.outcome == "loss"


@pytest.mark.rule("RD-041")
def test_both_sides_falling_to_one_card_is_a_draw():
    fight = arena(hero(hand=["Burn Bright"], stress=9), foe(stress=9)).play("Burn Bright")
    assert fight.result.outcome == "draw"


@pytest.mark.rule("RD-042")
def test_the_end_of_a_rite_clears_everything_that_it_added():
    winner = hero(
        hand=["Bash", "Wound"],
        pile=["Poison", "Block"],
        discard=["Curse"],
        stress=6,
        defense=4,
        enchantments=["Vigil"],
        fiend="Briar Wolf",
    )
    fight = arena(winner, foe(stress=9)).choose("hero").play("Bash")
    after = fight.hero
    assert (after.stress, after.defense, after.enchantments, after.fiends) == (0, 0, (), ())
    deck = names(after.hand + after.discard) + fight.pile()
    assert sorted(deck) == ["Bash", "Block", "Summon Briar Wolf.", "Vigil"]


def test_the_round_limit_is_a_draw():
    result = arena(round_limit=3).pass_turns(6).result
    assert (result.outcome, result.rounds) == ("draw", 3)
    assert "round limit" in result.reason


@pytest.mark.parametrize(("seat", "outcome"), [(0, "loss"), (1, "win")])
def test_either_side_may_concede(seat, outcome):
    fight = arena()
    fight.match.concede(seat)
    assert fight.result.outcome == outcome
