"""Performing abilities as a player directs."""

from collections.abc import Callable
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import (
    aiming,
    effects,
    elements,
    events,
    happenings,
    lasting,
    looting,
    modifiers,
    moves,
    picking,
    script,
    tallies,
    walking,
    works,
)
from tablewright.games.gloomhaven.rules.doing import Doing, Step, against, in_scope, is_hostile
from tablewright.games.gloomhaven.rules.figure import OFF_MAP, Effect, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import (
    PERFORM,
    SKIP,
    Area,
    Consume,
    Dismiss,
    Route,
    Use,
)
from tablewright.games.gloomhaven.rules.paths import OBSTACLE
from tablewright.games.gloomhaven.rules.pieces import Item
from tablewright.games.gloomhaven.rules.script import Ability, Action, Scope
from tablewright.games.gloomhaven.rules.table import Table

_ON_HEXES: Final = (
    script.TRAP,
    script.REMOVE_TRAP,
    script.CREATE,
    script.DESTROY,
    script.SHIFT,
    script.SUMMON,
)


def perform_action(table: Table, doing: Doing) -> None:
    for ability in doing.action.abilities:
        step = Step(doing, ability)
        if effects.may_perform(step) and _is_paid_for(table, step):
            _perform(table, step)
            if not doing.depth:
                settle(table)
    if doing.has_performed:
        table.infusing.extend(doing.action.infuses)
        lasting.gain_xp(table, doing.hero, doing.action.xp)


def settle(table: Table) -> None:
    """All that waits for an ability to finish."""
    while table.provoked:
        hero, effect, attacker = table.provoked.pop(0)
        trigger(table, hero, effect, attacker.cell, attacker)
    while table.triggered:
        hero, effect, spot = table.triggered.pop(0)
        trigger(table, hero, effect, spot)
    walking.land_fallen_fliers(table)
    happenings.run_due(table)
    if table.triggered:  # by a death in a fall
        settle(table)
    happenings.judge(table, False)


def trigger(
    table: Table, hero: Hero, effect: Effect, spot: int = OFF_MAP, attacker: Figure | None = None
) -> None:
    """A stunned character performs nothing, but the charge goes all the same."""
    if effect in hero.effects:
        # With no source, a Shield from the last charge outlasts the card.
        _perform_within(table, hero, effect.ability.inner, "", "a bonus", spot, attacker)
        lasting.spend_charge(table, hero, effect)
    elif effect.lasting.moment == script.IT_DIES:
        _perform_within(table, hero, effect.ability.inner, "", "a mark", spot)
        for held in hero.active.copy():
            if held.card.key == effect.source and not lasting.is_at_work(
                table, hero, held.card.key
            ):
                lasting.dismiss(table, hero, held.card)


def use_item(table: Table, hero: Hero, item: Item) -> None:
    """One whose moment is its owner's turn."""
    lasting.use(table, hero, item)
    inner = item.action.abilities[0].inner
    _perform_within(table, hero, inner, f"item:{item.id}", item.name, OFF_MAP)


def _perform_within(
    table: Table,
    hero: Hero,
    abilities: tuple[Ability, ...],
    source: str,
    title: str,
    spot: int,
    attacker: Figure | None = None,
) -> None:
    doing = Doing(hero, hero, hero.seat, Action(abilities))
    doing.source, doing.title, doing.depth, doing.spot = source, title, 1, spot
    doing.attacker = attacker
    perform_action(table, doing)


def _is_paid_for(table: Table, step: Step) -> bool:
    if not step.ability.needs:
        return True
    ways = [Consume("all", each, ()) for each in elements.payments(table.board, step.ability.needs)]
    options: list[Choice] = [*ways, SKIP]
    chosen = table.ask(step.doing.seat, moves.ASK_ABILITY, options, step)
    if isinstance(chosen, Consume):
        _boost(table, step, chosen)
    return chosen is not SKIP


def _perform(table: Table, step: Step) -> None:
    verb, scope = step.profile.verb, step.ability.scope
    if verb == script.MOVE:
        _move(table, step)
    elif verb == script.EITHER:
        if picked := picking.pick(table, step):
            _perform(table, picked)
    elif verb in _ON_HEXES:
        _work(table, step)
    elif verb == script.BONUS:
        if _choose(table, step, moves.ASK_ABILITY, lambda: [PERFORM]):
            effects.start_bonus(table, step)
    elif verb == script.INFUSE:
        if _choose(table, step, moves.ASK_ABILITY, lambda: [PERFORM]):
            effects.infuse(table, step)
    elif verb == script.LOOT:
        _loot(table, step)
    elif verb == script.TELEPORT:
        _teleport(table, step)
    elif verb == script.REORDER:
        _reorder(table, step)
    elif scope is not None:
        _on_all(table, step, scope)
    else:
        _on_chosen(table, step)


def _choose(
    table: Table, step: Step, kind: str, possible: Callable[[], list[Choice]], may_skip: bool = True
) -> Choice | None:
    """One of what is possible, after any elements and items. None if the player skips it."""
    hero = step.doing.own_hero()
    while effects.may_perform(step):
        options = possible()
        boosts = aiming.boosts(table.board, step)
        if not options and not any(aiming.extends_reach(each) for each in boosts):
            if not step.has_begun:
                events.did(table, "idle", step.actor, _lack(step))
            return None
        is_own_turn = hero is not None and table.board.active == hero.key and not step.doing.depth
        items = [Use(each) for each in hero.usable(script.TURN)] if hero and is_own_turn else []
        asked = moves.ASK_ROUTINE if kind == moves.ASK_ABILITY and not boosts else kind
        skip = [SKIP] if may_skip else []
        offered = [*options, *boosts, *items, *skip] if options else [SKIP, *boosts, *items]
        offered += [Dismiss(held.card) for held in hero.active] if hero and is_own_turn else []
        chosen = table.ask(step.doing.seat, asked, offered, step)
        if chosen in boosts:
            _boost(table, step, chosen)
        elif isinstance(chosen, Use) and hero is not None:
            use_item(table, hero, chosen.item)
        elif isinstance(chosen, Dismiss) and hero is not None:
            lasting.dismiss(table, hero, chosen.card)
        else:
            return None if chosen is SKIP else chosen
    return None


def _lack(step: Step) -> str:
    verb = step.profile.verb
    if verb in (script.ATTACK, script.HEAL, script.LOOT, script.CONTROL):
        return f"has nothing in reach to {verb}"
    return "has nowhere to move" if verb == script.MOVE else "has nothing in reach for an ability"


def _boost(table: Table, step: Step, boost: Choice) -> None:
    hero = step.doing.hero
    assert hero is not None
    if isinstance(boost, Consume):
        elements.consume(table, step.actor, boost.elements)
        hero.count(tallies.ELEMENTS, len(boost.elements))
        step.boosts.append(boost.clause)
    elif isinstance(boost, Use):
        lasting.use(table, hero, boost.item)
        step.boosts.append(boost.item.id)
    step.profile.add(aiming.riders_of(boost))


def _on_chosen(table: Table, step: Step) -> None:
    chosen_so_far = 0
    while chosen_so_far < step.profile.targets:
        chosen = _choose(table, step, moves.ASK_TARGET, lambda: aiming.aims(table.board, step))
        chosen_so_far += 1
        if isinstance(chosen, Area):
            _on_each(table, step, chosen.targets)
        elif isinstance(chosen, Figure):
            _act_on(table, step, chosen)
        else:
            return


def _on_all(table: Table, step: Step, scope: Scope) -> None:
    board = table.board
    is_compulsory = is_hostile(step.profile) and any(
        figure.side == step.actor.side for figure in in_scope(board, step, scope)
    )

    def possible() -> list[Choice]:
        return [PERFORM] if in_scope(board, step, scope) else []

    if _choose(table, step, moves.ASK_ABILITY, possible, not is_compulsory):
        _on_each(table, step, in_scope(board, step, scope))
        step.profile.targets -= 1
        _on_chosen(table, step)  # any that a modifier card or an item has added


def _on_each(table: Table, step: Step, figures: list[Figure]) -> None:
    """The order matters only for attacks and shoves, so only there is it the player's."""
    profile = step.profile
    is_ordered = profile.verb == script.ATTACK or profile.push > 0 or profile.pull > 0
    waiting = figures.copy()
    while waiting and effects.may_perform(step):
        figure = (
            table.ask(step.doing.seat, moves.ASK_ROUTINE, waiting, step)
            if is_ordered
            else waiting[0]
        )
        _act_on(table, step, figure)
        waiting = [each for each in waiting if each is not figure and each.is_on_map()]


def _act_on(table: Table, step: Step, figure: Figure) -> None:
    effects.act_on(table, step, figure)
    if step.ability.inner and figure.is_on_map() and step.profile.verb != script.MARK:
        outer = step.doing
        hero = table.board.hero(figure.owner or figure.key) or outer.hero
        doing = Doing(figure, hero, hero.seat if hero else outer.seat, Action(step.ability.inner))
        doing.against = outer.against
        events.did(table, "bonus", figure, f"acts at {outer.actor.name}'s command")
        doing.title, doing.depth = outer.title, outer.depth + 1
        perform_action(table, doing)


def _move(table: Table, step: Step) -> None:
    """A move goes on after a door, a trap or a hazard, so a player can choose a way by them."""
    board, doing, actor = table.board, step.doing, step.actor
    tramples = any(
        script.is_trample(each)
        for line in doing.action.abilities
        for each in script.alternatives(line)
    )

    def possible() -> list[Choice]:
        profile = step.profile if step.has_begun else against(board, step, actor)
        gait = walking.gait_of(actor, profile.jumps)
        return list(walking.routes_within(board, actor, max(0, profile.amount), gait, tramples))

    while isinstance(route := _choose(table, step, moves.ASK_MOVE, possible), Route):
        if not step.has_begun:
            step.profile = effects.begin(table, step, actor)
            effects.finish(table, step, step.profile)
        may_go_on = route.cell in board.grid.solid or route.cell in route.harms
        gait = walking.gait_of(actor, step.profile.jumps)
        path = walking.travel(table, actor, route.path, gait, doing.hero)
        step.profile.amount -= route.cost
        doing.moved += len(path)
        doing.passed += [
            each for each in board.figures() if each.cell in path[:-1] and each not in doing.passed
        ]
        if isinstance(actor, Hero):
            actor.count(tallies.HEXES_MOVED, len(path))
        happenings.run_due(table)
        if not may_go_on:
            return


def _work(table: Table, step: Step) -> None:
    board, verb = table.board, step.profile.verb

    def possible() -> list[Choice]:
        return [moves.spot(board, cell) for cell in works.sites(board, step, verb)]

    for _ in range(step.ability.amount if verb == script.CREATE else step.profile.targets):
        chosen = _choose(table, step, moves.ASK_HEX, possible)
        if not isinstance(chosen, Route):
            return
        profile = effects.begin(table, step, step.actor)
        works.work(table, step, verb, chosen.cell, profile)
        if verb == script.SHIFT:
            _set_down(table, step, chosen.cell)
        effects.finish(table, step, profile)


def _set_down(table: Table, step: Step, lifted_from: int) -> None:
    board = table.board
    cells = works.sites(board, step, script.CREATE) or [lifted_from]
    about = moves.About(step.actor, "sets the obstacle down")
    chosen = table.ask(step.doing.seat, moves.ASK_HEX, [moves.spot(board, c) for c in cells], about)
    board.terrain[chosen.cell] = OBSTACLE
    step.doing.spot = chosen.cell


def _loot(table: Table, step: Step) -> None:
    def possible() -> list[Choice]:
        return (
            [PERFORM] if looting.within_reach(table.board, step.actor, step.profile.amount) else []
        )

    if _choose(table, step, moves.ASK_ABILITY, possible):
        profile = effects.begin(table, step, step.actor)
        looting.loot(table, step.actor, profile.amount)
        effects.finish(table, step, profile)


def _teleport(table: Table, step: Step) -> None:
    def possible() -> list[Choice]:
        return list(walking.landings(table.board, step.actor, step.profile.amount))

    if isinstance(route := _choose(table, step, moves.ASK_MOVE, possible), Route):
        effects.finish(table, step, effects.begin(table, step, step.actor))
        walking.teleport(table, step.actor, route.cell, step.doing.hero)


def _reorder(table: Table, step: Step) -> None:
    hero = step.doing.own_hero()
    if hero is not None and _choose(table, step, moves.ASK_ABILITY, lambda: [PERFORM]):
        profile = effects.begin(table, step, hero)
        modifiers.reorder(table, hero, profile.amount)
        effects.finish(table, step, profile)
