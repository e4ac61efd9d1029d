"""A campaign's pages, for the host and for guests."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Page, Viewer
from tablewright.games.registry import definition_of
from tablewright.store.errors import StoreError
from tablewright.tables.campaigns.campaign import Campaign
from tablewright.tables.campaigns.doing import own_last_step
from tablewright.tables.campaigns.fighting import next_fight
from tablewright.tables.campaigns.founding import MAX_PLAYERS
from tablewright.web import rendering
from tablewright.web.entering import invitation
from tablewright.web.pages import house_rules_of
from tablewright.web.requests import Site, TheVisit, Visit

router = APIRouter()

_PLAYERS = Page("players", "Players")


@router.get("")
def campaign_page(
    visit: TheVisit, request: Request, page: str = "", member: int | None = None
) -> HTMLResponse:
    campaign = visit.site.campaigns.get(visit.id)
    viewer, camp = campaign.viewer(visit.visitor, member), campaign.camp()
    pages = [*campaign.rules.pages, _PLAYERS]
    shown = next((each for each in pages if page in (each.id, "")), None)
    if shown is None:
        raise HTTPException(404)
    fight = _fight(visit, campaign)
    context = {
        "game": definition_of(campaign.game),
        "address": visit.address,
        "campaign": campaign.label(),
        "stamp": _stamp(campaign, fight),
        "pages": pages,
        "page": shown,
        "viewer": viewer,
        "is_host": visit.visitor.is_host,
        "members": _members(campaign, viewer, camp.state.absent),
        "can_undo": own_last_step(campaign, visit.visitor) is not None,
        "fight": fight,
        "obstacle": "" if fight else _obstacle(campaign),
        "journal": camp.state.journal,
        "ending": camp.state.ending,
        "view": _company(visit, request, campaign)
        if shown is _PLAYERS
        else campaign.rules.view(camp, shown.id, viewer),
        "saved_decks": _saved_decks(visit, campaign) if shown.id == "deck" else [],
    }
    template = rendering.template_for(campaign.game, f"campaign/{shown.id}.html")
    return rendering.page(template, context)


@router.get("/stamp")
def stamp(visit: TheVisit) -> Json:
    """An open page asks every second, and draws itself again when this changes."""
    campaign = visit.site.campaigns.get(visit.id)
    campaign.actor(visit.visitor)
    return {"stamp": _stamp(campaign, _fight(visit, campaign))}


def is_sealed(site: Site, campaign: Campaign) -> bool:
    """During a fight, a file with its secrets is only for a host who is alone."""
    return campaign.record.bout is not None and (site.reach.is_shared or campaign.has_guests)


def _stamp(campaign: Campaign, fight: Json | None) -> str:
    return f"{campaign.revision} {fight and fight['outcome']}"


def _fight(visit: Visit, campaign: Campaign) -> Json | None:
    if (bout := campaign.record.bout) is None:
        return None
    try:
        table = visit.tables.keeper.get(bout.table)
    except TablewrightError as error:
        is_private = isinstance(error, StoreError) and not visit.visitor.is_host
        trouble = "Its game won't open." if is_private else str(error)
        return {"table": bout.table, "title": "The fight", "outcome": "", "trouble": trouble}
    outcome = table.match.result.outcome if table.match.result else ""
    return {"table": table.id, "title": table.name, "outcome": outcome, "trouble": ""}


def _obstacle(campaign: Campaign) -> str:
    try:
        next_fight(campaign)
    except TablewrightError as error:
        return str(error)
    return ""


def _members(campaign: Campaign, viewer: Viewer, absent: list[int]) -> dict[int, Json]:
    return {
        number: {
            "name": each.name,
            "holder": each.holder,
            "is_mine": number in viewer.mine,
            "is_absent": number in absent,
        }
        for number, each in campaign.record.members.items()
    }


def _company(visit: Visit, request: Request, campaign: Campaign) -> Json:
    if not visit.visitor.is_host:
        return {"me": campaign.actor(visit.visitor)}
    return {
        "me": None,
        "invites": {
            number: invitation(visit.site, request, campaign.id, each.token)
            for number, each in campaign.record.members.items()
            if each.holder == "guest"
        },
        "has_strong_bots": campaign.record.has_strong_bots,
        "has_room": len(campaign.camp().players) < MAX_PLAYERS,
        "is_shared": visit.site.reach.is_shared,
        "is_sealed": is_sealed(visit.site, campaign),
        "house_rules": house_rules_of(definition_of(campaign.game), True),
        "options": campaign.record.options,
    }


def _saved_decks(visit: Visit, campaign: Campaign) -> list[Json]:
    shelf = visit.site.decks
    decks = shelf.of_game(campaign.game) if visit.visitor.is_host else []
    return [{"name": it.draft.name, "text": shelf.text_of(it)} for it in decks if it.drafts]
