"""Too much, or too fast."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi import HTTPException

from tablewright.web import limits, pages
from tablewright.web.limits import MAX_BODY_BYTES, MAX_IMPORT_BYTES, MAX_PAGES, Rate
from tests.web.guests import last_word

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def clock(server, monkeypatch):
    """Stands still until a test moves it."""
    clock = SimpleNamespace(now=10**6, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def allowed(ask, most):
    """How many are answered before the first refusal for haste."""
    for count in range(most):
        if (answer := ask()).status_code == 429:
            assert int(answer.headers["Retry-After"]) >= 1
            return count
    return None


def test_a_large_body_is_refused_whether_or_not_it_says_so(night):
    url, body = f"{night.ann.address}/say", b" " * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body])):
        assert night.ann.ask("POST", url, JSON, content=content).status_code == 413


def test_an_import_is_refused_unread_if_it_is_too_large_or_has_no_key(server):
    def unread():
        raise AssertionError
        yield

    huge = {"Content-Length": str(MAX_IMPORT_BYTES + 1)}
    assert server.host.ask("POST", "/tables/import", huge, content=unread()).status_code == 413
    assert server.stranger.ask("POST", "/tables/import", content=unread()).status_code == 401


@pytest.mark.parametrize("accept", ["text/html", "*/*"])
def test_a_malformed_body_is_refused(night, accept):
    bodies = ["[" * 60_000, '{"text": "\\ud800"}', '{"\\ud800": 1}', '{"text": 1}', b"\xff", ""]
    for body in bodies:
        url, headers = f"{night.ann.address}/say", JSON | {"Accept": accept}
        assert night.ann.ask("POST", url, headers, content=body).status_code in (400, 422)
    assert night.ann.post("/move", **night.first_move(1), then=["1"] * 21).status_code == 422


def test_a_flood_of_chat_is_refused_for_a_moment_and_only_to_its_sender(night, clock):
    assert allowed(lambda: night.ann.post("/say", text="Hi"), 20) == 10
    assert night.bob.post("/say", text="Hush").status_code == 200
    assert night.move(night.ann, 1).status_code == 200
    clock.now += 2
    assert allowed(lambda: night.ann.post("/say", text="Hi"), 20) == 2
    assert len(night.table.talk) == 13


def test_a_flood_of_requests_is_refused_before_the_table_is_read(server, night, clock, monkeypatch):
    assert allowed(lambda: night.ann.get("/log.txt"), 200) == 100
    assert night.bob.get().status_code == 200
    monkeypatch.setattr(server.tables.keeper, "get", None)
    assert night.ann.get().status_code == 429
    with night.ann.listen() as socket:
        assert "Too many requests" in socket.receive_json()["failure"]


def test_a_program_at_a_shared_table_has_a_rate_too(server, night, clock):
    server.client.app.state.site.rates.programs = Rate("requests", 3, 1)
    assert (
        allowed(lambda: night.ann.ask("GET", f"/api/tables/{night.id}", night.ann.bearer), 9) == 3
    )


def test_guessing_links_is_slowed_but_locks_nobody_out(server, night, clock):
    assert allowed(lambda: server.stranger.post("/enter", text=f"{night.id}.guess"), 50) == 30
    assert night.guest(1).get().status_code == 200


def test_a_link_opens_only_so_many_pages(night):
    with ExitStack() as open_pages:
        for _ in range(MAX_PAGES):
            open_pages.enter_context(night.ann.listen()).receive_json()
        with night.ann.listen() as socket:
            assert "Close one" in socket.receive_json()["failure"]
        with night.bob.listen() as socket:
            assert "regions" in socket.receive_json()


def test_a_flood_of_pings_closes_the_socket(night, clock):
    with night.ann.listen() as socket:
        for _ in range(20):
            socket.send_text("ping")
            assert last_word(socket) == {"pong": True}
        socket.send_text("ping")
        assert "Too many pings" in last_word(socket)["failure"]


def test_a_rate_remembers_only_so_many_callers(clock, monkeypatch):
    monkeypatch.setattr(limits, "_MOST_TRACKED", 2)
    rate = Rate("knocks", 1, 1)
    for caller in "abca":
        rate.spend(caller)
    with pytest.raises(HTTPException):
        rate.spend("c")


def test_no_long_address_or_cookie_is_remembered(server):
    long = "x" * 5_000
    server.stranger.ask(
        "POST", f"/tables/{long}/as/1/say", {"Cookie": f"seat={long}"}, json={"text": "Hi"}
    )
    server.stranger.ask("GET", f"/api/tables/{long}", {"Authorization": f"Bearer {long}"})
    rates = vars(server.client.app.state.site.rates).values()
    assert long not in repr([vars(each) for each in rates])


def test_the_cards_that_anyone_may_see_are_drawn_once(server, monkeypatch):
    first = server.stranger.get("/games/toy/cards").text
    monkeypatch.setattr(pages, "catalogue_of", None)
    assert server.stranger.get("/games/toy/cards").text == first
