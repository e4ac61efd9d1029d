"""A Rite between segments, to and from JSON. A change in this shape needs a migration."""

from typing import Literal

from pydantic import Field

from tablewright.engine.events import Json
from tablewright.engine.rng import Rng
from tablewright.games.checkpoints import Checkpoint, Count, Saved, copy_fields, fields_of, ids
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.pieces import Sheet, Terms
from tablewright.games.rite.rules.rite import Rite


class _Standing(Saved):
    """The attributes of a Fighter that are saved as they are."""

    joins: Count
    stress: Count
    tolerance: int = Field(ge=1)
    defense: Count
    bonus: int
    engaged: bool
    defeated: bool
    acted: bool
    guarding: bool
    last_attacker: str
    blows: Count
    damage_dealt: Count
    damage_taken: Count


class _Cards(Saved):
    """Those that are lists of cards. `revealed` is empty between segments."""

    hand: list[str]
    discard: list[str]
    spent: list[str]
    enchantments: list[str]
    statuses: list[str]


class _Figure(_Standing, _Cards):
    key: str
    name: str
    sheet: str
    played: list[str] = Field([])  # these two only in a paused turn
    plays: Count = 0
    last_played: str = ""


class _Fiend(_Figure):
    summoned_by: str = ""


class _Combatant(_Figure):
    side: Literal[0, 1]
    seat: int = Field(ge=PROGRAM)
    pile: list[str]
    fiends: list[_Fiend]


class _Pause(Saved):
    """The attributes of a Board whose turn waits for a manual card to be resolved."""

    active: str
    by_hand: str = Field(min_length=1)
    may_play: bool
    may_refresh: bool


class _Checkpoint(Checkpoint):
    pause: _Pause | None = None
    round_is_open: bool
    side_to_act: Literal[0, 1]
    fiends_summoned: Count
    fighters: list[_Combatant]


_CARDS = list(_Cards.model_fields)


def dump(rite: Rite) -> Json:
    board = rite.board
    return {
        **Checkpoint.of(rite),
        **({"pause": fields_of(board, _Pause)} if board.by_hand else {}),
        "round_is_open": board.round_is_open,
        "side_to_act": board.side_to_act,
        "fiends_summoned": board.fiends_summoned,
        "fighters": [
            _dump_figure(fighter)
            | {"side": fighter.side, "seat": fighter.seat, "pile": ids(rite.piles[fighter.key])}
            | {"fiends": [_dump_figure(fiend) for fiend in fighter.fiends]}
            for fighter in board.fighters
        ],
    }


def _dump_figure(figure: Fighter) -> Json:
    saved: Json = {"key": figure.key, "name": figure.name, "sheet": figure.sheet.id}
    saved |= fields_of(figure, _Standing)
    saved |= {name: ids(getattr(figure, name)) for name in _CARDS}
    if figure.played or figure.plays:
        saved |= {"played": ids(figure.played), "plays": figure.plays}
    if figure.last_played is not None:
        saved["last_played"] = figure.last_played.id
    if figure.summoned_by is not None:
        saved["summoned_by"] = figure.summoned_by.id
    return saved


def load(data: Json, library: Library, mustered: Board, round_limit: int, seats: int) -> Rite:
    """`mustered` is the board as the Rite began, which alone has the sheets of built decks."""
    saved = _Checkpoint.model_validate(data)
    if any(each.seat >= seats for each in saved.fighters):
        raise ValueError("a combatant sits in a seat that the game lacks")
    party = {each.sheet.id: each.sheet for each in mustered.fighters if each.side == PARTY}
    party |= library.characters
    terms = mustered.terms
    board = Board(terms, [_load_combatant(it, terms, party) for it in saved.fighters])
    if saved.pause:
        if saved.pause.active not in [each.key for each in saved.fighters]:
            raise ValueError("the turn that is paused is nobody's")
        copy_fields(saved.pause, board, _Pause)
    board.round = saved.round
    board.round_is_open = saved.round_is_open
    board.side_to_act = saved.side_to_act
    board.fiends_summoned = saved.fiends_summoned
    piles = {each.key: [library.cards[id] for id in each.pile] for each in saved.fighters}
    rite = Rite(Rng(*saved.rng), round_limit, board, piles)
    saved.restore(rite)
    return rite


def _load_combatant(saved: _Combatant, terms: Terms, party: dict[str, Sheet]) -> Fighter:
    sheet = (party if saved.side == PARTY else terms.foes)[saved.sheet]
    fighter = Fighter(saved.key, saved.name, sheet, saved.side, saved.seat)
    _restore(fighter, saved, terms)
    for each in saved.fiends:
        fiend = Fighter(each.key, each.name, terms.fiends[each.sheet], saved.side, saved.seat)
        fiend.summoned_by = terms.cards[each.summoned_by] if each.summoned_by else None
        _restore(fiend, each, terms)
        fighter.bind(fiend)
    return fighter


def _restore(figure: Fighter, saved: _Figure, terms: Terms) -> None:
    copy_fields(saved, figure, _Standing)
    figure.plays = saved.plays
    figure.last_played = terms.cards[saved.last_played] if saved.last_played else None
    for name in (*_CARDS, "played"):
        list_or_tuple = type(getattr(figure, name))
        setattr(figure, name, list_or_tuple(terms.cards[id] for id in getattr(saved, name)))
