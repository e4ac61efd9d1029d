"""The heuristic bot: it plays a seat by the same tactics that run the foes."""

from typing import cast

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Question
from tablewright.games.rite.rules import reasons, tactics
from tablewright.games.rite.rules.board import Board


class HeuristicBot(Bot):
    def choose(self, question: Question, seen: object) -> int:
        return tactics.choose(cast(Board, seen), question)

    def explain(self, question: Question, seen: object, chosen: int) -> str:
        return reasons.explain(cast(Board, seen), question, chosen)
