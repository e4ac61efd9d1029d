"""The pages around the tables."""

from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from tablewright.games.definition import Definition
from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import catalogue_of
from tablewright.web.rendering import page, template_for
from tablewright.web.requests import HostsSite

router = APIRouter()


def installed(game: str) -> Definition[Any, Any]:
    if game not in game_ids():
        raise HTTPException(404)
    return definition_of(game)


@router.get("/")
def home(site: HostsSite) -> HTMLResponse:
    games = {id: definition_of(id) for id in game_ids()}
    return page("home.html", {"games": games, "tables": site.tables.keeper.headings()})


@router.get("/games/{game}/new")
def new_game(site: HostsSite, game: str) -> HTMLResponse:
    return _game_page(game, "new.html")


@router.get("/games/{game}/cards")
def cards(game: str) -> HTMLResponse:
    return HTMLResponse(_drawn_cards(game))


@cache
def _drawn_cards(game: str) -> bytes:
    """Anyone may ask for this page, and it is slow to draw."""
    return bytes(_game_page(game, "cards.html").body)


def _game_page(game: str, name: str) -> HTMLResponse:
    definition = installed(game)
    fields = definition.options.model_fields
    schema = definition.options.model_json_schema()["properties"]
    house_rules = {name: schema[name] for name, field in fields.items() if field.title}
    context = {"game": definition, "catalogue": catalogue_of(game), "house_rules": house_rules}
    return page(template_for(game, name), context)
