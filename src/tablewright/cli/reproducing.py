"""Doing again what a fault report says was being done, with nothing to catch the crash."""

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.match import Match
from tablewright.games.setup import Setup
from tablewright.tables import history, orders
from tablewright.tables.amending import make_correction
from tablewright.tables.files import Attempt, Seating
from tablewright.tables.table import Company, Seat, Table
from tablewright.tables.visitor import Visitor
from tablewright.web.company import Onlooker
from tablewright.web.scene import Scene


def reproduce(setup: Setup, match: Match, seating: Seating, attempt: Attempt) -> None:
    given = dict(enumerate(seating.standing_orders))
    seats = [
        Seat(f"seat-{at}", at in seating.bots, given.get(at, []), at not in seating.bots)
        for at in range(len(match.rules.seats))
    ]
    table = Table("fault", seating.name, 1, seats, setup, match, Company("spectator"))
    _show(table)
    try:
        _repeat(table, attempt)
    except IllegalChoice as error:
        raise IllegalChoice(f"The report's move can't be made: {error}") from error


def _show(table: Table) -> None:
    for decision in table.match.pending():
        for option in decision.options:
            _ = option.preview
    for token in (*[seat.token for seat in table.seats], table.company.spectators):
        Scene(Onlooker(Visitor(token)), table).push(None)


def _repeat(table: Table, attempt: Attempt) -> None:
    match = table.match
    if attempt.deed == "concede":
        match.concede(attempt.seat)
    elif attempt.deed == "correct":
        key, value, *_ = *attempt.choices, "", ""
        make_correction(table, "The host", attempt.seats, key, value)
    elif attempt.deed == "back":
        for entry in [each for each in history.entries(match) if each.id in attempt.choices]:
            history.go_back_to(match, entry, attempt.seats)
        orders.without_orders_due(table, attempt.seats)
    elif attempt.choices:
        for choice in attempt.choices:
            match.choose(attempt.seat, choice)
        orders.follow_orders(table)
    else:
        orders.answer_until_news(table)
