"""A pack's classes, with their cards and perks."""

from collections import Counter, defaultdict
from dataclasses import replace

from tablewright.games.gloomhaven.cards import schema, sense
from tablewright.games.gloomhaven.cards.halves import read_action
from tablewright.games.gloomhaven.cards.parsing import parse_perk
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.rules.modifiers import deck_with
from tablewright.games.gloomhaven.rules.outfitting import can_equip
from tablewright.games.gloomhaven.rules.pieces import Card, HeroClass, Item, Perk
from tablewright.games.gloomhaven.rules.script import Action
from tablewright.games.gloomhaven.rules.turn import BASIC_ATTACK, BASIC_MOVE
from tablewright.packs.entries import Entries, Found
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import Place
from tablewright.packs.text import slug

_BLANK_INITIATIVE = 50


class ClassBuilder:
    """Fills `cards`, and then `classes`. `items` must be filled by then."""

    def __init__(
        self,
        entries: Entries,
        names: Names,
        items: dict[str, Item],
        cards: dict[str, Card],
        classes: dict[str, HeroClass],
    ) -> None:
        self._entries = entries
        self._problems = entries.problems
        self._names = names
        self._owners = entries.names(schema.ClassEntry)
        self._item_names = entries.names(schema.ItemEntry)
        self._items = items
        self._cards = cards
        self._classes = classes

    def add_cards(self) -> None:
        recovering: Counter[str] = Counter()
        for id, it in self._entries.of(schema.CardEntry).items():
            entry, owner = it.entry, ""
            halves = {side: self._half(it, side) for side in ("top", "bottom")}
            with self._problems.reading(it.place.at("class")):
                owner = id_named("class", entry.owner, self._owners)
                self._cards[id] = Card(
                    id, entry.name, owner, entry.level, entry.initiative, *halves.values()
                )
            for side in [side for side, half in halves.items() if sense.recovers_losses(half)][:1]:
                recovering[owner] += 1
                if recovering[owner] > 1:
                    why = "this card and another can recover each other for ever"
                elif not halves[side].is_lost:
                    why = "this can recover lost cards after every rest, for ever"
                else:
                    continue
                self._problems.warn(it.place.at(side), f"{why}; add 'Lost. Unrecoverable.'")

    def _half(self, it: Found[schema.CardEntry], side: str) -> Action:
        place, text = it.place.at(side), getattr(it.entry, side)
        half = read_action(
            self._problems, place, text, self._names, sense.flaws_of_half, it.entry.manual
        )
        for doubt in sense.doubts_of_half(half):
            self._problems.warn(place, doubt)
        return half

    def add_classes(self) -> None:
        perks, owned = self._perks(), defaultdict(list)
        written = {slug(it.name) for it in self._entries.sources if it.kind == "cards"}
        strays = len(written) - len(self._cards)  # too flawed to say whose they are
        for card in self._cards.values():
            owned[card.owner].append(card)
        for id, it in self._entries.of(schema.ClassEntry).items():
            entry = it.entry
            lacking = entry.hand_size - sum(card.level <= 1 for card in owned[id])
            if lacking > strays:
                why = f"is {lacking} more than its level 1 and X cards, so blank ones fill its hand"
                self._problems.warn(it.place.at("hand_size"), why)
            self._classes[id] = HeroClass(
                id,
                entry.name,
                entry.hand_size,
                tuple(entry.hit_points),
                (*owned[id], *(self._blank(id, number + 1) for number in range(lacking))),
                tuple(perks[id]),
                self._kit(entry.items, it.place.at("items")),
                entry.emblem,
                entry.flavor,
                entry.sealed,
            )

    def _blank(self, owner: str, number: int) -> Card:
        id, initiative = f"{owner}--{number}", _BLANK_INITIATIVE + number  # no name has such an id
        card = Card(id, f"Blank {number}", owner, 1, initiative, BASIC_ATTACK, BASIC_MOVE)
        self._cards[id] = card
        return card

    def _kit(self, names: str, place: Place) -> tuple[Item, ...]:
        kit = []
        for name in filter(None, map(str.strip, names.split(","))):
            with self._problems.reading(place):
                kit.append(self._items[id_named("item", name, self._item_names)])
        if not can_equip(kit, 1) or len({item.id for item in kit}) < len(kit):
            self._problems.add(place, "these can't all be equipped at level 1; take one away")
        return tuple(kit)

    def _perks(self) -> dict[str, list[Perk]]:
        perks: dict[str, list[Perk]] = defaultdict(list)
        last: dict[str, Place] = {}
        for id, it in self._entries.of(schema.PerkEntry).items():
            entry, owner = it.entry, ""
            with self._problems.reading(it.place.at("class")):
                owner = id_named("class", entry.owner, self._owners)
            with self._problems.reading(it.place.at("text")):
                perk = replace(parse_perk(entry.text), id=id, name=entry.name, boxes=entry.boxes)
                sense.require(flaw for card in perk.adds for flaw in sense.flaws_of_modifier(card))
                if owner:
                    perks[owner].append(perk)
                    last[owner] = it.place.at("text")
        for owner, place in last.items():
            try:
                deck_with([perk for perk in perks[owner] for _ in range(perk.boxes)])
            except ValueError as error:
                self._problems.warn(place, f"not every box of its class can be taken: {error}")
        return perks
