"""The pages around the tables."""

from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from tablewright.engine.events import Json
from tablewright.games.definition import FOR_CAMPAIGNS, Definition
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
    campaigns = site.campaigns.labels()
    ids = {each.id for each in campaigns}
    tables = [it for it in site.tables.keeper.headings() if it.company.get("campaign") not in ids]
    return page("home.html", {"games": games, "tables": tables, "campaigns": campaigns})


@router.get("/games/{game}/new")
def new_game(site: HostsSite, game: str) -> HTMLResponse:
    installed(game)
    legal = [
        deck
        for deck in site.decks.of_game(game)
        if deck.drafts and not deck.builder.faults(deck.draft)
    ]
    return _game_page(game, "new.html", saved_decks=legal)


@router.get("/games/{game}/cards")
def cards(game: str) -> HTMLResponse:
    return HTMLResponse(_drawn_cards(game))


@cache
def _drawn_cards(game: str) -> bytes:
    """Anyone may ask for this page, and it is slow to draw."""
    return bytes(_game_page(game, "cards.html").body)


def house_rules_of(game: Definition[Any, Any], for_campaign: bool) -> dict[str, Json]:
    schema = game.options.model_json_schema()["properties"]
    return {
        name: schema[name]
        for name, field in game.options.model_fields.items()
        if field.title and (for_campaign or field.json_schema_extra != FOR_CAMPAIGNS)
    }


def _game_page(game: str, name: str, **more: object) -> HTMLResponse:
    definition = installed(game)
    house_rules = house_rules_of(definition, False)
    context = {"game": definition, "catalogue": catalogue_of(game), "house_rules": house_rules}
    return page(template_for(game, name), context | more)
