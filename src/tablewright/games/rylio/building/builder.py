"""Rylio's rules for a deck, as lists and the builder's page ask for them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from tablewright.engine.events import Json
from tablewright.games.decks.builder import Builder, DeckError, Draft
from tablewright.games.rylio.building.completing import completed
from tablewright.games.rylio.building.drafts import (
    ALLIES,
    CARDS,
    HERO,
    MAX_TRADES,
    SECOND_TRADE,
    TRADE,
    choices_of,
    deck_of,
    draft_of,
    trades_of,
)
from tablewright.games.rylio.building.view import bench
from tablewright.games.rylio.decks import Limits, faults_of
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.pieces import TRADES
from tablewright.packs.grammar import entry_named, id_named
from tablewright.packs.problems import unknown
from tablewright.packs.text import slug

_TRADE_NAMES = {trade: trade.capitalize() for trade in TRADES}
_BETWEEN_TRADES = re.compile(r"[,;/&+\s]+(?:and\s+)?", re.IGNORECASE)


def trade_named(words: str) -> str:
    return id_named("Trade", words, _TRADE_NAMES)


class RylioBuilder(Builder):
    piles = MappingProxyType({CARDS: "Cards", ALLIES: "Starting Allies"})
    keys = (HERO, TRADE, "trades", SECOND_TRADE)

    def __init__(self, library: Library, limits: Limits) -> None:
        self._library = library
        self._limits = limits
        self._names = {id: card.name for id, card in library.cards.items()}

    def names(self) -> Mapping[str, str]:
        return self._names

    def choose(self, draft: Draft, key: str, words: str) -> None:
        choices = draft.choices
        if key == HERO:
            choices[HERO] = entry_named("hero", words, self._library.heroes).id
        elif key != SECOND_TRADE:
            trades = [trade_named(each) for each in _BETWEEN_TRADES.split(words) if slug(each)]
            if not 1 <= len(trades) <= MAX_TRADES:
                raise DeckError(f"A deck has one Trade or two, not {len(trades)}.")
            choices.update(zip((TRADE, SECOND_TRADE), trades, strict=False))
        elif slug(words) in ("", "none"):
            choices.pop(SECOND_TRADE, None)
        else:
            choices[SECOND_TRADE] = trade_named(words)

    def headers(self, draft: Draft) -> Mapping[str, str]:
        deck = deck_of(self._library, draft)
        return {"Hero": deck.hero.name, "Trade": ", ".join(map(str.capitalize, deck.trades))}

    def fill_in(self, draft: Draft) -> None:
        deck = deck_of(self._library, draft)
        draft.choices = choices_of(deck.hero.id, deck.trades)
        draft.piles = {id: cards for id, cards in draft.piles.items() if cards}

    def faults(self, draft: Draft) -> list[str]:
        held = dict.fromkeys(id for pile in self.piles for id in draft.pile(pile))
        faults = [self.missing(id) for id in held if id not in self._names]
        faults += [
            unknown("Trade", id, _TRADE_NAMES.values())
            for id in trades_of(draft)
            if id not in TRADES
        ]
        faults += faults_of(deck_of(self._library, draft), self._limits)
        return [each[0].upper() + each[1:] + "." * (each[-1] != "?") for each in faults]

    def missing(self, id: str) -> str:
        """The fault of holding a card that the library lacks."""
        return unknown("card", id, self._names.values())

    def complete(self, draft: Draft) -> None:
        deck = deck_of(self._library, draft)
        done = draft_of(completed(deck, self._library.cards.values(), self._limits))
        draft.choices, draft.piles = done.choices, done.piles

    def ready_made(self) -> Mapping[str, Draft]:
        return {
            id: draft_of(replace(deck, cards=deck.cards[: self._limits.cards]))
            for id, deck in self._library.decks.items()
        }

    def view(self, draft: Draft) -> Json:
        return bench(self._library, deck_of(self._library, draft), self._limits)
