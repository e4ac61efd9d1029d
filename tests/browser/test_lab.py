import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
UNHURRIED = 0  # no limit: the lab's workers give way to all else on a busy machine


def test_a_designer_cancels_one_run_reads_another_and_watches_an_outlier(player):
    page = player.page
    for games in ("1000000", "5"):
        page.goto("/games/rite/lab")
        page.get_by_label("Scenario").select_option("The Toll Bridge")
        page.get_by_label("Party size").select_option("1")
        page.get_by_label("Games for each").fill(games)
        player.press("Start the run")
        if games != "5":
            page.locator("[data-words]", has_text="% played").wait_for(timeout=UNHURRIED)
            player.press("Cancel")
            expect(page.get_by_role("button", name="Go on")).to_be_visible()
    page.locator(".verdict").wait_for(timeout=UNHURRIED)
    page.wait_for_load_state()
    expect(page.locator(".verdict")).to_contain_text("The party wins")
    assert page.locator(".results img").evaluate_all("all => all.every((it) => it.naturalWidth)")
    assert player.serious_faults() == []
    page.get_by_role("button", name="Open the replay").first.click()
    expect(page.get_by_role("link", name="Leave the replay")).to_be_visible()
