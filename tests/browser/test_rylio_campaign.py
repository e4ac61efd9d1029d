import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.browser

GENTLE = {"darkness_caps": [999] * 4, "starting_ap": 99, "individual_attack_bonus": 9}


def at_the_tenth_quest(page):
    asked = {"game": "rylio", "name": "Tuesdays", "players": [{"name": "Ann", "holder": "host"}]}
    founded = page.request.post("/campaigns", data=asked | {"options": GENTLE}).json()["go"]
    file = page.request.get(f"{founded}/export").json()
    file["state"]["won"] = 9
    return page.request.post("/tables/import", data=file).json()["go"]


def test_a_deck_is_built_and_played_and_its_reward_is_spent(arrive):
    player = arrive(**PHONE)
    page = player.page
    meters, verdict = page.locator(".deck-panel .meters"), page.locator(".verdict")

    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    page.goto(at_the_tenth_quest(page))
    follow("Choose a hero")
    player.press("Choose the Knight")
    player.press("Choose the Healer Trade")
    follow("Build the deck")
    player.press("Start over")
    player.press("With no cards")
    expect(verdict).to_contain_text("It has 0 cards, not 30.")
    player.press("Start with it: Leech Doctor")
    expect(meters).to_contain_text("Darkness+1")
    player.press("Add Paladin of the Wick")
    expect(meters).to_contain_text("Deck PP4/30")
    player.press("Complete it for me")
    expect(verdict).to_contain_text("Legal")
    follow("The road")
    player.press("Begin the quest")

    player.set_speed("Instant")
    expect(page.locator(".characters")).to_contain_text("Leech Doctor")
    player.move(2)
    address = page.locator("#table").get_attribute("data-address")
    assert page.request.post(f"{address}/hand-over", data={"seat": 0, "holder": "bot"}).ok
    player.press("Take the rewards")

    expect(page.locator(".stop.is-done")).to_have_count(10)
    assert player.faults_on_a_phone() == []
    follow("Choose a second Trade")
    player.press("Choose the Mystic Trade")
    expect(page.locator(".chosen").first).to_contain_text("Mystic")
    assert player.faults_on_a_phone() == []
    follow("Build the deck")
    player.narrow_any_search("Kindle")
    page.get_by_label("Remove Paladin of the Wick", exact=True).first.click()
    expect(verdict).to_contain_text("It has 29 cards, not 30.")
    player.press("Add Kindle")
    expect(verdict).to_contain_text("Legal")
    expect(page.locator(".deck-listing")).to_contain_text("Kindle")
    assert player.faults_on_a_phone() == []
