"""What only the host does: starting, peopling, moving and deleting campaigns."""

from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import Field, StrictInt

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.tables.campaigns.adopting import adopted, illegal_decks
from tablewright.tables.campaigns.campaign import Holder
from tablewright.tables.campaigns.founding import MAX_PLAYERS
from tablewright.tables.errors import NotAllowed
from tablewright.web.campaigns.showing import is_sealed
from tablewright.web.downloads import download
from tablewright.web.pages import house_rules_of, installed, offered_packs
from tablewright.web.rendering import page
from tablewright.web.requests import Body, Bots, ChosenPacks, HostsSite, Name, WithPacks

router = APIRouter()


class _Player(Name):
    holder: Holder


class _NewCampaign(Name, WithPacks):
    game: str
    players: list[_Player] = Field(max_length=MAX_PLAYERS)
    master: Holder = "bot"
    options: dict[str, Any] = Field({})
    seed: StrictInt | None = None
    has_strong_bots: bool = False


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
    return page("campaign/new.html", context | {"packs": offered_packs(site, game)})


@router.post("/campaigns")
def found(site: HostsSite, asked: _NewCampaign) -> Json:
    players = [(each.name, each.holder) for each in asked.players]
    packs = site.packs.chosen(asked.packs)
    campaign = site.campaigns.found(
        asked.game,
        asked.name,
        players,
        asked.master,
        asked.options,
        asked.seed,
        packs,
        asked.packs,
        asked.has_strong_bots,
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


@router.get("/campaigns/{id}/packs")
def weigh_packs(
    site: HostsSite, id: str, chosen: ChosenPacks, has_chosen: bool = False
) -> HTMLResponse:
    """What adopting them would do."""
    campaign = site.campaigns.get(id)
    known = {each.id for each in site.packs.of_game(campaign.game)}
    chosen = chosen if has_chosen else [each for each in campaign.record.shelved if each in known]
    context = {
        "game": installed(campaign.game),
        "campaign": campaign,
        "packs": offered_packs(site, campaign.game, chosen),
        "chosen": chosen,
    }
    try:
        campaign.require_downtime()
        after = adopted(campaign, site.packs.chosen(chosen))
        verdict = {"is_same": after.packs == campaign.packs, "illegal": illegal_decks(after)}
        context |= verdict | {"refusal": "", "changes": after.camp().state.journal[-1].lines}
    except TablewrightError as error:
        context["refusal"] = str(error)
    return page("campaign/packs.html", context)


@router.post("/campaigns/{id}/packs")
def adopt_packs(site: HostsSite, id: str, asked: WithPacks) -> Json:
    site.campaigns.adopt(id, site.packs.chosen(asked.packs), asked.packs)
    return {"go": f"/campaigns/{id}?page=journal"}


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


@router.post("/campaigns/{id}/bots")
def choose_bots(site: HostsSite, id: str, asked: Bots) -> Json:
    site.campaigns.choose_bots(id, asked.are_strong)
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
