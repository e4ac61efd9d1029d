"""What the grammar's rules for conditions and amounts build."""

from typing import Any

from lark import Token, v_args

from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import Amount, Condition
from tablewright.packs.grammar import Counting, number

STAT_NUMBERS = {name.lower(): index for index, name in enumerate(script.STATS)}
Scale = tuple[int | None, int, str]
_Bounds = tuple[int, int]
_SOME = (1, NO_LIMIT)


def amount_of(digits: str, scale: Scale | None = None) -> Amount:
    sign = -1 if digits.startswith("-") else 1
    base = sign * number(digits.lstrip("+-"))
    if scale is None:
        return Amount(base)
    gain, step, measure = scale
    if gain is None:
        return Amount(0, base, step, measure) if base else Amount(0)
    return Amount(base, sign * gain, step, measure)


@v_args(inline=True)
class Measures(Counting):
    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules only wrap one thing, or are named for a constant in `script`."""
        return children[0] if children else str(data)

    def if_lit(self) -> Condition:
        return Condition(script.IS_LIT, *_SOME)

    def if_dark(self) -> Condition:
        return Condition(script.IS_LIT, 0, 0)

    def if_darkness(self, bounds: _Bounds) -> Condition:
        return Condition(script.DARKNESS, *bounds)

    def if_round(self, digits: str, later: Token | None) -> Condition:
        round = number(digits, 1)
        return Condition(script.ROUND, round, NO_LIMIT if later else round)

    def if_terrain(self, digits: str) -> Condition:
        return Condition(script.TERRAIN, number(digits, 1), number(digits))

    def if_learned(self) -> Condition:
        return Condition(script.LESSONS, *_SOME)

    def if_damaged(self) -> Condition:
        return Condition(script.WOUNDS, *_SOME)

    def if_unhurt(self) -> Condition:
        return Condition(script.WOUNDS, 0, 0)

    def if_allies(self, bounds: _Bounds) -> Condition:
        return Condition(script.ALLIES, *bounds)

    def if_there(self, bounds: _Bounds, thing: str) -> Condition:
        return Condition(thing, *bounds)

    def deadline(self, digits: str) -> Condition:
        return Condition(script.ROUND, number(digits, 1), NO_LIMIT)

    def own_stat(self, stat: str) -> str:
        return script.OWN_STATS[STAT_NUMBERS[stat]]

    def equal(self, measure: str) -> Amount:
        return Amount(0, 1, 1, measure)

    def one(self) -> str:
        return "1"

    def scale(self, gain: str | None, step: str | None, measure: str) -> Scale:
        return None if gain is None else number(gain, 1), number(step or "1", 1), measure
