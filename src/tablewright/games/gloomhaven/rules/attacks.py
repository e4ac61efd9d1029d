"""One attack on one target: its value, the modifier draw, its effects and any retaliation."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import (
    conditions,
    events,
    lasting,
    modifiers,
    moves,
    script,
    tallies,
)
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Doing, Step
from tablewright.games.gloomhaven.rules.figure import OBJECTIVE, Effect, Figure, Hero
from tablewright.games.gloomhaven.rules.harm import suffer
from tablewright.games.gloomhaven.rules.moves import PERFORM, SKIP, About, Decline, Use
from tablewright.games.gloomhaven.rules.pieces import Modifier
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.shoving import shove
from tablewright.games.gloomhaven.rules.table import Table


def attack(table: Table, step: Step, target: Figure, blow: Profile) -> None:
    doing, actor = step.doing, step.actor
    is_evaded = _evades(table, actor, target)
    edge = edge_of(table.board, actor, target, blow, is_evaded)
    value = value_of(blow, target)
    drawn, applies = modifiers.draw(table, modifiers.deck_number(table, actor), edge, value)
    cards = [card for index, card in enumerate(drawn) if applies[index]]
    targets, shown = blow.targets, blow.infuses
    for card in cards:
        blow.add(card.riders)
    step.profile.targets += blow.targets - targets
    shield = target.shield()
    damage = max(0, modifiers.modified(value, cards) - max(0, shield - blow.pierce))
    if table.recording:
        sums = [*working(blow, target), _drawing(drawn, cards, edge), *defences(blow, target)]
        events.attacked(table, actor, target, sums, drawn, applies, damage)
    for effect in target.effects_at(script.SHIELD):
        lasting.spend_charge(table, target, effect)
    before = target.hit_points
    suffer(
        table, target, damage, f"{actor.name}'s attack", doing.hero, max(0, blow.pierce - shield)
    )
    if blow.drains:
        blow.heals_self += before - max(0, target.hit_points)
    afflict(table, doing, target, blow, True)
    if not doing.is_automatic:
        _decline_gains(table, doing, blow, shown)


def value_of(blow: Profile, target: Figure) -> int:
    """Before the draw. Additions come before any doubling, as any player would choose."""
    return (blow.amount + (1 if target.has(script.POISON) else 0)) << blow.doublings


def edge_of(board: Board, actor: Figure, target: Figure, blow: Profile, is_evaded: bool) -> int:
    is_too_close = blow.range > 0 and board.distance(actor.cell, target.cell) == 1
    is_hindered = is_evaded or is_too_close or actor.has(script.MUDDLE)
    is_helped = blow.has_advantage or actor.has(script.STRENGTHEN)
    return int(is_helped) - int(is_hindered)


def working(blow: Profile, target: Figure) -> list[str]:
    parts = [f"Attack {blow.printed}"]
    parts += [f"{blow.amount - blow.printed:+} bonus"] if blow.amount != blow.printed else []
    parts += ["+1 poison"] if target.has(script.POISON) else []
    return parts + ["doubled"] * blow.doublings


def defences(blow: Profile, target: Figure) -> list[str]:
    if not target.shield():
        return []
    return [f"Shield {target.shield()}" + (f" less Pierce {blow.pierce}" if blow.pierce else "")]


def _drawing(drawn: list[Modifier], cards: list[Modifier], edge: int) -> str:
    words = f"draws {_spoken(cards)}"
    if edge == modifiers.PLAIN_DRAW:
        return words
    return f"{words} ({'advantage' if edge > 0 else 'disadvantage'}, of {_spoken(drawn)})"


def _spoken(cards: list[Modifier]) -> str:
    return " and ".join([card.name for card in cards]).replace("2x", "×2").replace("Null", "Miss")


def _evades(table: Table, actor: Figure, target: Figure) -> bool:
    effects = target.effects_at(script.EVADE)
    for effect in effects:
        lasting.spend_charge(table, target, effect)
    if effects or not isinstance(target, Hero):
        return bool(effects)
    options: list[Choice] = [SKIP, *[Use(item) for item in target.usable(script.EVADE)]]
    chosen = table.ask(target.seat, moves.ASK_EVADE, options, About(target, actor.name))
    if isinstance(chosen, Use):
        lasting.use(table, target, chosen.item)
    return chosen is not SKIP


def afflict(table: Table, doing: Doing, target: Figure, blow: Profile, may_decline: bool) -> None:
    """The conditions, push and pull of an attack or of an ability of their own."""
    if target.is_on_map() and blow.conditions:
        wanted = blow.conditions
        if may_decline and not doing.is_automatic:
            wanted = _not_declined(table, doing, target, wanted)
        given = conditions.give(table, target, wanted, blow.repeats)
        if doing.hero is not None and target.side != doing.hero.side:
            doing.hero.count(tallies.CONDITIONS, given.bit_count())
    if blow.delays and target.is_on_map() and not target.acted and target.kind != OBJECTIVE:
        target.is_delayed = True
        events.did(table, "bonus", target, "will act last in this round")
    shove(table, doing, target, blow.push, True)
    shove(table, doing, target, blow.pull, False)


def _not_declined(table: Table, doing: Doing, target: Figure, wanted: int) -> int:
    while True:
        names = script.condition_names(wanted & ~target.immunities)
        options: list[Choice] = [PERFORM, *[Decline(name) for name in names]]
        chosen = table.ask(doing.seat, moves.ASK_ROUTINE, options, About(target, "effects", wanted))
        if not isinstance(chosen, Decline):
            return wanted
        wanted &= ~script.CONDITIONS[chosen.condition]


def _decline_gains(table: Table, doing: Doing, blow: Profile, shown: tuple[str, ...]) -> None:
    """The effects that fall on the attacker. An element `shown` on the action must be infused."""
    while True:
        drawn = list(blow.infuses[len(shown) :])
        names = [script.HEAL] if blow.heals_self else []
        names += [script.SHIELD] if blow.shields_self else []
        options: list[Choice] = [PERFORM, *[Decline(name) for name in dict.fromkeys(names + drawn)]]
        chosen = table.ask(doing.seat, moves.ASK_ROUTINE, options, About(doing.actor, "effects"))
        if not isinstance(chosen, Decline):
            return
        if chosen.condition == script.HEAL:
            blow.heals_self = 0
        elif chosen.condition == script.SHIELD:
            blow.shields_self = 0
        else:
            blow.infuses = shown + tuple([each for each in drawn if each != chosen.condition])


def retaliation(board: Board, attacker: Figure, defender: Figure) -> int:
    distance = board.distance(attacker.cell, defender.cell)
    total = defender.stats.retaliate if distance <= defender.stats.retaliate_range else 0
    return total + sum(each.ability.amount for each in _in_range(defender, distance))


def _in_range(defender: Figure, distance: int) -> list[Effect]:
    return [
        effect
        for effect in defender.effects_at(script.RETALIATE)
        if distance <= max([1] + [rider.amount for rider in effect.ability.riders])
    ]


def retaliate(table: Table, attacker: Figure, defender: Figure) -> None:
    board = table.board
    if not (attacker.is_on_map() and defender.is_on_map()):
        return
    damage = retaliation(board, attacker, defender)
    for effect in _in_range(defender, board.distance(attacker.cell, defender.cell)):
        lasting.spend_charge(table, defender, effect)
    suffer(table, attacker, damage, "Retaliate", board.hero(defender.owner or defender.key))
