import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.browser


def test_a_newcomer_makes_a_character_wins_a_rite_and_spends_the_glory(arrive):
    player = arrive(**PHONE)
    page = player.page

    def follow(name):
        page.locator("main").get_by_role("link", name=name).first.click()
        page.wait_for_load_state()

    # The dice are not the test's to choose, so the house rules see to a win.
    solo = {"players": [{"name": "Sam", "holder": "host"}], "options": {"tolerance": 99}}
    founded = page.request.post("/campaigns", data={"game": "rite", "name": "Tuesdays"} | solo)
    page.goto(founded.json()["go"])
    follow("Make your character")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Red Mana").fill("12")
    expect(page.locator(".mana-total")).to_contain_text("3 to spend")
    page.get_by_label("Green Mana").fill("3")
    expect(page.locator(".mana-total")).to_contain_text("all spent")
    assert player.faults_on_a_phone() == []
    player.press("Step into the circle")

    follow("Choose the cards")
    player.narrow_any_search("Vine Lash")
    player.press("Add Vine Lash")
    expect(page.locator(".deck-panel .meter.hue-green b")).to_have_text("1/3")
    player.press("Complete it for me")
    expect(page.locator(".verdict")).to_contain_text("Legal")
    assert player.faults_on_a_phone() == []

    follow("To the circle")
    player.press("Begin the Rite")
    player.set_speed("Instant")
    expect(player.figure("hero-1")).to_contain_text("Ada")
    while not player.is_done():
        player.move()
    player.press("Take the rewards")

    expect(page.locator(".chapter")).to_contain_text("Ada's Fang rises to level 2")
    assert player.faults_on_a_phone() == []
    follow("Spend 2 Glory")
    player.press("Glorify Vine Lash")
    expect(page.locator(".purse")).to_contain_text("1 Glory")
    player.press("Buy Grace of Rain")
    expect(page.locator(".identity")).to_contain_text("26 cards")
    expect(page.locator(".bought li")).to_have_text(["Vine Lash+", "Grace of Rain"])
    assert player.faults_on_a_phone() == []
    follow("Dragon")
    assert player.faults_on_a_phone() == []
