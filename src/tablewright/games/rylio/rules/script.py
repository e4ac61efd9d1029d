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
CHOOSE: Final = "choose"
READY: Final = "ready"
RECALL: Final = "recall"
SEARCH: Final = "search"
GIVE: Final = "give"
OFFER: Final = "offer"  # to give as many as the giver likes, up to the amount
MARK: Final = "mark"
UNMARK: Final = "unmark"
FORGET: Final = "forget"
UNLIGHT: Final = "unlight"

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
DARK_ENEMIES: Final = "dark_enemies"
OTHER_HEROES: Final = "other_heroes"
OTHER_ALLIES: Final = "other_allies"
YOUR_OTHER_ALLIES: Final = "your_other_allies"
# Whom: one that is chosen from a group
A_HERO: Final = "a_hero"
AN_ALLY: Final = "an_ally"
A_CHARACTER: Final = "a_character"
ONE_OF_YOURS: Final = "one_of_yours"
A_FALLEN: Final = "a_fallen"
AN_ENEMY: Final = "an_enemy"
AN_ENGAGED: Final = "an_engaged"
AN_UNENGAGED: Final = "an_unengaged"
A_DARK_ENEMY: Final = "a_dark_enemy"
ANOTHER_HERO: Final = "another_hero"
YOUR_ALLY: Final = "your_ally"
# "An enemy with 3 or less HP" is one of these, each with the most HP that it allows.
A_FRAIL_ENEMY: Final = "a_frail_enemy_{}"
MOST_HP: Final = {A_FRAIL_ENEMY.format(most): most for most in range(1, 100)}
CHOSEN_FROM: Final = {
    A_HERO: EACH_HERO,
    AN_ALLY: EACH_ALLY,
    A_CHARACTER: EACH_CHARACTER,
    ONE_OF_YOURS: YOUR_CHARACTERS,
    A_FALLEN: EACH_FALLEN,
    AN_ENEMY: EACH_ENEMY,
    AN_ENGAGED: EACH_ENGAGED,
    AN_UNENGAGED: EACH_UNENGAGED,
    A_DARK_ENEMY: DARK_ENEMIES,
    ANOTHER_HERO: OTHER_HEROES,
    YOUR_ALLY: YOUR_ALLIES,
    **dict.fromkeys(MOST_HP, EACH_ENEMY),
}
ENEMY_GROUPS: Final = (EACH_ENEMY, EACH_ENGAGED, EACH_UNENGAGED, OTHER_ENEMIES, DARK_ENEMIES)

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
HERO_WOUNDS: Final = "hero_wounds"
LESSONS: Final = "lessons"
STAYS: Final = "stays"
LOST_ALLIES: Final = "lost_allies"
LOST_NPCS: Final = "lost_npcs"
LIGHT: Final = "light"
TOKENS: Final = "tokens"
SLAIN: Final = "slain"
OWN_STATS: Final = ("its_influence", "its_attack", "its_defend", "its_scout", "its_hp")

# What can't be done to an enemy
NO_GROUP: Final = "no_group"
NO_INDIVIDUAL: Final = "no_individual"
NO_ALLIES: Final = "no_allies"
NO_HEROES: Final = "no_heroes"

# What an enemy looks for in a hero
WEAKEST: Final = "weakest"
HARDIEST: Final = "hardiest"
BRIGHTEST: Final = "brightest"
RICHEST: Final = "richest"
LONELIEST: Final = "loneliest"
BEST_ATTENDED: Final = "best_attended"

# Objectives
LIGHT_ALL: Final = "light_all"
DEFEAT_BOSS: Final = "defeat_boss"
SLAY: Final = "slay"
RESCUE_NPC: Final = "rescue_npc"
PLACE_LIGHT: Final = "place_light"
SURVIVE: Final = "survive"


@dataclass(frozen=True)
class Amount:
    """`base`, plus `gain` for every `step` of the measure. `of` is whom "its" means."""

    base: int
    gain: int = 0
    step: int = 1
    measure: str = ""
    of: str = ""


@dataclass(frozen=True)
class Condition:
    measure: str
    least: int
    most: int


@dataclass(frozen=True)
class Effect:
    """`names` is the card that is Summoned, or the type of card that is fetched."""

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
    is_once_a_round: bool = False


@dataclass(frozen=True)
class Bonus:
    """Holds for as long as its card is in play."""

    condition: Condition | None
    who: str
    stat: int
    amount: Amount


@dataclass(frozen=True)
class Discount:
    """On a type of card, or on the first of them in each round. A surcharge is below 0."""

    kind: str
    ap: int
    is_for_the_first: bool


@dataclass(frozen=True)
class Script:
    sentences: tuple[Sentence, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    engages: Condition | None = None
    hunts: str = ""
    bearer: str = A_CHARACTER
    discounts: tuple[Discount, ...] = ()
    wards: tuple[str, ...] = ()

    def at(self, moment: str) -> list[Sentence]:
        return [each for each in self.sentences if each.moment == moment]

    def is_lasting(self) -> bool:
        return bool(self.bonuses or self.discounts) or any(
            each.moment != NOW for each in self.sentences
        )

    def effects(self) -> list[Effect]:
        return [effect for each in self.sentences for effect in each.effects]


@dataclass(frozen=True)
class Objective:
    kind: str
    amount: Amount
    names: Reference | None = None


ALWAYS: Final = Condition(ROUND, 0, NO_LIMIT)
