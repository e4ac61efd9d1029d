"""A monster's turn: whom it focuses on, where it moves and whom it attacks.

Whatever ties to the end is kept, because the choice is then the players'.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.errors import TablewrightError
from tablewright.games.gloomhaven.rules.focus_aim import Aim
from tablewright.games.gloomhaven.rules.focus_groups import Groups
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.games.gloomhaven.rules.paths import Ground, Paths, Ring

MOST_OUTCOMES: Final = 100_000


@mypyc_attr(acyclic=True)
class Intent:
    """What a monster's card and statistics let it do this turn."""

    def __init__(
        self,
        at: int,
        move: int,
        reach: int,
        targets: int,
        gait: int,
        muddled: bool,
        area: tuple[Hex, ...],
        focus: int = -1,
    ) -> None:
        self.at = at
        self.move = move
        self.reach = reach  # 0 is melee
        self.targets = targets  # 0 is no attack
        self.gait = gait
        self.muddled = muddled
        self.area = area
        self.focus = focus  # the cell of an enemy to keep as focus, if it can still be attacked


@mypyc_attr(acyclic=True)
class Outcome:
    def __init__(self, to: int, attacks: list[int], focus: int, destination: int) -> None:
        self.to = to
        self.attacks = attacks  # cells, sorted
        self.focus = focus  # a cell, or -1
        self.destination = destination  # where it means to attack from, this turn or a later one


@mypyc_attr(acyclic=True)
class Attack:
    """A stop, and the groups that are equally good to attack from it."""

    def __init__(self, stop: int, groups: Groups) -> None:
        self.stop = stop
        self.groups = groups


@mypyc_attr(acyclic=True)
class Focus:
    """An enemy, and the cheapest stops to attack it from."""

    def __init__(self, enemy: int, ring_number: int, ring: Ring, stops: list[int]) -> None:
        self.enemy = enemy  # as the Aim numbers it
        self.ring_number = ring_number
        self.ring = ring
        self.stops = stops


@mypyc_attr(acyclic=True)
class Plan:
    """The steps of one monster's decision."""

    def __init__(self, ground: Ground, intent: Intent) -> None:
        self.intent = intent
        self.paths = Paths(ground, intent.at, intent.gait)
        self.aim = Aim(ground, intent.at, intent.reach, intent.targets, intent.muddled, intent.area)

    def foci(self) -> list[Focus]:
        cells = self.aim.cells
        if self.intent.focus >= 0 and self.intent.focus in cells:
            kept = self.easiest_among([cells.index(self.intent.focus)])
            if kept:
                return kept
        return self.easiest_among(list(range(len(cells))))

    def easiest_among(self, enemies: list[int]) -> list[Focus]:
        """By fewest negative hexes, then least movement, then rank."""
        found: list[Focus] = []
        number = 0
        while enemies and not found and (ring := self.paths.ring(number)) is not None:
            for enemy in enemies:
                if found and self.aim.ranks[enemy] != self.aim.ranks[found[0].enemy]:
                    break
                stops = self.aim.stops_to_attack(enemy, ring.stops)
                if stops:
                    found.append(Focus(enemy, number, ring, stops))
            number += 1
        return found

    def can_attack_now(self, focus: Focus) -> bool:
        return focus.ring.points <= self.intent.move

    def other_stops(self, focus: Focus, rings_out: int) -> list[int] | None:
        """The stops to attack from, so many rings beyond the cheapest.

        None once it has gone too far: a monster gives up neither safety nor this turn's attack
        for a better attack.
        """
        if rings_out == 0:
            return focus.stops
        ring = self.paths.ring(focus.ring_number + rings_out)
        if ring is None or ring.negatives > focus.ring.negatives:
            return None
        if ring.points > self.intent.move and self.can_attack_now(focus):
            return None
        return self.aim.stops_to_attack(focus.enemy, ring.stops)

    def best_attacks(self, focus: Focus) -> list[Attack]:
        if self.aim.most_targets == 1:
            alone = Groups(1 << focus.enemy, 1 << focus.enemy, 1)
            return [Attack(stop, alone) for stop in self._stops_for_one_target(focus)]
        rings_out, attacks = self._largest_attacks(focus)
        return self._destinations(focus, rings_out, attacks[0].stop, self._best_ranked(attacks))

    def _stops_for_one_target(self, focus: Focus) -> list[int]:
        """With no group to choose, all that is left is to shed disadvantage."""
        rings_out = 0
        while (stops := self.other_stops(focus, rings_out)) is not None:
            clear = [stop for stop in stops if not self.aim.has_disadvantage(stop, focus.enemy)]
            if clear:
                return clear
            rings_out += 1
        return focus.stops

    def _largest_attacks(self, focus: Focus) -> tuple[int, list[Attack]]:
        """By no disadvantage against the focus, then most enemies, then least movement."""
        best: list[Attack] = []
        best_worth = best_rings_out = rings_out = 0
        clear_bonus = self.aim.most_targets + 1  # outweighs any number of enemies
        while (stops := self.other_stops(focus, rings_out)) is not None:
            for stop in stops:
                bonus = 0 if self.aim.has_disadvantage(stop, focus.enemy) else clear_bonus
                for groups in self.aim.groups(stop, focus.enemy):
                    worth = bonus + groups.size
                    if worth > best_worth:
                        best, best_worth, best_rings_out = [], worth, rings_out
                    if worth == best_worth and rings_out == best_rings_out:
                        best.append(Attack(stop, groups))
            if best_worth == clear_bonus + self.aim.most_targets:
                break
            rings_out += 1
        return best_rings_out, best

    def _best_ranked(self, attacks: list[Attack]) -> list[Groups]:
        best: dict[tuple[int, int], Groups] = {}
        best_ranks: list[tuple[int, int]] = []
        for attack in attacks:
            groups = self.aim.best_ranked(attack.groups)
            ranks = [self.aim.ranks[enemy] for enemy in groups.first()]
            if not best or ranks < best_ranks:
                best, best_ranks = {}, ranks
            if ranks == best_ranks:
                best[groups.must, groups.may] = groups
        return list(best.values())

    def _destinations(
        self, focus: Focus, rings_out: int, winning_stop: int, winners: list[Groups]
    ) -> list[Attack]:
        """Where to attack a winning group from: least disadvantage, then least movement."""
        aim = self.aim
        is_hampered = aim.has_disadvantage(winning_stop, focus.enemy)
        best: list[Attack] = []
        fewest, best_rings_out = aim.most_targets + 1, rings_out
        while fewest > 0 and (stops := self.other_stops(focus, rings_out)) is not None:
            for stop in stops:
                if aim.has_disadvantage(stop, focus.enemy) != is_hampered:
                    continue
                too_close = aim.too_close(stop)
                for groups in _shared(aim.groups(stop, focus.enemy), winners):
                    hampered = groups.fewest_of(too_close)
                    if hampered < fewest:
                        best, fewest, best_rings_out = [], hampered, rings_out
                    if hampered == fewest and rings_out == best_rings_out:
                        best.append(Attack(stop, groups.preferring(~too_close)))
            rings_out += 1
        return best


def decide(ground: Ground, intent: Intent) -> list[Outcome]:
    """Every result that the players may choose between, by `to`, `attacks` and `focus`."""
    return outcomes_of(Plan(ground, intent))


def outcomes_of(plan: Plan) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for focus in plan.foci():
        attacks = plan.best_attacks(focus)
        if plan.can_attack_now(focus):
            outcomes += _attacking(plan, focus, attacks, MOST_OUTCOMES - len(outcomes))
        else:
            outcomes += _approaching(plan, focus, attacks)
    if len(outcomes) > 1:
        outcomes.sort(key=_order)
    return outcomes or [Outcome(plan.intent.at, [], -1, plan.intent.at)]


def approach(ground: Ground, intent: Intent, destination: int) -> list[int]:
    """The best stops on the way to any cell, even a taken one. With no route, just the start."""
    return Paths(ground, intent.at, intent.gait).stops_toward(destination, intent.move)


def routes(ground: Ground, intent: Intent, to: int) -> list[list[int]]:
    """Cheapest paths, as the cells entered: one for each set of negative hexes it could suffer."""
    return Paths(ground, intent.at, intent.gait).routes(to)


def _attacking(plan: Plan, focus: Focus, attacks: list[Attack], room: int) -> list[Outcome]:
    cells = plan.aim.cells
    cell = cells[focus.enemy]
    if plan.aim.most_targets == 1:
        hits = plan.intent.targets > 0
        return [Outcome(each.stop, [cell] if hits else [], cell, each.stop) for each in attacks]
    found: dict[tuple[int, tuple[int, ...]], Outcome] = {}
    for attack in attacks:
        _refuse_past(room, attack.groups.count())
        for group in attack.groups.listed():
            hit = sorted([cells[enemy] for enemy in group])
            found[attack.stop, tuple(hit)] = Outcome(attack.stop, hit, cell, attack.stop)
        _refuse_past(room, len(found))
    return list(found.values())


def _approaching(plan: Plan, focus: Focus, attacks: list[Attack]) -> list[Outcome]:
    found: dict[int, Outcome] = {}
    for destination in sorted({attack.stop for attack in attacks}):
        for stop in plan.paths.stops_toward(destination, plan.intent.move):
            if stop not in found:
                found[stop] = Outcome(stop, [], plan.aim.cells[focus.enemy], destination)
    return list(found.values())


def _shared(offered: list[Groups], winners: list[Groups]) -> list[Groups]:
    found: list[Groups] = []
    for groups in offered:
        if groups.size == winners[0].size:
            for winner in winners:
                both = groups.shared_with(winner)
                if both is not None:
                    found.append(both)
    return found


def _refuse_past(room: int, outcomes: int) -> None:
    if outcomes > room:
        raise TablewrightError(
            f"the monster has over {MOST_OUTCOMES:,} equally good turns, too many to list;"
            " give its enemies different initiatives"
        )


def _order(outcome: Outcome) -> tuple[int, list[int], int]:
    return outcome.to, outcome.attacks, outcome.focus
