import copy
import json
import re
from pathlib import Path

import pytest

import tablewright
from tablewright import IllegalChoice, TablewrightError


def play(game, choices=10_000):
    while game.result is None and choices:
        decision = game.pending[0]
        game.choose(decision.seat, decision.options[0].id)
        choices -= 1
    return game


def test_the_readmes_example_runs(capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1], {})
    assert re.match("win|loss|draw", capsys.readouterr().out)


def test_a_seed_fixes_the_game():
    def saved(seed):
        return play(tablewright.new_game("rite", seed=seed)).dumps()

    assert saved(7) == saved(7) != saved(8)


def test_undo_goes_back_choice_by_choice_to_the_start_even_from_a_save():
    game = tablewright.new_game("rite")
    positions = []
    while game.result is None:
        positions.append((game.view(0), game.pending, game.events(0)))
        play(game, 1)
    game = tablewright.loads(game.dumps())
    for position in reversed(positions):
        game.undo()
        assert (game.view(0), game.pending, game.events(0)) == position
    with pytest.raises(IllegalChoice, match="no choice to take back"):
        game.undo()


@pytest.mark.parametrize("twin_of", [tablewright.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(twin_of):
    game = play(tablewright.new_game("rite"), 5)
    before = game.dumps()
    twin = play(twin_of(game))
    assert game.dumps() == before
    assert play(game).dumps() == twin.dumps()


def test_changing_a_view_changes_nothing():
    game = play(tablewright.new_game("rite"), 5)
    before = json.dumps(game.view(0))
    game.view(0)["party"][0]["hand"].clear()
    assert json.dumps(game.view(0)) == before


@pytest.mark.parametrize(
    ("seat", "option"),
    [(0, "dance"), (0, None), (0, 0), (2, "engage"), (-1, "engage"), ("0", "engage"), (None, "")],
)
def test_a_bad_choice_is_refused_and_changes_nothing(seat, option):
    game = tablewright.new_game("rite")
    before = game.dumps()
    with pytest.raises(IllegalChoice):
        game.choose(seat, option)
    assert game.dumps() == before


def test_a_finished_game_takes_no_choice():
    with pytest.raises(IllegalChoice, match="over"):
        play(tablewright.new_game("rite")).choose(0, "pass")


@pytest.mark.parametrize(
    ("asked", "complaint"),
    [
        ({"game": "rites"}, "unknown game 'rites'; did you mean 'rite'"),
        ({"scenario": "toll-bridge"}, "did you mean 'the-toll-bridge'"),
        ({"players": 7}, "is for 1 to 6 players"),
        ({"players": "2"}, "is for 1 to 6 players"),
        ({"seed": 1.5}, "whole number"),
        ({"options": {"tolerence": 5}}, "did you mean 'tolerance'"),
        ({"options": {"tolerance": 0}}, "tolerance: should be greater than or equal to 1"),
        ({"options": {"lead": 2}}, "no character in seat 2"),
        ({"options": {"foes": ["ash-hond"]}}, "did you mean 'ash-hound'"),
        ({"options": {"characters": ["hask"] * 3}}, "names 3, but the party is 2"),
        ({"packs": ["no-such-pack"]}, "no-such-pack: No such file"),
        ({"packs": [None]}, "by its path, not by NoneType"),
        ({"packs": 5}, "by its path, not by int"),
        ({"packs": b"pack"}, "by its path, not by bytes"),
        ({"packs": ["a\0b"]}, "not a possible path"),
    ],
)
def test_a_bad_setup_names_its_cause(asked, complaint):
    with pytest.raises(TablewrightError, match=complaint):
        tablewright.new_game(**{"game": "rite"} | asked)


@pytest.mark.parametrize("save", [None, 5, {"format": 1}])
def test_a_save_that_is_not_text_is_refused(save):
    with pytest.raises(TablewrightError, match="A save is text"):
        tablewright.loads(save)


@pytest.mark.parametrize("name", ["gloomhaven", "rite", "rylio"])
def test_changing_a_view_changes_no_later_one(name):
    game = play(tablewright.new_game(name), 12)
    before = json.dumps(game.view(0))
    for face in game.view(0)["cards"].values():
        face.clear()
    assert json.dumps(game.view(0)) == before
