"""The course of a Rite: Engaging, rounds, the order of turns, and the end."""

from typing import Final, NoReturn

from mypy_extensions import i64

from tablewright.engine.result import LOSS, WIN
from tablewright.games.rite.rules import events, moves, script
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.moves import ENGAGE, STAY_OUT
from tablewright.games.rite.rules.piles import draw, remove_statuses
from tablewright.games.rite.rules.resolve import settle
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import set_off_all
from tablewright.games.rite.rules.turn import put_away_played, resume_turn, take_turn

_ENGAGE_OR_NOT: Final = [ENGAGE, STAY_OUT]


class Rite(Table):
    def advance(self) -> None:
        board = self.board
        self.chained = 0
        if board.by_hand:
            resume_turn(self)
        elif not board.round_is_open:
            _begin_round(self)
        elif fighter := _next_up(self, board.side_to_act) or _next_up(self, 1 - board.side_to_act):
            take_turn(self, fighter)
        else:
            _end_round(self)

    def volunteers(self, seat: int) -> list[Fighter]:
        """A method, since a compiled closure would leave each game to the garbage collector."""
        willing = []
        for fighter in self.board.fighters:
            if fighter.seat != seat or fighter.engaged:
                continue
            if self.ask(seat, moves.ASK_ENGAGE, _ENGAGE_OR_NOT, fighter) is ENGAGE:
                willing.append(fighter)
        return willing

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


def _next_up(table: Table, side: i64) -> Fighter | None:
    """Whoever the side sends next. The program's foes come on in order."""
    first: Fighter | None = None
    for figure in table.board.standing(side):
        if figure.acted or figure.summoner is not None:
            continue
        if first is not None:
            seat = table.board.terms.lead if side == PARTY else first.seat
            return table.ask(seat, moves.ASK_NEXT, table.board.yet_to_act(side))
        if figure.seat == PROGRAM:
            return figure
        first = figure
    return first


def _begin_round(table: Rite) -> None:
    board = table.board
    table.next_round()
    board.round = table.round
    board.round_is_open = True
    board.side_to_act = PARTY
    events.round_began(table)
    is_anyone_outside = False
    for fighter in board.fighters:
        fighter.acted = False
        fighter.blows = 0
        for fiend in fighter.fiends:
            fiend.blows = 0
        if not fighter.engaged:
            is_anyone_outside = True
    if is_anyone_outside:
        _offer_to_engage(table)
    set_off_all(table, script.ROUND_START)
    settle(table)


def _offer_to_engage(table: Rite) -> None:
    fighters = table.board.fighters
    seats: list[int] = []
    last: i64 = PROGRAM
    for fighter in fighters:  # they are in the order of their seats
        if not fighter.engaged and fighter.seat != PROGRAM and fighter.seat != last:
            last = fighter.seat
            seats.append(last)
    willing = table.ask_all(seats, table.volunteers)
    for fighter in fighters:
        if fighter.engaged:
            continue
        is_due = fighter.seat == PROGRAM and fighter.joins <= table.round
        if is_due or _is_among(fighter, willing):
            engage(table, fighter)
        else:
            events.did(table, "wait", fighter, "stays out for now")


def _is_among(fighter: Fighter, groups: list[list[Fighter]]) -> bool:
    for group in groups:
        for each in group:
            if each is fighter:
                return True
    return False


def engage(table: Table, fighter: Fighter) -> None:
    house = table.board.house
    fighter.engaged = True
    table.board.regroup(fighter.side)
    events.did(table, "engage", fighter, "Engages")
    take_stress(table, fighter, house.engage_cost, "Engage")
    draw(table, fighter, house.hand_size)


def _end_round(table: Table) -> None:
    set_off_all(table, script.ROUND_END)
    settle(table)
    if table.is_over():
        return
    if table.round == table.board.terms.survive:
        table.finish(WIN, f"The party has lasted to the end of round {table.round}")
    table.board.round_is_open = False


def _stand_down(table: Table, fighter: Fighter) -> None:
    put_away_played(fighter)
    if fighter.fiends:
        fighter.discard += [fiend.summoned_by for fiend in fighter.fiends if fiend.summoned_by]
        fighter.fiends = ()
        table.board.regroup(fighter.side)
    if fighter.enchantments or fighter.revealed:
        fighter.discard += fighter.enchantments + fighter.revealed
        fighter.enchantments = fighter.revealed = ()
    if fighter.statuses:
        remove_statuses(table, fighter, len(fighter.statuses))
    fighter.stress = 0
    fighter.defense = 0
    fighter.bonus = 0
    fighter.guarding = False
