"""The columns of a Rite pack's sheets, and the fields of its encounters."""

from typing import Annotated

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from tablewright.games.rite.rules import pieces
from tablewright.packs.entries import Entry, Pictured, Text, one_of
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


def _for_each_party_size(value: object) -> object:
    if isinstance(value, list) and len(value) != MAX_PARTY:
        raise ValueError(f"needs one number, or {MAX_PARTY}: one for each party size")
    return value if isinstance(value, list) else [value] * MAX_PARTY


_CardList = Annotated[str, Field(max_length=2000)]
_Tolerance = Annotated[int, Field(ge=1, le=999)]
_Mana = Annotated[int, Field(ge=0, le=15)]
_Count = Annotated[int, Field(ge=0, le=MAX_FOES)]


class CardEntry(Pictured):
    color: Annotated[str, BeforeValidator(_without_rite), one_of("color", FAMILIES)] = Field(
        validation_alias=AliasChoices("color", "colour")
    )
    text: Text
    glorified: Text = ""


class FiendEntry(Pictured):
    tolerance: _Tolerance
    defense: int = Field(0, ge=0, le=99, validation_alias=AliasChoices("defense", "defence"))
    hand: _CardList


class FoeEntry(Pictured):
    tolerance: _Tolerance
    defense: int = Field(0, ge=0, le=99, validation_alias=AliasChoices("defense", "defence"))
    temper: Annotated[str, one_of("temper", (pieces.CRUEL, pieces.PROUD, pieces.VENGEFUL))] = ""
    deck: _CardList


class CharacterEntry(Pictured):
    aspect: Annotated[str, one_of("Aspect", pieces.ASPECTS)]
    white: _Mana = 0
    blue: _Mana = 0
    red: _Mana = 0
    black: _Mana = 0
    green: _Mana = 0
    deck: _CardList


class Muster(BaseModel):
    """One kind of foe in an encounter."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    count: Annotated[list[_Count], BeforeValidator(_for_each_party_size)] = [1] * MAX_PARTY
    tolerance: Annotated[list[_Tolerance], BeforeValidator(_for_each_party_size)] = []
    joins: int = Field(1, ge=1, le=99)


class EncounterEntry(Entry):
    story: Text = ""
    stakes: Text = ""
    difficulty: Annotated[str, Field(max_length=20)] = ""
    foes: list[Muster] = Field(min_length=1, max_length=MAX_FOES)


KINDS: dict[str, type[Entry]] = {
    "cards": CardEntry,
    "fiends": FiendEntry,
    "foes": FoeEntry,
    "characters": CharacterEntry,
    "encounters": EncounterEntry,
}
