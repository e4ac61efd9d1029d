"""One monster's turn, with all that is needed to draw it and to say why."""

from itertools import islice

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.gloomhaven.maps import MAX_HEXES
from tablewright.games.gloomhaven.positions import Position
from tablewright.games.gloomhaven.rules.focus import Intent, Outcome, decide, routes
from tablewright.games.gloomhaven.rules.focus_reasons import explain
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.games.gloomhaven.rules.paths import Ground
from tablewright.games.gloomhaven.rules.planning import FOCUS_RULES, HEX_RULES

MOST_ENEMIES = 20
MOST_CHOICES = 40


def answer(position: Position) -> Json:
    """`choices` are the first of the turns that the players may choose between."""
    if len(position.floor) > MAX_HEXES or len(position.enemies) > MOST_ENEMIES:
        raise TablewrightError(
            f"A map may have at most {MAX_HEXES} hexes, and {MOST_ENEMIES} characters and summons."
        )
    ground, intent = position.set_out()
    # Tied foci can lead to the same turn.
    outcomes = {(each.to, *each.attacks): each for each in decide(ground, intent)}.values()
    ways = ((each, path) for each in outcomes for path in routes(ground, intent, each.to))
    listed = list(islice(ways, MOST_CHOICES + 1))
    stops = {(each.focus, each.to): each for each, _ in listed}
    reasons = {stop: explain(ground, intent, each) for stop, each in stops.items()}
    return {
        "ends": [ground.grid.hexes[cell] for cell in sorted({each.to for each in outcomes})],
        "choices": [
            _choice(ground, intent, each, path, *reasons[each.focus, each.to])
            for each, path in listed[:MOST_CHOICES]
        ],
        "has_more": len(listed) > MOST_CHOICES,
    }


def _choice(
    ground: Ground, intent: Intent, outcome: Outcome, path: list[int], why_focus: str, why_hex: str
) -> Json:
    hexes = ground.grid.hexes
    return {
        "path": [hexes[cell] for cell in (intent.at, *path)],
        "attacks": [hexes[cell] for cell in outcome.attacks],
        "area": _area(ground, intent, outcome),
        "focus": hexes[outcome.focus] if outcome.focus >= 0 else None,
        "destination": hexes[outcome.destination],
        "why_focus": FOCUS_RULES.get(why_focus, ""),
        "why_hex": HEX_RULES[why_hex],
    }


def _area(ground: Ground, intent: Intent, outcome: Outcome) -> list[Hex]:
    """A way to lay it that takes in the most of those attacked, and nobody else in sight."""
    if not intent.area:
        return []
    grid = ground.grid
    seen = {enemy.cell for enemy in ground.enemies if grid.sees(outcome.to, enemy.cell)}
    ways = [
        (len(hit), under)
        for cell in outcome.attacks
        for placed in grid.placements(outcome.to, intent.area, intent.reach, cell)
        if (hit := seen.intersection(under := placed.cells)) <= set(outcome.attacks)
    ]
    best = max(ways, key=lambda way: (way[0], len(way[1])), default=(0, []))[1]
    return [grid.hexes[cell] for cell in best]
