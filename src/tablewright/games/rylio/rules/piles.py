"""The players' decks and hands."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import events, moves
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play, distinct, reclaimable
from tablewright.games.rylio.rules.script import Effect
from tablewright.games.rylio.rules.table import Table

OPENING_HAND: Final = 6
HAND_LIMIT: Final = 8


def draw(table: Table, seat: int, count: int) -> None:
    player = table.board.players[seat]
    drawn: list[Card] = []
    for _ in range(count):
        card = table.turn_up(table.decks[seat], player.discard)
        if card is not None:
            drawn.append(card)
    table.hands[seat] += drawn
    events.drew(table, player.hero, drawn)


def discard(table: Table, seat: int, card: Card) -> None:
    player = table.board.players[seat]
    table.hands[seat].remove(card)
    player.discard.append(card)
    events.shown_from_hand(table, "discard", player.hero, "discards", card)


def discard_at_random(table: Table, seat: int, count: int) -> None:
    player, hand = table.board.players[seat], table.hands[seat]
    for _ in range(min(count, len(hand))):
        card = hand[table.rng.below(len(hand))]
        hand.remove(card)
        player.discard.append(card)
        events.shown(table, "discard", player.hero, "discards", card, True)


def reclaim(table: Table, play: Play, effect: Effect) -> None:
    if cards := reclaimable(table.board, play.seat, effect):
        player = table.board.players[play.seat]
        card = table.ask(play.seat, moves.ASK_RECLAIM, cards, play)
        player.discard.remove(card)
        table.hands[play.seat].append(card)
        events.shown(table, "reclaim", player.hero, "takes back", card, False)


def offer_mulligans(table: Table) -> None:
    def unwanted(seat: int) -> list[Card]:
        kept = table.hands[seat].copy()
        aside: list[Card] = []
        while True:
            options: list[Choice] = [moves.KEEP, *distinct(kept)]
            chosen = table.ask(seat, moves.ASK_MULLIGAN, options, aside.copy())
            if not isinstance(chosen, Card):
                return aside
            kept.remove(chosen)
            aside.append(chosen)

    for seat, cards in enumerate(table.ask_all(list(range(len(table.hands))), unwanted)):
        for card in cards:
            discard(table, seat, card)
        draw(table, seat, len(cards))


def discard_down(table: Table) -> None:
    def surplus(seat: int) -> list[Card]:
        kept = table.hands[seat].copy()
        aside: list[Card] = []
        while len(kept) > HAND_LIMIT:
            card = table.ask(seat, moves.ASK_DISCARD, distinct(kept), aside.copy())
            kept.remove(card)
            aside.append(card)
        return aside

    seats = [seat for seat, hand in enumerate(table.hands) if len(hand) > HAND_LIMIT]
    if seats:
        for seat, cards in zip(seats, table.ask_all(seats, surplus), strict=True):
            for card in cards:
                discard(table, seat, card)
