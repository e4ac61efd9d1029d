"""What only the host does: starting, peopling, moving and deleting campaigns."""

from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import Field, StrictInt

from tablewright.engine.events import Json
from tablewright.tables.campaigns.campaign import Holder
from tablewright.tables.campaigns.founding import MAX_PLAYERS
from tablewright.tables.errors import NotAllowed
from tablewright.web.campaigns.showing import is_sealed
from tablewright.web.downloads import download
from tablewright.web.pages import house_rules_of, installed
from tablewright.web.rendering import page
from tablewright.web.requests import Body, HostsSite, Name

router = APIRouter()


class _Player(Name):
    holder: Holder


class _NewCampaign(Name):
    game: str
    players: list[_Player] = Field(max_length=MAX_PLAYERS)
    master: Holder = "bot"
    options: dict[str, Any] = Field({})
    seed: StrictInt | None = None


class _Member(Body):
    member: int


class _HandOver(_Member):
    holder: Holder


@router.get("/games/{game}/campaign")
def new_campaign(site: HostsSite, game: str) -> HTMLResponse:
    definition = installed(game)
    if definition.campaign is None:
        raise HTTPException(404)
    context = {"game": definition, "house_rules": house_rules_of(definition, True)}
    return page("campaign/new.html", context)


@router.post("/campaigns")
def found(site: HostsSite, asked: _NewCampaign) -> Json:
    players = [(each.name, each.holder) for each in asked.players]
    campaign = site.campaigns.found(
        asked.game, asked.name, players, asked.master, asked.options, asked.seed
    )
    return {"go": f"/campaigns/{campaign.id}{'?page=players' * campaign.has_guests}"}


@router.post("/campaigns/{id}/rename")
def rename(site: HostsSite, id: str, asked: Name) -> Json:
    site.campaigns.rename(id, asked.name)
    return {}


@router.post("/campaigns/{id}/house-rules")
def set_house_rules(site: HostsSite, id: str, options: Json) -> Json:
    site.campaigns.set_house_rules(id, options)
    return {}


@router.post("/campaigns/{id}/enrol")
def enrol(site: HostsSite, id: str, asked: _Player) -> Json:
    site.campaigns.enrol(id, asked.name, asked.holder)
    return {}


@router.post("/campaigns/{id}/dismiss")
def dismiss(site: HostsSite, id: str, asked: _Member) -> Json:
    site.campaigns.dismiss(id, asked.member)
    return {}


@router.post("/campaigns/{id}/hand-over")
def hand_over(site: HostsSite, id: str, asked: _HandOver) -> Json:
    site.campaigns.hand_over(id, asked.member, asked.holder)
    return {}


@router.post("/campaigns/{id}/delete")
def delete(site: HostsSite, id: str) -> Json:
    site.campaigns.delete(id)
    return {"go": "/"}


@router.get("/campaigns/{id}/export")
def export(site: HostsSite, id: str) -> Response:
    campaign = site.campaigns.get(id)
    if is_sealed(site, campaign):
        raise NotAllowed(
            "During a fight that file holds the dice and every hidden card, so it stays off the "
            f"network. On the host's computer, run: tablewright export {id}"
        )
    return download(campaign.name, ".campaign.json", site.campaigns.export(id))
