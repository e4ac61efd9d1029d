"""What a game hands to Tablewright, through its entry point."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from tablewright.engine.bot import Bot
from tablewright.engine.contract import Ruleset
from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.engine.guide import Guide
from tablewright.games.campaigns.contract import CampaignRules
from tablewright.games.corrections import Correction
from tablewright.games.decks.builder import Builder
from tablewright.games.measuring import Measures
from tablewright.packs.entries import Entries
from tablewright.packs.schema import Entry

remembered = lru_cache(maxsize=4096)
"""For the face of a card, which view after view shows. They share it, so nothing may change it."""


class SetupError(TablewrightError):
    """The game can't be set up as asked."""


def split_list(items: object) -> object:
    """The command line gives a list as "a,b"."""
    if isinstance(items, str | int):
        return [item.strip() for item in str(items).split(",") if item.strip()]
    return items


Names = Annotated[list[str], BeforeValidator(split_list)]

FOR_CAMPAIGNS: Json = {"for_campaigns": True}
"""The `json_schema_extra` of a house rule that means nothing in a one-off game."""


class Options(BaseModel):
    """The options that every game has. One with a `title` is offered on the new-game page."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    round_limit: int = Field(
        100, ge=1, le=1000, title="Round limit", description="The game is a draw after this round."
    )
    lead: int = Field(0, ge=0, description="The seat that decides for the whole party.")


@dataclass(frozen=True)
class Trial:
    """A fight in which to try one entry. With no `scenario`, it is the starter."""

    scenario: str | None = None
    players: int = 2
    options: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    """How the pack in `lesson/` is played. Bots take all seats but the first."""

    players: int
    seed: int
    options: Json = field(default_factory=dict)


ContentT = TypeVar("ContentT")
OptionsT = TypeVar("OptionsT", bound=Options)


class Definition(ABC, Generic[ContentT, OptionsT]):
    id: str
    name: str
    tagline: str
    players: range
    options: type[OptionsT]
    kinds: Mapping[str, type[Entry]]
    standing_orders: Mapping[str, str] = MappingProxyType({})
    """For a kind of question whose first option may be taken always, the words that offer it."""
    usual_orders: tuple[str, ...] = ()
    """Those of them that stand at a new table."""
    folder: Path
    """Holds `content/`, the built-in pack, and may hold an `example/` pack and `templates/`."""
    campaign: CampaignRules[Any] | None = None
    lesson: Lesson | None = None
    """A guided first fight, whose notes are `templates/lesson.html`."""
    measures: Measures = Measures()

    @abstractmethod
    def build_content(self, entries: Entries) -> ContentT:
        """Turn entries into playing pieces, adding what is wrong to `entries.problems`."""

    @abstractmethod
    def catalogue(self, content: ContentT) -> dict[str, list[Json]]:
        """Everything by kind, each with `id` and `name`. "scenarios" has the starter first."""

    @abstractmethod
    def ruleset(
        self, content: ContentT, scenario: str, players: int, options: OptionsT
    ) -> Ruleset[Any]:
        """Raises SetupError if the options don't fit the content or the party."""

    @abstractmethod
    def heuristic_bot(self) -> Bot: ...

    def guide(self) -> Guide:
        """For the search bot."""
        return Guide(self.heuristic_bot())

    @property
    def has_decks(self) -> bool:
        return "decks" in self.options.model_fields

    def builder(self, content: ContentT, options: OptionsT) -> Builder:
        """For a game that has the option `decks`."""
        raise SetupError(f"{self.name} has no decks to build.")

    def trial(self, content: ContentT, kind: str, id: str) -> Trial | None:
        """A card is in seat 0's first hand, and a foe is met at once. None if there is no way."""
        return Trial(id, self.players[0]) if kind == "scenarios" else None

    def manual_cards(self, content: ContentT) -> list[str]:
        """The names of those whose text is left to people, and so does nothing for bots."""
        return []

    def own_view(self, rules: Ruleset[Any], state: Any, seat: int, public: Json) -> Json:
        """The same as `rules.view`. A game may save a table's time by adding to the public view."""
        return rules.view(state, seat)

    def corrections(self, state: Any, seats: Collection[int]) -> Iterable[Correction]:
        """What may be set by hand between segments, naming no secret but those of `seats`."""
        return ()

    def describe(self, view: Json) -> list[str]:
        """A view in a few lines, for the terminal and for a game with no table of its own."""
        return [f"{name}: {value}" for name, value in view.items()]
