"""From a figure on the board to the monster procedure's question, and back to options."""

from typing import Final

from tablewright.engine.events import Json
from tablewright.games.gloomhaven.rules import events, moves, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Step
from tablewright.games.gloomhaven.rules.figure import OBJECTIVE, OFF_MAP, PARTY, Figure
from tablewright.games.gloomhaven.rules.focus import Intent, Outcome, Plan, outcomes_of
from tablewright.games.gloomhaven.rules.focus_reasons import explain
from tablewright.games.gloomhaven.rules.moves import About, Route
from tablewright.games.gloomhaven.rules.order import focus_order
from tablewright.games.gloomhaven.rules.paths import Enemy, Ground
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.gloomhaven.rules.walking import gait_of, harms_on

FOCUS_RULES: Final = {
    "only": "the only enemy that it can reach",
    "kept": "its focus since the turn began",
    "negative": "the way there crosses the fewest traps and hazards",
    "movement": "it takes the least movement to attack",
    "proximity": "tied on movement, but nearer",
    "initiative": "tied on movement and distance, but earlier in initiative",
    "tie": "tied in every way, so the players chose",
}
HEX_RULES: Final = {
    "none": "",
    "stays": "It is already best placed.",
    "negative": "It keeps off traps and hazards where it can.",
    "disadvantage": "It steps clear, to attack without disadvantage.",
    "targets": "It goes where it can attack the most enemies.",
    "nearest": "It moves the least that lets it attack.",
    "approach": "It can't attack this turn, so it shortens the way as far as it can.",
    "stuck": "It can't attack this turn, and no move would shorten the way.",
}


def ground_for(board: Board, figure: Figure) -> Ground:
    allies: list[int] = []
    enemies: list[Enemy] = []
    unseen: list[int] = []
    for other in board.figures():
        is_enemy = other.side != figure.side
        if (other.kind == OBJECTIVE and figure.side != PARTY) or (
            is_enemy and other.has(script.INVISIBLE)
        ):
            unseen.append(other.cell)
        elif is_enemy:
            enemies.append(Enemy(other.cell, focus_order(board, other)))
        elif other is not figure:
            allies.append(other.cell)
    return Ground(board.grid, board.terrain, allies, enemies, unseen)


def intent_of(
    figure: Figure, move: Step | None, attack: Step | None, focus: Figure | None
) -> Intent:
    points = 0 if move is None else max(0, move.profile.amount)
    gait = gait_of(figure, move is not None and move.profile.jumps)
    kept = OFF_MAP if focus is None else focus.cell
    if attack is None:
        return Intent(figure.cell, points, 0, 0, gait, False, (), kept)
    profile, scope = attack.profile, attack.ability.scope
    if scope is not None:  # such an attack is not ranged, so it never has that disadvantage
        reach = scope.within if scope.within > 1 else 0
        return Intent(figure.cell, points, reach, script.ALL, gait, True, (), kept)
    area = () if profile.shape is None else profile.shape.hexes
    is_muddled = figure.has(script.MUDDLE)
    return Intent(figure.cell, points, profile.range, profile.targets, gait, is_muddled, area, kept)


def focus_of(board: Board, figure: Figure, intent: Intent) -> Figure | None:
    """None for a tie too, which the players settle once it matters."""
    thought = Plan(ground_for(board, figure), intent)
    foci = thought.foci()
    return board.at(thought.aim.cells[foci[0].enemy]) if len(foci) == 1 else None


def plan(table: Table, seat: int, figure: Figure, intent: Intent) -> tuple[Route, Figure | None]:
    """Where it goes and whom it attacks, and its focus. The players settle any tie."""
    board = table.board
    ground = ground_for(board, figure)
    options: dict[str, Route] = {}
    outcomes: dict[str, Outcome] = {}
    undecided: list[str] = []  # options that two foci share, so choosing one settles neither
    thought = Plan(ground, intent)
    for outcome in outcomes_of(thought):
        for path in thought.paths.routes(outcome.to):
            route = moves.route_by(board, outcome.to, path, harms_on(board, path, intent.gait))
            route.attacks = [each for each in board.figures() if each.cell in outcome.attacks]
            route.key += "".join([f">{each.key}" for each in route.attacks])
            options.setdefault(route.key, route)
            if outcomes.setdefault(route.key, outcome).focus != outcome.focus:
                undecided.append(route.key)
    chosen = table.ask(seat, moves.ASK_TIE, list(options.values()), About(figure, "goes"))
    outcome = outcomes[chosen.key]
    focus = None if outcome.focus == OFF_MAP else board.at(outcome.focus)
    if table.recording:
        _give_reasons(table, figure, focus, explain(ground, intent, outcome), outcome, chosen)
    return chosen, None if chosen.key in undecided else focus


def _give_reasons(
    table: Table,
    figure: Figure,
    focus: Figure | None,
    rules: tuple[str, str],
    outcome: Outcome,
    route: Route,
) -> None:
    if focus is None:
        events.reasoned(table, "It has no way to any enemy, so it has no focus.", {})
        events.did(table, "focus", figure, "finds no focus")
        return
    drawing: Json = {
        "path": events.hexes_of(table, [figure.cell, *route.path]),
        "focus": events.hexes_of(table, [focus.cell])[0],
        "destination": events.hexes_of(table, [outcome.destination])[0],
    }
    text = f"{focus.name}: {FOCUS_RULES[rules[0]]}. {HEX_RULES[rules[1]]}"
    events.reasoned(table, text.strip(), drawing)
    words = "keeps its focus on" if rules[0] == "kept" else "focuses on"
    events.of(table, "focus", figure, f"{figure.name} {words} {focus.name}.", drawing, False)
