"""A table's pages and dialogs, for the host and for guests."""

from itertools import groupby

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from tablewright.engine.events import Json
from tablewright.tables import history
from tablewright.tables.amending import corrections_for
from tablewright.tables.errors import NotAllowed, RulesCrashed
from tablewright.tables.table import Table
from tablewright.web import logbook
from tablewright.web.company import keeps_secrets
from tablewright.web.downloads import download
from tablewright.web.rendering import page
from tablewright.web.requests import TheVisit, Visit
from tablewright.web.scene import Scene

router = APIRouter()

_ENTRIES_SHOWN = 50


@router.get("")
def table_page(visit: TheVisit) -> HTMLResponse:
    try:
        return _page(visit, visit.table(), None)
    except RulesCrashed:
        return page("failure.html", _way_out(visit, visit.table()), 500)


def _way_out(visit: Visit, table: Table) -> Json:
    """For a table that can't be drawn, and so can't show its own notice or its Undo button."""
    message = "The rules ran into a fault while showing the table. The game is saved."
    if not visit.visitor.is_host:
        return {"message": message}
    file, last = table.fault and table.fault.file, next(history.entries(table.match), None)
    if file:
        message += f" This file on the host's computer reproduces it: {file}"
    return {
        "message": message,
        "address": visit.address,
        "undo": last and last.id,
        "has_report": bool(file) and not keeps_secrets(visit.onlooker, table),
    }


def _page(visit: Visit, table: Table, turn: int | None) -> HTMLResponse:
    with visit.tables.guarding(visit.id, seen=table):
        scene = Scene(visit.onlooker, table, turn)
        return page(scene.template, scene.context() | scene.log())


@router.get("/inspect/{subject}")
def inspect(visit: TheVisit, subject: str, turn: int | None = None) -> HTMLResponse:
    table = visit.table() if turn is None else _finished(visit, turn)
    with visit.tables.guarding(visit.id, seen=table):
        return HTMLResponse(Scene(visit.onlooker, table, turn).block("inspection", subject=subject))


@router.get("/log")
def whole_log(visit: TheVisit) -> HTMLResponse:
    return page("log.html", {"lines": _lines(visit, visit.table()), "address": visit.address})


@router.get("/log.txt")
def log_file(visit: TheVisit) -> Response:
    table = visit.table()
    lines = [table.name, *(line.event.text for line in _lines(visit, table)), ""]
    return download(table.name, ".txt", "\n".join(lines))


def _lines(visit: Visit, table: Table) -> list[logbook.Line]:
    return logbook.lines_of(table.match.segments, visit.visitor.seats(table))


@router.get("/history")
def history_dialog(visit: TheVisit, skip: int = 0) -> HTMLResponse:
    table = visit.table()
    match, seats, skip = table.match, visit.visitor.seats(table), max(0, skip)
    free = history.free_entry(match, seats)
    latest_first = list(history.seen_entries(match, seats))[::-1]
    entries = [
        {
            "id": entry.id,
            "round": history.round_of(match, entry),
            "outcome": history.outcome_of(match, entry),
            "who": table.name_of(entry.answer.seat) if entry.answer.seat >= 0 else "",
            "told": history.told_of(match, entry, seats),
            "is_free": visit.visitor.is_host or entry == free,
        }
        for entry in latest_first[skip : skip + _ENTRIES_SHOWN]
    ]
    more = skip + _ENTRIES_SHOWN
    context = {
        "address": visit.address,
        "entries": entries,
        "may_go_back": bool(seats or visit.visitor.is_host) and not table.company.is_paid,
        "is_host": visit.visitor.is_host,
        "more": more if more < len(latest_first) else 0,
    }
    return page("history.html", context)


@router.get("/corrections")
def corrections_dialog(visit: TheVisit) -> HTMLResponse:
    table = visit.table()
    segment = table.match.segments[-1]
    with visit.tables.guarding(visit.id, seen=table):
        found = corrections_for(table, visit.visitor)
    context = {
        "address": visit.address,
        "revision": table.revision,
        "subjects": [(name, list(alike)) for name, alike in groupby(found, lambda it: it.subject)],
        "would_lose": [each for each in segment.answers if not each.automatic] != [],
    }
    return page("corrections.html", context)


@router.get("/replay")
def replay_page(visit: TheVisit, turn: int = 0) -> HTMLResponse:
    return _page(visit, _finished(visit, turn), turn)


@router.get("/replay/{turn}")
def replay_turn(visit: TheVisit, turn: int, plays: bool = False) -> Json:
    """With `plays`, it has the steps that lead here from the turn before."""
    table = _finished(visit, turn)
    with visit.tables.guarding(visit.id, seen=table):
        before = Scene(visit.onlooker, table, turn - 1) if plays and turn else None
        return Scene(visit.onlooker, table, turn).push(before)


def _finished(visit: Visit, turn: int) -> Table:
    table = visit.table()
    if table.match.result is None:
        raise NotAllowed("A game can be replayed once it is over.")
    if not 0 <= turn < len(table.match.segments):
        raise HTTPException(404)
    return table
