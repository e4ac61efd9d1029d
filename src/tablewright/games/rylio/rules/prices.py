"""What a card costs to play, with the discounts in play."""

from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.pieces import ANY_CARD, Card
from tablewright.games.rylio.rules.reckoning import seat_for


def cost_of(board: Board, seat: int, card: Card) -> int:
    cost = card.cost
    for source, discount in board.at_work.discounts:
        if discount.kind in (ANY_CARD, card.kind) and seat_for(board, source) == seat:
            played = board.players[seat].played
            is_spent = bool(played) if discount.kind == ANY_CARD else card.kind in played
            if not (discount.is_for_the_first and is_spent):
                cost -= discount.ap
    return cost if cost > 0 else 0
