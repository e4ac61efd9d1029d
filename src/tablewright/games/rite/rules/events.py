"""Every kind of event in a Rite, with its wording. Each does nothing unless the table records."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from tablewright.engine.events import REASON, Event, Json
from tablewright.engine.terms import signed
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.table import Table

BY_HAND: Final = "The host resolves it with Menu → Correct the table."


def _names(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _load(figure: Fighter) -> str:
    return f"{figure.stress}/{figure.tolerance}"


def _tell(
    table: Table, kind: str, figure: Fighter, text: str, facts: Json, reveals: bool = False
) -> None:
    facts["figure"] = figure.key
    facts["stress"] = figure.stress
    facts["tolerance"] = figure.tolerance
    facts["defense"] = figure.defense
    table.tell(Event(kind, text, facts, reveals=reveals))


def round_began(table: Table) -> None:
    if not table.recording:
        return
    terms = table.board.terms
    if table.round == 1:
        if terms.stakes:
            table.tell(Event("stakes", f"The stakes: {terms.stakes}", {}))
        for remark in terms.remarks:
            table.tell(Event("remark", remark, {}))
    table.tell(Event("round", f"Round {table.round}", {"round": table.round}))


def reasoned(table: Table, reason: str) -> None:
    table.tell(Event(REASON, reason, {}))


def did(table: Table, kind: str, figure: Fighter, words: str) -> None:
    """A step with no numbers in it, such as passing."""
    if table.recording:
        _tell(table, kind, figure, f"{figure.name} {words}.", {})


def played(table: Table, play: Play) -> None:
    if table.recording:
        chosen = [each for each in (play.target, play.friend, play.ally) if each is not None]
        others = [each.name for each in chosen if each is not play.actor]
        at = f" on {' and '.join(dict.fromkeys(others))}" if others else ""
        text = f"{play.actor.name} plays {play.card.name}{at}."
        _tell(table, "play", play.actor, text, {"card": play.card.id})


def left_to_people(table: Table, play: Play) -> None:
    if table.recording:
        text = f"{play.card.name} says: “{play.card.text}” {BY_HAND}"
        _tell(table, "manual", play.actor, text, {"card": play.card.id})


def triggered(table: Table, play: Play) -> None:
    if table.recording:
        text = f"{play.actor.name}'s {play.card.name} takes effect."
        _tell(table, "trigger", play.actor, text, {"card": play.card.id})


def damaged(
    table: Table, target: Fighter, verb: str, exposed: bool, blocked: i64, stress: i64
) -> None:
    if table.recording:
        blow = table.working
        working = blow.spelled(verb)
        working += ", ×2 Exposure" if exposed else ""
        working += f", −{blocked} Defense" if blocked else ""
        text = f"{working}: {target.name} takes {stress} Stress ({_load(target)})."
        facts: Json = {"amount": stress, "blocked": blocked, "dealt": blow.total}
        _tell(table, "damage", target, text, facts, blow.sides > 0)


def stressed(table: Table, figure: Fighter, stress: i64, source: str) -> None:
    if table.recording and stress:
        text = f"{source}: {figure.name} takes {stress} Stress ({_load(figure)})."
        _tell(table, "stress", figure, text, {"amount": stress})


def changed(table: Table, kind: str, figure: Fighter, by: i64) -> None:
    """A Defend, Recover, Sunder, Grow or change to the next attack, which came to `by`."""
    if not table.recording:
        return
    name, amount = figure.name, table.working
    if kind == "defend":
        capped = ", the cap" if by < amount.total else ""
        text = f"{amount.spelled('Defend')}: {name} has {figure.defense} Defense{capped}."
    elif kind == "recover":
        text = f"{amount.spelled('Recover')}: {name} sheds {by} Stress ({_load(figure)})."
    elif kind == "sunder":
        text = f"{amount.spelled('Sunder')}: {name} has {figure.defense} Defense left."
    elif kind == "grow":
        text = f"{amount.spelled('Grow')}: {name}'s Tolerance is {figure.tolerance}."
    else:
        halved = ", halved by Curse" if amount.cursed else ""
        text = f"{name}'s next attack is at {signed(figure.bonus)}{halved}."
    _tell(table, kind, figure, text, {"amount": by}, amount.sides > 0)


def counted(table: Table, figure: Fighter, verb: str) -> None:
    """Explains a count that a Curse has cut, or that dice gave."""
    amount = table.working
    if table.recording and (amount.cursed or amount.sides):
        kind = "curse" if amount.cursed else "count"
        _tell(table, kind, figure, f"{amount.spelled(verb)}.", {}, amount.sides > 0)


def picked(table: Table, figure: Fighter) -> None:
    if table.recording:
        _tell(table, "pick", figure, f"{figure.name} is picked at random.", {}, True)


def moved(table: Table, kind: str, figure: Fighter, words: str, cards: Sequence[Card]) -> None:
    """Cards changed place. Those off the draw pile, or fumbled at random, are a revelation."""
    if table.recording and cards:
        facts: Json = {"cards": [card.id for card in cards]}
        text = f"{figure.name} {words} {_names(cards)}."
        _tell(table, kind, figure, text, facts, kind in ("draw", "foresee", "fumble"))


def drew(table: Table, figure: Fighter, held: i64, poison: Card | None = None) -> None:
    """All that has joined the first `held` cards of its hand, and then any Poison."""
    if table.recording:
        moved(table, "draw", figure, "draws", figure.hand[held:] + ([poison] if poison else []))


def afflicted(table: Table, figure: Fighter, status: Card, copies: int) -> None:
    if table.recording and copies:
        text = f"{figure.name} shuffles in {copies} {status.name}."
        _tell(table, "afflict", figure, text, {"card": status.id, "amount": copies})


def summoned(table: Table, summoner: Fighter, fiend: Fighter) -> None:
    if table.recording:
        text = f"{summoner.name} summons {fiend.name}."
        _tell(table, "summon", fiend, text, {"summoner": summoner.key})
