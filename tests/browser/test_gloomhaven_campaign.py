import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.browser

# Short enough to play to its end, and worth a level.
ERRAND = """
[[scenarios]]
name = "The Errand"
summary = "There and back."
goal = "survive 1"
map = "@ @ @ @ ."

[[locations]]
name = "The Errand"
at = [72, 56]
gives = "Gain 45 XP each. Gain 40 gold each."

[[events]]
name = "A Puddle"
deck = "road"
story = "It is as wide as the road."
options = [
  { text = "Wade", outcomes = [{ story = "It is deep.", gives = "Start with 1 card discarded." }] },
  { text = "Go round", outcomes = [{ story = "It takes all day." }] },
]
"""


def add_the_errand(page):
    file = page.request.get(f"{page.url}/export").json()
    pack = {"name": "Errand", "game": "gloomhaven", "standalone": False}
    file["packs"].append(pack | {"files": [["errand.toml", ERRAND]]})
    file["state"]["unlocked"].append("the-errand")
    file["state"]["events"]["road"].insert(0, "a-puddle")
    file["state"]["quest_deck"] = ["the-ringing-in-your-ears", "the-price-of-bronze"]
    page.goto(page.request.post("/tables/import", data=file).json()["go"])


def test_a_character_is_built_and_played_and_the_rewards_are_spent(arrive):
    player = arrive(**PHONE)
    page = player.page
    step, purse = page.locator(".next-step"), page.locator(".counter .purse")

    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    page.goto("/games/gloomhaven/campaign")
    player.press("Begin the campaign")
    page.wait_for_selector("#campaign")
    add_the_errand(page)

    follow("Make a character")
    page.get_by_role("radio", name="Cragheart").check()
    page.get_by_label("Name", exact=True).fill("Hodge")
    assert player.faults_on_a_phone() == []
    player.press("Join the party")
    player.press("Keep the quest The Ringing in Your Ears")
    follow("To the shop")
    page.get_by_label("Slot").select_option("small")
    player.press("Buy Red Tonic")
    expect(purse).to_have_text("19 gold")
    assert player.faults_on_a_phone() == []

    follow("To the map")
    page.get_by_role("button", name="The Errand, open").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("A road event comes first.")
    player.press("Set out")
    expect(page.locator(".event")).to_contain_text("It is as wide as the road.")
    assert player.faults_on_a_phone() == []
    player.press("Wade")
    expect(page.locator(".omens")).to_contain_text("1 discarded")
    player.press("Begin")

    player.move()
    expect(page.locator(".held")).to_contain_text("Red Tonic")
    player.choose("ready")
    player.choose("ready")
    player.expect_prompt("Hodge: after what happened on the way")
    while not player.is_done():
        player.move()
    player.press("Take the rewards")

    expect(page.locator(".chapter").first).to_contain_text("Victory: The Errand")
    expect(step).to_contain_text("A new level waits in the city for Hodge")
    player.press("Return to the city")
    follow("Choose a new card")
    player.press("Take the card")
    player.press("Take the perk")
    expect(step).to_contain_text("All is ready.")
    expect(page.locator(".hero-sheet")).to_contain_text("Level 2 Cragheart")
    expect(page.locator(".perk-list .boxes .icon")).to_have_count(1)
    expect(page.locator(".spread > li", has_text="Level 2")).to_contain_text("In hand")
    assert player.faults_on_a_phone() == []
    follow("To the shop")
    player.press("Buy Quarry Maul")
    expect(purse).to_have_text("32 gold")
    follow("Party")
    assert player.faults_on_a_phone() == []
