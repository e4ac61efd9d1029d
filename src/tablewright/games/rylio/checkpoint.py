"""A quest between two segments, to and from JSON. A change in this shape needs a migration."""

from copy import copy

from pydantic import Field

from tablewright.engine.events import Json
from tablewright.engine.rng import Rng
from tablewright.games.checkpoints import Checkpoint, Count, Saved, copy_fields, fields_of, ids
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.board import PHASES, Board
from tablewright.games.rylio.rules.figure import NOBODY, READY, Figure, Gear, Player
from tablewright.games.rylio.rules.pieces import (
    ALLY,
    BOSS,
    ENEMY,
    ENHANCEMENT,
    HAZARD,
    HERO,
    NPC,
    QUEST,
    Card,
    Terms,
)
from tablewright.games.rylio.rules.rounds import Rylio


class _Standing(Saved):
    """The attributes of a Figure that are saved as they are, unless they are as here."""

    damage: Count = 0
    learned: Count = 0
    tokens: Count = 0
    is_out: bool = False
    role: str = READY
    boosts: list[int] = Field(default_factory=lambda: [0] * 6, min_length=6, max_length=6)
    used: list[str] = Field(default_factory=list)
    has_attacked: bool = False
    is_stunned: bool = False
    is_baffled: bool = False


_UNTOUCHED = _Standing().model_dump()


class _Figure(_Standing):
    key: str
    name: str
    card: str
    form: str
    seat: int = Field(ge=NOBODY)
    since: Count
    gear: list[tuple[str, Count]]


class _Tallies(Saved):
    """Those of a Player."""

    ap: Count
    influence_given: Count
    attacks_defended: Count
    damage_dealt: Count


class _Player(_Tallies):
    hero: _Figure
    allies: list[_Figure]
    hand: list[str]
    deck: list[str]
    discard: list[str]
    played: list[str] = Field(default_factory=list)


class _Progress(Saved):
    """Those of the Board."""

    entered: Count
    step: str
    turn: Count
    passes: Count
    first: Count
    darkness: Count
    place: Count
    light: Count
    is_lit: bool
    total_light: Count
    opened_round: Count
    opened_light: Count
    stays: Count
    is_lingering: bool
    lost_allies: Count
    lost_npcs: Count
    light_was_placed: bool
    light_has_drawn: bool
    dark_was_played: bool
    influenced: Count
    scouted: Count
    influence_left: Count = 0
    scout_left: Count = 0


class _Piles(Saved):
    """Those of the Board that are lists of cards."""

    foreseen: list[str]
    discard: list[str]
    settled: list[str]
    summoned: list[str]
    slain: list[str] = Field(default_factory=list)
    unresolved: list[str] = Field(default_factory=list)


class _Checkpoint(Checkpoint, _Progress, _Piles):
    quest: _Figure
    players: list[_Player]
    enemies: list[_Figure]
    others: list[_Figure]
    encounters: list[str]


def dump(state: Rylio) -> Json:
    board = state.board
    return {
        **Checkpoint.of(state),
        **fields_of(board, _Progress),
        **{name: ids(getattr(board, name)) for name in _Piles.model_fields},
        "quest": _dump_figure(board.quest),
        "players": [
            fields_of(player, _Tallies)
            | {"hero": _dump_figure(player.hero), "allies": [*map(_dump_figure, player.allies)]}
            | {"hand": ids(hand), "deck": ids(deck), "discard": ids(player.discard)}
            | {"played": list(player.played)}
            for player, hand, deck in zip(board.players, state.hands, state.decks, strict=True)
        ],
        "enemies": [*map(_dump_figure, board.enemies)],
        "others": [*map(_dump_figure, board.others)],
        "encounters": ids(state.encounters),
    }


def _dump_figure(figure: Figure) -> Json:
    changed = [name for name, usual in _UNTOUCHED.items() if getattr(figure, name) != usual]
    return {name: copy(getattr(figure, name)) for name in changed} | {
        "key": figure.key,
        "name": figure.name,
        "card": figure.card.id,
        "form": figure.form.id,
        "seat": figure.seat,
        "since": figure.since,
        "gear": [[gear.card.id, gear.owner] for gear in figure.gear],
    }


def load(data: Json, library: Library, terms: Terms, round_limit: int, seats: int) -> Rylio:
    saved = _Checkpoint.model_validate(data)
    known = library.every | {terms.quest.card.id: terms.quest.card}

    def cards(listed: list[str]) -> list[Card]:
        return [known[id] for id in listed]

    def figure(kept: _Figure) -> Figure:
        made = Figure(kept.key, kept.name, known[kept.card], kept.seat, kept.since)
        copy_fields(kept, made, _Standing)
        made.form = known[kept.form]
        made.gear = [Gear(known[id], owner) for id, owner in kept.gear]
        made.read_texts()
        return made

    players = [Player(figure(it.hero), [*map(figure, it.allies)], 0) for it in saved.players]
    for kept, player in zip(saved.players, players, strict=True):
        copy_fields(kept, player, _Tallies)
        player.discard, player.played = cards(kept.discard), list(kept.played)
    enemies, others = [*map(figure, saved.enemies)], [*map(figure, saved.others)]
    board = Board(terms, figure(saved.quest), players, enemies, others)
    board.round = saved.round
    copy_fields(saved, board, _Progress)
    for name in _Piles.model_fields:
        setattr(board, name, cards(getattr(saved, name)))
    _require_a_fit(board, seats)
    state = Rylio(Rng(*saved.rng), round_limit, board)
    state.hands = [cards(each.hand) for each in saved.players]
    state.decks = [cards(each.deck) for each in saved.players]
    state.encounters = cards(saved.encounters)
    saved.restore(state)
    return state


def _require_a_fit(board: Board, seats: int) -> None:
    named = [each.seat for each in board.figures()] + [board.first]
    named += [gear.owner for each in board.figures() for gear in each.gear]
    if len(board.players) != seats or max(named) >= seats:
        raise ValueError("it names a seat that the game lacks")
    if board.place >= len(board.terms.quest.terrains):
        raise ValueError("it names a terrain that the quest lacks")
    if not any(board.step in steps for steps in PHASES.values()):
        raise ValueError("it names a step that a round lacks")
    places = [
        ([board.quest], [QUEST]),
        (board.enemies, [ENEMY, BOSS]),
        (board.others, [HAZARD, NPC]),
    ]
    for player in board.players:
        places += [([player.hero], [HERO]), (player.allies, [ALLY])]
    for figures, kinds in places:
        for figure in figures:
            forms = (figure.card, figure.card.survival, figure.card.death)
            is_geared = all(gear.card.kind == ENHANCEMENT for gear in figure.gear)
            if figure.card.kind not in kinds or figure.form not in forms or not is_geared:
                raise ValueError(f"{figure.name} has a card that doesn't belong there")
