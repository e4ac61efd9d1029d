"""The search bot at a table: playing a bot's seat, and giving a person a hint."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from tablewright.engine.questions import Question
from tablewright.games.registry import definition_of
from tablewright.tables import hints
from tablewright.tables.errors import Busy, NotAllowed, Stale
from tablewright.tables.faults import Guarded
from tablewright.tables.files import Attempt
from tablewright.tables.hints import Hint
from tablewright.tables.keeper import Keeper
from tablewright.tables.searching import SECONDS, Puzzle, Thought, act_on, open_turn
from tablewright.tables.table import Table
from tablewright.tables.thinkers import Thinkers
from tablewright.tables.visitor import Visitor

_DEADLINE = 0.8  # seconds, which leaves time to make the move and store it
_HINT_DEADLINE = 10  # a person would rather wait for a process to start than go without
_HINTS_KEPT = 1_000


class Advising(Guarded):
    def __init__(self, keeper: Keeper, thinkers: Thinkers | None = None) -> None:
        super().__init__(keeper)
        self.thinkers = thinkers or Thinkers()
        self._hints: dict[tuple[str, str], Thought] = {}
        self._hinting: set[tuple[str, int]] = set()
        self._guard = threading.Lock()
        self._room_for_hints = threading.Semaphore(self.thinkers.most - 1)  # one is left for bots

    def let_strong_bot_choose(self, seen: Table) -> bool:
        """Says whether one was asked. Its answer stands so long as its decision does."""
        match, began = seen.match, monotonic()
        asked = [each.seat for each in match.questions if seen.deserves_search(each)]
        if not asked:
            return False
        seat = min(asked, key=[each.seat for each in match.drafts].count)  # it has waited longest
        decision, share = match.decision_ids[seat], _share_of_a_second(seen, seat)
        seconds = SECONDS * share
        puzzle = Puzzle(open_turn(seen.setup, match), seat, seconds, began + seconds)
        by = began + _DEADLINE * share
        thought = self.thinkers.solve(seen.setup, puzzle, began + seconds / 2, by)

        def edit(now: Table) -> Table | None:
            if now.match.decision_ids.get(seat) != decision or not now.seats[seat].is_bot:
                return None
            options = now.asked_of([seat], decision).options
            choices = [options[thought.chosen].key] if thought else []
            with self.guarding(now.id, Attempt(seat=seat, choices=choices)):
                act_on(now.setup.game, now.match, seat, thought)
            return now

        self.keeper.change(seen.id, edit)
        return True

    def hint(self, id: str, visitor: Visitor, decision: str) -> Hint:
        """It tells of a seat's hand, so even the host gets one only for a seat played there."""
        table, question = self._own_question(id, visitor, decision)
        with self._one_at_a_time(id, question.seat):
            thought = self._hints.get((id, decision)) or self._weigh(table, question.seat)
            if thought:
                self._remember(id, decision, thought)
        self._own_question(id, visitor, decision)  # the game or the seat may have moved on
        with self.guarding(id, seen=table):
            worded = table.match.decision_of(question)
            if thought:
                return hints.hint_from(worded, thought)
            bot = definition_of(table.setup.game).heuristic_bot()
            own = bot.choose(question, table.match.state.observe(question.seat))
            return hints.unsearched(worded.options[own], "The strong bot could not answer just now")

    def _own_question(self, id: str, visitor: Visitor, decision: str) -> tuple[Table, Question]:
        table = self.keeper.get(id)
        if not (seats := visitor.seats(table)):
            raise NotAllowed("Only someone with a seat can have a hint.")
        if decision not in table.match.decision_ids.values():
            raise Stale("The game has moved on, so that hint is no longer of use.")
        return table, table.asked_of(seats, decision)

    @contextmanager
    def _one_at_a_time(self, id: str, seat: int) -> Iterator[None]:
        with self._guard:
            if (id, seat) in self._hinting:
                raise Busy("A hint for this seat is already on its way. Ask again in a moment.")
            self._hinting.add((id, seat))
        try:
            yield
        finally:
            self._hinting.remove((id, seat))

    def _weigh(self, table: Table, seat: int) -> Thought | None:
        by = monotonic() + _HINT_DEADLINE
        puzzle = Puzzle(open_turn(table.setup, table.match), seat, SECONDS, by, is_hint=True)
        if not self._room_for_hints.acquire(timeout=_HINT_DEADLINE / 2):
            return None
        try:
            return self.thinkers.solve(table.setup, puzzle, by - 2 * SECONDS, by)
        finally:
            self._room_for_hints.release()

    def _remember(self, id: str, decision: str, thought: Thought) -> None:
        with self._guard:
            self._hints[id, decision] = thought
            if len(self._hints) > _HINTS_KEPT:
                del self._hints[next(iter(self._hints))]


def _share_of_a_second(table: Table, seat: int) -> float:
    """Bots that are asked at once share it. So that a long turn stays brisk, each of its steps
    after the first gets half."""
    match = table.match
    at_once = {each.seat for each in match.questions} | {each.seat for each in match.drafts}
    has_begun = any(each.seat == seat for each in match.segments[-1].answers)
    return 1 / max(len(at_once.intersection(table.bots)), 1 + has_begun)
