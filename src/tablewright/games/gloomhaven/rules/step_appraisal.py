"""What a whole ability is worth from where its figure stands, aimed as well as it can be."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules import (
    effects,
    looting,
    script,
)
from tablewright.games.gloomhaven.rules.appraisal import (
    ELEMENT,
    loot_worth,
    nearest_enemy,
    site_worth,
    threats_to,
    worth_on,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import (
    Step,
    eligible,
    in_scope,
    is_in_reach,
    range_to,
)
from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.focus_groups import members
from tablewright.games.gloomhaven.rules.nets import Net
from tablewright.games.gloomhaven.rules.paths import OBSTACLE
from tablewright.games.gloomhaven.rules.script import Ability

_NEAR: Final = 4
_AREAS_TRIED: Final = 4


def step_worth(board: Board, step: Step) -> int:
    verb, scope, profile = step.profile.verb, step.ability.scope, step.profile
    if not effects.may_perform(step):
        return 0
    if scope is not None:
        return sum([worth_on(board, step, each) for each in in_scope(board, step, scope)])
    if verb == script.BONUS:
        return _bonus_worth(board, step.actor, step.ability)
    if verb == script.INFUSE:
        return ELEMENT * len(profile.infuses)
    if verb == script.REORDER:
        return 4 * profile.amount if board.monsters() else 0
    if verb == script.LOOT:
        cells = looting.within_reach(board, step.actor, profile.amount)
        return sum([loot_worth(board, cell) for cell in cells])
    if verb == script.SUMMON:
        stats = board.terms.companions[step.ability.name].stats
        is_in_reach = nearest_enemy(board, step.actor.cell) <= 2 + stats.move + max(1, stats.range)
        # It repays its card over several rounds, so the fight must have that long to run.
        toughness = sum([each.hit_points for each in board.monsters()])
        return min(4 * toughness, 20 * stats.attack + 6 * stats.hit_points) if is_in_reach else 0
    if verb in (script.TRAP, script.CREATE, script.DESTROY, script.SHIFT, script.REMOVE_TRAP):
        return _work_worth(board, step)
    return Targets(board, step).best_worth()


@mypyc_attr(acyclic=True)
class Targets:
    """Whom a step could be aimed at. What each is worth is kept for as long as this is."""

    def __init__(self, board: Board, step: Step) -> None:
        self._board = board
        self._step = step
        self._figures = eligible(board, step)
        self._ranges = [range_to(board, step, each) for each in self._figures]
        self._worths: dict[int, int] = {}
        shape = step.profile.shape
        self._net = None if shape is None else Net(board.grid, shape, self._figures, self._ranges)

    def best_worth(self) -> int:
        """From where the actor now stands."""
        if self._net is not None:
            return self._best_area(self._net)
        board, step = self._board, self._step
        worths: list[int] = []
        for at, figure in enumerate(self._figures):
            if is_in_reach(board, step, figure, self._ranges[at]):
                worths.append(max(0, self._worth(at)))
        if len(worths) > step.profile.targets:
            worths.sort(reverse=True)
            worths = worths[: step.profile.targets]
        return sum(worths)

    def _best_area(self, net: Net) -> int:
        best = 0
        for catch in net.catches(self._step.actor.cell)[:_AREAS_TRIED]:
            best = max(best, sum(self._worth(at) for at in members(catch.caught)))
        return best

    def _worth(self, at: int) -> int:
        """The gap matters only for being too close, and for being in range of Retaliate."""
        figure = self._figures[at]
        gap = self._board.distance(self._step.actor.cell, figure.cell)
        gap = gap if figure.stats.retaliate or figure.effects else min(gap, 2)
        key = gap * len(self._figures) + at
        worth = self._worths.get(key)
        if worth is None:
            worth = self._worths[key] = worth_on(self._board, self._step, figure)
        return worth


def _bonus_worth(board: Board, actor: Figure, ability: Ability) -> int:
    lasting = ability.lasting
    assert lasting is not None
    if any(each.ability is ability for each in actor.effects):
        return 0
    if lasting.duration == script.ROUND and lasting.moment == script.ATTACKED:
        return 10 * min(2, threats_to(board, actor))
    if lasting.duration == script.ROUND:
        return 10 if threats_to(board, actor) else 0
    if lasting.duration == script.AUGMENT:
        held = [each.ability for each in actor.effects if each.lasting.duration == script.AUGMENT]
        return _augment_worth(actor, ability) - sum([_augment_worth(actor, each) for each in held])
    if not board.monsters():
        return 0
    return 17 * lasting.charges if lasting.charges else 45


def _augment_worth(actor: Figure, ability: Ability) -> int:
    """Over the next few attacks. Healing counts for as much as there is to heal."""
    worth = 10 * len(ability.inner)
    for rider in ability.riders:
        if rider.kind == script.HEAL_SELF:
            worth += 12 * min(2 * rider.amount, actor.missing())
        else:
            worth += 22 * rider.amount if rider.kind == script.MORE else 10
    return worth


def _work_worth(board: Board, step: Step) -> int:
    verb = step.profile.verb
    if nearest_enemy(board, step.actor.cell) > _NEAR or verb == script.REMOVE_TRAP:
        return 0
    if verb == script.TRAP:
        return 3 * step.profile.amount
    best = 0
    for enemy in board.monsters():
        for cell in board.grid.neighbors[enemy.cell]:
            if board.reaches(step.actor.cell, cell, step.profile.reach()) and (
                board.terrain[cell] == OBSTACLE if verb == script.DESTROY else board.is_empty(cell)
            ):
                best = max(best, site_worth(board, step, cell))
    return best
