"""What every campaign's state holds, and the camp in which its rules work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import Field

from tablewright.engine.errors import TablewrightError
from tablewright.engine.rng import Rng
from tablewright.games.checkpoints import Count, Saved

MASTER = 0
"""The member who is the game master, in a game that has one. Players count from 1."""
MAX_LINES = 200  # in one chapter, after which the oldest go

T = TypeVar("T")


class Refusal(TablewrightError):
    """The campaign's rules don't allow that now."""


class Chapter(Saved):
    """A fight, or something else that is worth a heading, and what came of it."""

    title: str
    story: list[str] = Field(default=[])
    lines: list[str] = Field(default=[])
    table: str = ""  # where a fight was played


class Progress(Saved):
    """The base of a campaign's state. It is stored, so a new field needs a default."""

    rng: tuple[Count, Count, Count, Count]
    journal: list[Chapter] = Field(min_length=1)
    absent: list[int] = Field(default=[])  # players who are sitting out
    ending: str = ""  # how the story ended, once it has


@dataclass(frozen=True)
class Player:
    name: str
    is_bot: bool


ContentT = TypeVar("ContentT")
OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT", bound=Progress)


@dataclass
class Camp(Generic[ContentT, OptionsT, StateT]):
    """Rules change `state` in place. It is a copy, which is thrown away if they refuse."""

    content: ContentT
    options: OptionsT
    state: StateT
    players: Mapping[int, Player]
    master: Player | None = None
    has_revealed: bool = False  # something hidden was seen, so there is no going back

    @property
    def present(self) -> list[int]:
        return [member for member in self.players if member not in self.state.absent]

    def shuffle(self, items: list[T]) -> None:
        rng = Rng(*self.state.rng)
        rng.shuffle(items)
        a, b, c, counter = rng.words()
        self.state.rng = a, b, c, counter

    def begin_chapter(self, title: str, *story: str) -> None:
        self.state.journal.append(Chapter(title=title, story=[each for each in story if each]))

    def tell(self, line: str) -> None:
        lines = self.state.journal[-1].lines
        lines[:] = [*lines, line][-MAX_LINES:]
