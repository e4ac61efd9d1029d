"""The party and the level."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from tablewright.games.definition import Names, Options, split_list
from tablewright.games.gloomhaven.rules.levels import DIFFICULTIES, MAX_LEVEL
from tablewright.packs.schema import one_of

MAX_PARTY = 4
_Levels = Annotated[list[Annotated[int, Field(ge=1, le=9)]], BeforeValidator(split_list)]
_Level = Annotated[
    Annotated[int, Field(ge=0, le=MAX_LEVEL)] | None,
    BeforeValidator(lambda given: None if given == "" else given),
]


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
