"""The printed pieces: cards, items, classes, monsters and goals. Never changed."""

from dataclasses import dataclass
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules.script import Action, Rider

NONE: Final = "none"
NORMAL: Final = "normal"
ELITE: Final = "elite"
BOSS: Final = "boss"

HEAD: Final = "head"
BODY: Final = "body"
LEGS: Final = "legs"
ONE_HAND: Final = "one-hand"
TWO_HANDS: Final = "two-hands"
SMALL: Final = "small"

# Kinds of modifier card
PLAIN: Final = "plain"
DOUBLE: Final = "double"
NULL: Final = "null"


class Card(Choice):
    """`level` is 0 for a level X card."""

    def __init__(
        self,
        id: str,
        name: str,
        owner: str,
        level: int,
        initiative: int,
        top: Action,
        bottom: Action,
    ) -> None:
        super().__init__(f"card:{id}")
        self.id = id
        self.name = name
        self.owner = owner
        self.level = level
        self.initiative = initiative
        self.top = top
        self.bottom = bottom


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    slot: str
    use: str  # SPENT or CONSUMED, or empty for no limit
    cost: int
    penalty: int
    action: Action
    emblem: str = ""
    prosperity: int = 1  # the level that brings it to the shop, or 0
    copies: int = 2
    is_random_design: bool = False


@dataclass(frozen=True)
class Modifier:
    name: str  # as printed, which is also its id
    kind: str = PLAIN
    value: int = 0
    is_rolling: bool = False
    riders: tuple[Rider, ...] = ()


@dataclass(frozen=True)
class Perk:
    id: str
    name: str
    boxes: int
    removes: tuple[Modifier, ...] = ()
    adds: tuple[Modifier, ...] = ()
    ignores: str = ""  # "item" or "scenario", for those negative effects


@dataclass(frozen=True)
class HeroClass:
    id: str
    name: str
    hand_size: int
    hit_points: tuple[int, ...]  # by level, from 1
    cards: tuple[Card, ...]
    perks: tuple[Perk, ...] = ()
    kit: tuple[Item, ...] = ()
    emblem: str = ""
    flavor: str = ""
    is_sealed: bool = False


@dataclass(frozen=True)
class Stats:
    hit_points: int
    move: int = 0
    attack: int = 0
    range: int = 0
    is_flying: bool = False
    shield: int = 0
    retaliate: int = 0
    retaliate_range: int = 1
    riders: tuple[Rider, ...] = ()  # on each of its attacks
    scaled: tuple[str, ...] = ()  # which of hit_points and attack are for each character
    immunities: int = 0
    burst: int = 0  # the damage to each adjacent figure as it dies


@dataclass(frozen=True)
class Tactic:
    """A monster's ability card."""

    id: str
    name: str
    initiative: int
    action: Action
    shuffles: bool


@dataclass(frozen=True)
class Breed:
    """A type of monster. A boss has only `normal` statistics."""

    id: str
    name: str
    standees: int
    normal: tuple[Stats, ...]  # by level, from 0
    elite: tuple[Stats, ...]
    deck: tuple[Tactic, ...]
    is_boss: bool = False
    specials: tuple[Action, ...] = ()
    immunities: int = 0
    emblem: str = ""
    flavor: str = ""


@dataclass(frozen=True)
class Companion:
    """A character's summon."""

    id: str
    name: str
    stats: Stats
    emblem: str = ""


@dataclass(frozen=True)
class Bound:
    tally: str
    least: int
    most: int


class Goal(Choice):
    def __init__(self, id: str, name: str, checkmarks: int, bounds: tuple[Bound, ...]) -> None:
        super().__init__(f"goal:{id}")
        self.id = id
        self.name = name
        self.checkmarks = checkmarks
        self.bounds = bounds
