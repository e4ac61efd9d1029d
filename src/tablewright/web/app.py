"""The web application, put together."""

import pkgutil
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.staticfiles import StaticFiles

from tablewright.lab.runs import Runs
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.decks import Decks
from tablewright.tables.packs import Packs
from tablewright.tables.service import Tables
from tablewright.web import (
    actions,
    api,
    assets,
    decks,
    entering,
    failures,
    games,
    hosting,
    live,
    pages,
    visiting,
)
from tablewright.web.campaigns import doing, founding, showing
from tablewright.web.guard import Guard
from tablewright.web.lab import routes as lab
from tablewright.web.printing import routes as printing
from tablewright.web.reach import LOCAL, Reach
from tablewright.web.requests import Site
from tablewright.web.rooms import Rooms
from tablewright.web.workshop import bench, shelf


def create_app(tables: Tables, reach: Reach = LOCAL, linked: Iterable[Path] = ()) -> FastAPI:
    """`linked` are packs on disk, to offer beside the stored ones."""
    app = FastAPI(title="Tablewright", openapi_url=None, lifespan=_lifespan)
    packs = Packs(tables.keeper.database, linked)
    saved_decks = Decks(tables.keeper.database, packs)
    runs = Runs(tables.keeper.folder / "lab")
    app.state.site = Site(tables, Campaigns(tables), saved_decks, packs, reach, Rooms(tables), runs)
    app.router.routes += every_route().routes
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    failures.explain_in(app)
    app.add_middleware(Guard, reach=reach)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.site.tables.thinkers.stop()


@cache
def every_route() -> APIRouter:
    """Routes are slow to prepare and hold no state, so every app shares them."""
    router = APIRouter()
    for module in (api, hosting, pages, entering, assets, decks, founding, shelf, bench, printing):
        router.include_router(module.router)
    router.include_router(lab.router)
    for each in pkgutil.iter_modules(games.__path__):
        router.include_router(import_module(f"{games.__name__}.{each.name}").router)
    # The host and the guests have the same pages, under different addresses.
    for place in ("/as/{place}", ""):
        for module in (actions, live, visiting):
            router.include_router(module.router, prefix="/tables/{id}" + place)
        for module in (doing, showing):
            router.include_router(module.router, prefix="/campaigns/{id}" + place)
        router.include_router(printing.campaign_router, prefix="/campaigns/{id}" + place)
    return router
