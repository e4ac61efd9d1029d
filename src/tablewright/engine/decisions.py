"""Questions, worded for people."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tablewright.engine.contract import Ruleset
from tablewright.engine.events import Json
from tablewright.engine.questions import Question
from tablewright.engine.state import State


class Option:
    """One thing that a seat may choose. Pass its `id` to `Game.choose`."""

    def __init__(self, id: str, label: str, preview: Callable[[], Json]) -> None:
        self.id = id
        self.label = label
        self._work_out = preview
        self._preview: Json | None = None

    @property
    def preview(self) -> Json:
        """The likely result: `text`, and a `warning` that is empty unless the choice is fatal."""
        if self._preview is None:
            self._preview = self._work_out()
        return self._preview

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Option) and (self.id, self.label) == (other.id, other.label)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Option({self.id!r}, {self.label!r})"


class Decision:
    """A question that waits for one seat. Its `id` is never used again, even after an undo."""

    def __init__(self, id: str, seat: int, kind: str, prompt: str, options: list[Option]) -> None:
        self.id = id
        self.seat = seat
        self.kind = kind
        self.prompt = prompt
        self.options = options

    def __eq__(self, other: object) -> bool:
        """Equal when they ask the same thing, so that a position compares equal after an undo."""
        return isinstance(other, Decision) and (
            (self.seat, self.prompt, self.options) == (other.seat, other.prompt, other.options)
        )

    def __hash__(self) -> int:
        return hash((self.seat, self.prompt))

    def __repr__(self) -> str:
        return f"Decision(seat={self.seat}, prompt={self.prompt!r}, options={self.options!r})"


def worded(rules: Ruleset[Any], state: State, question: Question, id: str) -> Decision:
    options = [
        Option(
            choice.key,
            rules.label(state, question, choice),
            partial(rules.preview, state, question, choice),
        )
        for choice in question.options
    ]
    return Decision(id, question.seat, question.kind, rules.prompt(state, question), options)
