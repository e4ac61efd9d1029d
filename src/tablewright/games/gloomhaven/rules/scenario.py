"""A scenario as printed: its map, what stands on it, its goal and its special rules."""

from dataclasses import dataclass, field
from typing import Final

from tablewright.games.gloomhaven.rules.grid import Grid
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.games.gloomhaven.rules.pieces import Stats
from tablewright.games.gloomhaven.rules.script import Ability

# What a map is drawn with, besides digits for doors and letters for its own key
FLOOR: Final = "."
CORRIDOR: Final = "="
OBSTACLE: Final = "#"
TRAP: Final = "^"
HAZARD: Final = "~"
DIFFICULT: Final = "%"
MONEY: Final = "$"
START: Final = "@"
GROUND: Final = FLOOR + CORRIDOR + OBSTACLE + TRAP + HAZARD + DIFFICULT + MONEY + START

# Kinds of entry in the key
MONSTER: Final = "monster"
TREASURE: Final = "treasure"
PLATE: Final = "plate"
MARK: Final = "mark"
OBJECTIVE: Final = "objective"
ALLY: Final = "ally"

# What a treasure holds
GOAL: Final = "goal"
GOLD: Final = "gold"
XP: Final = "xp"
ITEM: Final = "item"
DESIGN: Final = "design"
RANDOM_DESIGN: Final = "random design"
RANDOM_SCENARIO: Final = "random scenario"

# Goals, ways to lose, and the moments of special rules
KILL_ALL: Final = "kill all"
KILL: Final = "kill"
CULL: Final = "cull"  # so many of one type
LOOT: Final = "loot"
SURVIVE: Final = "survive"
ESCORT: Final = "escort"
BEGIN: Final = "start"
DOOR: Final = "door"
ROUND: Final = "round"
EVERY: Final = "every"
DEATH: Final = "death"
BREACH: Final = "breach"  # a monster stands on a mark

NO_ROOM: Final = -1


@dataclass(frozen=True)
class Harm:
    """What a trap does, or a special rule does to each character."""

    damage: int = 0
    conditions: int = 0
    deals_trap_damage: bool = False

    def damage_at(self, trap_damage: int) -> int:
        return trap_damage if self.deals_trap_damage else self.damage


@dataclass(frozen=True)
class Spot:
    kind: str
    name: str = ""  # a monster's id, an item's id, or a name to show
    ranks: tuple[str, ...] = ()  # for 2, 3 and 4 characters
    holds: str = ""
    amount: int = 0
    stats: Stats | None = None
    per_level: int = 0  # more hit points for each scenario level
    initiative: int = 0
    goes_to: str = ""
    emblem: str = ""


@dataclass(frozen=True)
class Spawn:
    at: str
    breed: str
    ranks: tuple[str, ...]


@dataclass(frozen=True)
class Happening:
    when: str
    of: str  # a door's digit, a key's letter or a number of rounds
    story: str = ""
    spawns: tuple[Spawn, ...] = ()
    opens: str = ""
    harm: Harm | None = None
    penalty: int = 0  # -1 cards for each character


class Layout:
    """A room is floor that is joined without a door, so a corridor joins what it touches."""

    def __init__(self, marks: dict[Hex, str], thin_walls: list[tuple[Hex, Hex]]) -> None:
        self.hexes = list(marks)
        self.names = [f"{q},{r}" for q, r in self.hexes]
        self.marks = list(marks.values())
        self.thin_walls = thin_walls
        self.whole = Grid(self.hexes, thin_walls)
        self.doors = [cell for cell, mark in enumerate(self.marks) if mark.isdigit()]
        self.room_of = [NO_ROOM] * len(self.hexes)
        self.rooms: list[list[int]] = []
        for cell in range(len(self.hexes)):
            if self.room_of[cell] == NO_ROOM and cell not in self.doors:
                self.rooms.append(self._flood(cell, len(self.rooms)))
        self._grids: dict[frozenset[int], Grid] = {}

    def _flood(self, first: int, room: int) -> list[int]:
        cells = [first]
        self.room_of[first] = room
        done = 0
        while done < len(cells):
            for other in self.whole.neighbors[cells[done]]:
                if self.room_of[other] == NO_ROOM and other not in self.doors:
                    self.room_of[other] = room
                    cells.append(other)
            done += 1
        return sorted(cells)

    def cells_marked(self, mark: str) -> list[int]:
        return [cell for cell, each in enumerate(self.marks) if each == mark]

    def rooms_beside(self, door: int) -> list[int]:
        return sorted({self.room_of[cell] for cell in self.whole.neighbors[door]} - {NO_ROOM})

    def grid(self, rooms: list[int], open_doors: list[int]) -> Grid:
        """The map with all else as wall. Its distances and sight are kept for every later game."""
        known = {cell for room in rooms for cell in self.rooms[room]} | set(open_doors)
        solid = frozenset(range(len(self.hexes))) - known
        if solid not in self._grids:
            self._grids[solid] = Grid(self.hexes, self.thin_walls, solid)
        return self._grids[solid]


@dataclass(frozen=True)
class Scenario:
    id: str
    name: str
    layout: Layout
    key: dict[str, Spot]
    goal: str = KILL_ALL
    goal_of: str = ""
    trap: Harm | None = None
    locked: str = ""  # digits of doors that only a special rule opens
    happenings: tuple[Happening, ...] = ()
    introduction: str = ""
    conclusion: str = ""
    rules: str = ""
    reward: int = 0  # gold for each character
    traps: dict[int, Harm] = field(default_factory=dict)  # by cell, where they are not `trap`
    dealt: tuple[str, ...] = ()  # a random dungeon's cards
    quota: int = 0  # for CULL
    loss: str = ""  # BREACH, DEATH or ROUND
    loss_of: str = ""
    everyone: tuple[Ability, ...] = ()  # bonuses that every figure has

    def numbered_treasures(self) -> list[str]:
        """The letters of those that a campaign gives only once."""
        return [at for at, spot in self.key.items() if spot.kind == TREASURE and spot.holds != GOAL]
