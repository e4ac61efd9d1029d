"""Printing from the browser, and the faces on the bench."""

import pytest
from playwright.sync_api import expect

from tablewright.games.decks.editing import Edit, blank, edited
from tablewright.games.setup import builder_of
from tablewright.web.printing import jobs
from tablewright.web.printing.sheets import laid_out
from tests.browser.player import OVERFLOW
from tests.printing import ruler
from tests.printing.extremes import longest

pytestmark = pytest.mark.browser

SPILT = """(cards) => cards.filter((card) => {
  const frame = card.getBoundingClientRect();
  return [...card.querySelectorAll(".card-name, .card-body, .deed, .card-foot")].some((part) => {
    const box = part.getBoundingClientRect(), room = part.parentNode.getBoundingClientRect();
    return box.bottom > Math.min(frame.bottom, room.bottom) || part.scrollWidth > part.clientWidth;
  });
}).map((card) => card.innerText.replace(/Whoever.*End/gs, "…"))"""


def test_a_saved_deck_is_printed_from_a_phone_on_letter_to_save_ink(arrive):
    player = arrive(390, 844)
    page = player.page
    copying, builder = Edit(do="copy", text="ysolde"), builder_of("rite")
    made = page.request.post("/games/rite/decks", data=copying.model_dump())
    page.goto(made.json()["go"])
    page.get_by_role("link", name="Print").click()
    page.wait_for_selector("[data-fitted]")
    page.get_by_label("Paper").select_option("letter")
    page.wait_for_selector(".letter [data-fitted]")
    page.get_by_label("Save ink").check()
    page.wait_for_selector("[data-fitted] .ink-saving")
    assert page.locator("html").evaluate(OVERFLOW)[0] == 0
    page.evaluate("() => { window.print = () => (document.title = 'Printing') }")
    player.press("Print")
    expect(page).to_have_title("Printing")
    job = jobs.one_deck("rite", edited(builder, blank(builder), copying))
    ruler.check(page.pdf(prefer_css_page_size=True), laid_out(job, "letter", True))


def test_the_longest_texts_fit_the_cards_on_the_bench(player, thorough):
    page = player.page
    for game in ("rite", "rylio", "gloomhaven"):
        page.goto(f"/games/{game}/workshop")
        chosen = [longest(game), *[jobs.whole_game(game)] * thorough]
        cards = "".join(card for job in chosen for card in laid_out(job, "a4", False).cards)
        bench = f'<div class="likeness game-{game}">{cards}</div>'
        page.locator("main").evaluate("(main, html) => { main.innerHTML = html }", bench)
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
        assert page.locator(".card").evaluate_all(SPILT) == []
