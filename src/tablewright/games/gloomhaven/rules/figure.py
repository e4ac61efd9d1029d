"""Anything that stands on the map, and a character's open belongings. Nothing here is secret."""

from functools import lru_cache
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.pieces import Card, HeroClass, Item, Stats
from tablewright.games.gloomhaven.rules.script import Ability, Lasting

PARTY: Final = 0
FOES: Final = 1
OFF_MAP: Final = -1

CHARACTER: Final = "character"
SUMMON: Final = "summon"
MONSTER: Final = "monster"
ALLY: Final = "ally"
OBJECTIVE: Final = "objective"


class Effect:
    """A bonus at work on a figure. `source` is the card or item of `owner` that it came from."""

    def __init__(self, ability: Ability, owner: str, source: str, charges: int) -> None:
        assert ability.lasting is not None
        self.ability = ability
        self.lasting: Lasting = ability.lasting
        self.owner = owner
        self.source = source
        self.charges = charges

    def copy(self) -> "Effect":
        return Effect(self.ability, self.owner, self.source, self.charges)


class Figure(Choice):
    def __init__(self, key: str, name: str, kind: str, breed: str, stats: Stats) -> None:
        super().__init__(key)
        self.name = name
        self.kind = kind
        self.side = FOES if kind in (MONSTER, OBJECTIVE) else PARTY
        self.breed = breed  # the id of its class, monster type or summon, or its letter on the map
        self.stats = stats
        self.hit_points = stats.hit_points
        self.cell = OFF_MAP
        self.rank = ""
        self.number = 0
        self.letter = ""  # in the map's key, if it was placed from there
        self.owner = ""  # a summon's summoner
        self.source = ""  # and the card that keeps it
        self.immunities = stats.immunities
        self.conditions = 0
        self.fresh = 0  # those gained in its own turn, which outlast it
        self.acted = False
        self.is_late = False  # it came after its type had begun to act
        self.is_delayed = False  # it acts after all others in this round
        self.has_suffered = False  # in this round
        self.drops_money = False
        self.effects: list[Effect] = []

    def copy(self) -> "Figure":
        twin = Figure(self.key, self.name, self.kind, self.breed, self.stats)
        self.copy_into(twin)
        return twin

    def copy_into(self, twin: "Figure") -> None:
        twin.hit_points = self.hit_points
        twin.cell = self.cell
        twin.rank = self.rank
        twin.number = self.number
        twin.letter = self.letter
        twin.owner = self.owner
        twin.source = self.source
        twin.immunities = self.immunities
        twin.conditions = self.conditions
        twin.fresh = self.fresh
        twin.acted = self.acted
        twin.is_late = self.is_late
        twin.is_delayed = self.is_delayed
        twin.has_suffered = self.has_suffered
        twin.drops_money = self.drops_money
        twin.effects = [effect.copy() for effect in self.effects]

    def has(self, condition: int) -> bool:
        return self.conditions & condition != 0

    def ailments(self) -> int:
        """Its negative conditions."""
        return self.conditions & ~script.POSITIVE

    def is_on_map(self) -> bool:
        return self.cell != OFF_MAP

    def can_act(self) -> bool:
        return self.cell != OFF_MAP and not self.has(script.STUN)

    def missing(self) -> int:
        return self.stats.hit_points - self.hit_points

    def effects_at(self, moment: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.lasting.moment == moment]

    def is_flying(self) -> bool:
        return self.stats.is_flying or (bool(self.effects) and bool(self.effects_at(script.FLYING)))

    def shield(self) -> int:
        total = self.stats.shield
        for effect in self.effects:
            if effect.lasting.moment == script.SHIELD:
                total += effect.ability.amount
        return total


class Held:
    """A card in the active area, and whether it then goes to the lost pile. Never changed."""

    def __init__(self, card: Card, duration: str, is_lost: bool) -> None:
        self.card = card
        self.duration = duration
        self.is_lost = is_lost


@lru_cache(maxsize=64)  # a character is copied often, and Stats is slow to make
def _stats_with(hit_points: int) -> Stats:
    return Stats(hit_points)


class Hero(Figure):
    def __init__(self, seat: int, hero_class: HeroClass, level: int) -> None:
        stats = _stats_with(hero_class.hit_points[level - 1])
        super().__init__(f"hero-{seat + 1}", hero_class.name, CHARACTER, hero_class.id, stats)
        self.seat = seat
        self.hero_class = hero_class
        self.level = level
        self.ignores: list[str] = []
        self.is_exhausted = False
        self.is_resting = False
        self.initiative = 0
        self.committed: list[Card] = []  # revealed and not yet played, the leading card first
        self.discard: list[Card] = []
        self.lost: list[Card] = []
        self.active: list[Held] = []
        self.shown: list[Card] = []  # every card that the others have seen
        self.unrecoverable: list[str] = []
        self.items: list[Item] = []
        self.used: list[str] = []  # the ids of those spent or consumed
        self.found: list[str] = []  # the letters of treasures looted
        self.tallies: dict[str, int] = {}

    def copy(self) -> "Hero":
        twin = Hero(self.seat, self.hero_class, self.level)
        self.copy_into(twin)
        twin.name = self.name
        twin.ignores = self.ignores
        twin.is_exhausted = self.is_exhausted
        twin.is_resting = self.is_resting
        twin.initiative = self.initiative
        twin.committed = self.committed.copy()
        twin.discard = self.discard.copy()
        twin.lost = self.lost.copy()
        twin.active = self.active.copy()
        twin.shown = self.shown.copy()
        twin.unrecoverable = self.unrecoverable.copy()
        twin.items = self.items.copy()
        twin.used = self.used.copy()
        twin.found = self.found.copy()
        twin.tallies = self.tallies.copy()
        return twin

    def count(self, tally: str, by: int = 1) -> None:
        self.tallies[tally] = self.tallies.get(tally, 0) + by

    def tally(self, tally: str) -> int:
        return self.tallies.get(tally, 0)

    def discards(self) -> list[Card]:
        """Active cards count, since they are already discarded."""
        return self.discard + [held.card for held in self.active if not held.is_lost]

    def losses(self) -> list[Card]:
        return self.lost + [held.card for held in self.active if held.is_lost]

    def can_rest(self) -> bool:
        return len(self.discards()) >= 2

    def usable(self, moment: str) -> list[Item]:
        """The items that it may choose to use at such a moment."""
        items: list[Item] = []
        if self.can_act():
            for item in self.items:
                lasting = item.action.abilities[0].lasting
                assert lasting is not None
                is_timely = lasting.moment == moment and lasting.duration == script.ON_USE
                if is_timely and item.id not in self.used:
                    items.append(item)
        return items
