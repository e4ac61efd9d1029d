"""What an ability is worth on one figure or hex, in tenths of a point of damage."""

from typing import Final

from tablewright.games.gloomhaven.rules import (
    attacks,
    effects,
    elements,
    recovery,
    script,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import (
    Step,
    against,
    is_hostile,
)
from tablewright.games.gloomhaven.rules.figure import FOES, MONSTER, OBJECTIVE, Figure, Hero
from tablewright.games.gloomhaven.rules.paths import NEGATIVE
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.scenario import GOAL, KILL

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


def with_elements(board: Board, step: Step) -> bool:
    """Add each consumption that could be paid now. False if the ability itself can't be."""
    for clause in step.ability.clauses:
        if clause.consumes and elements.payments(board, clause.consumes):
            step.profile.add(clause.riders)
    return not step.ability.needs or bool(elements.payments(board, step.ability.needs))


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
        worth += 6 * profile.amount * min(2, threats_to(board, target))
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
        relief = threats_to(board, target) - threats_to(board, step.actor)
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


def threats_to(board: Board, figure: Figure) -> int:
    distances = board.grid.distances(figure.cell)
    return len(
        [m for m in board.others if m.kind == MONSTER and not m.acted and distances[m.cell] <= 2]
    )
