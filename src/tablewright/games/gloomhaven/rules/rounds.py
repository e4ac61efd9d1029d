"""The course of a scenario: set-up, then rounds of card selection, turns and cleanup."""

from dataclasses import replace
from typing import Final

from tablewright.engine.result import WIN
from tablewright.games.gloomhaven.rules import (
    conditions,
    elements,
    events,
    happenings,
    lasting,
    modifiers,
    monsters,
    order,
    outfitting,
    rewards,
    scenario,
    script,
    turn,
    walking,
)
from tablewright.games.gloomhaven.rules.abilities import settle
from tablewright.games.gloomhaven.rules.board import Pause, Slot
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.harm import suffer
from tablewright.games.gloomhaven.rules.selection import select_cards
from tablewright.games.gloomhaven.rules.table import Table

LAYING_OUT: Final = ""
OUTFITTING: Final = "outfitting"
PLACING: Final = "placing"
SELECTING: Final = "selecting"
ACTING: Final = "acting"


class Gloomhaven(Table):
    def advance(self) -> None:
        board = self.board
        if board.phase == ACTING:
            _next_turn(self)
        elif board.phase == SELECTING:
            select_cards(self)
            board.phase = ACTING
        elif board.phase == LAYING_OUT:
            outfitting.lay_out(self)
            board.phase = OUTFITTING
        elif board.phase == OUTFITTING:
            outfitting.outfit(self)
            board.phase = PLACING
        else:
            outfitting.heed_omens(self)
            outfitting.take_places(self)
            _begin_round(self)

    def copy(self) -> "Gloomhaven":
        hands, decks = [each.copy() for each in self.hands], [each.copy() for each in self.decks]
        twin = Gloomhaven(self.rng.copy(), self.round_limit, self.board.copy(), hands, decks)
        twin.tactics = {breed: pile.copy() for breed, pile in self.tactics.items()}
        twin.round = self.round
        twin.result = self.result
        return twin

    def wind_up(self) -> None:
        self.board.active = ""
        if self.recording and any(hand.goals for hand in self.hands):
            self.events[-1].reveals = True  # with the result, the battle goals turn face up
        rewards.pay_out(self, self.result is not None and self.result.outcome == WIN)


def _begin_round(table: Table) -> None:
    table.next_round()
    table.board.round = table.round
    table.board.phase = SELECTING
    events.said(table, "round", f"Round {table.round}")


def _next_turn(table: Table) -> None:
    """The earliest figure that has not acted, so one that is revealed late catches up at once."""
    board = table.board
    if board.pause is not None:
        _resume(table, board.pause)
        return
    delayed: list[tuple[Figure, Slot]] = []
    for slot in board.order:
        for figure in order.waiting_in(board, slot):
            if not figure.is_delayed:
                _take_turn(table, figure, slot)
                return
            delayed.append((figure, slot))
    if delayed:
        _take_turn(table, delayed[0][0], delayed[0][1])
    else:
        _clean_up(table)


def _take_turn(table: Table, figure: Figure, slot: Slot) -> None:
    table.board.active = figure.key
    figure.acted = True
    events.did(table, "turn", figure, "is stunned" if figure.has(script.STUN) else "takes a turn")
    if figure.has(script.REGENERATE):
        conditions.heal(table, figure, 1)
    if figure.has(script.WOUND):
        suffer(table, figure, 1, "Wound", None)
    if isinstance(figure, Hero):
        _end_turn(table, figure, turn.take_turn(table, figure))
    else:
        _end_turn(table, figure, monsters.take_turn(table, figure, slot))


def _resume(table: Table, pause: Pause) -> None:
    """A correction may have taken the monster whose turn it was off the map."""
    board = table.board
    board.pause = None
    table.infusing.extend(pause.infusing)
    hero = board.hero(board.active)
    if hero is not None:
        _end_turn(table, hero, turn.resume(table, hero, pause))
        return
    left = [each for each in board.monsters() if each.key == board.active and each.acted]
    if left:
        monsters.resume(table, left[0])
    _end_turn(table, left[0] if left else None, None)


def _end_turn(table: Table, figure: Figure | None, pause: Pause | None) -> None:
    board = table.board
    if pause is not None:
        board.pause = replace(pause, infusing=tuple(table.infusing))
        table.infusing.clear()
        return
    if figure is not None and figure.is_on_map():
        conditions.expire(table, figure)
    board.active = ""
    happenings.run_due(table, scenario.PLATE)
    settle(table)
    hero = None if figure is None else board.hero(figure.owner or figure.key)
    elements.infuse(table, hero.seat if hero else board.terms.lead, table.infusing)
    for slot in board.order:
        if slot.infusing and not order.waiting_in(board, slot):
            elements.infuse(table, board.terms.lead, slot.infusing)


def _clean_up(table: Table) -> None:
    board = table.board
    _end_if_decided(table)
    for deck in table.decks:
        if deck.is_due:
            modifiers.reshuffle(table, deck)
            deck.is_due = False
    order.put_away_tactics(table)
    lasting.end_round_bonuses(table)
    elements.wane(board)
    walking.land_fallen_fliers(table)
    happenings.run_due(table, scenario.ROUND)
    if table.triggered:  # by a death in a fall
        settle(table)
    _end_if_decided(table)  # a fall or a special rule may have settled it
    for figure in board.figures():
        figure.acted = figure.is_late = figure.is_delayed = figure.has_suffered = False
    for hero in board.heroes:
        hero.is_resting = False
    _begin_round(table)


def _end_if_decided(table: Table) -> None:
    board = table.board
    happenings.judge(table, True)
    if board.verdict == WIN and board.terms.scenario.conclusion:
        events.said(table, "story", board.terms.scenario.conclusion)
    if board.verdict:
        table.finish(board.verdict, board.verdict_reason)
