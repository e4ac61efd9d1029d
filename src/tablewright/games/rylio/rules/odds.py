"""The arithmetic of the Light Test and of attacks. Rules, previews and bots all use it."""

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import LIGHT, SCOUTING, Figure
from tablewright.games.rylio.rules.pieces import Face
from tablewright.games.rylio.rules.reckoning import attack_bonus, stat


@mypyc_attr(acyclic=True, free_list_len=1)
class LightTest:
    """As it would go with those now committed."""

    def __init__(self, board: Board) -> None:
        self.printed = board.terrain().threshold
        self.dark_cards = board.dark_cards()
        self.floor = 0 if board.house.scout_below_base else self.printed
        self.happens = not board.is_lit or board.influence_left > 0
        self.influence = board.influence_left
        self.scout = board.scout_left
        for character in board.characters():
            if character.role:
                self.add(board, character, character.role)

    def add(self, board: Board, character: Figure, role: str) -> None:
        if role == LIGHT:
            self.influence += stat(board, character, script.INFLUENCE)
            self.happens = True
        elif role == SCOUTING:
            self.scout += stat(board, character, script.SCOUT)

    def threshold(self) -> int:
        return max(self.floor, self.printed + self.dark_cards - self.scout)

    def tokens(self) -> int:
        return max(0, self.influence - self.threshold() + 1) if self.happens else 0

    def darkness(self) -> int:
        return max(0, self.threshold() - self.influence) if self.happens else 0


@mypyc_attr(acyclic=True, free_list_len=1)
class Strike:
    """The party's attack on one enemy, before the die. Two or more attackers are a Group."""

    def __init__(self, board: Board, attackers: list[Figure], target: Figure) -> None:
        house = board.house
        self.attack = 0
        self.pierces = True
        for attacker in attackers:
            self.attack += stat(board, attacker, script.ATTACK)
            self.pierces = self.pierces and stat(board, attacker, script.PIERCE) > 0
        if len(attackers) > 1:
            self.bonus = house.group_attack_bonus + attack_bonus(board, script.GROUP)
        else:
            self.bonus = house.individual_attack_bonus + attack_bonus(board, script.INDIVIDUAL)
        self.is_futile = target.has_ward(
            script.NO_GROUP if len(attackers) > 1 else script.NO_INDIVIDUAL
        )
        self.defend = stat(board, target, script.DEFEND)
        if house.group_defend_per_attacker:
            self.defend *= len(attackers)

    def damage(self, face: Face) -> int:
        if face.kind == pieces.MISS or self.is_futile:
            return 0
        rolled = face.number if face.kind == pieces.PLUS else 0
        damage = max(0, self.attack + self.bonus + rolled - (0 if self.pierces else self.defend))
        return damage * face.number if face.kind == pieces.MULTIPLIER else damage


def damage_odds(board: Board, strikes: list[Strike]) -> dict[int, float]:
    """The chance of each total, with a die rolled for each strike."""
    faces = board.die().faces
    odds = {0: 1.0}
    for strike in strikes:
        after: dict[int, float] = {}
        for face in faces:
            damage = strike.damage(face)
            for total, chance in odds.items():
                after[total + damage] = after.get(total + damage, 0.0) + chance / len(faces)
        odds = after
    return odds


def can_defend(character: Figure, enemy: Figure) -> bool:
    return not enemy.has_ward(script.NO_HEROES if character.is_hero else script.NO_ALLIES)


def blow(board: Board, enemy: Figure, defender: Figure | None) -> int:
    """What an enemy's attack deals to this defender or, with none, to its hero."""
    attack = stat(board, enemy, script.ATTACK)
    if defender is None or stat(board, enemy, script.PIERCE):
        return attack
    return max(0, attack - stat(board, defender, script.DEFEND))
