"""The fields of a pack's campaign: its map, events, sealed things and personal quests."""

from typing import Annotated

from pydantic import Field

from tablewright.packs.schema import Entry, Part, Pictured, Story, Text, Tick, one_of

PARTY = "party"
GLOBAL = "global"
ROAD = "road"
CITY = "city"
MAP_SIZE = (100, 62)
CITY_AT = (50, 31)


class AchievementEntry(Entry):
    scope: Annotated[str, one_of("scope", (PARTY, GLOBAL))] = PARTY
    type: Annotated[str, Field(max_length=60)] = ""
    text: Text = ""


class LocationEntry(Pictured):
    """It has its scenario's name."""

    at: tuple[
        Annotated[int, Field(ge=0, le=MAP_SIZE[0])], Annotated[int, Field(ge=0, le=MAP_SIZE[1])]
    ]
    unlocked: Tick = False
    random: Tick = False
    links: list[Text] = Field([], max_length=20)
    needs: Text = ""
    gives: Text = ""
    ending: Story = ""


class OutcomeEntry(Part):
    needs: Text = ""
    story: Story
    gives: Text = ""
    removes: Tick = False


class OptionEntry(Part):
    text: Text
    outcomes: list[OutcomeEntry] = Field(min_length=1, max_length=10)


class EncounterEntry(Entry):
    """A road or city event."""

    deck: Annotated[str, one_of("deck", (ROAD, CITY))]
    story: Story
    sealed: Tick = False
    unlocked_with: Text = ""
    retired_with: Text = ""
    options: list[OptionEntry] = Field(min_length=2, max_length=2)


class EnvelopeEntry(Entry):
    needs: Text = ""
    story: Story
    gives: Text = ""


class RecordEntry(EnvelopeEntry):
    pass


class QuestEntry(Entry):
    story: Story = ""
    goal: Text
    gives: Text
