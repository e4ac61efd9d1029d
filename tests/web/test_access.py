"""Who may reach what. The routes are read from the app, so a new one is covered at once."""

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tablewright.web.app import every_route
from tablewright.web.reach import LOCAL
from tests.web.guests import KEY, SHARED, Person, last_word

ROUTES = [
    (method, route.path)
    for route in iter_route_contexts(every_route().routes)
    for method in route.methods or ()
]
PUBLIC = {
    "/enter",
    "/games/{game}/cards",
    "/games/{game}/rules",
    "/fonts/{name}.ttf",
    "/games/{game}/{name}.css",
}
GUESTS = [(method, path) for method, path in ROUTES if path.startswith("/tables/{id}/as/")]
BODIES = {
    "move": {"decision": "d1", "option": "0"},
    "choices": {"decision": "d1", "option": "0"},
    "always": {"decision": "d1"},
    "hint": {"decision": "d1"},
    "back": {"entry": "d1"},
    "concede": {"seat": 0},
    "standing-order": {"kind": "card", "stands": True},
    "correct": {"revision": 0, "key": "pile", "value": "1"},
    "name": {"text": "Eve"},
    "say": {"text": "Hello"},
}


def visit(person, night, method, path, headers=None):
    url = path.format(
        id=night.id, place=1, game="toy", name="text", subject="x", turn=0, member=1, number=1
    )
    body = BODIES.get(path.rpartition("/")[2], {}) if method == "POST" else None
    return person.ask(method, url, headers, json=body)


def statuses(person, night, routes, headers=None):
    return {route: visit(person, night, *route, headers).status_code for route in routes}


def test_without_the_key_nobody_reaches_a_hosts_route(server, night):
    hosts = [each for each in ROUTES if "{place}" not in each[1] and each[1] not in PUBLIC]
    disguised = Person(server.client, "", f"{SHARED.key_cookie}={night.ann.token}")
    people = [server.stranger, night.ann, night.spectator, disguised]
    before = night.table
    for person in people:
        assert statuses(person, night, hosts) == dict.fromkeys(hosts, 401)
    pages = [each for each in hosts if not each[1].startswith("/api/tables/")]
    assert statuses(server.stranger, night, pages, night.ann.bearer) == dict.fromkeys(pages, 401)
    assert (night.table, len(server.tables.keeper.headings())) == (before, 1)
    with night.ann.at(night.host.address).listen() as socket:
        assert socket.receive_json() == {"reload": True}


def test_a_guests_routes_need_a_living_link_to_that_table(server, night):
    ended, elsewhere = night.ann, server.start(guests=[1]).ann
    night.host.post("/hand-over", seat=1, holder="guest")
    before = night.table
    for person in (server.stranger, server.host, ended, elsewhere):
        assert statuses(person, night, GUESTS) == dict.fromkeys(GUESTS, 403)
        with person.at(ended.address).listen() as socket:
            assert socket.receive_json() == {"reload": True}
    assert night.table == before


def test_a_spectator_can_only_look_and_talk(night):
    spectator, revision = night.spectator, night.table.revision
    found = statuses(spectator, night, GUESTS)
    allowed = {path.partition("{place}")[2] for (_, path), it in found.items() if it < 400}
    looks = {"", "/inspect/{subject}", "/log", "/log.txt", "/history"}
    assert allowed == looks | {"/say", "/play-on"}
    assert set(found.values()) == {200, 403, 404}
    choice = spectator.ask(
        "POST", f"/api/tables/{night.id}/choices", spectator.bearer, json=night.first_move(0)
    )
    assert (choice.status_code, night.table.revision) == (403, revision)


def test_a_seat_is_its_cookies_whatever_the_address_says(night):
    assert night.move(night.ann.at(night.bob.address), 2).status_code == 403
    assert night.move(night.ann, 0).status_code == 403
    assert night.move(night.host, 1).status_code == 403
    assert night.table.revision == 0


def test_only_the_host_concedes_for_the_party_and_a_dragon_for_itself(server):
    night = server.start(game="rite", options={"dragon": True}, guests=[1, 2])
    hero, dragon = night.ann, night.bob
    for person, seat in [(hero, 0), (hero, 1), (hero, 2), (hero, 9), (dragon, 0), (dragon, -1)]:
        assert person.post("/concede", seat=seat).status_code == 403
    assert night.host.post("/concede", seat=9).status_code == 422
    assert [each.get("/corrections").status_code for each in (hero, dragon)] == [403, 200]
    dragon.post("/concede", seat=2)
    assert night.table.match.result.outcome == "win"


def test_the_key_opens_the_hosts_pages_by_cookie_or_header(server):
    asked = server.stranger.ask("GET", "/", {"Accept": "text/html"})
    assert (asked.status_code, 'data-post="/enter"' in asked.text) == (401, True)
    for wrong in ("", "wrong", f"{KEY}x", "é", "."):
        assert server.stranger.post("/enter", text=wrong).status_code == 403
    assert server.enter(f"http://localhost/enter#{KEY}").get().status_code == 200
    created = server.stranger.ask("POST", "/api/tables", server.host.bearer, json={"game": "toy"})
    assert created.status_code == 201


def test_on_loopback_the_local_user_is_the_host_and_no_key_opens_anything(serve):
    local = serve(LOCAL).stranger
    assert local.post("/tables", game="toy").status_code == 200
    assert local.post("/enter", text="").status_code == 403


@pytest.mark.parametrize("origin", ["http://localhost", SHARED.address])
def test_cookies_are_hidden_from_scripts_and_other_sites_and_keep_to_their_path(night, origin):
    for secret, path in [(KEY, "/"), (night.link(1), f"/tables/{night.id}/as/1")]:
        answer = night.host.ask("POST", "/enter", {"Origin": origin}, json={"text": secret})
        flags = set(answer.headers["set-cookie"].split("; "))
        assert {"HttpOnly", "SameSite=lax", f"Path={path}"} <= flags
        assert ("Secure" in flags) == origin.startswith("https")


@pytest.mark.parametrize("reach", [LOCAL, SHARED])
def test_another_sites_host_or_origin_is_refused_everywhere(serve, reach):
    night = serve(reach).start(guests=[1])
    origins = ("http://evil.test", "null", "http://localhost:1", f"{SHARED.address}.evil.test")
    hosts = ("evil.test", "localhost.evil.test", "[", "")
    for headers in [{"Origin": each} for each in origins] + [{"Host": each} for each in hosts]:
        assert night.host.ask("GET", "/", headers).status_code == 403
        for person in (night.host, night.ann):
            with pytest.raises(WebSocketDisconnect), person.listen(headers):
                pass
    for headers in ({"Origin": origins[0]}, {"Host": hosts[0]}):
        assert statuses(night.host, night, ROUTES, headers) == dict.fromkeys(ROUTES, 403)


def test_a_shared_table_answers_to_its_public_name_and_to_bare_addresses(serve):
    shared, local = serve().host, serve(LOCAL).host
    for headers in ({"Host": "table.test"}, {"Host": "192.0.2.7:8642"}, {"Origin": SHARED.address}):
        assert [each.ask("GET", "/", headers).status_code for each in (shared, local)] == [200, 403]


@pytest.mark.parametrize("name", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP"])
def test_nobody_behind_a_proxy_is_taken_for_the_local_user(serve, name):
    refused = serve(LOCAL).stranger.ask("GET", "/", {name: "127.0.0.1"})
    assert (refused.status_code, "--public-url" in refused.text) == (403, True)
    assert serve().stranger.ask("GET", "/", {name: "127.0.0.1"}).status_code == 401


def test_every_kind_of_answer_carries_the_policy(server, night, monkeypatch):
    host = server.host
    answers = [visit(host, night, *each) for each in ROUTES if "delete" not in each[1]] + [
        host.get("/static/base.css"),
        host.get("/static/none"),
        host.ask("PUT", "/"),
        host.ask("GET", "/enter/", follow_redirects=False),
        host.ask("GET", "/", {"Host": "evil.test"}),
        host.post("/tables", game="x" * 70_000),
        server.stranger.get("/"),
    ]
    monkeypatch.setattr(server.tables.keeper, "headings", lambda: 1 / 0)
    careless = TestClient(server.client.app, "http://localhost", raise_server_exceptions=False)
    answers.append(careless.get("/", headers=host.bearer))
    assert {200, 307, 401, 403, 404, 405, 413, 422, 500} <= {it.status_code for it in answers}
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert night.ann.get().headers["Cache-Control"] == "no-store"


def test_deleting_a_table_ends_its_pages(night):
    with night.ann.listen() as socket:
        socket.receive_json()
        night.host.post("/delete")
        assert last_word(socket) == {"reload": True}
    assert night.ann.get().status_code == 404
