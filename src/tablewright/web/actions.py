"""What the buttons at a table do, for the host and for guests."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from tablewright.engine.events import Json
from tablewright.tables.errors import NoSuchTable
from tablewright.web.entering import admit
from tablewright.web.rendering import render
from tablewright.web.requests import Body, Choice, TheVisit

router = APIRouter()


class _Move(Choice):
    then: list[str] = Field([], max_length=20)


class _Decision(Body):
    decision: str


class _Back(Body):
    entry: str


class _Concession(Body):
    seat: int


class _StandingOrder(Body):
    kind: str
    stands: bool


class _Correction(Body):
    revision: int
    key: str
    value: str


class _Words(Body):
    text: str


@router.post("/move")
def move(visit: TheVisit, asked: _Move) -> Json:
    table = visit.tables.choose(visit.id, visit.visitor, asked.decision, asked.option, asked.then)
    return {"revision": table.revision}


@router.post("/always")
def choose_always(visit: TheVisit, asked: _Decision) -> Json:
    visit.tables.choose_always(visit.id, visit.visitor, asked.decision)
    return {}


@router.post("/hint")
async def hint(visit: TheVisit, asked: _Decision) -> Json:
    visit.site.rates.hints.spend(visit.visitor)
    work = partial(visit.tables.hint, visit.id, visit.visitor, asked.decision)
    found = await visit.site.rooms.think(work)
    return {"html": render("hint.html", {"hint": found})}


@router.post("/back")
def go_back(visit: TheVisit, asked: _Back) -> Json:
    visit.tables.go_back(visit.id, visit.visitor, asked.entry)
    return {}


@router.post("/play-on")
def drop_plea(visit: TheVisit) -> Json:
    visit.tables.drop_plea(visit.id, visit.visitor)
    return {}


@router.post("/concede")
def concede(visit: TheVisit, asked: _Concession) -> Json:
    visit.tables.concede(visit.id, visit.visitor, asked.seat)
    return {}


@router.post("/standing-order")
def set_standing_order(visit: TheVisit, asked: _StandingOrder) -> Json:
    visit.tables.set_standing_order(visit.id, visit.visitor, asked.kind, asked.stands)
    return {}


@router.post("/correct")
def correct(visit: TheVisit, asked: _Correction) -> Json:
    visit.tables.correct(visit.id, visit.visitor, asked.revision, asked.key, asked.value)
    return {}


@router.post("/name")
def name_player(visit: TheVisit, asked: _Words) -> Json:
    visit.tables.name_player(visit.id, visit.visitor, asked.text)
    return {}


@router.post("/say")
async def say(visit: TheVisit, asked: _Words) -> Json:
    visit.site.rates.chat.spend(visit.visitor)
    await run_in_threadpool(visit.tables.say, visit.id, visit.visitor, asked.text)
    return {}


@router.post("/follow")
def follow_to_the_rematch(visit: TheVisit, request: Request, response: Response) -> Json:
    if not (rematch := visit.table().company.rematch):
        raise NoSuchTable
    return admit(visit.tables.keeper.get(rematch), visit.visitor, request, response)
