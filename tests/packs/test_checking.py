import json
from pathlib import Path

import pytest

from tablewright.cli.listing import check_pack
from tablewright.engine.errors import TablewrightError
from tests.cli.test_commands import run  # noqa: F401

SAMPLE = Path(__file__).parents[3] / "shared" / "samples" / "rite-cards.csv"


def complaints(path, game=None):
    with pytest.raises(TablewrightError) as failure:
        check_pack(path, game, as_json=False)
    return str(failure.value).splitlines()


def test_a_check_goes_on_past_a_wrong_manifest_and_unreadable_files(write_pack):
    pack = write_pack(
        pack_toml='game = "rite"\nformat = 2\nnmae = "Mine"',
        cards_csv="name,color,text\nJab,Red,Strke 1",
        fiends_csv=b"\x89PNG\x00\x01",
        foes_xlsx=b"PK\x03\x04 torn",
        fights_toml="[[encounters]",
        more_ods="",
    )
    assert [line.split(": ")[0] for line in complaints(pack)] == [
        "fiends.csv",
        "foes.xlsx",
        "pack.toml, format",
        "pack.toml, nmae",
        "fights.toml",
        "cards.csv, row 2, text",
        "Warning",
    ]


@pytest.mark.parametrize(
    ("manifest", "complaint"), [('game = "Rit"', "did you mean 'rite'?"), ("game = rite", "TOML")]
)
def test_a_check_tells_the_game_for_itself_if_the_manifest_cannot(write_pack, manifest, complaint):
    pack = write_pack(pack_toml=manifest, cards_csv="name,color,text\nJab,Red,Strke 1")
    first, second = complaints(pack)
    assert complaint in first
    assert "did you mean 'Strike'?" in second


def test_a_failing_check_lists_every_problem_and_exits_2_even_as_json(run, write_pack):  # noqa: F811
    rows = "".join(f"Jab {n},Red,Strke 1\n" for n in range(150))
    done = run("pack", "check", write_pack(cards_csv=f"name,color,text\n{rows}"), "--json")
    assert (done.returncode, done.stdout, done.stderr.count("'Strike'?")) == (2, "", 150)


def test_a_pack_with_no_entries_is_not_passed_in_silence(write_pack, capsys):
    check_pack(write_pack(cards_csv="name,color,text"), "rite", as_json=True)
    assert json.loads(capsys.readouterr().out)["warnings"] == ["pack: holds no entries"]


@pytest.mark.shared
@pytest.mark.skipif(not SAMPLE.exists(), reason="the sample is kept outside the repository")
def test_the_designers_sheet_loads_as_it_is(capsys):
    check_pack(SAMPLE, None, as_json=True)
    checked = json.loads(capsys.readouterr().out)
    assert [card["text"] for card in checked["cards"]][::3] == ["Strike 3.", "Recover 2, Draw 1."]
    assert "warnings" not in checked
