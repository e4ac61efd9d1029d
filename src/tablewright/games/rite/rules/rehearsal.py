"""Trying a play on a copy of the board, by the real rules but with nothing hidden in it."""

from typing import Final

from tablewright.engine.questions import Question
from tablewright.engine.rng import seeded
from tablewright.engine.state import Asker, State
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.resolve import carry_out, resolve, settle
from tablewright.games.rite.rules.script import Amount, Script
from tablewright.games.rite.rules.table import Table

_UNSEEN: Final = [Card("unseen", "an unseen card", "", Script(), "", "", "")] * 200


class _Undecided(Exception):
    pass


class _StopAtQuestions(Asker):
    def answer(self, state: State, question: Question) -> int:
        raise _Undecided


class Rehearsal(Table):
    """Dice roll their highest or lowest, random targets are spared, and draws are blank."""

    def __init__(self, table: Table, play: Play, rolls_high: bool) -> None:
        # Which status cards are in a pile is open knowledge; they lie where no draw reaches.
        piles = {
            key: sorted([card for card in pile if card.is_status], key=lambda card: card.id)
            + _UNSEEN
            for key, pile in table.piles.items()
        }
        super().__init__(seeded(0), table.round_limit, table.board.copy(), piles)
        self.figures = self.board.figures()  # as before the play, so it keeps Fiends that fall
        self.asker = _StopAtQuestions()
        self._rolls_high = rolls_high
        self._play = Play(self.board.figure(play.actor.key), play.card, play.sentences)
        self._play.target = self._twin(play.target)
        self._play.friend = self._twin(play.friend)
        self._play.ally = self._twin(play.ally)
        self._play.attacker = self._twin(play.attacker)

    def _twin(self, figure: Fighter | None) -> Fighter | None:
        for twin in self.figures:
            if figure is not None and twin.key == figure.key:
                return twin
        return None

    def advance(self) -> None:
        play = self._play
        try:
            if play.sentences and play.sentences[0].moment != script.PLAYED:
                self.resolving = play
                resolve(self, play)
            else:
                carry_out(self, play)
            settle(self)
        except _Undecided:
            return

    def roll(self, amount: Amount) -> int:
        return amount.base * amount.sides if self._rolls_high else amount.base

    def pick_at_random(self, figures: list[Fighter]) -> list[Fighter]:
        return figures if len(figures) == 1 else []
