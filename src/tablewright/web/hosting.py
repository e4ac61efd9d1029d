"""What only the host does: starting, seating, moving and deleting tables."""

from functools import partial
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import Field

from tablewright.engine.events import Json
from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare_from, stack_packs
from tablewright.tables import files
from tablewright.tables.errors import NotAllowed
from tablewright.tables.table import Table
from tablewright.web.company import company_of, keeps_secrets
from tablewright.web.downloads import download
from tablewright.web.entering import invitation
from tablewright.web.guard import IMPORT_PATH
from tablewright.web.rendering import page
from tablewright.web.requests import (
    Body,
    Bots,
    HostsSite,
    Name,
    NewTable,
    Site,
    TheVisit,
    Visit,
    WithPacks,
)

router = APIRouter()


class _NewTable(NewTable, WithPacks):
    bots: list[int] = Field([])
    guests: list[int] = Field([])
    has_strong_bots: bool = False


class _HandOver(Body):
    seat: int
    holder: str


class _Spectators(Body):
    are_admitted: bool


@router.post("/tables")
def start(site: HostsSite, asked: _NewTable) -> Json:
    people = [seat for seat in range(min(asked.players, 99)) if seat not in asked.bots]
    lead = min(people, key=lambda seat: seat in asked.guests, default=0)
    stack = stack_packs(asked.game, site.packs.chosen(asked.packs))
    options = {"lead": lead} | asked.options
    setup = prepare_from(stack, asked.game, asked.scenario, asked.players, options)
    orders = definition_of(asked.game).usual_orders
    table = site.tables.create(
        setup, asked.seed, asked.bots, orders, asked.guests, asked.has_strong_bots
    )
    return {"go": f"/tables/{table.id}{'#seats' if asked.guests else ''}"}


@router.post("/games/{game}/lesson")
def start_lesson(site: HostsSite, game: str) -> Json:
    return {"go": f"/tables/{site.tables.create_lesson(game).id}"}


@router.post(IMPORT_PATH)
async def import_game(site: HostsSite, request: Request) -> Json:
    return {"go": await run_in_threadpool(_imported, site, await request.body())}


def _imported(site: Site, text: bytes) -> str:
    data = saves.parse(text)
    if saves.CAMPAIGN_KEY in data:
        return f"/campaigns/{site.campaigns.import_file(data).id}"
    return f"/tables/{site.tables.import_file(data).id}"


@router.post("/tables/{id}/rematch")
def rematch(site: HostsSite, id: str) -> Json:
    return {"go": f"/tables/{site.tables.rematch(id).id}"}


@router.post("/tables/{id}/rename")
def rename(site: HostsSite, id: str, asked: Name) -> Json:
    site.tables.rename(id, asked.name)
    return {}


@router.post("/tables/{id}/delete")
def delete(site: HostsSite, id: str) -> Json:
    site.campaigns.require_not_under_way(id)
    site.tables.delete(id)
    return {"go": "/"}


@router.post("/tables/{id}/hand-over")
def hand_over(site: HostsSite, id: str, asked: _HandOver) -> Json:
    site.tables.hand_over(id, asked.seat, asked.holder)
    return {}


@router.post("/tables/{id}/bots")
def choose_bots(site: HostsSite, id: str, asked: Bots) -> Json:
    site.tables.choose_bots(id, asked.are_strong)
    return {}


@router.post("/tables/{id}/spectators")
def admit_spectators(site: HostsSite, id: str, asked: _Spectators) -> Json:
    site.tables.admit_spectators(id, asked.are_admitted)
    return {}


@router.get("/tables/{id}/seats")
def seats(visit: TheVisit, request: Request) -> HTMLResponse:
    table = visit.table()
    invite = partial(invitation, visit.site, request, table.id)
    invites = {at: invite(seat.token) for at, seat in enumerate(table.seats) if seat.is_guest}
    context = company_of(visit.onlooker, table, table.hosted) | {
        "address": visit.address,
        "invites": invites,
        "has_strong_bots": table.company.has_strong_bots,
        "is_campaigns": bool(table.company.campaign),
        "spectating": table.company.spectators and invite(table.company.spectators),
        "is_shared": visit.site.reach.is_shared,
    }
    return page("seats.html", context)


@router.get("/tables/{id}/export")
def export(visit: TheVisit) -> Response:
    table = _unsealed(visit)
    return download(table.name, ".tablewright.json", files.export(table))


@router.get("/tables/{id}/fault")
def fault(visit: TheVisit) -> Response:
    table = _unsealed(visit)
    found: list[Path] = files.fault_files(visit.tables.keeper.folder, table.id)
    if not found:
        raise HTTPException(404)
    return download(table.name, ".fault.json", found[-1].read_text(encoding="utf-8"))


def _unsealed(visit: Visit) -> Table:
    table = visit.table()
    if keeps_secrets(visit.onlooker, table):
        raise NotAllowed(
            "That file holds the dice and every hidden card, so during play it stays off the "
            f"network. On the host's computer, run: tablewright export {table.id}"
        )
    return table
