"""Measures what a second worker gains, and the lab's peak memory as its games grow tenfold.

python benchmarks/scaling.py [GAME ...]

Whole commands are timed by the wall clock, start-up included, so the machine must be idle.
Memory is read from the system's accounts of a finished process, which Windows doesn't keep.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

SECONDS = 20  # of play for one worker
PASSES = 3
COMMAND = [sys.executable, "-m", "tablewright"]


def simulated(game, games, workers):
    """The whole command's seconds, and those of play alone."""
    flags = ["--bot", "random", "--games", str(games), "--workers", str(workers), "--json"]
    began = time.perf_counter()
    printed = subprocess.check_output([*COMMAND, "sim", game, *flags])
    return time.perf_counter() - began, json.loads(printed)["seconds"]


def games_lasting(game, seconds):
    """Sized from a sample that is long enough for its first, cold games not to count."""
    games = 2_000
    while (took := simulated(game, games, 1)[1]) < seconds / 10:
        games *= 4
    return int(seconds * games / took)


def speed_up(game):
    games = games_lasting(game, SECONDS)
    pairs = [(simulated(game, games, 1), simulated(game, games, 2)) for _ in range(PASSES)]
    whole, play = ([one[at] / two[at] for one, two in pairs] for at in (0, 1))
    each = ", ".join(f"{ratio:.2f}" for ratio in whole)
    print(f"{game}, {games:,} games, {median(one[1] for one, _ in pairs):.0f} s of play: ", end="")
    print(f"two workers give {median(whole):.2f}× one ({each})", end="")
    print(f"; in play alone, {median(play):.2f}×", flush=True)


def peak_memory(games):
    """In MB, of the largest of the command's processes."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--players", "2", "--swaps", "1", "--games", str(games), "--out", folder]
        with subprocess.Popen(
            [*COMMAND, "lab", "report", "rite", *flags], stdout=subprocess.DEVNULL
        ) as run:
            return os.wait4(run.pid, 0)[2].ru_maxrss / (
                2**20 if sys.platform == "darwin" else 2**10
            )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("rite", "rylio", "gloomhaven"):
        speed_up(name)
    for size in (1_000, 10_000):
        print(f"A report of {size:,} Rites an encounter peaks at {peak_memory(size):.0f} MB")
