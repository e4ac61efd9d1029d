"""A bot's lookahead over one turn: what each hex is worth, and so each pair of actions."""

from heapq import heappop, heappush
from typing import Final

from tablewright.games.gloomhaven.rules import effects, paths, scenario, script, walking
from tablewright.games.gloomhaven.rules.appraisal import (
    loot_worth,
    nearest_enemy,
    step_worth,
    with_elements,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing, Step, is_hostile
from tablewright.games.gloomhaven.rules.figure import FOES, Hero
from tablewright.games.gloomhaven.rules.moves import Route
from tablewright.games.gloomhaven.rules.script import Ability, Action

_STEP: Final = 7  # the worth of coming one hex nearer to where the work is
_DOOR_CAN_WAIT: Final = 6
_UNREACHED: Final = 60


class Outlook:
    """It tries the character in other places, so it works on its own copy of the board."""

    def __init__(self, board: Board, seat: int, cards_in_hand: int) -> None:
        self.board = board.copy()
        self.hero: Hero = self.board.heroes[seat]
        self._cards_left = cards_in_hand + len(self.hero.discards()) + len(self.hero.committed)
        self._to_go = _distances_to_work(self.board, self.hero)
        self._places: dict[int, int] = {}
        self._routes: dict[int, list[Route]] = {}
        self._known: dict[int, dict[int, int]] = {}

    def to_go(self) -> int:
        return self._to_go[self.hero.cell]

    def loss_cost(self, action: Action) -> int:
        """A card lost early costs many turns. In the last room it costs few."""
        if not action.is_lost:
            return 0
        board = self.board
        printed = board.terms.scenario
        if printed.goal == scenario.SURVIVE:
            is_late = board.round + 3 >= int(printed.goal_of)
        else:
            is_late = len(board.rooms) == len(board.layout.rooms)
        recovers = any(
            each.verb == script.RECOVER and each.name == script.LOST
            for card in self.hero.hero_class.cards
            if card.level == 1 and card not in self.hero.lost
            for each in card.top.abilities + card.bottom.abilities
        )
        if action.is_unrecoverable:
            return 24 * self._cards_left
        return 12 + self._cards_left * (3 if is_late or recovers else 6)

    def best(self, abilities: list[Ability], moves_left: int = 2) -> int:
        """Of doing these in order from where it stands, and of where it then is."""
        worth = 0
        for at, ability in enumerate(abilities):
            if ability.verb != script.MOVE:
                worth += self._worth(ability)
                continue
            step = self._step(ability)
            if step is not None and moves_left:
                later = abilities[at + 1 :]
                routes = self.routes(step.profile.amount, step.profile.jumps)
                onward = [self.after(route, later, moves_left - 1) for route in routes]
                return worth + max([self.best(later, moves_left - 1), *onward])
        return worth + self._place(self.hero.cell)

    def after(self, route: Route, abilities: list[Ability], moves_left: int = 0) -> int:
        board, hero = self.board, self.hero
        level = board.terms.level
        hurt = sum(
            [level.trap_damage if c in board.traps else level.hazard_damage for c in route.harms]
        )
        cost = hurt * 11 + (100 if hurt >= hero.hit_points else 0)
        if route.cell in board.grid.solid:
            return self._place(route.cell) - cost
        start = hero.cell
        hero.cell = route.cell
        worth = self.best(abilities, min(moves_left, 0))
        hero.cell = start
        return worth - cost

    def routes(self, points: int, jumps: bool) -> list[Route]:
        key = (self.hero.cell * 64 + points) * 2 + int(jumps)
        if key not in self._routes:
            gait = walking.gait_of(self.hero, jumps)
            self._routes[key] = walking.routes_within(self.board, self.hero, max(0, points), gait)
        return self._routes[key]

    def _step(self, ability: Ability) -> Step | None:
        step = Step(Doing(self.hero, self.hero, self.hero.seat, Action((ability,))), ability)
        return step if effects.may_perform(step) and with_elements(self.board, step) else None

    def _worth(self, ability: Ability) -> int:
        """Only harm depends much on the hex, so the rest is worked out once."""
        known = self._known.setdefault(id(ability), {})
        cell = -1 if -1 in known else self.hero.cell
        if cell not in known:
            step = self._step(ability)
            if step is None:
                known[-1] = 0
                return 0
            scope = ability.scope
            reach = step.profile.reach() + (2 if step.profile.shape else 0)
            reach = (
                reach if scope is None else scope.within + (0 if scope.around == script.SELF else 9)
            )
            is_placed = is_hostile(step.profile) or ability.verb == script.LOOT
            is_far = is_hostile(step.profile) and 0 < reach < nearest_enemy(self.board, cell)
            cell = cell if is_placed else -1
            known[cell] = 0 if is_far else step_worth(self.board, step)
        return known[cell]

    def _place(self, cell: int) -> int:
        if cell not in self._places:
            board = self.board
            worth = -_STEP * max(0, self._to_go[cell]) + loot_worth(board, cell)
            if cell in board.grid.solid:
                worth -= (
                    40 if board.monsters() and self._to_go[self.hero.cell] < _DOOR_CAN_WAIT else 0
                )
            else:
                worth -= self._danger(cell)
            self._places[cell] = worth
        return self._places[cell]

    def _danger(self, cell: int) -> int:
        distances = self.board.grid.distances(cell)
        blows = 0
        for monster in self.board.monsters():
            gap, stats = distances[monster.cell], monster.stats
            if gap <= stats.move + max(1, stats.range) and not monster.has(script.STUN):
                blows += stats.attack * (3 if gap == 1 else 2 if gap == 2 else 1)
        return blows * 12 // (self.hero.hit_points + 2)


def _distances_to_work(board: Board, hero: Hero) -> list[int]:
    """From each hex, to the nearest enemy, door, plate or goal treasure. Two hexes from an enemy
    is near enough."""
    printed = board.terms.scenario
    is_fighting = bool(board.monsters())
    delay = _DOOR_CAN_WAIT if is_fighting else 0
    sources = [(-2, each.cell) for each in board.others if each.side == FOES]
    if printed.goal != scenario.SURVIVE:
        sources += [(delay, door) for door in board.closed_doors() if not board.is_locked(door)]
    for cell in board.treasures:
        if printed.key[board.layout.marks[cell]].holds == scenario.GOAL:
            sources.append((-1, cell))
    for index, happening in enumerate(printed.happenings):
        if happening.when == scenario.PLATE and index not in board.happened:
            for cell in board.layout.cells_marked(happening.of):
                standing = board.at(cell)
                if cell not in board.grid.solid and (standing is None or standing is hero):
                    sources.append((delay, cell))
    if not sources:
        sources = [(-2, each.cell) for each in board.others if each.letter] or [(-9, hero.cell)]
    found = [_UNREACHED] * len(board.terrain)
    sources.sort()
    while sources:
        distance, cell = heappop(sources)
        if distance >= found[cell]:
            continue
        found[cell] = distance
        terrain = board.terrain[cell]
        cost = 1 if terrain == paths.OPEN else 2 if terrain == paths.DIFFICULT else 3
        for other in board.layout.whole.neighbors[cell]:
            if other not in board.grid.solid and board.terrain[other] != paths.OBSTACLE:
                heappush(sources, (distance + cost, other))
    return found
