"""Which card suits a deck: what it is worth in the thick of a Rite, and what it needs beside it."""

from collections.abc import Sequence

from tablewright.games.rite.decks import copies, plain_id
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.appraisal import card_worth
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY, Fighter
from tablewright.games.rite.rules.pieces import Card, Sheet, Terms

# In tenths of a point of Stress, as a card's worth is
_SWIFT = 22
_ATTACK = 10
_EACH_COPY = 4
_EACH_ENCHANTMENT = 8
_UNSUPPORTED = 60

_SUPPORT = 4  # cards with a verb, before another card can count on it
_NEEDED_VERBS = {
    script.YOU_PAY: script.STRESS,
    script.YOU_AFFLICT: script.AFFLICT,
    script.YOU_RECOVER: script.RECOVER,
    script.YOU_DEFEND: script.DEFEND,
    script.FIEND_FALLS: script.SUMMON,
    script.FIEND_STRIKE: script.SUMMON,
    script.SACRIFICE: script.SUMMON,
}


class Adviser:
    def __init__(self, library: Library, options: RiteOptions) -> None:
        terms = Terms(options.house, "", 0, library.cards, library.fiends, library.foes)
        filler = list(library.cards.values())[:3]
        sides = (PARTY, PARTY, FOES, FOES)
        self._board = Board(terms, [_midway(at, side, filler) for at, side in enumerate(sides)])
        self._board.round = 3
        self._worths: dict[str, int] = {}

    def worth(self, card: Card) -> int:
        if card.id not in self._worths:
            worth = card_worth(self._board, self._board.fighters[0], card)
            if card.triggers:
                worth //= 2  # it is as often drawn late, and its trigger may not come
            worth += _SWIFT * (not card.script.ends_turn)
            self._worths[card.id] = worth + _ATTACK * (script.STRIKE in _verbs(card))
        return self._worths[card.id]

    def best_for(self, deck: Sequence[Card], offered: Sequence[Card]) -> Card:
        held = copies(deck)
        enchantments = sum(card.is_enchantment for card in deck)
        verbs = [verb for card in deck for verb in _verbs(card)]

        def fit(card: Card) -> int:
            lacks = any(verbs.count(verb) < _SUPPORT for verb in _needs(card))
            crowding = _EACH_COPY * held[plain_id(card)]
            crowding += _EACH_ENCHANTMENT * enchantments * card.is_enchantment
            return self.worth(card) - crowding - _UNSUPPORTED * lacks

        return max(offered, key=fit)


def _midway(number: int, side: int, filler: list[Card]) -> Fighter:
    sheet = Sheet("", "", "", "", (), tolerance=10 if side == PARTY else 14, defense=1)
    fighter = Fighter(str(number), "", sheet, side, number)
    fighter.engaged, fighter.stress = True, 4
    fighter.hand, fighter.discard = filler.copy(), filler.copy()
    return fighter


def _verbs(card: Card) -> set[str]:
    return {effect.verb for sentence in card.on_play for effect in sentence.every_effect()}


def _needs(card: Card) -> list[str]:
    cues = [each.moment for each in card.triggers] + [each.of for each in card.script.boosts]
    return [_NEEDED_VERBS[cue] for cue in (*cues, *_verbs(card)) if cue in _NEEDED_VERBS]
