"""One campaign at one revision: its members, its rules' state, and any fight under way."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, ValidationError

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import CampaignRules, Viewer
from tablewright.games.campaigns.state import MASTER, Camp, Player, Refusal
from tablewright.games.checkpoints import Count, Saved
from tablewright.games.registry import definition_of
from tablewright.games.setup import content_of, options_of
from tablewright.packs.pack import Pack
from tablewright.packs.problems import faults
from tablewright.store.campaigns import Label
from tablewright.tables.errors import NotAllowed, WrongSeat
from tablewright.tables.table import new_token
from tablewright.tables.visitor import Visitor, is_same_secret

Holder = Literal["host", "guest", "bot"]
AnyCamp = Camp[Any, Any, Any]
THE_HOST = -1


class Member(Saved):
    name: str
    holder: Holder
    token: str = Field(default_factory=new_token, repr=False)
    standing_orders: list[str] | None = None  # as they stood at their last table


class Bout(Saved):
    """The fight under way. `members` are its party, in seat order."""

    table: str
    members: list[int]


class Step(Saved):
    """A deed that can still be taken back. `actor` is a member, or THE_HOST."""

    actor: int
    deed: str
    arguments: Json


class Record(Saved):
    """Stored as it is, so a new field needs a default. `steps` lead from `base` to `state`."""

    options: Json
    members: dict[Count, Member]
    last_member: Count  # a number is never used again
    state: Json
    bout: Bout | None = None
    shelved: list[str] = Field(default=[])  # the host's packs that its own were copied from
    base: Json = Field(default={})
    steps: list[Step] = Field(default=[])
    has_strong_bots: bool = False


@dataclass
class Campaign:
    """Read afresh for each request, so whoever has one may change it."""

    id: str
    game: str
    name: str
    revision: int
    packs: tuple[Pack, ...]
    record: Record

    @property
    def rules(self) -> CampaignRules[Any]:
        definition = definition_of(self.game)
        if definition.campaign is None:
            raise Refusal(f"{definition.name} has no campaigns.")
        return definition.campaign

    @property
    def has_guests(self) -> bool:
        return any(each.holder == "guest" for each in self.record.members.values())

    def camp(self, state: Json | None = None) -> AnyCamp:
        """Around a copy of its state, or of this other one."""
        record = self.record
        players = {at: Player(it.name, it.holder == "bot") for at, it in record.members.items()}
        master = players.pop(MASTER, None)
        return Camp(
            content_of(self.game, self.packs),
            options_of(self.game, record.options),
            self.rules.state.model_validate(state or record.state),
            players,
            master,
        )

    def tend(self, camp: AnyCamp) -> None:
        """Bots wait until the people have chosen their characters."""
        rules = self.rules
        rules.upkeep(camp)
        if camp.master and camp.master.is_bot:
            rules.tend(camp, MASTER)
        people = [each for each in camp.present if not camp.players[each].is_bot]
        may_choose = all(rules.has_character(camp, each) for each in people)
        for member, player in camp.players.items():
            if player.is_bot and (may_choose or rules.has_character(camp, member)):
                rules.tend(camp, member)

    def keep(self, camp: AnyCamp) -> None:
        """After a change that no undo can pass."""
        self.tend(camp)
        self.record.state = camp.state.model_dump(mode="json")
        self.record.base, self.record.steps = {}, []

    def label(self) -> Label:
        """Every write needs one, so no state is stored that could not be read again."""
        try:
            standing = self.rules.standing(self.camp())
        except ValidationError as error:
            raise Refusal(f"That would take {faults(error)[0][0]} past its limit.") from error
        return Label(self.id, self.game, self.name, standing, self.revision)

    def actor(self, visitor: Visitor) -> int:
        """A token that is no longer the campaign's is refused."""
        if visitor.token is None:
            return THE_HOST
        for number, member in self.record.members.items():
            if member.holder == "guest" and is_same_secret(member.token, visitor.token):
                return number
        raise WrongSeat("That link is for nobody in this campaign. The host can send a new one.")

    def viewer(self, visitor: Visitor, subject: int | None = None) -> Viewer:
        """The host acts for everyone who is not a guest, and for people before bots."""
        actor, members = self.actor(visitor), self.record.members
        hosted = [at for by in ("host", "bot") for at, it in members.items() if it.holder == by]
        own = hosted if actor == THE_HOST else [actor]
        mine = tuple(each for each in own if each != MASTER)
        if subject not in members or subject == MASTER:
            subject = next(each for each in (*mine, *members) if each != MASTER)
        return Viewer(mine, actor in (THE_HOST, MASTER), MASTER in own, subject)

    def require_leader(self, visitor: Visitor) -> None:
        if not self.viewer(visitor).leads:
            others = f" or {self.rules.master}" if self.rules.master else ""
            raise NotAllowed(f"Only the host{others} can do that.")

    def require_downtime(self) -> None:
        if self.record.bout:
            raise Refusal("A fight is under way. Nothing can change until its rewards are taken.")
