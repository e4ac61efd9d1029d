"""A campaign as one file, with its content and any fight under way, but nobody's link."""

from dataclasses import replace

from pydantic import Field

from tablewright.engine.events import Json
from tablewright.games import saves
from tablewright.games.campaigns.state import MASTER
from tablewright.games.checkpoints import Count, Saved
from tablewright.games.naming import checked_words
from tablewright.games.saves import SaveError
from tablewright.packs.pack import Pack
from tablewright.tables.campaigns.campaign import Campaign, Member, Record
from tablewright.tables.campaigns.fighting import seat
from tablewright.tables.campaigns.founding import MAX_PLAYERS
from tablewright.tables.campaigns.ledger import Ledger, adding
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.hosting import MAX_NAME, MAX_PLAYER_NAME
from tablewright.tables.table import Table, new_id
from tablewright.tables.visitor import HOST

FORMAT = 1


class _Member(Saved):
    name: str
    is_bot: bool
    standing_orders: list[str] | None = None


class _Fight(Saved):
    members: list[int]
    save: Json
    has_strong_bots: bool = False


class _File(Saved):
    campaign_format: int
    game: str
    name: str
    options: Json
    members: dict[Count, _Member] = Field(max_length=MAX_PLAYERS + 1)
    last_member: Count
    state: Json
    fight: _Fight | None = None
    packs: tuple[Pack, ...]
    has_strong_bots: bool = False


class Filing(Ledger):
    def export(self, id: str) -> str:
        with self._opened(id) as campaign:
            record = campaign.record
            return _File(
                campaign_format=FORMAT,
                game=campaign.game,
                name=campaign.name,
                options=record.options,
                members={
                    at: _Member(
                        name=it.name, is_bot=it.holder == "bot", standing_orders=it.standing_orders
                    )
                    for at, it in record.members.items()
                },
                last_member=record.last_member,
                state=record.state,
                fight=self._fight_of(record),
                packs=campaign.packs,
                has_strong_bots=record.has_strong_bots,
            ).model_dump_json()

    def _fight_of(self, record: Record) -> _Fight | None:
        if record.bout is None:
            return None
        try:
            table = self.tables.keeper.get(record.bout.table)
        except NoSuchTable:
            return None
        return _Fight(
            members=record.bout.members,
            save=saves.dump(table.setup, table.match),
            has_strong_bots=table.company.has_strong_bots,
        )

    def import_file(self, data: Json) -> Campaign:
        """As a new campaign, whose people all start at the host's screen."""
        version = data.get(saves.CAMPAIGN_KEY)
        if type(version) is not int or version < 1:
            raise SaveError("This is not a Tablewright campaign: its format is no whole number.")
        if version > FORMAT:
            raise SaveError(f"This campaign has format {version}, which needs a newer Tablewright.")
        with saves.blaming_the_save():
            file = _File.model_validate(data)
            campaign = _campaign(file)
            table = file.fight and _table(campaign, file.fight)
            write = adding(campaign)
        if table:
            self.tables.keeper.add(table, [write])
        else:
            self._store.database.write(write)
        return campaign


def _campaign(file: _File) -> Campaign:
    members = {
        number: Member(
            name=checked_words("A name", each.name, MAX_PLAYER_NAME),
            holder="bot" if each.is_bot else "host",
            standing_orders=each.standing_orders,
        )
        for number, each in file.members.items()
    }
    last = max([file.last_member, *members])
    record = Record(options=file.options, members=members, last_member=last, state=file.state)
    record.has_strong_bots = file.has_strong_bots
    name = checked_words("A campaign's name", file.name, MAX_NAME)
    campaign = Campaign(new_id(), file.game, name, 0, file.packs, record)
    camp, rules = campaign.camp(), campaign.rules
    if not camp.players or (MASTER in members) != bool(rules.master):
        raise ValueError("its players don't fit its game")
    rules.check(camp)
    for page in rules.pages:
        for member in camp.players:
            rules.view(camp, page.id, campaign.viewer(HOST, member))
    for chapter in camp.state.journal:
        chapter.table = ""  # finished games stay behind
    record.state = camp.state.model_dump(mode="json")
    return campaign


def _table(campaign: Campaign, fight: _Fight) -> Table:
    setup, match = saves.load(fight.save)
    is_party = len(set(fight.members) - {MASTER}) == len(fight.members) == setup.players
    if setup.game != campaign.game or setup.packs != campaign.packs or not is_party:
        raise ValueError("its fight is not this campaign's")
    camp = campaign.camp()
    if not all(campaign.rules.has_character(camp, each) for each in fight.members):
        raise ValueError("someone in its fight has no character")
    table = seat(campaign, fight.members, setup, match)
    return replace(table, company=replace(table.company, has_strong_bots=fight.has_strong_bots))
