"""A pack's monsters and bosses, and the tactics that they draw."""

import re
from dataclasses import replace

from tablewright.games.gloomhaven.cards import schema, sense
from tablewright.games.gloomhaven.cards.parsing import Names, parse_action, parse_harm, parse_traits
from tablewright.games.gloomhaven.rules.pieces import Breed, Stats, Tactic
from tablewright.games.gloomhaven.rules.script import Action, Shape
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import Place
from tablewright.packs.schema import Entry
from tablewright.packs.text import slug

BOSS_DECK = "boss"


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

    def _action(self, text: str, place: Place, column: str, specials: int) -> Action:
        action = Action()
        with self._reading(place.at(column)):
            action = parse_action(text, self._names)
            sense.require(sense.flaws_of_tactic(action, specials))
        return action

    def add_tactics(self) -> None:
        used = {
            slug(it.entry.deck or id): it.entry.deck or it.entry.name
            for id, it in self._entries.of(schema.MonsterEntry).items()
        }
        for id, it in self._entries.of(schema.TacticEntry).items():
            entry = it.entry
            specials = 2 if slug(entry.deck) == BOSS_DECK else 0
            action = self._action(entry.text, it.place, "text", specials)
            self._tactics[id] = Tactic(id, entry.name, entry.initiative, action, entry.shuffle)
            with self._reading(it.place.at("deck")):
                deck = id_named("deck", entry.deck, used | {BOSS_DECK: "Boss"})
                self._decks.setdefault(deck, []).append(self._tactics[id])

    def _deck(self, id: str, place: Place) -> tuple[Tactic, ...]:
        if id not in self._decks:
            self._report(place, f"has no ability cards: no tactic has the deck {id!r}")
        return tuple(self._decks.get(id, []))

    def _by_level(self, entry: Entry, prefix: str, place: Place) -> tuple[Stats, ...]:
        """Traits read "Shield 1 | 4: Shield 2": those after a bar take over from that level."""
        *columns, traits = (
            getattr(entry, prefix + name) or getattr(entry, name)
            for name in ("hit_points", "move", "attack", "range", "traits")
        )
        levels = [Stats(*numbers) for numbers in zip(*columns, strict=True)]
        bare = levels.copy()
        column = f"{prefix}traits" if getattr(entry, f"{prefix}traits") else "traits"
        with self._reading(place.at(column)):
            for part in traits.split("|"):
                first, text = re.findall(r"^\s*(?:([0-7])\s*:)?(.*)", part)[0]
                for level in range(int(first or 0), len(levels)):
                    levels[level] = parse_traits(text.strip(), bare[level], self._names)
        return tuple(levels)

    def add_monsters(self) -> None:
        for id, it in self._entries.of(schema.MonsterEntry).items():
            entry = it.entry
            normal, elite = (self._by_level(entry, prefix, it.place) for prefix in ("", "elite_"))
            if slug(entry.deck) == BOSS_DECK:
                self._report(
                    it.place.at("deck"), "only a boss has the specials that this deck needs"
                )
            deck = self._deck(slug(entry.deck or id), it.place)
            self._breeds[id] = Breed(
                id,
                entry.name,
                entry.standees,
                normal,
                elite,
                deck,
                emblem=entry.emblem,
                flavor=entry.flavor,
            )

    def add_bosses(self) -> None:
        for id, it in self._entries.of(schema.BossEntry).items():
            entry, place = it.entry, it.place
            scaled = ("hit_points", "attack") if entry.attack_per_character else ("hit_points",)
            stats = tuple(replace(each, scaled=scaled) for each in self._by_level(entry, "", place))
            specials = tuple(
                self._action(getattr(entry, c), place, c, 0) for c in ("special_1", "special_2")
            )
            immunities = 0
            with self._reading(place.at("immunities")):
                immunities = parse_harm(entry.immunities).conditions if entry.immunities else 0
            self._breeds[id] = Breed(
                id,
                entry.name,
                1,
                stats,
                stats,
                self._deck(BOSS_DECK, place),
                True,
                specials,
                immunities,
                entry.emblem,
                entry.flavor,
            )
