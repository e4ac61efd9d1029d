"""One card's sentences on their way to resolving, and whom they are aimed at."""

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import COMBAT, NOBODY, READY, Figure
from tablewright.games.rylio.rules.pieces import ANY_CARD, Card
from tablewright.games.rylio.rules.reckoning import holds, hp, members, scaled, statistics, worth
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
        self.last_seen: dict[str, list[int]] = {}  # the statistics of those that it sent away

    def is_live(self, board: Board, sentence: Sentence) -> bool:
        if sentence.is_once_a_round and self.key_of(sentence) in self.source.used:
            return False
        return holds(board, sentence.condition, self.source, self.seat)

    def key_of(self, sentence: Sentence) -> str:
        return f"once:{self.name}:{sentence.moment}:{sentence.effects[0].verb}"

    def amount_of(self, board: Board, effect: Effect) -> int:
        """Until "its" is chosen, the most that it could be."""
        amount = effect.amount
        if not amount.of:
            return worth(board, amount, self.source, self.seat)
        if amount.of in self.named or amount.of == script.THIS:
            figures = [self.named.get(amount.of, self.source)]
        else:
            figures = self.candidates(board, amount.of) if amount.of in script.CHOSEN_FROM else []
        return max([0, *[self.amount_for(board, effect, each) for each in figures]], key=abs)

    def amount_for(self, board: Board, effect: Effect, it: Figure) -> int:
        seen = self.last_seen.get(it.key) or statistics(board, it)
        return scaled(effect.amount, seen[script.OWN_STATS.index(effect.amount.measure)])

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
            if self.is_live(board, sentence):
                effects += sentence.effects
        return effects

    def candidates(self, board: Board, aim: str) -> list[Figure]:
        """Those for whom at least one of the effects so aimed would do something."""
        verbs = [e.verb for each in self.sentences for e in each.effects if e.who == aim]
        verbs = [verb for verb in verbs if verb != script.CHOOSE] or verbs
        most_hp = script.MOST_HP.get(aim, 0)
        return [
            figure
            for figure in members(board, script.CHOSEN_FROM[aim], self.source, self.seat)
            if any(_can_take(board, figure, verb) for verb in verbs)
            and (not most_hp or hp(board, figure) <= most_hp)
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
        return [figure for figure in figures if _can_take(board, figure, effect.verb)]

    def has_a_target(self, board: Board) -> bool:
        """Whether any of it could take effect."""
        return any(self._could_act(board, effect) for effect in self.live_effects(board))

    def _could_act(self, board: Board, effect: Effect) -> bool:
        if effect.verb == script.RECLAIM:
            return bool(reclaimable(board, self.seat, effect))
        if effect.verb == script.UNLIGHT:
            return board.is_lit
        if effect.verb in (script.GIVE, script.OFFER) and not board.players[self.seat].ap:
            return False
        if effect.amount.of and not self.amount_of(board, effect):
            return False
        if effect.who in script.CHOSEN_FROM:
            return bool(self.candidates(board, effect.who))
        return effect.who == script.NOBODY or bool(self.affected(board, effect))


def _can_take(board: Board, figure: Figure, verb: str) -> bool:
    """So a card isn't wasted on, nor a hazard dodged with, a figure that it wouldn't change."""
    if figure.is_out:
        return verb == script.REVIVE and figure.is_hero
    if verb == script.HEAL:
        return figure.damage > 0
    if verb == script.LEARN or verb == script.BAFFLE:
        return figure.can_learn() and not figure.is_baffled
    if verb == script.EXHAUST:
        return figure.role == READY
    if verb == script.READY:
        is_about_to_attack = figure.role == COMBAT and not figure.has_attacked
        return figure.since > board.round or not (figure.role == READY or is_about_to_attack)
    if verb == script.FORGET:
        return figure.learned > 0
    if verb == script.UNMARK:
        return figure.tokens > 0
    if verb == script.DISMISS or verb == script.RECALL:
        return not (figure.is_hero or figure.is_boss)
    if verb == script.STUN:
        return not figure.is_stunned
    if verb == script.ENGAGE:
        return figure.seat == NOBODY
    if verb == script.DISENGAGE:
        return figure.seat != NOBODY and not figure.is_boss
    return verb != script.REVIVE


def reclaimable(board: Board, seat: int, effect: Effect) -> list[Card]:
    return of_its_type(board.players[seat].discard, effect)


def of_its_type(cards: list[Card], effect: Effect) -> list[Card]:
    kind = ANY_CARD if effect.names is None else effect.names.id
    return distinct([card for card in cards if kind in (ANY_CARD, card.kind)])


def distinct(cards: list[Card]) -> list[Card]:
    kept: list[Card] = []
    for card in cards:
        if card not in kept:
            kept.append(card)
    return kept
