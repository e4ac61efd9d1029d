"""The public HTTP interface. Each seat acts through its own token."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.setup import prepare
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor
from tablewright.web.requests import Choice, HostsSite, NewTable, TheSite, Visit

router = APIRouter(prefix="/api/tables")


async def _visit(
    id: str, site: TheSite, bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]
) -> Visit:
    if site.reach.is_shared:
        site.rates.programs.spend(bearer.credentials[:100])
    visit = Visit(site, id, Visitor(bearer.credentials), "")
    # A seat may have been handed to a bot, with no page open to set it going.
    site.rooms.drive(await run_in_threadpool(visit.table))
    return visit


Bearer = Annotated[Visit, Depends(_visit)]


@router.post("", status_code=201)
def create_table(site: HostsSite, asked: NewTable) -> Json:
    setup = prepare(asked.game, asked.scenario, asked.players, asked.options)
    table = site.tables.create(setup, asked.seed)
    seats = [{"seat": number, "token": seat.token} for number, seat in enumerate(table.seats)]
    return {"id": table.id, "seats": seats}


@router.get("/{id}")
def read_table(visit: Bearer) -> Json:
    table = visit.table()
    with visit.tables.guarding(visit.id, seen=table):
        return _as_seen(table, next(iter(visit.visitor.seats(table)), EVERYONE))


def _as_seen(table: Table, seat: int) -> Json:
    match = table.match
    return {
        "revision": table.revision,
        "view": match.view(seat),
        "pending": [
            {
                "id": decision.id,
                "seat": decision.seat,
                "prompt": decision.prompt,
                "options": [{"id": each.id, "label": each.label} for each in decision.options],
            }
            for decision in [match.decision_of(it) for it in match.questions if it.seat == seat]
        ],
        "result": match.result and asdict(match.result),
    }


@router.post("/{id}/choices")
def choose(visit: Bearer, choice: Choice) -> Json:
    table = visit.tables.choose(visit.id, visit.visitor, choice.decision, choice.option)
    return {"revision": table.revision}
