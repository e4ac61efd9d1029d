"""Reading a pack's campaign, with every name that it uses checked."""

from collections.abc import Callable, Iterator

from tablewright.games.gloomhaven.campaign import schema
from tablewright.games.gloomhaven.campaign.lore import (
    Event,
    Location,
    Lore,
    Outcome,
    Phrases,
    Quest,
    Sealed,
)
from tablewright.games.gloomhaven.campaign.phrases import (
    Names,
    parse_gives,
    parse_goal,
    parse_needs,
)
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import Place, unknown
from tablewright.packs.text import slug, tidy


class LoreBuilder:
    """`names` are those of the items, classes, monsters and scenarios."""

    def __init__(self, entries: Entries, names: Names, lore: Lore) -> None:
        self._entries = entries
        self._lore = lore
        self._placed = {slug(it.name) for it in entries.sources if it.kind == "locations"}
        self._names = {
            **names,
            "achievement": entries.names(schema.AchievementEntry),
            "envelope": entries.names(schema.EnvelopeEntry),
            "event": entries.names(schema.EncounterEntry),
        }

    def add_all(self) -> None:
        lore, of, problems = self._lore, self._entries.of, self._entries.problems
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
        if not problems.count():  # or what would have unlocked it may be the very thing at fault
            for id, field, why in _dead_ends(lore):
                problems.warn(of(schema.LocationEntry)[id].place.at(field), why)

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
        at = place.at(f"{place.column} gives".strip())
        given = self._read(parse_gives, gives, at)
        for each in given:
            if each.kind == "scenario" and each.ids[0] not in self._placed:
                why = f"{each.text}: that scenario has no location; add one of its name"
                self._entries.problems.add(at, why)
        return self._read(parse_needs, needs, place.at(f"{place.column} needs".strip())), given

    def _add_locations(self) -> None:
        found, locations = self._entries.of(schema.LocationEntry), self._lore.locations
        self._names["place"] = self._entries.names(schema.LocationEntry) | {schema.CITY: "City"}
        written = {slug(it.name) for it in self._entries.sources if it.kind == "scenarios"}
        for id, it in found.items():
            entry = it.entry
            if id in (schema.CITY, RANDOM_DUNGEON):
                self._entries.problems.add(
                    it.place.at("name"), "is kept for the campaign's own use"
                )
            location = Location(
                entry.name,
                entry.at,
                entry.emblem,
                entry.unlocked,
                entry.random,
                {self._id("place", each, it.place.at("links")) for each in entry.links},
                *self._terms(entry.needs, entry.gives, it.place),
                tidy(entry.ending),
            )
            if id in self._names["scenario"]:
                locations[id] = location
            elif id not in written:
                why = unknown("scenario", entry.name, self._names["scenario"].values())
                self._entries.problems.warn(it.place.at("name"), f"is left off the map: {why}")
        for id, location in locations.items():
            location.links.intersection_update(
                [each for each in location.links if each in locations or each == schema.CITY]
            )
            for other in location.links - {schema.CITY}:
                locations[other].links.add(id)

    def _event(self, entry: schema.EncounterEntry, place: Place) -> Event:
        options = []
        for number, option in enumerate(entry.options, 1):
            outcomes, at = [], place.at(f"option {number}")
            if all(slug(each.needs) not in ("", "otherwise") for each in option.outcomes):
                why = "may have no outcome at all; add one with no `needs`, or with 'otherwise'"
                self._entries.problems.warn(at, why)
            for each in option.outcomes:
                needs, gives = self._terms(each.needs, each.gives, at)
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


def _dead_ends(lore: Lore) -> Iterator[tuple[str, str, str]]:
    """The locations that could never be played, each with the field at fault and why."""
    outcomes = [it for event in lore.events.values() for _, its in event.options for it in its]
    givers: list[Outcome | Sealed] = [*outcomes, *lore.envelopes.values(), *lore.records.values()]
    given = [each for it in givers for each in it.gives]
    found = {id for id, it in lore.locations.items() if it.is_unlocked or it.is_random}
    given += [each for id in found for each in lore.locations[id].gives]
    for each in given:  # it grows meanwhile
        if each.kind == "scenario" and (id := each.ids[0]) not in found:
            found.add(id)
            given += lore.locations[id].gives
    earned = {each.ids[0] for each in given if each.kind == "achievement" and each.amount > 0}
    for id, it in lore.locations.items():
        if id not in found:
            fix = f"set it, or have something give 'Unlock scenario {it.name}'"
            yield id, "unlocked", f"nothing unlocks this location; {fix}"
        for need in it.needs:
            if need.kind == "achievement" and earned.isdisjoint(need.ids):
                yield id, "needs", f"nothing that can be played gives {need.text}"
