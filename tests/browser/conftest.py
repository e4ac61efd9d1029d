import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.keeping.program import Program

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Playwright is quicker than a page's scripts, but waits for whatever is disabled.
_DISABLED_UNTIL_SCRIPTS_RUN = """
new MutationObserver((_, observer) => {
  document.documentElement.ariaDisabled = "true";
  observer.disconnect();
}).observe(document, { childList: true });
addEventListener("DOMContentLoaded", () => (document.documentElement.ariaDisabled = null));
"""


class Server:
    """The real program, in its own process."""

    def __init__(self, data, *flags):
        self.data = data
        self.flags = flags
        self.port = 0

    def start(self):
        command = ["serve", "--no-browser", "--port", self.port, "--data", self.data, *self.flags]
        self._program = Program(*command)
        self.port = self._program.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.hosts_page = re.search(r"/enter#\w+|$", self._program.said)[0]

    def kill(self):
        self._program.kill()
        assert "Traceback" not in self._program.said


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
        found.append(playwright.chromium.executable_path)
        path = next((each for each in found if each and Path(each).is_file()), None)
        if path is None:
            pytest.skip("no Chromium was found: install it, or set CHROMIUM to its path")
        expect.set_options(timeout=20_000)
        yield playwright.chromium.launch(executable_path=path, args=[*_OFFLINE, "--disable-gpu"])


@pytest.fixture
def server(browser, tmp_path, request):
    """Parametrize it, indirectly, with any more flags."""
    server = Server(tmp_path / "data", *getattr(request, "param", ()))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def arrive(browser, server):
    """Each call is another person, with a browser of their own."""
    players = []

    def arrive(width=1366, height=768, has_touch=False):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=has_touch,
            base_url=server.url,
            reduced_motion="reduce",  # or each click waits for a card to stop moving
        )
        context.add_init_script("localStorage.pace ??= 0")
        context.add_init_script(_DISABLED_UNTIL_SCRIPTS_RUN)
        players.append(Player(context.new_page()))
        return players[-1]

    yield arrive
    for each in players:
        each.page.context.close()
    assert [error for each in players for error in each.errors] == []


@pytest.fixture
def player(arrive):
    return arrive()
