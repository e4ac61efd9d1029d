"""The enemies' part of the Shadow phase: pulls, attacks, and Learn."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import encounters, events, moves, script
from tablewright.games.rylio.rules.figure import DEFENSE, NOBODY, Figure
from tablewright.games.rylio.rules.harm import flip_boss, hurt
from tablewright.games.rylio.rules.light import change_darkness
from tablewright.games.rylio.rules.odds import blow, can_defend
from tablewright.games.rylio.rules.reckoning import strongest_first
from tablewright.games.rylio.rules.resolve import settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off_in_fight

MOST_ATTACKS: Final = 200
"""Ends a step in which each attacker brings in the next."""


def pull_one(table: Table) -> bool:
    """One hero pulls. Says whether another has yet to."""
    board = table.board
    seat = board.seat_in_turn()
    if not board.players[seat].hero.is_out:
        encounters.pull(table, seat)
        settle(table)
    return board.next_turn()


def attack_once(table: Table) -> bool:
    """One engaged enemy attacks. Says whether another may."""
    board = table.board
    waiting = [
        it for it in board.enemies if it.seat != NOBODY and not (it.has_attacked or it.is_stunned)
    ]
    if not waiting:
        return False
    # The hardest blow first, for a standing order to take.
    enemy = table.ask_party(moves.ASK_ORDER, strongest_first(board, waiting))
    enemy.has_attacked = True
    defender = _find_defender(table, enemy)
    target = board.players[enemy.seat].hero if defender is None else defender
    damage = blow(board, enemy, defender)
    events.enemy_attacked(table, enemy, defender)
    set_off_in_fight(table, enemy, script.ATTACKS, enemy, target)
    set_off_in_fight(table, target, script.IS_ATTACKED, enemy, target)
    if defender is None:
        set_off_in_fight(table, enemy, script.UNDEFENDED, enemy, target)
        change_darkness(table, board.house.darkness_per_undefended_attack, "an undefended attack")
    else:
        defender.role = DEFENSE
        board.players[defender.seat].attacks_defended += 1
        set_off_in_fight(table, defender, script.DEFENDS, enemy, target)
    hurt(table, target, damage)
    settle(table)
    board.turn += 1
    return board.turn < MOST_ATTACKS


def _find_defender(table: Table, enemy: Figure) -> Figure | None:
    """The attacked hero's player may defend first, and then each other player, clockwise."""
    for seat in table.board.seats_from(enemy.seat):
        is_attacked = seat == enemy.seat
        options: list[Choice] = [] if is_attacked else [moves.NO_DEFENDER]
        for character in table.board.ready(seat):
            if can_defend(character, enemy):
                options.append(character)
        if is_attacked:
            options.append(moves.NO_DEFENDER)
        chosen = table.ask(
            seat, moves.ASK_DEFEND if is_attacked else moves.ASK_COVER, options, enemy
        )
        if isinstance(chosen, Figure):
            return chosen
    return None


def learn_step(table: Table) -> None:
    board = table.board
    for enemy in board.enemies.copy():
        has_lasted = enemy.since <= board.round
        is_due = has_lasted or board.house.learn_on_arrival_round
        second_form = enemy.card.survival
        if second_form is not None and enemy.form is enemy.card and has_lasted:
            flip_boss(table, enemy, second_form)
        elif enemy.can_learn() and is_due and not enemy.is_baffled:
            encounters.learn(table, enemy)
    settle(table)
