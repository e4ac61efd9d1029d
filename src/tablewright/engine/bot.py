"""The bot protocol, and playing a game out with bots and no history."""

from mypy_extensions import mypyc_attr

from tablewright.engine.questions import Choice, Question
from tablewright.engine.result import Result
from tablewright.engine.rng import Rng
from tablewright.engine.state import Asker, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Answers from `seen`, which is the state's `observe(seat)` and never the state itself."""

    def choose(self, question: Question, seen: object) -> int:
        """The index of the chosen option."""
        raise NotImplementedError

    def explain(self, question: Question, seen: object, chosen: int) -> str:
        """Why, in words that every seat may read."""
        return ""

    def dice(self) -> Rng | None:
        """Given only by a bot whose every choice is `dice.below(len(options))`."""
        return None


class Playout(Asker):
    """Asks the bots directly, one for each seat."""

    def __init__(self, bots: list[Bot]) -> None:
        self._bots = bots
        self._dice = [bot.dice() for bot in bots]
        self.decisions = 0

    def pick(
        self, state: State, seat: int, kind: str, options: list[Choice], subject: object
    ) -> int:
        dice = self._dice[seat]
        if dice is None:
            return self.answer(state, Question(seat, kind, options, subject))
        self.decisions += 1
        return dice.below(len(options))

    def answer(self, state: State, question: Question) -> int:
        self.decisions += 1
        return self._bots[question.seat].choose(question, state.observe(question.seat))

    def run(self, state: State) -> Result:
        state.asker = self
        while state.result is None:
            state.run_segment()
        return state.result
