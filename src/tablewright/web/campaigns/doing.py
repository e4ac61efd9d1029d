"""What the buttons on a campaign's pages do, for the host and for guests."""

from fastapi import APIRouter, Request, Response

from tablewright.engine.events import Json
from tablewright.games.decks.editing import Edit
from tablewright.web.entering import admit
from tablewright.web.requests import Body, Name, TheVisit

router = APIRouter()


class _Table(Body):
    table: str


class _PlayersName(Name):
    member: int


@router.post("/deeds/{name}")
def do(visit: TheVisit, name: str, arguments: Json) -> Json:
    visit.site.campaigns.do(visit.id, visit.visitor, name, arguments)
    return {}


@router.post("/deck/{member}")
def edit_deck(visit: TheVisit, member: int, edit: Edit) -> Json:
    return do(visit, "edit-deck", {"member": member, "edit": edit.model_dump()})


@router.post("/undo")
def undo(visit: TheVisit) -> Json:
    visit.site.campaigns.undo(visit.id, visit.visitor)
    return {}


@router.post("/name")
def name_player(visit: TheVisit, asked: _PlayersName) -> Json:
    visit.site.campaigns.name_player(visit.id, visit.visitor, asked.member, asked.name)
    return {}


@router.post("/begin")
def begin(visit: TheVisit, request: Request, response: Response) -> Json:
    table = visit.site.campaigns.begin(visit.id, visit.visitor)
    return join(visit, _Table(table=table.id), request, response)


@router.post("/join")
def join(visit: TheVisit, asked: _Table, request: Request, response: Response) -> Json:
    table, visitor = visit.site.campaigns.place_at(visit.id, visit.visitor, asked.table)
    return admit(table, visitor, request, response)


@router.post("/settle")
def settle(visit: TheVisit, asked: _Table) -> Json:
    visit.site.campaigns.settle(visit.id, visit.visitor, asked.table)
    return {"go": visit.address}


@router.post("/call-off")
def call_off(visit: TheVisit, asked: _Table) -> Json:
    visit.site.campaigns.call_off(visit.id, visit.visitor, asked.table)
    return {}
