"""Playing game after game with no history, in code that can be compiled."""

from collections.abc import Callable
from typing import Final

from tablewright.bots.random_bot import RandomBot
from tablewright.engine.bot import Bot, Playout
from tablewright.engine.rng import Rng, seeded
from tablewright.engine.state import State

_BOT_STREAM: Final = 1
_SEEDS: Final = 2**64


def bot_dice(seed: int) -> Rng:
    """Unrelated to the game's own."""
    return seeded(seed, _BOT_STREAM)


def random_bot(seed: int) -> Bot:
    return RandomBot(bot_dice(seed))


class Series:
    """`start` and `new_bot` are given a game's seed."""

    def __init__(
        self, start: Callable[[int], State], new_bot: Callable[[int], Bot], seats: int
    ) -> None:
        self._start = start
        self._new_bot = new_bot
        self._seats = seats
        self.outcomes: dict[str, int] = {}
        self.reasons: dict[str, int] = {}
        self.rounds = 0
        self.decisions = 0

    def play(self, seed: int, first: int, stop: int) -> None:
        """Game 0 has the seed itself, and runs with neighbouring seeds share no game."""
        for number in range(first, stop):
            game_seed = (seed + (number << 32)) % _SEEDS
            playout = Playout([self._new_bot(game_seed)] * self._seats)
            result = playout.run(self._start(game_seed))
            self.outcomes[result.outcome] = self.outcomes.get(result.outcome, 0) + 1
            self.reasons[result.reason] = self.reasons.get(result.reason, 0) + 1
            self.rounds += result.rounds
            self.decisions += playout.decisions
