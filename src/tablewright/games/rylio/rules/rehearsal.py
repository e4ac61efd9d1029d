"""Trying a play on a copy of the board, by the real rules but with no card that is hidden."""

from tablewright.engine.errors import RunawayRules
from tablewright.engine.rng import seeded
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.moves import Action
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.planning import Plan, carry_out
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.resolve import resolve, settle
from tablewright.games.rylio.rules.table import Table


class Rehearsal(Table):
    """Nothing is drawn or pulled, and any further question gets its first option.

    `move` is what is paid for, if the play is not already under way.
    """

    def __init__(self, board: Board, play: Play, move: Card | Action | None) -> None:
        super().__init__(seeded(0), 0, board.copy())
        self.figures = self.board.figures()  # as before the play, so it keeps those that leave
        twins = {each.key: each for each in self.figures}
        source = twins.get(play.source.key) or play.source.copy()
        self._move = move
        self._play = Play(play.name, source, play.seat, play.sentences)
        self._play.named = {
            who: twins.get(each.key) or each.copy() for who, each in play.named.items()
        }
        try:
            self.run_segment()
        except RunawayRules:
            self.figures = []

    def advance(self) -> None:
        move = self._move
        if move is None:
            resolve(self, self._play)
            settle(self)
            return
        if isinstance(move, Card):
            self.hands[self._play.seat].append(move)
        plan = Plan(self.board, self._play.seat, move)
        plan.play = self._play
        carry_out(self, plan)

    def turn_up(self, deck: list[Card], discard: list[Card]) -> Card | None:
        return None
