"""An ability's numbers, with every rider that applies folded in."""

from mypy_extensions import mypyc_attr

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.script import Rider, Shape


@mypyc_attr(acyclic=True, free_list_len=1)
class Profile:
    def __init__(self, verb: str, amount: int) -> None:
        self.verb = verb
        self.printed = amount
        self.amount = amount
        self.range = 0
        self.targets = 1
        self.printed_targets = 1  # a later Target replaces these, but not those added
        self.pierce = 0
        self.push = 0
        self.pull = 0
        self.conditions = 0
        self.repeats: tuple[int, ...] = ()  # conditions named again, which matters for cards
        self.jumps = False
        self.has_advantage = False
        self.drains = False
        self.delays = False
        self.doublings = 0
        self.xp = 0
        self.heals_self = 0
        self.shields_self = 0
        self.shape: Shape | None = None
        self.infuses: tuple[str, ...] = ()
        self.counted: tuple[Rider, ...] = ()  # riders whose amount waits on the board

    def copy(self) -> "Profile":
        twin = Profile(self.verb, self.printed)
        twin.amount = self.amount
        twin.range = self.range
        twin.targets = self.targets
        twin.printed_targets = self.printed_targets
        twin.pierce = self.pierce
        twin.push = self.push
        twin.pull = self.pull
        twin.conditions = self.conditions
        twin.repeats = self.repeats
        twin.jumps = self.jumps
        twin.has_advantage = self.has_advantage
        twin.drains = self.drains
        twin.delays = self.delays
        twin.doublings = self.doublings
        twin.xp = self.xp
        twin.heals_self = self.heals_self
        twin.shields_self = self.shields_self
        twin.shape = self.shape
        twin.infuses = self.infuses
        twin.counted = self.counted
        return twin

    def reach(self) -> int:
        return max(1, self.range)

    def add(self, riders: tuple[Rider, ...]) -> None:
        for rider in riders:
            self._add(rider)

    def _add(self, rider: Rider) -> None:
        kind = rider.kind
        if kind == script.MORE:
            self._add_more(rider)
        elif kind == script.RANGE:
            self.range = rider.amount
        elif kind == script.CONDITION:
            bit = script.CONDITIONS[rider.name]
            if self.conditions & bit:
                self.repeats = (*self.repeats, bit)
            self.conditions |= bit
        elif kind == script.TARGET:
            self.targets += rider.amount - self.printed_targets
            self.printed_targets = rider.amount
        elif kind == script.ADD_TARGET:
            self.targets += 1
        elif kind == script.PIERCE:
            self.pierce += rider.amount
        elif kind == script.PUSH:
            self.push += rider.amount
        elif kind == script.PULL:
            self.pull += rider.amount
        elif kind == script.JUMP:
            self.jumps = True
        elif kind == script.ADVANTAGE:
            self.has_advantage = True
        elif kind == script.DOUBLE:
            self.doublings += 1
        elif kind == script.XP:
            self.xp += rider.amount
        elif kind == script.HEAL_SELF:
            self.heals_self += rider.amount
        elif kind == script.SHIELD_SELF:
            self.shields_self += rider.amount
        elif kind == script.INFUSE:
            self.infuses = (*self.infuses, rider.name)
        elif kind == script.DRAIN:
            self.drains = True
        elif kind == script.DELAY:
            self.delays = True
        elif rider.shape is not None:
            self.shape = rider.shape
            self.range = 0 if rider.shape.is_melee else self.reach()

    def _add_more(self, rider: Rider) -> None:
        if rider.name == script.RANGE:
            if self.range:  # no bonus makes a melee attack ranged
                self.range = max(1, self.range + rider.amount)
        elif rider.name == self.verb:
            if rider.per:
                self.counted = (*self.counted, rider)
            else:
                self.amount += rider.amount
