"""Abilities joined by "or", of which the player performs one."""

from tablewright.games.gloomhaven.rules import effects, moves, script
from tablewright.games.gloomhaven.rules.doing import Step
from tablewright.games.gloomhaven.rules.script import Ability
from tablewright.games.gloomhaven.rules.table import Table


def pick(table: Table, step: Step) -> Step | None:
    """None if conditions forbid them all. What is picked may then be skipped as usual."""
    options = [
        moves.Pick(index, each)
        for index, each in enumerate(step.ability.inner)
        if effects.may_perform(Step(step.doing, each))
    ]
    if not options:
        return None
    return Step(step.doing, table.ask(step.doing.seat, moves.ASK_ABILITY, options, step).ability)


def lines_after(step: Step) -> list[Ability]:
    """The rest of its action, whether the step is a whole line or was picked from one."""
    lines = list(step.doing.action.abilities)
    is_own = [each == step.ability or step.ability in script.alternatives(each) for each in lines]
    return lines[is_own.index(True) + 1 :]
