"""A stack of packs as playing pieces: cards, decks, dice, terrains and quests."""

from dataclasses import dataclass, field

from tablewright.games.rylio import decks, tiers
from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.parsing import parse_face
from tablewright.games.rylio.cards.reading import TextReader
from tablewright.games.rylio.quests import Printings, QuestBuilder
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Card, Deck, Die, Quest, Terrain
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import entry_named
from tablewright.packs.listing import read_listing
from tablewright.packs.problems import Place, unknown
from tablewright.packs.schema import Pictured

DARKNESS_DIE = "darkness-die"
LIGHT_DIE = "light-die"
_DICE = {DARKNESS_DIE: "Darkness Die", LIGHT_DIE: "Light Die"}


@dataclass
class Library:
    """Each by id, in the order written. `every` has all the cards, and the Bosses' later forms."""

    every: dict[str, Card] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    heroes: dict[str, Card] = field(default_factory=dict)
    encounters: dict[str, Card] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    dice: dict[str, Die] = field(default_factory=dict)
    terrains: dict[str, Printings[Terrain]] = field(default_factory=dict)
    quests: dict[str, Printings[Quest]] = field(default_factory=dict)


def build_library(entries: Entries) -> Library:
    library, reader = Library(), TextReader(entries)
    builder = _Builder(entries, reader, library)
    quests = QuestBuilder(entries, reader, library.encounters, library.terrains, library.quests)
    entries.build(
        [
            builder.add_heroes,
            builder.add_cards,
            builder.add_enemies,
            builder.add_bosses,
            builder.add_hazards_and_npcs,
            builder.add_dice,
        ],
        [builder.add_decks, quests.add_terrains],
        [quests.add_quests],
    )
    return library


class _Builder:
    def __init__(self, entries: Entries, reader: TextReader, library: Library) -> None:
        self._entries = entries
        self._problems = entries.problems
        self._reader = reader
        self._library = library

    def _card(self, id: str, entry: Pictured, text: str, kind: str, place: Place) -> Card:
        card = Card(id, entry.name, kind, self._reader.ability(text, kind, place.at("text")))
        card.emblem, card.flavor = entry.emblem, entry.flavor
        card.is_dark = getattr(entry, "dark", False)
        card.stats = [
            getattr(entry, name, 0) for name in ("influence", "attack", "defend", "scout")
        ]
        card.stats += [0 if kind == pieces.BOSS else getattr(entry, "hp", 0), 0]
        if other := self._library.every.get(id):
            self._problems.add(place.at("name"), f"{entry.name!r} is taken, by the {other.kind}")
        self._library.every[id] = card
        return card

    def add_heroes(self) -> None:
        for id, it in self._entries.of(schema.HeroEntry).items():
            hero = self._card(id, it.entry, it.entry.text, pieces.HERO, it.place)
            hero.tags = [it.entry.tag]
            self._library.heroes[id] = hero

    def add_cards(self) -> None:
        for id, it in self._entries.of(schema.CardEntry).items():
            entry = it.entry
            card = self._card(id, entry, entry.text, entry.type, it.place)
            card.tags = list(dict.fromkeys(tag for tag in (entry.tag, entry.secondary) if tag))
            card.cost, card.points = entry.cost, entry.points
            if entry.type == pieces.ALLY and not entry.hp:
                self._problems.add(it.place.at("hp"), "an Ally needs 1 HP or more")
            if entry.type != pieces.ALLY and any(card.stats):
                hint = "only an Ally has statistics; write a bonus in the text, as '+1 Attack'"
                self._problems.add(it.place.at("type"), hint)
            self._library.cards[id] = card

    def add_enemies(self) -> None:
        for id, it in self._entries.of(schema.EnemyEntry).items():
            entry, place = it.entry, it.place
            enemy = self._card(id, entry, entry.text, pieces.ENEMY, place)
            enemy.tier = entry.tier
            for column, text in (("learn", entry.learn), ("learn 2", entry.learn_2)):
                if text:
                    enemy.lessons.append(self._reader.lesson(text, pieces.ENEMY, place.at(column)))
            if len(enemy.lessons) > tiers.lessons_of(entry.tier):
                self._problems.add(place.at("learn 2"), "only an L3 enemy learns twice")
            for column, oddity in tiers.oddities_of_enemy(enemy):
                self._problems.warn(place.at(column), oddity)
            self._library.encounters[id] = enemy

    def add_bosses(self) -> None:
        for id, it in self._entries.of(schema.BossEntry).items():
            entry, place = it.entry, it.place
            boss = self._form(id, entry, entry, place)
            if entry.survival:
                boss.survival = self._form(f"{id}:survival", entry.survival, entry, place)
            if entry.death:
                boss.death = self._form(f"{id}:death", entry.death, entry, place)
            for column, oddity in tiers.oddities_of_boss(boss):
                self._problems.warn(place.at(column), oddity)
            self._library.encounters[id] = boss

    def _form(self, id: str, entry: schema.FormEntry, boss: Pictured, place: Place) -> Card:
        if entry is not boss:
            place = Place(place.file, f"{place.entry}, {id.rpartition(':')[2]}")
        form = self._card(id, entry, entry.text, pieces.BOSS, place)
        form.party_hp = entry.hp
        form.emblem = form.emblem or boss.emblem
        return form

    def add_hazards_and_npcs(self) -> None:
        encounters = self._library.encounters
        for id, it in self._entries.of(schema.HazardEntry).items():
            encounters[id] = self._card(id, it.entry, it.entry.text, pieces.HAZARD, it.place)
        for id, npc in self._entries.of(schema.NpcEntry).items():
            encounters[id] = self._card(id, npc.entry, npc.entry.text, pieces.NPC, npc.place)
            encounters[id].tags = [npc.entry.faction] if npc.entry.faction else []

    def add_dice(self) -> None:
        found = self._entries.of(schema.DieEntry)
        for id, it in found.items():
            if id not in _DICE:
                self._problems.add(
                    it.place.at("name"), unknown("die", it.entry.name, _DICE.values())
                )
            with self._problems.reading(it.place.at("faces")):
                self._library.dice[id] = Die(it.entry.name, tuple(map(parse_face, it.entry.faces)))
        for id in _DICE.keys() - found.keys():
            self._problems.add(Place("dice"), f"the packs hold no {_DICE[id]}")

    def add_decks(self) -> None:
        for id, it in self._entries.of(schema.DeckEntry).items():
            entry, place = it.entry, it.place
            known = self._problems.count()
            allies = self._listed(entry.allies, place.at("allies"))
            cards = self._listed(entry.cards, place.at("cards"))
            with self._problems.reading(place.at("hero")):
                hero = entry_named("hero", entry.hero, self._library.heroes)
            if self._problems.count() > known:
                continue
            deck = Deck(id, entry.name, entry.flavor, hero, tuple(entry.trades), allies, cards)
            limits = decks.Limits(allies_in_deck=len(cards) + len(allies) == decks.DECK_SIZE)
            for fault in decks.faults_of_make_up(deck, limits):
                self._problems.add(place, fault)
            # A house rule may raise the budgets.
            for fault in decks.faults_of_budget(deck, limits):
                self._problems.warn(place, fault)
            self._library.decks[id] = deck

    def _listed(self, listing: str, place: Place) -> tuple[Card, ...]:
        cards = self._library.cards
        return read_listing(
            listing, lambda it: entry_named("card", it, cards), place, self._problems
        )
