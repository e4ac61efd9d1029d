"""One card's sentences on their way to resolving, and whom they are aimed at."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import COMBAT, NOBODY, READY, Figure
from tablewright.games.rylio.rules.pieces import ANY_CARD, Card
from tablewright.games.rylio.rules.reckoning import (
    belongs,
    holds,
    hp,
    pool_of,
    scaled,
    statistics,
    worth,
)
from tablewright.games.rylio.rules.script import Effect, Sentence

_ALWAYS_FELT: Final = (script.DEAL, script.BOOST, script.DRAW, script.GAIN)
_NOBODY_NAMED: Final[dict[str, Figure]] = {}
_NOBODY_SEEN: Final[dict[str, list[int]]] = {}


@mypyc_attr(acyclic=True, free_list_len=1)
class Play:
    """`seat` is "you", and `source` is "this": for an Event or a terrain, that seat's hero."""

    def __init__(self, name: str, source: Figure, seat: int, sentences: list[Sentence]) -> None:
        self.name = name
        self.source = source
        self.seat = seat
        self.sentences = sentences
        self.depth = 0
        # Most plays need neither, so these are shared until `point_out` or `see_off` replaces them.
        self.named = _NOBODY_NAMED  # by the words that name each, such as "an enemy"
        self._last_seen = _NOBODY_SEEN

    def point_out(self, who: str, figure: Figure) -> None:
        named = self.named.copy()
        named[who] = figure
        self.named = named

    def see_off(self, board: Board, figure: Figure) -> None:
        """Keeps the statistics of one that it is about to send away."""
        self._last_seen = self._last_seen | {figure.key: statistics(board, figure)}

    def is_live(self, board: Board, sentence: Sentence) -> bool:
        if sentence.is_once_a_round and self.key_of(sentence) in self.source.used:
            return False
        condition = sentence.condition
        return condition is None or holds(board, condition, self.source, self.seat)

    def key_of(self, sentence: Sentence) -> str:
        return f"once:{self.name}:{sentence.moment}:{sentence.effects[0].verb}"

    def amount_of(self, board: Board, effect: Effect) -> int:
        """Until "its" is chosen, the most that it could be."""
        amount = effect.amount
        if not amount.measure:
            return amount.base
        if not amount.of:
            return worth(board, amount, self.source, self.seat)
        if amount.of in self.named or amount.of == script.THIS:
            figures = [self.named.get(amount.of, self.source)]
        else:
            figures = self.candidates(board, amount.of) if amount.of in script.CHOSEN_FROM else []
        return max([0, *[self.amount_for(board, effect, each) for each in figures]], key=abs)

    def amount_for(self, board: Board, effect: Effect, it: Figure) -> int:
        seen = self._last_seen.get(it.key) or statistics(board, it)
        return scaled(effect.amount, seen[script.OWN_STATS.index(effect.amount.measure)])

    def aims(self, board: Board) -> list[str]:
        """What must be chosen, for the sentences whose condition holds."""
        aims: list[str] = []
        for effect in self.live_effects(board):
            if effect.who in script.CHOSEN_FROM and effect.who not in aims:
                aims.append(effect.who)
        return aims

    def live_effects(self, board: Board) -> tuple[Effect, ...]:
        effects: tuple[Effect, ...] = ()
        for sentence in self.sentences:
            if self.is_live(board, sentence):
                effects = effects + sentence.effects if effects else sentence.effects
        return effects

    def candidates(self, board: Board, aim: str, most: int = NO_LIMIT) -> list[Figure]:
        """Those for whom at least one of the effects so aimed would do something."""
        group = script.CHOSEN_FROM[aim]
        most_hp = script.MOST_HP.get(aim, 0)
        found: list[Figure] = []
        for figure in pool_of(board, group):
            if (
                belongs(figure, group, self.source, self.seat)
                and self._would_change(board, aim, figure)
                and (not most_hp or hp(board, figure) <= most_hp)
            ):
                found.append(figure)
                if len(found) == most:
                    break
        return found

    def _would_change(self, board: Board, aim: str, figure: Figure) -> bool:
        """To be chosen is enough, if nothing else is done to the one chosen."""
        is_chosen, is_acted_on = False, False
        for sentence in self.sentences:
            for effect in sentence.effects:
                if effect.who != aim:
                    continue
                if effect.verb == script.CHOOSE:
                    is_chosen = True
                elif _can_take(board, figure, effect.verb):
                    return True
                else:
                    is_acted_on = True
        return is_chosen and not is_acted_on and not figure.is_out

    def part_aimed_at(self, aim: str) -> "Play":
        effects = tuple(e for each in self.sentences for e in each.effects if e.who == aim)
        return Play(self.name, self.source, self.seat, [Sentence(script.NOW, None, effects)])

    def affected(self, board: Board, effect: Effect, most: int = NO_LIMIT) -> list[Figure]:
        who, verb = effect.who, effect.verb
        if who == script.THIS:
            return [self.source] if _can_take(board, self.source, verb) else []
        if who == script.YOUR_HERO:
            hero = board.players[self.seat].hero
            return [hero] if not hero.is_out and _can_take(board, hero, verb) else []
        if who in script.CHOSEN_FROM or who == script.ATTACKER or who == script.TARGET:
            named = self.named.get(who)
            return [named] if named is not None and _can_take(board, named, verb) else []
        found = []
        for figure in pool_of(board, who):
            if belongs(figure, who, self.source, self.seat) and _can_take(board, figure, verb):
                found.append(figure)
                if len(found) == most:
                    break
        return found

    def has_a_target(self, board: Board) -> bool:
        """Whether any of it could take effect."""
        for sentence in self.sentences:
            if self.is_live(board, sentence):
                for effect in sentence.effects:
                    if self._could_act(board, effect):
                        return True
        return False

    def _could_act(self, board: Board, effect: Effect) -> bool:
        who, verb = effect.who, effect.verb
        if verb == script.RECLAIM:
            return bool(reclaimable(board, self.seat, effect))
        if verb == script.UNLIGHT:
            return board.is_lit
        if (verb == script.GIVE or verb == script.OFFER) and not board.players[self.seat].ap:
            return False
        if effect.amount.of and not self.amount_of(board, effect):
            return False
        if who == script.NOBODY:
            return True
        if who in script.CHOSEN_FROM:
            return bool(self.candidates(board, who, 1))
        return bool(self.affected(board, effect, 1))


def _can_take(board: Board, figure: Figure, verb: str) -> bool:
    """So a card isn't wasted on, nor a hazard dodged with, a figure that it wouldn't change."""
    if figure.is_out:
        return verb == script.REVIVE and figure.is_hero
    if verb in _ALWAYS_FELT:
        return True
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
