import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.keeping.program import GONE, Client

KILLS = 50
GAMES = ("gloomhaven", "rite", "rylio")


def play_until_killed(server, game, clients, progress):
    try:
        with suppress(*GONE):
            while True:
                if clients[-1].game.result:
                    clients.append(Client(server, game, seed=len(clients) + 1))
                clients[-1].choose(server)
                progress.release()
    finally:
        progress.release(100)  # so that a failure is reported, not waited on


def recover(server, client, tally):
    is_there = client.check(server)
    if client.unanswered:
        tally["unacknowledged, and there" if is_there else "unacknowledged, and absent"] += 1
        client.choose(server)


def test_fifty_kills_in_mid_play_lose_no_acknowledged_choice(serve, open_tables):
    rng, tally, server = random.Random(1), Counter(), serve()
    played = {game: [Client(server, game)] for game in GAMES}
    with ThreadPoolExecutor(len(GAMES)) as pool:
        for _ in range(KILLS):
            progress = threading.Semaphore(0)
            playing = [
                pool.submit(play_until_killed, server, *it, progress) for it in played.items()
            ]
            for _ in range(rng.randint(1, 8)):
                progress.acquire()
            time.sleep(rng.uniform(0, 0.01))
            assert server.kill() == -signal.SIGKILL
            for each in playing:
                each.result()
            assert "Traceback" not in server.said
            server = serve()
            for clients in played.values():
                recover(server, clients[-1], tally)
    server.kill()

    keeper = open_tables().keeper
    for game, clients in played.items():
        for client in clients:
            match = keeper.get(client.id).match
            answers = [answer for segment in match.segments for answer in segment.answers]
            assert [(it.seat, it.decision, it.option) for it in answers] == client.made
            told = [event["text"] for event in client.game.events(0)]
            assert [event.text for event in match.events([0])] == told
            tally[game] += len(client.made)
    print(dict(tally))
    assert all(tally[game] >= KILLS // 2 for game in GAMES)
