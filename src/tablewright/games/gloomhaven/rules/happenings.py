"""A scenario's special rules, and its goal."""

from tablewright.engine.result import LOSS, WIN
from tablewright.games.gloomhaven.rules import conditions, events, modifiers, rooms, scenario
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.harm import suffer_harm
from tablewright.games.gloomhaven.rules.scenario import Happening
from tablewright.games.gloomhaven.rules.table import Table


def run_due(table: Table, moment: str = "") -> None:
    """Doors and deaths are noticed at any time; the rest only at their `moment`."""
    board = table.board
    listed = board.terms.scenario.happenings
    index = 0
    while index < len(listed):
        happening = listed[index]
        if index not in board.happened and _is_due(board, happening, moment):
            board.happened.append(index)
            _happen(table, happening)
            index = 0  # it may have opened a door that an earlier rule waits for
        else:
            index += 1
    if moment == scenario.ROUND:
        board.happened = [at for at in board.happened if listed[at].when != scenario.EVERY]


def _is_due(board: Board, happening: Happening, moment: str) -> bool:
    when, of = happening.when, happening.of
    if when == scenario.DOOR:
        return any(board.layout.marks[door] == of for door in board.open_doors)
    if when == scenario.DEATH:
        return _have_all_fallen(board, of)
    if when == scenario.EVERY:
        return moment == scenario.ROUND and board.round % int(of) == 0
    if when != moment:
        return False
    if when == scenario.PLATE:
        return all(isinstance(board.at(cell), Hero) for cell in board.layout.cells_marked(of))
    return when == scenario.BEGIN or board.round == int(of)


def _have_all_fallen(board: Board, letter: str) -> bool:
    """One that was never placed counts, or a shortage of standees could bar the way for good."""
    is_hidden = any(cell in board.grid.solid for cell in board.layout.cells_marked(letter))
    return not is_hidden and not any(figure.letter == letter for figure in board.others)


def _happen(table: Table, happening: Happening) -> None:
    board = table.board
    if happening.story:
        events.said(table, "story", happening.story, True)
    for door in board.layout.doors:
        if board.layout.marks[door] in happening.opens and door not in board.open_doors:
            events.said(table, "door", "A door swings open.")
            rooms.open_door(table, door)
    if table.is_imagined:  # nobody is told exactly what a special rule has in store
        return
    for spawn in happening.spawns:
        for cell in board.layout.cells_marked(spawn.at):
            rooms.spawn(table, spawn.breed, rooms.rank_for(board, spawn.ranks), cell)
    for hero in board.heroes:
        if not hero.is_exhausted:
            _afflict(table, hero, happening)


def _afflict(table: Table, hero: Hero, happening: Happening) -> None:
    harm = happening.harm
    is_dungeon = bool(table.board.terms.scenario.dealt)
    if (happening.when == scenario.BEGIN or is_dungeon) and "scenario" in hero.ignores:
        return
    for _ in range(happening.penalty):
        modifiers.shuffle_in(table, hero.seat, modifiers.PENALTY)
    if harm is not None and hero.is_on_map():
        suffer_harm(table, hero, harm, "the scenario", None)
    elif harm is not None:  # before play begins, there are no cards to cancel it with
        damage = harm.damage_at(table.board.terms.level.trap_damage)
        hero.hit_points = max(1, hero.hit_points - damage)
        conditions.give(table, hero, harm.conditions)


def judge(table: Table, is_round_over: bool) -> None:
    """The first verdict stands, though the round is played out."""
    board = table.board
    if board.verdict:
        return
    is_knowable = not table.is_imagined or not board.may_hide_the_goal()
    if is_knowable and (reason := _success(board, is_round_over)):
        board.verdict, board.verdict_reason = WIN, reason
    elif all(hero.is_exhausted for hero in board.heroes):
        board.verdict, board.verdict_reason = LOSS, "Every character is exhausted"
    elif reason := _failure(board, is_round_over):
        board.verdict, board.verdict_reason = LOSS, reason
    if board.verdict and not is_round_over:
        events.said(table, "verdict", f"{board.verdict_reason}. The round is played out.")


def _failure(board: Board, is_round_over: bool) -> str:
    printed = board.terms.scenario
    loss, of = printed.loss, printed.loss_of
    if printed.goal == scenario.ESCORT and printed.goal_of in board.fallen:
        return f"{printed.key[printed.goal_of].name} has been killed"
    if loss == scenario.DEATH and of in board.fallen:
        return f"{printed.key[of].name} has been killed"
    if loss == scenario.BREACH and any(board.layout.marks[m.cell] == of for m in board.monsters()):
        return f"A monster has reached {printed.key[of].name}"
    is_late = loss == scenario.ROUND and is_round_over and board.round >= int(of)
    return "Time has run out" if is_late else ""


def _success(board: Board, is_round_over: bool) -> str:
    printed = board.terms.scenario
    goal, of = printed.goal, printed.goal_of
    if goal == scenario.KILL_ALL:
        is_clear = not board.closed_rooms() and not board.monsters()
        return "Every enemy is dead" if is_clear else ""
    if goal == scenario.KILL:
        return "The quarry has fallen" if _have_all_fallen(board, of) else ""
    if goal == scenario.CULL:
        return "Enough of them are dead" if board.slain >= printed.quota else ""
    if goal == scenario.LOOT:
        found = sum(hero.found.count(of) for hero in board.heroes)
        return "The treasure is won" if found == len(board.layout.cells_marked(of)) else ""
    if goal == scenario.SURVIVE:
        is_alive = not all(hero.is_exhausted for hero in board.heroes)
        return "The party held out" if is_alive and is_round_over and board.round >= int(of) else ""
    spot = printed.key[of]
    is_home = any(
        figure.letter == of and board.layout.marks[figure.cell] == spot.goes_to
        for figure in board.others
    )
    return f"{spot.name} is safe" if is_home else ""
