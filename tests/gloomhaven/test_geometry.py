from itertools import combinations, product

import pytest

from tablewright.games.gloomhaven.rules.grid import FAR, Grid
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS, turnings
from tests.gloomhaven.plain_procedure import Board, Turn, random_position

ROOM = list(product(range(-3, 5), range(-3, 4)))
PAIR = ((0, 0), (1, 0))


def room(without=(), walls=(), solid=()):
    hexes = [at for at in ROOM if at not in without]
    return Grid(hexes, list(walls), frozenset(map(hexes.index, solid)))


def distance(grid, a, b):
    return grid.distances(grid.cells[a])[grid.cells[b]]


def sees(grid, a, b):
    return grid.sees(grid.cells[a], grid.cells[b])


def placements(grid, origin, pattern, reach, over):
    found = grid.placements(grid.cells[origin], pattern, reach, grid.cells[over])
    return [each.hexes() for each in found]


@pytest.mark.parametrize(
    ("pattern", "ways"),
    [(DIRECTIONS, 1), (((1, 0), (2, 0)), 6), (((1, 0), (0, 1)), 6), (((1, 0), (1, 1)), 12)],
)
def test_a_pattern_turns_and_mirrors_in_up_to_twelve_ways(pattern, ways):
    assert len(turnings(pattern)) == len(set(turnings(pattern))) == ways


@pytest.mark.rule("GH-054")
def test_range_is_counted_round_walls():
    assert distance(room(), (0, 0), (2, 0)) == 2
    assert distance(room(without=[(1, 0)]), (0, 0), (2, 0)) == 3
    assert distance(Grid([(0, 0), (2, 0)], []), (0, 0), (2, 0)) == FAR


@pytest.mark.rule("GH-054")
def test_hexes_on_either_side_of_a_wall_are_not_adjacent():
    grid = room(walls=[PAIR])
    assert distance(grid, *PAIR) == distance(grid, *PAIR[::-1]) == 2
    assert grid.cells[1, 0] not in grid.neighbors[grid.cells[0, 0]]


@pytest.mark.rule("GH-055")
def test_sight_passes_a_pillar_but_not_a_longer_wall():
    assert sees(room(without=[(1, 0)]), (0, 0), (2, -1))
    assert sees(room(walls=[PAIR]), *PAIR)
    assert not sees(room(without=[(1, -1), (1, 0), (1, 1)]), (0, 0), (2, 0))


@pytest.mark.rule("GH-055")
def test_a_line_that_grazes_a_wall_is_blocked():
    # The best lines, one on each side, just touch a corner of the pillar.
    assert not sees(room(without=[(1, 0)]), (-1, 0), (3, 0))


@pytest.mark.rule("GH-055")
def test_a_corner_on_a_wall_is_useless_and_one_shared_corner_is_enough():
    assert not sees(Grid([*PAIR], []), *PAIR)
    assert sees(Grid([*PAIR, (0, 1)], []), *PAIR)
    assert sees(Grid([*PAIR], []), (0, 0), (0, 0))


def test_a_solid_cell_keeps_its_index_and_is_wall_in_every_respect():
    doors = [(1, -1), (1, 0), (1, 1)]
    shut, built = room(solid=doors, walls=[PAIR]), room(without=doors, walls=[PAIR[::-1]])
    assert shut.hexes == ROOM
    assert [shut.hexes[cell] for cell in shut.floor] == built.hexes
    assert shut.neighbors[shut.cells[1, 0]] == []
    assert distance(shut, (0, 0), (1, 0)) == FAR
    assert not sees(shut, (0, 0), (1, 0))
    for a, b in combinations(built.hexes, 2):
        assert (sees(shut, a, b), distance(shut, a, b)) == (
            sees(built, a, b),
            distance(built, a, b),
        )


def test_a_melee_area_turns_about_the_attacker():
    assert placements(room(), (1, 1), ((1, 0), (2, 0)), 0, (1, -1)) == [((1, -1), (1, 0))]
    assert placements(room(), (1, 1), ((1, 0), (2, 0)), 0, (2, 2)) == []


def test_a_ranged_area_needs_one_floor_hex_in_range():
    assert len(placements(room(), (0, 0), PAIR, 2, (2, 0))) == 6
    assert placements(room(), (0, 0), PAIR, 2, (3, 0)) == [((2, 0), (3, 0))]
    assert placements(room(solid=[(2, 0)]), (0, 0), PAIR, 2, (3, 0)) == []


@pytest.mark.parametrize("seed", range(40))
def test_geometry_agrees_with_the_plain_rules(seed):
    position = random_position(seed)
    grid, board = Grid(position["floor"], position["thin_walls"]), Board(position)
    for a, b in product(grid.hexes[::5], grid.hexes):
        assert sees(grid, a, b) == (a == b or board.sees(a, b))
        assert distance(grid, a, b) == min(board.distance(a, b), FAR)
    turn = Turn(position)
    for enemy in turn.enemies:
        found = placements(grid, turn.start, tuple(turn.area), turn.range, enemy)
        plain = {tuple(sorted(each)) for each in turn.placements(turn.start) if enemy in each}
        assert sorted(found) == sorted(plain)
