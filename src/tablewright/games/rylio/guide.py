"""How the search bot looks at a quest: a little way ahead, and then at how the party stands."""

from math import log
from typing import Final, cast

from tablewright.engine.judging import JudgingGuide
from tablewright.engine.questions import Choice, Question
from tablewright.engine.state import State
from tablewright.games.rylio.bot import HeuristicBot, worth_of
from tablewright.games.rylio.rules import allotment, moves, script, spending
from tablewright.games.rylio.rules.figure import COMBAT, LIGHT
from tablewright.games.rylio.rules.moves import Action, Commitment
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import count, stat
from tablewright.games.rylio.rules.stakes import TOKEN, Stakes
from tablewright.games.rylio.rules.standing import Standing
from tablewright.games.rylio.rules.table import Sight, Table

# In the order of `features`, as `python benchmarks/fit_guide.py rylio` prints them
WEIGHTS: Final = [
    -0.251, -1.098, -0.777, 2.069, -0.984, -1.994, -1.962, -0.964, -1.468, -2.591, -0.458, -0.622,
    -1.352, 1.047, 0.539, 0.252, 0.19, 0.202, 0.449, -0.5, -0.279, -0.137,
]  # fmt: skip

_BREADTH: Final = {
    moves.ASK_PLAN: 3,
    moves.ASK_COMMIT: 3,
    moves.ASK_DEFEND: 3,
    moves.ASK_COVER: 2,
    moves.ASK_AIM: 2,
    moves.ASK_LURE: 2,
    moves.ASK_COMBAT: 2,
    moves.ASK_TACTIC: 2,
    moves.ASK_TARGET: 3,
    moves.ASK_ONWARD: 2,
}
_FOREMOST: Final = 1000.0


class RylioGuide(JudgingGuide):
    def __init__(self) -> None:
        super().__init__(HeuristicBot(), WEIGHTS, rounds_ahead=2)
        self.rollouts = 40
        self.patience = 6

    def ranked(self, question: Question, seen: object) -> list[int]:
        own, *others = super().ranked(question, seen)
        stakes = Stakes(cast("Sight", seen).board)
        promises = [_promise(stakes, question, option) for option in question.options]
        return [own, *sorted(others, key=lambda index: -promises[index])]

    def breadth(self, question: Question) -> int:
        return _BREADTH.get(question.kind, 1)

    def features(self, state: State) -> list[float]:
        table = cast("Table", state)
        board = table.board
        standing, heroes = Standing(board), len(board.players)
        return [
            1.0,
            # The quest
            heroes / 4,
            float(heroes == 1),
            standing.light_in_all / heroes / 30,
            board.quest.card.ability.on_friend.at_once / 20,
            # Time
            board.round / 10,
            board.darkness / board.terms.cap,
            standing.race_with_the_dark(board),
            standing.race_with_the_clock(board),
            # What is left to do
            standing.light_to_place / heroes / 30,
            standing.light_for_objectives / heroes / 30,
            standing.boss_hp / heroes / 20,
            standing.rounds_to_survive / 10,
            # The party
            standing.health / heroes,
            standing.ally_hp / heroes / 10,
            log((standing.talent + 1) / heroes),
            standing.defend / heroes / 5,
            sum(player.ap for player in board.players) / heroes / 3,
            sum(len(hand) for hand in table.hands) / heroes / 4,
            # What is against it
            standing.menace / heroes / 10,
            standing.dormant_menace / heroes / 10,
            count(board, script.HAZARDS, board.quest, board.first) / heroes,
        ]


def _promise(stakes: Stakes, question: Question, option: Choice) -> float:
    kind, board = question.kind, stakes.board
    if kind == moves.ASK_PLAN:
        if not isinstance(option, (Card, Action)):
            return 0.0
        price = spending.price_of(board, question.seat, option)
        return spending.of_move(stakes, question.seat, option) - spending.SCARCE_AP * price
    if kind == moves.ASK_COMMIT or kind == moves.ASK_COMBAT:
        # The bot commits a character at a time, so to stop, or to send all, differs most from it.
        return _of_commitment(stakes, option) if isinstance(option, Commitment) else _FOREMOST
    return worth_of(stakes, question, option)


def _of_commitment(stakes: Stakes, commitment: Commitment) -> float:
    board, character = stakes.board, commitment.character
    blow = allotment.BLOW * stat(board, character, script.ATTACK)
    if commitment.role == COMBAT:
        return blow
    if commitment.role == LIGHT:
        return TOKEN * stat(board, character, script.INFLUENCE) - blow / 2
    lowers = min(stat(board, character, script.SCOUT), board.dark_cards())
    return TOKEN * (lowers - stat(board, character, script.INFLUENCE)) - blow / 2
