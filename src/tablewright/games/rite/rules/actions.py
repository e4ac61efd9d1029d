"""What each verb on a card does to one figure."""

from collections.abc import Callable, Sequence
from typing import Final

from mypy_extensions import i64

from tablewright.games.rite.rules import events, moves, piles, script, transfers
from tablewright.games.rite.rules.asking import decide
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.harm import deal_damage, defeat, take_stress
from tablewright.games.rite.rules.pieces import Card, Sheet, place_of, without
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.script import Effect
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import forestall, put_away, set_off, set_off_side


def act(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    """The commonest verbs are called by name, which is far quicker than through `_RARER`."""
    verb = effect.verb
    if verb == script.STRIKE:
        _strike(table, play, effect, figure, amount)
    elif verb == script.DEFEND:
        _defend(table, play, effect, figure, amount)
    elif verb in (script.NEXT_ATTACK, script.WEAKEN):
        _next_attack(table, play, effect, figure, amount)
    else:
        _RARER[verb](table, play, effect, figure, amount)


def _strike(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    actor = play.actor
    if figure.enchantments and forestall(table, figure, script.WOULD_BE_STRUCK, actor):
        return
    verb = "Piercing Strike" if effect.pierces else "Strike"
    deal_damage(table, actor, figure, verb, amount, effect.pierces)
    set_off(table, figure, script.YOU_STRUCK, actor)
    set_off_side(table, figure.side, script.ALLY_STRUCK, figure, actor)


def _deal(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    deal_damage(table, play.actor, figure, "Damage", amount, False)


def _defend(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    gained = table.board.defense_gained(figure, amount)
    figure.defense += gained
    events.changed(table, "defend", figure, gained)


def _recover(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    shed = min(amount, figure.stress)
    figure.stress -= shed
    events.changed(table, "recover", figure, shed)
    if shed:
        set_off(table, figure, script.YOU_RECOVER)


def _draw(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    events.counted(table, figure, "Draw")
    piles.draw(table, figure, amount)


def _next_attack(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    by = amount if effect.verb == script.NEXT_ATTACK else -amount
    figure.bonus += by
    events.changed(table, "bonus", figure, by)


def _stress(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    events.counted(table, figure, "Stress")
    take_stress(table, figure, amount, play.card.name)
    if effect.who == script.YOU and amount:
        set_off(table, figure, script.YOU_PAY)


def _afflict(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    assert effect.names is not None
    if figure.summoner is not None:
        events.did(table, "immune", figure, "has no draw pile, and is unaffected")
        return
    events.counted(table, figure, effect.names.name)
    piles.add_status(table, figure, table.board.terms.cards[effect.names.id], amount)
    if amount:
        set_off(table, play.actor, script.YOU_AFFLICT)


def _cleanse(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    events.counted(table, figure, "Cleanse")
    removed = piles.remove_statuses(table, figure, amount)
    events.moved(table, "cleanse", figure, "is rid of", removed)


def _discard(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    if effect.amount.base == script.WHOLE_HAND:
        _lose(table, play, figure, figure.hand.copy(), "discard")
        return
    events.counted(table, figure, "Discard")
    for _ in range(min(amount, len(figure.hand))):
        if effect.is_random:
            _lose(table, play, figure, [table.random_card(figure.hand)], "fumble")
        else:
            card = pick(table, play, figure, moves.ASK_DISCARD, figure.hand)
            _lose(table, play, figure, [card], "discard")


def _lose(table: Table, play: Play, figure: Fighter, cards: list[Card], kind: str) -> None:
    for card in cards:
        figure.hand.remove(card)
        figure.discard.append(card)
    play.discarded += len(cards)
    events.moved(table, kind, figure, "discards", cards)


def _sunder(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    lost = min(amount, figure.defense)
    figure.defense -= lost
    events.changed(table, "sunder", figure, lost)


def _foresee(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    events.counted(table, figure, "Foresee")
    for _ in range(amount if figure.summoner is None else 0):
        if top := piles.take_top(table, figure, table.piles[figure.key], stings=False):
            figure.revealed += (top,)
    events.moved(table, "foresee", figure, "turns up", figure.revealed)
    if kept := _take_one(table, play, figure, moves.ASK_KEEP, figure.revealed):
        figure.discard += without(figure.revealed, kept)
    else:
        figure.discard += figure.revealed
    figure.revealed = ()


def _reclaim(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    events.counted(table, figure, "Reclaim")
    for _ in range(amount):
        if card := _take_one(table, play, figure, moves.ASK_RECLAIM, figure.discard):
            figure.discard.remove(card)


def _take_one(
    table: Table, play: Play, figure: Fighter, kind: str, among: Sequence[Card]
) -> Card | None:
    """Into the hand. The caller takes it out of where it was."""
    wanted = [card for card in among if not card.is_status]
    if not wanted:
        return None
    card = pick(table, play, figure, kind, wanted)
    figure.hand.append(card)
    events.moved(table, "take", figure, "takes", [card])
    return card


def pick(table: Table, play: Play, holder: Fighter, kind: str, cards: list[Card]) -> Card:
    """A friend picks among its own cards. An enemy's are picked by the card's player."""
    is_own_pick = holder.side == play.actor.side and kind != moves.ASK_BORROW
    chooser = holder if is_own_pick else play.actor
    distinct = [card for place, card in enumerate(cards) if place_of(card, cards) == place]
    return decide(table, chooser.seat, kind, distinct, moves.Picking(play, holder))


def _grow(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    figure.tolerance += amount
    events.changed(table, "grow", figure, amount)


def _guard(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    figure.guarding = True
    events.did(table, "guard", figure, "stands Guard")


def _summon(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    assert effect.names is not None
    fiend = call_fiend(table.board, figure, table.board.terms.fiends[effect.names.id])
    fiend.summoned_by = play.card
    figure.played = without(figure.played, play.card)
    events.summoned(table, figure, fiend)


def call_fiend(board: Board, summoner: Fighter, sheet: Sheet) -> Fighter:
    board.fiends_summoned += 1
    name = unused_name(sheet.name, [each.name for each in board.figures()])
    fiend = Fighter(f"fiend-{board.fiends_summoned}", name, sheet, summoner.side, summoner.seat)
    fiend.engaged = True
    fiend.acted = True
    fiend.defense = min(sheet.defense, board.defense_cap(fiend))
    fiend.hand = list(sheet.deck)
    summoner.bind(fiend)
    board.regroup(fiend.side)
    return fiend


def unused_name(name: str, taken: list[str]) -> str:
    unused = name
    number = 1
    while unused in taken:
        number += 1
        unused = f"{name} {number}"
    return unused


def _sacrifice(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    if figure.fiends:
        picking = moves.Picking(play, figure)
        fiends = list(figure.fiends)
        defeat(table, decide(table, figure.seat, moves.ASK_SACRIFICE, fiends, picking))


def _dismiss(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    if play.card in figure.enchantments and not play.sentences[0].is_once:
        figure.enchantments = without(figure.enchantments, play.card)
        put_away(table, figure, play.card)
        events.moved(table, "discard", figure, "discards", [play.card])


def _keep_turn(table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64) -> None:
    play.keeps_turn = True
    events.did(table, "play_on", figure, "may play another card")


_RARER: Final[dict[str, Callable[[Table, Play, Effect, Fighter, i64], None]]] = {
    script.DEAL: _deal,
    script.RECOVER: _recover,
    script.DRAW: _draw,
    script.STRESS: _stress,
    script.AFFLICT: _afflict,
    script.CLEANSE: _cleanse,
    script.DISCARD: _discard,
    script.SUNDER: _sunder,
    script.FORESEE: _foresee,
    script.RECLAIM: _reclaim,
    script.GROW: _grow,
    script.GUARD: _guard,
    script.SUMMON: _summon,
    script.SACRIFICE: _sacrifice,
    script.DISMISS: _dismiss,
    script.KEEP_TURN: _keep_turn,
    script.MOVE_STRESS: transfers.move_stress,
    script.MOVE_DEFENSE: transfers.move_defense,
    script.PASS_ON: transfers.pass_on,
}
