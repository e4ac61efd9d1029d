"""Trying a move on copies of the board, by the real rules but with nothing hidden in them."""

from typing import Final

from tablewright.engine.errors import RunawayRules
from tablewright.engine.questions import Choice, Question
from tablewright.engine.rng import seeded
from tablewright.engine.state import Asker, State
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.resolve import aim, carry_out, resolve, settle
from tablewright.games.rite.rules.rite import engage
from tablewright.games.rite.rules.script import Amount, Script
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.turn import refresh

_MOST_REHEARSALS: Final = 64
_UNSEEN: Final = Card("unseen", "an unseen card", "", Script(), "", "", "")


class Outcomes:
    """The figures as each rehearsal left them. Unless `are_all`, other ends are possible too."""

    def __init__(self, ends: list[list[Fighter]], kept_turn: list[bool], are_all: bool) -> None:
        self.ends = ends
        self.kept_turn = kept_turn
        self.are_all = are_all


def rehearse(table: Table, actor: Fighter, move: Play | Choice) -> Outcomes:
    """Try a play, a Refresh or Engaging with every pick, and with the best and worst of luck."""
    ends: list[list[Fighter]] = []
    kept_turn: list[bool] = []
    untried: list[list[int]] = [[]]
    while untried and len(ends) < _MOST_REHEARSALS:
        route = _Route(untried.pop(0))
        rehearsal = _Rehearsal(table, actor, move, route)
        try:
            rehearsal.run_segment()
        except RunawayRules:
            return Outcomes(ends, kept_turn, False)
        ends.append(rehearsal.figures)
        kept_turn.append(rehearsal.kept_turn)
        untried += route.passed_by
    return Outcomes(ends, kept_turn, not untried)


class _Route(Asker):
    """Takes the planned way at each fork and then the first, noting the routes that it passes."""

    def __init__(self, plan: list[int]) -> None:
        self.passed_by: list[list[int]] = []
        self._plan = plan
        self._taken: list[int] = []
        self._luck: dict[str, bool] = {}

    def answer(self, state: State, question: Question) -> int:
        # Unless one is borrowed, cards other than status cards are only counted: any will do.
        ways: dict[str, int] = {}
        for index, option in enumerate(question.options):
            is_plain = isinstance(option, Card) and not option.is_status
            is_counted = is_plain and question.kind != moves.ASK_BORROW
            ways.setdefault("" if is_counted else option.key, index)
        return list(ways.values())[self._fork(len(ways))]

    def is_lucky(self, at: str) -> bool:
        """Luck at dice, or at cards, holds for the whole rehearsal."""
        if at not in self._luck:
            self._luck[at] = self._fork(2) == 0
        return self._luck[at]

    def _fork(self, ways: int) -> int:
        way = 0
        if len(self._taken) < len(self._plan):
            way = self._plan[len(self._taken)]
        else:
            self.passed_by += [[*self._taken, other] for other in range(1, ways)]
        self._taken.append(way)
        return way


class _Rehearsal(Table):
    """Luck stands in for the dice and the order of each pile. Random targets are spared."""

    def __init__(self, table: Table, actor: Fighter, move: Play | Choice, route: _Route) -> None:
        piles = {
            key: [card if card.is_status else _UNSEEN for card in pile]
            for key, pile in table.piles.items()
        }
        super().__init__(seeded(0), table.round_limit, table.board.copy(), piles)
        self.figures = self.board.figures()  # as before the move, so it keeps Fiends that fall
        self.kept_turn = False
        self.asker = route
        self._route = route
        self._actor = self.board.figure(actor.key)
        self._move = move

    def advance(self) -> None:
        move = self._move
        if isinstance(move, Play):
            self._perform(self._twin_play(move))
        elif move is moves.REFRESH:
            refresh(self, self._actor)
        else:
            engage(self, self._actor)

    def _perform(self, play: Play) -> None:
        aim(self, play, play.unaimed())
        if play.is_inner:
            resolve(self, play)
        elif play.sentences and play.sentences[0].moment != script.PLAYED:
            self.resolving = play
            resolve(self, play)
        else:
            carry_out(self, play)
        settle(self)
        self.kept_turn = play.keeps_turn and not play.actor.defeated and not self.is_over()

    def _twin_play(self, play: Play) -> Play:
        twin = play.twin()
        twin.actor = self._actor
        twin.target = self._twin(play.target)
        twin.friend = self._twin(play.friend)
        twin.ally = self._twin(play.ally)
        twin.culprit = self._twin(play.culprit)
        return twin

    def _twin(self, figure: Fighter | None) -> Fighter | None:
        for twin in self.figures:
            if figure is not None and twin.key == figure.key:
                return twin
        return None

    def turn_up(self, pile: list[Card], stings: bool) -> Card:
        pile.sort(key=_harm)
        # Where Poison doesn't sting, it is lucky to turn it up: that takes it out of the pile.
        takes_worst = pile[-1].is_status and self._route.is_lucky("cards") != stings
        return pile.pop(-1 if takes_worst else 0)

    def random_card(self, hand: list[Card]) -> Card:
        ranked = sorted(hand, key=_harm)
        return ranked[-1 if ranked[-1].is_status and self._route.is_lucky("cards") else 0]

    def roll(self, amount: Amount) -> int:
        return amount.base * amount.sides if self._route.is_lucky("dice") else amount.base

    def pick_at_random(self, figures: list[Fighter]) -> list[Fighter]:
        return figures if len(figures) == 1 else []


def _harm(card: Card) -> tuple[int, bool, bool, bool, str]:
    """Ranks cards by how bad they are to draw. The id leaves no tie for the true order to break."""
    does = card.script
    stress = does.sting.stress if does.sting else 0
    return stress, does.doubles_damage, does.halves_amounts, card.is_status, card.id
