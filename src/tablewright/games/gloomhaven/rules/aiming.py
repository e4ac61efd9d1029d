"""What a player could do with an ability: whom to aim it at, and what to add to it."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import elements, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Step, candidates, eligible, range_to
from tablewright.games.gloomhaven.rules.focus_groups import members
from tablewright.games.gloomhaven.rules.moves import Area, Consume, Use
from tablewright.games.gloomhaven.rules.nets import Net
from tablewright.games.gloomhaven.rules.script import Rider


def aims(board: Board, step: Step) -> list[Choice]:
    """An area is laid once. Any further targets are single."""
    if step.profile.shape is not None and not step.has_begun:
        return list(areas(board, step, step.actor.cell))
    return list(candidates(board, step))


def areas(board: Board, step: Step, origin: int) -> list[Area]:
    shape, figures = step.profile.shape, eligible(board, step)
    assert shape is not None
    net = Net(board.grid, shape, figures, [range_to(board, step, each) for each in figures])
    return [
        Area([figures[at] for at in members(catch.caught)], catch.placement.hexes())
        for catch in net.catches(origin)
    ]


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
