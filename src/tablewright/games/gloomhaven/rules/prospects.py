"""What one ability would be worth, from each hex where its character might stand."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules import effects, measures, script
from tablewright.games.gloomhaven.rules.appraisal import with_elements
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing, Step, is_hostile
from tablewright.games.gloomhaven.rules.grid import FAR
from tablewright.games.gloomhaven.rules.script import Ability, Rider, Test
from tablewright.games.gloomhaven.rules.step_appraisal import Targets, step_worth

_ON_HEXES: Final = (script.LOOT, script.CREATE, script.DESTROY, script.SHIFT)


@mypyc_attr(acyclic=True)
class Prospect:
    """It tries the actor in other places, so `board` must be a copy."""

    def __init__(self, board: Board, doing: Doing, ability: Ability) -> None:
        self._board = board
        self._step = step = Step(doing, ability)
        self.journeys: list[Step] = []  # itself if it is a move, or the moves that it offers
        self.reach = 0  # further than this from every enemy, it is worth the same on any hex
        self._picks: list[Prospect] = []
        self._anywhere: int | None = None
        self._by_cell: dict[int, int] = {}
        self._targets: Targets | None = None
        if not (effects.may_perform(step) and with_elements(board, step)):
            self._anywhere = 0
        elif ability.verb == script.MOVE or ability.verb == script.TELEPORT:
            self._anywhere = 0
            self.journeys.append(step)
        elif ability.verb == script.EITHER:
            self._picks = [Prospect(board, doing, each) for each in ability.inner]
            self.journeys = [each for pick in self._picks for each in pick.journeys]
            self.reach = max([each.reach for each in self._picks])
        else:
            self.reach = _reach(step)

    def worth(self, cell: int, path: list[int], gap: int) -> int:
        """On a hex that is `gap` from the nearest enemy. The first path there stands for any."""
        if self._anywhere is not None:
            return self._anywhere
        if self._picks:
            return max([0] + [each.worth(cell, path, gap) for each in self._picks])
        if not self.reach:
            self._anywhere = worth = self._tried(cell, path)
            return worth
        if gap > self.reach:
            return 0
        known = self._by_cell.get(cell)
        if known is not None:
            return known
        if script.is_trample(self._step.ability):
            passed = self._step.doing.passed = [it for it in self._board.others if it.cell in path]
            return self._tried(cell, path) if passed or not is_hostile(self._step.profile) else 0
        worth = self._by_cell[cell] = self._tried(cell, path)
        return worth

    def heeds_the_way(self) -> bool:
        """Whether its worth on a hex depends on the length of the way there."""
        is_counted = any(each.per == script.PER_HEX_MOVED for each in _riders(self._step))
        return is_counted or any(each.heeds_the_way() for each in self._picks)

    def _tried(self, cell: int, path: list[int]) -> int:
        board, step = self._board, self._step
        if self._targets is None and not self._by_cell and _keeps_its_numbers(step):
            self._targets = Targets(board, step)
        start = step.actor.cell
        step.actor.cell = cell
        step.doing.moved += len(path)
        worth = step_worth(board, step) if self._targets is None else self._targets.best_worth()
        step.actor.cell = start
        step.doing.moved -= len(path)
        return worth


def _reach(step: Step) -> int:
    """Most of what is not harm depends so little on the hex that it is worked out once."""
    profile, scope = step.profile, step.ability.scope
    if script.is_trample(step.ability):
        return FAR
    if is_hostile(profile):
        return (
            profile.reach() + (2 if profile.shape else 0) if scope is None else scope.within or FAR
        )
    is_counted = any(each.per == script.PER_ADJACENT_ALLY for each in profile.counted)
    return FAR if is_counted or profile.verb in _ON_HEXES else 0


def _keeps_its_numbers(step: Step) -> bool:
    """Whether it is aimed, and is the same against each enemy wherever the actor has gone."""
    return (
        step.ability.scope is None
        and is_hostile(step.profile)
        and not any(measures.is_test_of_place(each) for each in _tests(step))
        and not any(measures.is_count_of_place(each) for each in _riders(step))
    )


def _tests(step: Step) -> tuple[Test, ...]:
    """All that may be put to a target."""
    tests = step.ability.only
    for clause in step.ability.clauses:
        tests += clause.tests
    for effect in step.actor.effects:
        tests += effect.lasting.tests
    return tests


def _riders(step: Step) -> tuple[Rider, ...]:
    """All that may yet change its numbers."""
    riders = step.profile.counted
    for clause in step.ability.clauses:
        riders += clause.riders
    for effect in step.actor.effects:
        riders += effect.ability.riders
    return riders
