"""A character's turn."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import events, lasting, moves, script
from tablewright.games.gloomhaven.rules.abilities import perform_action, settle, trigger, use_item
from tablewright.games.gloomhaven.rules.board import Pause
from tablewright.games.gloomhaven.rules.doing import Doing
from tablewright.games.gloomhaven.rules.figure import Held, Hero
from tablewright.games.gloomhaven.rules.looting import loot
from tablewright.games.gloomhaven.rules.moves import END_TURN, About, Dismiss, Half, Use
from tablewright.games.gloomhaven.rules.recovery import long_rest
from tablewright.games.gloomhaven.rules.script import Ability, Action
from tablewright.games.gloomhaven.rules.table import Table

BASIC_ATTACK: Final = Action((Ability(script.ATTACK, 2),))
BASIC_MOVE: Final = Action((Ability(script.MOVE, 2),))


def take_turn(table: Table, hero: Hero) -> Pause | None:
    """It stops at a manual text, so that a correction finds all that came before it done."""
    _trigger_all(table, hero, script.TURN_START)
    if hero.is_resting and hero.is_on_map():
        long_rest(table, hero)
    return _go_on(table, hero, [True, False], 0)


def resume(table: Table, hero: Hero, pause: Pause) -> Pause | None:
    """Only people can read whether a manual card is lost."""
    for card in [each for each in hero.committed if each.id == pause.card]:
        options = [moves.RESOLVED, moves.RESOLVED_AND_LOST]
        chosen = table.ask(hero.seat, moves.ASK_BY_HAND, options, About(hero, card.name))
        hero.committed.remove(card)
        (hero.discard if chosen is moves.RESOLVED else hero.lost).append(card)
    return _go_on(table, hero, list(pause.sides), pause.moved)


def _go_on(table: Table, hero: Hero, sides: list[bool], moved: int) -> Pause | None:
    while hero.committed:
        by_hand: list[Choice] = [Use(item) for item in hero.usable(script.BY_HAND) if item.use]
        chosen = _choose(table, hero, moves.ASK_ACTION, halves(hero, sides) + by_hand, moved)
        if isinstance(chosen, Use):
            lasting.use(table, hero, chosen.item)
            events.left_to_people(table, chosen.item.name, chosen.item.action.manual)
            return Pause("", tuple(sides), moved)
        if not isinstance(chosen, Half):
            break
        sides.remove(chosen.is_top)
        _announce(table, hero, chosen)
        if chosen.action.manual:
            events.left_to_people(table, chosen.card.name, chosen.action.manual)
            return Pause(chosen.card.id, tuple(sides), moved)
        moved = _play(table, hero, chosen, moved)
    if hero.committed:
        events.did(table, "idle", hero, "is stunned, and discards what is left unplayed")
        hero.discard += hero.committed
        hero.committed = []
    _choose(
        table, hero, moves.ASK_END if _is_in_need(table, hero) else moves.ASK_ROUTINE, [END_TURN], 0
    )
    _trigger_all(table, hero, script.TURN_END)
    if hero.is_on_map():
        loot(table, hero, 0)
    return None


def halves(hero: Hero, sides: list[bool]) -> list[Choice]:
    printed: list[Choice] = []
    basic: list[Choice] = []
    for card in hero.committed:
        for is_top in sides:
            printed.append(Half(card, card.top if is_top else card.bottom, is_top, False))
            basic.append(Half(card, BASIC_ATTACK if is_top else BASIC_MOVE, is_top, True))
    return printed + basic


def _choose(
    table: Table, hero: Hero, kind: str, options: list[Choice], moved: int
) -> Choice | None:
    """Items may be used, and active cards put away, before anything else is chosen."""
    while hero.can_act():
        extras: list[Choice] = [Use(item) for item in hero.usable(script.TURN)]
        extras += [Dismiss(held.card) for held in hero.active]
        chosen = table.ask(hero.seat, kind, options + extras, About(hero, "turn", moved))
        if chosen in options:
            return chosen
        if isinstance(chosen, Use):
            use_item(table, hero, chosen.item)
        elif isinstance(chosen, Dismiss):
            lasting.dismiss(table, hero, chosen.card)
        settle(table)
    return None


def _is_in_need(table: Table, hero: Hero) -> bool:
    """Whether it has an item that is worth a last thought."""
    for item in hero.usable(script.TURN):
        for ability in item.action.abilities[0].inner:
            if ability.verb == script.HEAL and hero.missing() >= hero.hit_points:
                return True
            if ability.verb == script.RECOVER and table.hands[hero.seat].size() < 2:
                return True
    return False


def _announce(table: Table, hero: Hero, half: Half) -> None:
    card = half.card
    if half.is_basic:
        words = f"uses {card.name} for a basic {'attack' if half.is_top else 'move'}"
    else:
        words = f"plays the {'top' if half.is_top else 'bottom'} of {card.name}"
    events.played(table, hero, words, card.id, half.is_basic)


def _play(table: Table, hero: Hero, half: Half, moved: int) -> int:
    card, action = half.card, half.action
    doing = Doing(hero, hero, hero.seat, action)
    doing.source, doing.title, doing.moved = card.key, card.name, moved
    perform_action(table, doing)
    if hero.is_exhausted:
        return 0
    hero.committed.remove(card)
    is_lost = doing.has_performed and (action.is_lost or doing.duration == script.CHARGES)
    if is_lost and action.is_unrecoverable:
        hero.unrecoverable.append(card.id)
    if lasting.is_at_work(table, hero, card.key):
        hero.active.append(Held(card, doing.duration, is_lost))
    else:
        (hero.lost if is_lost else hero.discard).append(card)
    return doing.moved


def _trigger_all(table: Table, hero: Hero, moment: str) -> None:
    for effect in hero.effects_at(moment):
        trigger(table, hero, effect)
        settle(table)
