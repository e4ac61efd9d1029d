import re

import pytest
from playwright.sync_api import expect

from tests.browser.following import Follower
from tests.browser.player import OVERFLOW

pytestmark = pytest.mark.browser


@pytest.fixture
def advance(player, open_tables):
    return Follower(player, open_tables().keeper).advance


def kind(name):
    return lambda decision: decision.kind == name


def test_a_whole_scenario_through_a_door_by_clicking_the_map(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven", seed=5, options={"difficulty": "easy"})  # a short one
    first_room = page.locator("[data-layer=floor] > g").count()
    assert "Poacher" not in page.content()
    advance()
    expect(page.locator("#log")).to_contain_text("opens a door")
    expect(page.locator("#log")).to_contain_text("Poacher")
    assert page.locator("[data-layer=floor] > g").count() > first_room
    expect(page.locator(".ending")).to_contain_text(re.compile("(Victory|Defeat).*Gold", re.DOTALL))


def test_a_path_is_shown_before_it_is_taken_and_the_keyboard_works_the_map(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven")
    advance(kind("move"))
    page.locator(".pick-hex").first.focus()
    start = page.locator(":focus").get_attribute("data-option")
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    assert page.locator(":focus").get_attribute("data-option") != start
    page.keyboard.press("Enter")
    expect(page.locator(".sketch-path")).to_have_count(1)
    goal, mover = page.locator(":focus").get_attribute("transform"), page.locator(".piece.active")
    id = mover.get_attribute("data-figure")
    page.keyboard.press("Enter")
    expect(player.figure(id)).to_have_attribute("transform", goal)


def test_why_draws_a_monsters_focus_and_names_the_rule(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven")
    advance(lambda _: "focuses on" in page.locator("#log").inner_text())
    page.locator("#log summary", has_text="focuses on").first.click()
    expect(page.locator("#log details[open]")).to_contain_text(re.compile("movement|only enemy"))
    expect(page.locator(".sketch-focus")).to_have_count(1)


def test_moves_and_modifier_draws_are_shown_as_they_happen(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven")
    advance(lambda it: it.kind == "target" and page.locator(".pick-hex").count() == 1)
    player.set_speed("Slow")
    player.expect_prompt("before the draw")  # with no tap, as there is nobody else to attack
    player.press("Confirm")
    expect(page.locator("#spotlight .modifier").first).to_be_visible()


def test_the_map_pans_and_zooms_without_choosing_anything(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven")
    advance(kind("start"))
    dungeon = page.locator("[data-map]")
    boxes = [dungeon.get_attribute("viewBox")]
    player.press("Zoom out")
    boxes.append(dungeon.get_attribute("viewBox"))
    page.locator(".pick-hex").first.hover()
    page.mouse.down()
    page.mouse.move(700, 300, steps=4)
    page.mouse.up()
    boxes.append(dungeon.get_attribute("viewBox"))
    assert len(set(boxes)) == 3
    expect(page.locator("#board [aria-pressed]")).to_have_count(0)
    player.press("Fit the map")
    expect(dungeon).to_have_attribute("viewBox", boxes[0])


def test_set_up_covers_the_party_the_level_items_and_the_hand(player):
    page = player.page
    page.goto("/games/gloomhaven/new")
    page.get_by_label("Class in seat 1").select_option("spellweaver")
    player.press("Begin")
    expect(page.locator("#toast")).to_contain_text("two of one class")
    page.get_by_label("Class in seat 1").select_option("scoundrel")
    page.get_by_label("Level of seat 1").select_option("4")
    page.get_by_label("Hard", exact=True).check()
    page.get_by_label("Open hands").check()
    player.press("Begin")
    player.set_speed("Instant")
    expect(page.locator(".prologue")).to_contain_text("level 3, with monsters at level 4")
    player.move()
    player.choose("take:pot-helm")
    player.choose("ready")
    player.choose("leave:dirty-edge")
    player.choose("take:hamstring")
    player.choose("ready")
    page.locator(".roster button", has_text="Scoundrel").click()
    expect(page.locator("#inspector")).to_contain_text(re.compile("Hamstring.*Pot Helm", re.DOTALL))
    expect(page.locator("#inspector")).not_to_contain_text("Dirty Edge")


def test_it_fits_a_laptop_and_a_phone_and_axe_finds_nothing_serious(player, advance):
    page = player.page
    player.sit_down(game="gloomhaven", players=4, options={"classes": ["tinkerer"]})
    advance(kind("lead"))
    for part in page.locator("html, .roster, .fan").all():
        assert part.evaluate(OVERFLOW) == [0, 0]
    page.set_viewport_size({"width": 390, "height": 740})
    advance(kind("move"))
    for url in (page.url, "/games/gloomhaven/new", "/games/gloomhaven/cards"):
        page.goto(url)
        assert page.locator("html").evaluate(OVERFLOW)[0] == 0, url
        player.narrow_any_search("Stun")
        assert player.serious_faults() == [], url
