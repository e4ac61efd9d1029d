import pytest

import tablewright
from tablewright.games.setup import prepare
from tablewright.lab.simulation import simulate
from tests.rite.arena import arena, foe, hero


def test_the_program_plays_a_foes_best_card_and_says_why():
    fight = arena(foe(hand=["Snap", "Gore"]), program=True).pass_turns()
    assert (fight.hero.stress, fight.match.round) == (4, 2)
    assert any(line.startswith("Worth of each move") and "Gore" in line for line in fight.log)


def test_a_foe_with_no_cards_pays_to_refresh_like_anyone():
    fight = arena(foe(pile=["Snap"] * 4), program=True).pass_turns()
    assert (fight.foe.stress, len(fight.foe.hand), fight.hero.stress) == (1, 3, 2)


@pytest.mark.parametrize(("temper", "victim"), [("cruel", "a"), ("proud", "b"), ("vengeful", "c")])
def test_a_foes_temper_picks_its_victim(temper, victim):
    party = hero("a", stress=4), hero("b", tolerance=14), hero("c")
    attacker = foe(hand=["Snap"], temper=temper, last_attacker="c")
    assert f"foe plays Snap on {victim}." in arena(*party, attacker, program=True).pass_turns().log


def test_foes_spread_their_blows_over_a_round():
    hounds = [foe(name, hand=["Bash"], temper="cruel") for name in "xyz"]
    fight = arena(hero("a"), hero("b"), hero("c"), *hounds, program=True).pass_turns(3)
    assert (fight.a.stress, fight.b.stress, fight.c.stress) == (3, 3, 3)


def test_the_dragon_can_field_any_foes_and_play_their_cards():
    options = {"foes": ["marsh-hydra", "Fen Adder", "Fen Adder"], "dragon": True}
    game = tablewright.new_game("rite", players=1, options=options)
    assert [each["name"] for each in game.view(1)["foes"]] == [
        "Marsh Hydra",
        "Fen Adder 1",
        "Fen Adder 2",
    ]
    for seat, option in [(0, "engage"), *[(1, "engage")] * 3, (0, "pass"), (1, "foe-3")]:
        game.choose(seat, option)
    assert (game.pending[0].seat, game.pending[0].prompt[:18]) == (1, "Fen Adder 2's turn")


def test_the_heuristic_bot_wins_the_starter_that_random_play_loses():
    def wins(bot):
        return simulate(prepare("rite"), bot, 200).outcomes["win"]

    assert wins("random") < 40
    assert 140 < wins("heuristic") < 200
