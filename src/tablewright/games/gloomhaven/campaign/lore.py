"""A pack's campaign as playing pieces."""

from dataclasses import dataclass, field

from tablewright.games.gloomhaven.campaign import schema
from tablewright.games.gloomhaven.campaign.phrases import (
    Phrase,
)

Phrases = tuple[Phrase, ...]


@dataclass(frozen=True)
class Location:
    """`links` holds CITY if it is linked to the city."""

    name: str
    at: tuple[int, int]
    emblem: str
    is_unlocked: bool
    is_random: bool
    links: set[str]
    needs: Phrases
    gives: Phrases
    ending: str


@dataclass(frozen=True)
class Outcome:
    needs: Phrases
    story: str
    gives: Phrases
    removes: bool


@dataclass(frozen=True)
class Event:
    name: str
    deck: str
    story: str
    options: tuple[tuple[str, tuple[Outcome, ...]], ...]
    is_sealed: bool
    unlocked_with: str
    retired_with: str


@dataclass(frozen=True)
class Sealed:
    """An envelope, or a page of the town's records. With no `needs`, only a reward opens it."""

    name: str
    needs: Phrases
    story: str
    gives: Phrases


@dataclass(frozen=True)
class Quest:
    name: str
    story: str
    goal: Phrases
    unlocks: Phrase


@dataclass
class Lore:
    """Each by id, in the order written."""

    achievements: dict[str, schema.AchievementEntry] = field(default_factory=dict)
    locations: dict[str, Location] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    envelopes: dict[str, Sealed] = field(default_factory=dict)
    records: dict[str, Sealed] = field(default_factory=dict)
    quests: dict[str, Quest] = field(default_factory=dict)
