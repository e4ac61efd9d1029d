"""Movement that a player steers, and what any figure meets along its way."""

from tablewright.games.gloomhaven.rules import events, rooms, script, tallies
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.harm import suffer, suffer_harm
from tablewright.games.gloomhaven.rules.moves import Route
from tablewright.games.gloomhaven.rules.paths import (
    FLY,
    JUMP,
    NEGATIVE,
    OBSTACLE,
    OPEN,
    WALK,
)
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.gloomhaven.rules.ways import ways_within


def gait_of(figure: Figure, jumps: bool) -> int:
    if figure.is_flying():
        return FLY
    return JUMP if jumps else WALK


def routes_within(
    board: Board, figure: Figure, points: int, gait: int, tramples: bool = False
) -> list[Route]:
    return [
        Route(
            "hex:" + board.name_of(way.cell),
            way.cell,
            way.path,
            way.cost,
            harms_on(board, way.path, gait),
        )
        for way in ways_within(board, figure, points, gait, tramples)
    ]


def harms_on(board: Board, path: list[int], gait: int) -> list[int]:
    touched = [] if gait == FLY else path if gait == WALK else path[-1:]
    return [cell for cell in touched if board.terrain[cell] == NEGATIVE]


def travel(
    table: Table, figure: Figure, path: list[int], gait: int, by: Hero | None, verb: str = ""
) -> list[int]:
    """Returns the hexes entered. `verb` words a forced move, which no trap brings to a halt."""
    board = table.board
    words = verb or ("moves" if gait == WALK else "jumps" if gait == JUMP else "flies")
    harms = harms_on(board, path, gait)
    told = 0
    for index, cell in enumerate(path):
        is_shared = board.at(cell) is not None
        figure.cell = cell
        if cell in harms:
            events.moved(table, figure, words, path[told : index + 1])
            told = index + 1
            _meet_terrain(table, figure, cell, by)
        is_held = not verb and figure.has(script.IMMOBILIZE | script.STUN) and not is_shared
        if is_held or not figure.is_on_map():
            path = path[: index + 1]
            break
    events.moved(table, figure, words, path[told:])
    if isinstance(figure, Hero) and figure.cell in board.closed_doors():
        figure.count(tallies.DOORS)
        events.did(table, "door", figure, "opens a door")
        rooms.open_door(table, figure.cell)
    return path


def landings(board: Board, figure: Figure, hexes: int) -> list[Route]:
    """Where it could teleport to."""
    gait = gait_of(figure, True)
    distances = board.grid.distances(figure.cell)
    taken = [each.cell for each in board.figures()]
    return [
        Route(f"hex:{board.name_of(cell)}", cell, [cell], 0, harms_on(board, [cell], gait))
        for cell in sorted(board.grid.floor, key=lambda each: distances[each])
        if distances[cell] <= hexes
        and cell not in taken
        and (gait == FLY or board.terrain[cell] != OBSTACLE)
    ]


def teleport(table: Table, figure: Figure, cell: int, by: Hero | None) -> None:
    figure.cell = cell
    _arrive(table, figure, "teleports", by)


def swap(table: Table, figure: Figure, other: Figure, by: Hero | None) -> None:
    figure.cell, other.cell = other.cell, figure.cell
    _arrive(table, figure, f"swaps places with {other.name}", by)
    _arrive(table, other, f"takes {figure.name}'s place", by)


def _arrive(table: Table, figure: Figure, words: str, by: Hero | None) -> None:
    if figure.is_on_map():
        events.arrived(table, figure, words)
        if harms_on(table.board, [figure.cell], gait_of(figure, True)):
            _meet_terrain(table, figure, figure.cell, by)


def _meet_terrain(table: Table, figure: Figure, cell: int, by: Hero | None) -> None:
    board = table.board
    if cell not in board.traps:
        suffer(table, figure, board.terms.level.hazard_damage, "hazardous ground", by)
        return
    trap = remove_trap(board, cell)
    events.did(table, "trap", figure, "springs a trap")
    if by is not None:
        by.count(tallies.TRAPS_SPRUNG)
    suffer_harm(table, figure, trap, "the trap", by)


def remove_trap(board: Board, cell: int) -> Harm:
    board.terrain[cell] = OPEN
    return board.traps.pop(cell)


def land_fallen_fliers(table: Table) -> None:
    board = table.board
    for figure in board.figures():
        if figure.is_on_map() and board.terrain[figure.cell] == OBSTACLE and not figure.is_flying():
            if cells := board.nearest_empty(figure.cell):
                figure.cell = rooms.pick_hex(table, cells, figure, "lands")
                events.moved(table, figure, "tumbles", [figure.cell])
            suffer(table, figure, board.terms.level.trap_damage, "the fall", None)
