"""What every game's schemas are made of."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from tablewright.packs.problems import unknown
from tablewright.packs.text import slug

Text = Annotated[str, Field(max_length=500)]
Story = Annotated[str, Field(max_length=2000)]
Listing = Annotated[str, Field(max_length=2000)]


def _ticked(value: object) -> object:
    return True if str(value).lower() in ("x", "✓", "✔", "manual") else value


Tick = Annotated[bool, BeforeValidator(_ticked)]


def _has_a_letter(name: str) -> str:
    if not slug(name):
        raise ValueError("needs a letter or a digit")
    return name


class Part(BaseModel):
    """A table within an entry."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True)


class Entry(Part):
    """The base of every schema. An entry replaces an earlier pack's entry of the same name."""

    name: Annotated[str, Field(max_length=60), AfterValidator(_has_a_letter)]


DECORATIONS = ("emblem", "flavor")
LATER_COLUMNS = (
    "manual",
    "sealed",
    "copies",
    "prosperity",
    "random_design",
    "passive",
    "immunities",
)
"""An older sheet may have an extra column that is headed like one of these, and must still load."""


class Pictured(Entry):
    emblem: Annotated[str, Field(max_length=60), AfterValidator(slug)] = ""
    flavor: Text = Field("", validation_alias=AliasChoices("flavor", "flavour", "flavor text"))


def one_of(what: str, known: Sequence[str]) -> AfterValidator:
    """Turns a word, in any case, into one of these ids."""

    def check(word: str) -> str:
        if slug(word) not in known:
            raise ValueError(unknown(what, word, [each.capitalize() for each in known]))
        return slug(word)

    return AfterValidator(check)


def series(length: int) -> BeforeValidator:
    """Reads a value for each level or party size, as "5 6 7", or one that stands for all."""

    def split(value: object) -> object:
        items = value if isinstance(value, list) else re.split(r"[\s/,]+", str(value).strip())
        if len(items) not in (1, length):
            raise ValueError(f"needs one value or {length}, not {len(items)}")
        return items * (length // len(items))

    return BeforeValidator(split)
