"""What the pages' buttons do. The browser holds every seat that is a person's."""

from fastapi import APIRouter
from pydantic import Field

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tablewright.web.requests import Body, Choice, NewTable, TheTables

router = APIRouter(prefix="/tables")


class _NewTable(NewTable):
    bots: list[int] = Field([])


class _Move(Choice):
    then: list[str] = Field([], max_length=20)


class _Always(Body):
    decision: str


class _Undo(Body):
    revision: int


class _Concession(Body):
    seat: int


class _StandingOrder(Body):
    kind: str
    stands: bool


class _Name(Body):
    name: str


@router.post("")
def start(asked: _NewTable, tables: TheTables) -> Json:
    lead = next((seat for seat in range(min(asked.players, 99)) if seat not in asked.bots), 0)
    setup = prepare(asked.game, asked.scenario, asked.players, {"lead": lead} | asked.options)
    table = tables.create(setup, asked.seed, asked.bots, definition_of(asked.game).usual_orders)
    return {"go": f"/tables/{table.id}"}


@router.post("/{id}/rematch")
def rematch(id: str, tables: TheTables) -> Json:
    return {"go": f"/tables/{tables.rematch(id).id}"}


@router.post("/{id}/move")
def move(id: str, asked: _Move, tables: TheTables) -> Json:
    tables.choose(id, tables.keeper.get(id).people, asked.decision, asked.option, asked.then)
    return {}


@router.post("/{id}/always")
def choose_always(id: str, asked: _Always, tables: TheTables) -> Json:
    tables.choose_always(id, asked.decision)
    return {}


@router.post("/{id}/undo")
def undo(id: str, asked: _Undo, tables: TheTables) -> Json:
    tables.undo(id, asked.revision)
    return {}


@router.post("/{id}/concede")
def concede(id: str, asked: _Concession, tables: TheTables) -> Json:
    tables.concede(id, asked.seat)
    return {}


@router.post("/{id}/standing-order")
def set_standing_order(id: str, asked: _StandingOrder, tables: TheTables) -> Json:
    tables.set_standing_order(id, tables.keeper.get(id).people, asked.kind, asked.stands)
    return {}


@router.post("/{id}/rename")
def rename(id: str, asked: _Name, tables: TheTables) -> Json:
    tables.rename(id, asked.name)
    return {}


@router.post("/{id}/delete")
def delete(id: str, tables: TheTables) -> Json:
    tables.keeper.delete(id)
    return {"go": "/"}
