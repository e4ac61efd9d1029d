"""The players' decks and hands."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import events, moves, script
from tablewright.games.rylio.rules.board import COMMIT_TO_LIGHT
from tablewright.games.rylio.rules.figure import LIGHT, SCOUTING, Figure
from tablewright.games.rylio.rules.harm import leave_play
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play, distinct, of_its_type, reclaimable
from tablewright.games.rylio.rules.reckoning import stat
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


def search(table: Table, play: Play, effect: Effect) -> None:
    """In a draft, since the options name the cards of a hidden deck."""

    def wanted(seat: int) -> Choice:
        found = sorted(of_its_type(table.decks[seat], effect), key=lambda card: card.id)
        options: list[Choice] = [*found, moves.NOTHING]
        return table.ask(seat, moves.ASK_SEARCH, options, play)

    card = table.ask_all([play.seat], wanted)[0]
    hero, deck = table.board.players[play.seat].hero, table.decks[play.seat]
    if isinstance(card, Card):
        deck.remove(card)
        table.hands[play.seat].append(card)
        events.shown_from_hand(table, "reclaim", hero, "searches out", card)
    table.rng.shuffle(deck)


def recall(table: Table, ally: Figure) -> None:
    """What it has committed to the coming Light Test still counts."""
    board = table.board
    if board.step == COMMIT_TO_LIGHT and ally.role == LIGHT:
        board.influence_left += stat(board, ally, script.INFLUENCE)
    elif board.step == COMMIT_TO_LIGHT and ally.role == SCOUTING:
        board.scout_left += stat(board, ally, script.SCOUT)
    leave_play(table, ally)
    board.players[ally.seat].discard.remove(ally.card)
    table.hands[ally.seat].append(ally.card)
    events.did(table, "leave", ally, "returns to hand")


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
