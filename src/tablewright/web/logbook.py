"""A history's events as the lines of a log. Only its end is read, however long it is."""

from collections.abc import Sequence
from typing import NamedTuple

from tablewright.engine.events import REASON, Event
from tablewright.engine.history import Segment, shared_length

LINES_SHOWN = 400


class Line(NamedTuple):
    """One event, with the reasons given for the choices that led to it."""

    event: Event
    reasons: list[Event]


def lines_of(segments: Sequence[Segment], seats: list[int]) -> list[Line]:
    lines = []
    reasons: list[Event] = []
    for event in (each for segment in segments for each in segment.events if each.is_for(seats)):
        if event.kind == REASON:
            reasons.append(event)
        else:
            lines.append(Line(event, reasons))
            reasons = []
    return lines


def last_lines(segments: list[Segment], seats: list[int]) -> tuple[list[Line], bool]:
    """And whether there are earlier ones."""
    first, events = len(segments), 0
    while first and events < LINES_SHOWN:
        first -= 1
        events += len(segments[first].events)
    return lines_of(segments[first:], seats), first > 0


def news_between(old: list[Segment], new: list[Segment], seats: list[int]) -> list[Line] | None:
    """None if the old log is not how the new one begins, as after an undo."""
    first = max(0, shared_length(old, new) - 1)  # a segment may end with the next one's reasons
    was, now = lines_of(old[first:], seats), lines_of(new[first:], seats)
    if [line.event.text for line in was] != [line.event.text for line in now[: len(was)]]:
        return None
    return now[len(was) :]
