from dataclasses import replace
from pathlib import Path

import pytest

from tablewright.games.corrections import Correction
from tablewright.games.setup import prepare
from tablewright.tables import files
from tablewright.tables.errors import RulesCrashed
from tablewright.tables.visitor import HOST
from tests.tables.test_tables import choose_first, saved, settle
from tests.toy import Toy, ToyRules

pytestmark = pytest.mark.usefixtures("toy")


def crash(*_):
    raise ZeroDivisionError("a secret")


def crash_once_all_have_picked(monkeypatch):
    def tell(state, event):
        return crash() if event.kind == "total" else super(Toy, state).tell(event)

    monkeypatch.setattr(Toy, "tell", tell)


def play_into_the_fault(tables, id):
    while True:
        settle(tables, id)
        choose_first(tables, id)


@pytest.mark.parametrize(
    "seating",
    [{}, {"bots": [1]}, {"orders": ["times"]}],
    ids=["a person's move", "beside a bot", "a standing order's move"],
)
def test_a_crash_keeps_the_game_and_leaves_one_file_that_reproduces_it(
    open_tables, run, data, monkeypatch, caplog, seating
):
    tables = open_tables()
    id = tables.create(prepare("toy"), 1, **seating).id
    with monkeypatch.context() as broken:
        crash_once_all_have_picked(broken)
        for _ in range(2):
            with pytest.raises(RulesCrashed):
                play_into_the_fault(tables, id)
        table = tables.keeper.get(id)
        assert saved(open_tables().keeper.get(id)) == saved(table)
        assert list((data / "faults").iterdir()) == [Path(table.fault.file)]
        with pytest.raises(ZeroDivisionError):
            run("replay", table.fault.file)
    report = Path(table.fault.file).read_text() + caplog.text
    assert not any(seat.token in report for seat in table.seats)
    assert "a secret" not in caplog.text
    assert "ZeroDivisionError: a secret" in run("replay", table.fault.file).stdout
    assert choose_first(tables, id).revision == table.revision + 1


def test_a_crash_in_a_bots_move_is_reproduced(open_tables, run, monkeypatch):
    tables = open_tables()
    id = tables.create(prepare("toy"), 1, bots=[0, 1]).id
    crash_once_all_have_picked(monkeypatch)
    with pytest.raises(RulesCrashed):
        settle(tables, id)
    with pytest.raises(ZeroDivisionError):
        run("replay", tables.keeper.get(id).fault.file)


@pytest.mark.parametrize("deed", ["concede", "back", "correct"])
def test_a_crash_in_what_is_no_choice_is_reproduced(open_tables, run, monkeypatch, toy, deed):
    tables = open_tables()
    id = tables.create(prepare("toy"), 1).id
    choose_first(tables, id)
    monkeypatch.setattr(
        toy, "corrections", lambda *_: [Correction("a", "A", "b", "0", range(2), crash)]
    )
    monkeypatch.setattr(Toy, "concede", crash)
    if deed == "back":
        monkeypatch.setattr("tablewright.tables.history.go_back_to", crash)
    attempt = {
        "concede": lambda: tables.concede(id, HOST, 0),
        "back": lambda: tables.go_back(id, HOST, "d1"),
        "correct": lambda: tables.correct(id, HOST, 1, "a", "1"),
    }[deed]
    with pytest.raises(RulesCrashed):
        attempt()
    with pytest.raises(ZeroDivisionError):
        run("replay", tables.keeper.get(id).fault.file)


@pytest.mark.parametrize("part", ["view", "label", "preview"])
def test_a_crash_in_showing_the_table_is_reproduced(open_tables, run, data, monkeypatch, part):
    file = files.write_fault(
        data, open_tables().create(prepare("toy")), ValueError(), files.Attempt()
    )
    monkeypatch.setattr(ToyRules, part, crash)
    with pytest.raises(ZeroDivisionError):
        run("replay", file)


def test_a_position_that_cannot_be_shown_is_bad_input(open_tables, run, data, monkeypatch):
    table = open_tables().create(prepare("toy"))
    monkeypatch.setattr(ToyRules, "view", crash)
    refused = run("replay", table.id, "--data", data)
    assert (refused.returncode, "raised ZeroDivisionError" in refused.stderr) == (2, True)


def test_a_report_that_cannot_be_written_is_not_offered(open_tables, data):
    table = open_tables().create(prepare("toy"))
    with pytest.raises(AttributeError):
        files.write_fault(data, replace(table, match=None), ValueError(), files.Attempt())
    assert list((data / "faults").iterdir()) == []
