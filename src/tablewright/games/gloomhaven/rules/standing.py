"""How a scenario stands, in the few numbers from which the search bot judges its chances."""

from math import sqrt
from typing import Final

from tablewright.games.gloomhaven.rules import scenario, script
from tablewright.games.gloomhaven.rules.bearings import distances_to, landmarks
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import ALLY, FOES, MONSTER, SUMMON, Figure, Hero
from tablewright.games.gloomhaven.rules.stamina import can_call_back, turns_left
from tablewright.games.gloomhaven.rules.table import Table

_FARTHEST: Final = 20


class Standing:
    """Each number is the whole party's. Of closed rooms it knows only how many there are."""

    def __init__(self, table: Table) -> None:
        board = table.board
        self.on_their_feet = 0
        self.turns = 0  # that their cards will last
        self.hit_points = 0
        self.health = 0.0  # the root of the share that each has, as the last few matter most
        self.endurance = 0.0  # turns, as far as they are healthy enough to take them
        self.ailments = 0
        self.bonuses = 0
        self.items = 0
        self.hexes_to_go = 0
        for hero in board.heroes:
            if hero.is_on_map():
                self._count_hero(board, hero, table.hands[hero.seat].size())
        self.summons_hit_points = 0
        self.escort_harm = 0.0  # the share of its hit points that it has lost
        self.foes_hit_points = 0
        self.quarry_hit_points = 0
        self.monsters_attack = 0
        self.monsters = 0
        for figure in board.others:
            self._count_other(board, figure)

    def _count_hero(self, board: Board, hero: Hero, held: int) -> None:
        spent = len(hero.discards()) + len(hero.committed)
        turns = turns_left(held, spent)
        if can_call_back(hero):
            turns += turns_left(len(hero.lost) + (held + spent) // 2, 0)
        health = sqrt(hero.hit_points / hero.stats.hit_points)
        self.on_their_feet += 1
        self.turns += turns
        self.hit_points += hero.hit_points
        self.health += health
        self.endurance += health * sqrt(turns)
        self.ailments += hero.has(script.WOUND) + hero.has(script.POISON)
        self.bonuses += len(hero.active)
        self.items += len(hero.items) - len(hero.used)
        if cells := landmarks(board, hero):
            self.hexes_to_go += min(_FARTHEST, distances_to(board, cells, True)[hero.cell])

    def _count_other(self, board: Board, figure: Figure) -> None:
        if figure.kind == SUMMON:
            self.summons_hit_points += figure.hit_points
        elif figure.kind == ALLY:
            self.escort_harm += figure.missing() / figure.stats.hit_points
        elif figure.side == FOES:
            toughness = figure.hit_points + 2 * figure.stats.shield
            self.foes_hit_points += toughness
            printed = board.terms.scenario
            if printed.goal == scenario.KILL and figure.letter == printed.goal_of:
                self.quarry_hit_points += toughness
            if figure.kind == MONSTER:
                self.monsters += 1
                self.monsters_attack += figure.stats.attack
