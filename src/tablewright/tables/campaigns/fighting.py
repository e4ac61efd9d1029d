"""A campaign's fights: seating one, and paying its rewards exactly once.

Nothing is paid as a game ends, so it can still be undone. Taking the rewards pays them and closes
the table's history in one transaction, so neither can happen without the other.
"""

import secrets
from contextlib import suppress
from dataclasses import replace

from tablewright.engine.errors import TablewrightError
from tablewright.engine.match import Match
from tablewright.games.campaigns.contract import Outcome
from tablewright.games.campaigns.state import MASTER, Refusal
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, prepare_from
from tablewright.tables.campaigns.campaign import Bout, Campaign
from tablewright.tables.campaigns.ledger import Ledger, updating
from tablewright.tables.errors import NoSuchTable, NotAllowed
from tablewright.tables.table import Company, Seat, Table, new_id, new_token
from tablewright.tables.visitor import Visitor


class Fighting(Ledger):
    def begin(self, id: str, visitor: Visitor, seed: int | None = None) -> Table:
        """Asking twice gives the same table."""
        with self._opened(id) as campaign:
            campaign.require_leader(visitor)
            if campaign.record.bout:
                return self.tables.keeper.get(campaign.record.bout.table)
            setup, party = next_fight(campaign)
            match = setup.begin(secrets.randbits(64) if seed is None else seed)
            table = seat(campaign, party, setup, match)
            self.tables.keeper.add(table, [updating(campaign)])
            return table

    def settle(self, id: str, visitor: Visitor, table_id: str) -> None:
        """For any table but that of the fight under way, it does nothing."""
        keeper = self.tables.keeper
        with self._opened(id) as campaign, keeper.holding(table_id):
            campaign.require_leader(visitor)
            bout = campaign.record.bout
            if bout is None or bout.table != table_id:
                return
            table = keeper.get(table_id)
            _pay(campaign, table, bout.members)
            company = replace(table.company, is_paid=True, plea="")
            keeper.change(table_id, lambda it: replace(it, company=company), [updating(campaign)])

    def call_off(self, id: str, visitor: Visitor, table_id: str) -> None:
        """The game is deleted, and the campaign is as it was before it."""
        with self._opened(id) as campaign:
            visitor.require_host()
            if campaign.record.bout and campaign.record.bout.table == table_id:
                campaign.record.bout = None
                campaign.keep(campaign.camp())
                self.tables.keeper.delete(table_id, [updating(campaign)])

    def require_not_under_way(self, table_id: str) -> None:
        """Before a table is deleted, since its rewards would go with it."""
        bout = None
        with suppress(TablewrightError):  # a damaged table or campaign must not be kept for ever
            bout = self.get(self.tables.keeper.get(table_id).company.campaign).record.bout
        if bout and bout.table == table_id:
            raise NotAllowed("This fight's campaign is waiting for it. Call it off from there.")

    def place_at(self, id: str, visitor: Visitor, table_id: str) -> tuple[Table, Visitor]:
        """Who a member is at one of the campaign's tables: their seat, or else a spectator."""
        actor, table = self.get(id).actor(visitor), self.tables.keeper.get(table_id)
        company = table.company
        if company.campaign != id:
            raise NoSuchTable
        if visitor.is_host:
            return table, visitor
        if actor in company.members and table.seats[company.members.index(actor)].is_guest:
            return table, Visitor(table.seats[company.members.index(actor)].token)
        if not company.spectators:
            table = self.tables.admit_spectators(table_id, True)
        return table, Visitor(table.company.spectators)


def next_fight(campaign: Campaign) -> tuple[Setup, list[int]]:
    """With its party. A refusal says what must be done first."""
    fight = campaign.rules.fight(campaign.camp())
    holders = [campaign.record.members[each].holder for each in fight.members]
    lead = next((holders.index(each) for each in ("host", "guest") if each in holders), 0)
    options = campaign.record.options | {"lead": lead} | fight.options
    setup = prepare_from(campaign.packs, campaign.game, fight.scenario, len(holders), options)
    return setup, fight.members


def seat(campaign: Campaign, party: list[int], setup: Setup, match: Match) -> Table:
    """Makes it the fight under way."""
    record, usual = campaign.record, list(definition_of(campaign.game).usual_orders)
    members = party + [MASTER] * (len(match.rules.seats) - len(party))
    seats = [
        Seat(
            new_token(),
            each.holder == "bot",
            usual if each.standing_orders is None else each.standing_orders,
            each.holder == "guest",
            each.name if each.holder == "guest" else "",
        )
        for each in (record.members[number] for number in members)
    ]
    company = Company(campaign=campaign.id, members=members, has_strong_bots=record.has_strong_bots)
    table = Table(new_id(), match.rules.title, 0, seats, setup, match, company)
    record.bout, record.base, record.steps = Bout(table=table.id, members=party), {}, []
    return table


def _pay(campaign: Campaign, table: Table, party: list[int]) -> None:
    if (result := table.match.result) is None:
        raise Refusal("The fight is not over.")
    camp = campaign.camp()
    chapter = len(camp.state.journal)
    campaign.rules.settle(camp, Outcome(table.setup.scenario, party, result, table.match.state))
    camp.state.journal[chapter].table = table.id
    campaign.record.bout = None
    campaign.keep(camp)
    for number, each in zip(table.company.members, table.seats, strict=True):
        campaign.record.members[number].standing_orders = each.standing_orders
