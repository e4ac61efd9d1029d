"""A stack of packs as playing pieces."""

import re
from dataclasses import dataclass, field, replace

from tablewright.engine.rng import seeded
from tablewright.games.gloomhaven import dungeons
from tablewright.games.gloomhaven.bestiary import BestiaryBuilder
from tablewright.games.gloomhaven.campaign.lore import Lore, LoreBuilder
from tablewright.games.gloomhaven.cards import schema, sense
from tablewright.games.gloomhaven.cards.goals import parse_bounds
from tablewright.games.gloomhaven.cards.parsing import (
    Names,
    parse_action,
    parse_perk,
    parse_traits,
)
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.gloomhaven.rules.modifiers import deck_with
from tablewright.games.gloomhaven.rules.outfitting import can_equip
from tablewright.games.gloomhaven.rules.pieces import (
    Breed,
    Card,
    Companion,
    Goal,
    HeroClass,
    Item,
    Perk,
    Stats,
    Tactic,
)
from tablewright.games.gloomhaven.rules.scenario import Scenario
from tablewright.games.gloomhaven.rules.script import Action, Shape
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import TextError, id_named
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
    builder = _Builder(entries)
    library = builder.library
    bestiary = BestiaryBuilder(entries, library.shapes, library.tactics, library.breeds)
    entries.build(
        [builder.add_shapes],
        [builder.add_companions, builder.add_items, builder.add_goals, builder.add_cards],
        [bestiary.add_tactics],
        [builder.add_classes, bestiary.add_monsters, bestiary.add_bosses],
        [builder.add_scenarios, builder.add_dungeon_cards, builder.add_lore],
    )
    return library


class _Builder:
    def __init__(self, entries: Entries) -> None:
        self.library = Library()
        self._entries = entries
        self._report = entries.problems.add
        self._reading = entries.problems.reading
        self._names = Names(self._entries.names(schema.SummonEntry), self.library.shapes)

    def _action(self, text: str, place: Place, column: str) -> Action:
        action = Action()
        with self._reading(place.at(column)):
            action = parse_action(text, self._names)
            sense.require(sense.flaws_of_half(action))
        return action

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
            entry = it.entry
            with self._reading(it.place.at("text")):
                action = parse_action(entry.text, self._names)
                item = Item(
                    id,
                    entry.name,
                    entry.slot,
                    entry.use,
                    entry.cost,
                    entry.penalty,
                    action,
                    entry.emblem,
                    entry.prosperity,
                    entry.copies,
                    entry.random_design,
                )
                sense.require(sense.flaws_of_item(item))
                self.library.items[id] = item

    def add_goals(self) -> None:
        for id, it in self._entries.of(schema.GoalEntry).items():
            with self._reading(it.place.at("text")):
                bounds = parse_bounds(it.entry.text)
                self.library.goals[id] = Goal(id, it.entry.name, it.entry.checkmarks, bounds)

    def add_cards(self) -> None:
        classes = self._entries.names(schema.ClassEntry)
        for id, it in self._entries.of(schema.CardEntry).items():
            entry = it.entry
            top = self._action(entry.top, it.place, "top")
            bottom = self._action(entry.bottom, it.place, "bottom")
            with self._reading(it.place.at("class")):
                owner = id_named("class", entry.owner, classes)
                card = Card(id, entry.name, owner, entry.level, entry.initiative, top, bottom)
                self.library.cards[id] = card

    def add_classes(self) -> None:
        perks = self._perks()
        items = self._entries.names(schema.ItemEntry)
        for id, it in self._entries.of(schema.ClassEntry).items():
            entry = it.entry
            cards = tuple(card for card in self.library.cards.values() if card.owner == id)
            if len([card for card in cards if card.level <= 1]) < entry.hand_size:
                self._report(it.place.at("hand_size"), "is more than its level 1 and X cards")
            kit: list[Item] = []
            with self._reading(it.place.at("items")):
                names = filter(str.strip, entry.items.split(","))
                kit = [self.library.items[id_named("item", name, items)] for name in names]
                if not can_equip(kit, 1) or len(set(kit)) < len(kit):
                    raise TextError("these can't all be equipped at level 1")
            own = tuple(perks.get(id, []))
            with self._reading(it.place.at("name")):
                deck_with([perk for perk in own for _ in range(perk.boxes)])
            self.library.classes[id] = HeroClass(
                id,
                entry.name,
                entry.hand_size,
                tuple(entry.hit_points),
                cards,
                own,
                tuple(kit),
                entry.emblem,
                entry.flavor,
                entry.sealed,
            )

    def _perks(self) -> dict[str, list[Perk]]:
        perks: dict[str, list[Perk]] = {}
        for id, it in self._entries.of(schema.PerkEntry).items():
            with self._reading(it.place.at("text")):
                perk = replace(
                    parse_perk(it.entry.text), id=id, name=it.entry.name, boxes=it.entry.boxes
                )
                sense.require(flaw for card in perk.adds for flaw in sense.flaws_of_modifier(card))
                with self._reading(it.place.at("class")):
                    owner = id_named(
                        "class", it.entry.owner, self._entries.names(schema.ClassEntry)
                    )
                    perks.setdefault(owner, []).append(perk)
        return perks

    def add_scenarios(self) -> None:
        monsters = self._monsters()
        items = self._entries.names(schema.ItemEntry)
        for id, it in self._entries.of(schema.ScenarioEntry).items():
            with self._reading(it.place.at("")):
                self.library.scenarios[id] = build_scenario(id, it.entry, monsters, items)
                self.library.summaries[id] = it.entry.summary

    def add_dungeon_cards(self) -> None:
        cards, monsters = self.library.dungeon, self._monsters()
        for id, room in self._entries.of(schema.RoomEntry).items():
            with self._reading(room.place):
                cards.rooms[id] = dungeons.read_room(room.entry)
        for id, band in self._entries.of(schema.BandEntry).items():
            with self._reading(band.place):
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
