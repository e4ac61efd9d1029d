"""The host's Decks pages."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from tablewright.engine.events import Json
from tablewright.games.decks import editing
from tablewright.games.decks.editing import Edit
from tablewright.games.setup import builder_of
from tablewright.web.pages import installed, offered_packs
from tablewright.web.rendering import page
from tablewright.web.requests import ChosenPacks, HostsSite, WithPacks

router = APIRouter()


@router.get("/games/{game}/decks")
def shelf(site: HostsSite, game: str) -> HTMLResponse:
    definition, builder = installed(game), builder_of(game)
    context = {
        "game": definition,
        "builder": builder,
        "decks": site.decks.of_game(game),
        "shelf": site.decks,
    }
    return page("decks/shelf.html", context)


@router.post("/games/{game}/decks")
def create(site: HostsSite, game: str, edit: Edit, chosen: ChosenPacks) -> Json:
    return {"go": f"/decks/{site.decks.create(game, edit, chosen).id}"}


@router.get("/decks/{id}")
def builder(site: HostsSite, id: str) -> HTMLResponse:
    saved = site.decks.get(id)
    context = {
        "game": installed(saved.game),
        "saved": saved,
        "deck": editing.shown(site.decks.builder_for(saved), saved.draft),
        "packs": offered_packs(site, saved.game, saved.packs),
    }
    return page("decks/saved.html", context)


@router.post("/decks/{id}/packs")
def use_packs(site: HostsSite, id: str, asked: WithPacks) -> Json:
    site.decks.use_packs(id, asked.packs)
    return {}


@router.post("/decks/{id}")
def change(site: HostsSite, id: str, edit: Edit) -> Json:
    site.decks.edit(id, edit)
    return {}


@router.post("/decks/{id}/undo")
def undo(site: HostsSite, id: str) -> Json:
    site.decks.undo(id)
    return {}


@router.post("/decks/{id}/delete")
def delete(site: HostsSite, id: str) -> Json:
    game = site.decks.get(id).game
    site.decks.delete(id)
    return {"go": f"/games/{game}/decks"}
