import pytest
from playwright.sync_api import expect

from tests.browser.player import OVERFLOW

pytestmark = pytest.mark.browser


def test_a_hint_is_asked_for_and_taken_by_keyboard(player):
    page = player.page
    player.sit_down(players=1)
    player.move()
    page.get_by_role("button", name="Hint").press("Enter")
    take = page.get_by_role("button", name="Do it")
    expect(take).to_be_focused()
    advised = take.get_attribute("data-takes")
    expect(page.locator(".dock .hinted").first).to_have_attribute("data-option", advised)
    assert player.serious_faults() == []
    for width, height in [(1366, 768), (390, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        assert [page.locator(each).evaluate(OVERFLOW) for each in ("html", "#hint")] == [[0, 0]] * 2
    with page.expect_request("**/move") as move:
        page.keyboard.press("Enter")
    assert move.value.post_data_json["option"] == advised
    expect(page.locator("#hint")).to_be_hidden()
    expect(page.locator("[data-option]").first).to_be_focused()
