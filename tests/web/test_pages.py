import re

import pytest
from starlette.websockets import WebSocketDisconnect

from tablewright.web import rendering

HOSTILE = '<script>alert("x")</script>\'{{7*7}}'


def start(client, **asked):
    return client.post("/tables", json={"game": "rite", "seed": 1} | asked).json()["go"]


def test_players_words_stay_text(client):
    table = start(client, options={"stakes": HOSTILE})
    client.post(f"{table}/rename", json={"name": HOSTILE})
    for url in ("/", table):
        page = client.get(url).text
        assert "&lt;script&gt;alert(&#34;x&#34;)&lt;/script&gt;&#39;{{7*7}}" in page
        assert "<script>alert" not in page


def test_a_keyword_is_marked_without_unescaping_the_rest():
    marked = rendering._marked("<i>Strike 2</i>", ["Strike"], lambda _, written: written.upper())
    assert marked == "&lt;i&gt;STRIKE 2&lt;/i&gt;"


@pytest.mark.parametrize("url", ["/tables/none", "/games/none/new", "/fonts/none.ttf", "/none"])
def test_a_missing_page_says_so(client, url):
    answer = client.get(url, headers={"Accept": "text/html"})
    assert (answer.status_code, "Back to your games" in answer.text) == (404, True)


@pytest.mark.parametrize("headers", [{"Origin": "http://evil.test"}, {"Host": "evil.test"}])
def test_other_sites_are_refused(client, headers):
    table = start(client)
    assert client.post(f"{table}/delete", headers=headers).status_code == 403
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(f"ws://localhost{table}/live", headers=headers),
    ):
        pass
    assert client.get(table).status_code == 200


def test_a_huge_request_is_refused(client):
    assert client.post("/api/tables", json={"game": "x" * 70_000}).status_code == 413


def test_pages_forbid_outside_scripts(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]


def test_the_lead_seat_is_a_persons(client):
    table = start(client, bots=[0])
    client.post(f"{table}/standing-order", json={"kind": "next", "stands": False})
    with client.websocket_connect(f"ws://localhost{table}/live") as socket:
        client.post(f"{table}/move", json={"decision": "d2", "option": "engage"})
        while (push := socket.receive_json())["revision"] < 3:
            pass
    assert "Who takes the next turn?" in push["regions"]["prompt"]


@pytest.mark.parametrize(
    ("game", "scenario", "players"),
    [("rite", "bells-for-the-living", 5), ("gloomhaven", "the-chandlers-road", 2)],
)
def test_every_push_of_a_bots_game_renders_and_the_steps_add_up_to_the_log(
    client, game, scenario, players
):
    table = start(client, game=game, scenario=scenario, players=players, bots=[*range(players)])
    with client.websocket_connect(f"ws://localhost{table}/live") as socket:
        push = socket.receive_json()
        log = push["regions"]["log"]
        while "Play again" not in push["regions"].get("result", ""):
            push = socket.receive_json()
            log += "".join(step["line"] for step in push["steps"])
    assert "why?" in log
    assert re.sub(r"\s", "", log) in re.sub(r"\s", "", client.get(f"{table}/log").text)


def test_a_crash_in_a_bots_turn_is_told_to_the_page_and_loses_nothing(client, toy, monkeypatch):
    monkeypatch.setattr(toy, "heuristic_bot", lambda: 1 / 0)
    table = start(client, game="toy", bots=[1])
    with client.websocket_connect(f"ws://localhost{table}/live") as socket:
        assert socket.receive_json()["revision"] == 0
        assert "The game is as it was" in socket.receive_json()["regions"]["notices"]
    assert client.get(table).status_code == 200


def test_a_game_with_no_templates_gets_a_generic_table_that_keeps_bots_secrets(client, toy):
    table = start(client, game="toy", bots=[1])
    page = client.get(table).text
    assert "Player 1: which card?" in page
    assert (page.count("data-option="), page.count("You draw")) == (3, 1)
    for url in ("/", "/games/toy/new", "/games/toy/cards"):
        assert "Toy" in client.get(url).text
