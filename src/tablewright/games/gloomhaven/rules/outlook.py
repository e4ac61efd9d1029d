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
from tablewright.games.gloomhaven.rules.doing import Doing, Step, is_hostile, profile_of
from tablewright.games.gloomhaven.rules.figure import ALLY, FOES, PARTY, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import Route
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.script import Ability, Action

_STEP: Final = 7  # the worth of coming one hex nearer to where the work is
_DOOR_CAN_WAIT: Final = 8
_STRAGGLING: Final = 5  # hexes from a door that is about to be opened
_UNREACHED: Final = 60
_ROUNDS_A_ROOM: Final = 5
_DAMAGE_A_TURN: Final = 2  # by one character, on average, with walking and resting
_ANYWHERE: Final = -1
_ON_OBSTACLES: Final = (script.CREATE, script.DESTROY, script.SHIFT)


class _Threat:
    """What a monster is expected to do next: by its card if that is face up and still to come."""

    def __init__(self, board: Board, monster: Figure, hero: Hero) -> None:
        stats = monster.stats
        self.distances = board.grid.distances(monster.cell)
        self.blow = stats.attack
        move, reach = stats.move, max(1, stats.range)
        slot = board.slot(monster.breed) if board.active and not monster.acted else None
        tactic = slot.tactic if slot is not None else None
        self.is_certain = tactic is not None and not board.terms.breeds[monster.breed].is_boss
        if tactic is not None and self.is_certain:
            move = self.blow = 0
            for ability in tactic.action.abilities:
                if ability.verb == script.MOVE and not self.blow:
                    move += profile_of(monster, ability).amount
                elif ability.verb == script.ATTACK:
                    profile = profile_of(monster, ability)
                    self.blow += profile.amount
                    reach = profile.reach()
        if monster.has(script.STUN | script.DISARM):
            self.blow = 0
        self.reach = reach + (0 if monster.has(script.IMMOBILIZE) else move)
        others = [each for each in board.figures() if each.side == PARTY and each is not hero]
        self.rival = min([self.distances[each.cell] for each in others] or [_UNREACHED])

    def at(self, cell: int) -> int:
        """In quarters of a point. A monster goes for whoever is nearest."""
        gap = self.distances[cell]
        if gap > self.reach:
            return 0
        share = 4 if gap < self.rival else 2 if gap == self.rival else 1
        return self.blow * share if self.is_certain else self.blow * share // 2


class Outlook:
    """It tries the character in other places, so it works on its own copy of the board.

    It holds `hand` now, and will hold `in_hand` after this turn, of `cards_left` that aren't lost.
    """

    def __init__(
        self, board: Board, seat: int, hand: list[Card], in_hand: int, cards_left: int, moved: int
    ) -> None:
        self.board = board.copy()
        self.hero: Hero = self.board.heroes[seat]
        self._in_hand = in_hand
        self._cards_left = cards_left
        self._moved = moved
        self._path: list[int] = []
        self._to_go = _distances_to_work(self.board, self.hero)
        self._threats = [_Threat(self.board, each, self.hero) for each in self.board.monsters()]
        self._in_the_way = _escorts_way(self.board)
        self._loss = _cost_of_a_card(self.board, self.hero, cards_left)
        self._actions: dict[int, Action] = {}
        for card in [*hand, *self.hero.committed]:
            for action in (card.top, card.bottom):
                for ability in action.abilities:
                    for each in script.alternatives(ability):
                        self._actions[id(each)] = action
        self._places: dict[int, int] = {}
        self._routes: dict[int, list[Route]] = {}
        self._strides: dict[int, int] = {}
        self._known: dict[int, dict[int, int]] = {}

    def to_go(self) -> int:
        return self._to_go[self.hero.cell]

    def loss_cost(self, action: Action) -> int:
        if not action.is_lost:
            return 0
        # Calling lost cards back is done once, so it waits until few are left to lose.
        return 24 * self._cards_left if action.is_unrecoverable else self._loss

    def best(self, abilities: list[Ability], may_move: bool = True) -> int:
        """Of doing these in order from where it stands, and of where it then is."""
        worth = 0
        for at, ability in enumerate(abilities):
            if ability.verb == script.EITHER:
                return worth + self._best_pick(ability, abilities[at + 1 :], may_move)
            if not _is_journey(ability):
                worth += self._worth(ability)
            elif may_move:
                later = abilities[at + 1 :]
                most = self.best(later)
                for route in self._routes_of(ability):
                    most = max(most, self.after(route, later))
                return worth + most
        return worth + self._place(self.hero.cell)

    def _best_pick(self, either: Ability, later: list[Ability], may_move: bool) -> int:
        options = list(either.inner) if self._step(either) is not None else []
        most = max([0] + [self._worth(each) for each in options if not _is_journey(each)])
        most += self.best(later, may_move)
        for each in options:
            if may_move and _is_journey(each):
                for route in self._routes_of(each):
                    most = max(most, self.after(route, later))
        return most

    def after(self, route: Route, abilities: list[Ability]) -> int:
        board, hero = self.board, self.hero
        level = board.terms.level
        hurt = 0
        for cell in route.harms:
            hurt += level.trap_damage if cell in board.traps else level.hazard_damage
        cost = hurt * 11 + (100 if hurt >= hero.hit_points else 0)
        if route.cell in board.grid.solid:
            return self._place(route.cell) - cost
        start = hero.cell
        hero.cell, self._path = route.cell, route.path
        worth = self.best(abilities, False)
        hero.cell, self._path = start, []
        return worth - cost

    def _routes_of(self, ability: Ability) -> list[Route]:
        """Many cards move alike, so they share their routes."""
        if id(ability) not in self._strides:
            step = self._step(ability)
            key = 0
            if step is not None and ability.verb == script.TELEPORT:
                key = -1 - ability.amount
                self._routes[key] = walking.landings(self.board, self.hero, ability.amount)
            elif step is not None:
                points, jumps = max(0, step.profile.amount), step.profile.jumps
                tramples = any(_is_trample(each) for each in step.doing.action.abilities)
                key = points * 4 + 2 * int(jumps) + int(tramples)
                if key not in self._routes:
                    gait = walking.gait_of(self.hero, jumps)
                    routes = walking.routes_within(self.board, self.hero, points, gait, tramples)
                    self._routes[key] = routes
            self._strides[id(ability)] = key
        return self._routes.get(self._strides[id(ability)], [])

    def _step(self, ability: Ability) -> Step | None:
        action = self._actions.get(id(ability)) or Action((ability,))
        doing = Doing(self.hero, self.hero, self.hero.seat, action)
        doing.moved = self._moved + len(self._path)
        if _is_trample(ability):
            doing.passed = [each for each in self.board.others if each.cell in self._path]
        step = Step(doing, ability)
        return step if effects.may_perform(step) and with_elements(self.board, step) else None

    def _worth(self, ability: Ability) -> int:
        """Most of what is not harm depends little on the hex, so it is worked out once."""
        known = self._known.get(id(ability))
        if known is None:
            known = self._known[id(ability)] = {}
        cell = self.hero.cell
        key = _ANYWHERE if _ANYWHERE in known else cell
        if key in known:
            return known[key]
        step = self._step(ability)
        if step is None:
            known[_ANYWHERE] = 0
            return 0
        if _is_trample(ability):
            return step_worth(self.board, step)
        scope = ability.scope
        if is_hostile(step.profile):
            reach = step.profile.reach() + (2 if step.profile.shape else 0)
            reach = reach if scope is None else scope.within
            if 0 < reach < nearest_enemy(self.board, cell):
                known[cell] = 0
                return 0
        elif not _depends_on_the_hex(step):
            key = _ANYWHERE
        known[key] = step_worth(self.board, step)
        return known[key]

    def _place(self, cell: int) -> int:
        if cell not in self._places:
            board = self.board
            worth = loot_worth(board, cell) - _STEP * max(0, self._to_go[cell])
            worth -= self._in_the_way.get(cell, 0)
            worth -= self._rashness(cell) if cell in board.grid.solid else self._danger(cell)
            self._places[cell] = worth
        return self._places[cell]

    def _rashness(self, door: int) -> int:
        """Of opening a door now: in a fight, ahead of the party, or just before a rest."""
        if self._threats:
            return 40
        distances = self.board.layout.whole.distances(door)
        others = [each for each in self.board.heroes if each.is_on_map() and each is not self.hero]
        is_alone = bool(others) and min([distances[each.cell] for each in others]) > _STRAGGLING
        must_rest = self._in_hand < 2 and self._cards_left > 4
        return 2 * _STEP if is_alone or must_rest else 0

    def _danger(self, cell: int) -> int:
        quarters = 0
        for threat in self._threats:
            quarters += threat.at(cell)
        return quarters * 10 // (self.hero.hit_points + 2)


def _depends_on_the_hex(step: Step) -> bool:
    if step.profile.verb == script.LOOT or step.profile.verb in _ON_OBSTACLES:
        return True
    return any(each.per == script.PER_ADJACENT_ALLY for each in step.profile.counted)


def _is_journey(ability: Ability) -> bool:
    return ability.verb == script.MOVE or ability.verb == script.TELEPORT


def _is_trample(ability: Ability) -> bool:
    return ability.scope is not None and ability.scope.around == script.PATH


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


def _escorts_way(board: Board) -> dict[int, int]:
    """The cost of standing where an escorted ally is going, or will step next."""
    costs: dict[int, int] = {}
    for figure in board.others:
        mark = board.terms.scenario.key[figure.letter].goes_to if figure.kind == ALLY else ""
        for home in board.layout.cells_marked(mark)[:1]:
            to_home = board.layout.whole.distances(home)
            for cell in board.grid.within([figure.cell], figure.stats.move):
                if to_home[cell] < to_home[figure.cell]:
                    costs[cell] = 2 * _STEP
            costs[home] = 8 * _STEP
    return costs


def _work_sites(board: Board, hero: Hero) -> list[tuple[int, int]]:
    """Each with a handicap in hexes. Two hexes from an enemy is near enough."""
    printed = board.terms.scenario
    delay = _DOOR_CAN_WAIT if board.monsters() else 0
    sites = [(-2, each.cell) for each in board.others if each.side == FOES]
    doors = board.closed_doors() if printed.goal != scenario.SURVIVE else []
    sites += [(delay, door) for door in doors if not board.is_locked(door)]
    for cell in board.treasures:
        if printed.key[board.layout.marks[cell]].holds == scenario.GOAL:
            sites.append((-1, cell))
    for index, happening in enumerate(printed.happenings):
        if happening.when == scenario.PLATE and index not in board.happened:
            sites += [(delay, cell) for cell in _own_plates(board, hero, happening.of)]
    if sites:
        return sites
    waiting = [(-2, each.cell) for each in board.others if each.kind == ALLY]
    return waiting or [(-2, door) for door in doors] or [(-9, hero.cell)]


def _own_plates(board: Board, hero: Hero, letter: str) -> list[int]:
    """Each plate falls to the nearest character who has none, and the rest wait by the door."""
    free = [each for each in board.heroes if each.is_on_map()]
    plates = [cell for cell in board.layout.cells_marked(letter) if cell not in board.grid.solid]
    claims = [
        (board.distance(cell, each.cell), each.seat, cell) for cell in plates for each in free
    ]
    seats: list[int] = []
    for _, seat, cell in sorted(claims):
        if cell in plates and seat not in seats:
            if seat == hero.seat:
                return [cell]
            plates.remove(cell)
            seats.append(seat)
    return []


def _distances_to_work(board: Board, hero: Hero) -> list[int]:
    """From each hex, to the nearest enemy, door, plate or goal treasure."""
    found = [_UNREACHED] * len(board.terrain)
    frontier = sorted(_work_sites(board, hero))
    while frontier:
        distance, cell = heappop(frontier)
        if distance >= found[cell]:
            continue
        found[cell] = distance
        terrain = board.terrain[cell]
        distance += 1 if terrain == paths.OPEN else 2 if terrain == paths.DIFFICULT else 3
        for other in board.layout.whole.neighbors[cell]:
            is_floor = other not in board.grid.solid and board.terrain[other] != paths.OBSTACLE
            if is_floor and distance < found[other]:
                heappush(frontier, (distance, other))
    return found
