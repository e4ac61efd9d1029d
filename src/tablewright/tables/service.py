"""Playing at a table. The pages and the HTTP API both come through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from tablewright.engine.errors import IllegalChoice, RunawayRules, TablewrightError
from tablewright.engine.history import CORRECTION
from tablewright.engine.match import Match
from tablewright.engine.questions import Question
from tablewright.engine.state import State
from tablewright.games.corrections import Correction
from tablewright.games.registry import definition_of
from tablewright.tables import faults, history, orders
from tablewright.tables.errors import NotAllowed, RulesCrashed, Stale, WrongSeat
from tablewright.tables.hosting import Hosting
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor

_LONGEST_LABEL = 120
MAX_CORRECTIONS = 500  # in one game, after which only the host may make more


class Tables(Hosting):
    # Choosing

    def choose(
        self, id: str, visitor: Visitor, decision: str, option: str, then: Sequence[str] = ()
    ) -> Table:
        """`then` answers the same seat's next questions, so that one undo takes back them all."""

        def edit(table: Table) -> Table | None:
            match, seats = table.match, visitor.seats(table)
            if decision not in match.decision_ids.values():
                earlier = match.answer_to(decision)
                if earlier and earlier.seat not in seats:
                    raise WrongSeat("That decision is another seat's.")
                if earlier and earlier.option == option:
                    return None  # a retry
            question = _asked(table, seats, decision)
            with self.guarding(id, question.seat, [option, *then]):
                _choose(table, question, option)
                _follow_up(match, question.seat, then)
                return orders.follow_orders(table)

        return self.keeper.change(id, edit)

    def choose_always(self, id: str, visitor: Visitor, decision: str) -> Table:
        """Take the first option now, as a choice that can be undone, and from now on."""

        def edit(table: Table) -> Table:
            seats = visitor.seats(table)
            question = _asked(table, seats, decision)
            own = [seat for seat in table.beside(question.seat) if seat in seats]
            table = orders.with_order(table, own, question.kind, True)
            with self.guarding(id, question.seat, [question.options[0].key]):
                if not table.needs_a_person(question):
                    _choose(table, question, question.options[0].key)
                return orders.follow_orders(table)

        return self.keeper.change(id, edit)

    def set_standing_order(self, id: str, visitor: Visitor, kind: str, stands: bool) -> Table:
        def edit(table: Table) -> Table:
            if not (seats := visitor.seats(table)):
                raise NotAllowed("Only someone with a seat can give a standing order.")
            return orders.with_order(table, seats, kind, stands)

        return self.keeper.change(id, edit)

    def answer_automatically(self, id: str) -> bool:
        """Let bots and standing orders take a step. Says whether there may be more to take.

        A bot thinks without the table's lock. If the game has moved on by then, it thinks again.
        """
        seen = self.keeper.get(id)
        trial = replace(seen, match=seen.match.copy())
        try:
            with self.guarding(id, seen=seen):
                answered = orders.answer_until_news(trial)
        except RulesCrashed:
            if self.keeper.get(id).revision == seen.revision:
                raise
            return True

        def edit(now: Table) -> Table | None:
            # Not by revision, or a guest could keep a slow bot waiting by changing their name.
            is_as_seen = now.match.state is seen.match.state and all(
                now.seats[seat] == seen.seats[seat] for seat in answered
            )
            return replace(now, match=trial.match) if is_as_seen else None

        if answered:
            self.keeper.change(id, edit)
        return bool(answered)

    def concede(self, id: str, visitor: Visitor, seat: int) -> Table:
        def edit(table: Table) -> Table:
            if seat not in visitor.seats(table) or seat < table.setup.players:
                visitor.require_host()
            if seat not in range(len(table.seats)):
                raise IllegalChoice(f"There is no seat {seat}.")
            with self.guarding(id):
                table.match.concede(seat)
            return table

        return self.keeper.change(id, edit)

    # Going back

    def go_back(self, id: str, visitor: Visitor, entry_id: str) -> Table:
        """To before that entry. A guest who may not do so freely asks the host instead."""

        def edit(table: Table) -> Table:
            match, seats = table.match, visitor.seats(table)
            if not (seats or visitor.is_host):
                raise NotAllowed("A spectator can't take back a move.")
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
            with self.guarding(id):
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

    # Correcting

    def correct(self, id: str, visitor: Visitor, revision: int, key: str, value: str) -> Table:
        """Only if the table is still as its corrector saw it, since the open turn starts again."""

        def edit(table: Table) -> Table:
            def wanted(state: State) -> Correction:
                for correction in corrections_for(table, visitor, state):
                    if correction.key == key:
                        return correction
                raise IllegalChoice("That can't be corrected now.")

            if table.revision != revision and visitor.may_correct(table):
                raise Stale
            if not visitor.is_host and _count_corrections(table.match) >= MAX_CORRECTIONS:
                raise NotAllowed(f"After {MAX_CORRECTIONS} corrections, only the host makes more.")
            with self.guarding(id):
                told = wanted(table.match.segments[-1].checkpoint).told(value)
                label = f"{visitor.name(table)} corrects {told}"
                table.match.correct(key, label, lambda state: wanted(state).apply(value))
            return table

        return self.keeper.change(id, edit)

    # Faults

    @contextmanager
    def guarding(
        self, id: str, seat: int = 0, choices: Sequence[str] = (), seen: Table | None = None
    ) -> Iterator[None]:
        """If the rules crash within, writes a file that reproduces it from the stored table."""
        try:
            yield
        except Exception as error:
            if isinstance(error, TablewrightError) and not isinstance(error, RunawayRules):
                raise
            faults.report(self.keeper, seen or self.keeper.get(id), error, seat, list(choices))
            raise RulesCrashed from None


def corrections_for(table: Table, visitor: Visitor, state: State) -> list[Correction]:
    if not visitor.may_correct(table):
        raise NotAllowed("Only the host, or whoever runs the foes, can correct the table.")
    return list(definition_of(table.setup.game).corrections(state, visitor.seats(table)))


def _asked(table: Table, seats: list[int], decision: str) -> Question:
    for question in table.match.questions:
        if table.match.decision_ids[question.seat] == decision:
            if question.seat not in seats:
                raise WrongSeat("That decision is another seat's.")
            return question
    raise Stale


def _choose(table: Table, question: Question, option: str) -> None:
    match, at = table.match, question.index_of(option)
    label = match.rules.label(match.state, question, question.options[at]) if at >= 0 else ""
    name = label.partition(": ")[0]  # without the card's text
    match.choose(question.seat, option, label=name[:_LONGEST_LABEL])


def _follow_up(match: Match, seat: int, options: Sequence[str]) -> None:
    """A move that can't be taken back stands as far as it got. To refuse it would be a free look
    at what it revealed."""
    try:
        for option in options:
            match.choose(seat, option, automatic=True)
    except IllegalChoice:
        if history.free_entry(match, [seat]):
            raise


def _count_corrections(match: Match) -> int:
    return sum(entry.answer.kind == CORRECTION for entry in history.entries(match))


def _when(table: Table) -> str:
    return f"round {table.match.round}" if table.match.round else "the set-up"


def _without_plea(table: Table) -> Table:
    return replace(table, company=replace(table.company, plea="", pleader=0))
