"""Damage, Stress and defeat."""

from mypy_extensions import i64

from tablewright.games.rite.rules import events, script
from tablewright.games.rite.rules.events import Sum
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import forestall, put_away, set_off, set_off_side


def deal_damage(
    table: Table, source: Fighter, target: Fighter, verb: str, blow: Sum, pierces: bool
) -> None:
    exposed = target.is_exposed()
    damage = blow.total() * 2 if exposed else blow.total()
    blocked: i64 = 0 if pierces else min(damage, target.defense)
    if table.board.house.defense_depletes:
        target.defense -= blocked
    _add_stress(target, damage - blocked)
    (source.summoner or source).damage_dealt += damage
    target.damage_taken += damage
    target.last_attacker = source.key
    target.blows += 1
    events.damaged(table, target, verb, blow, exposed, blocked, damage - blocked)
    _check_tolerance(table, target)


def take_stress(table: Table, figure: Fighter, stress: i64, source: str) -> None:
    """Stress that is not damage, so neither Defense nor Exposure changes it."""
    _add_stress(figure, stress)
    events.stressed(table, figure, stress, source)
    _check_tolerance(table, figure)


def _add_stress(figure: Fighter, stress: i64) -> None:
    figure.stress = min(figure.tolerance, figure.stress + stress)


def _check_tolerance(table: Table, figure: Fighter) -> None:
    if figure.stress >= figure.tolerance and not figure.defeated:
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
        for fiend in figure.fiends.copy():
            defeat(table, fiend)
    else:
        events.did(table, "defeat", figure, "is destroyed")
        _release(table, summoner, figure)
        set_off(table, summoner, script.FIEND_FALLS)
    set_off_side(table, 1 - figure.side, script.ENEMY_FALLS, None)
    set_off_side(table, figure.side, script.ALLY_FALLS, figure)


def _release(table: Table, summoner: Fighter, fiend: Fighter) -> None:
    summoner.fiends.remove(fiend)
    table.board.regroup(fiend.side)
    card = fiend.summoned_by
    if card is not None:  # one on trial was never summoned
        put_away(table, summoner, card)
