"""The base of every game's state: asking, telling, rounds, and the caps that make games end."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NoReturn, TypeVar

from mypy_extensions import i64, mypyc_attr

from tablewright.engine.errors import RunawayRules
from tablewright.engine.events import Event
from tablewright.engine.questions import Choice, Question
from tablewright.engine.result import DRAW, LOSS, Result
from tablewright.engine.rng import Rng

C = TypeVar("C", bound=Choice)
T = TypeVar("T")

MAX_STEPS: Final = 10_000
MAX_TRIGGER_DEPTH: Final = 32

# Results never change, and making one costs as much as a turn of a short game.
_shared_result: Final = lru_cache(maxsize=1024)(Result)


class _GameOver(Exception):
    """Unwinds the segment in which the game ended."""


class OutOfSight(Exception):
    """Raised by rules to end an imagined game at a secret that can't be dealt afresh."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Asker:
    """Where answers come from. This one takes the first option."""

    def pick(
        self, state: "State", seat: int, kind: str, options: list[Choice], subject: object
    ) -> int:
        """What `ask` calls, so that an asker which needs no Question can do without one."""
        return self.answer(state, Question(seat, kind, options, subject))

    def answer(self, state: "State", question: Question) -> int:
        return 0

    def gather(self, state: "State", seats: list[int], draft: Callable[[int], T]) -> list[T]:
        return [draft(seat) for seat in seats]


_FIRST_OPTION: Final = Asker()


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    def __init__(self, rng: Rng, round_limit: int) -> None:
        self.rng = rng
        self.round_limit = round_limit
        self.round = 0
        self.result: Result | None = None
        self.asker = _FIRST_OPTION
        self.recording = False
        self.is_imagined = False
        self.events: list[Event] = []
        self._steps: i64 = 0

    # What a game supplies

    def advance(self) -> None:
        """Play one segment: a figure's turn, or one step of a phase."""
        raise NotImplementedError

    def copy(self) -> "State":
        """A state that shares nothing mutable with this one. Only called between segments."""
        raise NotImplementedError

    def observe(self, seat: int) -> object:
        """What a bot in this seat may know, in the form that the game's bots read."""
        raise NotImplementedError

    def redeal(self, seat: int) -> None:
        """Sort, then shuffle, all that this seat can't see. `rng` has just been reseeded."""
        raise NotImplementedError

    def wind_up(self) -> None:
        """Whatever the rules do once the result is known."""

    def concede(self, seat: int) -> NoReturn:
        self.finish(LOSS, "The party conceded")

    # What rules call

    def ask(self, seat: int, kind: str, options: list[C], subject: object = None) -> C:
        if len(options) == 1:
            return options[0]
        self.count_step()
        return options[self.asker.pick(self, seat, kind, options, subject)]  # type: ignore[arg-type]

    def ask_all(self, seats: list[int], draft: Callable[[int], T]) -> list[T]:
        """Have the seats decide at once, and return what each decided.

        `draft(seat)` may `ask` that seat several times, and must change no state.
        """
        return self.asker.gather(self, seats, draft)

    def tell(self, event: Event) -> None:
        if self.recording:
            self.events.append(event)

    def next_round(self) -> None:
        if self.round >= self.round_limit:
            self.finish(DRAW, f"The round limit of {self.round_limit} was reached")
        self.round += 1

    def finish(self, outcome: str, reason: str) -> NoReturn:
        self.conclude(outcome, reason)
        raise _GameOver

    def conclude(self, outcome: str, reason: str) -> None:
        """Like `finish`, but leaves the caller to return, which is far quicker than unwinding."""
        self.result = _shared_result(outcome, reason, self.round)
        if self.recording:
            self.events.append(Event("result", f"{reason}.", {"outcome": outcome}))
        self.wind_up()

    def count_step(self, depth: int = 0) -> None:
        """Call once for each effect; `depth` is how many triggers led to it."""
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise RunawayRules(f"One turn took more than {MAX_STEPS} steps.")
        if depth > MAX_TRIGGER_DEPTH:
            raise RunawayRules(f"Effects set each other off more than {MAX_TRIGGER_DEPTH} deep.")

    # What the engine calls

    def is_over(self) -> bool:
        """A method, since mypyc trusts that a narrowed `result` stays None across calls."""
        return self.result is not None

    def run_segment(self) -> None:
        self._steps = 0
        try:
            self.advance()
        except _GameOver:
            return

    def run_correction(self, change: Callable[[], None]) -> None:
        """Between segments. Any question that it raises gets its first option."""
        try:
            change()
        except _GameOver:
            return
