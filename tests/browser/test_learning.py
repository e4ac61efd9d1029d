import re

import pytest
from playwright.sync_api import expect

from tests.browser.following import Follower
from tests.browser.player import PHONE

pytestmark = pytest.mark.browser

TOPICS = {
    "rite": "Engage|Play a card|Chain your cards|Stress and Defense|Refresh|Finish the Rite",
    "rylio": "Light the way|One job each|Light draws enemies|Enemies learn|The Darkness clock"
    "|Fight in the light",
    "gloomhaven": "Choose two cards|A top and a bottom|Move and attack|Monster focus|Rest"
    "|Clear the cellar",
}


def begin_lesson(player, game):
    player.page.goto("/")
    player.page.locator(f".game-{game}").get_by_role("button", name="Learn to play").click()
    player.wait()


def lesson(follower):
    """Each topic that the coach brings up, for someone who taps whatever it points at."""
    page = follower.page
    for decision in follower.decisions():
        yield page.locator("#coach h2").inner_text()
        pointed = page.locator(".coached[data-option]")
        if pointed.count():
            follower.answer(decision, pointed.first.get_attribute("data-option"))


@pytest.mark.parametrize("game", TOPICS)
def test_a_first_fight_teaches_every_topic_and_is_won(arrive, open_tables, game):
    player = arrive(**PHONE)
    begin_lesson(player, game)
    taught = set(lesson(Follower(player, open_tables().keeper)))
    assert taught == set(TOPICS[game].split("|"))
    expect(player.page.locator(".ending h2")).to_have_text("Victory")


@pytest.mark.parametrize("game", TOPICS)
def test_nothing_covers_the_coach_on_a_laptop(arrive, game):
    player = arrive(1366, 768)
    begin_lesson(player, game)
    player.page.locator("#coach summary").click(timeout=5000)
    expect(player.page.locator("#coach p")).to_be_hidden()


def test_the_coach_names_no_card_that_the_learner_passed_over(player):
    begin_lesson(player, "gloomhaven")
    player.choose("card:run-them-through")
    expect(player.page.locator("#coach p")).to_contain_text("Take any other")
    begin_lesson(player, "gloomhaven")
    player.move(2)
    expect(player.page.locator("#coach h2")).to_have_text("A top and a bottom")
    expect(player.page.locator("#coach p")).not_to_contain_text("Move 4")


@pytest.mark.rule("RD-040")
def test_rites_first_fight_opens_with_the_example_turn(player, open_tables):
    page, follower = player.page, Follower(player, open_tables().keeper)
    begin_lesson(player, "rite")
    topics = lesson(follower)
    next(each for each in topics if each == "Play a card")
    expect(player.figure("hero-1")).to_contain_text(re.compile(r"Duŝkomira\s+3/10\D+2"))
    held = page.locator(".fan .card-name").all_text_contents()
    assert sorted(held) == ["Bash", "Block", "Second Wind", "Wind Up"]
    next(each for each in topics if each == "Stress and Defense")
    expect(page.locator("#log")).to_contain_text(
        re.compile("Wind Up.*takes 1.*Bash.*takes 5", re.S)
    )


def test_a_keyword_explains_itself_on_a_tap_and_links_to_its_rules(arrive):
    player = arrive(**PHONE)
    page = player.page
    page.goto("/games/gloomhaven/cards")
    player.narrow_any_search("Pierce")
    page.locator('[data-term="Pierce"]:visible').first.tap()
    expect(page.locator("#tip")).to_contain_text("Shield")
    with page.context.expect_page() as opened:
        page.locator("#tip").get_by_role("link").tap()
    expect(opened.value.locator(":target")).to_contain_text("Pierce")


def test_a_focused_card_explains_its_keywords(player):
    page = player.page
    begin_lesson(player, "rite")
    player.press("Engage")
    page.locator('[data-option="card:bash"]').wait_for()
    page.keyboard.press("Tab")
    page.locator('[data-option="card:bash"]').focus()
    expect(page.locator("#tip")).to_contain_text("Defense soaks it up first")
    page.keyboard.press("Escape")
    expect(page.locator("#tip")).to_be_hidden()


def test_the_rules_are_searched(player):
    page = player.page
    page.goto("/games/gloomhaven/rules")
    entries = page.locator("[data-entry]:visible")
    everything = entries.count()
    page.get_by_label("Search").fill("long rest")
    expect(entries).not_to_have_count(everything)
    assert 0 < entries.count() < everything / 5
    expect(entries.last).to_contain_text(re.compile("long rest", re.IGNORECASE))
    page.get_by_label("Search").fill("xyzzy")
    expect(page.get_by_text("Nothing matches")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "card", "reason"),
    [
        ("rylio", ".pick.idle[data-refusal*=costs]", r"costs \d AP, and you have \d"),
        ("gloomhaven", ".half.closed", "the top of one card and the bottom of the other"),
    ],
)
def test_a_card_that_cant_be_played_says_why(player, open_tables, game, card, reason):
    begin_lesson(player, game)
    idle = player.page.locator(card)
    Follower(player, open_tables().keeper).advance(lambda _: idle.count())
    idle.first.click()
    player.expect_prompt(re.compile(reason))
