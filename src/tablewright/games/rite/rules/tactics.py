"""How the program answers for a foe, and the heuristic bot for a seat, from the open board."""

from typing import Final, cast

from mypy_extensions import i64

from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.appraisal import (
    best_worth,
    card_worth,
    stress_worth,
    worth_on,
    would_keep_turn,
)
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PROGRAM, Fighter
from tablewright.games.rite.rules.moves import FiendCard, Mode, Picking
from tablewright.games.rite.rules.pieces import CRUEL, PROUD, VENGEFUL, Card, place_of
from tablewright.games.rite.rules.play import Play

FIRST: Final = 10_000
"""Added to the worth of a card that leaves the turn's play unspent, so that it goes first."""

_FRESH_HAND: Final = 30  # about what the best card of a new hand is worth
_NEVER: Final = -10_000
# Foes shun whoever has been hit this round, or a large party would lose a player before their turn.
_SPREAD: Final = 25


def choose(board: Board, question: Question) -> int:
    """The first of the options that are worth most."""
    best = 0
    most: i64 = 0
    for index, option in enumerate(question.options):
        worth = _worth(board, question, option)
        if index == 0 or worth > most:
            best, most = index, worth
    return best


def own_move(board: Board, foe: Fighter, idle: Choice) -> Choice:
    """What `choose` would pick for the turn of one who has no Fiends, without listing options."""
    best = idle
    most: i64 = -1  # idling is worth nothing, and loses ties
    hand = foe.hand
    place: i64 = 0
    for card in hand:
        if board.may_play and place_of(card, hand) == place and foe.can_play(card):
            worth = _own_card_worth(board, foe, card)
            if worth > most:
                best, most = card, worth
        place += 1  # noqa: SIM113
    return moves.REFRESH if board.may_refresh and _refresh_worth(board, foe) > most else best


def weigh(board: Board, question: Question) -> list[int]:
    """The worth of each option."""
    return [_worth(board, question, option) for option in question.options]


def _worth(board: Board, question: Question, option: Choice) -> i64:
    kind = question.kind
    subject = question.subject
    if isinstance(subject, Fighter):
        if kind == moves.ASK_TURN:
            return _move_worth(board, subject, option)
        if kind == moves.ASK_ENGAGE:
            return int((option is moves.ENGAGE) == (subject.joins <= board.round))
        return int(option is moves.DONE)
    if isinstance(subject, Picking):
        return _pick_worth(board, kind, subject, option)
    if isinstance(option, Mode):
        return best_worth(board, option.play)
    assert isinstance(option, Fighter)
    if isinstance(subject, Play):
        return _aim_worth(board, subject, kind, option)
    return _urgency(board, option)


def _aim_worth(board: Board, play: Play, who: str, figure: Fighter) -> i64:
    worth = worth_on(board, play, who, figure)
    if who != script.TARGET or play.actor.side != FOES:
        return worth
    return worth + _spite(play.actor, figure) - _SPREAD * figure.blows


def _spite(foe: Fighter, enemy: Fighter) -> i64:
    """A foe's temper tips its choice of victim."""
    temper = (foe.summoner or foe).sheet.temper
    if temper == PROUD:
        return 3 * min(enemy.room() + enemy.defense, 12)
    if temper == VENGEFUL:
        return 15 if enemy.key == foe.last_attacker else 0
    if temper == CRUEL:
        return enemy.stress
    return 0


def _move_worth(board: Board, fighter: Fighter, move: Choice) -> i64:
    if isinstance(move, Card):
        return _own_card_worth(board, fighter, move)
    if isinstance(move, FiendCard):
        worth = card_worth(board, move.fiend, move.card)
        return worth + FIRST if worth > 0 else worth - 1
    if move is moves.REFRESH:
        return _refresh_worth(board, fighter)
    return 0


def _own_card_worth(board: Board, fighter: Fighter, card: Card) -> i64:
    worth = card_worth(board, fighter, card)
    return worth + FIRST if worth > 0 and would_keep_turn(board, fighter, card) else worth


def _refresh_worth(board: Board, fighter: Fighter) -> i64:
    cost = board.house.refresh_cost
    if cost >= fighter.room():
        # The program's foes burn out rather than stall the Rite by passing for ever.
        return 1 if fighter.seat == PROGRAM else _NEVER
    worth = _FRESH_HAND - stress_worth(fighter, cost) - 2 * len(fighter.hand)
    if fighter.statuses and (fighter.is_cursed() or fighter.is_exposed()):
        worth += 20
    if worth < 1:
        return 1
    return worth


def _urgency(board: Board, fighter: Fighter) -> i64:
    """It goes first if it has a strong play or may soon fall."""
    best = max([0] + [card_worth(board, fighter, card) for card in fighter.playable()])
    return best + 4 * fighter.stress


def _pick_worth(board: Board, kind: str, picking: Picking, option: Choice) -> i64:
    if isinstance(option, Fighter):
        return -option.room()
    card = cast(Card, option)
    if kind == moves.ASK_BORROW:
        return best_worth(board, picking.play.borrowing(card))
    worth = -20 if card.is_status else card_worth(board, picking.holder, card)
    is_friend = picking.holder.side == picking.play.actor.side
    return -worth if is_friend == (kind == moves.ASK_DISCARD) else worth
