"""What every game's campaign pages share, with a friend on another device."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_friend_manages_their_character_joins_the_fight_and_comes_back(arrive):
    host, ann = arrive(), arrive(390, 844)
    players = [{"name": name, "holder": "guest"} for name in ("Ann", "Bob", "Cy")]
    founded = host.page.request.post(
        "/campaigns", data={"game": "rite", "name": "Tuesdays", "players": players}
    )
    host.page.goto(founded.json()["go"])
    ann.page.goto(host.page.get_by_label("Link for Ann").input_value())

    host.page.get_by_label("Hand size").fill("6")
    host.page.get_by_label("Damage uses up Defense").uncheck()
    host.page.locator("#member-2").get_by_text("Remove from the campaign").click()
    host.press("Remove for good")
    expect(host.page.locator("#member-2")).to_have_count(0)
    expect(host.page.get_by_role("button", name="Remove for good")).to_have_count(0)
    host.press("Cy: sit out")
    expect(host.page.locator("#member-3")).to_contain_text("Sitting out")
    host.page.reload()
    expect(host.page.get_by_label("Hand size")).to_have_value("6")
    expect(host.page.get_by_label("Damage uses up Defense")).not_to_be_checked()

    host.page.get_by_role("link", name="Circle").click()
    ann.page.get_by_role("link", name="Make your character").click()
    ann.press("Tamsin")
    host.press("Begin the Rite")  # which appears by itself
    ann.press("Go to the table")
    ann.expect_prompt("Tamsin")
    host.page.request.post(f"{host.page.url}/concede", data={"seat": 0})
    host.press("On with the campaign")
    ann.page.get_by_role("link", name="Back to the campaign").click()
    expect(ann.page.locator(".chapter")).to_contain_text("The party conceded")
