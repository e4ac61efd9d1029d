"""From the grammar's trees to actions and their parts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from lark import Token, Transformer, v_args

from tablewright.games.gloomhaven.cards.printing import COUNTS, named
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.pieces import Modifier, Perk
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.script import (
    Ability,
    Action,
    Clause,
    Lasting,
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


def _amount(digits: str, least: int = 0) -> int:
    return number(digits, -MOST if digits[0] in "+-" else least, MOST)


def _bonus(moment: str, amount: int = 0, **parts: Any) -> Ability:
    tests = parts.pop("tests", None) or ()
    lasting = Lasting(moment, script.ON_USE, tests=tests)
    return Ability(script.BONUS, amount, lasting=lasting, **parts)


@v_args(inline=True)
class Reader(Transformer[Token, Any]):
    """One method for each rule of the grammar that builds something."""

    def __init__(self, names: Names) -> None:
        super().__init__(visit_tokens=False)
        self._names = names

    def __default__(self, data: str, children: list[Any], meta: object) -> object:
        """The other rules stand for the word that they kept, a list, or their own name."""
        if data in ("elements", "riders", "tests", "inner", "traits"):
            return tuple(children)
        return children[0].casefold() if children else str(data)

    def action(self, *lines: Ability | tuple[str, ...] | int | str) -> Action:
        return Action(
            tuple(line for line in lines if isinstance(line, Ability)),
            tuple(each for line in lines if isinstance(line, tuple) for each in line),
            _amount(str(sum(line for line in lines if isinstance(line, int)))),
            "lost" in lines,
            "unrecoverable" in lines,
            next((each for each in (script.FEWEST, script.MOST) if each in lines), ""),
        )

    def infuse_line(self, elements: tuple[str, ...]) -> tuple[str, ...]:
        return elements

    def xp_line(self, digits: str) -> int:
        return _amount(digits)

    # Abilities

    def ability(self, needs: tuple[str, ...] | None, ability: Ability) -> Ability:
        return replace(ability, needs=needs or ())

    def after_kill(self, ability: Ability) -> Ability:
        return replace(ability, after_kill=True)

    def simple(self, core: Ability, *parts: Rider | Scope | Clause | tuple[Test, ...]) -> Ability:
        scopes = [part for part in parts if isinstance(part, Scope)]
        if len(scopes) > 1:
            raise TextError("an ability can say only once whom it falls on")
        return replace(
            core,
            riders=core.riders + tuple(part for part in parts if isinstance(part, Rider)),
            scope=scopes[0] if scopes else None,
            clauses=tuple(part for part in parts if isinstance(part, Clause)),
            only=tuple(test for part in parts if isinstance(part, tuple) for test in part),
        )

    def command(self, verb: str, *parts: Any) -> Ability:
        return self.simple(Ability(verb, inner=parts[-1]), *parts[:-1])

    def attack_core(self, digits: Token) -> Ability:
        return Ability(script.ATTACK, _amount(digits), digits.type == "SIGNED")

    def move_core(self, digits: Token) -> Ability:
        return Ability(script.MOVE, _amount(digits), digits.type == "SIGNED")

    def numbered_core(self, verb: str, digits: str) -> Ability:
        return Ability(verb, _amount(digits))

    def apply_core(self, rider: Rider) -> Ability:
        return Ability(script.APPLY, riders=(rider,))

    def remove_trap_core(self) -> Ability:
        return Ability(script.REMOVE_TRAP)

    def create_core(self, digits: str = "1") -> Ability:
        return Ability(script.CREATE, _amount(digits, 1))

    def hazard_core(self, digits: str = "1") -> Ability:
        return replace(self.create_core(digits), name=script.HAZARD)

    def kill_core(self) -> Ability:
        return Ability(script.KILL)

    def swap_core(self, partner: str) -> Ability:
        return Ability(script.SWAP_ALLY if partner == "ally" else script.SWAP_ENEMY)

    def transfer_core(self) -> Ability:
        return Ability(script.TRANSFER)

    def cleanse_core(self, name: str = "") -> Ability:
        return Ability(script.CLEANSE, name=name)

    def reorder_core(self, digits: str) -> Ability:
        return Ability(script.REORDER, _amount(digits, 1))

    def destroy_core(self) -> Ability:
        return Ability(script.DESTROY)

    def shift_core(self) -> Ability:
        return Ability(script.SHIFT)

    def recover_core(self, *words: str) -> Ability:
        amount = _amount(words[0], 1) if len(words) > 1 else script.ALL
        return Ability(script.RECOVER, amount, name=words[-1])

    def refresh_core(self, *words: str) -> Ability:
        return replace(self.recover_core(*words), verb=script.REFRESH)

    def summon_core(self, words: str) -> Ability:
        name = words[len("summon") :].strip()
        is_elite = name.casefold().startswith("elite ")
        id = id_named("summon", name[len("elite ") :] if is_elite else name, self._names.summons)
        return Ability(script.SUMMON, name=id, title=self._names.summons[id], is_elite=is_elite)

    # Riders, scopes and clauses

    def more(self, digits: str, statistic: str, per: str | None) -> Rider:
        return Rider(script.MORE, _amount(digits), statistic, per or "")

    def numbered(self, kind: str, digits: str) -> Rider:
        return Rider(kind, _amount(digits, 1))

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

    def within_scope(self, everyone: str, group: str, digits: str) -> Scope:
        if everyone == script.FRIENDS and group != script.ALLIES:
            raise TextError("'self and all' goes only with 'allies'")
        return Scope(script.FRIENDS if everyone == script.FRIENDS else group, _amount(digits, 1))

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
        return _amount(digits, 1)

    def target_test(self, what: str | int) -> Test:
        return Test(what, True) if isinstance(what, str) else Test(script.FRAIL, True, what)

    def own_test(self, what: str | int) -> Test:
        return replace(self.target_test(what), of_target=False)

    # Bonuses

    def bonus(self, duration: str | tuple[int, int], ability: Ability) -> Ability:
        assert ability.lasting is not None
        if isinstance(duration, str):
            return replace(ability, lasting=replace(ability.lasting, duration=duration))
        charges, xp = duration
        lasting = replace(ability.lasting, duration=script.CHARGES, charges=charges, xp=xp)
        return replace(ability, lasting=lasting)

    def charges(self, digits: str, xp: str | None) -> tuple[int, int]:
        return _amount(digits, 1), _amount(xp or "0")

    def attack_lasting(
        self, reach: str | None, riders: tuple[Rider, ...], tests: tuple[Test, ...] | None = None
    ) -> Ability:
        return _bonus(reach or script.ATTACK, riders=riders, tests=tests)

    def move_lasting(self, riders: tuple[Rider, ...]) -> Ability:
        return _bonus(script.MOVE, riders=riders)

    def heal_lasting(self, riders: tuple[Rider, ...]) -> Ability:
        return _bonus(script.HEAL, riders=riders)

    def shield_lasting(self, digits: str) -> Ability:
        return _bonus(script.SHIELD, _amount(digits))

    def retaliate_lasting(self, digits: str, reach: str | None) -> Ability:
        riders = (self.numbered(script.RANGE, reach),) if reach else ()
        return _bonus(script.RETALIATE, _amount(digits), riders=riders)

    def flying_lasting(self) -> Ability:
        return _bonus(script.FLYING)

    def cancel_lasting(self) -> Ability:
        return _bonus(script.CANCEL)

    def evade_lasting(self) -> Ability:
        return _bonus(script.EVADE)

    def guard_lasting(self) -> Ability:
        return _bonus(script.GUARD)

    def enemy_dies(self, digits: str | None) -> int:
        return _amount(digits, 1) if digits else 0

    def trigger_lasting(self, moment: str | int, inner: tuple[Ability, ...]) -> Ability:
        if isinstance(moment, str):
            return _bonus(moment, inner=inner)
        lasting = Lasting(script.ENEMY_DIES, script.ON_USE, within=moment)
        return Ability(script.BONUS, lasting=lasting, inner=inner)

    def turn_use(self, inner: tuple[Ability, ...]) -> Ability:
        return _bonus(script.TURN, inner=inner)

    attack_use = attack_lasting
    move_use = move_lasting
    shield_use = shield_lasting
    evade_use = evade_lasting

    # Traits, traps and perks

    def flying_trait(self) -> dict[str, object]:
        return {"is_flying": True}

    def shield_trait(self, digits: str) -> dict[str, object]:
        return {"shield": _amount(digits)}

    def retaliate_trait(self, digits: str, reach: str | None) -> dict[str, object]:
        return {"retaliate": _amount(digits), "retaliate_range": _amount(reach or "1", 1)}

    def immune_trait(self, *names: str) -> int:
        return self.harm(*names).conditions

    def burst_trait(self, digits: str) -> dict[str, object]:
        return {"burst": _amount(digits)}

    def harm_damage(self, digits: str | None) -> Harm:
        return Harm(_amount(digits or "0"), 0, digits is None)

    def harm(self, *parts: Harm | str) -> Harm:
        damage = next((part for part in parts if isinstance(part, Harm)), Harm())
        bits = {script.CONDITIONS[part] for part in parts if isinstance(part, str)}
        return replace(damage, conditions=sum(bits))

    def modifier(self, digits: str, rider: Rider | None) -> Modifier:
        return named(Modifier("", value=_amount(digits), riders=(rider,) if rider else ()))

    def rolling(self, part: Token | Rider) -> Modifier:
        if isinstance(part, Rider):
            return named(Modifier("", is_rolling=True, riders=(part,)))
        return named(Modifier("", value=_amount(part), is_rolling=True))

    def perk_line(self, *parts: Any) -> Perk:
        if len(parts) == 1:
            return Perk("", "", 1, ignores=parts[0])
        change, count, card = parts
        cards = (card,) * (COUNTS.index(count) + 1)
        return Perk("", "", 1, adds=cards) if change == "add" else Perk("", "", 1, removes=cards)

    def perk(self, *lines: Perk) -> Perk:
        removes = tuple(card for line in lines for card in line.removes)
        adds = tuple(card for line in lines for card in line.adds)
        return Perk("", "", 1, removes, adds, max(line.ignores for line in lines))
