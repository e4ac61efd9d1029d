"""Trading an invite link, or the host key, for a cookie.

A link holds its secret after the "#", which browsers never send, so no log on the way can hold it.
"""

from contextlib import suppress

import segno
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from tablewright.engine.events import Json
from tablewright.tables.errors import NoSuchTable, WrongSeat
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor, is_same_secret
from tablewright.web.rendering import page
from tablewright.web.requests import SEAT_COOKIE, Body, Site, TheSite, guest_address

router = APIRouter()

_A_YEAR = 365 * 86_400


class _Pass(Body):
    text: str


def link(address: str, secret: str) -> str:
    return f"{address}/enter#{secret}"


def invitation(site: Site, request: Request, id: str, token: str) -> Json:
    url = link(site.reach.address or str(request.base_url).rstrip("/"), f"{id}.{token}")
    code = segno.make(url, error="l").svg_inline(omitsize=True, light="#fff", border=3)
    return {"url": url, "code": Markup(code)}


@router.get("/enter")
def door() -> HTMLResponse:
    return page("enter.html", {})


@router.post("/enter")
async def enter(site: TheSite, offered: _Pass, request: Request, response: Response) -> Json:
    try:
        return await _enter(site, offered.text.strip().rpartition("#")[2], request, response)
    except (NoSuchTable, WrongSeat):
        # Only failures count: behind a proxy, a stranger may share the guests' address.
        site.rates.entering.spend(request.client and request.client.host)
        raise


async def _enter(site: Site, secret: str, request: Request, response: Response) -> Json:
    id, _, token = secret.rpartition(".")
    if id.isalnum():
        address = await run_in_threadpool(_address_for, site, id, Visitor(token))
        _set_cookie(request, response, SEAT_COOKIE, token, address)
        return {"go": address}
    if not is_same_secret(site.reach.host_key, secret):
        raise WrongSeat("That is neither an invite link nor this table's host key.")
    _set_cookie(request, response, site.reach.key_cookie, secret, "/")
    return {"go": "/"}


def _address_for(site: Site, id: str, visitor: Visitor) -> str:
    with suppress(NoSuchTable):
        return f"/campaigns/{id}/as/{site.campaigns.get(id).actor(visitor)}"
    return guest_address(site.tables.keeper.get(id), visitor)


def admit(table: Table, visitor: Visitor, request: Request, response: Response) -> Json:
    if visitor.is_host:
        return {"go": f"/tables/{table.id}"}
    address = guest_address(table, visitor)
    _set_cookie(request, response, SEAT_COOKIE, visitor.token or "", address)
    return {"go": address}


def _set_cookie(request: Request, response: Response, name: str, value: str, path: str) -> None:
    is_secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, value, _A_YEAR, path=path, secure=is_secure, httponly=True)
