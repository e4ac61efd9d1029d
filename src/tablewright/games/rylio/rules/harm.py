"""Damage and healing, defeat, Fallen heroes, and a Boss's flips."""

from tablewright.engine.result import LOSS
from tablewright.games.rylio.rules import events, script
from tablewright.games.rylio.rules.engagement import reassign
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import hp, max_hp
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off, set_off_all


def hurt(table: Table, figure: Figure, damage: int) -> int:
    """Returns the damage that was not wasted."""
    left = hp(table.board, figure)
    dealt = min(damage, left)
    figure.damage += dealt
    events.did(table, "damage", figure, "takes {} damage" if damage else "is unharmed", damage)
    if damage >= left:
        _defeat(table, figure)
    return dealt


def after_losing_a_text(table: Table, figure: Figure) -> None:
    """The text may have given the HP that kept it standing."""
    table.board.texts_changed(figure)
    if not figure.is_out and hp(table.board, figure) < 1:
        hurt(table, figure, 0)


def heal(table: Table, figure: Figure, amount: int) -> None:
    if healed := min(amount, figure.damage):
        figure.damage -= healed
        events.did(table, "heal", figure, "heals {}", healed)


def revive(table: Table, hero: Figure, amount: int) -> None:
    hero.is_out = False
    table.board.came_or_went(hero)
    hero.damage = max(0, max_hp(table.board, hero) - max(1, amount))
    events.did(table, "revive", hero, "is revived with {} HP", hp(table.board, hero))


def flip_boss(table: Table, boss: Figure, form: Card) -> None:
    was = boss.form
    boss.form = form
    boss.name = form.name
    boss.damage = 0
    table.board.texts_changed(boss)
    table.board.leave_to_people(form)
    events.flipped(table, boss, was)
    set_off(table, boss, script.NOW)


def _defeat(table: Table, figure: Figure) -> None:
    board = table.board
    last_form = figure.card.death
    if last_form is not None and figure.form is not last_form:
        flip_boss(table, figure, last_form)
        return
    set_off(table, figure, script.IS_DEFEATED)
    if figure.is_hero:
        _fall(table, figure)
        return
    leave_play(table, figure)
    events.did(table, "defeat", figure, "is defeated")
    if figure.is_enemy:
        board.slain.append(figure.card)
        set_off_all(table, script.ENEMY_DEFEATED)
    else:
        board.lost_allies += 1
        set_off_all(table, script.ALLY_DEFEATED)


def _fall(table: Table, hero: Figure) -> None:
    hero.is_out = True
    table.board.came_or_went(hero)
    events.did(table, "defeat", hero, "has Fallen")
    if not table.board.standing_heroes():
        table.finish(LOSS, "Every hero has Fallen")
    reassign(table, hero)


def leave_play(table: Table, figure: Figure, is_rescued: bool = False) -> None:
    board = table.board
    figure.is_out = True
    board.place_of(figure).remove(figure)
    board.came_or_went(figure)
    if figure.is_character:
        board.players[figure.seat].discard.append(figure.card)
        for gear in figure.gear:
            board.players[gear.owner].discard.append(gear.card)
    else:
        (board.settled if figure.is_boss or is_rescued else board.discard).append(figure.card)
