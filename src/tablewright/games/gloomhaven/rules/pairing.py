"""A bot's choice of two cards: the best turn that each could be part of."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.appraisal import (
    ELEMENT,
    nearest_enemy,
)
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.outlook import Outlook
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.script import Action
from tablewright.games.gloomhaven.rules.table import Seen
from tablewright.games.gloomhaven.rules.turn import BASIC_ATTACK, BASIC_MOVE

NEVER: Final = -100_000


def outlook_of(seen: Seen, hero: Hero, moved: int = 0, to_commit: int = 0) -> Outlook:
    held = len(seen.hand.cards)
    cards_left = held + len(hero.discards()) + len(hero.committed)
    return Outlook(seen.board, hero.seat, held - to_commit, cards_left, moved)


def weigh_cards(
    seen: Seen, hero: Hero, outlook: Outlook, options: list[Choice], leading: list[Card]
) -> list[int]:
    gap = nearest_enemy(seen.board, hero.cell)
    cards = [option for option in options if isinstance(option, Card)] + leading
    # Good attacks are best kept for when there is something to hit.
    spent = [keep_worth(card) // (8 if gap > 5 else 24) for card in cards]
    tops = [_ways_to_play(outlook, card.top, BASIC_ATTACK) for card in cards]
    bottoms = [_ways_to_play(outlook, card.bottom, BASIC_MOVE) for card in cards]
    last = len(cards) - 1
    best = [NEVER] * len(cards)
    for one, top in enumerate(tops):
        for other, bottom in enumerate(bottoms):
            if one != other and (not leading or one == last or other == last):
                worth = _pair(outlook, top, bottom, gap <= 4) - spent[one] - spent[other]
                best[one], best[other] = max(best[one], worth), max(best[other], worth)
    # Of the best pair, lead early in a fight, and late before one.
    weights = {
        card.key: best[at] * 200 + (-card.initiative if gap <= 5 else card.initiative)
        for at, card in enumerate(cards)
    }
    return [weights.get(option.key, NEVER * 200) for option in options]


def can_sit_out(seen: Seen, hero: Hero) -> bool:
    """A long rest heals and picks its loss, but gives every monster in reach a free blow."""
    board = seen.board
    if len(hero.discards()) + len(seen.hand.cards) <= 2:
        return True  # a short rest would leave too few cards to play
    return all(
        board.distance(hero.cell, each.cell) > each.stats.move + max(1, each.stats.range)
        for each in board.monsters()
    )


class Play:
    def __init__(self, outlook: Outlook, action: Action) -> None:
        self.line = outlook.line(action)
        self.extras = ELEMENT * len(action.infuses) - outlook.loss_cost(action)


def _ways_to_play(outlook: Outlook, half: Action, basic: Action) -> list[Play]:
    """A loss or a manual half may be swapped for the basic action."""
    actions = [half, basic] if half.is_lost or half.manual else [half]
    return [Play(outlook, each) for each in actions]


def _pair(outlook: Outlook, top: list[Play], bottom: list[Play], may_strike_first: bool) -> int:
    best = NEVER
    for upper in top:
        for lower in bottom:
            worth = outlook.best(lower.line + upper.line)
            if may_strike_first:
                worth = max(worth, outlook.best(upper.line + lower.line))
            best = max(best, worth + upper.extras + lower.extras)
    return best


def keep_worth(card: Card) -> int:
    """How sorry it would be to lose the card."""
    worth = 0
    for action in (card.top, card.bottom):
        for line in action.abilities:
            ability = script.alternatives(line)[0]
            if ability.verb == script.RECOVER and ability.name == script.LOST:
                worth += 200
            elif not action.is_lost:
                weight = (
                    10 if ability.verb == script.ATTACK else 6 if ability.verb == script.MOVE else 3
                )
                worth += weight * ability.amount + 4 * len(ability.riders)
    return worth
