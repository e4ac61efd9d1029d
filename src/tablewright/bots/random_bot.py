"""The bot that picks any option, in any game."""

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Question
from tablewright.engine.rng import Rng


class RandomBot(Bot):
    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def choose(self, question: Question, seen: object) -> int:
        return self._rng.below(len(question.options))

    def dice(self) -> Rng | None:
        return self._rng
