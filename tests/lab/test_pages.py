import gzip
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from tablewright.lab.folder import Folder
from tablewright.lab.pages import whole_page
from tests.web.conftest import client as client

RELEASED_RUN = Path(__file__).parents[1] / "released/run-1-rite.json.gz"
HOUND = "encounters/hounds-at-the-gate/foes/1/tolerance#1"


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch, without_pages):
    monkeypatch.setattr("tablewright.lab.runs.cores", lambda: 0)


def start(client, **form):
    usual = {"kind": "report", "sides": [{}], "scenario": "hounds-at-the-gate", "players": "1"}
    answer = client.post("/games/rite/lab", json=usual | {"games": "4"} | form)
    return answer.json().get("go") or answer


def finished(client, run):
    client.app.state.site.runs.attempt(run.rpartition("/")[2]).thread.join()
    return client.get(f"{run}/progress").json()


@pytest.mark.parametrize("game", ["rite", "rylio", "gloomhaven"])
def test_each_game_offers_its_numbers_to_vary(client, game):
    assert 'value="cards/' in client.get(f"/games/{game}/lab?kind=sweep").text


def test_a_run_can_be_cancelled_resumed_and_deleted_and_another_waits_its_turn(client):
    long, short = start(client, games="1000000"), start(client)
    assert client.get(f"{short}/progress").json()["state"] == "waiting"
    assert client.get(f"{long}/download/json").status_code == 422
    client.post(f"{long}/cancel")
    assert "Go on" in client.get(long).text
    assert finished(client, short)["state"] == "finished"
    client.post(f"{long}/resume")
    assert "Cancel" in client.get(long).text
    client.post(f"{long}/delete")
    listed = client.get("/games/rite/lab").text
    assert (client.get(long).status_code, long in listed, short in listed) == (404, False, True)


def test_a_runs_page_reuses_the_charts_of_its_file(client, monkeypatch):
    monkeypatch.setattr("tablewright.lab.publishing.whole_page", whole_page)
    run = start(client)
    finished(client, run)
    monkeypatch.delattr("tablewright.lab.charts._chart")
    file, page = (
        re.findall('data:image/svg[^"]+', client.get(each).text)
        for each in (f"{run}/download/html", run)
    )
    assert page == file != []


def test_a_finished_run_gives_its_files_and_opens_an_outlier_on_the_table(client):
    run = start(client, kind="compare", sides=[{"deck": "hask"}, {"options": "tolerance=1; "}])
    assert "B" in finished(client, run)["verdict"]
    sides = client.get(f"{run}/download/json").json()["sides"]
    assert ("Hask" in sides[0]["options"]["decks"][0], sides[1]["wins"]) == (True, 0)
    tables = zipfile.ZipFile(io.BytesIO(client.get(f"{run}/download/csv").content))
    assert tables.namelist() == ["results.csv", "differences.csv"]
    replay = client.post(f"{run}/replays/1").json()["go"]
    assert (replay.endswith("/replay"), "From the lab" in client.get(replay).text) == (True, True)
    missing = (f"{run}/replays/99", f"{run}/keep", "/runs/..%2F..%2Flab/delete")
    assert {client.post(each).status_code for each in missing} == {404}


def test_tuned_numbers_become_a_pack_that_the_lab_can_measure(client):
    run = start(client, kind="tune", vary=[{"name": HOUND, "values": "50,60"}, {}], trials="2")
    finished(client, run)
    pack = client.post(f"{run}/keep").json()["go"].rpartition("/")[2]
    again = start(client, sides=[{"packs": [pack]}])
    assert finished(client, again)["verdict"].startswith("The party wins 0.0%")


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({"games": "lots"}, "games"),
        ({"kind": "compare"}, "two sides"),
        ({"kind": "sweep", "vary": [{"name": "tolerance"}]}, "NAME=8..12"),
        ({"sides": [{"options": "tolerance"}]}, "NAME=VALUE"),
        ({"sides": [{"deck": "nobody"}]}, "ready-made deck"),
    ],
)
def test_a_bad_form_is_refused_and_starts_nothing(client, form, complaint):
    refused = start(client, **form)
    assert (refused.status_code, client.app.state.site.runs.ids()) == (422, [])
    assert complaint in refused.json()["detail"]


def test_a_run_of_the_first_format_opens_and_can_be_played_again(client):
    runs, id = client.app.state.site.runs, "0" * 16
    folder = Folder(runs._folder / id)
    for name, text in json.loads(gzip.decompress(RELEASED_RUN.read_bytes())).items():
        folder.write(name, text.encode())
    assert "The party wins 90.0%" in client.get(f"/runs/{id}").text
    assert "From the lab" in client.get(client.post(f"/runs/{id}/replays/1").json()["go"]).text
    (folder.path / "results.json").unlink()
    client.post(f"/runs/{id}/resume")
    assert finished(client, f"/runs/{id}")["state"] == "finished"
    assert folder.results()["total"]["games"] == 10
