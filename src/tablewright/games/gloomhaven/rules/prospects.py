"""What one ability would be worth, from each hex where its character might stand."""

from typing import Final

from tablewright.games.gloomhaven.rules import effects, measures, script
from tablewright.games.gloomhaven.rules.appraisal import (
    Targets,
    nearest_enemy,
    step_worth,
    with_elements,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing, Step, is_hostile
from tablewright.games.gloomhaven.rules.script import Ability

_ON_OBSTACLES: Final = (script.CREATE, script.DESTROY, script.SHIFT)


class Prospect:
    """It tries the actor in other places, so `board` must be a copy."""

    def __init__(self, board: Board, doing: Doing, ability: Ability) -> None:
        self._board = board
        self.step = step = Step(doing, ability)
        self.is_possible = effects.may_perform(step) and with_elements(board, step)
        self.is_journey = ability.verb == script.MOVE or ability.verb == script.TELEPORT
        self.picks: list[Prospect] | None = None
        if ability.verb == script.EITHER:
            inner = ability.inner if self.is_possible else ()
            self.picks = [Prospect(board, doing, each) for each in inner]
        self._is_trample = script.is_trample(ability)
        self._is_hostile = is_hostile(step.profile)
        self._reach = _furthest_reach(step) if self._is_hostile else 0
        self._anywhere: int | None = None if self.is_possible else 0
        self._by_cell: dict[int, int] = {}
        self._targets: Targets | None = None

    def worth(self, cell: int, path: list[int]) -> int:
        """After going by `path` to `cell`. The first way that is asked about stands for any."""
        if self._anywhere is not None:
            return self._anywhere
        if self._is_trample:
            passed = self.step.doing.passed = [it for it in self._board.others if it.cell in path]
            return self._tried(cell, path) if passed or not self._is_hostile else 0
        worth = self._by_cell.get(cell)
        if worth is None:
            is_too_far = self._reach > 0 and self._reach < nearest_enemy(self._board, cell)
            worth = self._by_cell[cell] = 0 if is_too_far else self._tried(cell, path)
            if not self._is_hostile and not _depends_on_the_hex(self.step):
                self._anywhere = worth
        return worth

    def _tried(self, cell: int, path: list[int]) -> int:
        board, step = self._board, self.step
        if self._targets is None and self._is_hostile and _keeps_its_numbers(step):
            self._targets = Targets(board, step)
        start = step.actor.cell
        step.actor.cell = cell
        step.doing.moved += len(path)
        worth = step_worth(board, step) if self._targets is None else self._targets.best_worth()
        step.actor.cell = start
        step.doing.moved -= len(path)
        return worth


def _furthest_reach(step: Step) -> int:
    scope = step.ability.scope
    if scope is not None:
        return scope.within
    return step.profile.reach() + (2 if step.profile.shape else 0)


def _depends_on_the_hex(step: Step) -> bool:
    """Most of what is not harm depends so little on it that it is worked out once."""
    if step.profile.verb == script.LOOT or step.profile.verb in _ON_OBSTACLES:
        return True
    return any(each.per == script.PER_ADJACENT_ALLY for each in step.profile.counted)


def _keeps_its_numbers(step: Step) -> bool:
    """Whether it is aimed, and is the same against each enemy wherever the actor has gone."""
    ability = step.ability
    if ability.scope is not None or measures.heed_the_actors_place(
        ability.only, step.profile.counted
    ):
        return False
    for clause in ability.clauses:
        if measures.heed_the_actors_place(clause.tests, clause.riders):
            return False
    for effect in step.actor.effects:
        if measures.heed_the_actors_place(effect.lasting.tests, effect.ability.riders):
            return False
    return True
