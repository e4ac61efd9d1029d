"""A campaign's routes, on a shared table."""

import re

import pytest

from tests.web.guests import Person
from tests.web.test_access import ROUTES

GUESTS = [it for it in ROUTES if it[1].startswith("/campaigns/{id}/as/")]
EVIL = "<img src=x onerror=1>"


class Saga:
    """The host is player 1. Ann, a friend, is player 2."""

    def __init__(self, server, master="host"):
        players = [{"name": "", "holder": "host"}, {"name": EVIL, "holder": "guest"}]
        answer = server.host.post(
            "/campaigns", game="toy", name=EVIL, players=players, master=master
        )
        self.server = server
        self.host = server.host.at(answer.json()["go"].partition("?")[0])
        *_, self.link = self.links()
        self.ann = server.enter(self.link)

    def links(self):
        return re.findall(
            r'value="(https://table.test/enter#[^"]+)"', self.host.get("?page=players").text
        )

    def begin(self):
        self.table = self.server.host.at(self.host.post("/begin").json()["go"])
        return self.table.address.rpartition("/")[2]

    def seat(self, person, path="/join", **body):
        answer = person.post(path, **body)
        self.server.client.cookies.clear()
        cookie = answer.headers["set-cookie"].split(";")[0]
        return Person(person.client, answer.json()["go"], cookie)


@pytest.fixture
def saga(server):
    return Saga(server)


def test_one_link_leads_to_the_character_to_its_seat_and_back(saga):
    table = saga.begin()
    assert "is under way" in saga.ann.get().text
    seated = saga.seat(saga.ann, table=table)
    assert seated.address == f"/tables/{table}/as/1"
    stamp = saga.ann.get("/stamp").json()
    saga.table.post("/concede", seat=0)
    assert saga.ann.get("/stamp").json() != stamp
    assert f'href="{saga.ann.address}">Back to the campaign' in seated.get().text
    assert saga.ann.post("/settle", table=table).status_code == 403
    assert f'data-post="{saga.host.address}/settle"' in saga.table.get().text
    for _ in range(2):
        assert saga.host.post("/settle", table=table).json() == {"go": saga.host.address}
    assert "2 coins" in saga.ann.get().text
    assert "/settle" not in saga.table.get().text
    assert "/back" not in saga.table.get().text + saga.table.get("/history").text


def test_a_friend_who_is_game_master_begins_and_watches(server):
    saga = Saga(server, master="guest")
    umpire = server.enter(saga.links()[0])
    assert saga.seat(umpire, "/begin").address.endswith("/as/spectator")


def test_a_guests_routes_need_a_living_link_to_that_campaign(server, saga):
    table, ended, elsewhere = saga.begin(), saga.ann, Saga(server).ann
    saga.host.post("/hand-over", member=2, holder="guest")
    bodies = {"{member}": {"do": "clear"}, "name": {"member": 2, "name": "Eve"}}
    bodies |= dict.fromkeys(["join", "settle", "call-off"], {"table": table})  # noqa: RUF024
    stamp = saga.host.get("/stamp").json()
    for person in (server.stranger, server.host, ended, elsewhere):
        for method, path in GUESTS:
            tail = path.partition("{place}")[2]
            body = bodies.get(tail.rpartition("/")[2], {}) if method == "POST" else None
            url = ended.address + tail.format(name="gamble", member=2)
            assert person.ask(method, url, json=body).status_code == 403, path
    assert (len(GUESTS) > 5, saga.host.get("/stamp").json()) == (True, stamp)


def test_a_guest_sees_no_link_and_renames_only_themselves(saga):
    assert "enter#" not in saga.ann.get("?page=players").text
    assert saga.ann.post("/name", member=1, name="Eve").status_code == 403
    assert saga.ann.post("/name", member=2, name="Ann").status_code == 200
    assert saga.ann.post("/call-off", table=saga.begin()).status_code == 403


def test_names_stay_text_on_every_page(server, saga):
    saga.host.post("/deeds/say", words=EVIL)
    for page in (server.host.get("/"), saga.ann.get(), saga.host.get("?page=players")):
        assert "&lt;img src=x" in page.text
        assert EVIL not in page.text
    header = saga.host.get("/export").headers["content-disposition"]
    assert header == 'attachment; filename="img-src-x-onerror-1.campaign.json"'


def test_the_home_page_imports_a_campaign_and_lists_it_without_its_games(server, saga):
    file = saga.host.get("/export").content
    table = saga.begin()
    assert "tablewright export" in saga.host.get("/export").json()["detail"]
    twin = server.host.ask("POST", "/tables/import", content=file).json()["go"]
    home = server.host.get("/").text
    assert (f'href="{twin}"' in home, table in home) == (True, False)
    damaged = file.replace(b'"journal"', b'"diary"')
    assert server.host.ask("POST", "/tables/import", content=damaged).status_code == 422


def test_a_fight_is_not_deleted_from_its_table_but_one_that_is_gone_can_be_called_off(saga):
    table = saga.begin()
    assert "Call it off" in saga.table.post("/delete").json()["detail"]
    saga.server.tables.delete(table)
    assert "Call off the fight" in saga.host.get().text


def test_a_page_or_a_campaign_that_is_not_there_is_a_404(server, saga):
    answers = [saga.host.get("?page=../base"), server.host.get("/campaigns/none")]
    assert [each.status_code for each in answers] == [404, 404]
