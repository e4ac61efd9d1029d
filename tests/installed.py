"""Checks an installed `tablewright` command, with nothing but the standard library.

python tests/installed.py PATH/TO/tablewright
"""

import json
import re
import subprocess
import sys
import tempfile
from html import unescape
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

GAMES = ("gloomhaven", "rite", "rylio")
PAGES = ("new", "cards", "campaign", "workshop", "lab", "print")
_ASSET = re.compile(r"""(?:src|href)="(/[^"#]+\.(?:css|js|svg))|url\("?(/[^")#]+)""")


def check_site(url):
    fetched = set()

    def fetch(path, body=None):
        sent = None if body is None else json.dumps(body).encode()
        request = Request(url + path, sent, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
            text = answer.read().decode(errors="replace")
        for asset in {unescape("".join(found)) for found in _ASSET.findall(text)} - fetched:
            fetched.add(asset)
            fetch(asset)
        return text

    for game in GAMES:
        assert f"game-{game}" in fetch("/")
        assert "In short" in fetch(f"/games/{game}/rules"), f"{game} has no rules page"
        for page in PAGES:
            fetch(f"/games/{game}/{page}")
        for path, body in (("/tables", {"game": game}), (f"/games/{game}/lesson", {})):
            assert "data-option" in fetch(json.loads(fetch(path, body))["go"])
    assert "/fonts/" in "".join(fetched)


def check(command, folder):
    def run(*arguments):
        return subprocess.check_output([command, *arguments], cwd=folder, text=True)

    for game in GAMES:
        assert json.loads(run("sim", game, "--games", "2", "--json"))["games"] == 2
        run("pack", "new", game, game)
        run("pack", "check", game)
    serve = [command, "serve", "--no-browser", "--port", "0", "--data", "data"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = (re.search(r"http://127.0.0.1:\d+", line) for line in server.stdout)
            check_site(next(filter(None, addresses))[0])
        finally:
            server.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        check(Path(sys.argv[1]).resolve(), empty)
    print(f"{sys.argv[1]} serves all three games.")
