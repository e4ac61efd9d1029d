"""Every kind of event, with its wording. Each does nothing unless the table records."""

from tablewright.engine.events import REASON, Event, Json
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.figure import MONSTER, Figure, Hero
from tablewright.games.gloomhaven.rules.pieces import Modifier
from tablewright.games.gloomhaven.rules.table import Table


def hexes_of(table: Table, cells: list[int]) -> list[list[int]]:
    return [list(table.board.layout.hexes[cell]) for cell in cells]


def said(table: Table, kind: str, text: str, reveals: bool = False) -> None:
    if table.recording:
        table.tell(Event(kind, text, {}, reveals=reveals))


def of(table: Table, kind: str, figure: Figure, text: str, facts: Json, reveals: bool) -> None:
    facts["figure"] = figure.key
    facts["hit_points"] = figure.hit_points
    facts["max_hit_points"] = figure.stats.hit_points
    table.tell(Event(kind, text, facts, reveals=reveals))


def did(table: Table, kind: str, figure: Figure, words: str, amount: int = 0) -> None:
    if table.recording:
        of(table, kind, figure, f"{figure.name} {words}.", {"amount": amount}, kind == "treasure")


def showed(table: Table, kind: str, hero: Hero, words: str, is_from_hand: bool) -> None:
    """Cards from a hand are news to all but the seat that held them."""
    if table.recording:
        facts: Json = {"amount": 0, "shown_by": hero.seat}
        of(table, kind, hero, f"{hero.name} {words}.", facts, is_from_hand)


def committed(table: Table, hero: Hero) -> None:
    if table.recording:
        names = " and ".join([card.name for card in hero.committed]) or "a long rest"
        text = f"{hero.name} reveals {names} ({hero.initiative})."
        table.tell(Event("commit", text, {"shown_by": hero.seat}, reveals=True))


def reasoned(table: Table, text: str, facts: Json) -> None:
    table.tell(Event(REASON, text, facts))


def played(table: Table, figure: Figure, words: str, card: str, is_basic: bool = False) -> None:
    if table.recording:
        facts: Json = {"card": card, "is_basic": is_basic}
        of(table, "play", figure, f"{figure.name} {words}.", facts, False)


def moved(table: Table, figure: Figure, verb: str, path: list[int]) -> None:
    if table.recording and path:
        text = f"{figure.name} {verb} {len(path)} hex{'es' if len(path) > 1 else ''}."
        of(table, "move", figure, text, {"path": hexes_of(table, path)}, False)


def arrived(table: Table, figure: Figure, words: str) -> None:
    """Without passing through any other hex."""
    if table.recording:
        facts: Json = {"path": hexes_of(table, [figure.cell])}
        of(table, "move", figure, f"{figure.name} {words}.", facts, False)


def left_to_people(table: Table, title: str, text: str) -> None:
    advice = "The host should resolve it with Menu → Correct the table."
    said(table, "manual", f"{title}, by hand: “{text}” {advice}")


def appeared(table: Table, figure: Figure, words: str) -> None:
    """A monster's standee is drawn at random, and decides when it acts."""
    if table.recording:
        facts: Json = {"at": hexes_of(table, [figure.cell])[0], "name": figure.name}
        facts |= {"kind": figure.kind, "breed": figure.breed}
        facts |= {"rank": figure.rank, "number": figure.number}
        of(table, "appear", figure, f"{figure.name} {words}.", facts, figure.kind == MONSTER)


def revealed(table: Table, cells: list[int]) -> None:
    if table.recording:
        facts: Json = {"hexes": hexes_of(table, cells)}
        table.tell(Event("reveal", "A room is revealed.", facts, reveals=True))


def attacked(
    table: Table,
    attacker: Figure,
    target: Figure,
    working: list[str],
    drawn: list[Modifier],
    applied: list[bool],
    damage: int,
) -> None:
    text = f"{attacker.name} attacks {target.name}. {', '.join(working)}: {damage}."
    cards = [{"name": card.name, "applies": applied[at]} for at, card in enumerate(drawn)]
    facts: Json = {"attacker": attacker.key, "amount": damage, "modifiers": cards}
    of(table, "attack", target, text, facts, True)


def hit_points(table: Table, kind: str, figure: Figure, words: str, amount: int) -> None:
    if table.recording:
        left = f"{max(0, figure.hit_points)}/{figure.stats.hit_points}"
        did(table, kind, figure, f"{words} ({left})", amount)


def conditions(table: Table, figure: Figure, words: str, bits: int) -> None:
    if table.recording and bits:
        names = ", ".join([name.capitalize() for name in script.condition_names(bits)])
        facts: Json = {"conditions": names, "gained": words == "gains"}
        of(table, "condition", figure, f"{figure.name} {words} {names}.", facts, False)
