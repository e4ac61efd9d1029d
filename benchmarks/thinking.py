"""Prints how long strong bots and hints take at a real table of each game, by the wall clock.

A person, who takes every hint, plays beside two strong bots. Each game has new worker processes, so
its first answers are cold. A bot's time runs from the change that asks it to the change that stores
its answer. An argument replaces the number of seconds for each game.
"""

import re
import statistics
import sys
import tempfile
from contextlib import closing
from html import unescape
from itertools import count
from pathlib import Path
from time import monotonic, sleep

from fastapi.testclient import TestClient

from tablewright.games.registry import game_ids
from tablewright.store.database import Database
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.tables.thinkers import Thinkers
from tablewright.web.app import create_app

BOTS = [1, 2]


class Counted(Thinkers):
    """Notes whether each of the bots' searches finished a deal in time."""

    def __init__(self):
        super().__init__()
        self.searches = []

    def solve(self, setup, puzzle, begin_by, by):
        thought = super().solve(setup, puzzle, begin_by, by)
        if puzzle.seat in BOTS:
            self.searches.append(bool(thought and thought.tried))
        return thought


class Stopwatch:
    """Times those of the bots' decisions that are worth a search."""

    def __init__(self):
        self.answers = []
        self.asked = {}

    def watch(self, table):
        now, ids = monotonic(), table.match.decision_ids
        waiting = [ids[each.seat] for each in table.match.questions if table.deserves_search(each)]
        self.answers += [now - then for id, then in self.asked.items() if id not in waiting]
        self.asked = {id: self.asked.get(id, now) for id in waiting}


def take_a_hint(client, address, decision):
    """Its time, and whether it had figures."""
    began = monotonic()
    while (answer := client.post(f"{address}/hint", json={"decision": decision})).is_error:
        assert answer.status_code == 429, answer.text  # this person is quicker than any real one
        sleep(1)
        began = monotonic()
    seconds, html = monotonic() - began, answer.json()["html"]
    option = unescape(re.search(r'data-takes="(.*?)"', html)[1])
    client.post(f"{address}/move", json={"decision": decision, "option": option})
    return seconds, "<progress" in html


def play(client, keeper, game, seed, until):
    asked = {"game": game, "seed": seed, "players": 3, "bots": BOTS, "has_strong_bots": True}
    address = client.post("/tables", json=asked).json()["go"]
    id, stopwatch, hints = address.rpartition("/")[2], Stopwatch(), []
    client.get(address)  # bots play only once a page is open
    stopwatch.watch(keeper.get(id))
    page = client.websocket_connect(f"ws://localhost{address}/live")
    with keeper.watched(id, stopwatch.watch), page as socket:
        while (table := keeper.get(id)).match.result is None and monotonic() < until:
            if any(table.needs_a_person(each) for each in table.match.questions):
                hints.append(take_a_hint(client, address, table.match.decision_ids[0]))
            else:
                socket.receive_json()
    return stopwatch.answers, hints


def spread(times):
    worst = max(times)
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98] if times[1:] else worst
    return f"median {statistics.median(times):.2f} s, 99% {p99:.2f} s, worst {worst:.2f} s"


def measure(game, seconds):
    answers, hints, thinkers, seeds = [], [], Counted(), count(1)
    with tempfile.TemporaryDirectory() as data, closing(Database(Path(data))) as database:
        keeper, until = Keeper(TableStore(database)), monotonic() + seconds
        with TestClient(create_app(Tables(keeper, thinkers)), "http://localhost") as client:
            while monotonic() < until:
                answered, hinted = play(client, keeper, game, next(seeds), until)
                answers += answered
                hints += hinted
    times, have_figures = zip(*hints, strict=True)
    print(f"{game}: {len(answers)} answers, {spread(answers)}")
    print(f"  left to the heuristic, as cold, busy or late: {thinkers.searches.count(False)}")
    print(f"  {len(times)} hints, {spread(times)}; the first, {times[0]:.2f} s")
    print(f"  hints with no figures: {have_figures.count(False)}")


if __name__ == "__main__":
    for each in game_ids():
        measure(each, int(sys.argv[1]) if sys.argv[1:] else 90)
