"""What may be set by hand in a Rite. Only a pile's order is secret, so every seat gets the same."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from tablewright.games.corrections import Correction, Subject, gathered, move
from tablewright.games.rite.cards.schema import MAX_FOES
from tablewright.games.rite.rules import events, piles
from tablewright.games.rite.rules.actions import unused_name
from tablewright.games.rite.rules.fighter import FOES, Fighter
from tablewright.games.rite.rules.harm import defeat
from tablewright.games.rite.rules.pieces import Card, Sheet, without
from tablewright.games.rite.rules.resolve import settle
from tablewright.games.rite.rules.rite import engage
from tablewright.games.rite.rules.table import Table

_MOST_TOLERANCE = 999
_MOST_BONUS = 99


def corrections(table: Table) -> list[Correction]:
    return gathered(_subjects(table))


def _subjects(table: Table) -> Iterator[Subject]:
    figures = table.board.figures()
    yield from (_figure(table, each) for each in figures)
    foes = Subject("foes", "The foes", partial(_settle, table))
    if sum(not each.defeated for each in _foes(table)) < MAX_FOES:
        foes.pick("another foe", table.board.terms.foes.values(), partial(_add_foe, table))
    yield foes
    yield from (_cards(table, each) for each in figures if not each.defeated)


def _settle(table: Table) -> None:
    if table.round:  # until then nobody is standing, and yet nobody has lost
        settle(table)


def _foes(table: Table) -> list[Fighter]:
    return [each for each in table.board.fighters if each.side == FOES]


# Figures


def _figure(table: Table, figure: Fighter) -> Subject:
    board = table.board
    it = Subject(figure.key, figure.name, partial(_settle, table))
    spared = 0 if figure.engaged else 1  # one who has stayed out can't be defeated
    stress, tolerance = figure.stress, figure.tolerance
    it.number("Stress", stress, 0, tolerance - spared, lambda n: _load(table, figure, n, tolerance))
    if not figure.defeated:
        cap = board.defense_cap(figure)
        it.number("Defense", figure.defense, 0, cap, partial(setattr, figure, "defense"))
    least = 1 if figure.engaged else stress + 1
    it.number("Tolerance", tolerance, least, _MOST_TOLERANCE, partial(_load, table, figure, stress))
    if figure.is_standing():
        put_bonus = partial(setattr, figure, "bonus")
        it.number("next attack", figure.bonus, -_MOST_BONUS, _MOST_BONUS, put_bonus)
        it.switch("Guard", figure.guarding, partial(setattr, figure, "guarding"))
    if figure.summoner is not None:
        return it
    if not figure.defeated:
        _statuses(table, figure, it)
    if board.round_is_open and figure.is_standing():
        it.switch("has had its turn", figure.acted, partial(setattr, figure, "acted"))
    if board.round_is_open and not figure.engaged:
        it.deed("Engage", "at once", partial(engage, table, figure))
    if figure.side == FOES and len(_foes(table)) > 1:
        it.deed("remove", "out of the Rite", partial(_remove, table, figure))
    return it


def _load(table: Table, figure: Fighter, stress: int, tolerance: int) -> None:
    figure.stress, figure.tolerance = min(stress, tolerance), tolerance
    if not figure.room() and not figure.defeated:
        defeat(table, figure)
    elif figure.room() and figure.defeated:
        figure.defeated = False
        table.board.regroup(figure.side)
        events.did(table, "return", figure, "stands again")


def _add_foe(table: Table, sheet: Sheet) -> None:
    board, others = table.board, _foes(table)
    key = next(f"foe-{number}" for number in count(1) if f"foe-{number}" not in table.piles)
    name = unused_name(sheet.name, [each.name for each in board.figures()])
    foe = Fighter(key, name, sheet, FOES, others[0].seat)
    foe.defense = min(sheet.defense, board.defense_cap(foe))
    board.fighters.append(foe)
    table.piles[foe.key] = list(sheet.deck)
    table.rng.shuffle(table.piles[foe.key])
    if board.round_is_open:  # otherwise it is asked with the rest, as the round begins
        engage(table, foe)


def _remove(table: Table, foe: Fighter) -> None:
    table.board.fighters.remove(foe)
    table.board.regroup(FOES)
    del table.piles[foe.key]
    if table.board.active == foe.key:
        table.board.active = table.board.by_hand = ""


# Cards


def _statuses(table: Table, fighter: Fighter, it: Subject) -> None:
    def shuffle_in(status: Card) -> None:
        piles.add_status(table, fighter, status, 1)

    def hand_over(status: Card) -> None:
        fighter.statuses += (status,)
        fighter.hand.append(status)

    def remove(status: Card) -> None:
        places = (fighter.hand, table.piles[fighter.key], fighter.discard)
        next(place for place in places if status in place).remove(status)
        fighter.statuses = without(fighter.statuses, status)

    known = [card for card in table.board.terms.cards.values() if card.is_status]
    it.pick("status card into the draw pile", known, shuffle_in)
    it.pick("status card into the hand", _holdable(known), hand_over)
    it.pick("status card removed", fighter.statuses, remove)


def _cards(table: Table, figure: Fighter) -> Subject:
    def shuffle_in(source: list[Card], card: Card) -> None:
        source.remove(card)
        piles.shuffle_in(table, figure, card)

    def hand_to_play(card: Card) -> None:
        hand.remove(card)
        figure.enchantments += (card,)

    def keep_in_play(card: Card) -> None:
        figure.played = without(figure.played, card)
        figure.enchantments += (card,)

    def play_to_discard(card: Card) -> None:
        figure.enchantments = without(figure.enchantments, card)
        discard.append(card)

    def spent_to_hand(card: Card) -> None:
        figure.spent = without(figure.spent, card)
        hand.append(card)

    it = Subject(f"{figure.key}-cards", f"{figure.name}'s cards", partial(_settle, table))
    hand, discard = figure.hand, figure.discard
    it.pick("hand to discard pile", hand, partial(move, hand, discard))
    it.pick("discard pile to hand", _holdable(discard), partial(move, discard, hand))
    if figure.summoner is None:
        pile = table.piles[figure.key]
        it.pick("draw pile to hand", _holdable(pile), partial(move, pile, hand))
        it.pick("hand to draw pile", hand, partial(shuffle_in, hand))
        it.pick("discard pile to draw pile", discard, partial(shuffle_in, discard))
        lasting = [card for card in hand if card.is_enchantment and not card.is_status]
        it.pick("hand to play", lasting, hand_to_play)
        by_hand = [card for card in figure.played if card.script.is_manual]
        it.pick("manual card stays in play", by_hand, keep_in_play)
    it.pick("play to discard pile", figure.enchantments, play_to_discard)
    it.pick("spent to hand", figure.spent, spent_to_hand)
    return it


def _holdable(cards: list[Card]) -> list[Card]:
    """A Poison is never in a hand: it stings, and goes back."""
    return [card for card in cards if card.script.sting is None]
