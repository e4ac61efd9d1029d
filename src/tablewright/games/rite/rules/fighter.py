"""A character, foe or Fiend in a Rite. It holds nothing secret: draw piles are kept elsewhere."""

from typing import Final

from mypy_extensions import i64

from tablewright.engine.questions import Choice
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.pieces import Card, Cards, Sheet, place_of

PARTY: Final = 0
FOES: Final = 1
PROGRAM: Final = -1
"""The seat of a foe that the program runs."""


class Fighter(Choice):
    # Without slots, CPython reads the attributes of an object with so many far more slowly.
    __slots__ = (
        "acted",
        "blows",
        "bonus",
        "damage_dealt",
        "damage_taken",
        "defeated",
        "defense",
        "discard",
        "enchantments",
        "engaged",
        "fiends",
        "guarding",
        "hand",
        "joins",
        "last_attacker",
        "last_played",
        "name",
        "played",
        "plays",
        "revealed",
        "seat",
        "sheet",
        "side",
        "spent",
        "statuses",
        "stress",
        "summoned_by",
        "summoner",
        "tolerance",
    )

    def __init__(self, key: str, name: str, sheet: Sheet, side: i64, seat: i64) -> None:
        super().__init__(key)
        self.name = name
        self.sheet = sheet
        self.side = side
        self.seat = seat
        self.joins: i64 = 1  # the round in which the program Engages it
        self.stress: i64 = 0
        self.tolerance: i64 = sheet.tolerance
        self.defense: i64 = sheet.defense
        self.bonus: i64 = 0
        self.engaged = False
        self.defeated = False
        self.acted = False
        self.guarding = False
        self.plays: i64 = 0
        self.last_attacker = ""
        self.blows: i64 = 0  # how often it has been dealt damage this round
        self.hand: list[Card] = []
        self.discard: list[Card] = []
        # These change seldom, and as tuples they cost a new game or a copy nothing.
        self.played: Cards = ()
        self.revealed: Cards = ()
        self.spent: Cards = ()
        self.enchantments: Cards = () if sheet.passive is None else (sheet.passive,)
        self.statuses: Cards = ()  # a record of those it carries, wherever they now are
        self.fiends: tuple[Fighter, ...] = ()
        self.last_played: Card | None = None
        self.summoner: Fighter | None = None
        self.summoned_by: Card | None = None
        self.damage_dealt: i64 = 0
        self.damage_taken: i64 = 0

    def copy(self) -> "Fighter":
        twin = Fighter(self.key, self.name, self.sheet, self.side, self.seat)
        twin.joins = self.joins
        twin.stress = self.stress
        twin.tolerance = self.tolerance
        twin.defense = self.defense
        twin.bonus = self.bonus
        twin.engaged = self.engaged
        twin.defeated = self.defeated
        twin.acted = self.acted
        twin.guarding = self.guarding
        twin.plays = self.plays
        twin.last_attacker = self.last_attacker
        twin.blows = self.blows
        if self.hand or self.discard:
            twin.hand += self.hand
            twin.discard += self.discard
        twin.played = self.played
        twin.revealed = self.revealed
        twin.spent = self.spent
        twin.enchantments = self.enchantments
        twin.statuses = self.statuses
        twin.last_played = self.last_played
        twin.summoned_by = self.summoned_by
        twin.damage_dealt = self.damage_dealt
        twin.damage_taken = self.damage_taken
        for fiend in self.fiends:
            twin.bind(fiend.copy())
        return twin

    def bind(self, fiend: "Fighter") -> None:
        fiend.summoner = self
        self.fiends += (fiend,)

    def is_standing(self) -> bool:
        return self.engaged and not self.defeated

    def room(self) -> i64:
        """How much more Stress would defeat it."""
        return self.tolerance - self.stress

    def is_cursed(self) -> bool:
        return any(card.script.halves_amounts for card in self.hand) if self.statuses else False

    def is_exposed(self) -> bool:
        return any(card.script.doubles_damage for card in self.hand) if self.statuses else False

    def boost(self, of: str) -> i64:
        """What Enchantments add. A Fiend's Strikes are raised by its summoner's."""
        if self.summoner is not None and of == script.STRIKE:
            return self.summoner.boost(script.FIEND_STRIKE)
        if not self.enchantments:
            return 0
        total: i64 = 0
        for card in self.enchantments:
            for boost in card.script.boosts:
                if boost.of == of:
                    total += boost.by
        return total

    def can_play(self, card: Card) -> bool:
        return not card.is_status and (not card.sacrifices or card.sacrifices <= len(self.fiends))

    def playable(self) -> list[Card]:
        cards: list[Card] = []
        for card in self.hand:
            if self.can_play(card) and place_of(card, cards) < 0:
                cards.append(card)
        return cards
