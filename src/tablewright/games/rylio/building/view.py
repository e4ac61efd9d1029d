"""What the builder's page shows: the deck's sums, and each card with any reason not to add it."""

from collections import Counter
from collections.abc import Sequence

from tablewright.engine.events import Json
from tablewright.games.rylio import decks
from tablewright.games.rylio.cards.schema import PLAYER_CARDS
from tablewright.games.rylio.decks import MAX_COPIES, STARTING_ALLIES, Limits
from tablewright.games.rylio.faces import card_face
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.pieces import ALLY, TRADES, Card, Deck

_TOP_OF_CURVE = 5  # and dearer


def bench(library: Library, deck: Deck, limits: Limits) -> Json:
    costs = Counter(min(card.cost, _TOP_OF_CURVE) for card in deck.cards)
    return {
        "hero": card_face(deck.hero),
        "trades": list(deck.trades),
        "access": [*deck.hero.tags, *deck.trades],
        "heroes": [(id, hero.name) for id, hero in library.heroes.items()],
        "all_trades": [(trade, trade.capitalize()) for trade in TRADES],
        "is_fixed": False,
        "withdrawn": [],
        "size": (len(deck.cards), limits.cards),
        "points": (decks.points(deck.cards), limits.deck_budget),
        "allies": (len(deck.allies), STARTING_ALLIES),
        "ally_points": (decks.points(deck.allies), limits.ally_budget),
        "darkness": decks.dark_cards(deck),
        "curve": [costs[cost] for cost in range(_TOP_OF_CURVE + 1)],
        "types": {kind: sum(card.kind == kind for card in deck.cards) for kind in PLAYER_CARDS},
        "pool": [_offer(card, deck, limits) for card in library.cards.values()],
    }


def _offer(card: Card, deck: Deck, limits: Limits) -> Json:
    """`opened_by` is the tag that gives access to it, if any does."""
    access = (*deck.hero.tags, *deck.trades)
    copies, starting = deck.cards.count(card), deck.allies.count(card)
    opened_by = next((tag for tag in card.tags if tag in access), "")
    barred = "" if opened_by else f"Needs {' or '.join(map(str.capitalize, card.tags))}."
    is_at_limit = copies + starting * limits.allies_in_deck >= MAX_COPIES
    too_many = f"At most {MAX_COPIES} of a name." if is_at_limit else ""
    no_room = _no_room(card, deck.cards, "cards", limits.cards, limits.deck_budget)
    no_place = _no_room(card, deck.allies, "Starting Allies", STARTING_ALLIES, limits.ally_budget)
    return {
        "face": card_face(card),
        "opened_by": opened_by,
        "copies": copies,
        "starting": starting,
        "refusal": barred or too_many or no_room,
        "may_start": card.kind == ALLY and not barred,
        "starting_refusal": (too_many if limits.allies_in_deck else "") or no_place,
    }


def _no_room(card: Card, pile: Sequence[Card], what: str, size: int, budget: int) -> str:
    if len(pile) >= size:
        return f"All {size} {what} are chosen: take one out first."
    over = decks.points([*pile, card]) - budget
    return f"That would be {over} PP over budget." if over > 0 and card.points else ""
