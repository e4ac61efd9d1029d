"""Abilities that act on a hex: traps, obstacles and characters' summons."""

from tablewright.games.gloomhaven.rules import events, rooms, scenario, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Step
from tablewright.games.gloomhaven.rules.figure import SUMMON, Figure
from tablewright.games.gloomhaven.rules.paths import NEGATIVE, OBSTACLE, OPEN
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.gloomhaven.rules.walking import remove_trap


def sites(board: Board, step: Step, verb: str) -> list[int]:
    """The hexes on which this could be done."""
    origin = step.actor.cell
    reach = 1 if verb == script.SUMMON else step.profile.reach()
    distances = board.grid.distances(origin)
    near = [cell for cell in board.grid.floor if 0 < distances[cell] <= reach]
    if verb == script.REMOVE_TRAP:
        near = [cell for cell in near if cell in board.traps]
    elif verb in (script.DESTROY, script.SHIFT):
        near = [cell for cell in near if board.terrain[cell] == OBSTACLE]
    else:
        near = [cell for cell in near if board.is_empty(cell)]
    if verb == script.CREATE and step.ability.name != script.HAZARD:
        near = [cell for cell in near if not _would_cut_off(board, cell)]
    elif verb == script.SHIFT:
        near = [cell for cell in near if not _is_enclosed(board, cell)]
    return [cell for cell in near if verb == script.SUMMON or board.grid.sees(origin, cell)]


def _would_cut_off(board: Board, cell: int) -> bool:
    """Closed doors count as ways on, so none can be walled up."""
    neighbors = board.layout.whole.neighbors
    passable = {*board.grid.floor, *board.closed_doors()} - {cell}
    sides = [c for c in neighbors[cell] if c in passable and board.terrain[c] != OBSTACLE]
    if _is_needed(board, cell):
        return True
    reached = sides[:1]
    missing = set(sides[1:])
    done = 0
    while missing and done < len(reached):
        for other in neighbors[reached[done]]:
            if other in passable and board.terrain[other] != OBSTACLE and other != reached[0]:
                passable.remove(other)
                missing.discard(other)
                reached.append(other)
        done += 1
    return bool(missing)


def _is_enclosed(board: Board, cell: int) -> bool:
    """Moving its obstacle would leave a hex that nobody could walk to."""
    return all(board.terrain[other] == OBSTACLE for other in board.grid.neighbors[cell])


def _is_needed(board: Board, cell: int) -> bool:
    spot = board.terms.scenario.key.get(board.layout.marks[cell])
    return spot is not None and spot.kind in (scenario.PLATE, scenario.MARK)


def work(table: Table, step: Step, verb: str, cell: int, profile: Profile) -> None:
    board, actor = table.board, step.actor
    step.doing.spot = cell
    if verb == script.TRAP:
        board.terrain[cell] = NEGATIVE
        board.traps[cell] = Harm(profile.amount, profile.conditions)
        events.did(table, "work", actor, "sets a trap")
    elif verb == script.REMOVE_TRAP:
        remove_trap(board, cell)
        events.did(table, "work", actor, "disarms a trap")
    elif verb == script.CREATE and step.ability.name == script.HAZARD:
        board.terrain[cell] = NEGATIVE
        events.did(table, "work", actor, "makes the ground hazardous")
    elif verb == script.CREATE:
        board.terrain[cell] = OBSTACLE
        events.did(table, "work", actor, "raises an obstacle")
    elif verb == script.SUMMON:
        _summon(table, step, cell)
    else:
        board.terrain[cell] = OPEN
        events.did(
            table, "work", actor, f"{'lifts' if verb == script.SHIFT else 'destroys'} an obstacle"
        )


def _summon(table: Table, step: Step, cell: int) -> None:
    board = table.board
    companion = board.terms.companions[step.ability.name]
    board.summoned += 1
    summon = Figure(
        f"summon-{board.summoned}", companion.name, SUMMON, companion.id, companion.stats
    )
    summon.owner = step.actor.key
    summon.source = step.doing.source
    summon.acted = True
    step.doing.duration = script.PERSISTENT
    rooms.place(table, summon, cell, "is summoned")
