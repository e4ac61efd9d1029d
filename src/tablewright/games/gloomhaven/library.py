"""A stack of packs as playing pieces."""

import re
from dataclasses import dataclass, field, replace

from tablewright.engine.rng import seeded
from tablewright.games.gloomhaven import dungeons
from tablewright.games.gloomhaven.bestiary import BestiaryBuilder
from tablewright.games.gloomhaven.campaign.lore import Lore
from tablewright.games.gloomhaven.campaign.lore_builder import LoreBuilder
from tablewright.games.gloomhaven.cards import schema, sense
from tablewright.games.gloomhaven.cards.goals import parse_bounds
from tablewright.games.gloomhaven.cards.halves import read_action
from tablewright.games.gloomhaven.cards.parsing import parse_traits
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.classes import ClassBuilder
from tablewright.games.gloomhaven.faults import Faults, reported
from tablewright.games.gloomhaven.maps import sketch
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.pieces import (
    Breed,
    Card,
    Companion,
    Goal,
    HeroClass,
    Item,
    Stats,
    Tactic,
)
from tablewright.games.gloomhaven.rules.scenario import Scenario
from tablewright.games.gloomhaven.rules.script import Ability, Action, Lasting, Shape
from tablewright.games.gloomhaven.survey import survey
from tablewright.packs.entries import Entries, Found
from tablewright.packs.grammar import TextError
from tablewright.packs.problems import Place
from tablewright.packs.text import plain


@dataclass
class Library:
    """Each by id, in the order written."""

    shapes: dict[str, Shape] = field(default_factory=dict)
    companions: dict[str, Companion] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    goals: dict[str, Goal] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    classes: dict[str, HeroClass] = field(default_factory=dict)
    tactics: dict[str, Tactic] = field(default_factory=dict)
    breeds: dict[str, Breed] = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    summaries: dict[str, str] = field(default_factory=dict)
    dungeon: dungeons.DungeonCards = field(default_factory=dungeons.DungeonCards)
    lore: Lore = field(default_factory=Lore)


def build_library(entries: Entries) -> Library:
    library = Library()
    names = Names(entries.names(schema.SummonEntry), library.shapes)
    builder = _Builder(entries, names, library)
    classes = ClassBuilder(entries, names, library.items, library.cards, library.classes)
    bestiary = BestiaryBuilder(entries, library.shapes, library.tactics, library.breeds)
    entries.build(
        [builder.add_shapes],
        [builder.add_companions, builder.add_items, builder.add_goals, classes.add_cards],
        [bestiary.add_tactics],
        [classes.add_classes, bestiary.add_monsters, bestiary.add_bosses],
        [builder.add_scenarios, builder.add_dungeon_cards, builder.add_lore],
    )
    return library


class _Builder:
    def __init__(self, entries: Entries, names: Names, library: Library) -> None:
        self.library = library
        self._entries = entries
        self._problems = entries.problems
        self._reading = entries.problems.reading
        self._names = names

    def add_shapes(self) -> None:
        for id, it in self._entries.of(schema.ShapeEntry).items():
            with self._reading(it.place.at("hexes")):
                pairs = [
                    re.fullmatch(r"(-?[0-6]),(-?[0-6])", p) for p in plain(it.entry.hexes).split()
                ]
                if not all(pairs) or len(pairs) > 19:
                    raise TextError("needs up to 19 hexes, from -6 to 6, written like '1,0 0,1'")
                hexes = tuple(dict.fromkeys((int(p[1]), int(p[2])) for p in pairs if p))
                self.library.shapes[id] = Shape(it.entry.name, hexes, it.entry.melee)

    def add_companions(self) -> None:
        for id, it in self._entries.of(schema.SummonEntry).items():
            entry = it.entry
            with self._reading(it.place.at("traits")):
                stats = Stats(entry.hit_points, entry.move, entry.attack, entry.range)
                stats = parse_traits(entry.traits, stats, self._names)
                self.library.companions[id] = Companion(id, entry.name, stats, entry.emblem)

    def add_items(self) -> None:
        for id, it in self._entries.of(schema.ItemEntry).items():
            self.library.items[id] = self._item(id, it)

    def _item(self, id: str, it: Found[schema.ItemEntry]) -> Item:
        entry = it.entry
        item = Item(
            id,
            entry.name,
            entry.slot,
            entry.use,
            entry.cost,
            entry.penalty,
            Action(),
            entry.emblem,
            entry.prosperity,
            entry.copies,
            entry.random_design,
        )
        action = read_action(
            self._problems,
            it.place.at("text"),
            entry.text,
            self._names,
            lambda action: sense.flaws_of_item(replace(item, action=action)),
            entry.manual,
        )
        if action.manual:
            moment = Ability(script.BONUS, lasting=Lasting(script.BY_HAND, script.ON_USE))
            action = replace(action, abilities=(moment,))
        return replace(item, action=action)

    def add_goals(self) -> None:
        for id, it in self._entries.of(schema.GoalEntry).items():
            with self._reading(it.place.at("text")):
                bounds = parse_bounds(it.entry.text)
                self.library.goals[id] = Goal(id, it.entry.name, it.entry.checkmarks, bounds)

    def add_scenarios(self) -> None:
        monsters = self._monsters()
        items = self._entries.names(schema.ItemEntry)
        for id, it in self._entries.of(schema.ScenarioEntry).items():
            faults = Faults()
            with reported(self._problems, it.place):
                built = sketch(id, it.entry, monsters, items, faults)
                for found in survey(built, self.library.breeds) if built else ():
                    say = self._problems.object_to if found.is_certain else self._problems.warn
                    say(it.place.at(found.field), found.why)
                if built is None or faults.found:
                    raise faults
                self.library.scenarios[id] = built
                self.library.summaries[id] = it.entry.summary

    def add_dungeon_cards(self) -> None:
        cards, monsters = self.library.dungeon, self._monsters()
        for id, room in self._entries.of(schema.RoomEntry).items():
            with reported(self._problems, room.place):
                cards.rooms[id] = dungeons.read_room(room.entry)
        for id, band in self._entries.of(schema.BandEntry).items():
            with reported(self._problems, band.place):
                cards.bands[id] = dungeons.read_band(band.entry, monsters)
        if cards.are_enough():
            with self._reading(Place("rooms")):
                dungeons.deal(cards, seeded(0))

    def add_lore(self) -> None:
        names = {
            "item": self._entries.names(schema.ItemEntry),
            "class": self._entries.names(schema.ClassEntry),
            "scenario": self._entries.names(schema.ScenarioEntry),
            "monster": self._monsters(),
        }
        LoreBuilder(self._entries, names, self.library.lore).add_all()

    def _monsters(self) -> dict[str, str]:
        return {id: each.name for id, each in self.library.breeds.items()}
