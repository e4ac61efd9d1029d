"""When the rules crash."""

import json

import pytest

from tablewright.engine.bot import Bot
from tablewright.tables import faults, files
from tablewright.web.reach import LOCAL
from tests.toy import Toy, ToyRules
from tests.web.guests import hear

SECRET = "the next card is the ace"


def crash(*_):
    raise ValueError(SECRET)


@pytest.fixture
def doubling_crashes(monkeypatch):
    def pick(self, seat, pick=Toy._pick):
        card, times = pick(self, seat)
        return crash() if times == 2 else (card, times)

    monkeypatch.setattr(Toy, "_pick", pick)


def double(night, person, seat):
    return person.post("/move", **night.first_move(seat), then=["2"])


def reports(night):
    return files.fault_files(night.server.tables.keeper.folder, night.id)


@pytest.mark.usefixtures("doubling_crashes")
def test_a_crash_in_a_move_changes_nothing_and_its_file_reproduces_it(serve):
    night = serve(LOCAL).start()
    before = files.export(night.table)
    assert double(night, night.host, 0).status_code == 500
    assert files.export(night.table) == before
    assert f'href="{night.host.address}/fault"' in night.host.get().text
    _, match, beside = files.read(night.host.get("/fault").json())
    card, times = beside.fault.choices
    match.choose(beside.fault.seat, card)
    with pytest.raises(ValueError, match=SECRET):
        match.choose(beside.fault.seat, times)
    assert night.move(night.host, 0).status_code == 200
    assert "ran into a fault" not in night.host.get().text


@pytest.mark.usefixtures("doubling_crashes")
def test_everyone_hears_of_a_crash_but_only_the_file_has_its_words(night, caplog):
    with night.bob.listen() as socket:
        answer = double(night, night.ann, 1)
        notice = hear(socket, "notices", "The game is as it was")
    (report,) = reports(night)
    hosts_page = night.host.get().text
    assert (str(report) in hosts_page, str(report) in notice) == (True, False)
    assert SECRET not in answer.text + notice + hosts_page + caplog.text
    assert (SECRET in report.read_text(), night.ann.token in report.read_text()) == (True, False)
    assert night.host.get("/fault").status_code == 403
    night.host.post("/concede", seat=0)
    assert night.host.get("/fault").text == report.read_text()


@pytest.mark.usefixtures("doubling_crashes")
def test_repeating_a_crash_cannot_fill_the_disk_and_deleting_leaves_no_file(night):
    for attempt in range(faults.FILES_KEPT + 2):
        night.ann.post("/name", text=f"Ann {attempt}")
        double(night, night.ann, 1)
    assert len(reports(night)) == faults.FILES_KEPT
    assert str(reports(night)[-1]) == night.table.fault.file
    night.host.post("/delete")
    assert reports(night) == []


@pytest.mark.usefixtures("doubling_crashes")
def test_a_crash_is_still_told_if_its_file_cannot_be_written(night, monkeypatch):
    monkeypatch.setattr(files, "write_fault", crash)
    assert double(night, night.ann, 1).status_code == 500
    assert "The game is as it was" in night.host.get().text


def test_a_crashing_bot_stops_and_a_person_can_take_its_seat(server, toy, monkeypatch):
    monkeypatch.setattr(toy, "heuristic_bot", type("Crashing", (Bot,), {"choose": crash}))
    night = server.start(bots=[1])
    with night.host.listen() as socket:
        hear(socket, "notices", "The game is as it was")
        assert night.table.revision == 0
        assert files.read(json.loads(reports(night)[0].read_text()))[2].table.bots == [1]
        night.host.post("/hand-over", seat=1, holder="host")
        assert night.move(night.host, 1).status_code == 200


def test_a_table_that_cannot_be_drawn_names_its_file_and_can_be_taken_back(
    night, monkeypatch, caplog
):
    def prompt(self, state, question):
        return crash() if question.kind == "times" else "Which card?"

    monkeypatch.setattr(ToyRules, "prompt", prompt)
    moves = [night.first_move(0), night.first_move(1)]
    with night.ann.listen() as socket:
        socket.receive_json()
        night.ann.post("/move", **moves[1])
        assert "ran into a fault" in socket.receive_json()["failure"]
    night.host.post("/move", **moves[0])
    api = night.ann.ask("GET", f"/api/tables/{night.id}", night.ann.bearer)
    answers = [night.host.get(), night.ann.get(), night.ann.get("/inspect/x"), api]
    assert [each.status_code for each in answers] == [500] * 4
    assert [night.table.fault.file in each.text for each in answers] == [True, False, False, False]
    assert SECRET not in "".join(each.text for each in answers) + caplog.text
    for move in moves:
        night.host.post("/back", entry=move["decision"])
    assert [each.get().status_code for each in (night.host, night.ann)] == [200, 200]


def test_a_crash_in_conceding_or_correcting_is_a_fault_too(night, toy, monkeypatch):
    monkeypatch.setattr(Toy, "wind_up", crash)
    monkeypatch.setattr(toy, "corrections", crash)
    answers = [
        night.host.post("/concede", seat=0),
        night.host.get("/corrections"),
        night.host.post("/correct", revision=0, key="pile", value="1"),
    ]
    assert [(it.status_code, SECRET in it.text) for it in answers] == [(500, False)] * 3
    assert (night.table.revision, len(reports(night))) == (0, 1)


@pytest.mark.parametrize("game", ["rite", "gloomhaven", "rylio"])
def test_a_guest_cannot_stop_the_bots_by_asking_about_nonsense(server, game):
    night = server.start(game=game, guests=[1])
    for path in ("/inspect/none", "/inspect/-1", "/inspect/0", "/history?skip=-5"):
        assert night.ann.get(path).status_code == 200
    assert night.table.fault is None
