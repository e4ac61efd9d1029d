"""The world, its parties and their characters. It is stored, so a new field needs a default."""

from typing import Annotated

from pydantic import Field

from tablewright.games.campaigns.state import Camp, Progress
from tablewright.games.checkpoints import Count, Saved
from tablewright.games.gloomhaven.campaign.schema import CITY
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.options import Adventurer, GloomhavenOptions, Omens
from tablewright.games.gloomhaven.rules.levels import DIFFICULTIES
from tablewright.games.gloomhaven.rules.rewards import MAX_CHECKMARKS
from tablewright.packs.schema import one_of

MAX_REPUTATION = 20
Difficulty = Annotated[str, one_of("difficulty", list(DIFFICULTIES))]


class Character(Adventurer):
    xp: Count = 0
    gold: Count = 0
    checkmarks: int = Field(default=0, ge=0, le=MAX_CHECKMARKS)
    perks_due: Count = 0
    cards_due: list[int] = Field(default=[])  # the levels whose card is still to be chosen
    quests: list[str] = Field(default=[])  # two, until one is kept
    has_chosen_quest: bool = False
    has_fulfilled_quest: bool = False
    must_retire: bool = False  # the party has been in the city since
    career: dict[str, Count] = Field(default={})

    @property
    def has_donated(self) -> bool:
        """Since its last scenario."""
        return self.blesses > 0


class Retiree(Saved):
    member: int
    name: str
    hero_class: str
    level: int
    quest: str


class Party(Saved):
    name: str
    reputation: int = Field(default=0, ge=-MAX_REPUTATION, le=MAX_REPUTATION)
    achievements: list[str] = Field(default=[])
    place: str = CITY  # or the location that it last played


class Journey(Saved):
    """The party has set out for this scenario."""

    scenario: str
    is_casual: bool
    met_event: bool


class World(Progress):
    """Decks have their top card first."""

    characters: dict[int, Character] = Field(default={})
    retired: list[Retiree] = Field(default=[])
    parties: list[Party] = Field(default=[Party(name="The Company")], min_length=1)
    playing: Count = 0  # which of the parties

    prosperity: Count = 0
    donated: Count = 0
    achievements: list[str] = Field(default=[])
    classes: list[str] = Field(default=[])  # sealed ones, now unlocked
    designs: list[str] = Field(default=[])
    second_hand: list[str] = Field(default=[])  # copies in the shop that it can't restock
    spoils: list[str] = Field(default=[])  # items that the party has yet to share out
    envelopes: list[str] = Field(default=[])
    records: list[str] = Field(default=[])

    unlocked: list[str] = Field(default=[])
    completed: list[str] = Field(default=[])
    looted: dict[str, str] = Field(default={})  # the letters of each scenario's treasures

    events: dict[str, list[str]] = Field(default={})  # the road's deck, and the city's
    quest_deck: list[str] = Field(default=[])
    scenario_deck: list[str] = Field(default=[])
    design_deck: list[str] = Field(default=[])

    event: str = ""  # drawn, and waiting for the party's choice
    has_had_city_event: bool = False  # on this visit
    journey: Journey | None = None
    omens: Omens = Field(default_factory=Omens)
    difficulty: Difficulty = "normal"
    open_hands: bool = False
    news_from: Count = 0  # the first chapter of the journal that is still news

    @property
    def party(self) -> Party:
        return self.parties[self.playing]

    @property
    def is_in_city(self) -> bool:
        return self.party.place == CITY and self.journey is None


Company = Camp[Library, GloomhavenOptions, World]


def present(camp: Company) -> dict[int, Character]:
    """The characters who are with the party, by member."""
    characters = camp.state.characters
    return {member: characters[member] for member in camp.present if member in characters}


def break_news(camp: Company, title: str, *story: str) -> None:
    """Begins a chapter that takes the place of what was news."""
    camp.state.news_from = len(camp.state.journal)
    camp.begin_chapter(title, *story)
