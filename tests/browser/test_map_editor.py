import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

_ON_SCREEN = """(map, [q, r]) => {
    const { x, y } = new DOMPoint(60 * q + 30 * r, 52 * r).matrixTransform(map.getScreenCTM());
    return [x, y];
}"""


def paint(page, tool, *hexes):
    """A tap on one hex, or a drag through several."""
    page.get_by_role("radio", name=tool, exact=True).check()
    first, *rest = [page.locator("#map").evaluate(_ON_SCREEN, each) for each in hexes]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def test_a_painted_scenario_is_played_and_a_painted_position_answered(player):
    page = player.page
    page.goto("/games/gloomhaven/map-editor")
    paint(page, "Room", (-3, -2), (-1, 1))
    paint(page, "Room", (2, -2), (3, 1))
    paint(page, "Start", (-3, -2), (0, -2))
    paint(page, "Door", (0, 0))
    page.get_by_role("radio", name="Monster").check()
    page.get_by_label("Which monster").select_option("Toll Thug")
    page.get_by_label("For 2").select_option("elite")
    page.get_by_label("For 4").select_option("none")
    paint(page, "Monster", (-1, -1))
    expect(page.locator("#head-count")).to_have_text("1 elite")
    page.get_by_label("4 characters").check()
    expect(page.locator("#head-count")).to_have_text("No monsters")
    page.get_by_label("For 4").select_option("normal")
    paint(page, "Monster", (2, 0))
    paint(page, "Erase", (0, 0))
    player.press("Undo")
    page.get_by_label("Name", exact=True).fill("Two Rooms")
    expect(page.locator("#findings")).to_contain_text("It works.")
    assert player.serious_faults() == []

    player.press("Save")
    expect(page.locator("#state")).to_have_text("Saved")
    player.press("Try it")
    expect(page.locator(".piece.monster.elite")).to_contain_text("Toll Thug")
    expect(page.locator('[data-layer="floor"] [href="#shut"]')).to_have_count(1)

    page.goto("/games/gloomhaven/monster-move")
    paint(page, "Monster", (0, 2))
    paint(page, "Character", (3, 2))
    expect(page.locator("#deed")).to_have_text("It moves 2 hexes, and attacks Character 1.")
    expect(page.locator(".sketch-path")).to_have_attribute("points", "60,104 120,104 180,104")
    paint(page, "Trap", (1, 2))
    page.reload()
    expect(page.locator("#why")).to_contain_text("keeps off traps")
    player.press("The next choice")
    expect(page.locator("#choices output")).to_have_text("You choose: 2 of 2")
    assert json.loads(page.locator("#line textarea").input_value())["traps"] == [[1, 2]]
