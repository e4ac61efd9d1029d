"""Setting up, in order: map, story, battle goals, equipment, hands, omens and starting hexes."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import (
    conditions,
    events,
    happenings,
    lasting,
    modifiers,
    moves,
    pieces,
    rooms,
    scenario,
)
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.moves import READY, About, Swap
from tablewright.games.gloomhaven.rules.pieces import Card, Goal, Item
from tablewright.games.gloomhaven.rules.table import Table

_HANDS: Final = {pieces.ONE_HAND: 1, pieces.TWO_HANDS: 2}


def lay_out(table: Table) -> None:
    board = table.board
    starts = board.layout.cells_marked(scenario.START)
    rooms.reveal(table, sorted({board.layout.room_of[cell] for cell in starts}), starts[0])
    if board.terms.scenario.introduction:
        events.said(table, "story", board.terms.scenario.introduction)
    happenings.run_due(table, scenario.BEGIN)
    goals = list(board.terms.goals)
    table.rng.shuffle(goals)
    if len(goals) >= 2 * len(table.hands):
        for hand in table.hands:
            hand.goals = [goals.pop(), goals.pop()]


def outfit(table: Table) -> None:
    heroes = table.board.heroes

    def draft(seat: int) -> tuple[list[Goal], list[Item], list[Card]]:
        hero, dealt = heroes[seat], table.hands[seat].goals
        goals = [table.ask(seat, moves.ASK_GOAL, dealt, About(hero))] if dealt else []
        return goals, _choose_items(table, hero), _choose_hand(table, hero)

    for seat, (goals, items, cards) in enumerate(table.ask_all(list(range(len(heroes))), draft)):
        hero, hand = heroes[seat], table.hands[seat]
        hand.goals = goals
        hand.bench = [card for card in hand.cards + hand.bench if card not in cards]
        hand.cards = cards
        hero.items = items
        for item in items:
            lasting.ready(hero, item)
            for _ in range(0 if "item" in hero.ignores else item.penalty):
                modifiers.shuffle_in(table, seat, modifiers.PENALTY)


def starting_gold(level: int) -> int:
    """A new character's. Outside a campaign, it is what each shops with."""
    return 15 * (level + 1)


def can_equip(items: list[Item], level: int) -> bool:
    return all(_has_room(items[:at], item.slot, level) for at, item in enumerate(items))


def _has_room(worn: list[Item], slot: str, level: int) -> bool:
    if slot in _HANDS:
        return sum(_HANDS.get(each.slot, 0) for each in worn) + _HANDS[slot] <= 2
    most = (level + 1) // 2 if slot == pieces.SMALL else 1
    return sum(1 for each in worn if each.slot == slot) < most


def wearable(items: list[Item], level: int) -> list[Item]:
    """Each in turn that there is room for."""
    worn: list[Item] = []
    for item in items:
        if item not in worn and _has_room(worn, item.slot, level):
            worn.append(item)
    return worn


def _choose_items(table: Table, hero: Hero) -> list[Item]:
    terms = table.board.terms
    shop = {item.id: item for item in terms.stock[hero.seat]}
    items = hero.items.copy()
    while True:
        gold = starting_gold(hero.level) - sum(item.cost for item in items)
        options: list[Choice] = [READY, *[Swap(item.id, item.name, False) for item in items]]
        worn = {item.id for item in items}
        options += [
            Swap(item.id, item.name, True)
            for item in shop.values()
            if (terms.is_stock_owned or item.cost <= gold)
            and item.id not in worn
            and _has_room(items, item.slot, hero.level)
        ]
        chosen = table.ask(hero.seat, moves.ASK_ITEMS, options, About(hero, "", gold))
        if not isinstance(chosen, Swap):
            return items
        items = (
            [*items, shop[chosen.id]] if chosen.takes else [i for i in items if i.id != chosen.id]
        )


def _choose_hand(table: Table, hero: Hero) -> list[Card]:
    """A card is left, and then another taken, so the hand is always ready or one short."""
    hand = table.hands[hero.seat]
    held = {card.id for card in hand.cards + hand.bench}
    pool = [card for card in hero.hero_class.cards if card.id in held]
    taken = {card.id for card in hand.cards}
    leavings = [Swap(card.id, card.name, False) for card in pool]
    while True:
        cards = [card for card in pool if card.id in taken]
        options: list[Choice] = [READY]
        if len(cards) < hero.hero_class.hand_size:
            options = [Swap(card.id, card.name, True) for card in pool if card.id not in taken]
        elif len(pool) > len(cards):
            options += [each for each in leavings if each.id in taken]
        chosen = table.ask(hero.seat, moves.ASK_HAND, options, moves.about_cards(hero, "", cards))
        if not isinstance(chosen, Swap):
            return cards
        taken ^= {chosen.id}


def heed_omens(table: Table) -> None:
    """The effects of the event before this scenario, and of any donation."""
    board = table.board
    omens = board.terms.omens
    for hero in board.heroes:
        omen = omens[hero.seat]
        if damage := min(omen.damage, hero.hit_points - 1):
            hero.hit_points -= damage
            events.hit_points(table, "damage", hero, f"arrives with {damage} damage", damage)
        for condition in omen.conditions:
            conditions.give(table, hero, condition)
        for _ in range(omen.penalty):
            modifiers.shuffle_in(table, hero.seat, modifiers.PENALTY)

    def draft(seat: int) -> list[Card]:
        held = table.hands[seat].cards
        chosen: list[Card] = []
        for _ in range(min(omens[seat].discards, len(held))):
            left = [card for card in held if card not in chosen]
            chosen.append(table.ask(seat, moves.ASK_DISCARD, left, About(board.heroes[seat])))
        return chosen

    if seats := [hero.seat for hero in board.heroes if omens[hero.seat].discards]:
        for seat, cards in zip(seats, table.ask_all(seats, draft), strict=True):
            hero = board.heroes[seat]
            for card in cards:
                table.hands[seat].cards.remove(card)
                hero.discard.append(card)
                hero.shown.append(card)
                events.showed(table, "discard", hero, f"starts with {card.name} discarded", True)


def take_places(table: Table) -> None:
    board = table.board
    for hero in board.heroes:
        cells = [cell for cell in board.layout.cells_marked(scenario.START) if board.is_empty(cell)]
        options = [moves.spot(board, cell) for cell in cells]
        hero.cell = table.ask(hero.seat, moves.ASK_START, options, About(hero)).cell
        lasting.heed_scenario(table, hero)
        events.appeared(table, hero, "enters")
