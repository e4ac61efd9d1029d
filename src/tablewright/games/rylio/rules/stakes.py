"""What Light, Darkness, wounds and kills are worth to the bot, as the board stands."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules import face_value, goals, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.engagement import alarm, is_eager
from tablewright.games.rylio.rules.figure import NOBODY, Figure
from tablewright.games.rylio.rules.pieces import Ability, Card
from tablewright.games.rylio.rules.reckoning import hp, stat

DARKNESS: Final = 1.1
DARKNESS_NEAR_THE_CAP: Final = 14.0  # divided by the room that is left
TOKEN: Final = 1.3
SPARE_TOKEN: Final = 0.7  # one that counts only toward an objective
FLIP: Final = 3.0
OBJECTIVE: Final = 30.0

HERO_WOUND: Final = 0.25
HERO_WOUND_NEAR_DEATH: Final = 2.0  # divided by the HP that is left
HERO_FALLS: Final = 16.0
LAST_HERO_FALLS: Final = 200.0
ALLY_WOUND: Final = 0.3  # the share of an ally's worth that its HP stands for
ALLY_BODY: Final = 1.7
ALLY_ROUNDS: Final = 2.2
LOSS_LOOMS: Final = 12.0  # divided by the allies that the quest can still spare

ENEMY_BODY: Final = 1.2  # each round, it takes up a defender
ENEMY_ROUNDS: Final = 3.0
BOSS_HP: Final = 0.7
DORMANT: Final = 0.8  # the share of its menace that an unengaged enemy has
WOUNDED: Final = 0.6  # the share of a kill that its damage earns, unfinished

ROUNDS_A_TERRAIN: Final = 2.5
FARTHEST_SIGHT: Final = 6.0


@mypyc_attr(acyclic=True, free_list_len=1)
class Stakes:
    """Made for one question. Costs are positive."""

    def __init__(self, board: Board) -> None:
        self.board = board
        room = max(1, board.terms.cap - board.darkness)
        self.darkness = DARKNESS + DARKNESS_NEAR_THE_CAP / room
        self.is_leaving = board.is_lit and not board.is_last_terrain()
        self.tokens_to_flip = 0 if board.is_lit else board.terrain().flip - board.light
        self.tokens_for_objectives = _tokens_for_objectives(board)

    def rounds_left(self) -> float:
        board = self.board
        unlit = len(board.terms.quest.terrains) - board.place - board.is_lit
        return min(FARTHEST_SIGHT, (unlit + 1) * ROUNDS_A_TERRAIN)

    def is_objective(self, card: Card) -> bool:
        for goal in self.board.terms.quest.goals:
            names = goal.objective.names
            if names is not None and names.id == card.id:
                return True
        return False

    # Light and Darkness

    def wants_light(self) -> bool:
        return self.tokens_to_flip != 0 or self.tokens_for_objectives != 0

    def light(self, tokens: int) -> float:
        to_flip, wanted = self.tokens_to_flip, self.tokens_for_objectives
        useful = min(tokens, to_flip)
        total = TOKEN * useful + (FLIP + self.darkness if 0 < to_flip <= tokens else 0.0)
        if not wanted:
            return total
        spare = TOKEN if self.board.is_all_lit() else SPARE_TOKEN
        return total + spare * max(0, min(tokens, wanted) - useful)

    # The party

    def harm(self, character: Figure, damage: int) -> float:
        if damage <= 0:
            return 0.0
        left = hp(self.board, character)
        if not character.is_hero:
            whole = self._of_losing(character)
            return whole if damage >= left else whole * ALLY_WOUND * damage / left
        if damage >= left:
            return HERO_FALLS if len(self.board.standing_heroes()) > 1 else LAST_HERO_FALLS
        return damage * (HERO_WOUND + HERO_WOUND_NEAR_DEATH / (left - damage))

    def healing(self, character: Figure, amount: int) -> float:
        healed = min(amount, character.damage)
        if character.is_hero:
            return healed * (HERO_WOUND + HERO_WOUND_NEAR_DEATH / hp(self.board, character))
        return (
            self._of_losing(character) * ALLY_WOUND * healed / (hp(self.board, character) + healed)
        )

    def _of_losing(self, ally: Figure) -> float:
        board = self.board
        total = ALLY_BODY + ALLY_ROUNDS * usefulness(ally.card)
        for gear in ally.gear:
            total += gear.card.cost
        loss = board.terms.quest.loss
        if loss is not None and loss.measure == script.LOST_ALLIES:
            total += LOSS_LOOMS / max(0.25, float(loss.least - board.lost_allies - 1))
        return total

    # Enemies

    def will_attack(self, enemy: Figure) -> bool:
        """Whether it is engaged, or is bound to be."""
        return enemy.seat != NOBODY or bool(alarm(self.board)) or is_eager(self.board, enemy)

    def onslaught(self, enemy: Figure) -> float:
        """One attack of it."""
        attack = stat(self.board, enemy, script.ATTACK)
        return ENEMY_BODY + attack * face_value.ATTACK_WORTH

    def menace(self, enemy: Figure) -> float:
        """Of having it engaged for some rounds to come."""
        each_round = self.onslaught(enemy)
        for text in enemy.texts:
            each_round -= text.on_foe.of_triggers
            if text.wide_bonuses:
                for index, bonus in enumerate(text.script.bonuses):
                    if bonus.who != script.THIS:
                        each_round -= text.on_foe.of_bonuses[index]
        total = ENEMY_ROUNDS * each_round + self.lesson(enemy)
        return total + BOSS_HP * hp(self.board, enemy) if enemy.is_boss else total

    def lesson(self, enemy: Figure) -> float:
        """Of what it is about to learn."""
        lesson = _next_lesson(enemy)
        if lesson is None:
            return 0.0
        return -ENEMY_ROUNDS * lesson.on_foe.each_round - lesson.on_foe.at_once

    def threat(self, enemy: Figure) -> float:
        """Of leaving it as it is."""
        return self._danger(enemy) + self._bounty(enemy)

    def _bounty(self, enemy: Figure) -> float:
        for goal in self.board.terms.quest.goals:
            if goal.objective.kind == script.SLAY and not goals.is_met(self.board, goal):
                names = goal.objective.names
                if names is None or names.id == enemy.card.id:
                    return OBJECTIVE / goals.needed(self.board, goal)
        return 0.0

    def _danger(self, enemy: Figure) -> float:
        if enemy.seat != NOBODY or _learns_to_follow(enemy):
            return self.menace(enemy)
        if self.is_leaving:
            return _parting_shot(enemy)
        return self.menace(enemy) * (1.0 if self.will_attack(enemy) else DORMANT)

    def waking(self, enemy: Figure) -> float:
        return max(0.0, self.menace(enemy) - self.threat(enemy))

    def wounds_count(self, enemy: Figure) -> float:
        """What damage short of a kill is worth, as a share. A Survival Flip wipes it away."""
        will_flip = enemy.card.survival is not None and enemy.form is enemy.card
        return 0.0 if will_flip and enemy.since <= self.board.round else WOUNDED


def _tokens_for_objectives(board: Board) -> int:
    most = 0
    for goal in board.terms.quest.goals:
        if goal.objective.kind == script.PLACE_LIGHT and goals.is_open(board, goal):
            most = max(most, goals.needed(board, goal) - goals.progress(board, goal))
    return most


def _next_lesson(enemy: Figure) -> Ability | None:
    """What it will learn this round, if it lives."""
    if not enemy.can_learn() or enemy.is_baffled:
        return None
    return enemy.card.lessons[enemy.learned]


def _learns_to_follow(enemy: Figure) -> bool:
    """Whether it engages as it learns, so that advancing won't shake it off."""
    lesson = _next_lesson(enemy)
    if lesson is not None:
        for sentence in lesson.at(script.NOW):
            for effect in sentence.effects:
                if effect.verb == script.ENGAGE and effect.who == script.THIS:
                    return True
    return False


def _parting_shot(enemy: Figure) -> float:
    """The harm that an unengaged enemy still does, if the party advances this round."""
    known = enemy.texts.copy()
    total = 0.0
    if (lesson := _next_lesson(enemy)) is not None:
        known.append(lesson)
        total += _harm_to_the_party(lesson, script.NOW)
    for text in known:
        total += _harm_to_the_party(text, script.ROUND_END)
    return max(0.0, total)


def _harm_to_the_party(text: Ability, moment: str) -> float:
    """Leaving out what an enemy does for itself or summons, which is left behind with it."""
    total = 0.0
    for sentence in text.at(moment):
        for effect in sentence.effects:
            if effect.who != script.THIS and effect.verb != script.SUMMON:
                total -= face_value.of_effect(effect, True)
    return total


def usefulness(character: Card) -> float:
    """In a round. It can do only one thing, so its lesser talents count for less."""
    stats = character.stats
    light = stats[script.INFLUENCE] * face_value.INFLUENCE_WORTH
    fight = stats[script.ATTACK] * face_value.ATTACK_WORTH
    guard = stats[script.DEFEND] * face_value.DEFEND_WORTH + stats[script.HP] * face_value.HP_WORTH
    best = max(light, max(fight, guard))  # two at a time, which compiles to a comparison
    return best + (light + fight + guard - best) / 3 + character.ability.on_friend.each_round
