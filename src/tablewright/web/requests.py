"""What routes share: the site, who is asking, and the shapes of request bodies."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Query
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from tablewright.engine.errors import TablewrightError
from tablewright.lab.runs import Runs
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.decks import Decks
from tablewright.tables.packs import Packs
from tablewright.tables.service import Tables
from tablewright.tables.table import Table
from tablewright.tables.visitor import HOST, Visitor, is_same_secret
from tablewright.web.company import Onlooker
from tablewright.web.limits import Rates
from tablewright.web.reach import Reach
from tablewright.web.rooms import Rooms

SEAT_COOKIE = "seat"
SPECTATOR = "spectator"
MAX_PACKS = 20


class NeedsKey(TablewrightError):
    def __init__(self) -> None:
        super().__init__("This needs the host key, which Tablewright printed when it started.")


@dataclass(frozen=True)
class Site:
    tables: Tables
    campaigns: Campaigns
    decks: Decks
    packs: Packs
    reach: Reach
    rooms: Rooms
    runs: Runs
    rates: Rates = field(default_factory=Rates)


@dataclass(frozen=True)
class Visit:
    """Someone at a table's pages, or a campaign's, which are all under `address`."""

    site: Site
    id: str
    visitor: Visitor
    address: str

    @property
    def tables(self) -> Tables:
        return self.site.tables

    @property
    def onlooker(self) -> Onlooker:
        site = self.site
        return Onlooker(
            self.visitor, self.address, site.reach.is_shared, site.rooms.present(self.id)
        )

    def table(self) -> Table:
        table = self.tables.keeper.get(self.id)
        self.visitor.seats(table)  # refuses a link that has ended
        return table


def guest_address(table: Table, visitor: Visitor) -> str:
    """Each seat has a path of its own for its cookie, so one browser can hold several."""
    seats = visitor.seats(table)
    return f"/tables/{table.id}/as/{seats[0] if seats else SPECTATOR}"


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def visit_of(connection: HTTPConnection) -> Visit:
    site, id = site_of(connection), connection.path_params["id"]
    place = connection.path_params.get("place")
    address = f"/{connection.url.path.split('/')[1]}/{id}"
    if place is None:
        _require_key(connection)
        return Visit(site, id, HOST, address)
    token = connection.cookies.get(SEAT_COOKIE, "")[:100]
    site.rates.guests.spend(token)
    return Visit(site, id, Visitor(token), f"{address}/as/{place}")


def _require_key(connection: HTTPConnection) -> None:
    reach = site_of(connection).reach
    if reach.is_shared:
        bearer = connection.headers.get("authorization", "").partition(" ")[2]
        cookie = connection.cookies.get(reach.key_cookie, "")
        if not any(is_same_secret(reach.host_key, offered) for offered in (bearer, cookie)):
            raise NeedsKey


# These wait for nothing, and as coroutines they cost no trip to a thread.


async def _site(connection: HTTPConnection) -> Site:
    return site_of(connection)


async def _hosts_site(connection: HTTPConnection) -> Site:
    _require_key(connection)
    return site_of(connection)


async def _visit(connection: HTTPConnection) -> Visit:
    return visit_of(connection)


TheSite = Annotated[Site, Depends(_site)]
HostsSite = Annotated[Site, Depends(_hosts_site)]
TheVisit = Annotated[Visit, Depends(_visit)]
ChosenPacks = Annotated[list[str], Query(alias="pack", default_factory=list, max_length=MAX_PACKS)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Body):
    game: str
    scenario: str | None = None
    players: StrictInt = 2
    seed: StrictInt | None = None
    options: dict[str, Any] = {}


class WithPacks(Body):
    packs: list[str] = Field([], max_length=MAX_PACKS)


class Name(Body):
    name: str


class Bots(Body):
    are_strong: bool


class Choice(Body):
    decision: str
    option: str
