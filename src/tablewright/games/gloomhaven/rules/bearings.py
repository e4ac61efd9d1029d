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


def _work_sites(board: Board, hero: Hero) -> list[tuple[int, int]]:
    """Each with a handicap in hexes. Two hexes from an enemy is near enough."""
    printed = board.terms.scenario
    delay = _DOOR_CAN_WAIT if board.monsters() else 0
    sites = [(-2, each.cell) for each in board.others if each.side == FOES]
    doors = board.closed_doors() if printed.goal != scenario.SURVIVE else []
    sites += [(delay, door) for door in doors if not board.is_locked(door)]
    for cell in board.treasures:
        if printed.key[board.layout.marks[cell]].holds == scenario.GOAL:
            sites.append((-1, cell))
    for index, happening in enumerate(printed.happenings):
        if happening.when == scenario.PLATE and index not in board.happened:
            sites += [(delay, cell) for cell in _own_plates(board, hero, happening.of)]
    if sites:
        return sites
    waiting = [(-2, each.cell) for each in board.others if each.kind == ALLY]
    return waiting or [(-2, door) for door in doors] or [(-9, hero.cell)]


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


@lru_cache(maxsize=32)  # a turn asks several times, and a search asks the same in each of its games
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
