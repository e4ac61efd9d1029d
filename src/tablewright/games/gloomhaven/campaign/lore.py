"""A pack's campaign as playing pieces, with every name that it uses checked."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tablewright.games.gloomhaven.campaign import schema
from tablewright.games.gloomhaven.campaign.phrases import (
    Names,
    Phrase,
    parse_gives,
    parse_goal,
    parse_needs,
)
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import Place
from tablewright.packs.text import tidy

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


class LoreBuilder:
    """`names` are those of the items, classes, monsters and scenarios."""

    def __init__(self, entries: Entries, names: Names, lore: Lore) -> None:
        self._entries = entries
        self._lore = lore
        self._names = {
            **names,
            "achievement": entries.names(schema.AchievementEntry),
            "envelope": entries.names(schema.EnvelopeEntry),
            "event": entries.names(schema.EncounterEntry),
        }

    def add_all(self) -> None:
        lore, of = self._lore, self._entries.of
        lore.achievements = {id: it.entry for id, it in of(schema.AchievementEntry).items()}
        self._add_locations()
        for id, event in of(schema.EncounterEntry).items():
            lore.events[id] = self._event(event.entry, event.place)
        for kind, kept in (
            (schema.EnvelopeEntry, lore.envelopes),
            (schema.RecordEntry, lore.records),
        ):
            for id, it in of(kind).items():
                needs, gives = self._terms(it.entry.needs, it.entry.gives, it.place)
                kept[id] = Sealed(it.entry.name, needs, tidy(it.entry.story), gives)
        for id, quest in of(schema.QuestEntry).items():
            self._add_quest(id, quest.entry, quest.place)

    def _read(self, parse: Callable[[str, Names], Phrases], text: str, place: Place) -> Phrases:
        try:
            return parse(text, self._names)
        except ValueError as error:
            self._entries.problems.add(place, str(error))
            return ()

    def _id(self, kind: str, name: str, place: Place) -> str:
        try:
            return name and id_named(kind, name, self._names[kind])
        except ValueError as error:
            self._entries.problems.add(place, str(error))
            return ""

    def _terms(self, needs: str, gives: str, place: Place) -> tuple[Phrases, Phrases]:
        given = self._read(parse_gives, gives, place.at(f"{place.column} gives".strip()))
        for each in given:
            if each.kind == "scenario" and each.ids[0] not in self._entries.of(
                schema.LocationEntry
            ):
                self._entries.problems.add(place, f"{each.text}: that scenario has no location")
        return self._read(parse_needs, needs, place.at(f"{place.column} needs".strip())), given

    def _add_locations(self) -> None:
        found, locations = self._entries.of(schema.LocationEntry), self._lore.locations
        self._names["place"] = self._entries.names(schema.LocationEntry) | {schema.CITY: "City"}
        for id, it in found.items():
            entry = it.entry
            self._id("scenario", entry.name, it.place.at("name"))
            if id in (schema.CITY, RANDOM_DUNGEON):
                self._entries.problems.add(
                    it.place.at("name"), "is kept for the campaign's own use"
                )
            locations[id] = Location(
                entry.name,
                entry.at,
                entry.emblem,
                entry.unlocked,
                entry.random,
                {self._id("place", each, it.place.at("links")) for each in entry.links},
                *self._terms(entry.needs, entry.gives, it.place),
                tidy(entry.ending),
            )
        for id, location in locations.items():
            for other in location.links & locations.keys():
                locations[other].links.add(id)

    def _event(self, entry: schema.EncounterEntry, place: Place) -> Event:
        options = []
        for number, option in enumerate(entry.options, 1):
            outcomes = []
            for each in option.outcomes:
                needs, gives = self._terms(each.needs, each.gives, place.at(f"option {number}"))
                outcomes.append(Outcome(needs, tidy(each.story), gives, each.removes))
            options.append((tidy(option.text), tuple(outcomes)))
        return Event(
            entry.name,
            entry.deck,
            tidy(entry.story),
            tuple(options),
            bool(entry.sealed or entry.unlocked_with or entry.retired_with),
            self._id("class", entry.unlocked_with, place.at("unlocked_with")),
            self._id("class", entry.retired_with, place.at("retired_with")),
        )

    def _add_quest(self, id: str, entry: schema.QuestEntry, place: Place) -> None:
        goal = self._read(parse_goal, entry.goal, place.at("goal"))
        with self._entries.problems.reading(place.at("gives")):
            gives = parse_gives(entry.gives, self._names)
            if [each.kind for each in gives] not in (["class"], ["envelope"]):
                raise ValueError("needs exactly one 'Unlock class X' or 'Open envelope X'")
            self._lore.quests[id] = Quest(entry.name, tidy(entry.story), goal, gives[0])
