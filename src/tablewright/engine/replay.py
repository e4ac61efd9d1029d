"""Running forward from a checkpoint through logged answers, until the rules need a new one."""

from collections.abc import Callable
from typing import TypeVar

from tablewright.engine.events import REASON, Event
from tablewright.engine.history import CONCEDE, Answer, Interruption, Segment
from tablewright.engine.questions import Question
from tablewright.engine.rng import seeded
from tablewright.engine.state import Asker, State

T = TypeVar("T")


class AnswersDoNotFit(Exception):
    """The rules no longer ask what the log answers."""


class _Suspended(Exception):
    pass


class Replay(Asker):
    def __init__(self, answers: list[Answer], interruptions: list[Interruption]) -> None:
        self.unused = list(answers)
        self.questions: list[Question] = []
        self.drafts: list[Answer] = []  # answers to a simultaneous decision that is still open
        self.stops = 0
        self.asked = False
        self.is_joint = False
        self._interruptions = interruptions
        self._gathering = False

    def answer(self, state: State, question: Question) -> int:
        self.asked = True
        if not self._gathering:
            self._stop(state)
        answer = self._take(question.seat)
        if answer is None:
            return self.unanswered(state, question)
        index = question.index_of(answer.option)
        if index < 0 or answer.kind != question.kind:
            raise AnswersDoNotFit
        if self._gathering:
            self.drafts.append(answer)
        elif answer.reason:
            state.tell(Event(REASON, answer.reason, {}))
        return index

    def unanswered(self, state: State, question: Question) -> int:
        self.questions.append(question)
        raise _Suspended

    def gather(self, state: State, seats: list[int], draft: Callable[[int], T]) -> list[T]:
        self._stop(state)
        self._gathering = True
        self.is_joint = len(seats) > 1
        decided: list[T] = []
        for seat in seats:
            try:
                decided.append(draft(seat))
            except _Suspended:
                continue
        if self.questions:
            raise _Suspended
        self._gathering = False
        self.is_joint = False
        self.drafts = []
        return decided

    def _take(self, seat: int) -> Answer | None:
        for index, answer in enumerate(self.unused):
            if answer.seat == seat:
                return self.unused.pop(index)
        return None

    def _stop(self, state: State) -> None:
        self.stops += 1
        for interruption in self._interruptions:
            if interruption.stop != self.stops:
                continue
            if interruption.kind == CONCEDE:
                self.unused = []  # open drafts stay in the log, for an undo to bring back
                state.concede(interruption.seat)
            state.rng = seeded(interruption.seed)
            state.redeal(interruption.seat)


class Position:
    """Where a run came to rest, and the segments that it wrote on the way."""

    def __init__(self, segments: list[Segment], state: State, replay: Replay) -> None:
        self.segments = segments
        self.state = state
        self.questions = replay.questions
        self.drafts = replay.drafts
        self.stop = replay.stops
        self.is_joint = replay.is_joint

    def answers_known_to(self, seat: int) -> list[Answer]:
        """Those of the open segment, without other seats' drafts."""
        answers = self.segments[-1].answers
        return [each for each in answers if each.seat == seat or each not in self.drafts]


def run_forward(
    checkpoint: State, answers: list[Answer], interruptions: list[Interruption]
) -> Position:
    state = checkpoint.copy()
    state.recording = True
    segments = [Segment(checkpoint, answers, interruptions, state.events)]
    replay = Replay(answers, interruptions)
    if state.is_over():
        return Position(segments, state, replay)
    _run(state, replay)
    if replay.unused:
        raise AnswersDoNotFit
    while not replay.questions and not state.is_over():
        before = state.copy()
        state.events = []
        replay = Replay([], [])
        _run(state, replay)
        if replay.asked:
            segments.append(Segment(before, [], [], state.events))
        else:
            segments[-1].events.extend(state.events)
    if state.is_over():
        # The end has a checkpoint of its own, so that no later rules fix can reopen the game.
        segments.append(Segment(state.copy(), [], [], []))
    return Position(segments, state, replay)


def _run(state: State, replay: Replay) -> None:
    state.asker = replay
    try:
        state.run_segment()
    except _Suspended:
        return
