"""The printed pieces: cards, and the sheets of characters, foes and Fiends. Never changed."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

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
        self.is_sacred = family == SACRED
        self.is_passive = id.startswith(PASSIVE)
        self.on_play = [each for each in does.sentences if each.moment == script.PLAYED]
        self.triggers = [each for each in does.sentences if each.moment != script.PLAYED]
        self.is_enchantment = bool(self.triggers or does.boosts)
        self.aims = aims_of(self.on_play)
        self.triggers_aim = bool(aims_of(self.triggers))
        self.summons = any(each.says(script.SUMMON) for each in self.on_play)
        self.borrows = any(each.says(verb) for each in does.sentences for verb in script.BORROWING)
        self.may_keep_turn = any(each.says(script.KEEP_TURN) for each in self.on_play)
        self.sacrifices: i64 = sum(
            max(sacrifices_in(each.effects), sacrifices_in(each.otherwise)) for each in self.on_play
        )
        self.stays_out = self.is_enchantment or self.summons or self.is_sacred
        # Most attacks are a plain Strike and then something else, which can be weighed apart.
        self.blow, self.after_blow = _split_at_blow(self.on_play)
        self.aims_after_blow = aims_of(self.after_blow)


Cards = tuple[Card, ...]


def place_of(card: Card, cards: list[Card]) -> i64:
    """Where it first is, or -1. Compiled, this is far quicker than `in` or `index`."""
    place: i64 = 0
    for each in cards:
        if each is card:
            return place
        place += 1  # noqa: SIM113
    return -1


def without(cards: Cards, card: Card) -> Cards:
    """With one copy of it fewer."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _split_at_blow(sentences: list[Sentence]) -> tuple[Effect | None, list[Sentence]]:
    """An opening Strike of a printed amount, and the rest, if that never looks at the target."""
    if not sentences or any(each.modes for each in sentences):
        return None, []
    opening = sentences[0]
    if opening.condition is not None or not opening.effects:
        return None, []
    blow, others = opening.effects[0], opening.effects[1:]
    rest = ([Sentence(script.PLAYED, None, others)] if others else []) + sentences[1:]
    is_plain = blow.verb == script.STRIKE and blow.amount.measure is None
    if is_plain and blow.who == script.TARGET and script.TARGET not in aims_of(rest):
        return blow, rest
    return None, []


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
