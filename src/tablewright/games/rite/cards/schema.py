"""The columns of a Rite pack's sheets, and the fields of its encounters."""

from typing import Annotated

from pydantic import AliasChoices, BeforeValidator, Field

from tablewright.games.rite.rules import pieces
from tablewright.packs.schema import Entry, Listing, Part, Pictured, Text, Tick, one_of, series
from tablewright.packs.text import slug

MAX_PARTY = 6
MAX_FOES = 12
FAMILIES = (
    *pieces.COLORS,
    *pieces.ASPECTS,
    pieces.GRACE,
    pieces.SACRED,
    pieces.STATUS,
    pieces.FOE,
    pieces.FIEND,
)


def _without_rite(color: object) -> object:
    return pieces.SACRED if slug(str(color)) == "sacred-rite" else color


_Tolerance = Annotated[int, Field(ge=1, le=999)]
_Mana = Annotated[int, Field(ge=0, le=15)]
_Count = Annotated[int, Field(ge=0, le=MAX_FOES)]


class CardEntry(Pictured):
    color: Annotated[str, BeforeValidator(_without_rite), one_of("color", FAMILIES)] = Field(
        validation_alias=AliasChoices("color", "colour")
    )
    text: Text
    glorified: Text = ""
    manual: Tick = False


class FiendEntry(Pictured):
    tolerance: _Tolerance
    defense: int = Field(0, ge=0, le=99, validation_alias=AliasChoices("defense", "defence"))
    hand: Listing


class FoeEntry(Pictured):
    tolerance: _Tolerance
    defense: int = Field(0, ge=0, le=99, validation_alias=AliasChoices("defense", "defence"))
    temper: Annotated[str, one_of("temper", (pieces.CRUEL, pieces.PROUD, pieces.VENGEFUL))] = ""
    deck: Listing
    passive: Text = ""
    manual: Tick = False


class CharacterEntry(Pictured):
    aspect: Annotated[str, one_of("Aspect", pieces.ASPECTS)]
    white: _Mana = 0
    blue: _Mana = 0
    red: _Mana = 0
    black: _Mana = 0
    green: _Mana = 0
    deck: Listing


class Muster(Part):
    """One kind of foe in an encounter."""

    name: str
    count: Annotated[list[_Count], series(MAX_PARTY)] = [1] * MAX_PARTY
    tolerance: Annotated[list[_Tolerance], series(MAX_PARTY)] = Field([])
    joins: int = Field(1, ge=1, le=99)


class EncounterEntry(Entry):
    story: Text = ""
    stakes: Text = ""
    difficulty: Annotated[str, Field(max_length=20)] = ""
    foes: list[Muster] = Field(min_length=1, max_length=MAX_FOES)
    survive: int = Field(0, ge=0, le=99)
    opening: Text = ""


KINDS: dict[str, type[Entry]] = {
    "cards": CardEntry,
    "fiends": FiendEntry,
    "foes": FoeEntry,
    "characters": CharacterEntry,
    "encounters": EncounterEntry,
}
