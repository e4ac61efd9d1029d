"""The house rules, and the Dragon's choices for one Rite."""

from dataclasses import fields

from pydantic import Field

from tablewright.games.decks.builder import DeckLists
from tablewright.games.definition import FOR_CAMPAIGNS, Names, Options
from tablewright.games.rite.cards.schema import MAX_FOES, MAX_PARTY
from tablewright.games.rite.decks import MANA_POINTS, USUAL_MAX_COPIES
from tablewright.games.rite.rules.pieces import HouseRules

MAX_STAKES = 500
MAX_TITLE = 60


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
    extras_start_in_hand: bool = Field(
        False,
        title="Extra cards start in hand",
        description="If not, Graces and Sacred Rites are shuffled in with the rest.",
    )
    glory_per_level: int = Field(
        2,
        ge=0,
        le=20,
        title="Glory for a level",
        description="Granted when the Dragon raises an Aspect's level.",
        json_schema_extra=FOR_CAMPAIGNS,
    )
    glorify_cost: int = Field(
        1,
        ge=0,
        le=20,
        title="Cost to Glorify",
        description="Glory paid to turn one card into its Glorified form.",
        json_schema_extra=FOR_CAMPAIGNS,
    )

    decks: DeckLists = Field([], max_length=MAX_PARTY, description="Each seat's own deck.")
    characters: Names = Field([], max_length=MAX_PARTY, description="Who sits in the other seats.")
    foes: Names = Field([], max_length=MAX_FOES, description="In place of the encounter's.")
    dragon: bool = Field(False, description="Adds a last seat, which runs the foes.")
    stakes: str = Field("", max_length=MAX_STAKES, description="In place of the encounter's.")
    title: str = Field("", max_length=MAX_TITLE, description="In place of the encounter's name.")
    try_card: str = Field("", max_length=200, description="A card that seat 0 starts with.")
    try_fiend: str = Field("", max_length=200, description="A Fiend that seat 0 starts with.")

    @property
    def house(self) -> HouseRules:
        return HouseRules(*[getattr(self, each.name) for each in fields(HouseRules)])
