"""What a player could do with an ability: whom to aim it at, and what to add to it."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import elements, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Step, candidates, eligible, range_to
from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.grid import Grid, Placement
from tablewright.games.gloomhaven.rules.moves import Area, Consume, Use
from tablewright.games.gloomhaven.rules.script import Rider, Shape


def aims(board: Board, step: Step) -> list[Choice]:
    """An area is laid once. Any further targets are single."""
    if step.profile.shape is not None and not step.has_begun:
        return list(areas(board, step, step.actor.cell))
    return list(candidates(board, step))


def areas(board: Board, step: Step, origin: int) -> list[Area]:
    shape, figures = step.profile.shape, eligible(board, step)
    assert shape is not None
    ranges = [range_to(board, step, each) for each in figures]
    return [
        Area([figures[at] for at in catch.caught], catch.placement.hexes())
        for catch in catches(board.grid, origin, shape, figures, ranges)
    ]


class Catch:
    def __init__(self, placement: Placement, caught: list[int]) -> None:
        self.placement = placement
        self.caught = caught  # indexes of figures


def catches(
    grid: Grid, origin: int, shape: Shape, figures: list[Figure], ranges: list[int]
) -> list[Catch]:
    """One placement for each set of figures that can be caught, the fullest first."""
    seen = [at for at, figure in enumerate(figures) if grid.sees(origin, figure.cell)]
    found: list[Catch] = []
    sets: list[list[int]] = []
    for aimed_at in seen:
        for placement in grid.placements(
            origin, shape.hexes, ranges[aimed_at], figures[aimed_at].cell
        ):
            caught = [at for at in seen if figures[at].cell in placement.cells]
            if caught not in sets:
                sets.append(caught)
                found.append(Catch(placement, caught))
    if len(found) > 1:
        found.sort(key=_fullest_first)
    return found


def _fullest_first(catch: Catch) -> int:
    return -len(catch.caught)


def boosts(board: Board, step: Step) -> list[Choice]:
    """Elements to consume, which is done before the first target, and items to use."""
    found: list[Choice] = []
    for index, clause in enumerate(step.ability.clauses):
        if clause.consumes and not step.has_begun and str(index) not in step.boosts:
            for paid in elements.payments(board, clause.consumes):
                found.append(Consume(str(index), paid, clause.riders))
    hero, verb = step.doing.own_hero(), step.profile.verb
    if hero is None:
        return found
    moments = [verb] if verb in (script.ATTACK, script.MOVE, script.HEAL) else []
    if verb == script.ATTACK:
        moments.append(script.RANGED if step.profile.range else script.MELEE)
    for moment in moments:
        found += [Use(item) for item in hero.usable(moment) if item.id not in step.boosts]
    return found


def riders_of(boost: Choice) -> tuple[Rider, ...]:
    if isinstance(boost, Consume):
        return boost.riders
    assert isinstance(boost, Use)
    return boost.item.action.abilities[0].riders


def extends_reach(boost: Choice) -> bool:
    return any(
        rider.kind in (script.RANGE, script.AREA, script.JUMP)
        or (rider.kind == script.MORE and rider.name in (script.RANGE, script.MOVE))
        for rider in riders_of(boost)
    )
