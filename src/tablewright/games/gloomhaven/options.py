"""The party and the level."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from tablewright.games.checkpoints import Saved
from tablewright.games.definition import Names, Options, split_list
from tablewright.games.gloomhaven.dungeons import PENALTIES, ROOMS
from tablewright.games.gloomhaven.rules.levels import DIFFICULTIES, MAX_LEVEL
from tablewright.games.gloomhaven.rules.script import CONDITIONS
from tablewright.packs.schema import one_of, series

MIN_PARTY = 2
MAX_PARTY = 4
_Levels = Annotated[list[Annotated[int, Field(ge=1, le=9)]], BeforeValidator(split_list)]
_Level = Annotated[
    Annotated[int, Field(ge=0, le=MAX_LEVEL)] | None,
    BeforeValidator(lambda given: None if given == "" else given),
]
_Few = Annotated[int, Field(ge=0, le=999)]
_Ids = Annotated[list[str], Field(max_length=100_000)]
_Penalties = Annotated[list[Annotated[str, one_of("penalty", PENALTIES)]], series(ROOMS)]


class Omens(Saved):
    """What an event has done to everyone, for the next scenario."""

    damage: _Few = 0
    conditions: list[Annotated[str, one_of("condition", list(CONDITIONS))]] = Field(default=[])
    discards: _Few = 0
    penalty: _Few = 0


class Adventurer(Saved):
    """As much of a campaign's character as a scenario needs. `cards` are those gained."""

    name: str = Field(max_length=60)
    hero_class: str
    level: int = Field(default=1, ge=1, le=9)
    perks: _Ids = Field(default=[])
    cards: _Ids = Field(default=[])
    hand: _Ids = Field(default=[])  # the cards that it would rather take
    items: _Ids = Field(default=[])
    equipped: _Ids = Field(default=[])
    blesses: _Few = 0


class Tried(Saved):
    """An entry of a pack."""

    kind: str = Field(max_length=60)
    id: str = Field(max_length=1000)


class GloomhavenOptions(Options):
    classes: Names = Field([], max_length=MAX_PARTY, description="Who sits in each seat.")
    character_levels: _Levels = Field(
        [1], min_length=1, max_length=MAX_PARTY, description="One for all, or one for each seat."
    )
    perks: Names = Field([], max_length=100, description="In place of each class's first ones.")
    cards: Names = Field(
        [], max_length=100, description="Gained by levelling, in place of each class's first ones."
    )
    difficulty: Annotated[str, one_of("difficulty", list(DIFFICULTIES))] = "normal"
    level: _Level = Field(None, description="The scenario level, in place of the recommended one.")
    open_hands: bool = Field(False, description="Monsters and traps are then one level higher.")
    penalties: _Penalties = Field(
        list(PENALTIES), description="For each room of a random dungeon: none, minor or major."
    )

    # A campaign sets these.
    party: list[Adventurer] = Field([], max_length=MAX_PARTY)
    omens: Omens = Field(default_factory=Omens)
    looted: str = Field("", max_length=100, description="The letters of treasures that are gone.")
    is_casual: bool = Field(False, description="With no story, and no reward of its own.")

    # The workshop sets this.
    trial: Tried | None = None
