"""A game in progress, stepped from outside: its history, and what it waits for."""

from collections.abc import Callable
from typing import Any, Final

from tablewright.engine.bot import Bot
from tablewright.engine.contract import Ruleset
from tablewright.engine.decisions import Decision, worded
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.events import EVERYONE, Event, Json
from tablewright.engine.forks import Forks
from tablewright.engine.history import CONCEDE, CORRECTION, REDEAL, Answer, Interruption, Segment
from tablewright.engine.questions import Question
from tablewright.engine.replay import AnswersDoNotFit, Position, run_forward
from tablewright.engine.result import Result
from tablewright.engine.state import State

_REWOUND: Final = "The rules have changed since this was played, so the turn starts again."


class Match:
    """Each change is worked out in full before it is kept, so one that fails changes nothing."""

    def __init__(self, rules: Ruleset[Any], earlier: list[Segment], position: Position) -> None:
        self.rules = rules
        self.segments = earlier + position.segments
        self.decision_ids: dict[int, str] = {}
        self.issued = 0
        self.notice = ""
        self._position = position

    @staticmethod
    def begin(rules: Ruleset[Any], seed: int) -> "Match":
        return Match.starting(rules, rules.start(seed))

    @staticmethod
    def starting(rules: Ruleset[Any], state: State) -> "Match":
        match = Match(rules, [], run_forward(state, [], []))
        match._name_decisions({})
        return match

    @staticmethod
    def resume(
        rules: Ruleset[Any], segments: list[Segment], ids: dict[int, str], issued: int
    ) -> "Match":
        last = segments[-1]
        position, notice = _rerun(last, last.answers, last.interruptions)
        match = Match(rules, segments[:-1], position)
        match.issued = issued
        match.notice = notice
        match._name_decisions({} if notice else ids)
        return match

    def copy(self) -> "Match":
        twin = Match(self.rules, [], self._position)
        twin.segments = list(self.segments)
        twin.decision_ids = self.decision_ids
        twin.issued = self.issued
        twin.notice = self.notice
        return twin

    def fork(self, seat: int, seed: int) -> "Match":
        """A game that looks the same from this seat, with every secret dealt afresh."""
        last = self.segments[-1]
        answers = self._position.answers_known_to(seat)
        redeal = Interruption(REDEAL, self._position.stop, seat, seed)
        fork = Match(
            self.rules, [], run_forward(last.checkpoint, answers, [*last.interruptions, redeal])
        )
        fork._name_decisions({})
        return fork

    def forks(self, seat: int) -> Forks:
        """Many such games, without a history, in which to search the seat's decision."""
        question = self._question_for(seat)
        return Forks(self.segments[-1], self._position, question, len(self.rules.seats))

    # Looking

    @property
    def state(self) -> State:
        """The true state, secrets and all. Never for a player or a bot, and never to change."""
        return self._position.state

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def questions(self) -> list[Question]:
        return self._position.questions

    @property
    def drafts(self) -> list[Answer]:
        """The answers so far to a secret decision that is still open."""
        return self._position.drafts

    def pending(self) -> list[Decision]:
        return [self.decision_of(question) for question in self.questions]

    def decision_of(self, question: Question) -> Decision:
        return worded(self.rules, self.state, question, self.decision_ids[question.seat])

    def view(self, seat: int) -> Json:
        view = self.rules.view(self.state, seat)
        view["draft"] = [answer.option for answer in self._drafts_of(seat)]
        return view

    def census(self) -> dict[str, int]:
        return self.rules.census(self.state)

    def events(self, seats: list[int], start: int = 0) -> list[Event]:
        """What these seats have been told, leaving out the game's first `start` events."""
        told = [event for segment in self.segments for event in segment.events]
        return [event for event in told[start:] if event.is_for(seats)]

    def count_events(self) -> int:
        return sum(len(segment.events) for segment in self.segments)

    def answer_to(self, decision: str) -> Answer | None:
        for segment in reversed(self.segments):
            for answer in segment.answers:
                if answer.decision == decision:
                    return answer
        return None

    # Changing

    def choose(
        self, seat: int, option: str, automatic: bool = False, reason: str = "", label: str = ""
    ) -> None:
        question = self._question_for(seat)
        if question.index_of(option) < 0:
            offered = ", ".join(choice.key for choice in question.options)
            raise IllegalChoice(f"{option[:80]!r} is not an option. Choose one of: {offered}.")
        last, id = self.segments[-1], self.decision_ids[seat]
        answer = Answer(id, seat, question.kind, option, automatic, reason, label, len(last.events))
        answer.is_joint = self._position.is_joint
        self._answer([*last.answers, answer], seat)

    def let_bot_choose(self, seat: int, bot: Bot) -> None:
        question = self._question_for(seat)
        seen = self.state.observe(seat)
        chosen = bot.choose(question, seen)
        self.choose(seat, question.options[chosen].key, True, bot.explain(question, seen, chosen))

    def withdraw(self, seat: int, since: str = "") -> None:
        """Take back the seat's part in a secret decision that is still open, or from `since` on."""
        drafts = self._drafts_of(seat)
        while since and drafts and drafts[0].decision != since:
            drafts.pop(0)
        if not drafts:
            raise IllegalChoice(f"Seat {seat} has no choice to withdraw.")
        self._answer([answer for answer in self.segments[-1].answers if answer not in drafts], seat)

    def correct(self, key: str, label: str, change: Callable[[State], None]) -> None:
        """Change the last checkpoint by hand, and play its segment again from there.

        What that segment had come to stays in the history, for an undo to bring back.
        """
        self._require_unfinished()
        last = self.segments[-1]
        state = last.checkpoint.copy()
        state.recording = True
        restarts = " The turn starts again." if last.answers or last.events else ""
        state.tell(Event(CORRECTION, f"{label}{restarts}", {}))
        state.run_correction(lambda: change(state))
        position = run_forward(state.copy(), [], [])
        self.issued += 1
        made = Answer(
            f"c{self.issued}", EVERYONE, CORRECTION, key, False, "", label, len(last.events)
        )
        closed = Segment(last.checkpoint, [*last.answers, made], [], last.events + state.events)
        self.segments[-1] = closed
        self._keep(len(self.segments), position, {}, "")

    def concede(self, seat: int) -> None:
        self._require_unfinished()
        last = self.segments[-1]
        concession = Interruption(CONCEDE, self._position.stop, seat, 0)
        position = run_forward(last.checkpoint, last.answers, [*last.interruptions, concession])
        self._keep(len(self.segments) - 1, position, {}, "")

    def undo(self, past_automatic: bool = False) -> None:
        """Take back the last choice or, with `past_automatic`, all since a person's last."""
        index = self._last_undoable(past_automatic)
        if index < 0:
            raise IllegalChoice("There is no choice to take back.")
        segment = self.segments[index]
        answers = list(segment.answers)
        if not segment.is_conceded():
            while answers.pop().automatic and past_automatic:
                pass
        self.rewind(index, len(answers))

    def rewind(self, index: int, answers_kept: int) -> None:
        """Go back to within a segment. The same choices would then meet the same luck."""
        segment = self.segments[index]
        redeals = [each for each in segment.interruptions if each.kind == REDEAL]
        position, notice = _rerun(segment, segment.answers[:answers_kept], redeals)
        self._keep(index, position, {}, notice)

    def _last_undoable(self, past_automatic: bool) -> int:
        for index in range(len(self.segments) - 1, -1, -1):
            segment = self.segments[index]
            if segment.is_conceded() or any(
                not (past_automatic and answer.automatic) for answer in segment.answers
            ):
                return index
        return -1

    def _require_unfinished(self) -> None:
        if self.result is not None:
            raise IllegalChoice("The game is over.")

    def _question_for(self, seat: int) -> Question:
        self._require_unfinished()
        for question in self.questions:
            if question.seat == seat:
                return question
        raise IllegalChoice(f"Seat {seat} has nothing to decide now.")

    def _drafts_of(self, seat: int) -> list[Answer]:
        return [answer for answer in self._position.drafts if answer.seat == seat]

    def _answer(self, answers: list[Answer], seat: int) -> None:
        last = self.segments[-1]
        position = run_forward(last.checkpoint, answers, last.interruptions)
        others = {other: id for other, id in self.decision_ids.items() if other != seat}
        self._keep(len(self.segments) - 1, position, others, "")

    def _keep(self, index: int, position: Position, ids: dict[int, str], notice: str) -> None:
        self.segments[index:] = position.segments
        self._position = position
        self.notice = notice
        self._name_decisions(ids)

    def _name_decisions(self, kept: dict[int, str]) -> None:
        ids: dict[int, str] = {}
        for question in self.questions:
            if question.seat in kept:
                ids[question.seat] = kept[question.seat]
            else:
                self.issued += 1
                ids[question.seat] = f"d{self.issued}"
        self.decision_ids = ids


def _rerun(
    segment: Segment, answers: list[Answer], interruptions: list[Interruption]
) -> tuple[Position, str]:
    try:
        return run_forward(segment.checkpoint, answers, interruptions), ""
    except AnswersDoNotFit:
        return run_forward(segment.checkpoint, [], []), _REWOUND
