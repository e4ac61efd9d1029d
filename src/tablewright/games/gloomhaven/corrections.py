"""What may be set by hand in a scenario, once the party has entered.

A card is named only if it is, or so becomes, open to all. Only revealed hexes are offered.
"""

from collections.abc import Collection, Iterator
from functools import partial

from tablewright.engine.result import LOSS, WIN
from tablewright.games.corrections import Correction, Subject, gathered, move
from tablewright.games.gloomhaven.rules import (
    conditions,
    events,
    harm,
    lasting,
    modifiers,
    order,
    rooms,
    scenario,
    script,
)
from tablewright.games.gloomhaven.rules.abilities import settle
from tablewright.games.gloomhaven.rules.board import INERT, STRONG, WANING, Board
from tablewright.games.gloomhaven.rules.figure import ALLY, Figure, Hero
from tablewright.games.gloomhaven.rules.paths import OBSTACLE
from tablewright.games.gloomhaven.rules.pieces import BOSS, ELITE, NORMAL, Card
from tablewright.games.gloomhaven.rules.rounds import ACTING
from tablewright.games.gloomhaven.rules.table import Table

_STRENGTHS = {INERT: "inert", WANING: "waning", STRONG: "strong"}
_CONDITIONS = {bit: name.capitalize() for name, bit in script.CONDITIONS.items()}
_IN_THE_DECK = {script.CURSE: modifiers.CURSE, script.BLESS: modifiers.BLESS}
_NEWCOMERS = {NORMAL: "Another monster", ELITE: "Another elite monster", BOSS: "A boss"}

_Hexes = dict[str, int]


def corrections(table: Table, seats: Collection[int]) -> list[Correction]:
    return gathered(_subjects(table, seats)) if table.round else []


def _subjects(table: Table, seats: Collection[int]) -> Iterator[Subject]:
    board = table.board
    taken = {figure.cell for figure in board.figures()}
    air = {board.name_of(cell): cell for cell in board.grid.floor if cell not in taken}
    ground = {at: cell for at, cell in air.items() if board.terrain[cell] != OBSTACLE}
    for figure in [*board.heroes, *board.others]:
        yield _figure(table, figure, air if figure.is_flying() else ground)
    yield _elements(table)
    yield from (_belongings(table, hero, seats) for hero in board.heroes if hero.is_on_map())
    yield from (_newcomers(table, rank, air, ground) for rank in _NEWCOMERS)


def _subject(table: Table, key: str, name: str) -> Subject:
    return Subject(key, name, partial(settle, table))


def _elements(table: Table) -> Subject:
    it, elements = _subject(table, "elements", "Elements"), table.board.elements
    for name in script.ELEMENTS:
        it.select(
            name.capitalize(), elements[name], _STRENGTHS, partial(elements.__setitem__, name)
        )
    return it


# Figures


def _figure(table: Table, figure: Figure, hexes: _Hexes) -> Subject:
    it = _subject(table, figure.key, _told_apart(table.board, figure))
    if isinstance(figure, Hero) and figure.is_exhausted:
        words = "with 1 hit point, and the lost cards in hand"
        it.on_map("bring back", words, hexes, partial(_bring_back, table, figure))
        return it
    most = figure.stats.hit_points
    it.number("hit points", figure.hit_points, 0, most, partial(_set_hit_points, table, figure))
    _conditions(table, it, figure)
    it.on_map("place", "a new hex", hexes, partial(setattr, figure, "cell"))
    if not isinstance(figure, Hero) and figure.kind != ALLY:
        it.deed("remove", "off the map", partial(harm.take_off_the_map, table, figure))
    return it


def _told_apart(board: Board, figure: Figure) -> str:
    """Summons have no standee numbers."""
    alike = [each for each in [*board.heroes, *board.others] if each.name == figure.name]
    return figure.name if len(alike) == 1 else f"{figure.name} ({alike.index(figure) + 1})"


def _set_hit_points(table: Table, figure: Figure, hit_points: int) -> None:
    figure.hit_points = hit_points
    if hit_points:
        return
    if isinstance(figure, Hero):
        harm.exhaust(table, figure, "falls, and is exhausted")
    else:
        harm.die(table, figure, None)


def _conditions(table: Table, it: Subject, figure: Figure) -> None:
    def gain(bit: int) -> None:
        conditions.give(table, figure, bit)

    def lose(bit: int) -> None:
        if bit in _IN_THE_DECK:
            modifiers.return_to_supply(table, figure, _IN_THE_DECK[bit])
        else:
            conditions.lose(table, figure, bit)

    def named(bits: int) -> dict[int, str]:
        return {bit: name for bit, name in _CONDITIONS.items() if bit & bits}

    added = {bit: card for bit, card in _IN_THE_DECK.items() if bit & ~figure.immunities}
    pile = table.decks[modifiers.deck_number(table, figure)].pile
    used_up = sum(bit for bit, card in added.items() if not modifiers.left(table, figure, card))
    held = figure.conditions | sum(bit for bit, card in added.items() if card in pile)
    it.select("gains", 0, named(~(figure.conditions | figure.immunities | used_up)), gain)
    it.select("is rid of", 0, named(held), lose)


def _bring_back(table: Table, hero: Hero, cell: int) -> None:
    """With no cards it would be exhausted again at once. It sits out a round that has begun."""
    board, hand = table.board, table.hands[hero.seat]
    hero.is_exhausted = hero.is_resting = hand.has_chosen = False
    hero.cell, hero.hit_points, hero.fresh = cell, 1, 0
    hero.acted = board.phase == ACTING
    hand.cards = [card for card in hero.lost if card.id not in hero.unrecoverable]
    hero.lost = [card for card in hero.lost if card.id in hero.unrecoverable]
    for item in hero.items:
        if item.id not in hero.used:
            lasting.ready(hero, item)
    lasting.heed_scenario(table, hero)
    events.appeared(table, hero, "returns")
    _reopen(board, LOSS)


def _reopen(board: Board, verdict: str) -> None:
    """It is given again at once, if it still holds."""
    if board.verdict == verdict:
        board.verdict = board.verdict_reason = ""


def _newcomers(table: Table, rank: str, air: _Hexes, ground: _Hexes) -> Subject:
    board = table.board
    it = _subject(table, rank, _NEWCOMERS[rank])
    standing = [each.breed for each in board.monsters()]
    for breed in sorted(board.terms.breeds.values(), key=lambda each: each.name):
        if breed.is_boss == (rank == BOSS) and standing.count(breed.id) < breed.standees:
            stats = (breed.elite if rank == ELITE else breed.normal)[board.terms.level.of_monsters]
            hexes = air if stats.is_flying else ground
            it.on_map(breed.name, "on a free hex", hexes, partial(_spawn, table, breed.id, rank))
    return it


def _spawn(table: Table, breed: str, rank: str, cell: int) -> None:
    board = table.board
    monster = rooms.new_monster(table, breed, rank)
    assert monster is not None
    rooms.place(table, monster, cell, "appears")
    if board.order:
        order.enter(table, [monster])
    if board.terms.scenario.goal == scenario.KILL_ALL:
        _reopen(board, WIN)


# Cards and items


def _belongings(table: Table, hero: Hero, seats: Collection[int]) -> Subject:
    def put(source: list[Card], to: list[Card], card: Card) -> None:
        move(source, to, card)
        if card not in hero.shown:
            hero.shown.append(card)
        if card.id in hero.unrecoverable:
            hero.unrecoverable.remove(card.id)

    it = _subject(table, f"{hero.key}-cards", f"{hero.name}'s cards and items")
    places = {"discard pile": hero.discard, "lost pile": hero.lost}
    places["hand"] = table.hands[hero.seat].cards
    is_open = hero.seat in seats or table.board.terms.open_hands
    for source, cards in places.items():
        for to in ("hand", "discard pile", "lost pile"):
            if to != source and (is_open or source != "hand"):
                it.pick(f"{source} to {to}", cards, partial(put, cards, places[to]))
    active = [held.card for held in hero.active]
    it.pick("active card put away", active, partial(lasting.dismiss, table, hero))
    used = [item for item in hero.items if item.id in hero.used]
    it.pick("item refreshed", used, partial(lasting.ready, hero))
    unused = [item for item in hero.items if item.use and item not in used]
    it.pick("item used up", unused, partial(lasting.use_up, hero))
    return it
