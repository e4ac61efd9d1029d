"""The usual numbers of each tier of enemy. A pack may go outside them, with a warning."""

from collections.abc import Iterator

from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.script import ATTACK, HP, STATS

_RANGES = {
    1: {HP: range(2, 5), ATTACK: range(1, 3)},
    2: {HP: range(5, 9), ATTACK: range(2, 4)},
    3: {HP: range(9, 15), ATTACK: range(3, 6)},
}
_LEAST_BOSS_HP = 15


def lessons_of(tier: int) -> int:
    return 2 if tier == 3 else 1


def oddities_of_enemy(enemy: Card, is_misread: bool) -> Iterator[tuple[str, str]]:
    """Each with its column. A text that `is_misread` may well have meant an ability."""
    usually = f"an L{enemy.tier} enemy usually has"
    for stat, usual in _RANGES[enemy.tier].items():
        if enemy.stats[stat] not in usual:
            wanted = f"{usual[0]} to {usual[-1]} {STATS[stat]}"
            yield STATS[stat].lower(), f"{usually} {wanted}, not {enemy.stats[stat]}"
    has_ability = enemy.script.bonuses or enemy.script.sentences or enemy.is_manual
    if enemy.tier == 2 and not (has_ability or is_misread):
        yield "text", f"{usually} a passive or triggered ability"
    if len(enemy.lessons) < lessons_of(enemy.tier):
        yield (
            "learn",
            f"{usually} {'two Learn abilities' if enemy.tier == 3 else 'a Learn ability'}",
        )


def oddities_of_boss(boss: Card) -> Iterator[tuple[str, str]]:
    if min(boss.party_hp) < _LEAST_BOSS_HP:
        yield "hp", f"a Boss usually has {_LEAST_BOSS_HP} HP or more, not {min(boss.party_hp)}"
