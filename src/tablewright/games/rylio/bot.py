"""The heuristic bot."""

from typing import cast

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Question
from tablewright.games.rylio.rules import moves
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.table import Sight


class HeuristicBot(Bot):
    def choose(self, question: Question, seen: object) -> int:
        board = cast(Sight, seen).board
        if question.kind == moves.ASK_COMMIT and (board.is_lit or LightTest(board).tokens() > 1):
            return len(question.options) - 1
        return 0
