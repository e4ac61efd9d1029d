"""An action under way, and one ability of it: who does it, and how it reads the board."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules import measures, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import MONSTER, OBJECTIVE, OFF_MAP, Figure, Hero
from tablewright.games.gloomhaven.rules.pieces import BOSS
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.script import Ability, Action, Scope, Test

_HOSTILE: Final = (
    script.ATTACK,
    script.DAMAGE,
    script.CONTROL,
    script.KILL,
    script.MARK,
    script.TRANSFER,
    script.SWAP_ENEMY,
)


@mypyc_attr(acyclic=True)
class Doing:
    """`hero` gets the credit, and `seat` makes the choices."""

    def __init__(self, actor: Figure, hero: Hero | None, seat: int, action: Action) -> None:
        self.actor = actor
        self.hero = hero
        self.seat = seat
        self.action = action
        self.against = 1 - actor.side
        self.is_automatic = False  # a monster's or summon's, which declines nothing
        self.source = ""  # the card or item
        self.title = ""
        self.has_performed = False
        self.has_killed = False
        self.duration = ""  # of the bonus that it gave, if any
        self.spot = OFF_MAP
        self.attacker: Figure | None = None  # whose attack set this off
        self.passed: list[Figure] = []
        self.moved = 0  # hexes, in this turn
        self.depth = 0

    def own_hero(self) -> Hero | None:
        """The character, if it is acting itself and so may use its items."""
        return self.hero if self.actor is self.hero else None


@mypyc_attr(acyclic=True)
class Step:
    def __init__(self, doing: Doing, ability: Ability) -> None:
        self.doing = doing
        self.actor = doing.actor
        self.ability = ability
        self.profile = profile_of(doing.actor, ability, doing.is_automatic)
        self.boosts: list[str] = []  # the consumptions and items that have been added
        self.struck: list[Figure] = []
        self.has_begun = False
        self.has_widened = False  # by a test or a charge, which adds its targets only once


def profile_of(actor: Figure, ability: Ability, has_base_range: bool = True) -> Profile:
    """With the figure's statistics, and those of its bonuses that apply to every target.

    An attack that is forced or granted has only the range printed on it.
    """
    verb = ability.verb
    profile = Profile(verb, ability.amount)
    if ability.is_relative:
        base = actor.stats.attack if verb == script.ATTACK else actor.stats.move
        profile = Profile(verb, max(0, base + ability.amount))
    if verb == script.ATTACK:
        if ability.scope is None and has_base_range:
            profile.range = actor.stats.range
        profile.add(actor.stats.riders)
    profile.add(ability.riders)
    for effect in actor.effects:
        lasting = effect.lasting
        if is_moment_of(lasting.moment, profile) and not lasting.tests and not lasting.charges:
            profile.add(effect.ability.riders)
    return profile


def is_moment_of(moment: str, profile: Profile) -> bool:
    if profile.verb == script.ATTACK:
        return moment in (script.ATTACK, script.RANGED if profile.range else script.MELEE)
    return moment == profile.verb and moment in (script.MOVE, script.HEAL)


def against(board: Board, step: Step, target: Figure) -> Profile:
    """The step's numbers for this one target. It changes nothing."""
    profile = step.profile.copy()
    for clause in step.ability.clauses:
        if clause.tests and holds(board, step.doing, target, clause.tests):
            profile.add(clause.riders)
    for effect in step.actor.effects:
        lasting = effect.lasting
        if (
            (lasting.tests or lasting.charges)
            and is_moment_of(lasting.moment, profile)
            and holds(board, step.doing, target, lasting.tests)
        ):
            profile.add(effect.ability.riders)
    for rider in profile.counted:
        profile.amount += rider.amount * measures.count(
            board, step.doing.actor, step.doing.moved, target, rider
        )
    profile.amount = max(0, profile.amount)
    if profile.verb != script.ATTACK:  # an attack is doubled later, with any poison
        profile.amount <<= profile.doublings
        profile.doublings = 0
    return profile


def range_to(board: Board, step: Step, target: Figure) -> int:
    """A test or a charge may lengthen it."""
    if step.ability.clauses or step.actor.effects:
        return against(board, step, target).range
    return step.profile.range


def holds(board: Board, doing: Doing, target: Figure, tests: tuple[Test, ...]) -> bool:
    return all(measures.passes(board, doing.actor, doing.moved, target, test) for test in tests)


def is_hostile(profile: Profile) -> bool:
    if profile.verb == script.APPLY:
        is_shove = profile.push > 0 or profile.pull > 0
        return bool(profile.conditions & ~script.POSITIVE) or is_shove or profile.delays
    return profile.verb in _HOSTILE


def can_target(doing: Doing, figure: Figure) -> bool:
    """As an enemy."""
    is_hidden = figure.has(script.INVISIBLE) and figure.side != doing.actor.side
    return figure.side == doing.against and figure is not doing.actor and not is_hidden


def eligible(board: Board, step: Step) -> list[Figure]:
    """Whom the ability could be aimed at, wherever they stand."""
    actor, verb = step.actor, step.profile.verb
    if is_hostile(step.profile):
        figures = [each for each in board.figures() if can_target(step.doing, each)]
    else:
        figures = board.allies_of(actor) + (
            [] if verb in (script.GRANT, script.SWAP_ALLY) else [actor]
        )
    figures = _qualified(board, step, figures)
    if verb in (script.RECOVER, script.REFRESH):
        return [each for each in figures if isinstance(each, Hero)]
    return [each for each in figures if _is_subject_to(each, verb)]


def _qualified(board: Board, step: Step, figures: list[Figure]) -> list[Figure]:
    only = step.ability.only
    return [each for each in figures if holds(board, step.doing, each, only)] if only else figures


def _is_subject_to(figure: Figure, verb: str) -> bool:
    if verb in (script.KILL, script.MARK):
        return figure.kind == MONSTER and (verb == script.MARK or figure.rank != BOSS)
    return figure.kind != OBJECTIVE or verb in (script.ATTACK, script.DAMAGE)


def candidates(board: Board, step: Step) -> list[Figure]:
    """Who could be chosen next, one at a time."""
    return [
        each
        for each in eligible(board, step)
        if each not in step.struck and is_in_reach(board, step, each, range_to(board, step, each))
    ]


def is_in_reach(board: Board, step: Step, figure: Figure, hexes: int) -> bool:
    if hexes or step.profile.verb == script.ATTACK:
        return board.reaches(step.actor.cell, figure.cell, max(1, hexes))
    return board.distance(step.actor.cell, figure.cell) <= 1


def in_scope(board: Board, step: Step, scope: Scope) -> list[Figure]:
    """Plain damage targets nobody, so it finds even the invisible."""
    doing, actor, verb = step.doing, step.actor, step.profile.verb
    if scope.who == script.SELF:
        return _qualified(board, step, [actor])
    if scope.around == script.PATH:
        near = [figure for figure in doing.passed if figure.is_on_map()]
    elif scope.around == script.ATTACKER:
        near = [figure for figure in board.figures() if figure is doing.attacker]
    else:
        centre = doing.spot if scope.around == script.IT else actor.cell
        near = [
            figure
            for figure in (board.figures() if centre != OFF_MAP else [])
            if 0 < board.distance(centre, figure.cell) <= scope.within
        ]
    if verb == script.ATTACK or scope.within > 1:  # "within" is a range, and "adjacent" is not
        near = [figure for figure in near if board.grid.sees(actor.cell, figure.cell)]
    found = [actor] if scope.who == script.FRIENDS else []
    for figure in near:
        if figure is actor:
            is_caught = scope.who == script.FIGURES
        elif figure.side == doing.against:
            is_open = verb == script.DAMAGE or can_target(doing, figure)
            is_named = scope.who in (script.ENEMIES, script.FIGURES)
            is_caught = is_open and is_named and _is_subject_to(figure, verb)
        else:
            is_caught = scope.who != script.ENEMIES and figure.kind != OBJECTIVE
        if is_caught:
            found.append(figure)
    return _qualified(board, step, found)
