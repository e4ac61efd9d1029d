"""The kinds of question, and the options that are not simply a card or a figure."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.hexes import Hex
from tablewright.games.gloomhaven.rules.pieces import Card, Item, Modifier
from tablewright.games.gloomhaven.rules.script import Ability, Action, Rider

ASK_GOAL: Final = "goal"
ASK_ITEMS: Final = "items"
ASK_HAND: Final = "hand"
ASK_DISCARD: Final = "discard"
ASK_START: Final = "start"
ASK_LEAD: Final = "lead"
ASK_SECOND: Final = "second"
ASK_ACTION: Final = "action"
ASK_MOVE: Final = "move"
ASK_TARGET: Final = "target"
ASK_HEX: Final = "hex"
ASK_SHOVE: Final = "shove"
ASK_ABILITY: Final = "ability"
ASK_END: Final = "end"
ASK_DAMAGE: Final = "damage"
ASK_EVADE: Final = "evade"
ASK_LOSE: Final = "lose"
ASK_REDRAW: Final = "redraw"
ASK_KEEP: Final = "keep"
ASK_RECOVER: Final = "recover"
ASK_ELEMENT: Final = "element"
ASK_REORDER: Final = "reorder"
ASK_BY_HAND: Final = "by-hand"

# The rules leave these open too, but the first option is nearly always wanted,
# so a table can be told to take it.
ASK_ROUTINE: Final = "routine"
ASK_SCRATCH: Final = "scratch"
ASK_TIE: Final = "tie"

READY: Final = Choice("ready")
LONG_REST: Final = Choice("long-rest")
SHORT_REST: Final = Choice("short-rest")
PERFORM: Final = Choice("perform")
SKIP: Final = Choice("skip")
END_TURN: Final = Choice("end-turn")
SUFFER: Final = Choice("suffer")
LOSE_DISCARDS: Final = Choice("lose-discards")
ACCEPT: Final = Choice("accept")
REDRAW: Final = Choice("redraw")
KEEP: Final = Choice("keep")
TAKE_BACK: Final = Choice("take-back")
RESOLVED: Final = Choice("resolved")
RESOLVED_AND_LOST: Final = Choice("resolved-and-lost")
PLAIN_TURN: Final = Choice("plain-turn")


class Swap(Choice):
    """Taking or leaving one card or item, during set-up."""

    def __init__(self, id: str, name: str, takes: bool) -> None:
        super().__init__(f"{'take' if takes else 'leave'}:{id}")
        self.id = id
        self.name = name
        self.takes = takes


class Half(Choice):
    def __init__(self, card: Card, action: Action, is_top: bool, is_basic: bool) -> None:
        super().__init__(f"{'basic-' if is_basic else ''}{'top' if is_top else 'bottom'}:{card.id}")
        self.card = card
        self.action = action
        self.is_top = is_top
        self.is_basic = is_basic


class Route(Choice):
    """A hex, and the way there if something is to travel. `harms` are the hexes that will hurt."""

    def __init__(self, key: str, cell: int, path: list[int], cost: int, harms: list[int]) -> None:
        super().__init__(key)
        self.cell = cell
        self.path = path
        self.cost = cost
        self.harms = harms
        self.attacks: list[Figure] = []  # by a monster, from there


def spot(board: Board, cell: int) -> Route:
    return Route(f"hex:{board.name_of(cell)}", cell, [], 0, [])


def route_by(board: Board, cell: int, path: list[int], harms: list[int]) -> Route:
    """For where several routes may end on one hex."""
    via = "".join([f"~{board.name_of(each)}" for each in harms if each != cell]) if harms else ""
    return Route(f"hex:{board.name_of(cell)}{via}", cell, path, len(path), harms)


class Area(Choice):
    def __init__(self, targets: list[Figure], hexes: tuple[Hex, ...]) -> None:
        super().__init__(f"area:{'+'.join([each.key for each in targets])}")
        self.targets = targets
        self.hexes = hexes


class Consume(Choice):
    def __init__(self, clause: str, elements: list[str], riders: tuple[Rider, ...]) -> None:
        super().__init__(f"consume:{clause}:{'+'.join(elements)}")
        self.clause = clause
        self.elements = elements
        self.riders = riders


class Pick(Choice):
    """One of the abilities that "or" joins."""

    def __init__(self, index: int, ability: Ability) -> None:
        super().__init__(f"pick:{index}")
        self.ability = ability


class Use(Choice):
    def __init__(self, item: Item) -> None:
        super().__init__(f"item:{item.id}")
        self.item = item


class Dismiss(Choice):
    """Ending an active card's bonus."""

    def __init__(self, card: Card) -> None:
        super().__init__(f"dismiss:{card.id}")
        self.card = card


class PutBack(Choice):
    """A modifier card, onto the top of its deck."""

    def __init__(self, card: Modifier) -> None:
        super().__init__(f"put-back:{card.name}")
        self.card = card


class Decline(Choice):
    def __init__(self, condition: str) -> None:
        super().__init__(f"decline:{condition}")
        self.condition = condition


@mypyc_attr(acyclic=True, free_list_len=1)
class About:
    """The subject of a question about no ability: whom it concerns, and what is at stake."""

    def __init__(self, figure: Figure | None, words: str = "", amount: int = 0) -> None:
        self.figure = figure
        self.words = words
        self.amount = amount
        self.cards: list[Card] = []


def about_cards(hero: Hero, words: str, cards: list[Card]) -> About:
    about = About(hero, words)
    about.cards = cards
    return about
