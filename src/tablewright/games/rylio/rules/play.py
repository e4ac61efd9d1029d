"""One card's sentences on their way to resolving, and whom they are aimed at."""

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, READY, Figure
from tablewright.games.rylio.rules.pieces import ANY_CARD, Card
from tablewright.games.rylio.rules.reckoning import holds, members
from tablewright.games.rylio.rules.script import Effect, Sentence


class Play:
    """`seat` is "you", and `source` is "this": for an Event or a terrain, that seat's hero."""

    def __init__(self, name: str, source: Figure, seat: int, sentences: list[Sentence]) -> None:
        self.name = name
        self.source = source
        self.seat = seat
        self.sentences = sentences
        self.named: dict[str, Figure] = {}  # by the words that name each, such as "an enemy"
        self.depth = 0

    def aims(self, board: Board) -> list[str]:
        """What must be chosen, for the sentences whose condition holds."""
        aims: list[str] = []
        for effect in self.live_effects(board):
            if effect.who in script.CHOSEN_FROM and effect.who not in aims:
                aims.append(effect.who)
        return aims

    def live_effects(self, board: Board) -> list[Effect]:
        effects: list[Effect] = []
        for sentence in self.sentences:
            if holds(board, sentence.condition, self.source, self.seat):
                effects += sentence.effects
        return effects

    def candidates(self, board: Board, aim: str) -> list[Figure]:
        """Those for whom at least one of the effects so aimed would do something."""
        verbs = [e.verb for each in self.sentences for e in each.effects if e.who == aim]
        return [
            figure
            for figure in members(board, script.CHOSEN_FROM[aim], self.source, self.seat)
            if any(_can_take(figure, verb) for verb in verbs)
        ]

    def part_aimed_at(self, aim: str) -> "Play":
        effects = tuple(e for each in self.sentences for e in each.effects if e.who == aim)
        return Play(self.name, self.source, self.seat, [Sentence(script.NOW, None, effects)])

    def affected(self, board: Board, effect: Effect) -> list[Figure]:
        who = effect.who
        if who in script.CHOSEN_FROM or who == script.ATTACKER or who == script.TARGET:
            figures = [self.named[who]] if who in self.named else []
        elif who == script.THIS:
            figures = [self.source]
        else:
            figures = members(board, who, self.source, self.seat)
        return [figure for figure in figures if _can_take(figure, effect.verb)]

    def has_a_target(self, board: Board) -> bool:
        """Whether any of it could take effect."""
        return any(self._could_act(board, effect) for effect in self.live_effects(board))

    def _could_act(self, board: Board, effect: Effect) -> bool:
        if effect.verb == script.RECLAIM:
            return bool(reclaimable(board, self.seat, effect))
        if effect.who in script.CHOSEN_FROM:
            return bool(self.candidates(board, effect.who))
        return effect.who == script.NOBODY or bool(self.affected(board, effect))


def _can_take(figure: Figure, verb: str) -> bool:
    """So a card isn't wasted on, nor a hazard dodged with, a figure that it wouldn't change."""
    if figure.is_out:
        return verb == script.REVIVE and figure.is_hero
    if verb == script.HEAL:
        return figure.damage > 0
    if verb == script.LEARN or verb == script.BAFFLE:
        return figure.can_learn() and not figure.is_baffled
    if verb == script.EXHAUST:
        return figure.role == READY
    if verb == script.STUN:
        return not figure.is_stunned
    if verb == script.ENGAGE:
        return figure.seat == NOBODY
    if verb == script.DISENGAGE:
        return figure.seat != NOBODY and not figure.is_boss
    return verb != script.REVIVE


def reclaimable(board: Board, seat: int, effect: Effect) -> list[Card]:
    kind = ANY_CARD if effect.names is None else effect.names.id
    return distinct([card for card in board.players[seat].discard if kind in (ANY_CARD, card.kind)])


def distinct(cards: list[Card]) -> list[Card]:
    kept: list[Card] = []
    for card in cards:
        if card not in kept:
            kept.append(card)
    return kept
