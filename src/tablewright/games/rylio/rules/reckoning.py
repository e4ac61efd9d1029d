"""Reading the board: counts, conditions, who belongs to a group, and statistics."""

from typing import Final

from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, Figure
from tablewright.games.rylio.rules.script import Amount, Bonus, Condition

MOST_WORTH: Final = 999
"""Caps a scaled amount, since "Darkness rises by 9 per Darkness" feeds on itself."""

# The groups that take in each kind of character
_WITH_YOUR_HERO: Final = (
    script.EACH_CHARACTER,
    script.EACH_HERO,
    script.YOUR_CHARACTERS,
    script.YOUR_HERO,
)
_WITH_OTHER_HEROES: Final = (script.EACH_CHARACTER, script.EACH_HERO, script.OTHER_HEROES)
_WITH_YOUR_ALLIES: Final = (
    script.EACH_CHARACTER,
    script.YOUR_ALLIES,
    script.YOUR_OTHER_ALLIES,
    script.YOUR_CHARACTERS,
    script.EACH_ALLY,
    script.OTHER_ALLIES,
)
_WITH_OTHERS_ALLIES: Final = (script.EACH_CHARACTER, script.EACH_ALLY, script.OTHER_ALLIES)
_WITHOUT_THIS_ALLY: Final = (script.OTHER_ALLIES, script.YOUR_OTHER_ALLIES)


def seat_for(board: Board, source: Figure) -> int:
    """Who "you" is, on a card in play."""
    return board.decider() if source.seat == NOBODY else source.seat


def count(board: Board, measure: str, source: Figure, seat: int) -> int:
    if measure == script.IS_LIT:
        return int(board.is_lit)
    if measure == script.DARKNESS:
        return board.darkness
    if measure == script.ROUND:
        return board.round
    if measure == script.TERRAIN:
        return board.place + 1
    if measure == script.HEROES:
        return len(board.players)
    if measure == script.FALLEN:
        return len(board.players) - len(board.standing_heroes())
    if measure == script.ALLIES:
        return len(board.players[seat].allies)
    if measure == script.ENEMIES:
        return len(board.enemies)
    if measure == script.ENGAGED:
        return len(board.engaged())
    if measure == script.HAZARDS:
        return len([each for each in board.others if each.card.kind == pieces.HAZARD])
    if measure == script.DARK_CARDS:
        return board.dark_cards()
    if measure == script.SCOUTED:
        return board.scouted
    if measure == script.INFLUENCED:
        return board.influenced
    if measure == script.WOUNDS:
        return source.damage
    if measure == script.HERO_WOUNDS:
        return board.players[seat].hero.damage
    if measure == script.LESSONS:
        return source.learned
    if measure == script.LIGHT:
        return board.light
    if measure == script.TOKENS:
        return source.tokens
    if measure == script.SLAIN:
        return len(board.slain)
    if measure == script.STAYS:
        return board.stays
    return board.lost_allies if measure == script.LOST_ALLIES else board.lost_npcs


def holds(board: Board, condition: Condition | None, source: Figure, seat: int) -> bool:
    if condition is None:
        return True
    return condition.least <= count(board, condition.measure, source, seat) <= condition.most


def worth(board: Board, amount: Amount, source: Figure, seat: int) -> int:
    if not amount.measure:
        return amount.base
    return scaled(amount, count(board, amount.measure, source, seat))


def scaled(amount: Amount, counted: int) -> int:
    times = counted // amount.step
    return max(-MOST_WORTH, min(MOST_WORTH, amount.base + amount.gain * times))


def belongs(figure: Figure, group: str, source: Figure, seat: int) -> bool:
    if group == script.THIS:
        return figure is source
    if figure.is_enemy:
        return (
            group == script.EACH_ENEMY
            or group == (script.EACH_UNENGAGED if figure.seat == NOBODY else script.EACH_ENGAGED)
            or (group == script.OTHER_ENEMIES and figure is not source)
            or (group == script.DARK_ENEMIES and figure.form.is_dark)
        )
    if figure.is_out:
        return group == script.EACH_FALLEN
    if figure.is_hero:
        return group in _WITH_YOUR_HERO if figure.seat == seat else group in _WITH_OTHER_HEROES
    if figure is source and group in _WITHOUT_THIS_ALLY:
        return False
    return group in _WITH_YOUR_ALLIES if figure.seat == seat else group in _WITH_OTHERS_ALLIES


def pool_of(board: Board, group: str) -> list[Figure]:
    """Those who might belong to it. The list may be the board's own."""
    if group in script.ENEMY_GROUPS:
        return board.enemies
    if group == script.EACH_FALLEN:
        return [each.hero for each in board.players]
    return board.characters()


def bonus(board: Board, figure: Figure, which: int) -> int:
    """From the cards in play, to a figure's statistic."""
    total = 0
    if figure.has_own_bonuses and not figure.is_out:
        for text in figure.texts:
            for each in text.own_bonuses:
                if each.stat == which:
                    total += _given_by(board, figure, each)
    for aura in board.at_work.auras[which]:
        source, given = aura.source, aura.bonus
        if belongs(figure, given.who, source, seat_for(board, source)):
            total += _given_by(board, source, given)
    return total


def attack_bonus(board: Board, which: int) -> int:
    """From the cards in play, to a kind of attack."""
    total = 0
    for aura in board.at_work.auras[which]:
        total += _given_by(board, aura.source, aura.bonus)
    return total


def _given_by(board: Board, source: Figure, given: Bonus) -> int:
    if given.condition is None and not given.amount.measure:
        return given.amount.base
    seat = seat_for(board, source)
    is_on = holds(board, given.condition, source, seat)
    return worth(board, given.amount, source, seat) if is_on else 0


def stat(board: Board, figure: Figure, which: int) -> int:
    total = figure.form.stats[which] + figure.boosts[which]
    if figure.has_own_bonuses or board.at_work.auras[which]:
        total += bonus(board, figure, which)
    return total if total > 0 else 0


def strongest_first(board: Board, figures: list[Figure]) -> list[Figure]:
    if len(figures) < 2:
        return figures
    return sorted(figures, key=lambda each: -stat(board, each, script.ATTACK))


def statistics(board: Board, figure: Figure) -> list[int]:
    """In the order of OWN_STATS."""
    return [*[stat(board, figure, which) for which in range(script.HP)], hp(board, figure)]


def max_hp(board: Board, figure: Figure) -> int:
    form = figure.form
    printed = form.party_hp[len(board.players) - 1] if figure.is_boss else form.stats[script.HP]
    if figure.has_own_bonuses or board.at_work.auras[script.HP]:
        return printed + bonus(board, figure, script.HP)
    return printed


def hp(board: Board, figure: Figure) -> int:
    return 0 if figure.is_out else max_hp(board, figure) - figure.damage
