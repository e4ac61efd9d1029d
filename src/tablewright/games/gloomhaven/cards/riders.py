"""The parts that any text may have: numbers, riders, scopes and clauses."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from lark import Token, Transformer, v_args

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.script import (
    Clause,
    Rider,
    Scope,
    Shape,
    Test,
)
from tablewright.packs.grammar import TextError, id_named, number

MOST = 20
"""Of any number on a card. Searching the map grows quickly with move, push and pull."""


@dataclass(frozen=True)
class Names:
    """What a text may name, by id."""

    summons: Mapping[str, str] = field(default_factory=dict)
    shapes: Mapping[str, Shape] = field(default_factory=dict)

    @cached_property
    def areas(self) -> dict[str, str]:
        """Not to be asked for until every shape is in."""
        return {id: shape.name for id, shape in self.shapes.items()}


def amount_of(digits: str, least: int = 0) -> int:
    return number(digits, -MOST if digits[0] in "+-" else least, MOST)


@v_args(inline=True)
class RiderReader(Transformer[Token, Any]):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules stand for the word that they kept, a list, or their own name."""
        if data in ("elements", "riders", "tests", "inner", "traits"):
            return tuple(children)
        return children[0].casefold() if children else str(data)

    def more(self, digits: str, statistic: str, per: str | None) -> Rider:
        return Rider(script.MORE, amount_of(digits), statistic, per or "")

    def numbered(self, kind: str, digits: str) -> Rider:
        return Rider(kind, amount_of(digits, 1))

    def heal_self(self, digits: str) -> Rider:
        return self.numbered(script.HEAL_SELF, digits)

    def shield_self(self, digits: str) -> Rider:
        return self.numbered(script.SHIELD_SELF, digits)

    def infuse_rider(self, element: str) -> Rider:
        return Rider(script.INFUSE, name=element)

    def add_target_rider(self) -> Rider:
        return Rider(script.ADD_TARGET)

    def drain(self) -> Rider:
        return Rider(script.DRAIN)

    def delay(self) -> Rider:
        return Rider(script.DELAY)

    def bare(self, kind: str) -> Rider:
        return Rider(kind)

    def condition_rider(self, name: str) -> Rider:
        return Rider(script.CONDITION, name=name)

    def area(self, words: str) -> Rider:
        id = id_named("area", words[len("area") :].strip(), self._names.areas)
        return Rider(script.AREA, shape=self._names.shapes[id])

    def self_scope(self) -> Scope:
        return Scope(script.SELF)

    def attacker_scope(self) -> Scope:
        return Scope(script.ENEMIES, around=script.ATTACKER)

    def within_scope(self, everyone: str, group: str, digits: str) -> Scope:
        if everyone == script.FRIENDS and group != script.ALLIES:
            raise TextError("'self and all' goes only with 'allies'")
        return Scope(script.FRIENDS if everyone == script.FRIENDS else group, amount_of(digits, 1))

    def adjacent_scope(self, everyone: str, group: str) -> Scope:
        return self.within_scope(everyone, group, "1")

    def it_scope(self, everyone: str, group: str) -> Scope:
        return replace(self.adjacent_scope(everyone, group), around=script.IT)

    def path_scope(self, everyone: str, group: str) -> Scope:
        return replace(self.adjacent_scope(everyone, group), around=script.PATH)

    def consume_clause(self, elements: tuple[str, ...], riders: tuple[Rider, ...]) -> Clause:
        return Clause(elements, (), riders)

    def test_clause(self, tests: tuple[Test, ...], riders: tuple[Rider, ...]) -> Clause:
        return Clause((), tests, riders)

    def only_clause(self, tests: tuple[Test, ...]) -> tuple[Test, ...]:
        return tests

    def frail(self, digits: str) -> int:
        return amount_of(digits, 1)

    def negation(self, state: str) -> Test:
        return Test(state, True, is_negated=True)

    def target_test(self, what: str | int | Test) -> Test:
        if isinstance(what, Test):
            return what
        return Test(what, True) if isinstance(what, str) else Test(script.FRAIL, True, what)

    def own_test(self, what: str | int | Test) -> Test:
        return replace(self.target_test(what), of_target=False)
