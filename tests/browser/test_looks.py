import pytest
from playwright.sync_api import expect

from tests.browser.player import OVERFLOW

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("players", [1, 6])
def test_the_whole_table_fits_a_laptop(player, players):
    player.sit_down(players=players)
    player.move(players + 1)
    for part in player.page.locator("html, .field, .side, .holdings, .dock").all():
        assert part.evaluate(OVERFLOW) == [0, 0]


def test_on_a_phone_nothing_scrolls_sideways_and_a_card_can_be_played(player):
    page = player.page
    player.sit_down(players=4)
    page.set_viewport_size({"width": 390, "height": 740})
    assert sum(player.move() for _ in range(7)) > 0
    player.press("Log")
    expect(page.locator("#log")).to_be_visible()
    assert player.sideways_scroll() == 0


def test_a_tap_on_a_foe_shows_its_cards_in_full(player):
    player.sit_down()
    player.move(3)
    player.figure("foe-2").click()
    expect(player.page.locator("#inspector")).to_contain_text("Strike 2, Defend 2 on yourself.")


def test_the_cards_page_searches_and_filters(player):
    page = player.page
    page.goto("/games/rite/cards")
    shown = page.locator(".card:visible .card-name")
    page.get_by_label("Search").fill("POISON each enemy")
    expect(shown).to_have_text(["Creeping Rot"])
    page.get_by_label("Search").fill("")
    page.get_by_label("Colour or Aspect").select_option("scale")
    page.get_by_label("Type").select_option("Enchantment")
    page.get_by_label("Glorified").check()
    expect(shown).to_have_text(["Barbed Scales+"])
    page.get_by_label("Search").fill("xyzzy")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
