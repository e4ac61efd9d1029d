"""The whole state of a scenario: the open board, and the hands and decks that are secret."""

from tablewright.engine.rng import Rng
from tablewright.engine.state import State
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Effect, Figure, Hero
from tablewright.games.gloomhaven.rules.pieces import Card, Goal, Modifier, Tactic


class Hand:
    """What only one seat knows."""

    def __init__(self, cards: list[Card], bench: list[Card]) -> None:
        self.cards = cards
        self.bench = bench  # the class's cards that were left at home
        self.goals: list[Goal] = []
        self.has_chosen = False
        self.chosen: list[Card] = []  # committed but not yet revealed; none for a long rest

    def copy(self) -> "Hand":
        twin = Hand(self.cards.copy(), self.bench.copy())
        twin.goals = self.goals.copy()
        twin.has_chosen = self.has_chosen
        twin.chosen = self.chosen.copy()
        return twin

    def size(self) -> int:
        return len(self.cards) + len(self.chosen)


class Deck:
    """Modifier cards, with the top of the pile last."""

    def __init__(self, pile: list[Modifier]) -> None:
        self.pile = pile
        self.discard: list[Modifier] = []
        self.is_due = False  # for a shuffle, at the end of the round

    def copy(self) -> "Deck":
        twin = Deck(self.pile.copy())
        twin.discard = self.discard.copy()
        twin.is_due = self.is_due
        return twin


class Seen:
    """What a bot is given."""

    def __init__(self, board: Board, hand: Hand) -> None:
        self.board = board
        self.hand = hand


class Table(State):
    def __init__(
        self, rng: Rng, round_limit: int, board: Board, hands: list[Hand], decks: list[Deck]
    ) -> None:
        super().__init__(rng, round_limit)
        self.board = board
        self.hands = hands
        self.decks = decks  # one for each seat, then the monsters'
        self.tactics: dict[str, list[Tactic]] = {}  # each monster type's draw pile
        self.infusing: list[str] = []
        self.triggered: list[tuple[Hero, Effect, int]] = []  # each with the hex of a death
        self.provoked: list[tuple[Hero, Effect, Figure]] = []  # each with the attacker

    def observe(self, seat: int) -> object:
        return Seen(self.board, self.hands[seat])

    def redeal(self, seat: int) -> None:
        for deck in self.decks:
            deck.pile.sort(key=lambda card: card.name)
            self.rng.shuffle(deck.pile)
        for breed in sorted(self.tactics):
            self.tactics[breed].sort(key=lambda card: card.id)
            self.rng.shuffle(self.tactics[breed])
        goals = [goal for goal in self.board.terms.goals if goal not in self.hands[seat].goals]
        self.rng.shuffle(goals)
        for hero in self.board.heroes:
            if hero.seat != seat:
                hand = self.hands[hero.seat]
                if self.result is None:
                    hand.goals = [goals.pop() for _ in hand.goals]
                if not self.board.terms.open_hands:
                    self._redeal_hand(hero, hand)
                self._redeal_choice(hand)

    def _redeal_hand(self, hero: Hero, hand: Hand) -> None:
        held = hand.cards + hand.chosen
        known = sorted([card for card in held if card in hero.shown], key=lambda card: card.id)
        unseen = [card for card in held + hand.bench if card not in known]
        unseen.sort(key=lambda card: card.id)
        self.rng.shuffle(unseen)
        hand.cards = known + unseen[len(hand.bench) :]
        hand.bench = unseen[: len(hand.bench)]
        hand.chosen = []

    def _redeal_choice(self, hand: Hand) -> None:
        """What has been committed is secret even when hands are open."""
        hand.cards = sorted(hand.cards + hand.chosen, key=lambda card: card.id)
        hand.chosen = []
        if hand.has_chosen and len(hand.cards) >= 2:
            self.rng.shuffle(hand.cards)
            hand.chosen = [hand.cards.pop(), hand.cards.pop()]
