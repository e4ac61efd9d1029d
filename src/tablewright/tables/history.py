"""The one shared history, as people see it: what can be taken back, and by whom."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tablewright.engine.events import EVERYONE, REASON, Event
from tablewright.engine.history import CONCEDE, CORRECTION, Answer
from tablewright.engine.match import Match


@dataclass(frozen=True)
class Entry:
    """A person's choice, a correction or a concession, and where it stands in the match."""

    answer: Answer
    segment: int
    index: int

    @property
    def id(self) -> str:
        return self.answer.decision


def entries(match: Match) -> Iterator[Entry]:
    """The latest first."""
    for at in range(len(match.segments) - 1, -1, -1):
        segment = match.segments[at]
        if segment.is_conceded():
            id, told = f"{CONCEDE}-{match.issued}", max(0, len(segment.events) - 1)
            conceded = Answer(id, EVERYONE, CONCEDE, "", False, "", "A concession", told)
            yield Entry(conceded, at, len(segment.answers))
        for index in range(len(segment.answers) - 1, -1, -1):
            if not segment.answers[index].automatic:
                yield Entry(segment.answers[index], at, index)


def seen_entries(match: Match, seats: Collection[int]) -> Iterator[Entry]:
    """Others' secret choices are left out while open, and afterwards their steps count as one."""
    listed: set[tuple[int, int, int]] = set()
    for entry in reversed(list(entries(match))):
        answer = entry.answer
        moment = (entry.segment, answer.at, answer.seat)
        if is_open_to(entry, seats) or not (answer in match.drafts or moment in listed):
            listed.add(moment)
            yield entry


def is_open_to(entry: Entry, seats: Collection[int]) -> bool:
    """Whether these seats may read its label."""
    return entry.answer.seat in seats or entry.answer.kind in (CORRECTION, CONCEDE)


def told_of(match: Match, entry: Entry, seats: Collection[int]) -> str:
    """Its label or, for another seat, the first thing that everyone was told afterwards."""
    if is_open_to(entry, seats) and entry.answer.label:
        return entry.answer.label
    return "A secret choice" if entry.answer.is_joint else outcome_of(match, entry) or "A choice"


def outcome_of(match: Match, entry: Entry) -> str:
    after = [] if entry.answer.is_joint else match.segments[entry.segment].events[entry.answer.at :]
    return next((it.text for it in after if it.audience == EVERYONE and it.kind != REASON), "")


def round_of(match: Match, entry: Entry) -> int:
    return match.segments[entry.segment].checkpoint.round


def find(match: Match, id: str) -> Entry | None:
    return next((entry for entry in entries(match) if entry.id == id), None)


def free_entry(match: Match, seats: Collection[int]) -> Entry | None:
    """The choice that these seats may take back without asking. A game's end reveals secrets."""
    for entry in entries(match) if seats and match.result is None else ():
        answer = entry.answer
        if answer in match.drafts:
            if answer.seat in seats:
                return entry
        elif answer.seat in seats and not answer.is_joint and not _has_revealed(match, entry):
            return entry if not any(map(_is_a_persons, match.drafts)) else None
        else:
            return None
    return None


def go_back_to(match: Match, entry: Entry, beside: Collection[int]) -> None:
    """To just before it. A secret choice that is still open is withdrawn alone, with whatever
    standing orders have since answered for the seats `beside` it."""
    drafts = match.drafts
    if entry.answer not in drafts:
        match.rewind(entry.segment, entry.index)
        return
    for answer in drafts[drafts.index(entry.answer) :]:
        is_due = answer is entry.answer or (answer.automatic and answer.seat in beside)
        if is_due and answer in match.drafts:
            match.withdraw(answer.seat, answer.decision)


def _is_a_persons(answer: Answer) -> bool:
    return not answer.automatic


def _has_revealed(match: Match, entry: Entry) -> bool:
    """A seat learns nothing from a card that it shows from its own hand."""
    events: list[Event] = match.segments[entry.segment].events[entry.answer.at :]
    events += [event for each in match.segments[entry.segment + 1 :] for event in each.events]
    return any(each.reveals and each.facts.get("shown_by") != entry.answer.seat for each in events)
