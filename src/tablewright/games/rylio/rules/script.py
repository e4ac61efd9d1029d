"""What a card's text means. The grammar's rules are named for these constants' values."""

from dataclasses import dataclass
from typing import Final

from tablewright.engine.terms import NO_LIMIT, Reference

# Statistics. The last two belong to a kind of attack, not to a figure.
INFLUENCE: Final = 0
ATTACK: Final = 1
DEFEND: Final = 2
SCOUT: Final = 3
HP: Final = 4
PIERCE: Final = 5
GROUP: Final = 6
INDIVIDUAL: Final = 7
STATS: Final = ("Influence", "Attack", "Defend", "Scout", "HP", "Pierce")

# Verbs
DEAL: Final = "deal"
HEAL: Final = "heal"
REVIVE: Final = "revive"
BOOST: Final = "boost"
EXHAUST: Final = "exhaust"
STUN: Final = "stun"
BAFFLE: Final = "baffle"
ENGAGE: Final = "engage"
DISENGAGE: Final = "disengage"
LEARN: Final = "learn"
DRAW: Final = "draw"
DISCARD: Final = "discard"
GAIN: Final = "gain"
LOSE: Final = "lose"
RECLAIM: Final = "reclaim"
PLACE: Final = "place"
REMOVE: Final = "remove"
DARKEN: Final = "darken"
BRIGHTEN: Final = "brighten"
PULL: Final = "pull"
FORESEE: Final = "foresee"
SUMMON: Final = "summon"
DISMISS: Final = "dismiss"
RESCUE: Final = "rescue"

# Whom: one figure that the moment names
NOBODY: Final = ""
THIS: Final = "this"
ATTACKER: Final = "attacker"
TARGET: Final = "target"
# Whom: groups
YOUR_HERO: Final = "your_hero"
YOUR_ALLIES: Final = "your_allies"
YOUR_CHARACTERS: Final = "your_characters"
EACH_HERO: Final = "each_hero"
EACH_ALLY: Final = "each_ally"
EACH_CHARACTER: Final = "each_character"
EACH_FALLEN: Final = "each_fallen"
EACH_ENEMY: Final = "each_enemy"
EACH_ENGAGED: Final = "each_engaged"
EACH_UNENGAGED: Final = "each_unengaged"
OTHER_ENEMIES: Final = "other_enemies"
# Whom: one that is chosen from a group
A_HERO: Final = "a_hero"
AN_ALLY: Final = "an_ally"
A_CHARACTER: Final = "a_character"
ONE_OF_YOURS: Final = "one_of_yours"
A_FALLEN: Final = "a_fallen"
AN_ENEMY: Final = "an_enemy"
AN_ENGAGED: Final = "an_engaged"
AN_UNENGAGED: Final = "an_unengaged"
CHOSEN_FROM: Final = {
    A_HERO: EACH_HERO,
    AN_ALLY: EACH_ALLY,
    A_CHARACTER: EACH_CHARACTER,
    ONE_OF_YOURS: YOUR_CHARACTERS,
    A_FALLEN: EACH_FALLEN,
    AN_ENEMY: EACH_ENEMY,
    AN_ENGAGED: EACH_ENGAGED,
    AN_UNENGAGED: EACH_UNENGAGED,
}
ENEMY_GROUPS: Final = (EACH_ENEMY, EACH_ENGAGED, EACH_UNENGAGED, OTHER_ENEMIES)

# Moments. NOW is as the card is played, enters, or is learned.
NOW: Final = "now"
ACTION: Final = "action"
ROUND_START: Final = "round_start"
ROUND_END: Final = "round_end"
TESTED: Final = "tested"
SUCCEEDED: Final = "succeeded"
FAILED: Final = "failed"
LIT: Final = "lit"
ALL_LIT: Final = "all_lit"
ADVANCED: Final = "advanced"
LAST_REACHED: Final = "last_reached"
STAYED: Final = "stayed"
ALLY_DEFEATED: Final = "ally_defeated"
ENEMY_DEFEATED: Final = "enemy_defeated"
# Moments of one player
PLAYED_ALLY: Final = "played_ally"
PLAYED_ENHANCEMENT: Final = "played_enhancement"
PLAYED_EVENT: Final = "played_event"
# Moments of one figure
LIGHTS: Final = "lights"
SCOUTS: Final = "scouts"
DEFENDS: Final = "defends"
ATTACKS: Final = "attacks"
UNDEFENDED: Final = "undefended"
IS_ATTACKED: Final = "is_attacked"
KILLS: Final = "kills"
ENGAGES: Final = "engages"
IS_DEFEATED: Final = "is_defeated"
IS_RESCUED: Final = "is_rescued"

# Things to count
DARKNESS: Final = "darkness"
ROUND: Final = "round"
TERRAIN: Final = "terrain"
IS_LIT: Final = "is_lit"
HEROES: Final = "heroes"
FALLEN: Final = "fallen"
ALLIES: Final = "allies"
ENEMIES: Final = "enemies"
ENGAGED: Final = "engaged"
HAZARDS: Final = "hazards"
DARK_CARDS: Final = "dark_cards"
SCOUTED: Final = "scouted"
INFLUENCED: Final = "influenced"
WOUNDS: Final = "wounds"
LESSONS: Final = "lessons"
STAYS: Final = "stays"
LOST_ALLIES: Final = "lost_allies"
LOST_NPCS: Final = "lost_npcs"

# What an enemy looks for in a hero
WEAKEST: Final = "weakest"
HARDIEST: Final = "hardiest"
BRIGHTEST: Final = "brightest"
RICHEST: Final = "richest"
LONELIEST: Final = "loneliest"

# Objectives
LIGHT_ALL: Final = "light_all"
DEFEAT_BOSS: Final = "defeat_boss"
RESCUE_NPC: Final = "rescue_npc"
PLACE_LIGHT: Final = "place_light"
SURVIVE: Final = "survive"


@dataclass(frozen=True)
class Amount:
    """`base`, plus `gain` for every `step` of the measure."""

    base: int
    gain: int = 0
    step: int = 1
    measure: str = ""


@dataclass(frozen=True)
class Condition:
    measure: str
    least: int
    most: int


@dataclass(frozen=True)
class Effect:
    """`names` is the card that is Summoned, or the type of card that is Reclaimed."""

    verb: str
    who: str
    amount: Amount
    stat: int = 0
    names: Reference | None = None


@dataclass(frozen=True)
class Sentence:
    """`price` is the AP that an ACTION costs."""

    moment: str
    condition: Condition | None
    effects: tuple[Effect, ...]
    price: int = 0


@dataclass(frozen=True)
class Bonus:
    """Holds for as long as its card is in play."""

    condition: Condition | None
    who: str
    stat: int
    amount: Amount


@dataclass(frozen=True)
class Script:
    sentences: tuple[Sentence, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    engages: Condition | None = None
    hunts: str = ""
    bearer: str = A_CHARACTER

    def at(self, moment: str) -> list[Sentence]:
        return [each for each in self.sentences if each.moment == moment]

    def is_lasting(self) -> bool:
        return bool(self.bonuses) or any(each.moment != NOW for each in self.sentences)

    def effects(self) -> list[Effect]:
        return [effect for each in self.sentences for effect in each.effects]


@dataclass(frozen=True)
class Objective:
    kind: str
    amount: Amount
    names: Reference | None = None


ALWAYS: Final = Condition(ROUND, 0, NO_LIMIT)
