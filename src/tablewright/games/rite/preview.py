"""The likely result of a choice, and a warning if it is fatal."""

from collections.abc import Callable, Iterator

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.moves import FiendCard, Picking
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play, candidates
from tablewright.games.rite.rules.rehearsal import Rehearsal
from tablewright.games.rite.rules.table import Table

_GAUGES: dict[str, Callable[[Fighter], int]] = {
    "Stress": lambda figure: figure.stress,
    "Defense": lambda figure: figure.defense,
    "Tolerance": lambda figure: figure.tolerance,
    "status": lambda figure: len(figure.statuses),
    "next attack": lambda figure: figure.bonus,
}


def preview(table: Table, question: Question, choice: Choice) -> Json:
    """`changes` says what befalls each figure. `targets` previews each way to aim a card."""
    subject = question.subject
    if isinstance(subject, Play) and isinstance(choice, Fighter):
        return _rehearsed(table, subject.aimed(question.kind, choice))
    if isinstance(subject, Picking) and isinstance(choice, Card):
        return _told(choice.text)
    if isinstance(choice, FiendCard):
        return _of_card(table, choice.fiend, choice.card)
    if isinstance(subject, Fighter):
        if isinstance(choice, Card):
            return _of_card(table, subject, choice)
        return _of_move(table, subject, choice)
    return _told("")


def is_fatal(table: Table, question: Question, choice: Choice) -> bool:
    """Whether the choice has a cost that could defeat its payer. Quick if it has no cost."""
    card = choice.card if isinstance(choice, FiendCard) else choice
    if isinstance(card, Card) and question.kind == moves.ASK_TURN:
        effects = [effect for each in card.on_play for effect in each.effects]
        has_cost = any(each.verb == script.STRESS and each.who == script.YOU for each in effects)
    else:
        has_cost = choice is moves.REFRESH or choice is moves.ENGAGE
    return has_cost and bool(preview(table, question, choice)["warning"])


def _told(text: str, warning: str = "", changes: Json | None = None) -> Json:
    return {"text": text, "warning": warning, "changes": changes or {}, "targets": {}}


def _of_move(table: Table, fighter: Fighter, move: Choice) -> Json:
    house = table.board.house
    if move is moves.STAY_OUT:
        return _told("Watch this round in safety. A side with nobody Engaged loses at once.")
    if move is moves.ENGAGE:
        cost, text = house.engage_cost, f"draw {house.hand_size} cards"
    elif move is moves.REFRESH:
        cards = house.hand_size + fighter.boost(script.REFRESH_DRAW)
        cost, text = house.refresh_cost, f"discard the hand and draw {cards} cards"
    else:
        return _told("")
    stings = [card.script.sting.stress for card in fighter.statuses if card.script.sting]
    warning = ""
    if cost >= fighter.room():
        warning = f"This will defeat {fighter.name}."
    elif stings and cost + max(stings) >= fighter.room():
        warning = f"Drawing a Poison would defeat {fighter.name}."
    changes = {fighter.key: [f"+{cost} Stress"]} if cost else {}
    return _told(f"Pay {cost} Stress, {text}.", warning, changes)


def _of_card(table: Table, actor: Fighter, card: Card) -> Json:
    play = Play(actor, card, card.on_play)
    for who in card.aims:
        figures = candidates(table.board, actor, who)
        if len(figures) > 1:
            targets = {each.key: _rehearsed(table, play.aimed(who, each)) for each in figures}
            warning = _rehearsed(table, play)["warning"]
            return _told(card.text, warning) | {"targets": targets}
        play.aim(who, figures[0] if figures else None)
    return _rehearsed(table, play)


def _rehearsed(table: Table, play: Play) -> Json:
    low, high = Rehearsal(table, play, False), Rehearsal(table, play, True)
    low.run_segment()
    high.run_segment()
    changes: Json = {each.key: [] for each in (play.target, play.friend, play.ally) if each}
    lines = []
    warning = ""
    for before, *after in zip(table.board.figures(), low.figures, high.figures, strict=True):
        if changed := list(_changes(before, after)):
            changes[before.key] = changed
            lines.append(f"{before.name}: {', '.join(changed)}.")
        falls = [each.defeated and not before.defeated for each in after]
        if before is play.actor and any(falls):
            warning = f"This {'will' if all(falls) else 'may'} defeat {before.name}."
    return _told(" ".join(lines) or play.card.text, warning, changes)


def _changes(before: Fighter, after: list[Fighter]) -> Iterator[str]:
    for name, gauge in _GAUGES.items():
        least, most = sorted(gauge(each) - gauge(before) for each in after)
        is_spent_bonus = name == "next attack" and before.bonus and not after[0].bonus
        if (least or most) and not is_spent_bonus:
            span = f"{least:+}" if least == most else f"{least:+} to {most:+}"
            yield f"{span} {name}".replace("-", "−")
    if not before.defeated and any(each.defeated for each in after):
        yield "defeated" if all(each.defeated for each in after) else "may fall"
