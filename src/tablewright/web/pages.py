"""The pages around the tables."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from tablewright.engine.events import Json
from tablewright.games.decks import lists
from tablewright.games.decks.builder import Builder
from tablewright.games.definition import FOR_CAMPAIGNS, Definition
from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import builder_of, catalogue_of
from tablewright.packs.pack import Pack
from tablewright.web.rendering import page, template_for
from tablewright.web.requests import ChosenPacks, HostsSite, Site
from tablewright.web.rulebook import sections_of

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
def new_game(site: HostsSite, game: str, chosen: ChosenPacks) -> HTMLResponse:
    definition, packs = installed(game), site.packs.chosen(chosen)
    decks = legal_decks(site, game, builder_of(game, packs)) if definition.has_decks else []
    offered = offered_packs(site, game, chosen)
    return _game_page(game, "new.html", packs, saved_decks=decks, packs=offered)


def offered_packs(site: Site, game: str, chosen: Collection[str] = ()) -> list[Json]:
    return [
        {
            "id": each.id,
            "name": each.name,
            "is_sound": bool(each.versions) and not each.inspection.problems,
            "is_chosen": each.id in chosen,
        }
        for each in site.packs.of_game(game)
    ]


def legal_decks(site: Site, game: str, builder: Builder) -> list[Json]:
    return [
        {"id": deck.id, "name": deck.draft.name, "text": lists.written(builder, deck.draft)}
        for deck in site.decks.of_game(game)
        if deck.drafts and not builder.faults(deck.draft)
    ]


@router.get("/games/{game}/rules")
def rules(game: str, search: str = "") -> HTMLResponse:
    context = {"game": installed(game), "sections": sections_of(game), "search": search}
    return page("rules.html", context)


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


def _game_page(game: str, name: str, stack: Sequence[Pack] = (), **more: object) -> HTMLResponse:
    definition = installed(game)
    house_rules = house_rules_of(definition, False)
    catalogue = catalogue_of(game, stack)
    context = {"game": definition, "catalogue": catalogue, "house_rules": house_rules}
    return page(template_for(game, name), context | more)
