"""How the bot fights: who defends, whom to strike, and whether as a Group."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.figure import NOBODY, Figure
from tablewright.games.rylio.rules.odds import Strike, blow
from tablewright.games.rylio.rules.reckoning import hp, stat
from tablewright.games.rylio.rules.stakes import Stakes

USUAL_WOUND: Final = 0.7  # of a point of damage to a hero
FORGONE_BLOW: Final = 1.0  # of a point of Attack, spent on defending instead
LAST_GUARD: Final = 2.0  # of a defender that its own hero is about to need
FOLLOWED_UP: Final = 0.9  # the share of a kill that damage earns, when others can finish it
EASY_PREY: Final = 0.3  # for each HP less

_UNTOUCHED: Final = -1  # apart from no damage, since a miss wakes an enemy


# Defence


def cost_of_defence(stakes: Stakes, enemy: Figure, defender: Figure | None) -> float:
    board = stakes.board
    damage = blow(board, enemy, defender)
    if defender is None:
        darkness = board.house.darkness_per_undefended_attack * stakes.darkness
        wound = stakes.harm(board.players[enemy.seat].hero, damage)
        return darkness + wound - _set_off(enemy, script.UNDEFENDED)
    total = stakes.harm(defender, damage) - _set_off(defender, script.DEFENDS)
    if defender.seat != enemy.seat and _is_short_of_guards(stakes, defender.seat):
        total += LAST_GUARD
    return total + FORGONE_BLOW * stat(board, defender, script.ATTACK)


def _is_short_of_guards(stakes: Stakes, seat: int) -> bool:
    board = stakes.board
    due = [it for it in board.enemies if it.seat == seat and not (it.has_attacked or it.is_stunned)]
    return len(due) >= len(board.ready(seat))


def cost_of_luring(stakes: Stakes, enemy: Figure) -> float:
    if stakes.will_attack(enemy):
        return 0.0
    return stakes.onslaught(enemy) + EASY_PREY * hp(stakes.board, enemy)


def fitness_to_face(stakes: Stakes, hero: Figure) -> float:
    """Of a hero, to be assigned one more enemy."""
    board = stakes.board
    facing = [stat(board, each, script.ATTACK) for each in board.enemies if each.seat == hero.seat]
    return hp(board, hero) - sum(facing) + LAST_GUARD * (len(board.ready(hero.seat)) - len(facing))


# Attack


@mypyc_attr(acyclic=True, free_list_len=1)
class Quarry:
    """An enemy, and what each outcome of striking it is worth."""

    def __init__(self, stakes: Stakes, enemy: Figure) -> None:
        self.enemy = enemy
        self.hp = hp(stakes.board, enemy)
        self.kill = stakes.threat(enemy)
        self.waking = stakes.waking(enemy)
        self.share = stakes.wounds_count(enemy)
        self.lesson = stakes.lesson(enemy)
        self.backlash = _set_off(enemy, script.IS_ATTACKED)

    def after(self, damage: int) -> float:
        if damage >= self.hp:
            return self.kill
        # Only a kill stops it from learning.
        wounds = (self.kill + self.waking - self.lesson) * self.share * damage / self.hp
        return wounds - self.waking


def of_strike(stakes: Stakes, attackers: list[Figure], enemy: Figure, to_follow: int = 0) -> float:
    """`to_follow` is the Attack of those who will strike later in the round."""
    board = stakes.board
    quarry, strike = Quarry(stakes, enemy), Strike(board, attackers, enemy)
    faces, total = board.die().faces, 0.0
    for face in faces:
        damage = strike.damage(face)
        if damage < quarry.hp <= damage + to_follow - strike.defend:
            total += quarry.kill * FOLLOWED_UP * damage / quarry.hp
        else:
            total += quarry.after(damage)
    return total / len(faces) + quarry.backlash


def as_a_group(stakes: Stakes, attackers: list[Figure]) -> float:
    best = max([of_strike(stakes, attackers, enemy) for enemy in stakes.board.enemies])
    return best + _of_a_roll(stakes)


@mypyc_attr(acyclic=True, free_list_len=1)
class _Chance:
    """Boxed, so that it is added to in place."""

    def __init__(self, size: float) -> None:
        self.size = size


def one_by_one(stakes: Stakes, attackers: list[Figure]) -> float:
    """Over every run of the dice, if they finish one enemy before they start on the next."""
    board = stakes.board
    faces = board.die().faces
    quarries = [Quarry(stakes, enemy) for enemy in board.enemies]
    quarries.sort(key=lambda each: -each.kill / (each.hp + stat(board, each.enemy, script.DEFEND)))
    # For each enemy: the chance that it is the one in hand, by its damage.
    odds = [{_UNTOUCHED: _Chance(1.0)}]
    total, roll = 0.0, _of_a_roll(stakes)
    for attacker in attackers:
        after: list[dict[int, _Chance]] = [{} for _ in range(len(odds) + 1)]
        for index in range(min(len(quarries), len(odds))):
            if not odds[index]:
                continue
            quarry, survives, falls = quarries[index], after[index], after[index + 1]
            strike = Strike(board, [attacker], quarry.enemy)
            blows = [strike.damage(face) for face in faces]
            for dealt, chance in odds[index].items():
                total += chance.size * (quarry.backlash + roll)
                share = chance.size / len(faces)
                for damage in blows:
                    now = max(0, dealt) + damage
                    if now >= quarry.hp:
                        total += share * quarry.kill
                        _add(falls, _UNTOUCHED, share)
                    else:
                        _add(survives, now, share)
        odds = after
    for index in range(min(len(quarries), len(odds))):
        for dealt, chance in odds[index].items():
            if dealt != _UNTOUCHED:
                total += chance.size * quarries[index].after(dealt)
    return total


def _add(odds: dict[int, _Chance], damage: int, share: float) -> None:
    chance = odds.get(damage)
    if chance is None:
        odds[damage] = _Chance(share)
    else:
        chance.size += share


def is_worth_attacking(stakes: Stakes, attackers: list[Figure]) -> bool:
    enemies = stakes.board.enemies
    if any(each.seat != NOBODY for each in enemies):
        return True
    return any(stakes.threat(each) for each in enemies) and as_a_group(stakes, attackers) > 0


def _of_a_roll(stakes: Stakes) -> float:
    """For its chance of the Terrain face."""
    board = stakes.board
    side = board.terrain().light if board.is_lit else board.terrain().dark
    faces = board.die().faces
    chance = len([face for face in faces if face.kind == pieces.TERRAIN]) / len(faces)
    # Whoever a terrain names, its Light side means well and its Dark side ill.
    size = abs(side.on_friend.at_once)
    return chance * (size if board.is_lit else -size)


def _set_off(figure: Figure, moment: str) -> float:
    total = 0.0
    for text in figure.texts:
        total += (text.on_foe if figure.is_enemy else text.on_friend).at(moment)
    return total
