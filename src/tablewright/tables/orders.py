"""What answers without a person: standing orders, and bots."""

from collections.abc import Collection
from dataclasses import replace

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.questions import Question
from tablewright.games.registry import definition_of
from tablewright.tables.table import Table


def with_order(table: Table, seats: Collection[int], kind: str, stands: bool) -> Table:
    if kind not in definition_of(table.setup.game).standing_orders:
        raise IllegalChoice("That question can't be answered always.")
    for number in seats:
        seat = table.seats[number]
        others = [each for each in seat.standing_orders if each != kind]
        table = table.with_seat(number, replace(seat, standing_orders=others + [kind] * stands))
    return table


def without_orders_due(table: Table, seats: Collection[int]) -> Table:
    """After these seats' choice is undone, or it would be made again at once."""
    for question in table.match.questions:
        if question.seat in seats and _is_ordered(table, question):
            table = with_order(table, seats, question.kind, False)
    return table


def follow_orders(table: Table) -> Table:
    while _follow_one_order(table) is not None:
        pass
    return table


def _follow_one_order(table: Table) -> int | None:
    """Says for which seat."""
    for question in table.match.questions:
        if _is_ordered(table, question):
            table.match.choose(question.seat, question.options[0].key, automatic=True)
            return question.seat
    return None


def _is_ordered(table: Table, question: Question) -> bool:
    return not table.seats[question.seat].is_bot and not table.needs_a_person(question)


def answer_until_news(table: Table) -> set[int]:
    """Until there is something new to show, or only searches are left. Says for which seats."""
    match, bot = table.match, definition_of(table.setup.game).heuristic_bot()
    start, told = len(match.segments) - 1, len(match.segments[-1].events)
    answered = set()
    while sum(len(each.events) for each in match.segments[start:]) == told:
        bots = [each for each in match.questions if table.seats[each.seat].is_bot]
        if seats := [each.seat for each in bots if not table.deserves_search(each)]:
            match.let_bot_choose(seats[0], bot)
            answered.add(seats[0])
        elif (seat := _follow_one_order(table)) is not None:
            answered.add(seat)
        else:
            break
    return answered
