"""The manual's game, installed as a package of its own, on whichever engine is in use."""

import json
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.test_docs import examples

pytestmark = pytest.mark.browser

FILES = {
    "pyproject.toml": "toml",
    "summit/content/scenarios.csv": "csv",
    "summit/__init__.py": "python",
}
COMMAND = [sys.executable, "-m", "tablewright"]


@pytest.fixture(scope="module")
def with_summit(tmp_path_factory):
    """An environment in which it is installed."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    (source / "summit" / "content").mkdir(parents=True)
    for name, language in FILES.items():
        (source / name).write_text(examples("adding-a-game.md", language)[0], encoding="utf-8")
    offline = ["--quiet", "--no-index", "--no-build-isolation", "--use-pep517"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", site, source]
    subprocess.run(install, check=True)
    return os.environ | {"PYTHONPATH": str(site)}


@pytest.fixture
def server(with_summit, tmp_path):
    command = [*COMMAND, "serve", "--no-browser", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, env=with_summit, stdout=subprocess.PIPE, text=True) as process:
        addresses = (re.search(r"http://127.0.0.1:\d+", line) for line in process.stdout)
        yield SimpleNamespace(url=next(filter(None, addresses))[0])
        process.kill()


def test_it_is_played_to_its_end_beside_a_bot(player):
    page = player.page
    page.goto("/")
    page.locator(".game-summit").get_by_role("button", name="Play now").click()
    player.wait()
    player.press("Hint")
    expect(page.locator("#hint")).to_contain_text("Leap")
    player.press("Step up 1")
    expect(page.locator("#log")).to_contain_text(re.compile(r"1 climbs 1.*2 climbs \d", re.DOTALL))
    page.reload()
    player.expect_prompt("Climber 1: step or leap?")
    assert player.serious_faults() == []
    while not player.is_done():
        player.move()
    expect(page.locator(".ending")).to_contain_text(re.compile("on the summit|Night falls"))


def test_its_own_bot_does_better_than_chance(with_summit):
    def wins(bot):
        command = [*COMMAND, "sim", "summit", "--bot", bot, "--games", "300", "--json"]
        return json.loads(subprocess.check_output(command, env=with_summit))["wins"]

    assert 0 < wins("random") < wins("heuristic") < 300
