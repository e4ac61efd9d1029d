"""Playing many games with bots. The results are the same for any number of workers."""

import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context

from tablewright.bots.random_bot import RandomBot
from tablewright.engine.bot import Bot, Playout
from tablewright.engine.errors import TablewrightError
from tablewright.engine.rng import seeded
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, checked_seed
from tablewright.packs.problems import unknown

BOTS = ("heuristic", "random")
_BOT_STREAM = 1
_BATCH = 50
_WORTH_A_PROCESS = 1_000  # games; for fewer, starting a worker costs more than it saves


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    decisions: int = 0
    began: float = float("inf")
    ended: float = 0.0

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def seconds(self) -> float:
        """From the first game's start to the last one's end, so loading is left out."""
        return max(0.0, self.ended - self.began)

    def add(self, other: "Tally") -> None:
        self.outcomes += other.outcomes
        self.reasons += other.reasons
        self.rounds += other.rounds
        self.decisions += other.decisions
        self.began = min(self.began, other.began)
        self.ended = max(self.ended, other.ended)


def simulate(
    setup: Setup,
    bot: str,
    games: int,
    seed: int = 1,
    workers: int | None = None,
    on_progress: Callable[[int], None] = lambda played: None,
) -> Tally:
    if bot not in BOTS:
        raise TablewrightError(unknown("bot", bot, BOTS))
    setup.rules()  # a set-up that can't be played is refused here, not in a worker
    if workers is None:
        workers = min(os.cpu_count() or 1, 1 + games // _WORTH_A_PROCESS)
    size = max(_BATCH, games // 1_000)
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    total = Tally()
    for tally in _run(partial(_play, setup, bot, seed), batches, min(workers, len(batches))):
        total.add(tally)
        on_progress(total.games)
    return total


def _run(play: Callable[[range], Tally], batches: list[range], workers: int) -> Iterator[Tally]:
    if workers <= 1:
        yield from map(play, batches)
        return
    # Only the parent hears Ctrl+C. Spawned, since forking is unsafe beside a progress thread.
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(setup: Setup, bot: str, seed: int, numbers: range) -> Tally:
    rules = setup.rules()
    tally = Tally(began=time.time())
    for number in numbers:
        # Game 0 has the seed itself, and runs with neighbouring seeds share no game.
        game_seed = checked_seed(seed + (number << 32))
        playout = Playout([_new_bot(setup.game, bot, game_seed)] * len(rules.seats))
        result = playout.run(rules.start(game_seed))
        tally.outcomes[result.outcome] += 1
        tally.reasons[result.reason] += 1
        tally.rounds += result.rounds
        tally.decisions += playout.decisions
    tally.ended = time.time()
    return tally


def _new_bot(game: str, bot: str, seed: int) -> Bot:
    if bot == "random":
        return RandomBot(seeded(seed, _BOT_STREAM))
    return definition_of(game).heuristic_bot()
