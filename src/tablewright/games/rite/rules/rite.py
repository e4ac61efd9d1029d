"""The course of a Rite: Engaging, rounds, the order of turns, and the end."""

from typing import NoReturn

from tablewright.engine.result import LOSS, WIN
from tablewright.games.rite.rules import events, moves, script
from tablewright.games.rite.rules.asking import decide
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.moves import ENGAGE, STAY_OUT
from tablewright.games.rite.rules.piles import draw, remove_statuses
from tablewright.games.rite.rules.resolve import settle
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import set_off
from tablewright.games.rite.rules.turn import put_away_played, resume_turn, take_turn


class Rite(Table):
    def advance(self) -> None:
        board = self.board
        self.chained = 0
        if board.by_hand:
            resume_turn(self)
            return
        if not board.round_is_open:
            _begin_round(self)
            return
        ready = board.yet_to_act(board.side_to_act) or board.yet_to_act(1 - board.side_to_act)
        if not ready:
            _end_round(self)
            return
        seat = board.terms.lead if ready[0].side == PARTY else ready[0].seat
        take_turn(self, decide(self, seat, moves.ASK_NEXT, ready, None))

    def copy(self) -> "Rite":
        piles = {key: pile.copy() for key, pile in self.piles.items()}
        twin = Rite(self.rng.copy(), self.round_limit, self.board.copy(), piles)
        twin.round = self.round
        twin.result = self.result
        return twin

    def concede(self, seat: int) -> NoReturn:
        if any(each.seat == seat and each.side == FOES for each in self.board.fighters):
            self.finish(WIN, "The Dragon conceded")
        self.finish(LOSS, "The party conceded")

    def wind_up(self) -> None:
        self.board.active = ""
        self.board.by_hand = ""
        for fighter in self.board.fighters:
            _stand_down(self, fighter)


def _begin_round(table: Table) -> None:
    board = table.board
    table.next_round()
    board.round = table.round
    board.round_is_open = True
    board.side_to_act = PARTY
    events.round_began(table)
    for fighter in board.fighters:
        fighter.acted = False
    for figure in board.figures():
        figure.blows = 0
    if outside := [fighter for fighter in board.fighters if not fighter.engaged]:
        _offer_to_engage(table, outside)
    for fighter in board.fighters:
        set_off(table, fighter, script.ROUND_START)
    settle(table)


def _offer_to_engage(table: Table, outside: list[Fighter]) -> None:
    def volunteers(seat: int) -> list[Fighter]:
        return [
            fighter
            for fighter in outside
            if fighter.seat == seat
            and table.ask(seat, moves.ASK_ENGAGE, [ENGAGE, STAY_OUT], fighter) is ENGAGE
        ]

    seats = sorted({fighter.seat for fighter in outside if fighter.seat != PROGRAM})
    willing = [fighter for group in table.ask_all(seats, volunteers) for fighter in group]
    for fighter in outside:
        if fighter in willing or (fighter.seat == PROGRAM and fighter.joins <= table.round):
            engage(table, fighter)
        else:
            events.did(table, "wait", fighter, "stays out for now")


def engage(table: Table, fighter: Fighter) -> None:
    house = table.board.house
    fighter.engaged = True
    events.did(table, "engage", fighter, "Engages")
    take_stress(table, fighter, house.engage_cost, "Engage")
    draw(table, fighter, house.hand_size)


def _end_round(table: Table) -> None:
    for fighter in table.board.fighters:
        set_off(table, fighter, script.ROUND_END)
    settle(table)
    if table.round == table.board.terms.survive:
        table.finish(WIN, f"The party has lasted to the end of round {table.round}")
    table.board.round_is_open = False


def _stand_down(table: Table, fighter: Fighter) -> None:
    put_away_played(fighter)
    fighter.discard += [each.summoned_by for each in fighter.fiends if each.summoned_by is not None]
    fighter.discard += fighter.enchantments + fighter.revealed
    fighter.fiends.clear()
    fighter.enchantments.clear()
    fighter.revealed.clear()
    remove_statuses(table, fighter, len(fighter.statuses))
    fighter.stress = 0
    fighter.defense = 0
    fighter.bonus = 0
    fighter.guarding = False
