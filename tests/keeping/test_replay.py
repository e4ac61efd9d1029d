import gzip
import json
import re

import pytest

import tablewright
from tablewright.engine import replay
from tablewright.engine.events import EVERYONE, REASON
from tablewright.games.setup import prepare
from tablewright.tables import files
from tablewright.tables.table import Seat, Table
from tablewright.tables.visitor import HOST
from tests.keeping.conftest import RELEASED
from tests.tables.test_tables import choose_first, saved


def played(game, choices=25):
    """Conceded, if it lasts longer."""
    setup = prepare(game)
    match = setup.begin(3)
    for _ in range(choices):
        if match.questions:
            match.choose(match.questions[0].seat, match.questions[0].options[0].key)
    if not match.result:
        match.concede(0)
    return Table("0", "Tuesday", 0, [Seat("", False, [])] * 2, setup, match)


def told(output):
    return re.findall(r"^(?:Turn .* > )?  (.*)", output, re.MULTILINE)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.json").write_text(files.export(played("rite")))
    return tmp_path / "game.json"


@pytest.mark.parametrize("game", ["gloomhaven", "rite", "rylio"])
def test_a_finished_game_is_told_in_full_without_running_a_rule(run, tmp_path, monkeypatch, game):
    table, file = played(game), tmp_path / "game.json"
    file.write_text(files.export(table))
    monkeypatch.setattr(replay, "_run", None)
    texts = {event.text for segment in table.match.segments for event in segment.events}
    for seat, flags in ((EVERYONE, []), (1, ["--seat", 1])):
        events = [each.text for each in table.match.events([seat]) if each.kind != REASON]
        for how in ("--all", "--step"):
            output = run("replay", file, how, *flags, typed="\n" * 500).stdout
            assert [line for line in told(output) if line in texts] == events
            assert f"Result: {table.match.result.outcome}" in output


def test_only_the_seat_that_is_asked_for_shows_its_secrets(run, tmp_path, toy):
    (file := tmp_path / "game.json").write_text(files.export(played("toy")))
    assert "You draw" not in run("replay", file).stdout
    assert "You draw" in run("replay", file, "--seat", 0).stdout


def test_stepping_goes_on_back_and_by_rounds(run, file):
    def turns(typed):
        stepped = run("replay", file, "--step", typed=typed)
        assert stepped.returncode == 0
        return [int(each) for each in re.findall(r"Turn (\d+) of \d+ >", stepped.stdout)]

    assert turns("b\n\n\nB\nq\n\n") == [1, 1, 2, 3, 2]
    assert turns(b"\xff\n") == [1, 2]
    rounds = [each.checkpoint.round for each in played("rite").match.segments]
    assert turns("r\nr\n") == [1 + rounds.index(each) for each in sorted(set(rounds))[:3]]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("save-*.gz")), ids=lambda p: p.name)
def test_a_released_save_replays(run, tmp_path, path):
    (file := tmp_path / "old.json").write_bytes(gzip.decompress(path.read_bytes()))
    replayed = run("replay", file)
    assert (replayed.returncode, bool(told(replayed.stdout))) == (0, True)


def test_an_exported_game_is_the_same_game_without_its_tokens(run, open_tables, data, tmp_path):
    tables = open_tables()
    table = choose_first(tables, tables.create(prepare("rite"), bots=[1]).id)
    assert run("export", table.id, tmp_path, "--data", data).returncode == 0
    (file,) = tmp_path.glob("*.tablewright.json")
    text = file.read_text()
    assert not any(seat.token in text for seat in table.seats)
    assert tablewright.loads(text).view(0) == table.match.view(0)
    twin = tables.import_file(json.loads(text))
    assert (twin.name, twin.bots, saved(twin)[1]) == (table.name, [1], saved(table)[1])
    assert run("export", table.id, file, "--data", data).returncode == 2
    assert file.read_text() == text


@pytest.mark.parametrize("name", ["Mr. Smith vs. the hounds", "data", "🐉"])
def test_a_stored_game_is_found_by_any_name(run, open_tables, data, monkeypatch, name):
    monkeypatch.chdir(data.parent)
    tables = open_tables()
    wanted, other = (tables.create(prepare("rite")).id for _ in range(2))
    tables.concede(wanted, HOST, 0)
    assert other in run("replay", "hounds at the gate", "--data", data).stderr
    tables.rename(wanted, name)
    tables.rename(other, "🎲")
    assert "Result: " in run("replay", name, "--data", data).stdout
    assert "There is no game" in run("replay", "?", "--data", data).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_replays_alike(run, file, encoding):
    expected = run("replay", file).stdout
    file.write_text(json.dumps(json.loads(file.read_text()), indent=1), encoding, newline="\r\n")
    assert run("replay", file).stdout == expected


def test_a_file_cannot_send_commands_to_the_terminal(run, file):
    save = json.loads(file.read_text())
    save["segments"][1]["events"][0]["text"] = "\x1b[2J[red]Hello"
    file.write_text(json.dumps(save))
    assert "[2J[red]Hello" in (output := run("replay", file).stdout)
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("edit", "flags", "cause"),
    [
        (lambda text: text[:-99], [], "game.json: This is not a Tablewright save"),
        (lambda text: text.replace('"format":', '"format":9', 1), [], "newer Tablewright"),
        (lambda text: text.replace('"bots":[]', '"bots":7'), [], "damaged: table bots"),
        (str, ["--seat", 2], "seat from 0 to 1"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(run, file, edit, flags, cause):
    file.write_text(edit(file.read_text()))
    refused = run("replay", file, *flags)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert cause in refused.stderr


def test_what_is_not_there_is_named(run, data):
    assert "Can't read lost.json" in run("replay", "lost.json", "--data", data).stderr
    assert "no game 'lost'" in run("export", "lost", "--data", data).stderr
    assert not data.exists()
