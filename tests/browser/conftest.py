import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Server:
    """The real program, in its own process."""

    def __init__(self, data):
        self.data = data
        self.port = 0

    def start(self):
        command = ["serve", "--no-browser", "--port", str(self.port), "--data", self.data]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tablewright", *command], stdout=subprocess.PIPE, text=True
        )
        self.url, port = re.search(r"(http://.*:(\d+))/", self._process.stdout.readline()).groups()
        self.port = int(port)

    def kill(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
        found.append(playwright.chromium.executable_path)
        path = next((each for each in found if each and Path(each).is_file()), None)
        if path is None:
            pytest.skip("no Chromium was found: install it, or set CHROMIUM to its path")
        expect.set_options(timeout=20_000)
        yield playwright.chromium.launch(executable_path=path, args=_OFFLINE)


@pytest.fixture
def server(browser, tmp_path):
    server = Server(tmp_path / "data")
    server.start()
    yield server
    server.kill()


@pytest.fixture
def player(browser, server):
    with browser.new_context(viewport={"width": 1366, "height": 768}, base_url=server.url) as tab:
        player = Player(tab.new_page())
        yield player
        assert player.errors == []
