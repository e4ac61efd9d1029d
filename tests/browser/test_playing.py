import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_whole_rite_by_clicking_with_the_server_killed_midway(player, server):
    page = player.page
    player.sit_down()
    aimed = sum(player.move() for _ in range(8))
    before = page.locator("#board").inner_text(), page.locator("#log").inner_text()

    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    player.move()  # on the page that was never reloaded
    player.press("Undo")
    expect(page.locator("#log")).to_have_text(before[1], use_inner_text=True)

    page.goto("/")
    page.get_by_role("link", name="Hounds at the Gate").click()
    player.wait()
    assert (page.locator("#board").inner_text(), page.locator("#log").inner_text()) == before
    while not player.is_done():
        aimed += player.move()
    assert aimed >= 5
    expect(page.locator(".ending")).to_contain_text(re.compile("Victory|Defeat"))
    expect(page.locator(".ending")).to_contain_text("the pack leaves the valley")


def test_one_click_starts_a_game_with_a_bot_that_plays_and_explains(player):
    page = player.page
    page.goto("/")
    page.locator(".game-rite").get_by_role("button", name="Play now").click()
    player.set_speed("Instant")
    player.move()
    player.expect_prompt("Korvath's turn")
    player.press("Pass")
    page.locator("#log summary", has_text="Ysolde").first.click()
    expect(page.locator("#log details[open]")).to_contain_text(re.compile("Worth|no card"))


def test_the_first_tap_previews_and_the_second_commits(player):
    page = player.page
    player.sit_down()
    player.move(2)
    page.locator(".pick", has_text="Burn Bright").click()
    expect(player.figure("foe-2").locator(".forecast")).to_have_text("+4 Stress, −1 Defense")
    player.press("Cancel")
    expect(page.locator(".lit")).to_have_count(0)
    page.locator(".pick", has_text="Burn Bright").click()
    player.figure("foe-2").click()
    expect(page.locator("#log")).to_contain_text("Strike 5, −1 Defense: Kennel Master takes 4")


@pytest.mark.rule("RD-026")
def test_a_fatal_cost_is_warned_of_before_it_is_paid(player):
    player.sit_down(players=1, options={"tolerance": 2})
    player.move()
    player.press("Refresh")
    player.expect_prompt("This will defeat Korvath")
    player.press("Confirm")
    expect(player.page.locator(".ending")).to_contain_text("Defeat")


def test_the_programs_moves_are_shown_step_by_step_and_can_be_skipped(player):
    page = player.page
    player.sit_down(players=1)
    player.move()
    player.set_speed("Slow")
    player.press("Pass")
    expect(page.locator("#spotlight .card")).to_be_visible()
    player.expect_prompt("Ash Hound plays")
    player.press("Skip")
    player.expect_prompt("Korvath's turn")


def test_always_do_this_is_remembered_until_turned_off(player):
    player.sit_down(players=3)
    player.press("Always Engage")
    player.expect_prompt("Korvath's turn")
    player.press("Pass")
    player.expect_prompt("Ysolde's turn")
    player.press("Menu")
    player.press("Always go in order On")
    player.press("Pass")
    player.expect_prompt("Tamsin's turn")
    player.press("Pass")
    player.expect_prompt("Who takes the next turn?")
    player.figure("hero-3").click()
    player.expect_prompt("Tamsin's turn")


def test_the_dragon_sets_up_a_fight_and_runs_the_foes(player):
    page = player.page
    page.goto("/games/rite/new")
    page.get_by_label("The Dragon's Own Fight").check()
    player.press("Begin")
    expect(page.locator("#toast")).to_contain_text("at least one foe")
    page.get_by_label("Marsh Hydra Tolerance").fill("1")
    page.get_by_label("1", exact=True).check()
    page.get_by_label("Character in seat 1").select_option("hask")
    page.get_by_label("A person runs the foes").check()
    page.get_by_label("Stakes", exact=True).fill("The last pie")
    page.get_by_text("House rules").click()
    page.get_by_label("The Stress that defeats").fill("15")
    player.press("Begin")
    player.set_speed("Instant")
    expect(player.figure("hero-1")).to_contain_text(re.compile(r"Hask\s+0/15"))
    expect(page.locator(".stakes")).to_contain_text("The last pie")
    player.move(2)
    player.press("Pass")
    player.expect_prompt("Marsh Hydra's turn")


def test_a_game_is_renamed_conceded_and_deleted(player):
    page = player.page
    player.sit_down()
    player.press("Menu")
    page.get_by_label("Name").fill("Friday <b>night</b>")
    page.keyboard.press("Enter")
    expect(page.locator("#bar h1")).to_have_text("Friday <b>night</b>")
    player.press("Menu")
    expect(page.locator("#menu h2")).to_have_text("Friday <b>night</b>")
    player.press("Concede")
    player.expect_prompt("The party conceded")
    page.goto("/")
    player.press("Rename or delete")
    page.get_by_text("Delete this game").click()
    player.press("Delete for good")
    expect(page.get_by_text("Your games will wait for you here")).to_be_visible()
