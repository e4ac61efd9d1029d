"""The web application, put together."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from tablewright.tables.service import Tables
from tablewright.web import actions, api, assets, entering, failures, hosting, live, pages, visiting
from tablewright.web.guard import Guard
from tablewright.web.reach import LOCAL, Reach
from tablewright.web.requests import Site
from tablewright.web.rooms import Rooms


def create_app(tables: Tables, reach: Reach = LOCAL) -> FastAPI:
    app = FastAPI(title="Tablewright", openapi_url=None)
    app.state.site = Site(tables, reach, Rooms(tables))
    for module in (api, hosting, pages, entering, assets):
        app.include_router(module.router)
    # The host and the guests have the same pages, under different addresses.
    for address in ("/tables/{id}/as/{place}", "/tables/{id}"):
        for module in (actions, live, visiting):
            app.include_router(module.router, prefix=address)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    failures.explain_in(app)
    app.add_middleware(Guard, reach=reach)
    return app
