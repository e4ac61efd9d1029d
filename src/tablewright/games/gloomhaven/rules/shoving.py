"""Push and pull."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import moves
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing
from tablewright.games.gloomhaven.rules.figure import OBJECTIVE, PARTY, Figure
from tablewright.games.gloomhaven.rules.moves import SKIP, About, Route
from tablewright.games.gloomhaven.rules.paths import OBSTACLE
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.gloomhaven.rules.walking import gait_of, harms_on, travel
from tablewright.games.gloomhaven.rules.ways import barriers


def shove(table: Table, doing: Doing, target: Figure, hexes: int, is_push: bool) -> None:
    if not (hexes and target.is_on_map() and doing.actor.is_on_map()) or target.kind == OBJECTIVE:
        return
    routes = shoves(table.board, doing.actor.cell, target, hexes, is_push)
    if doing.is_automatic:  # the first is taken for players who don't want to choose
        routes.sort(key=lambda route: len(route.harms) * (1 if target.side == PARTY else -1))
    options: list[Choice] = list(routes)
    if not options:
        return
    about = About(target, "is pushed" if is_push else "is pulled", hexes)
    if doing.is_automatic:
        chosen = table.ask(doing.seat, moves.ASK_TIE, options, about)
    else:
        chosen = table.ask(doing.seat, moves.ASK_SHOVE, [*options, SKIP], about)
    if isinstance(chosen, Route):
        travel(table, target, chosen.path, gait_of(target, False), doing.hero, about.words)


def shoves(board: Board, origin: int, target: Figure, hexes: int, is_push: bool) -> list[Route]:
    """Every way to go that could not be taken farther, one for each end and set of traps."""
    distances = board.grid.distances(origin)
    is_flying = target.is_flying()
    blocked = [] if is_flying else barriers(board, target)
    gait = gait_of(target, False)
    found: dict[str, Route] = {}
    explored: dict[str, bool] = {}

    def extend(path: list[int]) -> bool:
        """Whether the path, or some longer one, can end."""
        here = path[-1] if path else target.cell
        route = moves.route_by(board, here, path, harms_on(board, path, gait))
        if route.key in explored:
            return explored[route.key]
        goes_on = False
        for cell in board.grid.neighbors[here] if len(path) < hexes else []:
            is_onward = distances[cell] == distances[here] + (1 if is_push else -1)
            is_open = cell not in blocked and (is_flying or board.terrain[cell] != OBSTACLE)
            if is_onward and is_open and extend([*path, cell]):
                goes_on = True
        if not goes_on and path and board.at(here) is None:
            found[route.key] = route
        explored[route.key] = goes_on or route.key in found
        return explored[route.key]

    extend([])
    return list(found.values())
