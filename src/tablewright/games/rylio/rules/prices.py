"""What a card costs to play, with the discounts in play."""

from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.pieces import ANY_CARD, Card
from tablewright.games.rylio.rules.reckoning import seat_for


def cost_of(board: Board, seat: int, card: Card) -> int:
    cost = card.cost
    played = board.players[seat].played
    for source, discount in board.bonuses().discounts:
        if discount.kind in (ANY_CARD, card.kind) and seat_for(board, source) == seat:
            is_spent = bool(played) if discount.kind == ANY_CARD else card.kind in played
            if not (discount.is_for_the_first and is_spent):
                cost -= discount.ap
    return max(0, cost)
