"""The likely result of a choice, and a warning if it is fatal."""

from collections.abc import Callable, Iterator

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.moves import FiendCard, Mode, Picking
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play, candidates
from tablewright.games.rite.rules.rehearsal import Outcomes, rehearse
from tablewright.games.rite.rules.script import Effect, Sentence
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
    if isinstance(choice, Mode):
        return _rehearsed(table, choice.play)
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
    """Whether the choice has a cost or a draw that could be fatal. Quick if it has neither."""
    card = choice.card if isinstance(choice, FiendCard) else choice
    if isinstance(card, Card) and question.kind == moves.ASK_TURN:
        is_risky = any(_is_risky(table, effect) for effect in _effects(card.on_play))
    elif isinstance(choice, Mode):
        is_risky = any(_is_risky(table, effect) for effect in _effects(choice.play.sentences))
    else:
        is_risky = choice is moves.REFRESH or choice is moves.ENGAGE
    return is_risky and bool(preview(table, question, choice)["warning"])


def _is_risky(table: Table, effect: Effect) -> bool:
    if effect.verb == script.DRAW:
        return any(card.script.sting for each in table.board.fighters for card in each.statuses)
    if effect.verb in (script.MOVE_STRESS, script.COPY, script.BORROW):
        return True
    return effect.verb == script.STRESS and effect.who == script.YOU


def _told(text: str, warning: str = "", changes: Json | None = None) -> Json:
    return {"text": text, "warning": warning, "changes": changes or {}, "targets": {}}


def _of_move(table: Table, fighter: Fighter, move: Choice) -> Json:
    house = table.board.house
    if move is moves.STAY_OUT:
        return _told("Watch this round in safety. A side with nobody Engaged loses at once.")
    if move is moves.DONE:
        return _told("That was this turn's play.")
    if move is moves.PLAY_ON:
        return _told("The card doesn't end the turn.")
    if move is moves.ENGAGE:
        cost, text = house.engage_cost, f"draw {house.hand_size} cards"
    elif move is moves.REFRESH:
        cards = house.hand_size + fighter.boost(script.REFRESH_DRAW)
        cost, text = house.refresh_cost, f"discard the hand and draw {cards} cards"
    else:
        return _told("")
    warning = _warning(table, fighter, rehearse(table, fighter, move))
    changes = {fighter.key: [f"+{cost} Stress"]} if cost else {}
    return _told(f"Pay {cost} Stress, {text}.", warning, changes)


def _of_card(table: Table, actor: Fighter, card: Card) -> Json:
    play = Play(actor, card, card.on_play)
    for who in card.aims:
        figures = candidates(table.board, actor, who)
        if len(figures) > 1:
            targets = {each.key: _rehearsed(table, play.aimed(who, each)) for each in figures}
            is_never_safe = all(each["warning"] for each in targets.values())
            warning = _rehearsed(table, play)["warning"] if is_never_safe else ""
            return _told(card.text, warning) | {"targets": targets}
        play.aim(who, figures[0] if figures else None)
    return _rehearsed(table, play)


def _rehearsed(table: Table, play: Play) -> Json:
    outcomes = rehearse(table, play.actor, play)
    warning = _warning(table, play.actor, outcomes)
    changes: Json = {each.key: [] for each in (play.target, play.friend, play.ally) if each}
    if not outcomes.are_all:
        return _told(play.card.text, warning, changes)
    strikes = any(each.verb == script.STRIKE for each in _effects(play.sentences))
    lines = []
    for before, *after in zip(table.board.figures(), *outcomes.ends, strict=True):
        changed = list(_changes(before, after, strikes and before is play.actor))
        if before is play.actor and any(outcomes.kept_turn):
            changed.append("plays again" if all(outcomes.kept_turn) else "may play again")
        if changed:
            changes[before.key] = changed
            lines.append(f"{before.name}: {', '.join(changed)}.")
    return _told(" ".join(lines) or play.card.text, warning, changes)


def _warning(table: Table, actor: Fighter, outcomes: Outcomes) -> str:
    """Of the defeat of the actor, or of any combatant on its side."""
    warnings = []
    for before, *after in zip(table.board.figures(), *outcomes.ends, strict=True):
        matters = before is actor or (before.side == actor.side and before.summoner is None)
        falls = [each.defeated for each in after]
        if matters and any(falls) and not before.defeated:
            is_certain = all(falls) and outcomes.are_all
            warnings.append(f"This {'will' if is_certain else 'may'} defeat {before.name}.")
    return " ".join(warnings)


def _effects(sentences: list[Sentence]) -> list[Effect]:
    return [effect for each in sentences for effect in each.every_effect()]


def _changes(before: Fighter, after: list[Fighter], is_striker: bool) -> Iterator[str]:
    for name, gauge in _GAUGES.items():
        shifts = [gauge(each) - gauge(before) for each in after]
        least, most = min(shifts), max(shifts)
        is_spent_bonus = name == "next attack" and is_striker and not any(map(gauge, after))
        if (least or most) and not is_spent_bonus:
            span = f"{least:+}" if least == most else f"{least:+} to {most:+}"
            yield f"{span} {name}".replace("-", "−")
    if not before.defeated and any(each.defeated for each in after):
        yield "defeated" if all(each.defeated for each in after) else "may fall"
