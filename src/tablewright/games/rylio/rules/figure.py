"""A card in play, and a player's side of the table."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Ability, Card

NOBODY: Final = -1

# What a character has been exhausted for
READY: Final = ""
LIGHT: Final = "light"
SCOUTING: Final = "scout"
DEFENSE: Final = "defense"
COMBAT: Final = "combat"
EXHAUSTED: Final = "exhausted"

_NO_BOOSTS: Final = [0, 0, 0, 0, 0, 0]


class Gear:
    """An attached Enhancement, and the seat to whose discard pile it returns."""

    def __init__(self, card: Card, owner: int) -> None:
        self.card = card
        self.owner = owner


class Figure(Choice):
    """`seat` is a character's player, the hero that an enemy is engaged with, or who pulled it."""

    def __init__(self, key: str, name: str, card: Card, seat: int, since: int) -> None:
        self.key = key
        self.name = name
        self.card = card
        self.form = card  # a Boss's changes
        self.seat = seat
        self.since = since  # the first round that it is in play from the start
        self.is_hero = card.kind == pieces.HERO
        self.is_character = self.is_hero or card.kind == pieces.ALLY
        self.is_boss = card.kind == pieces.BOSS
        self.is_enemy = self.is_boss or card.kind == pieces.ENEMY
        self.damage = 0
        self.learned = 0
        self.tokens = 0
        self.gear: list[Gear] = []
        self.is_out = False  # a Fallen hero, or anything else that has left play
        # As `read_texts` leaves them
        self.texts = [card.ability]
        self.has_own_bonuses = bool(card.ability.own_bonuses)
        # Until the next Refresh
        self.role = READY
        self.boosts = _NO_BOOSTS.copy()
        self.used: list[str] = []  # the actions taken, and what comes once a round
        self.has_attacked = False
        self.is_stunned = False
        self.is_baffled = False

    def copy(self) -> "Figure":
        twin = Figure(self.key, self.name, self.card, self.seat, self.since)
        twin.form = self.form
        twin.damage = self.damage
        twin.learned = self.learned
        twin.tokens = self.tokens
        twin.gear = self.gear.copy()
        twin.is_out = self.is_out
        twin.texts = self.texts
        twin.has_own_bonuses = self.has_own_bonuses
        twin.role = self.role
        twin.boosts = self.boosts.copy()
        twin.used = self.used.copy()
        twin.has_attacked = self.has_attacked
        twin.is_stunned = self.is_stunned
        twin.is_baffled = self.is_baffled
        return twin

    def refresh(self) -> None:
        self.role = READY
        if self.boosts != _NO_BOOSTS:
            self.boosts = _NO_BOOSTS.copy()
        if self.used:
            self.used = []
        self.has_attacked = False
        self.is_stunned = False
        self.is_baffled = False

    def can_learn(self) -> bool:
        return self.learned < len(self.card.lessons)

    def has_ward(self, ward: str) -> bool:
        for text in self.texts:
            if text.script.wards and not text.lender and ward in text.script.wards:
                return True
        return False

    def read_texts(self) -> None:
        """Its own, what it has learned, and its Enhancements'. Due whenever those change."""
        texts = [self.form.ability]
        for number in range(min(self.learned, len(self.card.lessons))):
            texts.append(self.card.lessons[number])
        for gear in self.gear:
            texts.append(gear.card.ability)
        self.texts = texts
        self.has_own_bonuses = any(text.own_bonuses for text in texts)

    def name_of(self, text: Ability) -> str:
        """What the log calls one of its texts."""
        return text.lender or self.name


class Player:
    def __init__(self, hero: Figure, allies: list[Figure], ap: int) -> None:
        self.hero = hero
        self.allies = allies
        self.ap = ap
        self.discard: list[Card] = []
        self.played: list[str] = []  # the types of card, this round
        self.influence_given = 0
        self.attacks_defended = 0
        self.damage_dealt = 0

    def copy(self) -> "Player":
        twin = Player(self.hero.copy(), [ally.copy() for ally in self.allies], self.ap)
        twin.discard = self.discard.copy()
        twin.played = self.played.copy()
        twin.influence_given = self.influence_given
        twin.attacks_defended = self.attacks_defended
        twin.damage_dealt = self.damage_dealt
        return twin
