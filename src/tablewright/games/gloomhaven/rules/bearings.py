"""Where a character's work is, and how far it has to go."""

from functools import lru_cache
from typing import Final

from tablewright.games.gloomhaven.rules import paths, scenario
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import ALLY, FOES, Hero
from tablewright.games.gloomhaven.rules.grid import Grid

UNREACHED: Final = 60
_DOOR_CAN_WAIT: Final = 8


def distances_to_work(board: Board, hero: Hero) -> list[int]:
    """From each hex, to the nearest enemy, door, plate or goal treasure. The list is shared."""
    sites = tuple(_work_sites(board, hero))
    return _distances(board.layout.whole, board.grid, bytes(board.terrain), sites)


def distances_to(board: Board, cells: list[int], heeds_terrain: bool) -> list[int]:
    """To the nearest of these, which may be closed doors, and never through a closed room."""
    terrain = bytes(board.terrain) if heeds_terrain else bytes(len(board.terrain))
    return _distances(board.layout.whole, board.grid, terrain, tuple([(0, it) for it in cells]))


def landmarks(board: Board, hero: Hero) -> list[int]:
    """Where it must get to, whatever enemies are about."""
    return _goal_treasures(board) or _ways_on(board, hero) or _doors(board)


def _work_sites(board: Board, hero: Hero) -> list[tuple[int, int]]:
    """Each with a handicap in hexes. Two hexes from an enemy is near enough."""
    delay = _DOOR_CAN_WAIT if board.monsters() else 0
    sites = [(-2, each.cell) for each in board.others if each.side == FOES]
    sites += [(-1, cell) for cell in _goal_treasures(board)]
    sites += [(delay, cell) for cell in _ways_on(board, hero)]
    if sites:
        return sites
    waiting = [(-2, each.cell) for each in board.others if each.kind == ALLY]
    return waiting or [(-2, door) for door in _doors(board)] or [(-9, hero.cell)]


def _goal_treasures(board: Board) -> list[int]:
    key, marks = board.terms.scenario.key, board.layout.marks
    return [cell for cell in board.treasures if key[marks[cell]].holds == scenario.GOAL]


def _doors(board: Board) -> list[int]:
    return board.closed_doors() if board.terms.scenario.goal != scenario.SURVIVE else []


def _ways_on(board: Board, hero: Hero) -> list[int]:
    """The doors that it can open, and its plates."""
    cells = [door for door in _doors(board) if not board.is_locked(door)]
    for index, happening in enumerate(board.terms.scenario.happenings):
        if happening.when == scenario.PLATE and index not in board.happened:
            cells += _own_plates(board, hero, happening.of)
    return cells


def _own_plates(board: Board, hero: Hero, letter: str) -> list[int]:
    """Each plate falls to the nearest character who has none, and the rest wait by the door."""
    free = [each for each in board.heroes if each.is_on_map()]
    plates = [cell for cell in board.layout.cells_marked(letter) if cell not in board.grid.solid]
    claims = [
        (board.distance(cell, each.cell), each.seat, cell) for cell in plates for each in free
    ]
    seats: list[int] = []
    for _, seat, cell in sorted(claims):
        if cell in plates and seat not in seats:
            if seat == hero.seat:
                return [cell]
            plates.remove(cell)
            seats.append(seat)
    return []


@lru_cache(maxsize=64)  # a turn asks several times, and a search asks the same in each of its games
def _distances(
    whole: Grid, grid: Grid, terrain: bytes, sites: tuple[tuple[int, int], ...]
) -> list[int]:
    found = [UNREACHED] * len(terrain)
    waiting: dict[int, list[int]] = {}
    for handicap, cell in sites:
        found[cell] = min(found[cell], handicap)
        waiting.setdefault(handicap, []).append(cell)
    solid = grid.solid
    while waiting:
        distance = min(waiting)
        for cell in waiting.pop(distance):
            kind = terrain[cell]
            onward = distance + (1 if kind == paths.OPEN else 2 if kind == paths.DIFFICULT else 3)
            for other in whole.neighbors[cell]:
                if (
                    onward < found[other]
                    and terrain[other] != paths.OBSTACLE
                    and other not in solid
                ):
                    found[other] = onward
                    paths.file_under(waiting, onward, other)
    return found
