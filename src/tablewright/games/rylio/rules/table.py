"""The whole state of a quest: the open board, and the hands and decks that are secret."""

from typing import TypeVar

from mypy_extensions import mypyc_attr

from tablewright.engine.questions import Choice
from tablewright.engine.rng import Rng
from tablewright.engine.state import State
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play

C = TypeVar("C", bound=Choice)


@mypyc_attr(acyclic=True, free_list_len=1)
class Sight:
    """What one seat knows. It is all that a bot goes by."""

    def __init__(self, board: Board, hand: list[Card]) -> None:
        self.board = board
        self.hand = hand


class Table(State):
    """A deck's top card is its last."""

    def __init__(self, rng: Rng, round_limit: int, board: Board) -> None:
        super().__init__(rng, round_limit)
        self.board = board
        self.hands: list[list[Card]] = [[] for _ in board.players]
        self.decks: list[list[Card]] = [[] for _ in board.players]
        self.encounters: list[Card] = []
        self.triggered: list[Play] = []
        self.depth = 0  # of the play that is resolving
        self.in_the_air: list[Card] = []  # Events and hazards that are resolving

    def observe(self, seat: int) -> object:
        return Sight(self.board, self.hands[seat])

    def ask_party(self, kind: str, options: list[C], subject: object = None) -> C:
        return self.ask(self.board.decider(), kind, options, subject)

    def turn_up(self, deck: list[Card], discard: list[Card]) -> Card | None:
        if not deck:
            deck += discard
            discard.clear()
            self.rng.shuffle(deck)
        return deck.pop() if deck else None
