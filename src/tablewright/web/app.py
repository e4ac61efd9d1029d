"""The web application, put together."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from tablewright.tables.service import Tables
from tablewright.web import actions, api, assets, failures, live, pages
from tablewright.web.guard import Guard


def create_app(tables: Tables, loopback_only: bool = True) -> FastAPI:
    app = FastAPI(title="Tablewright", openapi_url=None)
    app.state.tables = tables
    for module in (api, pages, actions, live, assets):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    failures.explain_in(app)
    app.add_middleware(Guard, loopback_only=loopback_only)
    return app
