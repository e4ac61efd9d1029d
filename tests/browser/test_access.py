import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.following import Follower, Typist
from tests.browser.player import PHONE
from tests.browser.touring import tour

pytestmark = pytest.mark.browser

GAMES = ["gloomhaven", "rite", "rylio"]


def every_page(player, game):
    def made(path, **body):
        answer = player.page.request.post(path, data=body)
        assert answer.ok, answer.text()
        return answer.json()["go"]

    players = [{"name": "Sam", "holder": "host"}, {"name": "", "holder": "bot"}]
    table = made("/tables", game=game, seed=1)
    assert player.page.request.post(f"{table}/concede", data={"seat": 0}).ok
    run = {"kind": "report", "sides": [{"bot": "random"}], "games": 2, "players": "2", "swaps": 1}
    first = [
        made("/campaigns", game=game, name="Tuesdays", players=players, master="host", seed=1),
        made(f"/games/{game}/workshop", has_examples=True),
        table,
        f"{table}/replay",
        "/",
        "/enter",
    ]
    if game != "gloomhaven":
        first.append(made(f"/games/{game}/decks", do="clear"))
    player.page.goto(made(f"/games/{game}/lab", **run))
    player.page.wait_for_selector(".verdict", timeout=0)
    first.append(urlsplit(player.page.url).path)
    return tour(player.page, first, f"/(campaigns|packs|decks|games/{game})/")


@pytest.mark.parametrize("game", GAMES)
def test_every_page_suits_axe_and_a_phone(arrive, game):
    player, found = arrive(**PHONE), {}
    for address in every_page(player, game):
        player.narrow_any_search("Heal" if game == "gloomhaven" else "Draw 2")
        found[address] = player.faults_on_a_phone()
    assert len(found) >= 18
    assert {address: faults for address, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_decision_and_each_dialog_suits_axe_and_a_phone(arrive, open_tables, game):
    player, found = arrive(**PHONE), {}
    player.sit_down(game=game, bots=[1])
    for way in ("How to play", "Menu", "Menu > Seats and invites", "Menu > Correct", "Log"):
        for name in way.split(" > "):
            player.press(name)
        if " > " in way:
            expect(player.page.locator("#inspector h2")).to_be_visible()
        found[way] = player.faults_on_a_phone()
        player.press("Log" if way == "Log" else "Close")
    for decision in Follower(player, open_tables().keeper).decisions():
        if decision.kind not in found:
            found[decision.kind] = player.faults_on_a_phone()
    found["the result"] = player.faults_on_a_phone()
    assert {moment: faults for moment, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(player, open_tables, game):
    player.page.goto(player.page.request.post(f"/games/{game}/lesson").json()["go"])
    kinds = {each.kind for each in Typist(player, open_tables().keeper).decisions()}
    assert game != "gloomhaven" or {"move", "target"} <= kinds
    expect(player.page.locator(".ending .buttons > *").first).to_be_focused()


def test_events_and_the_next_question_are_announced(arrive):
    player = arrive(**PHONE)  # which hides the log
    player.sit_down(players=1)
    player.move()
    player.press("Pass")
    announced = player.page.locator("[aria-live=polite]#announcer")
    expect(announced).to_contain_text(re.compile("Korvath's turn.*Ash Hound plays", re.DOTALL))
