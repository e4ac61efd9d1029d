"""From the grammar's trees to actions, traits, harms and perks."""

from dataclasses import replace
from typing import Any

from lark import Token, v_args

from tablewright.games.gloomhaven.cards.printing import COUNTS, named
from tablewright.games.gloomhaven.cards.riders import RiderReader, amount_of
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
    Test,
)
from tablewright.packs.grammar import TextError, id_named


def _bonus(moment: str, amount: int = 0, **parts: Any) -> Ability:
    tests = parts.pop("tests", None) or ()
    lasting = Lasting(moment, script.ON_USE, tests=tests)
    return Ability(script.BONUS, amount, lasting=lasting, **parts)


@v_args(inline=True)
class Reader(RiderReader):
    def action(self, *lines: Ability | tuple[str, ...] | int | str) -> Action:
        abilities = tuple(line for line in lines if isinstance(line, Ability))
        infuses = tuple(each for line in lines if isinstance(line, tuple) for each in line)
        if infuses and not abilities:  # with nothing to wait for, it is itself the ability
            abilities, infuses = (self.infusion(infuses),), ()
        return Action(
            abilities,
            infuses,
            amount_of(str(sum(line for line in lines if isinstance(line, int)))),
            "lost" in lines,
            "unrecoverable" in lines,
            next((each for each in (script.FEWEST, script.MOST) if each in lines), ""),
        )

    def infuse_line(self, elements: tuple[str, ...]) -> tuple[str, ...]:
        return elements

    def xp_line(self, digits: str) -> int:
        return amount_of(digits)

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

    def either(self, *parts: Any) -> Ability:
        first = self.simple(*parts[:-1])
        return Ability(script.EITHER, inner=(first, *script.alternatives(parts[-1])))

    def infusion(self, elements: tuple[str, ...]) -> Ability:
        return Ability(script.INFUSE, riders=tuple(map(self.infuse_rider, elements)))

    def attack_core(self, digits: Token) -> Ability:
        return Ability(script.ATTACK, amount_of(digits), digits.type == "SIGNED")

    def move_core(self, digits: Token) -> Ability:
        return Ability(script.MOVE, amount_of(digits), digits.type == "SIGNED")

    def numbered_core(self, verb: str, digits: str) -> Ability:
        return Ability(verb, amount_of(digits))

    def apply_core(self, rider: Rider) -> Ability:
        return Ability(script.APPLY, riders=(rider,))

    def remove_trap_core(self) -> Ability:
        return Ability(script.REMOVE_TRAP)

    def create_core(self, digits: str = "1") -> Ability:
        return Ability(script.CREATE, amount_of(digits, 1))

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
        return Ability(script.REORDER, amount_of(digits, 1))

    def destroy_core(self) -> Ability:
        return Ability(script.DESTROY)

    def shift_core(self) -> Ability:
        return Ability(script.SHIFT)

    def recover_core(self, *words: str) -> Ability:
        amount = amount_of(words[0], 1) if len(words) > 1 else script.ALL
        return Ability(script.RECOVER, amount, name=words[-1])

    def refresh_core(self, *words: str) -> Ability:
        return replace(self.recover_core(*words), verb=script.REFRESH)

    def summon_core(self, words: str) -> Ability:
        name = words[len("summon") :].strip()
        is_elite = name.casefold().startswith("elite ")
        id = id_named("summon", name[len("elite ") :] if is_elite else name, self._names.summons)
        return Ability(script.SUMMON, name=id, title=self._names.summons[id], is_elite=is_elite)

    # Bonuses

    def bonus(self, duration: str | tuple[int, int], ability: Ability) -> Ability:
        assert ability.lasting is not None
        if isinstance(duration, str):
            return replace(ability, lasting=replace(ability.lasting, duration=duration))
        charges, xp = duration
        lasting = replace(ability.lasting, duration=script.CHARGES, charges=charges, xp=xp)
        return replace(ability, lasting=lasting)

    def charges(self, digits: str, xp: str | None) -> tuple[int, int]:
        return amount_of(digits, 1), amount_of(xp or "0")

    def attack_lasting(
        self, reach: str | None, riders: tuple[Rider, ...], tests: tuple[Test, ...] | None = None
    ) -> Ability:
        return _bonus(reach or script.ATTACK, riders=riders, tests=tests)

    def move_lasting(self, riders: tuple[Rider, ...]) -> Ability:
        return _bonus(script.MOVE, riders=riders)

    def heal_lasting(self, riders: tuple[Rider, ...]) -> Ability:
        return _bonus(script.HEAL, riders=riders)

    def shield_lasting(self, digits: str) -> Ability:
        return _bonus(script.SHIELD, amount_of(digits))

    def retaliate_lasting(self, digits: str, reach: str | None) -> Ability:
        riders = (self.numbered(script.RANGE, reach),) if reach else ()
        return _bonus(script.RETALIATE, amount_of(digits), riders=riders)

    def flying_lasting(self) -> Ability:
        return _bonus(script.FLYING)

    def cancel_lasting(self) -> Ability:
        return _bonus(script.CANCEL)

    def evade_lasting(self) -> Ability:
        return _bonus(script.EVADE)

    def guard_lasting(self) -> Ability:
        return _bonus(script.GUARD)

    def enemy_dies(self, digits: str | None) -> int:
        return amount_of(digits, 1) if digits else 0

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
        return {"shield": amount_of(digits)}

    def retaliate_trait(self, digits: str, reach: str | None) -> dict[str, object]:
        return {"retaliate": amount_of(digits), "retaliate_range": amount_of(reach or "1", 1)}

    def immune_trait(self, *names: str) -> int:
        return self.harm(*names).conditions

    def burst_trait(self, digits: str) -> dict[str, object]:
        return {"burst": amount_of(digits)}

    def harm_damage(self, digits: str | None) -> Harm:
        return Harm(amount_of(digits or "0"), 0, digits is None)

    def harm(self, *parts: Harm | str) -> Harm:
        damage = next((part for part in parts if isinstance(part, Harm)), Harm())
        bits = {script.CONDITIONS[part] for part in parts if isinstance(part, str)}
        return replace(damage, conditions=sum(bits))

    def modifier(self, digits: str, rider: Rider | None) -> Modifier:
        return named(Modifier("", value=amount_of(digits), riders=(rider,) if rider else ()))

    def rolling(self, part: Token | Rider) -> Modifier:
        if isinstance(part, Rider):
            return named(Modifier("", is_rolling=True, riders=(part,)))
        return named(Modifier("", value=amount_of(part), is_rolling=True))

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
