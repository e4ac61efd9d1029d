"""What a campaign remembers between Rites. It is stored, so a new field needs a default."""

from typing import Annotated

from pydantic import Field

from tablewright.games.campaigns.state import Camp, Progress, Refusal
from tablewright.games.checkpoints import Count, Saved
from tablewright.games.decks.builder import MAX_CARDS, Draft
from tablewright.games.rite.cards.schema import MAX_FOES
from tablewright.games.rite.decks import MANA_POINTS
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import MAX_STAKES, MAX_TITLE, RiteOptions

MAX_LEVEL = 99
MAX_GLORY = 999
MAX_KEPT = 30
MAX_WORDS = 500

_Copies = Annotated[int, Field(ge=0, le=MAX_CARDS)]
Mana = Annotated[int, Field(ge=0, le=MANA_POINTS)]


class Request(Saved):
    aspect: str
    mana: tuple[Mana, Mana, Mana, Mana, Mana]
    plea: str = Field(default="", max_length=MAX_WORDS)


class Character(Saved):
    """Its name, emblem, Aspect and Mana are its deck's."""

    deck: Draft
    is_made: bool = False  # until then, its player is still choosing
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    glory: int = Field(default=0, ge=0, le=MAX_GLORY)
    bought: dict[str, _Copies] = Field(default={})  # Glorified forms and extra cards, by id
    rites: Count = 0
    has_earned_level: bool = False  # it has won since its last one
    must_realign: bool = False
    request: Request | None = None

    @property
    def name(self) -> str:
        return self.deck.name


class Encounter(Saved):
    """One that the Dragon built."""

    name: str = Field(max_length=MAX_TITLE)
    story: str = Field(default="", max_length=MAX_WORDS)
    foes: list[str] = Field(min_length=1, max_length=MAX_FOES)


class Saga(Progress):
    characters: dict[int, Character] = Field(default={})
    rites: Count = 0
    won: dict[str, Count] = Field(default={})  # how often, by encounter
    chosen: str = ""  # the next encounter, if the Dragon has picked one
    stakes: str = Field(default="", max_length=MAX_STAKES)  # in place of the next encounter's
    dragon_runs_foes: bool = False
    kept: dict[str, Encounter] = Field(default={}, max_length=MAX_KEPT)
    bench: list[str] = Field(default=[], max_length=MAX_FOES)  # the foes of one being built
    gone: list[str] = Field(default=[])  # cards still held, and encounters won, that packs dropped


RiteCamp = Camp[Library, RiteOptions, Saga]


def characters(camp: RiteCamp) -> dict[int, Character]:
    """Those that are made, in the players' order."""
    everyone = sorted(camp.state.characters.items())
    return {member: each for member, each in everyone if each.is_made}


def character_of(camp: RiteCamp, member: int) -> Character:
    if member not in (made := characters(camp)):
        raise Refusal("That player has no character yet.")
    return made[member]


def party(camp: RiteCamp) -> dict[int, Character]:
    """Those who can Engage in the next Rite."""
    made = characters(camp).items()
    return {member: it for member, it in made if member in camp.present and not it.must_realign}
