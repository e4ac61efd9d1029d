"""A pack's monsters and bosses, and the tactics that they draw."""

import re
from dataclasses import replace
from functools import partial

from tablewright.games.gloomhaven.cards import schema, sense
from tablewright.games.gloomhaven.cards.halves import read_action
from tablewright.games.gloomhaven.cards.parsing import parse_harm, parse_traits
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.rules.monsters import PLAIN_ACTION
from tablewright.games.gloomhaven.rules.pieces import Breed, Stats, Tactic
from tablewright.games.gloomhaven.rules.script import Action, Shape
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import Place, unknown
from tablewright.packs.schema import Entry
from tablewright.packs.text import slug

BOSS_DECK = "boss"
_PLAIN_INITIATIVE = 50
_NUMBERS = ("hit_points", "move", "attack", "range")


class BestiaryBuilder:
    """Fills `tactics`, and then `breeds`."""

    def __init__(
        self,
        entries: Entries,
        shapes: dict[str, Shape],
        tactics: dict[str, Tactic],
        breeds: dict[str, Breed],
    ) -> None:
        self._entries = entries
        self._report = entries.problems.add
        self._reading = entries.problems.reading
        self._names = Names(entries.names(schema.MonsterEntry), shapes)
        self._tactics = tactics
        self._breeds = breeds
        self._decks: dict[str, list[Tactic]] = {}
        self._deck_names: dict[str, str] = {}
        self._strays = False  # whether some tactic is too flawed to say whose it is

    def _action(self, text: str, place: Place, specials: int, is_manual: bool = False) -> Action:
        flaws = partial(sense.flaws_of_tactic, specials=specials)
        return read_action(self._entries.problems, place, text, self._names, flaws, is_manual)

    def add_tactics(self) -> None:
        used = {BOSS_DECK: "Boss"} | {
            slug(deck): deck
            for it in self._entries.sources
            if it.kind == "monsters" and it.name
            for deck in [str(it.fields.get("deck") or it.name)]
        }
        found = self._entries.of(schema.TacticEntry)
        for id, it in found.items():
            entry = it.entry
            specials = 2 if slug(entry.deck) == BOSS_DECK else 0
            action = self._action(entry.text, it.place.at("text"), specials, entry.manual)
            self._tactics[id] = Tactic(id, entry.name, entry.initiative, action, entry.shuffle)
            with self._reading(it.place.at("deck")):
                deck = id_named("deck", entry.deck, used)
                self._decks.setdefault(deck, []).append(self._tactics[id])
        written = {slug(it.name) for it in self._entries.sources if it.kind == "tactics"}
        self._deck_names = {id: used[id] for id in self._decks}
        self._strays = sum(map(len, self._decks.values())) < len(written)

    def _deck(self, id: str, named: str, place: Place) -> tuple[Tactic, ...]:
        """A monster whose cards are still to be written fights plainly meanwhile."""
        if deck := self._decks.get(slug(named) or id):
            return tuple(deck)
        if not self._strays and slug(named) not in ("", id):
            self._report(place.at("deck"), unknown("deck", named, self._deck_names.values()))
        elif not self._strays:
            why = "has no ability cards, so it will only move and attack; write it some tactics"
            self._entries.problems.warn(place.at("deck"), why)
        # No name has such an id.
        plain = Tactic(f"{id}--plain", "Move and Attack", _PLAIN_INITIATIVE, PLAIN_ACTION, True)
        self._tactics[plain.id] = plain
        return (plain,)

    def _by_level(self, entry: Entry, prefix: str, place: Place) -> tuple[Stats, ...]:
        """Traits read "Shield 1 | 4: Shield 2": those after a bar take over from that level."""
        *columns, traits = (
            getattr(entry, prefix + name) or getattr(entry, name) for name in (*_NUMBERS, "traits")
        )
        numbers = [dict(zip(_NUMBERS, each, strict=True)) for each in zip(*columns, strict=True)]
        levels = [Stats(**each) for each in numbers]
        column = f"{prefix}traits" if getattr(entry, f"{prefix}traits") else "traits"
        with self._reading(place.at(column)):
            for part in traits.split("|"):
                first, text = re.findall(r"^\s*(?:([0-7])\s*:)?(.*)", part)[0]
                read = parse_traits(text.strip(), Stats(0), self._names)
                for level in range(int(first or 0), len(levels)):
                    levels[level] = replace(read, **numbers[level])
        return tuple(levels)

    def add_monsters(self) -> None:
        for id, it in self._entries.of(schema.MonsterEntry).items():
            entry = it.entry
            normal, elite = (self._by_level(entry, prefix, it.place) for prefix in ("", "elite_"))
            if slug(entry.deck) == BOSS_DECK:
                self._report(
                    it.place.at("deck"), "only a boss has the specials that this deck needs"
                )
            deck = self._deck(id, entry.deck, it.place)
            immunities = 0
            try:
                immunities = _immunities(entry.immunities)
            except ValueError as error:  # a saved game's pack may have had any notes in this column
                self._entries.problems.object_to(it.place.at("immunities"), str(error))
            self._breeds[id] = Breed(
                id,
                entry.name,
                entry.standees,
                normal,
                elite,
                deck,
                immunities=immunities,
                emblem=entry.emblem,
                flavor=entry.flavor,
            )

    def add_bosses(self) -> None:
        for id, it in self._entries.of(schema.BossEntry).items():
            entry, place = it.entry, it.place
            scaled = ("hit_points", "attack") if entry.attack_per_character else ("hit_points",)
            stats = tuple(replace(each, scaled=scaled) for each in self._by_level(entry, "", place))
            specials = tuple(
                self._action(getattr(entry, c), place.at(c), 0) for c in ("special_1", "special_2")
            )
            immunities = 0
            with self._reading(place.at("immunities")):
                immunities = _immunities(entry.immunities)
            self._breeds[id] = Breed(
                id,
                entry.name,
                1,
                stats,
                stats,
                self._deck(BOSS_DECK, "", place),
                True,
                specials,
                immunities,
                entry.emblem,
                entry.flavor,
            )


def _immunities(text: str) -> int:
    return parse_harm(text).conditions if text else 0
