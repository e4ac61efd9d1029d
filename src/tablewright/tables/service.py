"""What people and bots do at tables. The pages and the HTTP API both come through here."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace

from tablewright.engine.errors import IllegalChoice, TablewrightError
from tablewright.games.definition import SetupError
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.packs.text import tidy
from tablewright.tables.errors import Stale, WrongSeat
from tablewright.tables.keeper import Keeper
from tablewright.tables.table import Seat, Table

MAX_NAME = 80


class Tables:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper

    def create(
        self,
        setup: Setup,
        seed: int | None = None,
        bots: Collection[int] = (),
        orders: Collection[str] = (),
    ) -> Table:
        match = setup.begin(secrets.randbits(64) if seed is None else seed)
        numbers = range(len(match.rules.seats))
        if any(bot not in numbers for bot in bots):
            raise SetupError(f"A bot needs a seat from 0 to {numbers[-1]}.")
        seats = [
            Seat(secrets.token_urlsafe(24), number in bots, list(orders)) for number in numbers
        ]
        table = Table(secrets.token_hex(8), match.rules.title, 0, seats, setup, match)
        self.keeper.add(table)
        return table

    def rematch(self, id: str) -> Table:
        old = self.keeper.get(id)
        bots = [number for number, seat in enumerate(old.seats) if seat.is_bot]
        return self.create(
            old.setup, None, bots, old.seats[old.setup.options["lead"]].standing_orders
        )

    def choose(
        self, id: str, seats: Collection[int], decision: str, option: str, then: Sequence[str] = ()
    ) -> Table:
        """`then` answers the same seat's next questions, so that one undo takes back them all."""

        def edit(table: Table) -> Table | None:
            match = table.match
            earlier = match.answer_to(decision)
            asked = {open_id: seat for seat, open_id in match.decision_ids.items()}
            seat = asked.get(decision, earlier.seat if earlier else None)
            if seat is not None and seat not in seats:
                raise WrongSeat("That decision is another seat's.")
            if earlier and earlier.option == option:
                return None  # a retry
            if seat is None or earlier:
                raise Stale
            match.choose(seat, option)
            for follow_up in then:
                match.choose(seat, follow_up, automatic=True)
            return _follow_orders(table)

        return self.keeper.change(id, edit)

    def choose_always(self, id: str, decision: str) -> Table:
        """Take the first option now, as a choice that can be undone, and from now on."""

        def edit(table: Table) -> Table:
            asked = next((each for each in table.match.pending() if each.id == decision), None)
            if asked is None:
                raise Stale
            table = _with_order(table, table.beside(asked.seat), asked.kind, True)
            if not table.needs_a_person(asked):
                table.match.choose(asked.seat, asked.options[0].id)
            return _follow_orders(table)

        return self.keeper.change(id, edit)

    def undo(self, id: str, revision: int) -> Table:
        """Back to a person's last choice, if the table is still as its asker saw it."""

        def edit(table: Table) -> Table:
            if table.revision != revision:
                raise Stale
            table.match.undo(past_automatic=True)
            for asked in table.match.pending():
                if asked.seat in table.people and not table.needs_a_person(asked):
                    # Or the choice would be made again at once.
                    table = _with_order(table, table.beside(asked.seat), asked.kind, False)
            return table

        return self.keeper.change(id, edit)

    def concede(self, id: str, seat: int) -> Table:
        def edit(table: Table) -> Table:
            if seat not in range(len(table.seats)):
                raise IllegalChoice(f"There is no seat {seat}.")
            table.match.concede(seat)
            return table

        return self.keeper.change(id, edit)

    def set_standing_order(self, id: str, seats: Collection[int], kind: str, stands: bool) -> Table:
        return self.keeper.change(id, lambda table: _with_order(table, seats, kind, stands))

    def rename(self, id: str, name: str) -> None:
        name = tidy(name)
        if not 0 < len(name) <= MAX_NAME or not name.isprintable():
            raise TablewrightError(f"A name needs 1 to {MAX_NAME} printable characters.")
        self.keeper.rename(id, name)

    def answer_automatically(self, id: str) -> Table:
        """Let bots and standing orders answer, until there is something new to show."""
        return self.keeper.change(id, _answer_automatically)


def _with_order(table: Table, seats: Collection[int], kind: str, stands: bool) -> Table:
    if kind not in definition_of(table.setup.game).standing_orders:
        raise IllegalChoice("That question can't be answered always.")
    changed = list(table.seats)
    for number in seats:
        others = [each for each in changed[number].standing_orders if each != kind]
        changed[number] = replace(changed[number], standing_orders=others + [kind] * stands)
    return replace(table, seats=changed)


def _follow_orders(table: Table) -> Table:
    while _follow_one_order(table):
        pass
    return table


def _follow_one_order(table: Table) -> bool:
    match = table.match
    if any(each.kind in table.seats[each.seat].standing_orders for each in match.questions):
        for asked in match.pending():
            if asked.seat in table.people and not table.needs_a_person(asked):
                match.choose(asked.seat, asked.options[0].id, automatic=True)
                return True
    return False


def _answer_automatically(table: Table) -> Table | None:
    match, bot = table.match, definition_of(table.setup.game).heuristic_bot()
    told = match.count_events()
    has_answered = False
    while match.count_events() == told:
        if seats := [each.seat for each in match.questions if table.seats[each.seat].is_bot]:
            match.let_bot_choose(seats[0], bot)
        elif not _follow_one_order(table):
            break
        has_answered = True
    return table if has_answered else None
