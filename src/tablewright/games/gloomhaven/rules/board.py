"""Everything about a scenario that all can see. It is what bots and monsters go by."""

from dataclasses import dataclass
from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.figure import MONSTER, OBJECTIVE, OFF_MAP, Figure, Hero
from tablewright.games.gloomhaven.rules.grid import Grid
from tablewright.games.gloomhaven.rules.levels import Level
from tablewright.games.gloomhaven.rules.paths import OPEN
from tablewright.games.gloomhaven.rules.pieces import Breed, Companion, Goal, Item, Tactic
from tablewright.games.gloomhaven.rules.scenario import KILL, LOOT, START, Harm, Scenario

INERT: Final = 0
WANING: Final = 1
STRONG: Final = 2
SUPPLY: Final = 10
"""Of blesses, of the party's curses, and of the monsters'."""


@dataclass(frozen=True)
class Omen:
    """What a character brings from the road or the city. A condition may be there twice."""

    damage: int = 0
    conditions: tuple[int, ...] = ()
    discards: int = 0
    penalty: int = 0


@dataclass(frozen=True)
class Terms:
    """All that is settled before a scenario begins."""

    scenario: Scenario
    level: Level
    lead: int
    open_hands: bool
    breeds: dict[str, Breed]
    companions: dict[str, Companion]
    items: dict[str, Item]
    goals: tuple[Goal, ...]
    stock: tuple[tuple[Item, ...], ...]  # what each seat may equip
    is_stock_owned: bool  # as in a campaign; otherwise it is for sale
    omens: tuple[Omen, ...]  # for each seat


@dataclass(frozen=True)
class Pause:
    """What is left of a turn that has stopped for people to resolve a manual text."""

    card: str = ""  # the id of a character's card that waits to be put away
    sides: tuple[bool, ...] = ()  # still to be played: True for a top
    moved: int = 0
    infusing: tuple[str, ...] = ()


class Slot(Choice):
    """A place in the round's order. Its key is a figure's, or a monster type's id."""

    def __init__(self, key: str, name: str, initiative: int, tactic: Tactic | None) -> None:
        super().__init__(key)
        self.name = name
        self.initiative = initiative
        self.tactic = tactic
        self.has_begun = False
        self.paid: list[str] = []  # the consumptions that the type has paid for
        self.infusing: list[str] = []

    def copy(self) -> "Slot":
        twin = Slot(self.key, self.name, self.initiative, self.tactic)
        twin.has_begun = self.has_begun
        twin.paid = self.paid.copy()
        twin.infusing = self.infusing.copy()
        return twin


class Board:
    def __init__(self, terms: Terms, heroes: list[Hero]) -> None:
        self.terms = terms
        self.layout = terms.scenario.layout
        self.heroes = heroes
        self.others: list[Figure] = []
        self.rooms: list[int] = []
        self.open_doors: list[int] = []
        self.grid: Grid = self.layout.whole
        self.terrain = [OPEN] * len(self.layout.hexes)
        self.traps: dict[int, Harm] = {}
        self.money: dict[int, int] = {}
        self.treasures: list[int] = []
        self.minted = 0  # money that has been on the map, less what monsters took
        self.elements = dict.fromkeys(script.ELEMENTS, INERT)
        self.curses = [SUPPLY, SUPPLY]
        self.blesses = SUPPLY
        self.round = 0
        self.phase = ""
        self.order: list[Slot] = []
        self.active = ""
        self.pause: Pause | None = None
        self.summoned = 0
        self.fallen: list[str] = []  # the letters of figures from the key that have died
        self.slain = 0  # of the monster that the goal counts
        self.happened: list[int] = []
        self.verdict = ""
        self.verdict_reason = ""

    def copy(self) -> "Board":
        heroes = [hero.copy() for hero in self.heroes]
        return self._holding(heroes, [figure.copy() for figure in self.others])

    def with_a_double(self, seat: int) -> "Board":
        """For trying one character in other places. All other figures are the real ones."""
        heroes = self.heroes.copy()
        heroes[seat] = heroes[seat].copy()
        return self._holding(heroes, self.others)

    def _holding(self, heroes: list[Hero], others: list[Figure]) -> "Board":
        twin = Board(self.terms, heroes)
        twin.others = others
        twin.rooms = self.rooms.copy()
        twin.open_doors = self.open_doors.copy()
        twin.grid = self.grid
        twin.terrain = self.terrain.copy()
        twin.traps = self.traps.copy()
        twin.money = self.money.copy()
        twin.treasures = self.treasures.copy()
        twin.minted = self.minted
        twin.elements = self.elements.copy()
        twin.curses = self.curses.copy()
        twin.blesses = self.blesses
        twin.round = self.round
        twin.phase = self.phase
        twin.order = [slot.copy() for slot in self.order]
        twin.active = self.active
        twin.pause = self.pause
        twin.summoned = self.summoned
        twin.fallen = self.fallen.copy()
        twin.slain = self.slain
        twin.happened = self.happened.copy()
        twin.verdict = self.verdict
        twin.verdict_reason = self.verdict_reason
        return twin

    def figures(self) -> list[Figure]:
        """Those on the map."""
        figures: list[Figure] = [hero for hero in self.heroes if hero.cell != OFF_MAP]
        figures += self.others
        return figures

    def at(self, cell: int) -> Figure | None:
        for hero in self.heroes:
            if hero.cell == cell != OFF_MAP:
                return hero
        for figure in self.others:
            if figure.cell == cell:
                return figure
        return None

    def hero(self, key: str) -> Hero | None:
        for hero in self.heroes:
            if hero.key == key:
                return hero
        return None

    def slot(self, key: str) -> Slot | None:
        for slot in self.order:
            if slot.key == key:
                return slot
        return None

    def monsters(self) -> list[Figure]:
        return [figure for figure in self.others if figure.kind == MONSTER]

    def allies_of(self, figure: Figure) -> list[Figure]:
        return [
            other
            for other in self.figures()
            if other.side == figure.side and other is not figure and other.kind != OBJECTIVE
        ]

    def distance(self, one: int, other: int) -> int:
        return self.grid.distances(one)[other]

    def reaches(self, one: int, other: int, hexes: int) -> bool:
        """In range and in sight."""
        return self.grid.distances(one)[other] <= hexes and self.grid.sees(one, other)

    def is_empty(self, cell: int) -> bool:
        return (
            self.terrain[cell] == OPEN
            and cell not in self.money
            and cell not in self.treasures
            and self.at(cell) is None
        )

    def nearest_empty(self, cell: int) -> list[int]:
        distances = self.grid.distances(cell)
        found: list[int] = []
        for other in sorted(self.grid.floor, key=lambda each: distances[each]):
            if found and distances[other] > distances[found[0]]:
                break
            is_kept = not self.round and self.layout.marks[other] == START  # for the party
            if self.is_empty(other) and not is_kept:
                found.append(other)
        return found

    def closed_doors(self) -> list[int]:
        """Those that can be seen."""
        return [
            door
            for door in self.layout.doors
            if door not in self.open_doors
            and any(cell not in self.grid.solid for cell in self.layout.whole.neighbors[door])
        ]

    def closed_rooms(self) -> int:
        return len(self.layout.rooms) - len(self.rooms)

    def may_hide_the_goal(self) -> bool:
        """Whether, for all that the party knows, a closed room holds something that it is after."""
        printed = self.terms.scenario
        if not self.closed_rooms() or printed.goal not in (KILL, LOOT):
            return False
        cells = self.layout.cells_marked(printed.goal_of)
        return len(cells) > 1 or cells[0] in self.grid.solid

    def is_locked(self, door: int) -> bool:
        return self.layout.marks[door] in self.terms.scenario.locked

    def name_of(self, cell: int) -> str:
        return self.layout.names[cell]
