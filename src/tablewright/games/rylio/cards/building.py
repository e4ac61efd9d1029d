"""Heroes, players' cards and Encounter cards from their entries."""

from tablewright.games.rylio import tiers
from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.reading import TextReader
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.pieces import Card
from tablewright.packs.entries import Entries
from tablewright.packs.problems import Place
from tablewright.packs.schema import Pictured


class CardBuilder:
    """Each table is by id. `every` has all the cards, and the Bosses' later forms."""

    def __init__(self, entries: Entries, reader: TextReader) -> None:
        self._entries = entries
        self._problems = entries.problems
        self._reader = reader
        self.places: dict[str, Place] = {}
        self.every: dict[str, Card] = {}
        self.cards: dict[str, Card] = {}
        self.heroes: dict[str, Card] = {}
        self.encounters: dict[str, Card] = {}

    def add_all(self) -> None:
        self._add_heroes()
        self._add_cards()
        self._add_enemies()
        self._add_bosses()
        self._add_hazards_and_npcs()

    def _card(self, id: str, entry: Pictured, text: str, kind: str, place: Place) -> Card:
        is_manual = getattr(entry, "manual", False)
        read = self._reader.by_hand if is_manual else self._reader.ability
        card = Card(id, entry.name, kind, read(text, kind, place.at("text")))
        card.is_manual = is_manual
        card.emblem, card.flavor = entry.emblem, entry.flavor
        card.is_dark = getattr(entry, "dark", False)
        card.stats = [
            getattr(entry, name, 0) for name in ("influence", "attack", "defend", "scout")
        ]
        card.stats += [0 if kind == pieces.BOSS else getattr(entry, "hp", 0), 0]
        if other := self.every.get(id):
            taken = f"{entry.name!r} is also the name of the {other.kind} at {self.places[id]}"
            self._problems.add(place.at("name"), taken)
        self.every[id], self.places[id] = card, place
        return card

    def _add_heroes(self) -> None:
        for id, it in self._entries.of(schema.HeroEntry).items():
            hero = self._card(id, it.entry, it.entry.text, pieces.HERO, it.place)
            hero.tags = [it.entry.tag]
            self.heroes[id] = hero

    def _add_cards(self) -> None:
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
            self.cards[id] = card

    def _add_enemies(self) -> None:
        for id, it in self._entries.of(schema.EnemyEntry).items():
            entry, place = it.entry, it.place
            enemy = self._card(id, entry, entry.text, pieces.ENEMY, place)
            is_misread = bool(entry.text) and not enemy.text
            enemy.tier = entry.tier
            for column, text in (("learn", entry.learn), ("learn 2", entry.learn_2)):
                if text:
                    enemy.lessons.append(self._reader.lesson(text, pieces.ENEMY, place.at(column)))
            if len(enemy.lessons) > tiers.lessons_of(entry.tier):
                self._problems.add(place.at("learn 2"), "only an L3 enemy learns twice")
            for column, oddity in tiers.oddities_of_enemy(enemy, is_misread):
                self._problems.warn(place.at(column), oddity)
            self.encounters[id] = enemy

    def _add_bosses(self) -> None:
        for id, it in self._entries.of(schema.BossEntry).items():
            entry, place = it.entry, it.place
            boss = self._form(id, entry, entry, place)
            if entry.survival:
                boss.survival = self._form(f"{id}:survival", entry.survival, entry, place)
            if entry.death:
                boss.death = self._form(f"{id}:death", entry.death, entry, place)
                for form in (boss, boss.survival):
                    if form and form.script.at(script.IS_DEFEATED):
                        hint = "a Death Flip is no defeat; put this in the text of the last form"
                        self._problems.add(self.places[form.id].at("text"), hint)
            for column, oddity in tiers.oddities_of_boss(boss):
                self._problems.warn(place.at(column), oddity)
            self.encounters[id] = boss

    def _form(self, id: str, entry: schema.FormEntry, boss: Pictured, place: Place) -> Card:
        if entry is not boss:
            place = Place(place.file, f"{place.entry}, {id.rpartition(':')[2]}")
        form = self._card(id, entry, entry.text, pieces.BOSS, place)
        form.party_hp = entry.hp
        form.emblem = form.emblem or boss.emblem
        return form

    def _add_hazards_and_npcs(self) -> None:
        encounters = self.encounters
        for id, it in self._entries.of(schema.HazardEntry).items():
            encounters[id] = self._card(id, it.entry, it.entry.text, pieces.HAZARD, it.place)
        for id, npc in self._entries.of(schema.NpcEntry).items():
            encounters[id] = self._card(id, npc.entry, npc.entry.text, pieces.NPC, npc.place)
            encounters[id].tags = [npc.entry.faction] if npc.entry.faction else []
