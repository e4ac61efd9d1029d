"""Starting a campaign, and who belongs to it."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.engine.rng import seeded
from tablewright.games.campaigns.state import MASTER, Refusal
from tablewright.games.naming import checked_words
from tablewright.games.registry import definition_of
from tablewright.games.setup import checked_seed, options_of, stack_packs
from tablewright.packs.pack import Pack
from tablewright.packs.problems import unknown
from tablewright.tables.campaigns.campaign import Campaign, Holder, Member, Record
from tablewright.tables.campaigns.ledger import Ledger, adding
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.hosting import MAX_NAME, MAX_PLAYER_NAME
from tablewright.tables.table import new_id, new_token
from tablewright.tables.visitor import Visitor

MAX_PLAYERS = 8


class Founding(Ledger):
    def found(
        self,
        game: str,
        name: str,
        players: Sequence[tuple[str, Holder]],
        master: Holder = "bot",
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        packs: Iterable[Pack] = (),
        shelved: Sequence[str] = (),
        has_strong_bots: bool = False,
    ) -> Campaign:
        """`players` are each a name and who plays. `master` counts only in a game that has one."""
        rng = seeded(secrets.randbits(64) if seed is None else checked_seed(seed))
        state = {"rng": rng.words(), "journal": [{"title": ""}]}
        record = Record(
            options=_house_rules(game, options or {}),
            members={},
            last_member=0,
            state=state,
            shelved=list(shelved),
            has_strong_bots=has_strong_bots,
        )
        name = checked_words("A campaign's name", name, MAX_NAME)
        campaign = Campaign(new_id(), game, name, 0, stack_packs(game, packs), record)
        if title := campaign.rules.master:
            record.members[MASTER] = Member(name=title[0].upper() + title[1:], holder=master)
        for player, holder in players:
            _enrol(record, player, holder)
        if not players:
            raise Refusal("A campaign needs a player.")
        camp = campaign.camp()
        campaign.rules.found(camp)
        campaign.keep(camp)
        self._store.database.write(adding(campaign))
        return campaign

    def rename(self, id: str, name: str) -> None:
        with self._changed(id) as campaign:
            campaign.name = checked_words("A campaign's name", name, MAX_NAME)

    def set_house_rules(self, id: str, options: Mapping[str, object]) -> None:
        with self._changed(id) as campaign:
            campaign.require_downtime()
            campaign.record.options |= _house_rules(campaign.game, options)
            campaign.keep(campaign.camp())

    def choose_bots(self, id: str, are_strong: bool) -> None:
        """For any fight under way, and all that follow."""
        with self._changed(id) as campaign:
            campaign.record.has_strong_bots = are_strong
            if bout := campaign.record.bout:
                with suppress(TablewrightError):  # one that won't open has no bots to change
                    self.tables.choose_bots(bout.table, are_strong)

    def enrol(self, id: str, name: str, holder: Holder) -> None:
        with self._changed(id) as campaign:
            campaign.require_downtime()
            _enrol(campaign.record, name, holder)
            campaign.keep(campaign.camp())

    def dismiss(self, id: str, member: int) -> None:
        with self._changed(id) as campaign:
            campaign.require_downtime()
            camp = campaign.camp()
            if member not in camp.players or len(camp.players) == 1:
                raise Refusal("Only a player can leave a campaign, and not its last.")
            campaign.rules.dismiss(camp, member)
            self._unseat(campaign, member, "host")
            del campaign.record.members[member]
            campaign.keep(campaign.camp(camp.state.model_dump(mode="json")))

    def name_player(self, id: str, visitor: Visitor, member: int, name: str) -> None:
        with self._changed(id) as campaign:
            if campaign.actor(visitor) != member:
                visitor.require_host()
            _member(campaign, member).name = checked_words("A name", name, MAX_PLAYER_NAME)

    def hand_over(self, id: str, number: int, holder: Holder) -> None:
        """The member gets a new token, which ends their old link."""
        with self._changed(id) as campaign:
            member = _member(campaign, number)
            self._unseat(campaign, number, holder)
            member.holder, member.token = holder, new_token()
            if campaign.record.bout is None:
                campaign.keep(campaign.camp())

    def _unseat(self, campaign: Campaign, number: int, holder: Holder) -> None:
        """Ends whatever the member's link has given: a seat, or a place among the spectators."""
        was_guest, bout = campaign.record.members[number].holder == "guest", campaign.record.bout
        for heading in self.tables.keeper.headings():
            company, is_open = heading.company, bout and bout.table == heading.id
            if company.get("campaign") != campaign.id or not (was_guest or is_open):
                continue
            with suppress(TablewrightError):  # one that won't open lets nobody in
                if number in company["members"]:
                    self.tables.hand_over(heading.id, company["members"].index(number), holder)
                if was_guest and company["spectators"]:
                    self.tables.admit_spectators(heading.id, True)


def _member(campaign: Campaign, number: int) -> Member:
    if number not in campaign.record.members:
        raise NoSuchTable("player")
    return campaign.record.members[number]


def _enrol(record: Record, name: str, holder: Holder) -> None:
    if len(record.members.keys() - {MASTER}) >= MAX_PLAYERS:
        raise Refusal(f"A campaign has at most {MAX_PLAYERS} players.")
    record.last_member += 1
    usual = f"{'Bot' if holder == 'bot' else 'Player'} {record.last_member}"
    name = checked_words("A name", name.strip() or usual, MAX_PLAYER_NAME)
    record.members[record.last_member] = Member(name=name, holder=holder)


def _house_rules(game: str, options: Mapping[str, object]) -> Json:
    """The other options are for the campaign's rules to set, fight by fight."""
    fields = definition_of(game).options.model_fields
    offered = [name for name, field in fields.items() if field.title]
    for name in options:
        if name not in offered:
            raise Refusal(unknown("house rule", name, offered))
    return options_of(game, options).model_dump(mode="json", include=set(options))
