"""Keeps campaigns: one change at a time for each, on disk before anyone hears of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from pydantic import TypeAdapter, ValidationError

from tablewright.packs.pack import Pack
from tablewright.packs.problems import faults
from tablewright.store import campaigns
from tablewright.store.campaigns import CampaignStore, Label
from tablewright.store.database import Write
from tablewright.store.errors import StoreError
from tablewright.tables.campaigns.campaign import Campaign, Record
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.locks import Locks
from tablewright.tables.service import Tables

_PACKS = TypeAdapter(tuple[Pack, ...])


class Ledger:
    """A campaign's lock is always taken before a table's, never after."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._store = CampaignStore(tables.keeper.database)
        self._holding = Locks().holding

    def labels(self) -> list[Label]:
        return self._store.labels()

    def get(self, id: str) -> Campaign:
        if (stored := self._store.read(id)) is None:
            raise NoSuchTable("campaign")
        label, fields, packs = stored
        try:
            record, stack = Record.model_validate(fields), _PACKS.validate_python(packs)
            campaign = Campaign(id, label.game, label.name, label.revision, stack, record)
            campaign.rules.state.model_validate(record.state)
        except ValidationError as error:
            field, _ = faults(error)[0]  # the rest might quote a secret
            raise StoreError(f"This campaign is damaged in the database, at {field}.") from error
        return campaign

    def delete(self, id: str) -> None:
        """With its games. A crash partway leaves some as games of their own."""
        with self._holding(id):
            self._store.delete(id)
        for heading in self.tables.keeper.headings():
            if heading.company.get("campaign") == id:
                self.tables.delete(heading.id)

    @contextmanager
    def _opened(self, id: str) -> Iterator[Campaign]:
        with self._holding(id):
            yield self.get(id)

    @contextmanager
    def _changed(self, id: str) -> Iterator[Campaign]:
        with self._opened(id) as campaign:
            yield campaign
            self._store.database.write(updating(campaign))


def adding(campaign: Campaign) -> Write:
    packs = [asdict(pack) for pack in campaign.packs]
    return campaigns.adding(campaign.label(), campaign.record.model_dump(mode="json"), packs)


def updating(campaign: Campaign, with_packs: bool = False) -> Write:
    campaign.revision += 1
    packs = [asdict(pack) for pack in campaign.packs] if with_packs else None
    return campaigns.updating(campaign.label(), campaign.record.model_dump(mode="json"), packs)
