"""The likely result of a choice, and a warning if it is dire."""

from collections.abc import Iterator
from typing import Any

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.engine.terms import signed
from tablewright.games.rylio.faces import card_face
from tablewright.games.rylio.rules import moves, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.events import counted
from tablewright.games.rylio.rules.figure import COMBAT, NOBODY, READY, Figure
from tablewright.games.rylio.rules.moves import Action, Aiming, Commitment
from tablewright.games.rylio.rules.odds import LightTest, Strike, blow, can_defend, damage_odds
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.planning import bearers, play_of
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import hp, stat
from tablewright.games.rylio.rules.rehearsal import Rehearsal
from tablewright.games.rylio.wording import outcome_of, text_of


def preview(board: Board, question: Question, choice: Choice) -> Json:
    """`changes` says what befalls each figure. `targets` previews each way to aim the choice."""
    kind, seat = question.kind, question.seat
    subject: Any = question.subject
    if kind == moves.ASK_PLAN and isinstance(choice, Card | Action):
        return _of_plan(board, seat, choice)
    if kind == moves.ASK_COMMIT:
        return _of_commitment(board, choice)
    if kind in (moves.ASK_DEFEND, moves.ASK_COVER):
        return _of_defense(board, seat, subject, choice)
    if kind == moves.ASK_TACTIC:
        return _of_tactic(board, subject, choice is moves.GROUP)
    if kind == moves.ASK_MANUAL:
        return _told(subject.text)
    if kind == moves.ASK_SEARCH and isinstance(choice, Card):
        return _told(choice.text) | {"face": card_face(choice)}  # which no view holds
    if kind == moves.ASK_ONWARD:
        return _of_advancing(board) if choice is moves.ADVANCE else _of_staying(board)
    if isinstance(choice, Figure):
        return _of_figure(board, question, choice)
    if isinstance(choice, Commitment) and choice.role == COMBAT:
        return _told(f"Attack {stat(board, choice.character, script.ATTACK)}.")
    return _told(choice.text if isinstance(choice, Card) else "")


def _told(text: str, warning: str = "", changes: Json | None = None) -> Json:
    return {"text": text, "warning": warning, "changes": changes or {}, "targets": {}}


def _of_figure(board: Board, question: Question, figure: Figure) -> Json:
    subject: Any = question.subject
    if question.kind == moves.ASK_BEARER:
        return _attached(board, question.seat, subject, figure)
    if isinstance(subject, Aiming):
        # A play that is under way may have done its other parts already.
        play = subject.play if subject.card else subject.play.part_aimed_at(subject.aim)
        return _aimed(board, play, subject.card, subject.aim, figure)
    if question.kind == moves.ASK_TARGET:
        return _of_attack(board, [Strike(board, subject, figure)], figure)
    return _told("")


# Cards and actions


def _of_plan(board: Board, seat: int, move: Card | Action) -> Json:
    play = play_of(board, seat, move)
    text = text_of(move) if isinstance(move, Action) else move.text
    if isinstance(move, Card) and move.kind == pieces.ENHANCEMENT:
        targets = {
            each.key: _attached(board, seat, move, each) for each in bearers(board, seat, move)
        }
        if len(targets) == 1:
            return targets.popitem()[1]
        return _told(text, _alarm(board, move)) | {"targets": targets}
    # An Ally's targets are chosen once it is in play.
    is_ally = isinstance(move, Card) and move.kind == pieces.ALLY
    for who in play.aims(board):
        figures = play.candidates(board, who)
        if len(figures) > 1 and is_ally:
            return _told(f"{play.name} joins you. {text}", _alarm(board, move))
        if len(figures) > 1:
            targets = {each.key: _aimed(board, play, move, who, each) for each in figures}
            return _told(text, _alarm(board, move)) | {"targets": targets}
    told = _rehearsed(board, play, move, text)
    if is_ally:
        told["text"] = (
            f"{play.name} joins you, and may commit from next round. {told['text']}".strip()
        )
    return told


def _attached(board: Board, seat: int, card: Card, bearer: Figure) -> Json:
    if not card.on_entry:  # its text says all, and is the same for each of dozens of bearers
        return _told(card.text, _alarm(board, card), {bearer.key: []})
    play = Play(card.name, bearer, seat, card.on_entry)
    return _rehearsed(board, play, card, card.text, bearer)


def _aimed(board: Board, play: Play, move: Card | Action | None, who: str, at: Figure) -> Json:
    aimed = Play(play.name, play.source, play.seat, play.sentences)
    aimed.named = play.named | {who: at}
    return _rehearsed(board, aimed, move, "", at)


def _rehearsed(
    board: Board, play: Play, move: Card | Action | None, text: str, at: Figure | None = None
) -> Json:
    rehearsal = Rehearsal(board, play, move)
    after = rehearsal.board
    changes: Json = {at.key: []} if at else {}
    lines, warnings = [], [_alarm(board, move)]
    for was, now in zip(board.figures(), rehearsal.figures, strict=False):
        if changed := list(_changes(board, was, after, now)):
            changes[was.key] = changed
            lines.append(f"{was.name}: {', '.join(changed)}.")
        if was.is_hero and now.is_out and not was.is_out:
            warnings.append(f"{was.name} will Fall.")
    if shift := after.light - board.light:
        changes["terrain"] = [
            f"{signed(shift)} Light",
            *["lit" if after.is_lit else "dark"] * (after.is_lit != board.is_lit),
        ]
    if shift := after.darkness - board.darkness:
        changes["darkness"] = [f"{signed(shift)} Darkness"]
        warnings.append(_too_dark(board, shift))
    return _told(text or " ".join(lines), " ".join(filter(None, warnings)), changes)


def _changes(before: Board, was: Figure, after: Board, now: Figure) -> Iterator[str]:
    if now.is_out > was.is_out:
        is_defeated = (was.is_character or was.is_enemy) and now.damage > was.damage
        yield "defeated" if is_defeated else "rescued" if was.card in after.settled else "removed"
        return
    if now.form is not was.form:
        yield "Death Flip"
        return
    if was.is_out > now.is_out:
        yield f"revived with {hp(after, now)} HP"
        return
    if shift := now.tokens - was.tokens:
        yield f"{signed(shift)} token{'s' * (abs(shift) > 1)}"
    if not (was.is_character or was.is_enemy):
        return
    if shift := hp(after, now) - hp(before, was):
        yield f"{signed(shift)} HP"
    for which, name in enumerate(script.STATS):
        if which != script.HP and (shift := stat(after, now, which) - stat(before, was, which)):
            yield name if which == script.PIERCE else f"{signed(shift)} {name}"
    for name, has_begun in (
        ("Stunned", now.is_stunned > was.is_stunned),
        ("Baffled", now.is_baffled > was.is_baffled),
        ("disengaged", now.seat == NOBODY != was.seat),
        ("exhausted", now.role != was.role == READY),
        ("readied", was.role != now.role == READY or now.since < was.since),
        ("forgets", now.learned < was.learned),
    ):
        if has_begun:
            yield name


def _alarm(board: Board, move: Card | Action | None) -> str:
    is_first = isinstance(move, Card) and move.is_dark and not board.dark_was_played
    return "A Dark card: every enemy will engage this round." if is_first else ""


def _too_dark(board: Board, rise: int) -> str:
    is_fatal = rise > 0 and board.darkness + rise >= board.terms.cap
    return "Darkness will reach its cap." if is_fatal else ""


# Commitments


def _of_commitment(board: Board, choice: Choice) -> Json:
    test = LightTest(board)
    if isinstance(choice, Commitment):
        test.add(board, choice.character, choice.role)
        return _told(f"{outcome_of(board, test)}.")
    later = board.seats_from(board.first)[board.turn + 1 :]
    will_fail = test.darkness() and not any(board.ready(seat) for seat in later)
    warning = f"The test will fail. {_too_dark(board, test.darkness())}".strip()
    return _told(f"{outcome_of(board, test)}.", warning if will_fail else "")


def _of_defense(board: Board, seat: int, enemy: Figure, choice: Choice) -> Json:
    defender = choice if isinstance(choice, Figure) else None
    target = defender or board.players[enemy.seat].hero
    damage = blow(board, enemy, defender)
    changed = [f"−{damage} HP" if damage else "unharmed"]
    is_fatal = damage >= hp(board, target)
    warning = f"{target.name} will Fall." if is_fatal and target.is_hero else ""
    text = f"{target.name} takes {damage} damage{' and is defeated' * (is_fatal and not warning)}"
    if defender is not None:
        return _told(f"{text}.", warning, {target.key: ["defeated"] if is_fatal else changed})
    seats = board.seats_from(enemy.seat)
    if helpers := [
        each
        for each in seats[seats.index(seat) + 1 :]
        if any(can_defend(it, enemy) for it in board.ready(each))
    ]:
        return _told(f"{board.players[helpers[0]].hero.name}'s player may still defend.")
    rise = board.house.darkness_per_undefended_attack
    text += f", and Darkness rises by {rise}" if rise else ""
    return _told(f"{text}.", f"{warning} {_too_dark(board, rise)}".strip(), {target.key: changed})


# Attacks


def _of_attack(board: Board, strikes: list[Strike], enemy: Figure) -> Json:
    odds = damage_odds(board, strikes)
    kill = sum(chance for damage, chance in odds.items() if damage >= hp(board, enemy))
    mean = sum(damage * chance for damage, chance in odds.items())
    span = f"{min(odds)} to {max(odds)}" if len(odds) > 1 else str(min(odds))
    # Only a certainty rounds to 0 or 100.
    percent = min(99, max(1, round(kill * 100)))
    percent = 100 if min(odds) >= hp(board, enemy) else percent if kill else 0
    chance = f"{percent}% to {'defeat' if enemy.card.death in (None, enemy.form) else 'flip'}"
    text = f"{enemy.name}: {span} damage, {mean:.1f} on average, {chance}."
    changes = {enemy.key: [chance if percent else f"{span} damage"]}
    return _told(text, "", changes) | {"percent": percent, "mean": round(mean, 1)}


def _of_tactic(board: Board, attackers: list[Figure], is_group: bool) -> Json:
    """`odds` are against each enemy, if every attacker goes for it."""
    groups = [attackers] if is_group else [[each] for each in attackers]
    odds = {
        enemy.key: _of_attack(board, [Strike(board, group, enemy) for group in groups], enemy)
        for enemy in board.enemies
    }
    if not is_group:
        how = f"{len(attackers)} dice and any targets, but Defend counts each time."
    elif board.house.group_defend_per_attacker:
        how = "One target and one die, but Defend counts for each attacker."
    else:
        how = "One target and one die, and Defend counts once."
    told = _told(" ".join([how, *(each["text"] for each in odds.values())])) | {"odds": odds}
    return told | {"targets": odds} if is_group and len(odds) > 1 else told


# Going on


def _of_advancing(board: Board) -> Json:
    ahead = board.terms.quest.terrains[board.place + 1]
    left = [each for each in board.unengaged() if not each.is_boss]
    text = f"On to {ahead.name}: threshold {ahead.threshold}, lit at {ahead.flip}."
    if left:
        text += f" {counted(len(left), 'foe').capitalize()} left behind."
    return _told(text, "", {each.key: ["left behind"] for each in left})


def _of_staying(board: Board) -> Json:
    """What staying costs is in the house rules, and in the texts in play."""
    texts = [text for figure in board.waiting_for(script.STAYED) for text in figure.texts]
    sentences = [each for text in texts for each in text.at(script.STAYED)]
    after = Rehearsal(board, Play("Staying", board.quest, board.decider(), sentences), None).board
    rise = after.darkness - board.darkness + board.house.linger_darkness
    text = "A round with the Light Die and no forced test, but every enemy engages."
    return _told(f"{text} Darkness {signed(rise)}." if rise else text, _too_dark(board, rise))
