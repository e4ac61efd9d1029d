"""What it is worth to a character to end its turn on each hex."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.appraisal import loot_worth
from tablewright.games.gloomhaven.rules.bearings import UNREACHED, distances_to, distances_to_work
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import profile_of
from tablewright.games.gloomhaven.rules.figure import ALLY, PARTY, Figure, Hero

_STEP: Final = 7  # the worth of coming one hex nearer to where the work is
_STRAGGLING: Final = 5  # hexes from a door that is about to be opened


@mypyc_attr(acyclic=True)
class _Threat:
    """What a monster is expected to do next: by its card if that is face up and still to come."""

    def __init__(self, board: Board, monster: Figure, rivals: list[int]) -> None:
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
        self.rival = min([self.distances[cell] for cell in rivals]) if rivals else UNREACHED

    def at(self, cell: int) -> int:
        """In quarters of a point. A monster goes for whoever is nearest."""
        gap = self.distances[cell]
        if gap > self.reach:
            return 0
        share = 4 if gap < self.rival else 2 if gap == self.rival else 1
        return self.blow * share if self.is_certain else self.blow * share // 2


class Places:
    def __init__(self, board: Board, hero: Hero, must_rest: bool) -> None:
        self._board = board
        self._hero = hero
        self._must_rest = must_rest
        self.to_go = distances_to_work(board, hero)
        rivals = [each.cell for each in board.figures() if each.side == PARTY and each is not hero]
        self._threats = [_Threat(board, each, rivals) for each in board.monsters()]
        self._in_the_way = _escorts_way(board)
        self._worths: list[int | None] = [None] * len(board.terrain)

    def worth(self, cell: int) -> int:
        worth = self._worths[cell]
        if worth is None:
            board = self._board
            worth = loot_worth(board, cell) - _STEP * max(0, self.to_go[cell])
            worth -= self._in_the_way.get(cell, 0)
            worth -= self._rashness(cell) if cell in board.grid.solid else self._danger(cell)
            self._worths[cell] = worth
        return worth

    def _rashness(self, door: int) -> int:
        """Of opening a door now: in a fight, ahead of the party, or just before a rest."""
        if self._threats:
            return 40
        board = self._board
        distances = distances_to(board, [door], False)
        others = [each for each in board.heroes if each.is_on_map() and each is not self._hero]
        is_alone = bool(others) and min([distances[each.cell] for each in others]) > _STRAGGLING
        return 2 * _STEP if is_alone or self._must_rest else 0

    def _danger(self, cell: int) -> int:
        quarters = 0
        for threat in self._threats:
            quarters += threat.at(cell)
        return quarters * 10 // (self._hero.hit_points + 2)


def _escorts_way(board: Board) -> dict[int, int]:
    """The cost of standing where an escorted ally is going, or will step next."""
    costs: dict[int, int] = {}
    for figure in board.others:
        if figure.kind == ALLY and (mark := board.terms.scenario.key[figure.letter].goes_to):
            home = board.layout.cells_marked(mark)[0]
            is_hidden = home in board.grid.solid
            to_home = distances_to(board, board.closed_doors() if is_hidden else [home], False)
            for cell in board.grid.within([figure.cell], figure.stats.move):
                if to_home[cell] < to_home[figure.cell]:
                    costs[cell] = 2 * _STEP
            costs[home] = 8 * _STEP
    return costs
