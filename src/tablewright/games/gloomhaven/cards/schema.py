"""The columns of a Gloomhaven pack's sheets, and the fields of its scenarios."""

from typing import Annotated

from pydantic import AliasChoices, BeforeValidator, Field

from tablewright.games.gloomhaven.campaign import schema as lore_schema
from tablewright.games.gloomhaven.rules import pieces, script
from tablewright.packs.schema import Entry, Part, Pictured, Story, Text, Tick, one_of, series

SLOTS = (pieces.HEAD, pieces.BODY, pieces.LEGS, pieces.ONE_HAND, pieces.TWO_HANDS, pieces.SMALL)
MONSTER_LEVELS = 8
CHARACTER_LEVELS = 9
PROSPERITY_LEVELS = 9
ROOM_SPOTS = 12


def _level(value: object) -> object:
    return 0 if str(value).upper() == "X" else value


_Initiative = Annotated[int, Field(ge=1, le=99)]
_Small = Annotated[int, Field(ge=0, le=20)]
_HitPoints = Annotated[int, Field(ge=1, le=999)]
_ByLevel = Annotated[list[_Small], series(MONSTER_LEVELS)]
_HitPointsByLevel = Annotated[list[_HitPoints], series(MONSTER_LEVELS)]
_Ranks = Annotated[
    list[Annotated[str, one_of("rank", (pieces.NONE, pieces.NORMAL, pieces.ELITE))]], series(3)
]
_ZEROS = [0] * MONSTER_LEVELS


class CardEntry(Entry):
    owner: str = Field(validation_alias=AliasChoices("class"))
    level: Annotated[int, Field(ge=0, le=CHARACTER_LEVELS), BeforeValidator(_level)] = 1
    initiative: _Initiative
    top: Text
    bottom: Text
    manual: Tick = False


class ClassEntry(Pictured):
    hand_size: int = Field(ge=2, le=20)
    hit_points: Annotated[list[_HitPoints], series(CHARACTER_LEVELS)]
    items: Text = ""
    sealed: Tick = False  # a campaign must unlock it


class PerkEntry(Entry):
    owner: str = Field(validation_alias=AliasChoices("class"))
    boxes: int = Field(1, ge=1, le=3)
    text: Text


class SummonEntry(Pictured):
    hit_points: _HitPoints
    move: _Small = 0
    attack: _Small = 0
    range: _Small = 0
    traits: Text = ""


class ShapeEntry(Entry):
    hexes: Text
    melee: Tick = False


class ItemEntry(Pictured):
    slot: Annotated[str, one_of("slot", SLOTS)]
    use: Annotated[str, one_of("use", (script.SPENT, script.CONSUMED))] = ""
    cost: int = Field(ge=0, le=999)
    penalty: int = Field(0, ge=0, le=10)
    text: Text
    prosperity: int = Field(1, ge=0, le=PROSPERITY_LEVELS)  # 0 for one that no level brings
    copies: int = Field(2, ge=1, le=9)
    random_design: Tick = False
    manual: Tick = False


class GoalEntry(Entry):
    checkmarks: int = Field(1, ge=1, le=3)
    text: Text


class _Creature(Pictured):
    hit_points: _HitPointsByLevel
    move: _ByLevel = _ZEROS
    attack: _ByLevel = _ZEROS
    range: _ByLevel = _ZEROS
    traits: Text = ""


class MonsterEntry(_Creature):
    """An elite is like a normal monster in whatever is left blank."""

    standees: int = Field(6, ge=1, le=10)
    deck: str = ""
    elite_hit_points: _HitPointsByLevel
    elite_move: _ByLevel = Field([])
    elite_attack: _ByLevel = Field([])
    elite_range: _ByLevel = Field([])
    elite_traits: Text = ""
    immunities: Text = ""


class BossEntry(_Creature):
    """Its hit points are for each character."""

    attack_per_character: Tick = False
    special_1: Text
    special_2: Text
    immunities: Text = ""


class TacticEntry(Entry):
    deck: str
    initiative: _Initiative
    shuffle: Tick = False
    text: Text
    manual: Tick = False


class SpotEntry(Part):
    """What a letter on the map stands for: exactly one of the first six."""

    monster: str = ""
    treasure: str = ""
    plate: str = ""
    mark: str = ""
    objective: str = ""
    ally: str = ""
    ranks: _Ranks = Field([pieces.NORMAL] * 3)
    hit_points: _HitPoints = 1
    per_level: _Small = 0
    per_character: Tick = False
    move: _Small = 0
    attack: _Small = 0
    range: _Small = 0
    initiative: _Initiative = 50
    goes_to: str = ""
    emblem: str = ""


class SpawnEntry(Part):
    at: str
    monster: str
    ranks: _Ranks = Field([pieces.NORMAL] * 3)


class EventEntry(Part):
    when: str
    story: Story = ""
    spawns: list[SpawnEntry] = Field([], max_length=20)
    opens: list[Annotated[int, Field(ge=0, le=9)]] = Field([])
    harm: Text = ""
    penalty: int = Field(0, ge=0, le=10)


class ScenarioEntry(Entry):
    goal: str = "kill all"
    lose: Text = ""
    everyone: Text = ""
    summary: Text = ""
    introduction: Story = ""
    conclusion: Story = ""
    rules: Story = ""
    reward: int = Field(0, ge=0, le=999)
    trap: Text = "Damage"
    locked: list[Annotated[int, Field(ge=0, le=9)]] = Field([])
    map: str = Field(max_length=5000)
    walls: list[tuple[tuple[int, int], tuple[int, int]]] = Field([], max_length=500)
    key: dict[str, SpotEntry] = Field({})
    events: list[EventEntry] = Field([], max_length=50)


class PenaltyEntry(Part):
    harm: Text = ""
    penalty: int = Field(0, ge=0, le=10)


class RoomEntry(Entry):
    story: Text = ""
    minor: PenaltyEntry
    major: PenaltyEntry
    map: str = Field(max_length=2000)


class BandEntry(Entry):
    trap: Text = "Damage"
    spots: list[Text] = Field(min_length=ROOM_SPOTS, max_length=ROOM_SPOTS)


KINDS: dict[str, type[Entry]] = {
    "cards": CardEntry,
    "classes": ClassEntry,
    "perks": PerkEntry,
    "summons": SummonEntry,
    "shapes": ShapeEntry,
    "items": ItemEntry,
    "goals": GoalEntry,
    "monsters": MonsterEntry,
    "bosses": BossEntry,
    "tactics": TacticEntry,
    "scenarios": ScenarioEntry,
    "rooms": RoomEntry,
    "bands": BandEntry,
    "achievements": lore_schema.AchievementEntry,
    "locations": lore_schema.LocationEntry,
    "events": lore_schema.EncounterEntry,
    "envelopes": lore_schema.EnvelopeEntry,
    "records": lore_schema.RecordEntry,
    "quests": lore_schema.QuestEntry,
}
