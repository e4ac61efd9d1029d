"""A bot's lookahead over one turn: what a line of abilities is worth, with the best move in it."""

from typing import Final

from tablewright.games.gloomhaven.rules import scenario, script, walking
from tablewright.games.gloomhaven.rules.appraisal import nearest_enemy
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing, Step
from tablewright.games.gloomhaven.rules.figure import FOES, Hero
from tablewright.games.gloomhaven.rules.moves import Route
from tablewright.games.gloomhaven.rules.places import Places
from tablewright.games.gloomhaven.rules.prospects import Prospect
from tablewright.games.gloomhaven.rules.script import Ability, Action
from tablewright.games.gloomhaven.rules.stamina import can_call_back
from tablewright.games.gloomhaven.rules.strides import Stop, Stride
from tablewright.games.gloomhaven.rules.ways import ways_within

_ROUNDS_A_ROOM: Final = 5
_DAMAGE_A_TURN: Final = 2  # by one character, on average, with walking and resting


class Outlook:
    """The character will hold `in_hand` after this turn, of `cards_left` that aren't lost."""

    def __init__(self, board: Board, seat: int, in_hand: int, cards_left: int, moved: int) -> None:
        self._board = board.with_a_double(seat)
        self._hero = self._board.heroes[seat]
        self._cards_left = cards_left
        self._moved = moved
        self._places = Places(self._board, self._hero, in_hand < 2 and cards_left > 4)
        self._here = self._stop(self._hero.cell, [], [])
        self._loss = 0
        self._lines: dict[int, list[Prospect]] = {}
        self._strides: dict[int, Stride] = {}
        self._strides_by_step: dict[Step, Stride] = {}

    def to_go(self) -> int:
        return self._places.to_go[self._hero.cell]

    def loss_cost(self, action: Action) -> int:
        if not action.is_lost:
            return 0
        if action.is_unrecoverable:  # calling lost cards back is done once, so it waits
            return 24 * self._cards_left
        self._loss = self._loss or _cost_of_a_card(self._board, self._hero, self._cards_left)
        return self._loss

    def line(self, action: Action) -> list[Prospect]:
        """Of a card's half or a basic action. The list is shared."""
        line = self._lines.get(id(action))
        if line is None:
            doing = self._doing(action)
            line = [Prospect(self._board, doing, each) for each in action.abilities]
            self._lines[id(action)] = line
        return line

    def prospect(self, ability: Ability, action: Action) -> Prospect:
        return Prospect(self._board, self._doing(action), ability)

    def best(self, line: list[Prospect]) -> int:
        """Of doing these in order from where it stands, and of where it then is."""
        here = self._here
        worth = 0
        for at, prospect in enumerate(line):
            on_the_spot = prospect.worth(here.cell, here.path, here.gap)
            if prospect.journeys:
                later = line[at + 1 :]
                most = on_the_spot + self.best(later)
                for journey in prospect.journeys:
                    most = max(most, self._stride(journey).best(later))
                return worth + most
            worth += on_the_spot
        return worth + here.worth

    def staying(self, line: list[Prospect]) -> int:
        return self._here.worth_with(line)

    def after(self, route: Route, line: list[Prospect]) -> int:
        return self._stop(route.cell, route.path, route.harms).worth_with(line)

    def is_reusable(self) -> bool:
        """For another question, whose answer must not depend on what was asked first."""
        return not any(each.heeds_the_way() for line in self._lines.values() for each in line)

    def _stride(self, journey: Step) -> Stride:
        stride = self._strides_by_step.get(journey)
        if stride is None:
            is_teleport = journey.ability.verb == script.TELEPORT
            stride = self._teleport(journey) if is_teleport else self._move(journey)
            self._strides_by_step[journey] = stride
        return stride

    def _teleport(self, journey: Step) -> Stride:
        routes = walking.landings(self._board, self._hero, journey.ability.amount)
        return Stride([self._stop(each.cell, each.path, each.harms) for each in routes])

    def _move(self, journey: Step) -> Stride:
        """Many cards move alike, so they share one."""
        board, hero = self._board, self._hero
        points, gait = max(0, journey.profile.amount), walking.gait_of(hero, journey.profile.jumps)
        tramples = any(script.is_trample(each) for each in journey.doing.action.abilities)
        key = points * 8 + gait * 2 + int(tramples)
        if key not in self._strides:
            stops = [
                self._stop(way.cell, way.path, walking.harms_on(board, way.path, gait))
                for way in ways_within(board, hero, points, gait, tramples)
            ]
            self._strides[key] = Stride(stops)
        return self._strides[key]

    def _stop(self, cell: int, path: list[int], harms: list[int]) -> Stop:
        board = self._board
        hurt, level = 0, board.terms.level
        for each in harms:
            hurt += level.trap_damage if each in board.traps else level.hazard_damage
        cost = hurt * 11 + (100 if hurt >= self._hero.hit_points else 0)
        worth, gap = self._places.worth(cell) - cost, nearest_enemy(board, cell)
        return Stop(cell, path, worth, gap, cell in board.grid.solid)

    def _doing(self, action: Action) -> Doing:
        doing = Doing(self._hero, self._hero, self._hero.seat, action)
        doing.moved = self._moved
        return doing


def _cost_of_a_card(board: Board, hero: Hero, cards_left: int) -> int:
    """Losing one of n cards costs n / 2 turns, which matters as far as they will be needed."""
    if can_call_back(hero) and cards_left > 3:
        return 12 + 2 * cards_left
    printed = board.terms.scenario
    if printed.goal == scenario.SURVIVE:
        needed = int(printed.goal_of) - board.round
    else:
        party = len([each for each in board.heroes if each.is_on_map()])
        toughness = sum([each.hit_points for each in board.others if each.side == FOES])
        needed = _ROUNDS_A_ROOM * board.closed_rooms()
        needed += toughness // (_DAMAGE_A_TURN * max(1, party))
    spare = (cards_left - 1) ** 2 // 4 - needed
    return 10 + cards_left // 2 * (max(4, 12 - spare) if spare >= 0 else min(24, 12 - 3 * spare))
