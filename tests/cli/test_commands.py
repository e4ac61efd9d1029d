import io
import json
import socket
import subprocess
import sys

import pytest

from tablewright.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        keys = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "argv", ["tablewright", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(keys), "utf-8"))
        with pytest.raises(SystemExit) as exit:
            main()
        return subprocess.CompletedProcess(arguments, exit.value.code, *capsys.readouterr())

    return run


def test_list_names_a_campaigns_events_without_telling_them(run):
    events = json.loads(run("list", "gloomhaven", "--json").stdout)["events"]
    assert {key for each in events for key in each} == {"id", "name"}


def test_list_gives_the_starter_first_and_every_kind(run):
    listed = json.loads(run("list", "rite", "--json").stdout)
    assert list(listed) == ["scenarios", "characters", "cards", "fiends", "foes"]
    assert listed["scenarios"][0]["id"] == "hounds-at-the-gate"
    assert "Strike 3." in run("list", "rite").stdout


def test_sim_counts_every_game_alike_for_any_number_of_workers(run):
    def simulated(*flags):
        report = json.loads(run("sim", "rite", "--games", 120, "--json", *flags).stdout)
        assert report.pop("seconds") > 0
        return report

    report = simulated("--workers", 1)
    assert report["wins"] + report["losses"] + report["draws"] == report["games"] == 120
    assert simulated("--workers", 2) == report
    assert simulated("--seed", 2)["decisions"] != report["decisions"]


def test_sim_obeys_options_and_packs(run, write_pack):
    def report(*flags):
        return json.loads(run("sim", "rite", "--games", 20, "--json", *flags).stdout)

    assert report("--option", "round_limit=1")["draws"] == 20
    pack = write_pack(foes_csv="name,tolerance,deck\nOgre,99,9 Gore")
    assert report("--pack", pack, "--option", "foes=ogre,ogre")["losses"] == 20


def test_sim_counts_only_decisions_that_were_asked(run):
    doomed = ["--players", 1, "--option", "engage_cost=10", "--games", 5, "--json"]
    assert json.loads(run("sim", "rite", *doomed).stdout)["decisions"] == 5


def test_sim_shows_a_progress_bar_on_a_terminal(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "60/60" in run("sim", "rite", "--games", 60).stderr


def test_play_runs_a_whole_game_with_mistakes_and_an_undo(run):
    played = run("play", "rite", "--seed", 1, "--bot-seat", 1, typed="x\n0\n1\nu\n" + "1\n" * 200)
    assert played.stdout.count("That is not an option") == 2
    assert "Took back" in played.stdout
    assert (played.returncode, "Result: " in played.stdout) == (0, True)


@pytest.mark.rule("RD-010")
def test_play_shows_the_stakes_with_the_result(run):
    played = run("play", "rite", "--players", 1, "--bot-seat", 0, "--option", "stakes=A goat")
    ending = played.stdout.rpartition("left standing")[2]
    assert ending.index("The stakes: A goat") < ending.index("Result: ")


@pytest.mark.parametrize(("flags", "is_asked"), [([], True), (["--option", "lead=0"], False)])
def test_the_first_person_leads_unless_the_option_is_given(run, flags, is_asked):
    played = run("play", "rite", "--seed", 1, "--bot-seat", 0, *flags, typed="1\n")
    assert ("Who takes the next turn?" in played.stdout) == is_asked


def test_play_takes_undecodable_input_as_a_wrong_answer(run):
    played = run("play", "rite", "--seed", 1, typed=b"1\n\xff\n")
    assert (played.returncode, played.stdout.count("That is not an option")) == (0, 1)


def test_play_gives_a_hint_and_seats_the_search_bot(run, searches):
    played = run("play", "rite", "--seed", 1, "--bot-seat", 0, "--bot", "search", typed="hint\nh\n")
    _, first, again = played.stdout.split("The bot would choose")
    assert ("imagined" in first, again.startswith(first)) == (True, True)
    refused = run("play", "rite", "--bot", "serch")
    assert (refused.returncode, "search" in refused.stderr) == (2, True)


def test_play_stops_quietly_when_input_ends(run):
    assert "unfinished" in run("play", "rite").stdout


def test_pack_check_prints_back_only_the_packs_own_cards(run, write_pack):
    pack = write_pack(mine_csv='name,color,text\n[red]Jab,Red,"strike 2 and draw 1"')
    cards = json.loads(run("pack", "check", pack / "mine.csv", "--json").stdout)["cards"]
    assert [(card["name"], card["text"]) for card in cards] == [("[red]Jab", "Strike 2, Draw 1.")]
    assert "[red]Jab" in run("pack", "check", pack).stdout


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        ("name,color,text\nA,Red,Strke 1\nB,Red,Strke 2", "did you mean 'Strike'?"),
        ("name,class,initiative,top,bottom\nA,Brute,5,Atack 1,Mve 2", "did you mean 'Attack'?"),
    ],
)
def test_pack_check_tells_the_game_from_the_columns(run, write_pack, sheet, complaint):
    assert complaint in run("pack", "check", write_pack(mine_csv=sheet)).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("list chess", "unknown game 'chess'"),
        ("sim rite --players 9", "1 to 6 players"),
        ("sim rite --bot clever", "unknown bot 'clever'"),
        ("sim rite --games 0", "games"),
        ("sim rite --option tolerance", "NAME=VALUE"),
        ("sim rite --option tolerance=lots", "valid integer, not 'lots'"),
        ("play rite --scenario nowhere", "unknown scenario 'nowhere'"),
        ("play rite --bot-seat 5", "seat from 0 to 1"),
        ("pack check nothing.csv", "nothing.csv"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(run, arguments, cause):
    refused = run(*arguments.split())
    assert (refused.returncode, refused.stdout) == (2, "")
    assert cause in refused.stderr


def test_a_busy_port_is_explained(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        refused = run("serve", "--port", port, "--data", tmp_path, "--no-browser")
    assert (refused.returncode, f"Port {port} is already in use" in refused.stderr) == (2, True)


def test_an_unwritable_folder_is_explained(run, tmp_path):
    (tmp_path / "file").touch()
    refused = run("serve", "--port", 0, "--data", tmp_path / "file" / "data", "--no-browser")
    assert (refused.returncode, "Can't write to the data folder" in refused.stderr) == (2, True)


def test_with_no_command_it_serves_and_opens_the_browser(run, monkeypatch):
    served = []
    monkeypatch.setattr("tablewright.cli.serving.serve_table", lambda *given: served.append(given))
    run()
    assert served == [("127.0.0.1", 8642, None, True, None, [])]
