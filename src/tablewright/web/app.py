"""The web application, put together."""

from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.staticfiles import StaticFiles

from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.decks import Decks
from tablewright.tables.service import Tables
from tablewright.web import (
    actions,
    api,
    assets,
    decks,
    entering,
    failures,
    hosting,
    live,
    pages,
    visiting,
)
from tablewright.web.campaigns import doing, founding, showing
from tablewright.web.guard import Guard
from tablewright.web.reach import LOCAL, Reach
from tablewright.web.requests import Site
from tablewright.web.rooms import Rooms


def create_app(tables: Tables, reach: Reach = LOCAL) -> FastAPI:
    app = FastAPI(title="Tablewright", openapi_url=None)
    saved_decks = Decks(tables.keeper.database)
    app.state.site = Site(tables, Campaigns(tables), saved_decks, reach, Rooms(tables))
    app.include_router(every_route())
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    failures.explain_in(app)
    app.add_middleware(Guard, reach=reach)
    return app


def every_route() -> APIRouter:
    router = APIRouter()
    for module in (api, hosting, pages, entering, assets, decks, founding):
        router.include_router(module.router)
    # The host and the guests have the same pages, under different addresses.
    for place in ("/as/{place}", ""):
        for module in (actions, live, visiting):
            router.include_router(module.router, prefix="/tables/{id}" + place)
        for module in (doing, showing):
            router.include_router(module.router, prefix="/campaigns/{id}" + place)
    return router
