import json

import pytest

from tablewright.games.registry import definition_of, game_ids
from tests.cli.test_commands import run  # noqa: F401


@pytest.mark.parametrize("game", game_ids())
def test_a_new_pack_checks_clean_and_its_scenario_plays(run, tmp_path, game):  # noqa: F811
    folder = tmp_path / "My first pack"
    assert run("pack", "new", game, folder).returncode == 0
    own = json.loads(run("pack", "check", folder, "--json").stdout)
    assert "warnings" not in own
    assert len([each for each in own.values() if each]) == len(definition_of(game).kinds)
    flags = ["--pack", folder, "--scenario", own["scenarios"][0]["id"], "--games", 1, "--json"]
    assert json.loads(run("sim", game, *flags).stdout)["games"] == 1


def test_a_new_pack_never_overwrites_a_file(run, write_pack):  # noqa: F811
    folder = write_pack(cards_csv="mine")
    refused = run("pack", "new", "rite", folder)
    assert (refused.returncode, "not an empty folder" in refused.stderr) == (2, True)
    assert [each.read_text() for each in folder.iterdir()] == ["mine"]


def test_a_simulation_names_the_manual_cards_that_it_cannot_play(run, write_pack):  # noqa: F811
    folder = write_pack(cards_csv="name,color,text,manual\nBash,Red,Swap seats with a friend.,x")
    command = ["sim", "rite", "--pack", folder, "--games", 2]
    assert json.loads(run(*command, "--json").stdout)["unsupported"] == ["Bash"]
    assert "Unsupported" in run(*command).stdout
