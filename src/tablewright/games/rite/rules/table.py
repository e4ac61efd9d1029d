"""The whole state of a Rite: the open board, and the draw piles that nobody sees."""

from typing import Final

from mypy_extensions import i64

from tablewright.engine.rng import Rng
from tablewright.engine.state import State
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.script import Amount
from tablewright.games.rite.rules.working import Working

_NO_WORKING: Final = Working(0, 0, 0, 0, 0)


class Table(State):
    def __init__(
        self, rng: Rng, round_limit: int, board: Board, piles: dict[str, list[Card]]
    ) -> None:
        super().__init__(rng, round_limit)
        self.board = board
        self.piles = piles  # by combatant, with the top card last
        self.triggered: list[Play] = []
        self.resolving: Play | None = None  # the Enchantment now at work
        self.working = _NO_WORKING  # of the effect now at work; kept only while recording
        self.chained: i64 = 0  # effects, this turn, of Enchantments that others set off

    def observe(self, seat: int) -> object:
        return self.board

    def redeal(self, seat: int) -> None:
        for pile in self.piles.values():
            pile.sort(key=lambda card: card.id)
            self.rng.shuffle(pile)

    def turn_up(self, pile: list[Card], stings: bool) -> Card:
        """Take a pile's top card. `stings` says whether a Poison taken so would take effect."""
        return pile.pop()

    def roll(self, amount: Amount) -> int:
        total = 0
        for _ in range(amount.base):
            total += self.rng.below(amount.sides) + 1
        return total

    def random_card(self, hand: list[Card]) -> Card:
        return hand[self.rng.below(len(hand))]

    def pick_at_random(self, figures: list[Fighter]) -> list[Fighter]:
        return [figures[self.rng.below(len(figures))]] if figures else []
