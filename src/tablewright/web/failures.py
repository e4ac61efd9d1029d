"""Turning every refusal into a status and a sentence: a page for people, JSON for programs."""

import json

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from tablewright.engine.errors import RunawayRules, TablewrightError
from tablewright.games.saves import SaveError
from tablewright.lab.runs import NoSuchRun
from tablewright.store.files import StoreError
from tablewright.tables.errors import Busy, NoSuchTable, NotAllowed, RulesCrashed, Stale, WrongSeat
from tablewright.web.guard import IMPORT_PATH, SAFETY_HEADERS
from tablewright.web.rendering import page
from tablewright.web.requests import NeedsKey

_STATUS: dict[type[TablewrightError], int] = {
    NeedsKey: 401,
    NotAllowed: 403,
    WrongSeat: 403,
    NoSuchTable: 404,
    NoSuchRun: 404,
    Stale: 409,
    Busy: 429,
    RulesCrashed: 500,
    RunawayRules: 500,
    SaveError: 500,
    StoreError: 503,
}


def explain_in(app: FastAPI) -> None:
    @app.exception_handler(TablewrightError)
    def refused(request: Request, error: TablewrightError) -> Response:
        if isinstance(error, StoreError) and "place" in request.path_params:
            # Its own words name a path on the host's computer.
            return _answer(request, 503, "The host's disk may be full. Nothing was changed.")
        is_upload = request.url.path == IMPORT_PATH and isinstance(error, SaveError)
        return _answer(request, 422 if is_upload else _STATUS.get(type(error), 422), str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        found = [
            f"{'.'.join(map(str, each['loc'][1:])) or 'The JSON body'}: {each['msg']}"
            for each in error.errors()
        ]
        return _answer(request, 422, "; ".join(found))

    @app.exception_handler(HTTPException)
    def unanswerable(request: Request, error: HTTPException) -> Response:
        message = "There is no such page." if error.status_code == 404 else error.detail
        response = _answer(request, error.status_code, message)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    def broken(request: Request, error: Exception) -> Response:
        """This answer is sent from outside the guard."""
        response = _answer(request, 500, "Tablewright ran into a fault. Its terminal says more.")
        response.headers.update(SAFETY_HEADERS)
        return response


def _answer(request: Request, status: int, message: str) -> Response:
    is_person = "text/html" in request.headers.get("accept", "")
    if is_person and not request.url.path.startswith("/api/"):
        return page("enter.html" if status == 401 else "failure.html", {"message": message}, status)
    return Response(json.dumps({"detail": message}), status, media_type="application/json")
