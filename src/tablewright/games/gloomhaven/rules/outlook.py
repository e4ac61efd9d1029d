"""A bot's lookahead over one turn: what a line of abilities is worth, with the best move in it."""

from typing import Final

from tablewright.games.gloomhaven.rules import scenario, script, walking
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing
from tablewright.games.gloomhaven.rules.figure import FOES, Hero
from tablewright.games.gloomhaven.rules.moves import Route
from tablewright.games.gloomhaven.rules.places import Places
from tablewright.games.gloomhaven.rules.prospects import Prospect
from tablewright.games.gloomhaven.rules.script import Ability, Action

_ROUNDS_A_ROOM: Final = 5
_DAMAGE_A_TURN: Final = 2  # by one character, on average, with walking and resting
_NO_ROUTE: Final = -1_000_000


class Outlook:
    """The character will hold `in_hand` after this turn, of `cards_left` that aren't lost."""

    def __init__(self, board: Board, seat: int, in_hand: int, cards_left: int, moved: int) -> None:
        self._board = board.with_a_double(seat)
        self._hero = self._board.heroes[seat]
        self._cards_left = cards_left
        self._moved = moved
        self._places = Places(self._board, self._hero, in_hand < 2 and cards_left > 4)
        self._loss = 0
        self._lines: dict[int, list[Prospect]] = {}
        self._routes: dict[int, list[Route]] = {}
        self._strides: dict[Prospect, int] = {}
        self._journeys: dict[tuple[object, ...], int] = {}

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
        worth, cell = 0, self._hero.cell
        for at, prospect in enumerate(line):
            if prospect.picks is not None:
                return worth + self._best_pick(prospect.picks, line[at + 1 :])
            if prospect.is_journey:
                later = line[at + 1 :]
                return worth + max(self.best(later), self._best_journey(prospect, later))
            worth += prospect.worth(cell, [])
        return worth + self._places.worth(cell)

    def staying(self, line: list[Prospect]) -> int:
        return self._from(self._hero.cell, [], line)

    def after(self, route: Route, line: list[Prospect]) -> int:
        cost = self._toll(route) if route.harms else 0
        if route.cell in self._board.grid.solid:
            return self._places.worth(route.cell) - cost
        return self._from(route.cell, route.path, line) - cost

    def _from(self, cell: int, path: list[int], line: list[Prospect]) -> int:
        """With no further move."""
        worth = self._places.worth(cell)
        for prospect in line:
            if prospect.picks is not None:
                worth += _best_on_the_spot(prospect.picks, cell, path)
            elif not prospect.is_journey:
                worth += prospect.worth(cell, path)
        return worth

    def _best_pick(self, picks: list[Prospect], later: list[Prospect]) -> int:
        most = _best_on_the_spot(picks, self._hero.cell, []) + self.best(later)
        for pick in picks:
            if pick.is_journey:
                most = max(most, self._best_journey(pick, later))
        return most

    def _best_journey(self, journey: Prospect, later: list[Prospect]) -> int:
        if not journey.is_possible:
            return _NO_ROUTE
        stride = self._strides.get(journey)
        if stride is None:
            stride = self._strides[journey] = self._find_routes(journey)
        key = (stride, *later)
        most = self._journeys.get(key)
        if most is None:
            most = _NO_ROUTE
            for route in self._routes[stride]:
                most = max(most, self.after(route, later))
            self._journeys[key] = most
        return most

    def _find_routes(self, journey: Prospect) -> int:
        """Many cards move alike, so they share a stride: the number that their routes are under."""
        board, hero, step = self._board, self._hero, journey.step
        if step.ability.verb == script.TELEPORT:
            stride = -1 - step.ability.amount
            self._routes[stride] = walking.landings(board, hero, step.ability.amount)
            return stride
        points, jumps = max(0, step.profile.amount), step.profile.jumps
        tramples = any(script.is_trample(each) for each in step.doing.action.abilities)
        stride = points * 4 + 2 * int(jumps) + int(tramples)
        if stride not in self._routes:
            gait = walking.gait_of(hero, jumps)
            self._routes[stride] = walking.routes_within(board, hero, points, gait, tramples)
        return stride

    def _toll(self, route: Route) -> int:
        level = self._board.terms.level
        hurt = 0
        for cell in route.harms:
            hurt += level.trap_damage if cell in self._board.traps else level.hazard_damage
        return hurt * 11 + (100 if hurt >= self._hero.hit_points else 0)

    def _doing(self, action: Action) -> Doing:
        doing = Doing(self._hero, self._hero, self._hero.seat, action)
        doing.moved = self._moved
        return doing


def _best_on_the_spot(picks: list[Prospect], cell: int, path: list[int]) -> int:
    most = 0
    for pick in picks:
        if not pick.is_journey:
            most = max(most, pick.worth(cell, path))
    return most


def _cost_of_a_card(board: Board, hero: Hero, cards_left: int) -> int:
    """Losing one of n cards costs n / 2 turns, which matters as far as they will be needed."""
    recovers = any(
        each.verb == script.RECOVER and each.name == script.LOST
        for card in hero.hero_class.cards
        if card.level == 1 and card not in hero.lost
        for each in card.top.abilities + card.bottom.abilities
    )
    if recovers and cards_left > 3:
        return 12 + 2 * cards_left
    printed = board.terms.scenario
    if printed.goal == scenario.SURVIVE:
        needed = int(printed.goal_of) - board.round
    else:
        party = len([each for each in board.heroes if each.is_on_map()])
        toughness = sum([each.hit_points for each in board.others if each.side == FOES])
        needed = _ROUNDS_A_ROOM * (len(board.layout.rooms) - len(board.rooms))
        needed += toughness // (_DAMAGE_A_TURN * max(1, party))
    spare = (cards_left - 1) ** 2 // 4 - needed
    return 10 + cards_left // 2 * (max(4, 12 - spare) if spare >= 0 else min(24, 12 - 3 * spare))
