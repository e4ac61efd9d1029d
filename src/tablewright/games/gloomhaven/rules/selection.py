"""Choosing cards in secret, and the short rests that may come first."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import events, lasting, moves, order
from tablewright.games.gloomhaven.rules.abilities import settle
from tablewright.games.gloomhaven.rules.board import Slot
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.harm import exhaust
from tablewright.games.gloomhaven.rules.moves import LONG_REST, SHORT_REST, About, Dismiss
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.recovery import short_rest
from tablewright.games.gloomhaven.rules.table import Table


def select_cards(table: Table) -> None:
    """The last round's short rest is offered here, where it costs nobody an extra question."""
    rested: list[int] = []
    while waiting := _yet_to_choose(table):
        seats = [hero.seat for hero in waiting]
        picks = table.ask_all(seats, lambda seat: _draft(table, seat, seat in rested))
        firsts = [None if isinstance(each[0], Card) else each[0] for each in picks]
        for at, hero in enumerate(waiting):
            hand = table.hands[hero.seat]
            hand.chosen = [each for each in picks[at] if isinstance(each, Card)]
            hand.has_chosen = bool(hand.chosen) or LONG_REST in picks[at]
            hand.cards = [card for card in hand.cards if card not in hand.chosen]
        for hero, first in zip(waiting, firsts, strict=True):
            if first is SHORT_REST:
                rested.append(hero.seat)
                short_rest(table, hero)
            elif isinstance(first, Dismiss):
                lasting.dismiss(table, hero, first.card)
            settle(table)
    _reveal(table)


def _yet_to_choose(table: Table) -> list[Hero]:
    waiting = []
    for hero in table.board.heroes:
        hand = table.hands[hero.seat]
        if hero.is_exhausted or hand.has_chosen:
            continue
        if len(hand.cards) < 2 and not hero.can_rest():
            exhaust(table, hero, "has too few cards to go on, and is exhausted")
        else:
            waiting.append(hero)
    return waiting


def _draft(table: Table, seat: int, has_rested: bool) -> list[Choice]:
    hero = table.board.heroes[seat]
    cards = sorted(table.hands[hero.seat].cards, key=lambda card: (card.initiative, card.id))
    options: list[Choice] = list(cards) if len(cards) >= 2 else []
    if hero.can_rest():
        options += [LONG_REST] if has_rested else [LONG_REST, SHORT_REST]
    options += [Dismiss(held.card) for held in hero.active]
    about = About(hero)  # of both questions, so that a bot can tell that they are of one draft
    lead = table.ask(hero.seat, moves.ASK_LEAD, options, about)
    if not isinstance(lead, Card):
        return [lead]
    about.cards = [lead]
    others = [card for card in cards if card is not lead]
    return [lead, table.ask(hero.seat, moves.ASK_SECOND, others, about)]


def _reveal(table: Table) -> None:
    board = table.board
    heroes = [hero for hero in board.heroes if not hero.is_exhausted]
    for hero in heroes:
        hand = table.hands[hero.seat]
        hero.committed, hand.chosen, hand.has_chosen = hand.chosen, [], False
        hero.shown += [card for card in hero.committed if card not in hero.shown]
        hero.is_resting = not hero.committed
        hero.initiative = order.LONG_REST if hero.is_resting else hero.committed[0].initiative
        events.committed(table, hero)
    for hero in heroes:
        order.insert(table, Slot(hero.key, hero.name, hero.initiative, None))
    if heroes:
        order.enter(table, board.others)
