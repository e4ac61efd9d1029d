"""A new Rite, with each combatant's deck shuffled."""

from tablewright.engine.rng import seeded
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.rite import Rite


class Dealer:
    """Starts Rites on copies of a board. A status card that is `on_trial` is drawn first."""

    def __init__(self, board: Board, round_limit: int, on_trial: str) -> None:
        self._board = board
        self._round_limit = round_limit
        self._on_trial = on_trial
        self._decks = [(fighter.key, _undrawn(fighter)) for fighter in board.fighters]

    def deal(self, seed: int) -> Rite:
        rng = seeded(seed)
        piles: dict[str, list[Card]] = {}
        for key, deck in self._decks:
            pile = piles[key] = deck.copy()
            rng.shuffle(pile)
            if self._on_trial:
                pile.sort(key=self._is_on_trial)
        return Rite(rng, self._round_limit, self._board.copy(), piles)

    def _is_on_trial(self, card: Card) -> bool:
        return card.is_status and card.id == self._on_trial


def _undrawn(fighter: Fighter) -> list[Card]:
    cards = [*fighter.sheet.deck, *fighter.statuses]
    for card in fighter.hand:
        if card in cards:
            cards.remove(card)
    return cards
