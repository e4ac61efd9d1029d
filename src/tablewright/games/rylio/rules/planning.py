"""The Planning phase: playing cards, and paying for actions."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.questions import Choice
from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rylio.rules import events, moves, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import Figure, Gear
from tablewright.games.rylio.rules.moves import Action
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play, distinct
from tablewright.games.rylio.rules.prices import cost_of
from tablewright.games.rylio.rules.reckoning import belongs, pool_of
from tablewright.games.rylio.rules.resolve import aim, resolve, settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off_player

MOST_TURNS: Final = 200
"""Ends a Planning phase in which free cards keep fetching each other."""

_PLAYED: Final = {
    pieces.ALLY: script.PLAYED_ALLY,
    pieces.ENHANCEMENT: script.PLAYED_ENHANCEMENT,
    pieces.EVENT: script.PLAYED_EVENT,
}


@mypyc_attr(acyclic=True, free_list_len=1)
class Plan:
    """A card or an action, with what has been chosen for it."""

    def __init__(self, board: Board, seat: int, move: Card | Action) -> None:
        self.move = move
        self.play = play_of(board, seat, move)


def play_of(board: Board, seat: int, move: Card | Action) -> Play:
    if isinstance(move, Card):
        return Play(move.name, board.players[seat].hero, seat, move.on_entry)
    return Play(move.name, move.figure, seat, [move.sentence])


def take_turn(table: Table) -> bool:
    """One player plays or passes. Says whether the phase goes on."""
    board = table.board
    seat = board.seat_in_turn()
    # In a draft, since the options name the cards of a hidden hand.
    plan = table.ask_all([seat], lambda each: _draft(table, each))[0]
    if plan is None:
        board.passes += 1
        if table.recording:
            events.passed(table, board.players[seat].hero, _is_seen_to_be_stuck(table, seat))
    else:
        board.passes = 0
        carry_out(table, plan)
    board.turn += 1
    return board.passes < len(board.players) and board.turn < MOST_TURNS


def _is_seen_to_be_stuck(table: Table, seat: int) -> bool:
    """A pass that was never asked for tells the others of a hand, if another could have played."""
    board, hand = table.board, table.hands[seat]
    if not hand or any(can_play(board, seat, card) for card in hand) or actions(board, seat):
        return False
    return any(can_play(board, seat, card) for card in distinct(table.decks[seat]))


def _draft(table: Table, seat: int) -> Plan | None:
    board = table.board
    options: list[Choice] = []
    purse = NO_LIMIT if board.at_work.discounts else board.players[seat].ap
    for held in table.hands[seat]:
        if held.cost <= purse and held not in options and can_play(board, seat, held):
            options.append(held)
    options += actions(board, seat)
    options.append(moves.PASS)
    move = table.ask(seat, moves.ASK_PLAN, options)
    if not isinstance(move, (Card, Action)):
        return None
    plan = Plan(board, seat, move)
    card = move if isinstance(move, Card) else None
    if card is None or card.kind == pieces.EVENT:
        for who in plan.play.aims(board):
            aim(table, plan.play, who, card)
    elif card.kind == pieces.ENHANCEMENT:
        plan.play.source = table.ask(seat, moves.ASK_BEARER, bearers(board, seat, card), card)
    return plan


def can_play(board: Board, seat: int, card: Card) -> bool:
    cost = cost_of(board, seat, card) if board.at_work.discounts else card.cost
    if cost > board.players[seat].ap:
        return False
    if card.kind == pieces.EVENT:
        return card.is_manual or play_of(board, seat, card).has_a_target(board)
    # A hero is always standing.
    is_borne_by_any = card.script.bearer == script.A_CHARACTER
    return card.kind == pieces.ALLY or is_borne_by_any or bool(bearers(board, seat, card))


def bearers(board: Board, seat: int, card: Card) -> list[Figure]:
    group, hero = script.CHOSEN_FROM[card.script.bearer], board.players[seat].hero
    return [each for each in pool_of(board, group) if belongs(each, group, hero, seat)]


def actions(board: Board, seat: int) -> list[Action]:
    """A character's are its player's to take. Anyone may take the others."""
    found: list[Action] = []
    for figure in board.waiting_for(script.ACTION):
        if figure.is_character and figure.seat != seat:
            continue
        number = 0
        for text in figure.texts:
            for sentence in text.actions:
                number += 1
                if sentence.price > board.players[seat].ap:
                    continue
                action = Action(figure, figure.name_of(text), sentence, number)
                if action.key not in figure.used and play_of(board, seat, action).has_a_target(
                    board
                ):
                    found.append(action)
    return found


def carry_out(table: Table, plan: Plan) -> None:
    board = table.board
    move, play = plan.move, plan.play
    player = board.players[play.seat]
    if isinstance(move, Action):
        player.ap -= move.sentence.price
        play.source.used.append(move.key)
        events.did(table, "use", player.hero, "pays {} AP", move.sentence.price)
        events.triggered(table, play.name, play.source)
    else:
        player.ap -= cost_of(board, play.seat, move)
        player.played.append(move.kind)
        table.hands[play.seat].remove(move)
        board.dark_was_played = board.dark_was_played or move.is_dark
        events.shown_from_hand(table, "play", player.hero, "plays", move)
        # Before the card is in play, so that it doesn't answer to itself.
        set_off_player(table, play.seat, _PLAYED[move.kind])
        _put_in_play(table, move, play)
        board.leave_to_people(move)
    resolve(table, play)
    settle(table)


def _put_in_play(table: Table, card: Card, play: Play) -> None:
    board = table.board
    if card.kind == pieces.ALLY:
        play.source = board.enter(card, play.seat)
    elif card.kind == pieces.ENHANCEMENT:
        play.source.gear.append(Gear(card, play.seat))
        board.texts_changed(play.source)
        events.attached(table, card, play.source)
    else:
        table.in_the_air.append(card)
