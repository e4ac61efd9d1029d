"""The party, and the house rules."""

from typing import Annotated

from pydantic import Field

from tablewright.games.decks.builder import DeckLists
from tablewright.games.definition import Names, Options
from tablewright.games.rylio.cards.schema import MAX_PARTY
from tablewright.games.rylio.decks import Limits
from tablewright.packs.schema import series

_LIMITS = Limits()


class RylioOptions(Options):
    heroes: Names = Field(
        [],
        max_length=MAX_PARTY,
        description="For each seat with no list, a hero, a ready-made deck or 'any'.",
    )
    decks: DeckLists = Field(
        [], max_length=MAX_PARTY, description="For each seat, a deck as a list, or a blank."
    )
    trying: str = Field(
        "", max_length=200, description="The entry that the workshop is trying, as 'cards:page'."
    )

    lead_decides: bool = Field(
        False,
        title="One person leads",
        description="The first person's seat, not the First Player, decides for the party.",
    )
    starting_ap: int = Field(
        3, ge=0, le=99, title="Starting AP", description="Before the first Resource phase."
    )
    darkness_caps: Annotated[list[Annotated[int, Field(ge=1, le=999)]], series(MAX_PARTY)] = Field(
        [20, 20, 30, 40],
        title="Darkness caps",
        description="The Darkness that loses a quest, for 1, 2, 3 and 4 players.",
    )
    darkness_per_undefended_attack: int = Field(
        1, ge=0, le=9, title="Darkness for an undefended attack", description="Added at once."
    )
    darkness_per_dark_card: int = Field(
        0,
        ge=0,
        le=9,
        title="Darkness for a Dark card in play",
        description="Added in each Refresh.",
    )
    linger_darkness: int = Field(
        0,
        ge=0,
        le=9,
        title="Darkness for staying",
        description="Added for each stay on lit terrain.",
    )
    scout_below_base: bool = Field(
        False,
        title="Scout can go below the printed threshold",
        description="If not, Scout only cancels Dark cards.",
    )
    learn_on_arrival_round: bool = Field(
        True,
        title="Enemies learn in their first round",
        description="If not, they must last a whole round first.",
    )
    group_attack_bonus: int = Field(
        0, ge=-9, le=9, title="Group Attack bonus", description="Added once to the summed Attack."
    )
    individual_attack_bonus: int = Field(
        0, ge=-9, le=9, title="Individual Attack bonus", description="Added to each attack."
    )
    group_defend_per_attacker: bool = Field(
        False,
        title="Defend counts against each in a Group",
        description="If not, it is subtracted once.",
    )
    allies_in_deck: bool = Field(
        _LIMITS.allies_in_deck,
        title="Starting Allies count among the 30",
        description="So 28 are shuffled. A ready-made deck leaves out its last two.",
    )
    deck_budget: int = Field(
        _LIMITS.deck_budget, ge=0, le=999, title="Deck budget", description="In Power Points."
    )
    ally_budget: int = Field(
        _LIMITS.ally_budget,
        ge=0,
        le=999,
        title="Starting Allies' budget",
        description="In Power Points.",
    )

    @property
    def limits(self) -> Limits:
        return Limits(self.deck_budget, self.ally_budget, self.allies_in_deck)


USUAL = RylioOptions.model_validate({})
