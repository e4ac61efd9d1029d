"""The public HTTP interface. Each seat acts through its own token."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tablewright.engine.events import Json
from tablewright.games.setup import prepare
from tablewright.web.requests import Choice, NewTable, TheTables

router = APIRouter(prefix="/api/tables")


def _seat(
    id: str,
    tables: TheTables,
    bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())],
) -> int:
    return tables.keeper.get(id).seat_of(bearer.credentials)


TheSeat = Annotated[int, Depends(_seat)]


@router.post("", status_code=201)
def create_table(asked: NewTable, tables: TheTables) -> Json:
    setup = prepare(asked.game, asked.scenario, asked.players, asked.options)
    table = tables.create(setup, asked.seed)
    seats = [{"seat": number, "token": seat.token} for number, seat in enumerate(table.seats)]
    return {"id": table.id, "seats": seats}


@router.get("/{id}")
def read_table(id: str, seat: TheSeat, tables: TheTables) -> Json:
    table = tables.keeper.get(id)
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
            for decision in match.pending()
            if decision.seat == seat
        ],
        "result": match.result and asdict(match.result),
    }


@router.post("/{id}/choices")
def choose(id: str, choice: Choice, seat: TheSeat, tables: TheTables) -> Json:
    return {"revision": tables.choose(id, [seat], choice.decision, choice.option).revision}
