"""Compare, sweep and tune, and the command line."""

import json

import pytest

from tablewright.games.setup import content_of, stack_packs
from tablewright.packs.pack import read_pack
from tests.lab.jobs import side

HOUND = "encounters/hounds-at-the-gate/foes/1/tolerance#1"


def test_a_comparison_says_which_side_wins_more_and_by_how_much(ask):
    it = ask("compare", "rite", side(label="A"), side(label="B", tolerance=3), games=40)
    a, b = it["sides"]
    assert it["difference"]["gained"] - it["difference"]["lost"] == b["wins"] - a["wins"]
    assert it["difference"]["high"] < 0
    assert it["verdict"].startswith("B wins less often than A, by ")
    assert [(each["side"], each["outcome"]) for each in it["outliers"][:2]] == [
        ("A", "win"),
        ("B", "loss"),
    ]


def test_sides_that_are_alike_play_the_very_same_games_and_are_too_close_to_call(ask):
    it = ask("compare", "rite", side(label="A"), side(label="B", round_limit=90), games=40)
    assert (it["difference"]["gained"], it["difference"]["lost"]) == (0, 0)
    assert it["difference"]["low"] < 0 < it["difference"]["high"]
    assert it["verdict"].startswith("Too close to call")


def test_a_sweep_shows_a_tougher_foe_being_beaten_less(ask):
    rates = [row["win_rate"] for row in ask("sweep", vary=[f"{HOUND}=2,20,90"], games=30)["values"]]
    assert rates[0] > rates[1] > rates[2]


def test_a_sweep_of_a_number_that_these_games_never_use_says_so(ask):
    assert "no difference" in ask("sweep", vary=["foes/bog-witch/defense=0,5"])["verdict"]


def test_tuning_nears_its_target_checks_on_new_seeds_and_writes_a_pack(ask):
    it = ask("tune", vary=[f"{HOUND}=2..40", "tolerance=8..12"], target="50%", trials=14, games=25)
    best, nearest = it["best"], min(it["trials"], key=lambda trial: trial["miss"])
    assert (best["values"], best["games"]) == (nearest["values"], 100)
    assert abs(best["win_rate"] - 0.5) < 0.2 < max(trial["miss"] for trial in it["trials"])
    tuned = content_of("rite", stack_packs("rite", [read_pack(ask.folder.path / "tuned")]))
    assert tuned.encounters["hounds-at-the-gate"].foes[0].tolerance[0] == best["values"][HOUND]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["compare", "--a-deck", "hask", "--b-deck", "oriel", "--b-option", "lead=1"], "against A"),
        (["sweep", "--vary", "defense_depletes=true,false"], "Win rate by defense_depletes"),
        (["tune", "--vary", "tolerance=5..9", "--target", "0.4", "--trials", "2"], "target of 40%"),
    ],
)  # fmt: skip
def test_each_command_writes_a_new_folder_with_its_page(run, tmp_path, monkeypatch, flags, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"lab-rite-{flags[0]}-1").mkdir()
    printed = run("lab", flags[0], "rite", *flags[1:], "--games", 4, "--workers", 1, "--data", ".")
    assert "bots are not people" in printed.stdout
    assert words in (tmp_path / f"lab-rite-{flags[0]}-2/report.html").read_text(encoding="utf-8")


def test_a_finished_run_is_told_again_and_its_folder_is_never_taken(run, tmp_path, without_pages):
    flags = ["lab", "report", "rite", "--players", 1, "--workers", 1, "--out", tmp_path / "it"]
    first = run(*flags, "--games", 2, "--json").stdout
    assert json.loads(first)["total"]["games"] == 18
    assert run("lab", "resume", tmp_path / "it", "--json").stdout == first
    assert "The Cinder Throne" in run(*flags, "--games", 2).stdout
    assert "holds a different run" in run(*flags, "--games", 3).stderr
    assert "is in use" in run(*flags[:-1], tmp_path).stderr


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("report chess", "unknown game"),
        ("report rite --scenario hounds", "unknown scenario"),
        ("report rite --players 9", "a party is of 1 to 6"),
        ("report rite --games 0", "games: should be greater"),
        ("report rite --swaps 99", "swaps: should be less"),
        ("report rite --card rned", "unknown card"),
        ("report rite --bot smart", "unknown bot"),
        ("report rite --bot search --rollouts 0", "from 1 to"),
        ("report rite --option tolerance=lots", "option tolerance"),
        ("compare rite --b-pack nowhere", "nowhere"),
        ("sweep rite --vary tolerance=1,2 --vary hand_size=1,2", "varies one thing"),
        ("tune rite --vary tolerance=1,2 --target most", "a win rate, such as 60%"),
        ("tune rite --vary tolerance=1,2 --target nan", "a win rate, such as 60%"),
        ("tune rite --vary tolerance=1,2 --vary tolerance=3,4 --target 5", "varied twice"),
        ("resume nowhere", "not the folder of a run"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_writes_nothing(
    run, tmp_path, monkeypatch, flags, complaint
):
    monkeypatch.chdir(tmp_path)
    refused = run("lab", *flags.split())
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    assert complaint in refused.stderr


def test_numbers_lists_what_can_be_varied(run):
    assert run("lab", "numbers", "rite", "crushing", "text").stdout.splitlines() == [
        "cards/crushing-bite/text#1  Sunder 4, Strike 3.",
        "cards/crushing-bite/text#2  Sunder 4, Strike 3.",
    ]
