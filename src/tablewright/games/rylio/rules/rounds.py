"""The course of a quest: setup, and the steps of a round in their order."""

from typing import Final

from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules import (
    combat,
    encounters,
    events,
    light_phase,
    moves,
    piles,
    planning,
    refresh,
    script,
    shadow,
)
from tablewright.games.rylio.rules.engagement import engagement_step
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.resolve import settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off, set_off_all

AP_EACH_ROUND: Final = 3

_ORDER: Final = [step for phase in steps.PHASES.values() for step in phase]
_NEXT: Final = dict(zip(_ORDER, [*_ORDER[1:], steps.RESOURCE], strict=True))
_OPENS: Final = {
    steps.PLANNING: "Planning",
    steps.COMMIT_TO_LIGHT: "Light",
    steps.PULLS: "Shadow",
    steps.REFRESH: "Refresh",
}


class Rylio(Table):
    def advance(self) -> None:
        board = self.board
        if board.unresolved:
            _wait_for_people(self)
            return
        goes_on = _play_step(self, board.step)
        if self.result is not None:
            return
        if self.recording:
            for card in board.unresolved:
                events.left_to_people(self, card)
        if not goes_on:
            board.go_to(_NEXT[board.step])
            if self.recording and board.step in _OPENS:
                events.phase_began(self, _OPENS[board.step])

    def copy(self) -> "Rylio":
        twin = Rylio(self.rng.copy(), self.round_limit, self.board.copy())
        twin.hands = [hand.copy() for hand in self.hands]
        twin.decks = [deck.copy() for deck in self.decks]
        twin.encounters = self.encounters.copy()
        twin.round = self.round
        twin.result = self.result
        return twin

    def redeal(self, seat: int) -> None:
        self._shuffle_afresh(self.encounters)
        for other, hand in enumerate(self.hands):
            deck = self.decks[other]
            held = 0 if other == seat else len(hand)
            deck += hand[:held]
            self._shuffle_afresh(deck)
            if held:
                self._put_a_playable_card_on_top(other)
                hand[:] = [deck.pop() for _ in range(held)]

    def _shuffle_afresh(self, cards: list[Card]) -> None:
        cards.sort(key=lambda card: card.id)
        self.rng.shuffle(cards)

    def _put_a_playable_card_on_top(self, seat: int) -> None:
        """Everyone can tell that a player who is being asked to plan has something to play."""
        board, deck = self.board, self.decks[seat]
        if board.step == steps.PLANNING and board.seat_in_turn() == seat:
            playable = [card for card in deck if planning.can_play(board, seat, card)]
            if playable and not planning.actions(board, seat):
                deck.remove(playable[-1])
                deck.append(playable[-1])

    def wind_up(self) -> None:
        self.triggered.clear()
        settle(self)


def _wait_for_people(table: Table) -> None:
    """A segment of its own, since a correction restarts the segment in which it is made."""
    board = table.board
    card = board.unresolved[0]
    chosen = table.ask(board.terms.lead, moves.ASK_MANUAL, [moves.RESOLVED, moves.IGNORED], card)
    board.unresolved.pop(0)
    outcome = "is resolved by hand" if chosen is moves.RESOLVED else "is left unresolved"
    events.told(table, "remark", f"{card.name} {outcome}.")


def _play_step(table: Table, step: str) -> bool:
    """Says whether the step has more to come."""
    if step == steps.PLANNING:
        return planning.take_turn(table)
    if step == steps.COMMIT_TO_LIGHT:
        return light_phase.commit_to_light(table)
    if step == steps.PULLS:
        return shadow.pull_one(table)
    if step == steps.ENEMY_ATTACKS:
        return shadow.attack_once(table)
    if step == steps.COMMIT_TO_COMBAT:
        return combat.commit_to_combat(table)
    if step == steps.INDIVIDUAL_ATTACKS:
        return combat.attack_alone(table)
    if step == steps.RESOURCE:
        _begin_round(table)
    elif step == steps.LIGHT_TEST:
        light_phase.take_the_test(table)
    elif step == steps.ENGAGEMENT:
        engagement_step(table)
        settle(table)
    elif step == steps.PARTY_ATTACK:
        combat.offer_group_attack(table)
    elif step == steps.LEARN:
        shadow.learn_step(table)
    elif step == steps.REFRESH:
        refresh.refresh(table)
    elif step == steps.ONWARD:
        refresh.go_onward(table)
    elif step == steps.SETUP:
        _set_up(table)
    elif step == steps.MULLIGAN:
        piles.offer_mulligans(table)
    else:
        _choose_first_player(table)
    return False


def _set_up(table: Table) -> None:
    board = table.board
    events.told(table, "story", board.terms.quest.setup)
    for remark in board.terms.remarks:
        events.told(table, "remark", remark)
    set_off(table, board.quest, script.NOW)
    if board.is_last_terrain():
        set_off_all(table, script.LAST_REACHED)
    settle(table)
    for seat in range(len(board.players)):
        piles.draw(table, seat, piles.OPENING_HAND)
    for card in board.terms.on_trial:
        encounters.summon(table, card, 0)
        settle(table)


def _choose_first_player(table: Table) -> None:
    board = table.board
    heroes = [board.players[seat].hero for seat in board.seats_from(board.first)]
    hero = table.ask_party(moves.ASK_FIRST, heroes)
    board.first = hero.seat
    events.did(table, "first", hero, "is the First Player")


def _begin_round(table: Table) -> None:
    board = table.board
    table.next_round()
    board.round = table.round
    board.light_was_placed = False
    board.light_has_drawn = False
    board.dark_was_played = False
    board.influenced = 0
    board.scouted = 0
    board.influence_left = 0
    board.scout_left = 0
    for player in board.players:
        player.played.clear()
    events.round_began(table)
    for hero in board.standing_heroes():
        board.players[hero.seat].ap += AP_EACH_ROUND
        events.did(table, "ap", hero, "gains {} AP", AP_EACH_ROUND)
    set_off_all(table, script.ROUND_START)
    settle(table)
