"""A question for the lab, as plain data: all that a worker or a later run needs to answer it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.packs.pack import Pack

FORMAT = 1
MAX_GAMES = 10**9
MAX_ROLLOUTS = 10**6
MAX_SWAPS = 50
MAX_KNOBS = 12
MAX_VALUES = 1_000
MAX_TRIALS = 1_000

Kind = Literal["report", "compare", "sweep", "tune"]
Value = int | str


class LabError(TablewrightError):
    """The lab can't do as it was asked."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Player(_Record):
    """A bot. A search thinks for `seconds` if they are given, or else for `rollouts`."""

    name: Literal["heuristic", "random", "search"] = "heuristic"
    rollouts: int = Field(default=0, ge=0, le=MAX_ROLLOUTS)
    seconds: float = Field(default=0, ge=0)

    def __str__(self) -> str:
        if self.name != "search":
            return f"{self.name} bot"
        budget = f"{self.seconds:g} s" if self.seconds else f"{self.rollouts:,} rollouts"
        return f"search bot ({budget} a decision)"


class Side(_Record):
    """One way of playing. `packs` is the whole stack, and `options` only those that were given."""

    label: str = ""
    packs: tuple[Pack, ...]
    options: Json = {}
    player: Player = Player()


class Knob(_Record):
    """An option, or a number in a pack, and the values to try."""

    name: str
    values: Annotated[list[Value], Field(min_length=1, max_length=MAX_VALUES)]


class Cell(_Record):
    scenario: str
    players: int


class Job(_Record):
    """`games` are played in each cell, by each side or value. Parties are drawn from `roster`."""

    format: int = FORMAT
    kind: Kind
    game: str
    cells: Annotated[list[Cell], Field(min_length=1)]
    sides: Annotated[list[Side], Field(min_length=1, max_length=2)]
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int
    roster: list[str] = []
    swaps: int = Field(0, ge=0, le=MAX_SWAPS)
    cards: list[str] = []  # the ids of those to swap out, if not all
    knobs: list[Knob] = Field([], max_length=MAX_KNOBS)
    target: float = Field(0.5, ge=0, le=1)
    trials: int = Field(1, ge=1, le=MAX_TRIALS)
