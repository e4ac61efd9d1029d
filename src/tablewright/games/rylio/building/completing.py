"""Making any deck legal: keep all that can be kept, and fill the rest with what the bot prizes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tablewright.games.decks.builder import DeckError
from tablewright.games.rylio.decks import (
    MAX_COPIES,
    STARTING_ALLIES,
    Limits,
    access_of,
    is_allowed,
    points,
)
from tablewright.games.rylio.rules import face_value, script
from tablewright.games.rylio.rules.pieces import ALLY, ENHANCEMENT, EVENT, Card, Deck
from tablewright.games.rylio.rules.spending import at_face_value

_PRICE_OF_AP = 2.0
# An Event waits for its moment, and an Enhancement picks its bearer, so both beat their face value.
_PROMISE = {ALLY: 1.0, ENHANCEMENT: 1.8, EVENT: 3.5}
_SIFTING = (script.DRAW, script.FORESEE, script.RECLAIM)  # worth the same at any moment
_ANOTHER_COPY = 1.5  # taken off each copy after the first, for variety
_OF_A_TRADE = 1.0  # so that the choice of Trade shows in the deck
_DARK = 1000.0  # the whole party pays for one, so it is a last resort


class _Offer(NamedTuple):
    """One copy of a card."""

    worth: float
    card: Card


def completed(deck: Deck, library: Iterable[Card], limits: Limits) -> Deck:
    pool = [card for card in library if is_allowed(card, deck.hero, deck.trades)]
    wished = Counter(card for card in deck.cards if card in pool)
    starters = Counter(card for card in deck.allies if card in pool)

    stock = Counter({card: MAX_COPIES for card in pool if card.kind == ALLY})
    spoken_for = wished if limits.allies_in_deck else Counter[Card]()
    allies = _filled(
        starters & stock,
        stock,
        STARTING_ALLIES,
        limits.ally_budget,
        lambda card: _as_a_starter(card) - _DARK * (spoken_for[card] >= MAX_COPIES),
    )
    if allies is None:
        raise _impossible(deck, f"{STARTING_ALLIES} Starting Allies", limits.ally_budget)

    room = max(0, limits.cards - wished.total())
    wished.update(list((starters - Counter(allies)).elements())[:room])
    stock = Counter(dict.fromkeys(pool, MAX_COPIES))
    if limits.allies_in_deck:
        stock -= Counter(allies)
    cards = _filled(
        wished & stock,
        stock,
        limits.cards,
        limits.deck_budget,
        lambda card: _in_the_deck(card) + _OF_A_TRADE * (card.tags[0] in deck.trades),
    )
    if cards is None:
        raise _impossible(deck, f"{limits.cards} cards", limits.deck_budget)
    return replace(deck, allies=allies, cards=cards)


def _impossible(deck: Deck, wanted: str, budget: int) -> DeckError:
    return DeckError(
        f"The {access_of(deck)} cards can't make {wanted} within {budget} Power Points."
    )


def _as_a_starter(card: Card) -> float:
    """It costs no AP, and never enters."""
    return at_face_value(card) - card.ability.on_friend.at_once


def _in_the_deck(card: Card) -> float:
    effects = [effect for sentence in card.on_entry for effect in sentence.effects]
    sifting = sum(face_value.of_effect(each, False) for each in effects if each.verb in _SIFTING)
    promise = _PROMISE[card.kind] * (at_face_value(card) - sifting)
    return promise + sifting - _PRICE_OF_AP * card.cost


def _filled(
    wished: Counter[Card],
    stock: Counter[Card],
    size: int,
    budget: int,
    worth: Callable[[Card], float],
) -> tuple[Card, ...] | None:
    """`stock` counts the copies there are, the wished among them. None if no pile fits."""
    worths = {card: worth(card) for card in stock}
    kept = list(wished.elements())
    while True:
        spare = _offers(stock, Counter(kept), worths)
        room = max(0, size - len(kept))
        excess = points([*kept, *(each.card for each in spare[:room])]) - budget
        if excess <= 0 and len(kept) <= size:
            break
        if not kept:
            return None
        # The fewest go: the dearest, unless losing a poorer card is enough.
        enough = min(excess, max(card.points for card in kept))
        kept.remove(min((it for it in kept if it.points >= enough), key=worths.__getitem__))
    if len(spare) < room:
        return None
    return (*kept, *_upgraded(spare[:room], spare[room:], -excess))


def _offers(stock: Counter[Card], held: Counter[Card], worths: dict[Card, float]) -> list[_Offer]:
    """The cheapest first, and the best first among those of a price."""
    offers = [
        _Offer(worths[card] - _ANOTHER_COPY * copy - _DARK * card.is_dark, card)
        for card, copies in stock.items()
        for copy in range(held[card], copies)
    ]
    return sorted(offers, key=lambda it: (it.card.points, -it.worth))


def _upgraded(taken: list[_Offer], left: list[_Offer], to_spend: int) -> list[Card]:
    """Swaps one for another while any swap gains, the most for each Power Point first."""
    while True:
        swaps = [
            ((new.worth - old.worth) / max(price, 0.01), price, old, new)
            for old in _at_each_price(taken, min)
            for new in _at_each_price(left, max)
            if (price := new.card.points - old.card.points) <= to_spend and new.worth > old.worth
        ]
        if not swaps:
            return [each.card for each in taken]
        _, price, old, new = max(swaps, key=lambda swap: swap[0])
        taken[taken.index(old)], left[left.index(new)] = new, old
        to_spend -= price


def _at_each_price(offers: Sequence[_Offer], pick: Callable[..., _Offer]) -> list[_Offer]:
    by_price: dict[int, list[_Offer]] = {}
    for each in offers:
        by_price.setdefault(each.card.points, []).append(each)
    return [pick(alike, key=lambda it: it.worth) for alike in by_price.values()]
