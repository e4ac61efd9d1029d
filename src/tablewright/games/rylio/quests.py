"""Terrains and quests from their entries, with the numbers for each party size."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.parsing import parse_loss, parse_objective
from tablewright.games.rylio.cards.printing import printed_condition, printed_objective
from tablewright.games.rylio.cards.reading import TextReader
from tablewright.games.rylio.cards.sense import TERRAIN, flaws_of_condition
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Card, Goal, Omen, Quest, Terrain
from tablewright.games.rylio.rules.script import Condition
from tablewright.games.rylio.winning import check_goals
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import entry_named
from tablewright.packs.listing import read_listing
from tablewright.packs.problems import Place, unknown
from tablewright.packs.text import slug

T = TypeVar("T")
Printings = tuple[T, ...]
"""One for each party size, from solo up."""

_SIZES = range(schema.MAX_PARTY)


class QuestBuilder:
    def __init__(
        self,
        entries: Entries,
        reader: TextReader,
        encounters: dict[str, Card],
        terrains: dict[str, Printings[Terrain]],
        quests: dict[str, Printings[Quest]],
    ) -> None:
        self._entries = entries
        self._problems = entries.problems
        self._reader = reader
        self._encounters = encounters
        self._terrains = terrains
        self._quests = quests

    def add_terrains(self) -> None:
        for id, it in self._entries.of(schema.TerrainEntry).items():
            entry, place = it.entry, it.place
            dark = self._reader.ability(entry.dark, TERRAIN, place.at("dark"))
            light = self._reader.ability(entry.light, TERRAIN, place.at("light"))
            cards = self._listed(entry.encounters, place)
            self._terrains[id] = tuple(
                Terrain(id, entry.name, entry.emblem, entry.flavor, *numbers, dark, light, cards)
                for numbers in zip(entry.threshold, entry.flip, strict=True)
            )

    def add_quests(self) -> None:
        problems = self._problems
        flawed = {problems.names.get(place.at(""), "") for place, _ in problems.located()}
        readable = {id: card for id, card in self._encounters.items() if id not in flawed}
        for id, it in self._entries.of(schema.QuestEntry).items():
            entry, place = it.entry, it.place
            goals, loss = tuple(self._goals(entry, place)), self._loss(entry, place.at("loss"))
            self._check_order(entry, place)
            known = self._problems.count()
            card = self._card(id, entry, place)
            stages = list(self._stages(entry, place.at("terrains")))
            cards = self._listed(entry.encounters, place)
            self._quests[id] = tuple(
                Quest(
                    card,
                    entry.story,
                    entry.difficulty,
                    entry.setup,
                    entry.victory,
                    tuple(stage[size] for stage in stages),
                    cards,
                    entry.engage_at[size],
                    tuple(Omen(each.at[size], each.name, each.story) for each in entry.events),
                    goals,
                    loss,
                    printed_condition(loss) if loss else "",
                )
                for size in _SIZES
            )
            # What could not be read may be just what brings one in.
            if problems.count() == known and not any(it[0].id in flawed for it in stages):
                check_goals(self._quests[id], readable, place, problems)

    def _card(self, id: str, entry: schema.QuestEntry, place: Place) -> Card:
        ability = self._reader.ability(entry.text, pieces.QUEST, place.at("text"))
        card = Card(f"quest:{id}", entry.name, pieces.QUEST, ability)
        card.emblem, card.flavor = entry.emblem, entry.flavor
        for number, event in enumerate(entry.events, 1):
            at = place.at(f"events {number} text")
            card.lessons.append(self._reader.lesson(event.text, pieces.QUEST, at))
        return card

    def _check_order(self, entry: schema.QuestEntry, place: Place) -> None:
        for earlier, later in pairwise(entry.events):
            if any(later.at[size] < earlier.at[size] for size in _SIZES):
                late = f"{later.name!r} fires before {earlier.name!r}"
                self._problems.add(place.at("events"), f"{late}; list the lowest Darkness first")

    def _loss(self, entry: schema.QuestEntry, place: Place) -> Condition | None:
        loss = None
        with self._problems.reading(place):
            loss = parse_loss(entry.loss, self._reader.names) if entry.loss else None
        for flaw in flaws_of_condition(loss, pieces.QUEST):
            self._problems.add(place, flaw)
        return loss

    def _goals(self, entry: schema.QuestEntry, place: Place) -> Iterator[Goal]:
        listed = [("objectives", text) for text in entry.objectives]
        for column, text in [*listed, ("final", entry.final)] if entry.final else listed:
            with self._problems.reading(place.at(column)):
                objective = parse_objective(text, self._reader.names)
                yield Goal(objective, printed_objective(objective), column == "final")

    def _stages(self, entry: schema.QuestEntry, place: Place) -> Iterator[Printings[Terrain]]:
        for stage in entry.terrains:
            if slug(stage.name) not in self._terrains:
                names = self._entries.names(schema.TerrainEntry).values()
                self._problems.add(place, unknown("terrain", stage.name, names))
                continue
            yield tuple(
                replace(
                    terrain,
                    threshold=stage.threshold[size] if stage.threshold else terrain.threshold,
                    flip=stage.flip[size] if stage.flip else terrain.flip,
                )
                for size, terrain in enumerate(self._terrains[slug(stage.name)])
            )

    def _listed(self, listing: str, place: Place) -> tuple[Card, ...]:
        return read_listing(listing, self._encounter, place.at("encounters"), self._problems)

    def _encounter(self, name: str) -> Card:
        card = entry_named("Encounter card", name, self._encounters)
        if card.kind == pieces.BOSS:
            raise ValueError(f"{card.name} is a Boss, which enters only when a text Summons it")
        return card
