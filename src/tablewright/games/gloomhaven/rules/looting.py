"""Money and treasure."""

from tablewright.games.gloomhaven.rules import events, lasting, scenario, tallies
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.table import Table


def within_reach(board: Board, figure: Figure, hexes: int) -> list[int]:
    cells = sorted({*board.money, *(board.treasures if isinstance(figure, Hero) else [])})
    return [cell for cell in cells if board.reaches(figure.cell, cell, hexes)]


def loot(table: Table, figure: Figure, hexes: int) -> None:
    board = table.board
    cells = within_reach(board, figure, hexes)
    if tokens := sum(board.money.pop(cell, 0) for cell in cells):
        events.did(table, "loot", figure, f"loots {tokens} money", tokens)
    if not isinstance(figure, Hero):
        board.minted -= tokens
        return
    figure.count(tallies.MONEY, tokens)
    for cell in cells:
        if cell in board.treasures:
            board.treasures.remove(cell)
            _open_treasure(table, figure, board.layout.marks[cell])


def _open_treasure(table: Table, hero: Hero, letter: str) -> None:
    """An item is the character's to keep, but can't be equipped until another scenario."""
    terms = table.board.terms
    spot = terms.scenario.key[letter]
    owned = [each.id for each in (terms.stock[hero.seat] if terms.is_stock_owned else hero.items)]
    found = [terms.scenario.key[each] for each in hero.found]
    owned += [each.name for each in found if each.holds == scenario.ITEM]
    is_spare = spot.holds == scenario.ITEM and spot.name in owned
    gold = spot.amount if spot.holds == scenario.GOLD else 0
    if spot.holds == scenario.GOAL:
        words = "the goal treasure"
    elif spot.holds in (scenario.GOLD, scenario.XP):
        words = f"{spot.amount} {'gold' if gold else 'XP'}"
    elif spot.holds == scenario.DESIGN:
        words = f"the design for {terms.items[spot.name].name}"
    elif spot.holds in (scenario.RANDOM_DESIGN, scenario.RANDOM_SCENARIO):
        words = "a sealed design" if spot.holds == scenario.RANDOM_DESIGN else "a folded map"
    elif is_spare:
        gold = terms.items[spot.name].cost // 2
        words = f"a second {terms.items[spot.name].name}, and sells it for {gold} gold"
    else:
        words = terms.items[spot.name].name
    events.did(table, "treasure", hero, f"finds {words}")
    hero.count(tallies.TREASURES)
    hero.count(tallies.GOLD_EARNED, gold)
    if not (gold or is_spare):
        hero.found.append(letter)
    lasting.gain_xp(table, hero, spot.amount if spot.holds == scenario.XP else 0)
