"""The record of a game: checkpoints, with the answers and events that followed each."""

from typing import Final

from tablewright.engine.events import Event
from tablewright.engine.state import State

CONCEDE: Final = "concede"
REDEAL: Final = "redeal"
CORRECTION: Final = "correction"
"""The kind of an event, and of an answer, that ends its segment with a change made by hand."""


class Answer:
    """`automatic` marks one that no person stopped to give, which a table's undo passes over.

    `label` is for its own seat's eyes. `at` is how many events its segment had had. `is_joint`
    says that other seats were deciding at the same time.
    """

    def __init__(
        self,
        decision: str,
        seat: int,
        kind: str,
        option: str,
        automatic: bool,
        reason: str,
        label: str = "",
        at: int = 0,
        is_joint: bool = False,
    ) -> None:
        self.decision = decision
        self.seat = seat
        self.kind = kind
        self.option = option
        self.automatic = automatic
        self.reason = reason
        self.label = label
        self.at = at
        self.is_joint = is_joint


class Interruption:
    """A concession or a fork's redeal, made when the segment stopped for the `stop`th time."""

    def __init__(self, kind: str, stop: int, seat: int, seed: int) -> None:
        self.kind = kind
        self.stop = stop
        self.seat = seat
        self.seed = seed


class Segment:
    """Never changed once it is in a history, so histories can share it.

    `events` runs on through any later segments that asked nothing, which need no checkpoint.
    """

    def __init__(
        self,
        checkpoint: State,
        answers: list[Answer],
        interruptions: list[Interruption],
        events: list[Event],
    ) -> None:
        self.checkpoint = checkpoint
        self.answers = answers
        self.interruptions = interruptions
        self.events = events

    def is_conceded(self) -> bool:
        return any(interruption.kind == CONCEDE for interruption in self.interruptions)


def shared_length(one: list[Segment], other: list[Segment]) -> int:
    """How many segments two histories of one game begin with alike."""
    length = min(len(one), len(other))
    while length and one[length - 1] is not other[length - 1]:
        length -= 1
    return length
