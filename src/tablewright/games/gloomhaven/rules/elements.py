"""Infusing and consuming the six elements."""

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import events, moves, script
from tablewright.games.gloomhaven.rules.board import INERT, STRONG, Board
from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.table import Table


def payments(board: Board, wanted: tuple[str, ...]) -> list[list[str]]:
    """Each way to pay for these icons. A wild one may be any element that no other icon takes."""
    named = [each for each in wanted if each != script.ANY]
    if any(board.elements[each] == INERT for each in named):
        return []
    if len(named) == len(wanted):
        return [named]
    spare = [each for each in script.ELEMENTS if board.elements[each] and each not in named]
    return [[*named, each] for each in spare]


def consume(table: Table, figure: Figure, elements: list[str]) -> None:
    for element in elements:
        table.board.elements[element] = INERT
        events.did(table, "element", figure, f"consumes {element.capitalize()}")


def infuse(table: Table, seat: int, elements: list[str]) -> None:
    for element in dict.fromkeys([each for each in elements if each != script.ANY]):
        _strengthen(table, element)
    for _ in range(elements.count(script.ANY)):
        options = [Choice(f"element:{each}") for each in script.ELEMENTS]
        chosen = table.ask(seat, moves.ASK_ELEMENT, options, moves.About(None, "infuse"))
        _strengthen(table, script.ELEMENTS[options.index(chosen)])
    elements.clear()


def _strengthen(table: Table, element: str) -> None:
    table.board.elements[element] = STRONG
    events.said(table, "element", f"{element.capitalize()} is infused.")


def wane(board: Board) -> None:
    for element in script.ELEMENTS:
        board.elements[element] = max(INERT, board.elements[element] - 1)
