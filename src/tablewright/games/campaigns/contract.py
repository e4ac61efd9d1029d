"""What a game hands over to have campaigns."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tablewright.engine.events import Json
from tablewright.engine.result import Result
from tablewright.games.campaigns.deeds import Deed
from tablewright.games.campaigns.state import Camp, Progress

CampT = TypeVar("CampT", bound=Camp[Any, Any, Any])


@dataclass(frozen=True)
class Fight:
    """`members` are in seat order. `options` go on top of the campaign's house rules."""

    scenario: str | None
    members: list[int]
    options: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """A finished fight. `state` is the game's last, which must not be changed."""

    scenario: str
    members: list[int]
    result: Result
    state: Any


@dataclass(frozen=True)
class Page:
    """Drawn by the game's `templates/campaign/<id>.html`, or else by the shared one."""

    id: str
    title: str
    is_personal: bool = False  # it is about one player, and offers the others


@dataclass(frozen=True)
class Viewer:
    """`mine` are the players whom they act for. `subject` is whom a personal page is about."""

    mine: tuple[int, ...]
    leads: bool
    is_master: bool
    subject: int


class CampaignRules(ABC, Generic[CampT]):
    state: type[Progress]
    """Every field that it adds has a default, from which `found` begins."""
    deeds: Mapping[str, Deed]
    pages: Sequence[Page]
    """The first is where a campaign opens."""
    master: str = ""
    """What the game calls its game master, if it has one."""
    pitch: str
    """A sentence or two, for someone about to start one."""

    @abstractmethod
    def found(self, camp: CampT) -> None:
        """Set a new campaign up. Its journal has an untitled first chapter to fill."""

    def upkeep(self, camp: CampT) -> None:
        """Whatever follows by itself from any change."""

    @abstractmethod
    def has_character(self, camp: CampT, member: int) -> bool: ...

    @abstractmethod
    def tend(self, camp: CampT, member: int) -> None:
        """Do all that is due for a bot, MASTER too. It is called after every change."""

    @abstractmethod
    def dismiss(self, camp: CampT, member: int) -> None:
        """The player is leaving for good."""

    @abstractmethod
    def fight(self, camp: CampT) -> Fight:
        """The next one, or a Refusal that says what must be done first. It changes nothing."""

    @abstractmethod
    def settle(self, camp: CampT, outcome: Outcome) -> None:
        """Begin a chapter for the fight, and pay what it earned. Nothing has changed meanwhile."""

    @abstractmethod
    def standing(self, camp: CampT) -> str:
        """How far it has come, in a few words."""

    @abstractmethod
    def view(self, camp: CampT, page: str, viewer: Viewer) -> Json:
        """What a page shows. For "deck", `editing.shown` of the subject's, or empty if none."""

    def adopt(self, camp: CampT, before: Any) -> None:
        """Its content has changed from `before`. A deck may be left illegal; `check` comes next."""

    @abstractmethod
    def check(self, camp: CampT) -> None:
        """Raises ValueError or LookupError if a state from a file doesn't fit its content."""
