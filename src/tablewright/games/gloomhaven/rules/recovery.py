"""Getting cards and items back: rests, Recover and Refresh."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import conditions, events, lasting, moves, script, tallies
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.harm import lose_card, suffer
from tablewright.games.gloomhaven.rules.moves import (
    ACCEPT,
    KEEP,
    REDRAW,
    SKIP,
    TAKE_BACK,
    About,
    Use,
)
from tablewright.games.gloomhaven.rules.pieces import Card, Item
from tablewright.games.gloomhaven.rules.table import Table

_REST_HEAL = 2


def short_rest(table: Table, hero: Hero) -> None:
    hero.count(tallies.SHORT_RESTS)
    _offer_active_cards(table, hero)
    card = hero.discard[table.rng.below(len(hero.discard))]
    events.said(table, "rest", f"{hero.name} takes a short rest, and turns up {card.name}.", True)
    about = moves.about_cards(hero, "", [card])
    is_redrawn = table.ask(hero.seat, moves.ASK_REDRAW, [ACCEPT, REDRAW], about) is REDRAW
    if is_redrawn:
        others = [each for each in hero.discard if each is not card]
        card = others[table.rng.below(len(others))]
        events.said(table, "rest", f"{hero.name} turns up {card.name} instead.", len(others) > 1)
    _end_rest(table, hero, card)
    if is_redrawn:
        suffer(table, hero, 1, "the rest", None)


def long_rest(table: Table, hero: Hero) -> None:
    hero.count(tallies.LONG_RESTS)
    events.did(table, "rest", hero, "takes a long rest")
    _offer_active_cards(table, hero)
    if hero.discard:  # they may have been lost to cancel damage since the rest was chosen
        about = About(hero, "for the long rest")
        _end_rest(table, hero, table.ask(hero.seat, moves.ASK_LOSE, hero.discard.copy(), about))
    conditions.heal(table, hero, _REST_HEAL)
    for item in hero.items:
        if item.use == script.SPENT and item.id in hero.used:
            lasting.ready(hero, item)


def _offer_active_cards(table: Table, hero: Hero) -> None:
    """Each may be left working, so long as the rest still has two cards."""
    cards = [held.card for held in hero.active if not held.is_lost]
    for index, card in enumerate(cards):
        can_stay = len(hero.discard) + len(cards) - index - 1 >= 2
        options = [KEEP, TAKE_BACK] if can_stay else [TAKE_BACK]
        if (
            table.ask(hero.seat, moves.ASK_KEEP, options, moves.about_cards(hero, "", [card]))
            is not KEEP
        ):
            lasting.dismiss(table, hero, card)


def _end_rest(table: Table, hero: Hero, lost: Card) -> None:
    lose_card(table, hero, lost)
    events.did(table, "rest", hero, f"loses {lost.name} and takes back the other discards")
    table.hands[hero.seat].cards += hero.discard
    hero.discard = []


def recoverable(hero: Hero, pile: str) -> list[Card]:
    if pile == script.DISCARDED:
        return hero.discards()
    return [card for card in hero.losses() if card.id not in hero.unrecoverable]


def recover(table: Table, hero: Hero, pile: str, most: int) -> None:
    place = hero.discard if pile == script.DISCARDED else hero.lost
    cards = [card for card in recoverable(hero, pile) if card in place]
    if most == script.ALL:
        for card in cards:
            _take_back(table, hero, card, place)
    for _ in range(most):
        options: list[Choice] = list(recoverable(hero, pile))
        are_all_active = not any(card in place for card in options)
        options.insert(0 if are_all_active else len(options), SKIP)
        chosen = table.ask(hero.seat, moves.ASK_RECOVER, options, About(hero, f"{pile} card"))
        if not isinstance(chosen, Card):
            return
        _take_back(table, hero, chosen, place)


def _take_back(table: Table, hero: Hero, card: Card, place: list[Card]) -> None:
    lasting.dismiss(table, hero, card)
    place.remove(card)
    table.hands[hero.seat].cards.append(card)
    events.did(table, "recover", hero, f"recovers {card.name}")


def refreshable(hero: Hero, use: str) -> list[Item]:
    used = [item for item in hero.items if item.use == use and item.id in hero.used]
    return [item for item in used if not item.action.is_unrecoverable]


def refresh(table: Table, hero: Hero, use: str, most: int) -> None:
    for _ in range(most):
        items = [Use(item) for item in refreshable(hero, use)]
        options: list[Choice] = [items[0]] if items and most == script.ALL else [*items, SKIP]
        chosen = table.ask(hero.seat, moves.ASK_RECOVER, options, About(hero, f"{use} item"))
        if not isinstance(chosen, Use):
            return
        lasting.ready(hero, chosen.item)
        events.did(table, "recover", hero, f"refreshes {chosen.item.name}")
