"""A guide for a game too long to play out: it looks a little way ahead, and judges."""

from math import exp
from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.bot import Bot
from tablewright.engine.guide import Guide
from tablewright.engine.state import State

_SUREST: Final = 30.0  # log-odds, beyond which `exp` could overflow


@mypyc_attr(allow_interpreted_subclasses=True)
class JudgingGuide(Guide):
    """`weights` go with `features`, and are fitted by benchmarks/fit_guide.py."""

    def __init__(self, bot: Bot, weights: list[float], rounds_ahead: int) -> None:
        super().__init__(bot)
        self.weights = weights
        self.rounds_ahead = rounds_ahead

    def features(self, state: State) -> list[float]:
        """Scaled to about 1, and for each character where that makes all party sizes alike."""
        raise NotImplementedError

    def is_far_enough(self, state: State, first_round: int) -> bool:
        return state.round >= first_round + self.rounds_ahead

    def chance(self, state: State) -> float:
        odds = 0.0
        for weight, feature in zip(self.weights, self.features(state), strict=True):
            odds += weight * feature
        return 1 / (1 + exp(min(_SUREST, -odds)))
