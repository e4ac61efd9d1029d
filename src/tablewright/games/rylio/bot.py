"""The heuristic bot. It judges any card by its parsed effects, and remembers nothing."""

from typing import Final, cast

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Choice, Question
from tablewright.games.rylio.rules import (
    allotment,
    appraisal,
    moves,
    pace,
    reasons,
    script,
    spending,
    tactics,
)
from tablewright.games.rylio.rules.combat import yet_to_attack
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.moves import Aiming, Gift
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import stat
from tablewright.games.rylio.rules.stakes import Stakes
from tablewright.games.rylio.rules.table import Sight

USUAL_DREAD: Final = 3.0  # of the unseen card that replaces one averted

# The rules put the sensible option first.
_TAKEN_AS_OFFERED: Final = (moves.ASK_FIRST, moves.ASK_ORDER, moves.ASK_STRIKER)


class HeuristicBot(Bot):
    def choose(self, question: Question, seen: object) -> int:
        sight = cast(Sight, seen)
        kind = question.kind
        if kind in _TAKEN_AS_OFFERED:
            return 0
        if kind == moves.ASK_MANUAL:
            return question.index_of(moves.IGNORED.key)
        stakes = Stakes(sight.board)
        if kind == moves.ASK_PLAN:
            return spending.best_move(stakes, question.seat, question.options, sight.hand)
        if kind == moves.ASK_COMMIT:
            commitment = allotment.next_commitment(stakes, question.seat)
            return question.index_of(moves.DONE.key if commitment is None else commitment.key)
        if kind == moves.ASK_COMBAT:
            return question.index_of(_join_the_fight(stakes, question.seat).key)
        best, most = 0, worth_of(stakes, question, question.options[0])
        for index in range(1, len(question.options)):
            if (worth := worth_of(stakes, question, question.options[index])) > most:
                best, most = index, worth
        return best

    def explain(self, question: Question, seen: object, chosen: int) -> str:
        return reasons.explain(cast(Sight, seen).board, question, chosen)


def _join_the_fight(stakes: Stakes, seat: int) -> Choice:
    board = stakes.board
    attackers = yet_to_attack(board)
    if attackers:
        return moves.EVERYONE
    for other in board.seats_from(seat)[: len(board.players) - board.turn]:
        attackers += board.ready(other)
    return moves.EVERYONE if tactics.is_worth_attacking(stakes, attackers) else moves.DONE


def worth_of(stakes: Stakes, question: Question, option: Choice) -> float:
    """Beside the other options of a question that needs no plan."""
    if isinstance(option, Figure):
        return _of_figure(stakes, question, option)
    if isinstance(option, Card):
        return _of_card(stakes, question.kind, option)
    if isinstance(option, Gift):
        hero = cast(Figure, question.subject)
        return -abs(option.ap - appraisal.ap_to_spare(stakes.board, question.seat, hero))
    if option is moves.NO_DEFENDER:
        return -tactics.cost_of_defence(stakes, cast(Figure, question.subject), None)
    if option is moves.GROUP:
        return tactics.as_a_group(stakes, cast("list[Figure]", question.subject))
    if option is moves.INDIVIDUAL:
        return tactics.one_by_one(stakes, cast("list[Figure]", question.subject))
    return pace.of_staying(stakes) if option is moves.STAY else 0.0


def _of_figure(stakes: Stakes, question: Question, figure: Figure) -> float:
    kind, subject = question.kind, question.subject
    if kind == moves.ASK_DEFEND or kind == moves.ASK_COVER:
        return -tactics.cost_of_defence(stakes, cast(Figure, subject), figure)
    if kind == moves.ASK_TARGET:
        attackers = cast("list[Figure]", subject)
        later = [each for each in yet_to_attack(stakes.board) if each not in attackers]
        to_follow = sum(stat(stakes.board, each, script.ATTACK) for each in later)
        return tactics.of_strike(stakes, attackers, figure, to_follow)
    if kind == moves.ASK_BEARER:
        return spending.on_bearer(stakes, cast(Card, subject), figure)
    if kind == moves.ASK_LURE:
        return -tactics.cost_of_luring(stakes, figure)
    if kind == moves.ASK_ASSIGN:
        return tactics.fitness_to_face(stakes, figure)
    if isinstance(subject, Aiming):
        return appraisal.of_aiming(stakes, subject.play, subject.aim, figure)
    return 0.0


def _of_card(stakes: Stakes, kind: str, card: Card) -> float:
    if kind == moves.ASK_MULLIGAN:
        return -1.0 if spending.is_worth_keeping(card) else 1.0
    if kind == moves.ASK_FORESEE:
        return pace.dread_of(stakes, card) - USUAL_DREAD
    worth = spending.at_face_value(card)
    return -worth if kind == moves.ASK_DISCARD else worth
