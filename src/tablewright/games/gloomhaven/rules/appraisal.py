"""What an ability is worth from where its figure stands, in tenths of a point of damage."""

from typing import Final

from tablewright.games.gloomhaven.rules import (
    aiming,
    attacks,
    effects,
    elements,
    looting,
    recovery,
    script,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import (
    Step,
    against,
    eligible,
    in_scope,
    is_hostile,
    is_in_reach,
    range_to,
)
from tablewright.games.gloomhaven.rules.figure import FOES, MONSTER, OBJECTIVE, Figure, Hero
from tablewright.games.gloomhaven.rules.paths import NEGATIVE, OBSTACLE
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.scenario import GOAL, KILL
from tablewright.games.gloomhaven.rules.script import Ability, Shape

_CONDITIONS: Final = {
    script.POISON: 10,
    script.WOUND: 14,
    script.IMMOBILIZE: 8,
    script.DISARM: 20,
    script.STUN: 26,
    script.MUDDLE: 5,
    script.CURSE: 8,
    script.INVISIBLE: 12,
    script.STRENGTHEN: 10,
    script.BLESS: 8,
    script.REGENERATE: 9,
}
ELEMENT: Final = 4
_KILL: Final = 28
_NEAR: Final = 4
_AREAS_TRIED: Final = 4


def with_elements(board: Board, step: Step) -> bool:
    """Add each consumption that could be paid now. False if the ability itself can't be."""
    for clause in step.ability.clauses:
        if clause.consumes and elements.payments(board, clause.consumes):
            step.profile.add(clause.riders)
    return not step.ability.needs or bool(elements.payments(board, step.ability.needs))


def step_worth(board: Board, step: Step) -> int:
    """Aimed as well as it can be."""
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


class Targets:
    """Whom a step could be aimed at. What each is worth is kept for as long as this is."""

    def __init__(self, board: Board, step: Step) -> None:
        self._board = board
        self._step = step
        self._figures = eligible(board, step)
        self._ranges = [range_to(board, step, each) for each in self._figures]
        self._worths: dict[int, int] = {}

    def best_worth(self) -> int:
        """From where the actor now stands."""
        board, step = self._board, self._step
        if step.profile.shape is not None:
            return self._best_area(step.profile.shape)
        worths = [
            self._worth(at)
            for at, figure in enumerate(self._figures)
            if is_in_reach(board, step, figure, self._ranges[at])
        ]
        worths.sort(reverse=True)
        total = 0
        for worth in worths[: step.profile.targets]:
            total += max(0, worth)
        return total

    def _best_area(self, shape: Shape) -> int:
        origin, best = self._step.actor.cell, 0
        catches = aiming.catches(self._board.grid, origin, shape, self._figures, self._ranges)
        for catch in catches[:_AREAS_TRIED]:
            best = max(best, sum([self._worth(at) for at in catch.caught]))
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


def worth_on(board: Board, step: Step, target: Figure) -> int:
    profile = against(board, step, target)
    verb = profile.verb
    fresh = profile.conditions & ~target.conditions & ~target.immunities
    worth = _conditions_worth(fresh) if fresh else 0
    if is_hostile(profile):
        worth = _harm_worth(board, step, target, profile, worth)
        worth += _splash_worth(board, step, target.cell) if step.ability.scope is None else 0
        return worth if target.side == FOES else -worth
    if not board.monsters():
        worth = 0
    if verb == script.HEAL:
        is_poisoned = target.has(script.POISON)
        healed = 0 if is_poisoned else min(profile.amount, target.missing())
        worth += healed * (5 + 14 * target.missing() // target.stats.hit_points)
        worth += (10 if is_poisoned else 0) + (16 if target.has(script.WOUND) else 0)
    elif verb in (script.SHIELD, script.RETALIATE):
        worth += 6 * profile.amount * min(2, _threats(board, target))
    elif verb == script.RECOVER and isinstance(target, Hero):
        cards = min(profile.amount, len(recovery.recoverable(target, step.ability.name)))
        worth += cards * (26 if step.ability.name == script.LOST else 9)
    elif verb == script.REFRESH and isinstance(target, Hero):
        worth += 12 * min(profile.amount, len(recovery.refreshable(target, step.ability.name)))
    elif verb == script.GRANT:
        worth += _commanded_worth(board, step, target)
    elif verb == script.CLEANSE:
        worth += _conditions_worth(effects.cleansed(step, target))
    elif verb == script.SWAP_ALLY:  # the sturdier should stand in the thick of it
        relief = _threats(board, target) - _threats(board, step.actor)
        worth += 2 * relief * (step.actor.hit_points - target.hit_points) - 2
    return worth


def _conditions_worth(bits: int) -> int:
    return sum([value for bit, value in _CONDITIONS.items() if bits & bit])


def _harm_worth(board: Board, step: Step, target: Figure, profile: Profile, lingering: int) -> int:
    tenths = 10 * profile.amount if profile.verb == script.DAMAGE else 0
    cost = 0
    if profile.verb == script.ATTACK:
        edge = attacks.edge_of(board, step.actor, target, profile, False)
        value = attacks.value_of(profile, target) - max(0, target.shield() - profile.pierce)
        tenths = max(1, 10 * value + 7 * edge)
        cost = 9 * attacks.retaliation(board, step.actor, target)
        cost -= 6 * min(max(0, value), step.actor.missing()) if profile.drains else 0
    elif profile.verb == script.CONTROL:
        tenths = _commanded_worth(board, step, target)
    elif profile.verb == script.KILL:
        tenths = 10 * target.hit_points
    elif profile.verb == script.TRANSFER:
        lingering += 2 * _conditions_worth(step.actor.ailments())
    elif profile.verb == script.MARK:
        lingering += max(6, 24 - 2 * target.hit_points)
    if profile.delays and not target.acted:
        lingering += 5
    if (profile.push or profile.pull) and target.kind != OBJECTIVE:
        is_by_harm = any(board.terrain[c] == NEGATIVE for c in board.grid.neighbors[target.cell])
        lingering += 12 if is_by_harm else 2
    printed = board.terms.scenario
    weight = 14 if printed.goal == KILL and target.letter == printed.goal_of else 10
    if tenths >= 10 * target.hit_points and profile.verb != script.CONTROL:
        spoils = 10 * len([each for each in step.doing.action.abilities if each.after_kill])
        return (10 * target.hit_points + _KILL) * weight // 10 + spoils
    focus_fire = 0 if not tenths else max(0, 8 - target.hit_points)
    return (tenths + focus_fire) * weight // 10 + lingering - cost


def _commanded_worth(board: Board, step: Step, figure: Figure) -> int:
    inner = step.ability.inner
    others = [each for each in board.monsters() if each is not figure]
    gap = min([board.distance(figure.cell, each.cell) for each in others] or [99])
    worth = 0
    for ability in inner:
        if ability.verb == script.MOVE:
            gap -= ability.amount
            worth += 4
        elif ability.verb == script.ATTACK:
            reach = max([1] + [each.amount for each in ability.riders if each.kind == script.RANGE])
            worth += 10 * ability.amount if gap <= reach else 0
    return worth


def _bonus_worth(board: Board, actor: Figure, ability: Ability) -> int:
    lasting = ability.lasting
    assert lasting is not None
    if any(each.ability is ability for each in actor.effects):
        return 0
    if lasting.duration == script.ROUND and lasting.moment == script.ATTACKED:
        return 10 * min(2, _threats(board, actor))
    if lasting.duration == script.ROUND:
        return 10 if _threats(board, actor) else 0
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


def site_worth(board: Board, step: Step, cell: int) -> int:
    """Of a hex for a trap, obstacle or summon: near enemies, with what then falls around it."""
    return max(0, 5 - nearest_enemy(board, cell)) + _splash_worth(board, step, cell)


def _splash_worth(board: Board, step: Step, cell: int) -> int:
    """Of the action's later abilities that fall on those "adjacent to it"."""
    worth = 0
    for ability in step.doing.action.abilities:
        if ability.scope is not None and ability.scope.around == script.IT:
            for figure in board.figures():
                if figure.cell not in board.grid.neighbors[cell]:
                    continue
                if figure.side == FOES:
                    worth += 10 * max(1, min(ability.amount, figure.hit_points))
                    worth += _KILL if ability.amount >= figure.hit_points else 0
                elif ability.scope.who != script.ENEMIES:
                    worth -= 12 * ability.amount
    return worth


def loot_worth(board: Board, cell: int) -> int:
    if cell not in board.treasures:
        return 4 * board.money.get(cell, 0)
    return 200 if board.terms.scenario.key[board.layout.marks[cell]].holds == GOAL else 14


def nearest_enemy(board: Board, cell: int) -> int:
    distances = board.grid.distances(cell)
    nearest = 99
    for each in board.others:
        if each.side == FOES and distances[each.cell] < nearest:
            nearest = distances[each.cell]
    return nearest


def _threats(board: Board, figure: Figure) -> int:
    distances = board.grid.distances(figure.cell)
    return len(
        [m for m in board.others if m.kind == MONSTER and not m.acted and distances[m.cell] <= 2]
    )
