"""The host's saved decks."""

import json
import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from tablewright.games.decks.builder import DeckError
from tablewright.games.decks.editing import Edit
from tablewright.store.errors import StoreError
from tablewright.tables.decks import Decks
from tablewright.web.app import create_app
from tests.keeping.conftest import run  # noqa: F401

KORVATH = Edit(do="copy", text="korvath")


@pytest.fixture
def decks(open_tables):
    return Decks(open_tables().keeper.database)


def test_each_change_outlasts_a_restart_and_can_be_undone(decks, open_tables):
    id = decks.create("rite", KORVATH).id
    before = decks.get(id).draft
    decks.edit(id, Edit(do="clear"))
    restarted = Decks(open_tables().keeper.database)
    assert restarted.get(id).draft.pile("cards") != before.pile("cards")
    restarted.undo(id)
    assert restarted.get(id).draft == before
    with pytest.raises(DeckError, match="no change to take back"):
        restarted.undo(id)


@pytest.mark.parametrize(
    "edit",
    [
        Edit(do="add", text="bsh"),
        Edit(do="add", key="sideboard", text="bash"),
        Edit(do="choose", key="aspect", text="Tail"),
        Edit(do="choose", key="hero", text="Knight"),
        Edit(do="paste", text="2 Bash\n2 Blok"),
        Edit(do="copy", text="nobody"),
    ],
)
def test_a_refused_change_names_its_cause_and_loses_nothing(decks, edit):
    deck = decks.create("rite", KORVATH)
    with pytest.raises(DeckError, match="unknown"):
        decks.edit(deck.id, edit)
    assert decks.get(deck.id) == deck


def test_copies_get_names_of_their_own(decks):
    names = [decks.create("rite", KORVATH).draft.name for _ in range(3)]
    assert names == ["Korvath", "Korvath 2", "Korvath 3"]


@pytest.mark.parametrize("game", ["rite", "rylio"])
def test_a_deck_built_on_its_page_is_offered_once_legal_and_takes_its_seat(open_tables, game):
    tables = open_tables()
    with TestClient(create_app(tables), base_url="http://localhost") as client:
        page = client.post(f"/games/{game}/decks", json={"do": "clear"}).json()["go"]
        client.post(page, json={"do": "rename", "text": '<b>"Mine"'})
        assert "Not legal yet" in client.get(page).text
        assert "data-list" not in client.get(f"/games/{game}/new").text
        client.post(page, json={"do": "complete"})
        pages = [client.get(it).text for it in (page, f"/games/{game}/decks", f"/games/{game}/new")]
        assert all("&lt;b&gt;" in each and '<b>"Mine' not in each for each in pages)
        options = {"decks": ["", unescape(re.search('data-list="([^"]+)"', pages[-1])[1])]}
        go = client.post("/tables", json={"game": game, "options": options}).json()["go"]
        assert tables.keeper.get(go.split("/")[-1]).setup.options["decks"] == options["decks"]
        assert client.post(f"{page}/delete").json() == {"go": f"/games/{game}/decks"}
        assert client.get(page).status_code == 404


def test_a_damaged_deck_is_named_and_can_be_deleted(decks, open_tables):
    id = decks.create("rite", KORVATH).id
    with open_tables().keeper.database.writing() as connection:
        connection.execute("UPDATE decks SET versions = '[{'")
    with pytest.raises(StoreError, match="damaged"):
        decks.edit(id, KORVATH)
    decks.delete(id)
    assert decks.of_game("rite") == []


def test_sim_takes_a_saved_deck_by_name_as_it_takes_its_list(decks, run, tmp_path):  # noqa: F811
    file = tmp_path / "deck.txt"
    file.write_text(decks.text_of(decks.create("rite", Edit(do="copy", text="tamsin"))), "utf-16")
    command = ["sim", "rite", "--games", 20, "--json", "--data", tmp_path / "data"]
    flags = [["--deck", "tamsin"], ["--deck", file], []]
    saved, listed, usual = (json.loads(run(*command, *it).stdout)["decisions"] for it in flags)
    assert saved == listed != usual
    refused = run(*command, "--deck", "Tamsn")
    assert (refused.returncode, "did you mean 'Tamsin'" in refused.stderr) == (2, True)
