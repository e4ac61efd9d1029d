"""What the engine needs of a game, beyond its state."""

from typing import Protocol, TypeVar

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.engine.state import State

S = TypeVar("S", bound=State)


class Ruleset(Protocol[S]):
    """One game with its content, scenario, party and options fixed."""

    @property
    def seats(self) -> list[str]:
        """The name of each seat."""

    @property
    def title(self) -> str:
        """The name of the scenario."""

    def start(self, seed: int) -> S: ...

    def dump(self, state: S) -> Json:
        """A checkpoint as JSON."""

    def load(self, checkpoint: Json, /) -> S:
        """The reverse of `dump`. Raises ValueError or LookupError if the data is damaged."""

    def view(self, state: S, seat: int) -> Json:
        """What the seat may see, built from an allow-list."""

    def prompt(self, state: S, question: Question) -> str: ...

    def label(self, state: S, question: Question, choice: Choice) -> str: ...

    def preview(self, state: S, question: Question, choice: Choice) -> Json:
        """The likely result of a choice, worked out without secrets.

        `text` and `warning` are shown by every interface. A game's own table may read more.
        """

    def census(self, state: S) -> dict[str, int]:
        """How many there are of each card or token. It must never change during a game."""
