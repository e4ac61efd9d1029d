"""The Print buttons, and who may press them."""

import re

import pytest
from fastapi.testclient import TestClient

from tablewright.games.setup import example_pack
from tablewright.web.app import create_app
from tablewright.web.printing import jobs
from tablewright.web.printing.sheets import laid_out
from tests.printing.test_command import names_in
from tests.web.guests import SHARED, Server

GAMES = ["rite", "rylio", "gloomhaven"]


@pytest.fixture
def server(open_tables):
    tables = open_tables()
    with TestClient(create_app(tables, SHARED), base_url="http://localhost") as client:
        yield Server(client, tables)


def print_link(page):
    return next(iter(re.findall(r'href="([^"]*/print)"', page.text)), None)


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_of_a_game_and_its_example_is_drawn_as_whole_cards(game):
    job = jobs.whole_game(game, [example_pack(game)])
    cards = laid_out(job, "a4", False).cards
    assert {entry["name"] for _, entry in job.entries} <= names_in("".join(cards)).keys()
    assert all(card.count("<span") == card.count("</span>") for card in cards)


def test_a_campaigns_secrets_are_not_printed():
    assert not {"events", "envelopes"} & set(jobs.whole_game("gloomhaven").groups)


def test_a_pack_prints_with_its_manual_cards_marked(server):
    pack = server.host.post("/games/rite/workshop").json()["go"].partition("?")[0]
    assert "no cards to print" in server.host.get(f"{pack}/print").text
    cells = {"name": "Dare", "color": "Red", "text": "Sing a song.", "manual": "x"}
    server.host.post(f"{pack}/save", kind="cards", cells=cells)
    page = server.host.get(print_link(server.host.get(pack))).text
    assert (names_in(page), page.count("By hand")) == ({"Dare": 1}, 1)


def test_a_wrong_choice_is_refused_on_a_page_that_offers_the_right_ones(server):
    page = server.host.get("/games/rite/print?only=purple")
    assert (page.status_code, '<option value="red"' in page.text) == (422, True)
    assert server.host.get("/games/rite/print?paper=a3").status_code == 422
    assert server.host.get("/games/chess/print").status_code == 404


@pytest.mark.parametrize("game", ["rite", "rylio"])
def test_a_guest_prints_their_own_campaign_deck_and_the_host_any(server, game):
    players = [{"name": "Ann", "holder": "guest"}, {"name": "Bob", "holder": "bot"}]
    go = server.host.post("/campaigns", game=game, name="Ours", players=players).json()["go"]
    host = server.host.at(go.partition("?")[0])
    assert host.get("/deck/1/print").status_code == 404
    for holder in ("bot", "guest"):  # a bot makes her a character
        host.post("/hand-over", member=1, holder=holder)
    ann = server.enter(re.search(r'value="(https://[^"]+)"', host.get("?page=players").text)[1])
    own = ann.ask("GET", print_link(ann.get("?page=deck&member=1")))
    assert names_in(own.text) == names_in(host.get("/deck/1/print").text)
    assert names_in(own.text).total() >= 24
    assert print_link(ann.get("?page=deck&member=2")) is None
    assert [it.get("/deck/2/print").status_code for it in (ann, host)] == [403, 200]
    assert host.get("/deck/9/print").status_code == 404
