"""Doing again what a table was doing when its rules crashed."""

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.events import EVERYONE
from tablewright.engine.match import Match
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.tables import orders
from tablewright.tables.files import Crash, Seating
from tablewright.tables.table import Seat, Table


def reproduce(setup: Setup, match: Match, seating: Seating, crash: Crash) -> None:
    """Raises what the rules raise."""
    standing = dict(enumerate(seating.standing_orders))
    seats = [
        Seat("", at in crash.bots, standing.get(at, [])) for at in range(len(match.rules.seats))
    ]
    table = Table("", seating.name, 0, seats, setup, match)
    _show(table)
    if not crash.choices:
        orders.answer_until_news(table)
        return
    try:
        for choice in crash.choices:
            match.choose(crash.seat, choice)
    except IllegalChoice as error:
        raise IllegalChoice(f"The report's move can't be made: {error}") from error
    orders.follow_orders(table)


def _show(table: Table) -> None:
    for seat in range(EVERYONE, len(table.seats)):
        list(definition_of(table.setup.game).describe(table.match.view(seat)))
    for decision in table.match.pending():
        for option in decision.options:
            _ = option.label, option.preview
