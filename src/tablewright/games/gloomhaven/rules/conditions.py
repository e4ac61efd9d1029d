"""Gaining and losing conditions, and healing."""

from tablewright.games.gloomhaven.rules import events, modifiers, script
from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.table import Table


def give(table: Table, figure: Figure, conditions: int, repeats: tuple[int, ...] = ()) -> int:
    """Returns those that took hold."""
    events.conditions(table, figure, "is immune to", conditions & figure.immunities)
    conditions &= ~figure.immunities
    for bit, card in ((script.CURSE, modifiers.CURSE), (script.BLESS, modifiers.BLESS)):
        if conditions & bit:
            if not modifiers.add_from_supply(table, figure, card):
                conditions &= ~bit
            for _ in range(repeats.count(bit)):
                modifiers.add_from_supply(table, figure, card)
    held = conditions & ~(script.CURSE | script.BLESS)
    figure.conditions |= held
    if table.board.active == figure.key:
        figure.fresh |= held
    events.conditions(table, figure, "gains", conditions)
    return conditions


def expire(table: Table, figure: Figure) -> None:
    """As the figure's turn ends."""
    lose(table, figure, script.TIMED & ~figure.fresh)
    figure.fresh = 0


def heal(table: Table, figure: Figure, amount: int) -> int:
    healed = 0 if figure.has(script.POISON) else min(amount, figure.missing())
    figure.hit_points += healed
    why = (
        ", since it is poisoned"
        if figure.has(script.POISON)
        else ", all it needs" * (healed < amount)
    )
    events.hit_points(table, "heal", figure, f"heals {healed}{why}", healed)
    lose(table, figure, script.POISON | script.WOUND)
    return healed


def lose(table: Table, figure: Figure, conditions: int) -> None:
    events.conditions(table, figure, "is rid of", figure.conditions & conditions)
    figure.conditions &= ~conditions
