"""The printed pieces: cards, and the sheets of characters, foes and Fiends. Never changed."""

from dataclasses import dataclass
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.script import Effect, Script, Sentence

COLORS: Final = ("white", "blue", "red", "black", "green")
ASPECTS: Final = ("fang", "claw", "scale", "breath")

# Families of cards, besides the colours and Aspects
GRACE: Final = "grace"
SACRED: Final = "sacred"
STATUS: Final = "status"
FOE: Final = "foe"
FIEND: Final = "fiend"

PASSIVE: Final = "passive:"
"""Begins the id of a foe's own text, which is an Enchantment in play from the start."""

# Whom a foe run by the program likes to attack
CRUEL: Final = "cruel"
PROUD: Final = "proud"
VENGEFUL: Final = "vengeful"


class Card(Choice):
    """Every copy of a card is this one object."""

    def __init__(
        self, id: str, name: str, family: str, does: Script, text: str, emblem: str, flavor: str
    ) -> None:
        super().__init__(f"card:{id}")
        self.id = id
        self.name = name
        self.family = family
        self.script = does
        self.text = text
        self.emblem = emblem
        self.flavor = flavor
        self.is_status = family == STATUS
        self.is_passive = id.startswith(PASSIVE)
        self.on_play = [each for each in does.sentences if each.moment == script.PLAYED]
        self.triggers = [each for each in does.sentences if each.moment != script.PLAYED]
        self.is_enchantment = bool(self.triggers or does.boosts)
        self.aims = aims_of(self.on_play)
        self.summons = any(each.says(script.SUMMON) for each in self.on_play)
        self.may_keep_turn = any(each.says(script.KEEP_TURN) for each in self.on_play)
        self.sacrifices = sum(
            max(sacrifices_in(each.effects), sacrifices_in(each.otherwise)) for each in self.on_play
        )
        self.stays_out = self.is_enchantment or self.summons or family == SACRED


def sacrifices_in(effects: tuple[Effect, ...]) -> int:
    return sum(effect.verb == script.SACRIFICE for effect in effects)


def aims_of(sentences: list[Sentence]) -> list[str]:
    """Which of TARGET, FRIEND and ALLY must be chosen before these sentences resolve."""
    named: list[str] = []
    for sentence in sentences:
        if sentence.condition is not None:
            named.append(sentence.condition.measure.whose)
            named.append(sentence.condition.than)
        for effect in sentence.effects + sentence.otherwise:
            named.append(effect.who)
            named.append(effect.onto)
            if effect.amount.measure is not None:
                named.append(effect.amount.measure.whose)
    return [who for who in script.CHOSEN if who in named]


@dataclass(frozen=True)
class Sheet:
    """A character, foe or Fiend as printed. A Fiend's `deck` is its hand."""

    id: str
    name: str
    emblem: str
    flavor: str
    deck: tuple[Card, ...]
    tolerance: int = 0  # a character's comes from the house rules
    defense: int = 0
    aspect: str = ""
    mana: tuple[int, ...] = ()
    temper: str = ""
    passive: Card | None = None


@dataclass(frozen=True)
class HouseRules:
    defense_cap: int
    scale_defense_cap: int
    engage_cost: int
    hand_size: int
    refresh_cost: int
    defense_depletes: bool
    poison_redraws: bool


@dataclass(frozen=True)
class Terms:
    """All that is settled before a Rite begins."""

    house: HouseRules
    stakes: str
    lead: int
    cards: dict[str, Card]
    fiends: dict[str, Sheet]
    foes: dict[str, Sheet]
    remarks: tuple[str, ...] = ()
    survive: int = 0  # the round whose end wins the Rite, if one does
