"""The course of a Rite: Engaging, rounds, the order of turns, and the end."""

from typing import Final, NoReturn

from tablewright.engine.result import LOSS, WIN
from tablewright.engine.rng import seeded
from tablewright.games.rite.rules import events, moves, script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.moves import ENGAGE, STAY_OUT
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.piles import draw, remove_statuses
from tablewright.games.rite.rules.resolve import settle
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import set_off
from tablewright.games.rite.rules.turn import put_away_played, resume_turn, take_turn

_ENGAGE_OR_NOT: Final = [ENGAGE, STAY_OUT]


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
        first = board.first_to_act(board.side_to_act) or board.first_to_act(1 - board.side_to_act)
        if first is None:
            _end_round(self)
        elif first.seat == PROGRAM:  # its foes come on in order
            take_turn(self, first)
        else:
            seat = board.terms.lead if first.side == PARTY else first.seat
            take_turn(self, self.ask(seat, moves.ASK_NEXT, board.yet_to_act(first.side)))

    def volunteers(self, seat: int) -> list[Fighter]:
        """A method, since a compiled closure would leave each game to the garbage collector."""
        return [
            fighter
            for fighter in self.board.fighters
            if fighter.seat == seat
            and not fighter.engaged
            and self.ask(seat, moves.ASK_ENGAGE, _ENGAGE_OR_NOT, fighter) is ENGAGE
        ]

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


def deal(board: Board, decks: list[list[Card]], seed: int, round_limit: int) -> Rite:
    """A new Rite on a copy of the board, with each combatant's deck shuffled."""
    rng = seeded(seed)
    piles: dict[str, list[Card]] = {}
    for index, fighter in enumerate(board.fighters):
        pile = piles[fighter.key] = decks[index].copy()
        rng.shuffle(pile)
    return Rite(rng, round_limit, board.copy(), piles)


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
        is_anyone_outside = is_anyone_outside or not fighter.engaged
    if is_anyone_outside:
        _offer_to_engage(table)
    for fighter in board.fighters:
        set_off(table, fighter, script.ROUND_START)
    settle(table)


def _offer_to_engage(table: Rite) -> None:
    fighters = table.board.fighters
    seats: list[int] = []
    last = PROGRAM
    for fighter in fighters:  # they are in the order of their seats
        if not fighter.engaged and fighter.seat not in (PROGRAM, last):
            last = fighter.seat
            seats.append(last)
    willing = table.ask_all(seats, table.volunteers)
    for fighter in fighters:
        if fighter.engaged:
            continue
        is_due = fighter.seat == PROGRAM and fighter.joins <= table.round
        if is_due or any(each is fighter for group in willing for each in group):
            engage(table, fighter)
        else:
            events.did(table, "wait", fighter, "stays out for now")


def engage(table: Table, fighter: Fighter) -> None:
    house = table.board.house
    fighter.engaged = True
    table.board.regroup(fighter.side)
    events.did(table, "engage", fighter, "Engages")
    take_stress(table, fighter, house.engage_cost, "Engage")
    draw(table, fighter, house.hand_size)


def _end_round(table: Table) -> None:
    for fighter in table.board.fighters:
        set_off(table, fighter, script.ROUND_END)
    settle(table)
    if table.is_over():
        return
    if table.round == table.board.terms.survive:
        table.finish(WIN, f"The party has lasted to the end of round {table.round}")
    table.board.round_is_open = False


def _stand_down(table: Table, fighter: Fighter) -> None:
    put_away_played(fighter)
    while fighter.fiends:
        if card := fighter.fiends.pop(0).summoned_by:
            fighter.discard.append(card)
        table.board.regroup(fighter.side)
    while fighter.enchantments:
        fighter.discard.append(fighter.enchantments.pop(0))
    while fighter.revealed:
        fighter.discard.append(fighter.revealed.pop(0))
    if fighter.statuses:
        remove_statuses(table, fighter, len(fighter.statuses))
    fighter.stress = 0
    fighter.defense = 0
    fighter.bonus = 0
    fighter.guarding = False
