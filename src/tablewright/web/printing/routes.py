"""The pages behind the Print buttons."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from fastapi.responses import HTMLResponse

from tablewright.games.decks import lists
from tablewright.games.setup import builder_of
from tablewright.tables.errors import NotAllowed
from tablewright.web.pages import installed
from tablewright.web.printing import jobs
from tablewright.web.printing.jobs import Job, PrintError
from tablewright.web.printing.sheets import Layout, Paper, laid_out
from tablewright.web.requests import HostsSite, TheVisit

router = APIRouter()
campaign_router = APIRouter()


@dataclass(frozen=True)
class _Wishes:
    paper: Paper = "a4"
    ink_saving: bool = False
    only: str = ""


_Wished = Annotated[_Wishes, Depends()]


@router.get("/games/{game}/print")
def print_game(site: HostsSite, game: str, wished: _Wished) -> HTMLResponse:
    return _sheets(jobs.whole_game(installed(game).id), wished, f"/games/{game}/cards")


@router.get("/packs/{id}/print")
def print_pack(site: HostsSite, id: str, wished: _Wished) -> HTMLResponse:
    (pack,) = site.packs.chosen([id])
    return _sheets(jobs.one_pack(pack.game, pack), wished, f"/packs/{id}")


@router.get("/decks/{id}/print")
def print_deck(site: HostsSite, id: str, wished: _Wished) -> HTMLResponse:
    deck = site.decks.get(id)
    job = jobs.one_deck(deck.game, deck.draft, site.decks.packs_of(deck))
    return _sheets(job, wished, f"/decks/{id}")


@campaign_router.get("/deck/{member}/print")
def print_campaign_deck(visit: TheVisit, member: int, wished: _Wished) -> HTMLResponse:
    campaign = visit.site.campaigns.get(visit.id)
    viewer = campaign.viewer(visit.visitor, member)
    if not (visit.visitor.is_host or member in viewer.mine):
        raise NotAllowed("You can print only your own deck.")
    has_decks = installed(campaign.game).has_decks and viewer.subject == member
    if not (shown := has_decks and campaign.rules.view(campaign.camp(), "deck", viewer)):
        raise HTTPException(404)
    packs = campaign.packs
    draft = lists.read(builder_of(campaign.game, packs), shown["list"])
    back = f"{visit.address}?page=deck&member={member}"
    return _sheets(jobs.one_deck(campaign.game, draft, packs), wished, back)


def _sheets(whole: Job, wished: _Wishes, back: str) -> HTMLResponse:
    """A refusal comes with the choices, one of which may mend it."""
    choices = {"groups": whole.groups, "only": wished.only, "back": back, "refusal": ""}
    try:
        job = whole.narrowed(wished.only) if wished.only else whole
        return HTMLResponse(laid_out(job, wished.paper, wished.ink_saving).html(choices))
    except PrintError as error:
        empty = Layout(replace(whole, entries=[]), [], wished.paper, wished.ink_saving)
        return HTMLResponse(empty.html(choices | {"refusal": str(error)}), 422)
