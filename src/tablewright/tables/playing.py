"""Making moves: a person's, a standing order's and a bot's."""

from collections.abc import Sequence
from dataclasses import replace

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.match import Match
from tablewright.engine.questions import Question
from tablewright.tables import history, orders
from tablewright.tables.advising import Advising
from tablewright.tables.errors import NotAllowed, RulesCrashed, WrongSeat
from tablewright.tables.files import Attempt
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor

_LONGEST_LABEL = 120


class Playing(Advising):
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
            question = table.asked_of(seats, decision)
            with self.guarding(id, Attempt(seat=question.seat, choices=[option, *then])):
                _choose(table, question, option)
                _follow_up(match, question.seat, then)
                return orders.follow_orders(table)

        return self.keeper.change(id, edit)

    def choose_always(self, id: str, visitor: Visitor, decision: str) -> Table:
        """Take the first option now, as a choice that can be undone, and from now on."""

        def edit(table: Table) -> Table:
            seats = visitor.seats(table)
            question = table.asked_of(seats, decision)
            own = [seat for seat in table.beside(question.seat) if seat in seats]
            table = orders.with_order(table, own, question.kind, True)
            attempt = Attempt(seat=question.seat, choices=[question.options[0].key])
            with self.guarding(id, attempt, replace(table, match=table.match.copy())):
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

        if not answered:
            return self.let_strong_bot_choose(seen)
        self.keeper.change(id, edit)
        return True

    def concede(self, id: str, visitor: Visitor, seat: int) -> Table:
        def edit(table: Table) -> Table:
            if seat not in visitor.seats(table) or seat < table.setup.players:
                visitor.require_host()
            if seat not in range(len(table.seats)):
                raise IllegalChoice(f"There is no seat {seat}.")
            with self.guarding(id, Attempt(deed="concede", seat=seat)):
                table.match.concede(seat)
            return table

        return self.keeper.change(id, edit)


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
