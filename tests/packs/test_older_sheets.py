"""A column that is new here may have been one of a designer's own, in a sheet that a save holds."""

import pytest

import tablewright
from tests.cli.test_commands import run  # noqa: F401


@pytest.mark.parametrize(
    ("game", "file", "sheet"),
    [
        ("rite", "foes_csv", "name,tolerance,deck,passive\nLog,5,Bash,think of one later"),
        ("rite", "cards_csv", "name,color,text,manual\nJab,Red,Strike 1,page 12"),
        (
            "gloomhaven",
            "items_csv",
            "name,slot,cost,text,copies,prosperity\n"
            "Hat,Head,5,When you are attacked: Disadvantage.,a few,late",
        ),
    ],
)
def test_it_still_plays_and_is_warned_of_but_fails_a_check(run, write_pack, game, file, sheet):  # noqa: F811
    pack = write_pack(**{file: sheet})
    assert tablewright.loads(tablewright.new_game(game, packs=[pack]).dumps()).pending
    played = run("sim", game, "--pack", pack, "--games", 1, "--bot", "random")
    assert (played.returncode, "Warning: " in played.stderr) == (0, True)
    assert run("pack", "check", pack, "--game", game).returncode == 2
