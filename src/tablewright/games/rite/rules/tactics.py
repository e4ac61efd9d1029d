"""How the program answers for a foe, and the heuristic bot for a seat, from the open board."""

from typing import Final, cast

from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.appraisal import (
    best_worth,
    card_worth,
    play_worth,
    stress_worth,
    would_keep_turn,
)
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PROGRAM, Fighter
from tablewright.games.rite.rules.moves import FiendCard, Mode, Picking
from tablewright.games.rite.rules.pieces import CRUEL, PROUD, VENGEFUL, Card
from tablewright.games.rite.rules.play import Play

FIRST: Final = 10_000
"""Added to the worth of a card that leaves the turn's play unspent, so that it goes first."""

_FRESH_HAND: Final = 30  # about what the best card of a new hand is worth
_NEVER: Final = -10_000
# Foes shun whoever has been hit this round, or a large party would lose a player before their turn.
_SPREAD: Final = 25


def choose(board: Board, question: Question) -> int:
    best = 0
    weights = weigh(board, question)
    for index in range(1, len(weights)):
        if weights[index] > weights[best]:
            best = index
    return best


def weigh(board: Board, question: Question) -> list[int]:
    """The worth of each option."""
    kind = question.kind
    subject = question.subject
    options = question.options
    if kind == moves.ASK_TURN:
        return [_move_worth(board, cast(Fighter, subject), option) for option in options]
    if kind == moves.ASK_BY_HAND:
        return [1 if option is moves.DONE else 0 for option in options]
    if kind == moves.ASK_NEXT:
        return [_urgency(board, cast(Fighter, option)) for option in options]
    if kind == moves.ASK_ENGAGE:
        is_due = cast(Fighter, subject).joins <= board.round
        return [1 if (option is moves.ENGAGE) == is_due else 0 for option in options]
    if kind == moves.ASK_MODE:
        return [best_worth(board, cast(Mode, option).play) for option in options]
    if isinstance(subject, Picking):
        return [_pick_worth(board, kind, subject, option) for option in options]
    play = cast(Play, subject)
    return [_aim_worth(board, play, kind, cast(Fighter, option)) for option in options]


def _aim_worth(board: Board, play: Play, who: str, figure: Fighter) -> int:
    worth = play_worth(board, play.aimed(who, figure))
    if who != script.TARGET or play.actor.side != FOES:
        return worth
    return worth + _spite(play.actor, figure) - _SPREAD * figure.blows


def _spite(foe: Fighter, enemy: Fighter) -> int:
    """A foe's temper tips its choice of victim."""
    temper = (foe.summoner or foe).sheet.temper
    if temper == PROUD:
        return 3 * min(enemy.room() + enemy.defense, 12)
    if temper == VENGEFUL:
        return 15 if enemy.key == foe.last_attacker else 0
    if temper == CRUEL:
        return enemy.stress
    return 0


def _move_worth(board: Board, fighter: Fighter, move: Choice) -> int:
    if isinstance(move, Card):
        worth = card_worth(board, fighter, move)
        return worth + FIRST if worth > 0 and would_keep_turn(board, fighter, move) else worth
    if isinstance(move, FiendCard):
        worth = card_worth(board, move.fiend, move.card)
        return worth + FIRST if worth > 0 else worth - 1
    if move is moves.REFRESH:
        return _refresh_worth(board, fighter)
    return 0


def _refresh_worth(board: Board, fighter: Fighter) -> int:
    cost = board.house.refresh_cost
    if cost >= fighter.room():
        # The program's foes burn out rather than stall the Rite by passing for ever.
        return 1 if fighter.seat == PROGRAM else _NEVER
    worth = _FRESH_HAND - stress_worth(fighter, cost) - 2 * len(fighter.hand)
    if fighter.is_cursed() or fighter.is_exposed():
        worth += 20
    return max(1, worth)


def _urgency(board: Board, fighter: Fighter) -> int:
    """Foes come on in order. A character goes first if it has a strong play or may soon fall."""
    if fighter.seat == PROGRAM:
        return 0
    best = max([0] + [card_worth(board, fighter, card) for card in fighter.playable()])
    return best + 4 * fighter.stress


def _pick_worth(board: Board, kind: str, picking: Picking, option: Choice) -> int:
    if isinstance(option, Fighter):
        return -option.room()
    card = cast(Card, option)
    if kind == moves.ASK_BORROW:
        return best_worth(board, picking.play.borrowing(card))
    worth = -20 if card.is_status else card_worth(board, picking.holder, card)
    is_friend = picking.holder.side == picking.play.actor.side
    return -worth if is_friend == (kind == moves.ASK_DISCARD) else worth
