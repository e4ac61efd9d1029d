"""The columns of a Rylio pack's sheets, and the fields of its Bosses, quests and chapters."""

from typing import Annotated

from pydantic import AliasChoices, BeforeValidator, Field

from tablewright.games.definition import split_list
from tablewright.games.rylio.rules import pieces
from tablewright.packs.schema import (
    Entry,
    Listing,
    Part,
    Pictured,
    Story,
    Text,
    Tick,
    one_of,
    series,
)

MAX_PARTY = 4
TAGS = (*pieces.HERO_TAGS, *pieces.TRADES)
PLAYER_CARDS = (pieces.ALLY, pieces.ENHANCEMENT, pieces.EVENT)


def _tier(value: object) -> object:
    return str(value).upper().removeprefix("L")


def _faces(value: object) -> object:
    """In TOML, a face may be a bare number."""
    listed = split_list(value)
    return [str(each) for each in listed] if isinstance(listed, list) else listed


def _mark(value: object) -> object:
    """The column's own name is a tick too."""
    return True if str(value).lower() == "dark" else value


_Small = Annotated[int, Field(ge=0, le=99)]
_Hp = Annotated[int, Field(ge=1, le=999)]
_ByParty = Annotated[list[_Hp], series(MAX_PARTY)]
_Dark = Annotated[Tick, BeforeValidator(_mark)]
_Tag = Annotated[str, one_of("tag", TAGS)]
_DEFEND = AliasChoices("defend", "defense", "defence")
_HP = AliasChoices("hp", "hit points", "health")


class _Character(Pictured):
    influence: _Small = 0
    attack: _Small = 0
    defend: _Small = Field(0, validation_alias=_DEFEND)
    scout: _Small = 0
    text: Text = ""
    manual: Tick = False


class CardEntry(_Character):
    type: Annotated[str, one_of("type", PLAYER_CARDS)]
    tag: _Tag = Field(validation_alias=AliasChoices("tag", "primary", "primary tag"))
    secondary: _Tag = Field("", validation_alias=AliasChoices("secondary", "secondary tag"))
    dark: _Dark = False
    cost: _Small = Field(validation_alias=AliasChoices("cost", "ap", "ap cost"))
    points: _Small = Field(0, validation_alias=AliasChoices("points", "pp", "power points"))
    hp: _Small = Field(0, validation_alias=_HP)


class HeroEntry(_Character):
    tag: Annotated[str, one_of("tag", pieces.HERO_TAGS)]
    hp: _Hp = Field(validation_alias=_HP)


class DeckEntry(Entry):
    hero: str
    trades: Annotated[
        list[Annotated[str, one_of("Trade", pieces.TRADES)]], BeforeValidator(split_list)
    ] = Field(min_length=1, max_length=2, validation_alias=AliasChoices("trades", "trade"))
    allies: Listing
    cards: Listing
    flavor: Text = Field("", validation_alias=AliasChoices("flavor", "flavour"))


class HazardEntry(Pictured):
    text: Text
    dark: _Dark = False
    manual: Tick = False


class NpcEntry(HazardEntry):
    faction: Annotated[str, Field(max_length=30)] = ""


class _Foe(Pictured):
    attack: _Small
    defend: _Small = Field(0, validation_alias=_DEFEND)
    dark: _Dark = False
    text: Text = ""
    manual: Tick = False


class EnemyEntry(_Foe):
    tier: Annotated[int, BeforeValidator(_tier), Field(ge=1, le=3)]
    hp: _Hp = Field(validation_alias=_HP)
    learn: Text = Field("", validation_alias=AliasChoices("learn", "learn 1"))
    learn_2: Text = ""


class FormEntry(_Foe):
    hp: _ByParty = Field(validation_alias=_HP)


class BossEntry(FormEntry):
    survival: FormEntry | None = None
    death: FormEntry | None = None


class TerrainEntry(Pictured):
    threshold: _ByParty
    flip: _ByParty = Field(validation_alias=AliasChoices("flip", "flip value"))
    dark: Text
    light: Text
    encounters: Listing = ""


class DieEntry(Entry):
    faces: Annotated[list[str], BeforeValidator(_faces)] = Field(min_length=2, max_length=20)


class Stage(Part):
    """A terrain of a quest, with any numbers that the quest prints for it."""

    name: str
    threshold: _ByParty = Field([])
    flip: _ByParty = Field([])


class OmenEntry(Part):
    at: _ByParty
    name: Annotated[str, Field(min_length=1, max_length=60)]
    story: Text = ""
    text: Text = ""


def _stage(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


class QuestEntry(Pictured):
    story: Text = ""
    difficulty: Annotated[str, Field(max_length=20)] = ""
    setup: Story = ""
    victory: Story = ""
    text: Text = ""
    terrains: list[Annotated[Stage, BeforeValidator(_stage)]] = Field(min_length=1, max_length=8)
    encounters: Listing = ""
    engage_at: _ByParty
    events: list[OmenEntry] = Field([], max_length=8)
    objectives: list[Text] = Field(min_length=1, max_length=6)
    final: Text = ""
    loss: Text = ""


class ChapterEntry(Entry):
    """The campaign's story around the quest of this name."""

    act: Annotated[str, Field(max_length=60)] = ""
    before: Story = ""
    after: Story = ""
    defeat: Story = ""


KINDS: dict[str, type[Entry]] = {
    "cards": CardEntry,
    "heroes": HeroEntry,
    "decks": DeckEntry,
    "enemies": EnemyEntry,
    "bosses": BossEntry,
    "hazards": HazardEntry,
    "npcs": NpcEntry,
    "terrains": TerrainEntry,
    "dice": DieEntry,
    "quests": QuestEntry,
    "chapters": ChapterEntry,
}
