"""What a seat may see: the rooms revealed so far, the open cards, and its own hand and goal."""

from collections.abc import Sequence

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.gloomhaven import faces
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.rules import modifiers, paths, rewards, scenario, script
from tablewright.games.gloomhaven.rules.board import Board, Slot
from tablewright.games.gloomhaven.rules.figure import MONSTER, SUMMON, Figure, Hero
from tablewright.games.gloomhaven.rules.order import waiting_in
from tablewright.games.gloomhaven.rules.pieces import Card, Item
from tablewright.games.gloomhaven.rules.table import Deck, Table

_TERRAIN = {
    paths.OPEN: "floor",
    paths.OBSTACLE: "obstacle",
    paths.NEGATIVE: "hazard",
    paths.DIFFICULT: "difficult",
}
_STRENGTHS = ("inert", "waning", "strong")


def view(table: Table, seat: int) -> Json:
    public = _public_view(table)
    return public if seat == EVERYONE else with_secrets(public, table, seat)


def with_secrets(public: Json, table: Table, seat: int) -> Json:
    shown: dict[str, Card] = {}
    party = list(public["party"])
    party[seat] = _hero(table, table.board.heroes[seat], True, shown)
    cards = public["cards"] | {id: faces.card(card) for id, card in shown.items()}
    shop = _shop(table, [table.board.terms.stock[seat]])
    return public | {"party": party, "cards": dict(sorted(cards.items())), "shop": shop}


def _shop(table: Table, stocks: Sequence[Sequence[Item]]) -> list[Json]:
    items = {} if table.round else {item.id: item for stock in stocks for item in stock}
    return [faces.item(each) for each in items.values()]


def _public_view(table: Table) -> Json:
    board = table.board
    terms, level = board.terms, board.terms.level
    shown: dict[str, Card] = {}
    party = [_hero(table, hero, False, shown) for hero in board.heroes]
    known = set(board.grid.floor + board.closed_doors()) if board.rooms else set()
    breeds = {each.breed for each in board.monsters()} | {s.key for s in board.order if s.tactic}
    return {
        "title": terms.scenario.name,
        "goal": faces.aim_of(terms.scenario, terms.breeds)
        + (f" {board.slain} so far." if board.slain else ""),
        "introduction": terms.scenario.introduction,
        "special_rules": terms.scenario.rules,
        "closed_rooms": board.closed_rooms(),
        "verdict": board.verdict or None,
        "round": table.round,
        "phase": board.phase,
        "active": board.active or None,
        "level": level.number,
        "monster_level": level.of_monsters,
        "hazard_damage": level.hazard_damage,
        "hexes": [_hex(board, cell) for cell in sorted(known)],
        "walls": [
            [list(one), list(other)]
            for one, other in board.layout.thin_walls
            if {board.grid.cells[one], board.grid.cells[other]} <= known
        ],
        "party": party,
        "others": [_figure(board, each) for each in board.others],
        "order": [_slot(board, slot) for slot in board.order],
        "elements": {name: _STRENGTHS[strength] for name, strength in board.elements.items()},
        "monster_modifiers": _deck(table.decks[-1]),
        "monsters": {id: faces.breed(terms.breeds[id]) for id in sorted(breeds)},
        "cards": {id: faces.card(shown[id]) for id in sorted(shown)},
        "shop": _shop(table, terms.stock),
    }


def _hex(board: Board, cell: int) -> Json:
    mark = board.layout.marks[cell]
    seen: Json = {"at": list(board.layout.hexes[cell]), "terrain": _TERRAIN[board.terrain[cell]]}
    spot = board.terms.scenario.key.get(mark)
    if cell in board.layout.doors:
        is_open = cell in board.open_doors
        seen["door"] = "open" if is_open else "locked" if board.is_locked(cell) else "closed"
    if cell in board.traps:
        seen["terrain"] = "trap"
        seen["trap"] = printing.harm(board.traps[cell], board.terms.level.trap_damage)
    if cell in board.money:
        seen["money"] = board.money[cell]
    if cell in board.treasures and spot is not None:
        seen["treasure"] = "goal" if spot.holds == scenario.GOAL else "unknown"
    if spot is not None and spot.kind in (scenario.PLATE, scenario.MARK):
        seen |= {spot.kind: spot.name, "emblem": spot.emblem}
    if mark == scenario.CORRIDOR or (mark == scenario.START and not board.round):
        seen["corridor" if mark == scenario.CORRIDOR else "start"] = True
    return seen


def _figure(board: Board, figure: Figure) -> Json:
    terms = board.terms
    if isinstance(figure, Hero):
        emblem = figure.hero_class.emblem
    elif figure.kind in (MONSTER, SUMMON):
        emblem = (terms.breeds if figure.kind == MONSTER else terms.companions)[figure.breed].emblem
    else:
        emblem = terms.scenario.key[figure.breed].emblem
    return faces.stats(figure.stats) | {
        "id": figure.key,
        "name": figure.name,
        "kind": figure.kind,
        "type": figure.breed,
        "rank": figure.rank,
        "number": figure.number,
        "emblem": emblem,
        "owner": figure.owner or None,
        "at": list(board.layout.hexes[figure.cell]) if figure.is_on_map() else None,
        "hit_points": figure.hit_points,
        "max_hit_points": figure.stats.hit_points,
        "shield": figure.shield(),
        "retaliate": figure.stats.retaliate
        + sum(each.ability.amount for each in figure.effects_at(script.RETALIATE)),
        "conditions": script.condition_names(figure.conditions),
        "bonuses": [
            {"text": printing.ability(each.ability), "charges": each.charges}
            for each in figure.effects
        ],
        "acted": figure.acted,
    }


def _hero(table: Table, hero: Hero, is_own: bool, shown: dict[str, Card]) -> Json:
    hand, terms = table.hands[hero.seat], table.board.terms
    piles = {
        "committed": hero.committed,
        "discard": hero.discard,
        "lost": hero.lost,
        "active": [held.card for held in hero.active],
    }
    if is_own or terms.open_hands:
        held = hand.cards + ([] if is_own else hand.chosen)
        piles["hand"] = sorted(held, key=lambda card: (card.initiative, card.id))
    if is_own:
        piles |= {"chosen": hand.chosen, "bench": hand.bench if not table.round else []}
    shown.update({card.id: card for cards in piles.values() for card in cards})
    counts = hero.tallies if table.result else rewards.standing(hero, hand)
    return _figure(table.board, hero) | {
        "seat": hero.seat,
        "level": hero.level,
        "exhausted": hero.is_exhausted,
        "resting": hero.is_resting,
        "hand_size": hand.size(),
        **{name: [card.id for card in cards] for name, cards in piles.items()},
        "items": [faces.item(item) | {"is_used": item.id in hero.used} for item in hero.items],
        "goals": [
            faces.goal(goal) | {"is_met": rewards.is_met(goal, counts)}
            for goal in (hand.goals if is_own or table.result else [])
        ],
        "found": [
            {"holds": spot.holds, "name": terms.items[spot.name].name}
            for spot in (terms.scenario.key[letter] for letter in hero.found)
            if spot.name
        ],
        "tallies": dict(sorted(hero.tallies.items())),
        "modifiers": _deck(table.decks[hero.seat]),
    }


def _deck(deck: Deck) -> Json:
    return {
        "pile": len(deck.pile),
        "discard": [card.name for card in deck.discard],
        "curses": deck.pile.count(modifiers.CURSE),
        "blesses": deck.pile.count(modifiers.BLESS),
    }


def _slot(board: Board, slot: Slot) -> Json:
    action = slot.tactic and slot.tactic.action
    specials = [
        board.terms.breeds[slot.key].specials[each.amount - 1]
        for each in (action.abilities if action else ())
        if each.verb == script.SPECIAL
    ]
    return {
        "specials": [faces.action(each) for each in specials],
        "id": slot.key,
        "name": slot.name,
        "initiative": slot.initiative,
        "card": slot.tactic and faces.tactic(slot.tactic),
        "is_done": not waiting_in(board, slot),
    }
