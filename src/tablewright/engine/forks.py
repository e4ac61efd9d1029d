"""Imagined futures of one decision, each with the secrets dealt afresh."""

from tablewright.engine.bot import Playout
from tablewright.engine.guide import Guide
from tablewright.engine.history import REDEAL, Answer, Interruption, Segment
from tablewright.engine.questions import Question
from tablewright.engine.replay import Position, Replay
from tablewright.engine.result import WIN
from tablewright.engine.state import OutOfSight, State


class Forks:
    """All that the search bot is handed: the question, its seat's view, and forks."""

    def __init__(
        self, segment: Segment, position: Position, question: Question, seats: int
    ) -> None:
        seat = question.seat
        self.question = question
        self.seen = position.state.observe(seat)
        self._checkpoint = segment.checkpoint
        self._answers = position.answers_known_to(seat)
        self._seats = seats
        self._earlier = segment.interruptions
        self._stop = position.stop
        self._round = position.state.round

    def roll_out(self, option: int, seed: int, guide: Guide) -> float:
        """The party's chance after this option. Every option meets the same deal of a seed."""
        state = self._checkpoint.copy()
        state.asker = _Opening(self._answers, self._with_redeal(seed), self.question, option, guide)
        try:
            state.run_segment()
            state.asker = Playout([guide.bot] * self._seats)
            while not state.is_over() and not guide.is_far_enough(state, self._round):
                state.run_segment()
        except OutOfSight:
            return guide.chance(state)
        result = state.result
        if result is None:
            return guide.chance(state)
        return 1.0 if result.outcome == WIN else 0.0

    def _with_redeal(self, seed: int) -> list[Interruption]:
        return [*self._earlier, Interruption(REDEAL, self._stop, self.question.seat, seed)]


class _Opening(Replay):
    """Replays the true answers, takes the option on trial, and leaves the rest to the bot."""

    def __init__(
        self,
        answers: list[Answer],
        interruptions: list[Interruption],
        question: Question,
        option: int,
        guide: Guide,
    ) -> None:
        super().__init__(answers, interruptions)
        self._seat = question.seat
        self._key = question.options[option].key
        self._bot = guide.bot

    def unanswered(self, state: State, question: Question) -> int:
        if question.seat == self._seat and not state.is_imagined:
            state.is_imagined = True
            return question.index_of(self._key)
        return self._bot.choose(question, state.observe(question.seat))
