"""What the search bot needs to know of a Rite, which is short enough to play to its end."""

from typing import Final, cast

from tablewright.engine.guide import Guide
from tablewright.engine.questions import Question
from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.rules import moves, tactics
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES

# Everyone Engages when due, and only people can tell what a manual card did.
_UNSEARCHED: Final = (moves.ASK_ENGAGE, moves.ASK_BY_HAND)


class RiteGuide(Guide):
    def __init__(self) -> None:
        super().__init__(HeuristicBot())

    def ranked(self, question: Question, seen: object) -> list[int]:
        weights = tactics.weigh(cast(Board, seen), question)
        return sorted(range(len(weights)), key=lambda index: -weights[index])

    def breadth(self, question: Question) -> int:
        return 1 if question.kind in _UNSEARCHED else super().breadth(question)

    def is_for_party(self, question: Question, seen: object) -> bool:
        fighters = cast(Board, seen).fighters
        return not any(each.seat == question.seat and each.side == FOES for each in fighters)
