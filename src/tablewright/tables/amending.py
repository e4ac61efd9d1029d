"""Going back in the history, and correcting the table."""

from dataclasses import replace

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.history import CORRECTION
from tablewright.engine.match import Match
from tablewright.engine.state import State
from tablewright.games.corrections import Correction
from tablewright.games.registry import definition_of
from tablewright.tables import history, orders
from tablewright.tables.errors import NotAllowed, Stale
from tablewright.tables.faults import Guarded
from tablewright.tables.files import Attempt
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor

MAX_CORRECTIONS = 500  # in one game, after which only the host may make more


class Amending(Guarded):
    def go_back(self, id: str, visitor: Visitor, entry_id: str) -> Table:
        """To before that entry. A guest who may not do so freely asks the host instead."""

        def edit(table: Table) -> Table:
            match, seats = table.match, visitor.seats(table)
            if not (seats or visitor.is_host):
                raise NotAllowed("A spectator can't take back a move.")
            if table.company.is_paid:
                raise NotAllowed("The campaign has taken this game's rewards, so it is closed.")
            entry, free = history.find(match, entry_id), history.free_entry(match, seats)
            if entry is None:
                raise Stale
            is_free = free is not None and free.id == entry.id
            if not (is_free or visitor.is_host):
                if all(each.id != entry.id for each in history.seen_entries(match, seats)):
                    raise Stale  # as if it weren't there, since it is part of another's secret
                company = replace(table.company, plea=entry.id, pleader=seats[0])
                return replace(table, company=company)
            is_secret, beside = entry.answer in match.drafts, table.beside(entry.answer.seat)
            with self.guarding(id, Attempt(deed="back", choices=[entry.id], seats=beside)):
                history.go_back_to(match, entry, beside)
                table = orders.without_orders_due(table, beside)
            if table.has_guests and not (is_free and is_secret):
                deed = "took back a choice" if is_free else f"went back to {_when(table)}"
                table = table.with_remark(f"{visitor.name(table)} {deed}.")
            if table.company.plea and not history.find(match, table.company.plea):
                table = _without_plea(table)
            return table

        return self.keeper.change(id, edit)

    def drop_plea(self, id: str, visitor: Visitor) -> Table:
        """The host refuses it, or its maker thinks better of it."""

        def edit(table: Table) -> Table | None:
            seats = visitor.seats(table)
            if not table.company.plea:
                return None
            if visitor.is_host or table.company.pleader not in seats:
                visitor.require_host()
                table = table.with_remark("The host would rather play on.")
            return _without_plea(table)

        return self.keeper.change(id, edit)

    def correct(self, id: str, visitor: Visitor, revision: int, key: str, value: str) -> Table:
        """Only if the table is still as its corrector saw it, since the open turn starts again."""

        def edit(table: Table) -> Table:
            if table.revision != revision and visitor.may_correct(table):
                raise Stale
            if not visitor.is_host and _count_corrections(table.match) >= MAX_CORRECTIONS:
                raise NotAllowed(f"After {MAX_CORRECTIONS} corrections, only the host makes more.")
            seats = _correctors_seats(table, visitor)
            with self.guarding(id, Attempt(deed="correct", choices=[key, value], seats=seats)):
                make_correction(table, visitor.name(table), seats, key, value)
            return table

        return self.keeper.change(id, edit)


def corrections_for(table: Table, visitor: Visitor) -> list[Correction]:
    seats, state = _correctors_seats(table, visitor), table.match.segments[-1].checkpoint
    return list(definition_of(table.setup.game).corrections(state, seats))


def make_correction(table: Table, who: str, seats: list[int], key: str, value: str) -> None:
    def wanted(state: State) -> Correction:
        for correction in definition_of(table.setup.game).corrections(state, seats):
            if correction.key == key:
                return correction
        raise IllegalChoice("That can't be corrected now.")

    told = wanted(table.match.segments[-1].checkpoint).told(value)
    table.match.correct(key, f"{who} corrects {told}", lambda state: wanted(state).apply(value))


def _correctors_seats(table: Table, visitor: Visitor) -> list[int]:
    if not visitor.may_correct(table):
        raise NotAllowed("Only the host, or whoever runs the foes, can correct the table.")
    return visitor.seats(table)


def _count_corrections(match: Match) -> int:
    return sum(entry.answer.kind == CORRECTION for entry in history.entries(match))


def _when(table: Table) -> str:
    return f"round {table.match.round}" if table.match.round else "the set-up"


def _without_plea(table: Table) -> Table:
    return replace(table, company=replace(table.company, plea="", pleader=0))
