"""Printed text as data: abilities, the riders that alter them, and lasting bonuses."""

from dataclasses import dataclass
from typing import Final

# Conditions, as bits
POISON: Final = 1
WOUND: Final = 2
IMMOBILIZE: Final = 4
DISARM: Final = 8
STUN: Final = 16
MUDDLE: Final = 32
INVISIBLE: Final = 64
STRENGTHEN: Final = 128
CURSE: Final = 256
BLESS: Final = 512
REGENERATE: Final = 1024
CONDITIONS: Final = {
    "poison": POISON,
    "wound": WOUND,
    "immobilize": IMMOBILIZE,
    "disarm": DISARM,
    "stun": STUN,
    "muddle": MUDDLE,
    "invisible": INVISIBLE,
    "strengthen": STRENGTHEN,
    "curse": CURSE,
    "bless": BLESS,
    "regenerate": REGENERATE,
}
TIMED: Final = IMMOBILIZE | DISARM | STUN | MUDDLE | INVISIBLE | STRENGTHEN
POSITIVE: Final = INVISIBLE | STRENGTHEN | BLESS | REGENERATE

ELEMENTS: Final = ("fire", "ice", "air", "earth", "light", "dark")
ANY: Final = "any"

# Verbs
ATTACK: Final = "attack"
MOVE: Final = "move"
HEAL: Final = "heal"
SHIELD: Final = "shield"
RETALIATE: Final = "retaliate"
LOOT: Final = "loot"
DAMAGE: Final = "damage"
APPLY: Final = "apply"  # conditions, push or pull, with no attack
TRAP: Final = "trap"
REMOVE_TRAP: Final = "remove_trap"
CREATE: Final = "create"
DESTROY: Final = "destroy"
SHIFT: Final = "shift"
SUMMON: Final = "summon"
RECOVER: Final = "recover"
REFRESH: Final = "refresh"
CONTROL: Final = "control"
GRANT: Final = "grant"
SPECIAL: Final = "special"
BONUS: Final = "bonus"
TELEPORT: Final = "teleport"
SWAP_ALLY: Final = "swap_ally"
SWAP_ENEMY: Final = "swap_enemy"
TRANSFER: Final = "transfer"
CLEANSE: Final = "cleanse"  # of the condition that it names, or of every negative one
MARK: Final = "mark"
REORDER: Final = "reorder"
KILL: Final = "kill"
EITHER: Final = "either"  # one of its inner abilities, as the player picks
ALL: Final = 99
"""As an amount: every card or item."""

# Kinds of rider
MORE: Final = "more"  # of whichever verb it names, or of RANGE
RANGE: Final = "range"
TARGET: Final = "target"
PIERCE: Final = "pierce"
PUSH: Final = "push"
PULL: Final = "pull"
CONDITION: Final = "condition"
JUMP: Final = "jump"
ADVANTAGE: Final = "advantage"
ADD_TARGET: Final = "add_target"
DOUBLE: Final = "double"
XP: Final = "xp"
INFUSE: Final = "infuse"  # also the verb of an ability that has only these
HEAL_SELF: Final = "heal_self"
SHIELD_SELF: Final = "shield_self"
AREA: Final = "area"
DRAIN: Final = "drain"
DELAY: Final = "delay"

# What a rider can count
PER_HEX_MOVED: Final = "hex_moved"
PER_ADJACENT_ENEMY: Final = "adjacent_enemy"
PER_ADJACENT_ALLY: Final = "adjacent_ally"
PER_ADJACENT_OBSTACLE: Final = "adjacent_obstacle"
PER_CONDITION: Final = "target_condition"
PER_LOST_CARD: Final = "lost_card"
PER_MISSING: Final = "missing_hit_point"
PER_OWN_CONDITION: Final = "own_condition"

# Tests of the target or of oneself. A condition's name is a test too.
FLANKED: Final = "flanked"
ISOLATED: Final = "isolated"
UNHURT: Final = "unhurt"
AFFLICTED: Final = "afflicted"
BY_OBSTACLE: Final = "by_obstacle"
UNMOVED: Final = "unmoved"
HURT: Final = "hurt"
SUFFERED: Final = "suffered"  # damage, in this round
FRAIL: Final = "frail"  # with at most so many hit points
RANKS: Final = ("normal", "elite")

# Whom an ability falls on when nobody is chosen, and around what
SELF: Final = "self"
ENEMIES: Final = "enemies"
ALLIES: Final = "allies"
FRIENDS: Final = "friends"
FIGURES: Final = "figures"
IT: Final = "it"  # the last target or hex that the action chose
PATH: Final = "path"
ATTACKER: Final = "attacker"  # whoever set off the bonus

# When a bonus applies, besides ATTACK, MOVE, HEAL, SHIELD, RETALIATE and KILL
MELEE: Final = "melee"
RANGED: Final = "ranged"
FLYING: Final = "flying"
CANCEL: Final = "cancel"
EVADE: Final = "evade"
TURN_START: Final = "turn_start"
TURN_END: Final = "turn_end"
ENEMY_DIES: Final = "enemy_dies"
IT_DIES: Final = "it_dies"  # the marked figure that bears the bonus
ATTACKED: Final = "attacked"
GUARD: Final = "guard"
TURN: Final = "turn"
BY_HAND: Final = "by_hand"  # a manual item's

# How long it lasts
ROUND: Final = "round"
PERSISTENT: Final = "persistent"
AUGMENT: Final = "augment"  # persistent, until its owner plays another
CHARGES: Final = "charges"
ON_USE: Final = "on_use"  # an item's, when its owner chooses

# Piles that RECOVER and REFRESH name
DISCARDED: Final = "discarded"
LOST: Final = "lost"
SPENT: Final = "spent"
CONSUMED: Final = "consumed"

# What CREATE names, if not an obstacle
HAZARD: Final = "hazard"

# Whom a monster's card has it focus on
FEWEST: Final = "fewest"
MOST: Final = "most"


@dataclass(frozen=True)
class Shape:
    name: str
    hexes: tuple[tuple[int, int], ...]
    is_melee: bool


@dataclass(frozen=True)
class Rider:
    kind: str
    amount: int = 0
    name: str = ""
    per: str = ""
    shape: Shape | None = None


@dataclass(frozen=True)
class Test:
    what: str
    of_target: bool
    amount: int = 0
    is_negated: bool = False


@dataclass(frozen=True)
class Clause:
    """Riders that apply if elements are consumed, or if tests hold."""

    consumes: tuple[str, ...]
    tests: tuple[Test, ...]
    riders: tuple[Rider, ...]


@dataclass(frozen=True)
class Scope:
    who: str
    within: int = 0
    around: str = SELF


@dataclass(frozen=True)
class Lasting:
    """A bonus's moment and duration. Its ability holds the rest."""

    moment: str
    duration: str
    charges: int = 0
    xp: int = 0  # for each charge
    tests: tuple[Test, ...] = ()
    within: int = 0  # how near an enemy must die


@dataclass(frozen=True)
class Ability:
    verb: str
    amount: int = 0
    is_relative: bool = False  # added to a monster's or summon's own statistic
    name: str = ""  # a pile, or what to summon
    title: str = ""  # how that name is printed
    is_elite: bool = False
    riders: tuple[Rider, ...] = ()
    scope: Scope | None = None
    clauses: tuple[Clause, ...] = ()
    needs: tuple[str, ...] = ()  # elements to consume, or it doesn't happen
    lasting: Lasting | None = None
    inner: tuple["Ability", ...] = ()  # what is granted, forced, triggered or picked from
    only: tuple[Test, ...] = ()  # what a figure must be, to be a target
    after_kill: bool = False  # it happens only once its action has killed


@dataclass(frozen=True)
class Action:
    abilities: tuple[Ability, ...] = ()
    infuses: tuple[str, ...] = ()
    xp: int = 0
    is_lost: bool = False
    is_unrecoverable: bool = False
    focus: str = ""  # FEWEST or MOST hit points
    manual: str = ""  # text that people resolve, in place of all else


def condition_names(bits: int) -> list[str]:
    return [name for name, bit in CONDITIONS.items() if bits & bit]


def alternatives(ability: Ability) -> tuple[Ability, ...]:
    return ability.inner if ability.verb == EITHER else (ability,)


def is_trample(ability: Ability) -> bool:
    """Whether it falls on those who were moved through."""
    return ability.scope is not None and ability.scope.around == PATH
