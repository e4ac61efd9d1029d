"""A scenario between two turns, to and from JSON. A change in this shape needs a migration."""

from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.events import Json
from tablewright.engine.rng import Rng
from tablewright.games.checkpoints import Checkpoint, Count, Saved, copy_fields, fields_of
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.cards.parsing import parse_action, parse_modifier
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.muster import Muster
from tablewright.games.gloomhaven.rules import modifiers, script
from tablewright.games.gloomhaven.rules.board import Board, Pause, Slot
from tablewright.games.gloomhaven.rules.figure import OFF_MAP, Effect, Figure, Held, Hero
from tablewright.games.gloomhaven.rules.pieces import Card, Modifier
from tablewright.games.gloomhaven.rules.rooms import stats_of
from tablewright.games.gloomhaven.rules.rounds import Gloomhaven
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.table import Deck, Hand
from tablewright.packs.schema import one_of

_NAMED = (modifiers.TWICE, modifiers.MISS, modifiers.BLESS, modifiers.CURSE, modifiers.PENALTY)
_PILES = ("committed", "discard", "lost", "shown")
_HELD = ("cards", "bench", "chosen")
_Bits = Annotated[int, Field(ge=-1, lt=2048)]


class _Standing(Saved):
    """The attributes of a Figure that are saved as they are."""

    hit_points: Count
    cell: int = Field(ge=OFF_MAP)
    rank: Literal["", "normal", "elite", "boss"]
    number: Count
    letter: str
    owner: str
    source: str
    immunities: _Bits
    conditions: _Bits
    fresh: _Bits
    acted: bool
    is_late: bool
    is_delayed: bool = False
    has_suffered: bool = False
    drops_money: bool


class _Figure(_Standing):
    effects: list[tuple[str, str, str, Count]]  # printed text, owner, source, charges


class _Other(_Figure):
    key: str
    name: str
    kind: Literal["summon", "monster", "ally", "objective"]
    breed: str


class _Belongings(Saved):
    """Those of a Hero."""

    is_exhausted: bool
    is_resting: bool
    initiative: Count
    unrecoverable: list[str]
    used: list[str]
    found: list[str]
    tallies: dict[str, Count]


class _Hero(_Figure, _Belongings):
    piles: dict[str, list[str]]
    active: list[tuple[str, str, bool]]
    items: list[str]
    goals: list[str]
    has_chosen: bool


class _Turn(Saved):
    """Those of a Slot."""

    has_begun: bool
    paid: list[str]
    infusing: list[str]


class _Slot(_Turn):
    key: str
    name: str
    initiative: Count
    tactic: str | None


class _Ground(Saved):
    """Those of the Board."""

    rooms: list[Count]
    open_doors: list[Count]
    terrain: list[Annotated[int, Field(ge=0, le=3)]]
    money: dict[Count, Count]
    treasures: list[Count]
    minted: Count
    elements: dict[str, Literal[0, 1, 2]]
    curses: list[Count] = Field(min_length=2, max_length=2)
    blesses: Count
    phase: Literal["", "outfitting", "placing", "selecting", "acting"]
    summoned: Count
    fallen: list[str]
    slain: Count = 0
    happened: list[Count]
    verdict: Literal["", "win", "loss"]
    verdict_reason: str


class _Pause(Saved):
    active: str
    card: str
    sides: list[bool] = Field(max_length=2)
    moved: Count
    infusing: list[Annotated[str, one_of("element", (*script.ELEMENTS, script.ANY))]]


class _Checkpoint(Checkpoint, _Ground):
    traps: dict[Count, tuple[Count, _Bits, bool]]
    heroes: list[_Hero]
    others: list[_Other]
    order: list[_Slot]
    decks: list[tuple[list[str], list[str], bool]]
    tactics: dict[str, list[str]]
    dungeon: list[str] = Field([])
    pause: _Pause | None = None


def dump(game: Gloomhaven) -> Json:
    board = game.board
    return {
        **Checkpoint.of(game),
        **fields_of(board, _Ground),
        "traps": {cell: list(asdict(trap).values()) for cell, trap in board.traps.items()},
        "heroes": [_dump_hero(hero, game.hands[hero.seat]) for hero in board.heroes],
        "others": [
            _dump_figure(each) | {n: getattr(each, n) for n in ("key", "name", "kind", "breed")}
            for each in board.others
        ],
        "order": [
            fields_of(slot, _Turn)
            | {"key": slot.key, "name": slot.name, "initiative": slot.initiative}
            | {"tactic": slot.tactic and slot.tactic.id}
            for slot in board.order
        ],
        "decks": [
            [[card.name for card in deck.pile], [card.name for card in deck.discard], deck.is_due]
            for deck in game.decks
        ],
        "tactics": {breed: [each.id for each in pile] for breed, pile in game.tactics.items()},
        "dungeon": list(board.terms.scenario.dealt),
        "pause": board.pause and _dump_pause(board.pause, board.active),
    }


def _dump_pause(pause: Pause, active: str) -> Json:
    lists = {"sides": list(pause.sides), "infusing": list(pause.infusing)}
    return {"active": active, "card": pause.card, "moved": pause.moved} | lists


def _dump_figure(figure: Figure) -> Json:
    effects = [
        [printing.ability(each.ability), each.owner, each.source, each.charges]
        for each in figure.effects
    ]
    return fields_of(figure, _Standing) | {"effects": effects}


def _dump_hero(hero: Hero, hand: Hand) -> Json:
    piles: dict[str, list[Card]] = {name: getattr(hero, name) for name in _PILES}
    piles |= {name: getattr(hand, name) for name in _HELD}
    return {
        **_dump_figure(hero),
        **fields_of(hero, _Belongings),
        "piles": {name: [card.id for card in cards] for name, cards in piles.items()},
        "active": [[held.card.id, held.duration, held.is_lost] for held in hero.active],
        "items": [item.id for item in hero.items],
        "goals": [goal.id for goal in hand.goals],
        "has_chosen": hand.has_chosen,
    }


def load(data: Json, library: Library, muster: Muster, round_limit: int) -> Gloomhaven:
    saved = _Checkpoint.model_validate(data)
    board = Board(muster.terms(tuple(saved.dungeon)), [hero.copy() for hero in muster.heroes])
    _check_sizes(saved, board)
    copy_fields(saved, board, _Ground)
    board.round = saved.round
    if pause := saved.pause:
        board.active = pause.active
        board.pause = Pause(pause.card, tuple(pause.sides), pause.moved, tuple(pause.infusing))
    board.grid = board.layout.grid(board.rooms, board.open_doors)
    board.traps = {cell: Harm(*trap) for cell, trap in saved.traps.items()}
    hands = [_load_hero(*pair, library) for pair in zip(saved.heroes, board.heroes, strict=True)]
    for each in saved.others:
        stats = stats_of(board, each.kind, each.breed, each.rank)
        board.others.append(Figure(each.key, each.name, each.kind, each.breed, stats))
        _load_figure(each, board.others[-1], library)
    for slot in saved.order:
        tactic = None if slot.tactic is None else library.tactics[slot.tactic]
        board.order.append(Slot(slot.key, slot.name, slot.initiative, tactic))
        copy_fields(slot, board.order[-1], _Turn)
    decks = []
    for pile, discard, is_due in saved.decks:
        decks.append(Deck([_modifier(name) for name in pile]))
        decks[-1].discard = [_modifier(name) for name in discard]
        decks[-1].is_due = is_due
    game = Gloomhaven(Rng(*saved.rng), round_limit, board, hands, decks)
    game.tactics = {
        id: [library.tactics[each] for each in pile] for id, pile in saved.tactics.items()
    }
    saved.restore(game)
    return game


def _check_sizes(saved: _Checkpoint, board: Board) -> None:
    cells = [each.cell for each in [*saved.heroes, *saved.others]]
    cells += [*saved.money, *saved.traps, *saved.treasures, *saved.open_doors]
    if (
        max(cells, default=0) >= len(board.terrain)
        or len(saved.terrain) != len(board.terrain)
        or len(saved.decks) != len(board.heroes) + 1
        or set(saved.elements) != set(script.ELEMENTS)
    ):
        raise ValueError("it does not fit its own map and party")


def _load_figure(saved: _Figure, figure: Figure, library: Library) -> None:
    copy_fields(saved, figure, _Standing)
    for text, owner, source, charges in saved.effects:
        ability = parse_action(text, Names(shapes=library.shapes)).abilities[0]
        if ability.lasting is None:
            raise ValueError(f"{text!r} is no bonus")
        figure.effects.append(Effect(ability, owner, source, charges))


def _load_hero(saved: _Hero, hero: Hero, library: Library) -> Hand:
    _load_figure(saved, hero, library)
    copy_fields(saved, hero, _Belongings)
    hand = Hand([], [])
    for name in _PILES + _HELD:
        setattr(
            hero if name in _PILES else hand, name, [library.cards[id] for id in saved.piles[name]]
        )
    hero.active = [Held(library.cards[id], span, is_lost) for id, span, is_lost in saved.active]
    hero.items = [library.items[id] for id in saved.items]
    hand.goals = [library.goals[id] for id in saved.goals]
    hand.has_chosen = saved.has_chosen
    return hand


@lru_cache(maxsize=1024)
def _modifier(name: str) -> Modifier:
    return next((card for card in _NAMED if card.name == name), None) or parse_modifier(name)
