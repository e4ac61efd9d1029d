"""Playing many games of one set-up, as fast as can be. Any number of workers gives the same."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NoReturn

from tablewright._processes import cores
from tablewright.bots.series import Series
from tablewright.engine.contract import Ruleset
from tablewright.engine.match import Match
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, checked_seed
from tablewright.lab.crew import hired
from tablewright.lab.job import LabError, Player
from tablewright.lab.players import bot_maker, player_of

_WORTH_PROCESSES = 2.0  # seconds of play; for less, starting workers costs more than it saves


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
    bot: str | Player,
    games: int,
    seed: int = 1,
    workers: int | None = None,
    on_progress: Callable[[int], None] = lambda played: None,
    cluster: str = "",
) -> Tally:
    player = player_of(setup.game, bot) if isinstance(bot, str) else bot
    rules = setup.rules()  # a set-up that can't be played is refused here, not in a worker
    seed = checked_seed(seed)
    play_here = partial(_play, rules, setup.game, player, seed)
    if workers is None:
        is_long = player.name == "search" or play_here(range(1)).seconds * games > _WORTH_PROCESSES
        workers = cores() if is_long else 1
    workers = min(workers, games)
    is_shared_out = workers != 1 or bool(cluster)
    play = partial(_play_elsewhere, setup, player, seed) if is_shared_out else play_here
    total = Tally()
    with hired(0 if workers == 1 else workers, cluster) as crew:
        for _, tally in crew.play(play, range(games), _refuse):
            total.add(tally)
            on_progress(total.games)
    return total


def _refuse(number: int) -> NoReturn:
    raise LabError(f"Game {number + 1} killed the process that played it.")


def _play_elsewhere(setup: Setup, player: Player, seed: int, numbers: range) -> Tally:
    return _play(setup.rules(), setup.game, player, seed, numbers)


def _play(rules: Ruleset[Any], game: str, player: Player, seed: int, numbers: range) -> Tally:
    new_bot = bot_maker(definition_of(game), player, partial(Match.begin, rules))
    series = Series(rules.start, new_bot, len(rules.seats))
    began = time.time()
    series.play(seed, numbers.start, numbers.stop)
    outcomes, reasons = Counter(series.outcomes), Counter(series.reasons)
    return Tally(outcomes, reasons, series.rounds, series.decisions, began, time.time())
