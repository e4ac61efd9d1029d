"""How the search bot looks at a scenario: a little way ahead, and never past a closed door."""

from math import log, sqrt
from typing import Final, cast

from tablewright.engine.judging import JudgingGuide
from tablewright.engine.questions import Question
from tablewright.engine.result import WIN
from tablewright.engine.state import State
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.rules import moves, scenario
from tablewright.games.gloomhaven.rules.standing import Standing
from tablewright.games.gloomhaven.rules.table import Seen, Table

# In the order of `features`, as `python benchmarks/fit_guide.py gloomhaven` prints them
WEIGHTS: Final = [
    -2.196, 0.134, 6.152, -0.569, -0.458, -0.465, -5.411, -2.926, 0.223, -0.129, -0.518, -0.924,
    1.358, 1.601, 0.842, -2.457, 2.493, -0.166, -0.04, -0.098, 0.58, -0.28, -0.835, -0.77, 0.323,
]  # fmt: skip

_BREADTH: Final = {
    moves.ASK_LEAD: 5,
    moves.ASK_SECOND: 4,
    moves.ASK_ACTION: 4,
    moves.ASK_MOVE: 4,
    moves.ASK_TARGET: 3,
    moves.ASK_DAMAGE: 2,
}


class GloomhavenGuide(JudgingGuide):
    def __init__(self) -> None:
        self._heuristic = HeuristicBot()
        super().__init__(self._heuristic, WEIGHTS, rounds_ahead=2)
        self.rollouts = 30
        self.patience = 4

    def ranked(self, question: Question, seen: object) -> list[int]:
        weights = self._heuristic.weigh(question, cast("Seen", seen))
        return sorted(range(len(weights)), key=lambda index: -weights[index])

    def breadth(self, question: Question) -> int:
        return _BREADTH.get(question.kind, 1)

    def chance(self, state: State) -> float:
        verdict = cast("Table", state).board.verdict
        return float(verdict == WIN) if verdict else super().chance(state)

    def features(self, state: State) -> list[float]:
        table = cast("Table", state)
        board = table.board
        standing, heroes, printed = Standing(table), len(board.heroes), board.terms.scenario
        is_siege = printed.goal == scenario.SURVIVE
        rounds_to_hold = max(0, int(printed.goal_of) + 1 - board.round) if is_siege else 0
        closed_rooms = 0 if is_siege else board.closed_rooms()
        foes = standing.foes_hit_points / heroes
        must_fall = foes if printed.goal == scenario.KILL_ALL else 0.0
        return [
            1.0,
            # The scenario
            heroes / 4,
            float(is_siege),
            float(printed.goal == scenario.ESCORT),
            float(printed.goal == scenario.LOOT),
            float(printed.goal == scenario.KILL),
            # What is left to do
            sqrt(rounds_to_hold) / 2,
            sqrt(closed_rooms),
            closed_rooms / 2,
            standing.hexes_to_go / max(1, standing.on_their_feet) / 10,
            sqrt(must_fall) / 3,
            sqrt(standing.quarry_hit_points / heroes) / 3,
            # The party
            standing.on_their_feet / heroes,
            log(1 + standing.turns / heroes),
            standing.endurance / heroes / 3,
            standing.health / heroes,
            standing.hit_points / heroes / 8,
            standing.ailments / heroes,
            standing.bonuses / heroes,
            standing.items / heroes,
            standing.summons_hit_points / heroes / 4,
            standing.escort_harm,
            # What is against it
            foes / 10,
            standing.monsters / heroes / 2,
            standing.monsters_attack / heroes / 5,
        ]
