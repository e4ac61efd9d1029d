"""Prints how a real server bears 50 tables of 4 connected seats, and what a late choice costs.

Tables are of each game in turn, part-way through. Each makes the choices that the heuristic bot
would, one a second, as a guest's page does. An argument replaces the number of seconds.
"""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, replace
from itertools import count, cycle
from pathlib import Path

from websockets.asyncio.client import connect

from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import prepare
from tablewright.store.database import Database
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tablewright.tables.table import Seat, Table, new_token

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 45
TABLES, SEATS = 50, 4
LONG_GAME, SAMPLE = 5_000, 300  # choices


@dataclass
class Script:
    """A stored table, and the choices to make at it."""

    table: Table
    moves: list[tuple[int, str, str]]


def scripted(setup, seed, choose, skip, length):
    """None if the game is too short. `skip` gives how many choices are made beforehand."""
    match, moves = setup.begin(seed), []
    while match.result is None and len(moves) < LONG_GAME + SAMPLE:
        question = match.questions[0]
        moves.append((question.seat, match.decision_ids[question.seat], choose(match, question)))
        match.choose(question.seat, moves[-1][2])
    if len(moves) < length:
        return None
    match, made = setup.begin(seed), skip(len(moves) - length)
    for seat, _, option in moves[:made]:
        match.choose(seat, option)
    seats = [Seat(new_token(), False, [], True) for _ in range(SEATS)]
    return Script(Table("", "Benchmark", 0, seats, setup, match), moves[made : made + length])


def evening(rng):
    seeds = count(1)
    for game, _ in zip(cycle(game_ids()), range(TABLES)):
        setup, bot, script = prepare(game, players=SEATS), definition_of(game).heuristic_bot(), None

        def choose(match, question, bot=bot):
            return question.options[bot.choose(question, match.state.observe(question.seat))].key

        while script is None:
            script = scripted(
                setup, next(seeds), choose, lambda most: rng.randint(0, most), SECONDS
            )
        yield script


def stalemate(skipped):
    """A Rite in which everyone passes, so that only the length of its history changes."""
    setup = prepare("rite", players=SEATS - 1, options={"dragon": True, "round_limit": 1000})

    def choose(match, question):
        return "pass" if question.index_of("pass") >= 0 else question.options[0].key

    return scripted(setup, 1, choose, lambda most: skipped, SAMPLE)


class Party:
    """A table's four pages."""

    def __init__(self, script, port):
        self.script, self.port = script, port
        self.seen = [-1] * SEATS
        self.has_news = asyncio.Event()

    def _address(self, seat):
        return f"/tables/{self.script.table.id}/as/{seat}"

    def _cookie(self, seat):
        return f"seat={self.script.table.seats[seat].token}"

    async def sit_down(self, stack):
        for seat in range(SEATS):
            url = f"ws://127.0.0.1:{self.port}{self._address(seat)}/live"
            headers = {"Cookie": self._cookie(seat)}
            socket = await stack.enter_async_context(
                connect(url, additional_headers=headers, proxy=None)
            )
            stack.callback(asyncio.create_task(self._listen(seat, socket)).cancel)
        await self._all_see(0)

    async def _listen(self, seat, socket):
        async for message in socket:
            self.seen[seat] = json.loads(message)["revision"]
            self.has_news.set()

    async def _all_see(self, revision):
        while min(self.seen) < revision:
            self.has_news.clear()
            await asyncio.wait_for(self.has_news.wait(), 60)

    async def play(self, start, period):
        """For each choice, the seconds from when it was due until the last seat had it."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        delays = []
        for number, (seat, decision, option) in enumerate(self.script.moves):
            due = start + number * period
            await asyncio.sleep(due - time.perf_counter())
            body = json.dumps({"decision": decision, "option": option})
            writer.write(
                f"POST {self._address(seat)}/move HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Cookie: {self._cookie(seat)}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            await self._all_see(json.loads(answer)["revision"])
            delays.append(time.perf_counter() - due)
        writer.close()
        return delays


async def play_together(scripts, port, period, offsets):
    async with AsyncExitStack() as stack:
        parties = [Party(script, port) for script in scripts]
        for party in parties:
            await party.sit_down(stack)
        start = time.perf_counter() + 0.5
        return await asyncio.gather(
            *[it.play(start + at, period) for it, at in zip(parties, offsets, strict=True)]
        )


def serve(scripts, period, offsets):
    """Each table's delays, and the server's peak memory in MB."""
    with tempfile.TemporaryDirectory() as data:
        with closing(Database(Path(data))) as database:
            for number, script in enumerate(scripts):
                script.table = replace(script.table, id=f"{number:016x}")
                Keeper(TableStore(database)).add(script.table)
        command = ["-m", "tablewright", "serve", "--no-browser", "--port", "0", "--data", data]
        server = subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True)
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            delays = asyncio.run(play_together(scripts, port, period, offsets))
            status = Path(f"/proc/{server.pid}/status").read_text()
        finally:
            server.kill()
            server.wait()
    return delays, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def in_ms(delays):
    cuts = statistics.quantiles(delays, n=100)
    return ", ".join(f"{share}% within {cuts[share - 1] * 1000:.1f} ms" for share in (50, 95, 99))


moments = random.Random(2)
tables, memory = serve([*evening(random.Random(1))], 1, [moments.random() for _ in range(TABLES)])
everything = [delay for table in tables for delay in table]
prompt = sum(delay <= 0.1 for delay in everything) / len(everything)
print(f"{TABLES} tables, {len(everything)} choices, {os.cpu_count()} cores: {in_ms(everything)}")
print(f"Seen by every seat within 100 ms: {prompt:.1%}. Server's peak memory: {memory:.0f} MB")
# By turns, so that the machine's moods fall on each alike, and neither waits for the other.
(early, late), _ = serve([stalemate(20), stalemate(LONG_GAME)], 0.1, [0, 0.05])
print(f"From choice 20: {in_ms(early)}\nFrom choice {LONG_GAME:,}: {in_ms(late)}")
