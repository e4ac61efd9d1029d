import re

import pytest
from playwright.sync_api import expect

import tablewright
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tests.browser.player import OVERFLOW

pytestmark = pytest.mark.browser


def bot_game(players, seed):
    match, bot = (
        prepare("rylio", players=players).begin(seed),
        definition_of("rylio").heuristic_bot(),
    )
    while match.result is None:
        match.let_bot_choose(match.questions[0].seat, bot)
    return match


def tap_through(player, answers):
    """Gives these answers by tapping, with the second tap on a lit figure where there is one."""
    page = player.page
    while answers:
        player.wait()
        element = page.locator(f'[data-option="{answers.pop(0).option}"]').first
        element.click()
        if page.locator(".prompt:not([aria-busy]) [data-confirm]").is_visible():
            element.click()
        elif page.locator(".prompt:not([aria-busy]) [data-cancel]").is_visible():
            player.figure(answers.pop(0).option).click()


def test_a_whole_quest_is_won_by_tapping(player):
    page = player.page
    games = [(seed, bot_game(1, seed)) for seed in range(12)]
    seed, won = min(games, key=lambda it: (it[1].result.outcome != "win", it[1].issued))
    player.sit_down(game="rylio", players=1, seed=seed)
    expect(page.locator(".foes")).to_contain_text("The beacon on the hill")
    for order in ("hardest attack first", "strongest first"):
        player.press("Menu")
        player.press(order)
    tap_through(player, [answer for segment in won.segments for answer in segment.answers])
    expect(page.locator(".ending")).to_contain_text("Victory")
    expect(page.locator(".terrain.bright")).to_contain_text("Beacon Hill")
    expect(page.locator("#log")).to_contain_text("Death Flip: The Wickerman becomes")


def sit_down_to_commit(player, **table):
    player.sit_down(game="rylio", **table)
    for option in ("keep", "first", "pass"):
        while not player.page.locator('[data-option="done"]').count():
            player.wait()
            offered = player.page.locator(f'[data-option="{option}"], .recruit[data-option]')
            if not offered.count():
                break
            offered.first.click()
            player.wait()


def test_tapping_a_character_commits_it_and_the_line_follows(player):
    sit_down_to_commit(player)
    game = tablewright.new_game("rylio").view(0)
    threshold, hero = game["light_test"]["threshold"], game["players"][0]["hero"]
    player.expect_prompt(f"Influence 0 against {threshold}: Darkness +{threshold}")
    player.figure("hero-1").click()
    player.expect_prompt(f"Influence {hero['influence']} against {threshold}")
    expect(player.figure("hero-1")).to_contain_text("Light")
    player.press("Undo")
    player.expect_prompt(f"Influence 0 against {threshold}")


def test_the_table_fits_a_laptop_and_a_phone_and_axe_finds_nothing_serious(player):
    page = player.page
    sit_down_to_commit(player, players=4)
    for part in page.locator("html, .field, .characters, .dock").all():
        assert part.evaluate(OVERFLOW) == [0, 0]
    assert player.serious_faults() == []
    page.set_viewport_size({"width": 390, "height": 740})
    for url in (page.url, "/games/rylio/new", "/games/rylio/cards"):
        page.goto(url)
        assert page.locator("html").evaluate(OVERFLOW)[0] == 0, url


def test_the_cards_page_finds_a_card_by_its_secondary_tag(player):
    page = player.page
    page.goto("/games/rylio/cards")
    page.get_by_label("Tag").select_option("spirit")
    page.get_by_label("Search").fill("stag")
    expect(page.locator(".card:visible .card-name")).to_have_text(["Lantern Stag"])


def test_a_quest_is_set_up_with_house_rules(player):
    page = player.page
    page.goto("/games/rylio/new")
    page.get_by_label("Hero and deck in seat 2").select_option("the-last-chapter")
    page.get_by_text("House rules").click()
    page.get_by_label("Darkness caps").fill("25, 26, 35, 45")
    player.press("Begin")
    expect(page.locator(".clock")).to_contain_text(re.compile(r"[1-9]\s*of 26"))
    expect(player.figure("hero-2")).to_contain_text("Mage")
