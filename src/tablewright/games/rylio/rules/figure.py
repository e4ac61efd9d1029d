"""A card in play, and a player's side of the table."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.script import Script

NOBODY: Final = -1

# What a character has been exhausted for
READY: Final = ""
LIGHT: Final = "light"
SCOUTING: Final = "scout"
DEFENSE: Final = "defense"
COMBAT: Final = "combat"
EXHAUSTED: Final = "exhausted"


class Gear:
    """An attached Enhancement, and the seat to whose discard pile it returns."""

    def __init__(self, card: Card, owner: int) -> None:
        self.card = card
        self.owner = owner


class Figure(Choice):
    """`seat` is a character's player, the hero that an enemy is engaged with, or who pulled it."""

    def __init__(self, key: str, name: str, card: Card, seat: int, since: int) -> None:
        super().__init__(key)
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
        # Until the next Refresh
        self.role = READY
        self.boosts = [0, 0, 0, 0, 0, 0]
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
        twin.role = self.role
        twin.boosts = self.boosts.copy()
        twin.used = self.used.copy()
        twin.has_attacked = self.has_attacked
        twin.is_stunned = self.is_stunned
        twin.is_baffled = self.is_baffled
        return twin

    def refresh(self) -> None:
        self.role = READY
        self.boosts = [0, 0, 0, 0, 0, 0]
        self.used = []
        self.has_attacked = False
        self.is_stunned = False
        self.is_baffled = False

    def can_learn(self) -> bool:
        return self.learned < len(self.card.lessons)

    def has_ward(self, ward: str) -> bool:
        for lesson in self.card.lessons[: self.learned]:
            if ward in lesson.script.wards:
                return True
        return ward in self.form.script.wards

    def texts(self) -> list["Text"]:
        """Its own, what it has learned, and its Enhancements'."""
        texts = [Text(self, self.name, self.form.script)]
        for lesson in self.card.lessons[: self.learned]:
            texts.append(Text(self, self.name, lesson.script))
        for gear in self.gear:
            texts.append(Text(self, gear.card.name, gear.card.script))
        return texts


class Text:
    """A script at work for a figure, and the name that the log gives it."""

    def __init__(self, figure: Figure, name: str, script: Script) -> None:
        self.figure = figure
        self.name = name
        self.script = script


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

    def characters(self) -> list[Figure]:
        """Without the hero, if Fallen."""
        return self.allies.copy() if self.hero.is_out else [self.hero, *self.allies]
