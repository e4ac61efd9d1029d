"""What is printed: cards, terrains, dice and quests. None of it changes in play."""

from dataclasses import dataclass
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules.face_value import FaceValue
from tablewright.games.rylio.rules.script import (
    ACTION,
    NOW,
    THIS,
    Condition,
    Objective,
    Script,
    Sentence,
)

HERO: Final = "hero"
ALLY: Final = "ally"
ENHANCEMENT: Final = "enhancement"
EVENT: Final = "event"
ENEMY: Final = "enemy"
BOSS: Final = "boss"
HAZARD: Final = "hazard"
NPC: Final = "npc"
QUEST: Final = "quest"
ANY_CARD: Final = "card"

HERO_TAGS: Final = ("nature", "order", "spirit", "arcane")
TRADES: Final = ("blacksmith", "healer", "scholar", "ranger", "tactician", "mystic")

# The kinds of face on a die
PLUS: Final = "plus"
MISS: Final = "miss"
MULTIPLIER: Final = "multiplier"
TERRAIN: Final = "terrain"

_SILENCE: Final[list[Sentence]] = []


class Ability:
    """A text and its script, sorted once so that play needs no search of it.

    `lender` is the Enhancement that it is printed on, if it is.
    """

    def __init__(self, script: Script, text: str, lender: str = "") -> None:
        self.script = script
        self.text = text
        self.lender = lender
        self.moments: dict[str, list[Sentence]] = {
            each.moment: script.at(each.moment) for each in script.sentences
        }
        self.actions = script.at(ACTION)
        self.own_bonuses = [each for each in script.bonuses if each.who == THIS]
        self.wide_bonuses = [each for each in script.bonuses if each.who != THIS]
        self.waits_for = [moment for moment in self.moments if moment != NOW]
        self.reaches_out = bool(self.waits_for or self.wide_bonuses or script.discounts)
        self.on_friend = FaceValue(script, False)
        self.on_foe = FaceValue(script, True)

    def at(self, moment: str) -> list[Sentence]:
        return self.moments.get(moment, _SILENCE)


class Card(Choice):
    """Any card. Whoever builds one fills in what its kind needs."""

    def __init__(self, id: str, name: str, kind: str, ability: Ability) -> None:
        super().__init__(f"card:{id}")
        self.id = id
        self.name = name
        self.kind = kind
        self.script = ability.script
        self.text = ability.text
        self.ability = (
            Ability(ability.script, ability.text, name) if kind == ENHANCEMENT else ability
        )
        self.on_entry = ability.script.at(NOW)
        self.emblem = ""
        self.flavor = ""
        self.tags: list[str] = []  # the Primary, then any Secondary; an NPC's faction
        self.is_dark = False
        self.is_manual = False  # its text is for people to resolve, and its script is empty
        self.cost = 0
        self.points = 0
        self.stats = [0, 0, 0, 0, 0, 0]
        self.tier = 0
        self.lessons: list[Ability] = []  # an enemy's Learn abilities, or a quest's events
        self.party_hp: list[int] = []  # a Boss's HP for each party size
        self.survival: Card | None = None
        self.death: Card | None = None


@dataclass(frozen=True)
class Face:
    kind: str
    number: int
    text: str


@dataclass(frozen=True)
class Die:
    name: str
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Terrain:
    """With its numbers for one party size."""

    id: str
    name: str
    emblem: str
    flavor: str
    threshold: int
    flip: int
    dark: Ability
    light: Ability
    encounters: tuple[Card, ...]


@dataclass(frozen=True)
class Omen:
    """A quest's event. What it does is the quest card's lesson of the same number."""

    at: int
    name: str
    story: str


@dataclass(frozen=True)
class Goal:
    """A final one opens once every terrain is lit."""

    objective: Objective
    text: str
    is_final: bool


@dataclass(frozen=True)
class Quest:
    """With its numbers for one party size. The card's text holds its setup and its own rules."""

    card: Card
    story: str
    difficulty: str
    setup: str
    victory: str
    terrains: tuple[Terrain, ...]
    encounters: tuple[Card, ...]
    engage_at: int
    omens: tuple[Omen, ...]
    goals: tuple[Goal, ...]
    loss: Condition | None
    loss_text: str


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    flavor: str
    hero: Card
    trades: tuple[str, ...]
    allies: tuple[Card, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HouseRules:
    scout_below_base: bool
    linger_darkness: int
    darkness_per_undefended_attack: int
    learn_on_arrival_round: bool
    darkness_per_dark_card: int
    group_attack_bonus: int
    individual_attack_bonus: int
    group_defend_per_attacker: bool
    lead_decides: bool


@dataclass(frozen=True)
class Terms:
    """All that is fixed for one quest. `encounters` are the cards that a text may Summon.

    `on_trial` are those of them that enter at the start, to be tried out.
    """

    quest: Quest
    house: HouseRules
    cap: int
    lead: int
    dark_die: Die
    light_die: Die
    encounters: dict[str, Card]
    remarks: tuple[str, ...]
    on_trial: tuple[Card, ...]
