"""Damage, Stress and defeat."""

from mypy_extensions import i64

from tablewright.games.rite.rules import events, script
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import forestall, put_away, set_off, set_off_side


def deal_damage(
    table: Table, source: Fighter, target: Fighter, verb: str, damage: i64, pierces: bool
) -> None:
    exposed = target.is_exposed()
    if exposed:
        damage *= 2
    blocked: i64 = 0
    if target.defense and not pierces:
        blocked = damage if damage < target.defense else target.defense
        if table.board.house.defense_depletes:
            target.defense -= blocked
    (source.summoner or source).damage_dealt += damage
    target.damage_taken += damage
    target.last_attacker = source.key
    target.blows += 1
    is_too_much = _add_stress(target, damage - blocked)
    events.damaged(table, target, verb, exposed, blocked, damage - blocked)
    if is_too_much:
        _break_down(table, target)


def take_stress(table: Table, figure: Fighter, stress: i64, source: str) -> None:
    """Stress that is not damage, so neither Defense nor Exposure changes it."""
    is_too_much = _add_stress(figure, stress)
    events.stressed(table, figure, stress, source)
    if is_too_much:
        _break_down(table, figure)


def _add_stress(figure: Fighter, stress: i64) -> bool:
    """Returns whether that has brought it to its Tolerance."""
    figure.stress += stress
    if figure.stress < figure.tolerance:
        return False
    figure.stress = figure.tolerance
    return not figure.defeated


def _break_down(table: Table, figure: Fighter) -> None:
    reprieve = forestall(table, figure, script.WOULD_FALL)
    if reprieve is None:
        defeat(table, figure)
    else:
        figure.stress = min(reprieve.leaves_stress, figure.tolerance - 1)
        events.did(table, "return", figure, f"stands, with {figure.stress} Stress")


def defeat(table: Table, figure: Fighter) -> None:
    figure.defeated = True
    figure.guarding = False
    summoner = figure.summoner
    if summoner is None:
        table.board.regroup(figure.side)
        events.did(table, "defeat", figure, "is defeated")
        for fiend in figure.fiends:
            defeat(table, fiend)
    else:
        events.did(table, "defeat", figure, "is destroyed")
        _release(table, summoner, figure)
        set_off(table, summoner, script.FIEND_FALLS)
    set_off_side(table, 1 - figure.side, script.ENEMY_FALLS, None)
    set_off_side(table, figure.side, script.ALLY_FALLS, figure)


def _release(table: Table, summoner: Fighter, fiend: Fighter) -> None:
    summoner.fiends = tuple(other for other in summoner.fiends if other is not fiend)
    table.board.regroup(fiend.side)
    card = fiend.summoned_by
    if card is not None:  # one on trial was never summoned
        put_away(table, summoner, card)
