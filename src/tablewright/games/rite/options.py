"""The house rules, and the Dragon's choices for one Rite."""

from pydantic import Field

from tablewright.games.definition import Names, Options
from tablewright.games.rite.cards.schema import MAX_FOES, MAX_PARTY
from tablewright.games.rite.decks import MANA_POINTS, USUAL_MAX_COPIES


class RiteOptions(Options):
    tolerance: int = Field(
        10, ge=1, le=99, title="Tolerance", description="The Stress that defeats a character."
    )
    hand_size: int = Field(
        4, ge=1, le=12, title="Hand size", description="Cards drawn to Engage or Refresh."
    )
    engage_cost: int = Field(
        1, ge=0, le=99, title="Cost to Engage", description="Stress paid to join the Rite."
    )
    refresh_cost: int = Field(
        1, ge=0, le=99, title="Cost to Refresh", description="Stress paid for a new hand."
    )
    defense_cap: int = Field(
        10, ge=0, le=99, title="Defense cap", description="The most Defense that anyone can hold."
    )
    scale_defense_cap: int = Field(
        12, ge=0, le=99, title="Scale's Defense cap", description="The cap for the Scale Aspect."
    )
    max_copies: int = Field(
        USUAL_MAX_COPIES,
        ge=1,
        le=MANA_POINTS,
        title="Copies of a card",
        description="The most copies of one coloured card in a deck.",
    )
    defense_depletes: bool = Field(
        True,
        title="Damage uses up Defense",
        description="If not, Defense is armour that softens every blow.",
    )
    poison_redraws: bool = Field(
        True,
        title="Poison goes straight back",
        description="If not, a drawn Poison waits aside until the whole draw ends.",
    )

    characters: Names = Field([], max_length=MAX_PARTY, description="Who sits in each seat.")
    foes: Names = Field([], max_length=MAX_FOES, description="In place of the encounter's.")
    dragon: bool = Field(False, description="Adds a last seat, which runs the foes.")
    stakes: str = Field("", max_length=500, description="In place of the encounter's.")
