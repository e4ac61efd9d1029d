"""One combatant's turn, with its Fiends' cards."""

from typing import cast

from tablewright.engine.questions import Choice
from tablewright.games.rite.rules import events, moves, script
from tablewright.games.rite.rules.asking import decide
from tablewright.games.rite.rules.fighter import PROGRAM, Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.moves import DONE, END_TURN, PASS, PLAY_ON, REFRESH, FiendCard
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.piles import draw
from tablewright.games.rite.rules.resolve import play_card, settle
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.tactics import own_move
from tablewright.games.rite.rules.triggers import set_off, set_off_side


def take_turn(table: Table, fighter: Fighter) -> None:
    _begin(table, fighter)
    _play_out(table, fighter)


def resume_turn(table: Table) -> None:
    """A manual card ends its segment, so that a correction finds the card already played."""
    board = table.board
    fighter = board.figure(board.active)
    for figure in (fighter, *fighter.fiends):
        if figure.key == board.by_hand and not figure.defeated:
            answer = decide(table, fighter.seat, moves.ASK_BY_HAND, [DONE, PLAY_ON], figure)
            if figure is fighter:
                board.may_play = answer is PLAY_ON
            else:
                figure.acted = answer is DONE
    board.by_hand = ""
    _play_out(table, fighter)


def _play_out(table: Table, fighter: Fighter) -> None:
    board = table.board
    while table.result is None and not board.by_hand:
        may_move = board.may_play or board.may_refresh or bool(fighter.fiends)
        move = _next_move(table, fighter) if may_move and not fighter.defeated else END_TURN
        if move is END_TURN:
            _end(table, fighter)
            return
        _make_move(table, fighter, move)


def _next_move(table: Table, fighter: Fighter) -> Choice:
    board = table.board
    idle = PASS if board.may_play and not fighter.plays else END_TURN
    if fighter.seat == PROGRAM and not fighter.fiends and not table.recording:
        return own_move(board, fighter, idle)
    options = _options(fighter, board.may_play, board.may_refresh)
    options.append(idle)
    return decide(table, fighter.seat, moves.ASK_TURN, options, fighter)


def _make_move(table: Table, fighter: Fighter, move: Choice) -> None:
    board = table.board
    if isinstance(move, FiendCard):
        move.fiend.acted = not play_card(table, move.fiend, move.card)
        return
    board.may_refresh = False
    if isinstance(move, Card):
        board.may_play = play_card(table, fighter, move)
    elif move is REFRESH:
        refresh(table, fighter)
    else:
        events.did(table, "pass", fighter, "passes")
        board.may_play = False


def _options(fighter: Fighter, may_play: bool, may_refresh: bool) -> list[Choice]:
    options = cast("list[Choice]", fighter.playable() if may_play else [])
    for fiend in fighter.fiends:
        if not fiend.acted:
            options.extend([FiendCard(fiend, card) for card in fiend.playable()])
    if may_refresh:
        options.append(REFRESH)
    return options


def refresh(table: Table, fighter: Fighter) -> None:
    house = table.board.house
    events.did(table, "refresh", fighter, "Refreshes")
    take_stress(table, fighter, house.refresh_cost, "Refresh")
    if not fighter.defeated:
        fighter.discard.extend(fighter.hand)
        fighter.hand.clear()
        draw(table, fighter, house.hand_size + fighter.boost(script.REFRESH_DRAW))
        set_off(table, fighter, script.YOU_REFRESH)
        set_off_side(table, 1 - fighter.side, script.ENEMY_REFRESHES, None, fighter)
    settle(table)


def _begin(table: Table, fighter: Fighter) -> None:
    table.board.active = fighter.key
    table.board.may_play = True
    table.board.may_refresh = True
    fighter.guarding = False
    events.did(table, "turn", fighter, "takes a turn")
    if fighter.fiends or fighter.enchantments:
        _ready_fiends(table, fighter)
        set_off(table, fighter, script.TURN_START)
        settle(table)


def _ready_fiends(table: Table, fighter: Fighter) -> None:
    for fiend in fighter.fiends:
        fiend.acted = False
        fiend.guarding = False
        if not fiend.hand:
            fiend.hand, fiend.discard = fiend.discard, fiend.hand
            take_stress(table, fiend, 1, "Taking its cards back")


def _end(table: Table, fighter: Fighter) -> None:
    if fighter.enchantments and not fighter.defeated:
        set_off(table, fighter, script.TURN_END)
        settle(table)
        if table.is_over():
            return
    put_away_played(fighter)
    for fiend in fighter.fiends:
        put_away_played(fiend)
    table.board.active = ""
    table.board.side_to_act = 1 - fighter.side


def put_away_played(figure: Fighter) -> None:
    for card in figure.played:
        if card.is_sacred:
            figure.spent += (card,)
        elif card.script.returns:
            figure.hand.append(card)
        else:
            figure.discard.append(card)
    figure.played = ()
    figure.plays = 0
    figure.acted = True
