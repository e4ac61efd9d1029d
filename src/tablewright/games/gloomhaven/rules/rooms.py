"""Opening doors, revealing rooms, and bringing monsters into play."""

from dataclasses import replace

from tablewright.engine.state import OutOfSight
from tablewright.games.gloomhaven.rules import events, lasting, moves, order, paths, scenario
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import ALLY, MONSTER, OBJECTIVE, Figure
from tablewright.games.gloomhaven.rules.pieces import BOSS, ELITE, NONE, Stats
from tablewright.games.gloomhaven.rules.scenario import Harm, Spot
from tablewright.games.gloomhaven.rules.table import Table

_TERRAIN = {
    scenario.OBSTACLE: paths.OBSTACLE,
    scenario.TRAP: paths.NEGATIVE,
    scenario.HAZARD: paths.NEGATIVE,
    scenario.DIFFICULT: paths.DIFFICULT,
}


def open_door(table: Table, door: int) -> None:
    board = table.board
    rooms = [room for room in board.layout.rooms_beside(door) if room not in board.rooms]
    if rooms and table.is_imagined:
        raise OutOfSight
    board.open_doors.append(door)
    reveal(table, rooms, door)


def reveal(table: Table, rooms: list[int], seen_from: int) -> None:
    board = table.board
    board.rooms += rooms
    board.grid = board.layout.grid(board.rooms, board.open_doors)
    cells = [cell for room in rooms for cell in board.layout.rooms[room]]
    if cells and board.open_doors:
        events.revealed(table, [seen_from, *cells])
    distances = board.grid.distances(seen_from)
    for cell in sorted(cells, key=lambda each: distances[each]):
        _furnish(table, cell)
    if board.order:
        # One that was summoned this round won't act, so it needs no card.
        order.enter(table, [figure for figure in board.others if not figure.acted])


def _furnish(table: Table, cell: int) -> None:
    board = table.board
    mark = board.layout.marks[cell]
    board.terrain[cell] = _TERRAIN.get(mark, paths.OPEN)
    spot = board.terms.scenario.key.get(mark)
    figure: Figure | None = None
    if mark == scenario.TRAP:
        printed = board.terms.scenario
        board.traps[cell] = printed.traps.get(cell) or printed.trap or Harm()
    elif mark == scenario.MONEY:
        board.money[cell] = 1
        board.minted += 1
    elif spot is None:
        return
    elif spot.kind == scenario.TREASURE:
        board.treasures.append(cell)
    elif spot.kind == scenario.MONSTER:
        figure = new_monster(table, spot.name, rank_for(board, spot.ranks))
    elif spot.stats is not None:
        figure = _from_key(board, spot, mark)
    if figure is not None:
        figure.letter = mark
        figure.drops_money = figure.kind == MONSTER
        place(table, figure, cell, "is here")


def rank_for(board: Board, ranks: tuple[str, ...]) -> str:
    return ranks[len(board.heroes) - 2]


def _from_key(board: Board, spot: Spot, letter: str) -> Figure:
    number = 1 + board.fallen.count(letter) + len([f for f in board.others if f.letter == letter])
    is_alone = len(board.layout.cells_marked(letter)) == 1
    kind = ALLY if spot.kind == scenario.ALLY else OBJECTIVE
    name = spot.name if is_alone else f"{spot.name} {number}"
    figure = Figure(
        f"{kind}-{letter}{number}", name, kind, letter, stats_of(board, kind, letter, "")
    )
    figure.number = 0 if is_alone else number
    figure.immunities = ~0 if kind == OBJECTIVE else 0
    return figure


def stats_of(board: Board, kind: str, breed: str, rank: str) -> Stats:
    """Of any figure but a character, at this level and for this party."""
    terms = board.terms
    level = terms.level.of_monsters
    if kind == MONSTER:
        stats = (terms.breeds[breed].elite if rank == ELITE else terms.breeds[breed].normal)[level]
    elif kind in (ALLY, OBJECTIVE):
        spot = terms.scenario.key[breed]
        assert spot.stats is not None
        stats = replace(spot.stats, hit_points=spot.stats.hit_points + spot.per_level * level)
    else:
        stats = terms.companions[breed].stats
    if "hit_points" in stats.scaled:
        stats = replace(stats, hit_points=stats.hit_points * len(board.heroes))
    if "attack" in stats.scaled:
        stats = replace(stats, attack=stats.attack * len(board.heroes))
    return stats


def new_monster(table: Table, id: str, rank: str) -> Figure | None:
    """None if there is to be none, or no standee is left."""
    board = table.board
    breed = board.terms.breeds[id]
    taken = [each.number for each in board.monsters() if each.breed == id]
    free = [number for number in range(1, breed.standees + 1) if number not in taken]
    if rank == NONE or not free:
        return None
    number = free[table.rng.below(len(free))]
    rank = BOSS if breed.is_boss else rank
    name = breed.name if breed.standees == 1 else f"{breed.name} {number}"
    monster = Figure(f"{id}-{number}", name, MONSTER, id, stats_of(board, MONSTER, id, rank))
    monster.rank = rank
    monster.number = number
    monster.immunities |= breed.immunities
    slot = board.slot(id)
    monster.is_late = slot is not None and slot.has_begun
    return monster


def place(table: Table, figure: Figure, cell: int, words: str) -> None:
    figure.cell = cell
    table.board.others.append(figure)
    if figure.kind != OBJECTIVE:
        lasting.heed_scenario(table, figure)
    if table.round:
        events.appeared(table, figure, words)


def spawn(table: Table, id: str, rank: str, cell: int) -> None:
    board = table.board
    cells = [] if cell in board.grid.solid else board.nearest_empty(cell)
    monster = new_monster(table, id, rank) if cells else None
    if monster is not None:
        place(table, monster, pick_hex(table, cells, monster, "appears"), "appears")
        if board.order:
            order.enter(table, [monster])


def pick_hex(table: Table, cells: list[int], figure: Figure, words: str) -> int:
    """The players settle a tie between hexes."""
    options = [moves.spot(table.board, cell) for cell in cells]
    return table.ask(
        table.board.terms.lead, moves.ASK_TIE, options, moves.About(figure, words)
    ).cell
