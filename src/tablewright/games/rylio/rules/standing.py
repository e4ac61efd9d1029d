"""How a quest stands, in the few numbers from which the search bot judges its chances."""

from math import log
from typing import Final

from tablewright.games.rylio.rules import goals, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.pieces import Card, Goal
from tablewright.games.rylio.rules.reckoning import hp, max_hp, stat
from tablewright.games.rylio.rules.stakes import Stakes

GROWTH: Final = 2  # of the Influence that each hero's side brings, from one terrain to the next


class Standing:
    """Each number is the whole party's."""

    def __init__(self, board: Board) -> None:
        self.influence = 0
        self.attack = 0
        self.defend = 0
        self.talent = 0  # the greater of each character's Influence and Attack
        self.ally_hp = 0
        self.health = 0.0  # the share of its HP that each hero has
        for character in board.characters():
            self._count_character(board, character)
        stakes = Stakes(board)
        self.menace = 0.0
        self.dormant_menace = 0.0
        for enemy in board.enemies:
            self._count_enemy(stakes, enemy)
        self.light_for_objectives = stakes.tokens_for_objectives
        self.boss_hp = 0  # of those that must be defeated, in play or still to come
        self.rounds_to_survive = 0
        for goal in board.terms.quest.goals:
            self._count_goal(board, goal)
        self.light_in_all = sum(terrain.flip for terrain in board.terms.quest.terrains)
        self.light_to_place = 0
        self.rounds_to_light = 0.0
        self._survey_the_road(board)

    def _count_character(self, board: Board, character: Figure) -> None:
        influence = stat(board, character, script.INFLUENCE)
        attack = stat(board, character, script.ATTACK)
        self.influence += influence
        self.attack += attack
        self.defend += stat(board, character, script.DEFEND)
        self.talent += max(influence, attack)
        if character.is_hero:
            self.health += hp(board, character) / max(1, max_hp(board, character))
        else:
            self.ally_hp += hp(board, character)

    def _count_enemy(self, stakes: Stakes, enemy: Figure) -> None:
        if not stakes.will_attack(enemy):
            self.dormant_menace += stakes.menace(enemy)
        elif not enemy.is_boss:
            self.menace += stakes.menace(enemy)
        else:  # its HP matters only if the quest needs it defeated
            self.menace += stakes.onslaught(enemy)

    def _count_goal(self, board: Board, goal: Goal) -> None:
        kind, names = goal.objective.kind, goal.objective.names
        if kind == script.SURVIVE:
            left = goals.needed(board, goal) - goals.progress(board, goal)
            self.rounds_to_survive = max(self.rounds_to_survive, left)
        elif kind == script.DEFEAT_BOSS and names is not None:
            self.boss_hp += _hp_to_defeat(board, board.terms.encounters[names.id])

    def _survey_the_road(self, board: Board) -> None:
        heroes, dark_cards = len(board.players), board.dark_cards()
        ahead = board.terms.quest.terrains[board.place + board.is_lit :]
        placed = 0 if board.is_lit else board.light
        for distance, terrain in enumerate(ahead):
            wanted = max(0, terrain.flip - placed)
            influence = self.influence + heroes * (1 + GROWTH * distance)
            self.light_to_place += wanted
            self.rounds_to_light += wanted / max(heroes, influence - terrain.threshold - dark_cards)
            placed = 0

    def race_with_the_dark(self, board: Board) -> float:
        """Above 0 if the Darkness would fill before the road is lit, at its usual pace."""
        room = max(1, board.terms.cap - board.darkness)
        return log((self.rounds_to_light + 1) * max(2, len(board.players)) / room)

    def race_with_the_clock(self, board: Board) -> float:
        """The share of the rounds allowed that the rest would take. 0 if there is no deadline."""
        loss = board.terms.quest.loss
        if loss is None or loss.measure != script.ROUND:
            return 0.0
        rounds_to_fight = self.boss_hp / (self.attack + len(board.players))
        return (self.rounds_to_light + rounds_to_fight + 1) / max(1, loss.least + 1 - board.round)


def _hp_to_defeat(board: Board, boss: Card) -> int:
    if boss in board.settled:
        return 0
    size, last_form = len(board.players) - 1, boss.death
    afterwards = 0 if last_form is None else last_form.party_hp[size]
    for enemy in board.enemies:
        if enemy.card is boss:
            return hp(board, enemy) + (0 if enemy.form is last_form else afterwards)
    return (boss.survival or boss).party_hp[size] + afterwards
