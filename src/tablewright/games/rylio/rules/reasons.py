"""Why the bot chose as it did. Every seat reads these, so they go by the open board alone."""

from typing import cast

from tablewright.engine.questions import Choice, Question
from tablewright.games.rylio.rules import allotment, moves, pace, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, SCOUTING, Figure
from tablewright.games.rylio.rules.moves import Action, Commitment
from tablewright.games.rylio.rules.odds import LightTest, blow
from tablewright.games.rylio.rules.reckoning import hp, stat
from tablewright.games.rylio.rules.stakes import Stakes


def explain(board: Board, question: Question, chosen: int) -> str:
    """Nothing, if the choice speaks for itself."""
    stakes, kind, option = Stakes(board), question.kind, question.options[chosen]
    if isinstance(option, Action):
        return _for_action(stakes, option.figure)
    if kind == moves.ASK_COMMIT:
        return _for_commitment(stakes, option)
    if kind == moves.ASK_DEFEND or kind == moves.ASK_COVER:
        return _for_defence(board, cast(Figure, question.subject), option, kind)
    if kind == moves.ASK_TACTIC:
        return _for_tactic(stakes, option)
    if kind == moves.ASK_ONWARD:
        return _for_staying(stakes) if option is moves.STAY else _for_advancing(board)
    if kind == moves.ASK_COMBAT and option is moves.DONE:
        if stakes.is_leaving:
            return "Those enemies can be left behind."
        return "An attack would probably only wake an enemy."
    if kind == moves.ASK_TARGET and isinstance(option, Figure):
        return _for_target(stakes, option)
    if kind == moves.ASK_LURE and isinstance(option, Figure):
        if stakes.will_attack(option):
            return f"{option.name} would engage anyway."
        return f"{option.name} is the easiest to face."
    return ""


def _for_action(stakes: Stakes, figure: Figure) -> str:
    if stakes.is_objective(figure.card):
        return f"The quest needs {figure.name}."
    if figure.card.kind == pieces.HAZARD:
        return f"{figure.name} would cost more if it stayed."
    return ""


def _for_commitment(stakes: Stakes, option: Choice) -> str:
    test = LightTest(stakes.board)
    if isinstance(option, Commitment):
        if option.role != SCOUTING:
            return ""
        if allotment.scouting_errand(stakes)[1] > test.scout:
            return "A card in play calls for Scout."
        return "Scout lowers the threshold."
    if not stakes.wants_light():
        return "No more Light is needed here."
    if 0 < stakes.tokens_to_flip <= test.tokens():
        return "That is enough to light the terrain."
    return "The rest are kept back to fight."


def _for_defence(board: Board, enemy: Figure, option: Choice, kind: str) -> str:
    if not isinstance(option, Figure):
        return "A defender would cost more than the blow." if kind == moves.ASK_DEFEND else ""
    if blow(board, enemy, option) >= hp(board, option):
        return f"Losing {option.name} costs less than an undefended attack."
    return ""


def _for_tactic(stakes: Stakes, option: Choice) -> str:
    board = stakes.board
    if option is moves.INDIVIDUAL:
        if len(board.enemies) > 1:
            return "Separate attacks can bring down more than one enemy."
        return "Several rolls give better odds than one."
    if any(stat(board, each, script.DEFEND) for each in board.enemies):
        return "Against a Group, Defend counts for less."
    if len(board.enemies) > 1 and board.unengaged():
        return "One blow won't wake the others."
    return "One roll is the smaller risk."


def _for_target(stakes: Stakes, enemy: Figure) -> str:
    if any(each.has_attacked for each in stakes.board.characters()):
        return ""  # it was said for the first attacker
    if enemy.is_boss and not stakes.wounds_count(enemy):
        return f"{enemy.name} takes a new form unless it falls this round."
    if stakes.lesson(enemy) > 0:
        return f"{enemy.name} learns unless it falls this round."
    if enemy.seat != NOBODY and stakes.is_leaving and stakes.board.unengaged():
        return "The unengaged can be left behind."
    return ""


def _for_staying(stakes: Stakes) -> str:
    if pace.of_waiting_for_a_rescue(stakes):
        return "Someone here still needs rescuing."
    if stakes.board.engaged():
        return "It is better to finish this fight in the light."
    return "A round here to gather strength costs little."


def _for_advancing(board: Board) -> str:
    if board.unengaged():
        return "Moving on leaves the unengaged enemies behind."
    return "Staying would cost more than it gains."
