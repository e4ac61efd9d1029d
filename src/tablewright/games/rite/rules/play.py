"""A card on its way to resolving: who plays it, at whom, and how it reads the board."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card, aims_of
from tablewright.games.rite.rules.script import Amount, Condition, Effect, Measure, Sentence

_MOST_SCALED: Final = 999  # or "Add 9 Wound per status card" would soon fill the memory
_NOBODY: Final[list[Fighter]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Play:
    def __init__(self, actor: Fighter, card: Card, sentences: list[Sentence]) -> None:
        self.actor = actor
        self.card = card
        self.sentences = sentences
        self.target: Fighter | None = None
        self.friend: Fighter | None = None
        self.ally: Fighter | None = None
        self.culprit: Fighter | None = None  # whose Strike or Refresh set this off
        self.cause: Play | None = None  # the Enchantment that set this one off
        self.depth: i64 = 0
        self.discarded: i64 = 0
        self.is_inner = False  # a mode or a borrowed text, within a card that is resolving
        self.is_borrowed = False
        self.keeps_turn = False  # it has earned another play

    def borrowing(self, card: Card) -> "Play":
        part = Play(self.actor, card, card.on_play)
        part.depth = self.depth
        part.is_inner = True
        part.is_borrowed = True
        return part

    def mode(self, effects: tuple[Effect, ...]) -> "Play":
        """It keeps whoever has been chosen so far."""
        part = self.twin()
        part.sentences = [Sentence(script.PLAYED, None, effects)]
        part.is_inner = True
        return part

    def twin(self) -> "Play":
        twin = Play(self.actor, self.card, self.sentences)
        twin.target = self.target
        twin.friend = self.friend
        twin.ally = self.ally
        twin.culprit = self.culprit
        twin.depth = self.depth
        twin.discarded = self.discarded
        twin.is_inner = self.is_inner
        twin.is_borrowed = self.is_borrowed
        return twin

    def unaimed(self) -> list[str]:
        return [who for who in aims_of(self.sentences) if self.named(who) is None]

    def aim(self, who: str, figure: Fighter | None) -> None:
        if who == script.TARGET:
            self.target = figure
        elif who == script.FRIEND:
            self.friend = figure
        else:
            self.ally = figure

    def aimed(self, who: str, figure: Fighter) -> "Play":
        """A trial of this play with one more choice made."""
        trial = self.twin()
        trial.aim(who, figure)
        return trial

    def named(self, who: str) -> Fighter | None:
        """The one figure that a word such as "the target" stands for."""
        if who == script.TARGET:
            return self.target
        if who == script.YOU:
            return self.actor
        if who == script.FRIEND:
            return self.friend
        if who == script.ALLY:
            return self.ally
        if who in (script.ATTACKER, script.THAT_ENEMY):
            return self.culprit
        if who == script.SUMMONER:
            return self.actor.summoner
        return None


def candidates(board: Board, actor: Fighter, who: str) -> list[Fighter]:
    """Who may be chosen as the TARGET, FRIEND or ALLY."""
    if who == script.TARGET:
        return targets(board, actor)
    return board.standing(actor.side) if who == script.FRIEND else board.allies_of(actor)


def targets(board: Board, actor: Fighter) -> list[Fighter]:
    enemies = board.enemies_of(actor)
    for enemy in enemies:
        if enemy.guarding:
            return [each for each in enemies if each.guarding]
    return enemies


def reached(board: Board, play: Play, who: str) -> list[Fighter]:
    """Whom an effect falls on. For RANDOM_ENEMY, all whom it might."""
    figure = play.named(who)
    if figure is None:
        return group(board, play.actor, who)
    return [] if figure.defeated else [figure]


def group(board: Board, actor: Fighter, who: str) -> list[Fighter]:
    """Those whom words such as "each enemy" stand for."""
    if who in (script.EACH_ENEMY, script.RANDOM_ENEMY):
        return board.enemies_of(actor)
    if who == script.EACH_FRIEND:
        return board.standing(actor.side)
    if who == script.EACH_ALLY:
        return board.allies_of(actor)
    if who == script.EVERYONE_ELSE:
        return board.enemies_of(actor) + board.allies_of(actor)
    if who == script.YOUR_FIENDS:
        return list(actor.fiends)
    return _NOBODY


def holds(board: Board, play: Play, condition: Condition | None) -> bool:
    if condition is None:
        return True
    measure = condition.measure
    counted = count(board, play, measure)
    if condition.than:
        if play.named(measure.whose) is None or play.named(condition.than) is None:
            return False
        counted -= count(board, play, Measure(measure.thing, condition.than, measure.status))
    return condition.least <= counted <= condition.most


def scaling(board: Board, play: Play, amount: Amount) -> i64:
    """The part of an amount that depends on the board."""
    if amount.measure is None:
        return 0
    return min(_MOST_SCALED, amount.gain * (count(board, play, amount.measure) // amount.step))


def count(board: Board, play: Play, measure: Measure) -> i64:
    figure = play.named(measure.whose)
    thing = measure.thing
    if figure is None:
        return 0
    if thing == script.STRESS_HELD:
        return figure.stress
    if thing == script.DEFENSE_HELD:
        return figure.defense
    if thing == script.HAND:
        return len(figure.hand)
    if thing == script.DISCARDS:
        return len(figure.discard)
    if thing == script.PLAYS:
        return figure.plays
    if thing == script.DISCARDED:
        return play.discarded
    if thing == script.FIENDS:
        return len(figure.fiends)
    if thing == script.ENCHANTMENTS:
        return len(figure.enchantments)
    if thing == script.ALLIES:
        standing = board.standing(figure.side)
        return len(standing) - 1 if figure in standing else len(standing)
    if thing == script.ENEMIES:
        return len(board.enemies_of(figure))
    if thing == script.ROUND:
        return board.round
    if thing == script.DEFEATED:
        return 1 if figure.defeated else 0
    status = measure.status
    return len([card for card in figure.statuses if status is None or card.id == status.id])


def can_borrow(actor: Fighter, card: Card) -> bool:
    """Whether it has something to do when played, and the actor could pay for it."""
    return bool(card.on_play) and card.sacrifices <= len(actor.fiends)
