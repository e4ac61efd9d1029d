"""From actions back to printed text. Every card that a player sees is printed here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.pieces import Modifier, Perk, Stats
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.script import Ability, Action, Rider, Scope, Test

COUNTS = ("one", "two", "three", "four")
DRAIN = "Heal self by the damage dealt"
_MEASURES = {
    script.PER_HEX_MOVED: "hex moved",
    script.PER_ADJACENT_ENEMY: "adjacent enemy",
    script.PER_ADJACENT_ALLY: "adjacent ally",
    script.PER_ADJACENT_OBSTACLE: "adjacent obstacle",
    script.PER_CONDITION: "condition on the target",
    script.PER_LOST_CARD: "lost card",
    script.PER_MISSING: "missing hit point",
    script.PER_OWN_CONDITION: "condition on you",
}
_STATES = {
    script.FLANKED: "flanked",
    script.ISOLATED: "isolated",
    script.UNHURT: "unhurt",
    script.BY_OBSTACLE: "beside an obstacle",
    **{each: each for each in (script.HURT, *script.RANKS)},
}
_HELD = {
    script.AFFLICTED: "a condition",
    script.UNMOVED: "not moved",
    script.SUFFERED: "suffered damage this round",
}
_FIXED = {
    script.REMOVE_TRAP: "Remove a trap",
    script.DESTROY: "Destroy an obstacle",
    script.SHIFT: "Shift an obstacle",
    script.CONTROL: "Control",
    script.GRANT: "Grant",
    script.MARK: "Mark",
    script.KILL: "Kill",
    script.SWAP_ALLY: "Swap places with an ally",
    script.SWAP_ENEMY: "Swap places with an enemy",
    script.TRANSFER: "Transfer all negative conditions",
    script.APPLY: "",
}
_LASTING = {
    script.FLYING: "Flying",
    script.CANCEL: "cancel the damage",
    script.EVADE: "attacks against you have Disadvantage",
    script.TURN_START: "as your turn starts",
    script.TURN_END: "as your turn ends",
    script.KILL: "when you kill",
    script.ATTACKED: "when you are attacked",
    script.IT_DIES: "when it dies",
    script.ENEMY_DIES: "when an enemy dies",
    script.GUARD: "you suffer damage for adjacent allies",
}
_DOINGS = {script.MELEE: "melee attack", script.RANGED: "ranged attack"}


def printed(action: Action) -> str:
    return action.manual or " ".join(f"{line}." for line in lines(action))


@lru_cache(maxsize=4096)
def lines(action: Action) -> tuple[str, ...]:
    found = [f"Focus on the enemy with the {action.focus} hit points"] if action.focus else []
    found += [ability(each) for each in action.abilities]
    found += [f"Infuse {elements(action.infuses)}"] if action.infuses else []
    found += [f"XP {action.xp}"] if action.xp else []
    found += ["Lost"] if action.is_lost else []
    return tuple(found + (["Unrecoverable"] if action.is_unrecoverable else []))


def ability(it: Ability) -> str:
    if it.lasting is not None:
        return _bonus(it)
    words = _either(it) if it.verb == script.EITHER else _single(it)
    if it.after_kill:
        return f"If the target dies: {words}"
    return f"Consume {elements(it.needs)}: {words}" if it.needs else words


def _either(it: Ability) -> str:
    """A semicolon shows whose the riders are, and ends the name of an area or a summon."""
    said = [ability(each) for each in it.inner]
    is_bare = not any(mark in words for words in said for mark in (",", ";", "Summon"))
    return (" or " if is_bare else "; or ").join(said)


def _single(it: Ability) -> str:
    parts = [_core(it), riders(it.riders), _scope(it.scope) if it.scope else ""]
    if it.verb == script.INFUSE:
        parts = [f"Infuse {elements(each.name for each in it.riders)}"]
    words = ", ".join(part for part in parts if part)
    for clause in it.clauses:
        cause = (
            f"if {_tests(clause.tests)}" if clause.tests else f"consume {elements(clause.consumes)}"
        )
        words += f"; {cause}: {riders(clause.riders)}"
    words += f"; only if {_tests(it.only)}" if it.only else ""
    return f"{words}: {_inner(it)}" if it.inner else words


def _core(it: Ability) -> str:
    verb, plural = it.verb, "s" * (it.amount != 1)
    if verb in _FIXED:
        return _FIXED[verb]
    if verb == script.CREATE:
        article, thing = ("a", it.name) if it.name else ("an", "obstacle")
        return f"Create {it.amount if plural else article} {thing}{plural}"
    if verb == script.CLEANSE:
        return f"Remove {it.name.capitalize() or 'all negative conditions'}"
    if verb == script.REORDER:
        return f"Reorder the top {it.amount} modifier card{plural}"
    if verb == script.SUMMON:
        return f"Summon {'elite ' * it.is_elite}{it.title}"
    if verb in (script.RECOVER, script.REFRESH):
        how_many = "all" if it.amount == script.ALL else it.amount
        things = "card" if verb == script.RECOVER else "item"
        return f"{verb.capitalize()} {how_many} {it.name} {things}{plural}"
    return f"{verb.capitalize()} {it.amount:{'+' if it.is_relative else ''}}"


def _inner(it: Ability) -> str:
    return " then ".join(ability(each) for each in it.inner)


def _bonus(it: Ability) -> str:
    lasting = it.lasting
    assert lasting is not None
    moment = lasting.moment
    doing = _DOINGS.get(moment, moment)
    if lasting.duration == script.ON_USE:
        if moment == script.SHIELD:
            return f"When an attack damages you: Shield {it.amount}"
        if moment == script.EVADE:
            return "When you are attacked: Disadvantage"
        return f"During your {doing}: {_inner(it) or riders(it.riders)}"
    if moment in _LASTING:
        near = f" within {lasting.within}" if lasting.within else ""
        words = ", ".join(filter(None, [_LASTING[moment] + near, _inner(it)]))
    elif moment in (script.SHIELD, script.RETALIATE):
        words = ", ".join(filter(None, [f"{moment.capitalize()} {it.amount}", riders(it.riders)]))
    else:
        words = f"your {doing}s gain {riders(it.riders)}"
        words += f" if {_tests(lasting.tests)}" if lasting.tests else ""
    if not lasting.charges:
        return f"{lasting.duration.capitalize()}: {words}"
    xp = f", XP {lasting.xp} each" if lasting.xp else ""
    return f"{lasting.charges} charge{'s' * (lasting.charges > 1)}{xp}: {words}"


def riders(listed: Iterable[Rider]) -> str:
    return ", ".join(_rider(each) for each in listed)


def _rider(it: Rider) -> str:
    kind = it.kind
    if kind == script.MORE:
        return f"{it.amount:+} {it.name.capitalize()}" + (
            f" per {_MEASURES[it.per]}" if it.per else ""
        )
    if kind == script.CONDITION:
        return it.name.capitalize()
    if kind == script.DRAIN:
        return DRAIN
    if kind in (script.HEAL_SELF, script.SHIELD_SELF):
        return f"{kind.removesuffix('_self').capitalize()} {it.amount} self"
    word = "XP" if kind == script.XP else kind.replace("_", " ").capitalize()
    detail = it.shape.name if it.shape else it.name.capitalize() or it.amount
    return f"{word} {detail}" if detail else word


def elements(names: Iterable[str]) -> str:
    return " and ".join(name.capitalize() for name in names)


def _scope(it: Scope) -> str:
    if it.who == script.SELF:
        return "Self"
    if it.around == script.ATTACKER:
        return "the attacker"
    everyone, group = ("self and all", "allies") if it.who == script.FRIENDS else ("all", it.who)
    if it.around != script.SELF:
        return (
            f"{everyone} {group} {'adjacent to it' if it.around == script.IT else 'moved through'}"
        )
    if it.within == 1:
        return f"{everyone} adjacent {group}"
    return f"{everyone} {group} within {it.within}"


def _tests(tests: Iterable[Test]) -> str:
    said = []
    for test in tests:
        subject, be, have = (
            ("the target", "is", "has") if test.of_target else ("you", "are", "have")
        )
        if test.what in _STATES:
            said.append(f"{subject} {be} {'not ' * test.is_negated}{_STATES[test.what]}")
        elif test.what == script.FRAIL:
            said.append(f"{subject} {have} {test.amount} or fewer hit points")
        else:
            said.append(f"{subject} {have} {_HELD.get(test.what, test.what.capitalize())}")
    return " and ".join(said)


def traits(stats: Stats) -> str:
    reach = f" at Range {stats.retaliate_range}" if stats.retaliate_range > 1 else ""
    immunities = " and ".join(map(str.capitalize, script.condition_names(stats.immunities)))
    parts = [
        "Flying" if stats.is_flying else "",
        f"Shield {stats.shield}" if stats.shield else "",
        f"Retaliate {stats.retaliate}{reach}" if stats.retaliate else "",
        riders(stats.riders),
        f"Immune to {immunities}" if immunities else "",
        f"When it dies, all adjacent figures suffer {stats.burst} damage" if stats.burst else "",
    ]
    return ", ".join(filter(None, parts))


def harm(it: Harm, trap_damage: int) -> str:
    damage = it.damage_at(trap_damage)
    names = [name.capitalize() for name in script.condition_names(it.conditions)]
    return ", ".join(([f"Damage {damage}"] if damage else []) + names)


def named(card: Modifier) -> Modifier:
    value = "" if card.is_rolling and card.riders else f"{card.value:+}"
    parts = ["Rolling" if card.is_rolling else "", value, riders(card.riders)]
    return replace(card, name=" ".join(filter(None, parts)))


def perk(it: Perk) -> str:
    found = [
        f"{verb} {COUNTS[min(count - done, len(COUNTS)) - 1]} {card.name}."
        for verb, cards in (("Remove", it.removes), ("Add", it.adds))
        for card, count in Counter(cards).items()
        for done in range(0, count, len(COUNTS))
    ]
    return " ".join(found + ([f"Ignore negative {it.ignores} effects."] if it.ignores else []))
