"""A card's text as data: actions, targets, amounts, conditions and triggers."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from tablewright.engine.terms import Reference

# Verbs
STRIKE: Final = "strike"
DEAL: Final = "deal"
DEFEND: Final = "defend"
RECOVER: Final = "recover"
DRAW: Final = "draw"
NEXT_ATTACK: Final = "next_attack"
WEAKEN: Final = "weaken"
STRESS: Final = "stress"
AFFLICT: Final = "afflict"
CLEANSE: Final = "cleanse"
DISCARD: Final = "discard"
SUNDER: Final = "sunder"
FORESEE: Final = "foresee"
RECLAIM: Final = "reclaim"
GROW: Final = "grow"
GUARD: Final = "guard"
SUMMON: Final = "summon"
SACRIFICE: Final = "sacrifice"
MOVE_STRESS: Final = "move_stress"
MOVE_DEFENSE: Final = "move_defense"
PASS_ON: Final = "pass_on"
COPY: Final = "copy"
BORROW: Final = "borrow"
DISMISS: Final = "dismiss"
KEEP_TURN: Final = "keep_turn"  # under a condition or in a choice; else see `Script.ends_turn`
BORROWING: Final = (COPY, BORROW)

# Whom an effect falls on. The player chooses TARGET, FRIEND and ALLY, once for the whole card.
YOU: Final = "you"
TARGET: Final = "target"
FRIEND: Final = "friend"
ALLY: Final = "ally"
EACH_ENEMY: Final = "each_enemy"
EACH_FRIEND: Final = "each_friend"
EACH_ALLY: Final = "each_ally"
EVERYONE_ELSE: Final = "everyone_else"
RANDOM_ENEMY: Final = "random_enemy"
YOUR_FIENDS: Final = "your_fiends"
SUMMONER: Final = "summoner"
ATTACKER: Final = "attacker"
THAT_ENEMY: Final = "that_enemy"  # the one who Refreshed
CHOSEN: Final = (TARGET, FRIEND, ALLY)

# Who has an encounter's head start
EVERYONE: Final = "everyone"
EACH_CHARACTER: Final = "each_character"
EACH_FOE: Final = "each_foe"

# Things to count. A status card is counted by its id, with `Measure.thing` set to STATUS.
STRESS_HELD: Final = "stress_held"
DEFENSE_HELD: Final = "defense_held"
HAND: Final = "hand"
DISCARDS: Final = "discards"
PLAYS: Final = "plays"
DISCARDED: Final = "discarded"  # by the card at work
FIENDS: Final = "fiends"
ENCHANTMENTS: Final = "enchantments"
STATUS: Final = "status"
ALLIES: Final = "allies"
ENEMIES: Final = "enemies"
ROUND: Final = "round"
DEFEATED: Final = "defeated"

# When a sentence applies. Any moment but PLAYED makes its card an Enchantment.
PLAYED: Final = "played"
TURN_START: Final = "turn_start"
TURN_END: Final = "turn_end"
ROUND_START: Final = "round_start"
ROUND_END: Final = "round_end"
YOU_STRIKE: Final = "you_strike"
YOU_DEFEND: Final = "you_defend"
YOU_RECOVER: Final = "you_recover"
YOU_REFRESH: Final = "you_refresh"
YOU_PAY: Final = "you_pay"
YOU_AFFLICT: Final = "you_afflict"
YOU_STRUCK: Final = "you_struck"
ALLY_STRUCK: Final = "ally_struck"
ENEMY_FALLS: Final = "enemy_falls"
FIEND_FALLS: Final = "fiend_falls"
ALLY_FALLS: Final = "ally_falls"
ENEMY_REFRESHES: Final = "enemy_refreshes"
WOULD_BE_STRUCK: Final = "would_be_struck"
WOULD_FALL: Final = "would_fall"

WHOLE_HAND: Final = 999
"""The amount of "Discard your hand", which no number on a card reaches."""

# What an Enchantment can raise for good, besides STRIKE, DEFEND and RECOVER.
FIEND_STRIKE: Final = "fiend_strike"
REFRESH_DRAW: Final = "refresh_draw"


@dataclass(frozen=True)
class Measure:
    thing: str
    whose: str = YOU
    status: Reference | None = None


@dataclass(frozen=True)
class Amount:
    """`base`, or that many dice if `sides` is set, plus `gain` for every `step` of `measure`."""

    base: i64
    sides: i64 = 0
    gain: i64 = 0
    step: i64 = 1
    measure: Measure | None = None


@dataclass(frozen=True)
class Condition:
    """With `than`, the bounds are on how far the count exceeds that figure's."""

    measure: Measure
    least: int
    most: int
    than: str = ""


@dataclass(frozen=True)
class Effect:
    verb: str
    who: str
    amount: Amount
    times: i64 = 1
    pierces: bool = False
    names: Reference | None = None  # the status card to add, or the Fiend to summon
    onto: str = ""  # who gets what is moved
    is_random: bool = False


@dataclass(frozen=True)
class Sentence:
    moment: str
    condition: Condition | None
    effects: tuple[Effect, ...]
    modes: tuple[tuple[Effect, ...], ...] = ()  # in place of `effects`: the player picks one
    is_once: bool = False  # its card leaves play when it is set off
    leaves_stress: int = 0  # at WOULD_FALL
    otherwise: tuple[Effect, ...] = ()  # if the condition is not met

    def branch(self, is_met: bool) -> tuple[Effect, ...]:
        return self.effects if is_met else self.otherwise

    def says(self, verb: str) -> bool:
        return any(effect.verb == verb for effect in self.every_effect())

    def every_effect(self) -> list[Effect]:
        chosen = [effect for mode in self.modes for effect in mode]
        return [*self.effects, *chosen, *self.otherwise]


@dataclass(frozen=True)
class HeadStart:
    who: str
    count: int
    given: Measure


@dataclass(frozen=True)
class Boost:
    of: str
    by: int


@dataclass(frozen=True)
class Sting:
    """What a status card does when drawn, before it is shuffled back."""

    stress: int
    draws: int


@dataclass(frozen=True)
class Script:
    sentences: tuple[Sentence, ...] = ()
    boosts: tuple[Boost, ...] = ()
    ends_turn: bool = True
    returns: bool = False
    halves_amounts: bool = False
    doubles_damage: bool = False
    sting: Sting | None = None
    is_manual: bool = False  # its text is left to people
