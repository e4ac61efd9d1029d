"""A draft as the builder's page draws it."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.decks.builder import Draft
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.decks import EXTRA_PRICES, GLORIFIED, MANA_POINTS, MAX_EXTRAS
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS, Card
from tablewright.games.rite.view import face


def view(draft: Draft, library: Library, options: RiteOptions) -> Json:
    aspect, mana = drafts.nature(draft)
    cards, held = drafts.cards_of(draft, library), drafts.held(draft)
    values = dict(zip(COLORS, mana, strict=True))
    counts = dict(zip(COLORS, drafts.by_color(cards), strict=True))
    extras = decks.extras(cards)

    def refusal(card: Card) -> str:
        """Why no more of it can be added."""
        color, id = card.family, decks.plain_id(card)
        if color in ASPECTS:
            has_room = color == aspect and held[id] and decks.is_glorified(card)
            return "" if has_room else "An Aspect gives two copies of each of its cards."
        if color not in COLORS:
            is_full = len(extras) >= MAX_EXTRAS
            return f"A deck holds at most {MAX_EXTRAS} Graces and Sacred Rites." if is_full else ""
        if held[id] + held[id + GLORIFIED] >= options.max_copies:
            return f"The limit on copies of a card is {options.max_copies}."
        if counts[color] < values[color] or sum(mana) < MANA_POINTS:
            return ""
        if values[color]:
            return f"{color.title()} is full, at {values[color]}. Take one of its cards out first."
        return f"This deck has no {color.title()} Mana."

    def offered(family: str) -> list[Json]:
        return [
            offer(card, library, held) | {"refusal": refusal(card)}
            for card in decks.plain_cards(library.cards.values(), family)
            if not library.is_spare(card)
        ]

    listing: dict[str, list[Json]] = {"Chosen cards": [], "Extra cards": [], "The Aspect's": []}
    chosen, bought, given = listing.values()
    families = (aspect, *COLORS, *EXTRA_PRICES)
    fitting = {it.id: it for it in cards if it.family in families and not library.is_spare(it)}
    for card in fitting.values():
        part = given if card.family == aspect else bought if card in extras else chosen
        row = {"id": card.id, "name": card.name, "family": card.family, "text": card.text}
        is_given = part is given and not decks.is_glorified(card)
        part.append(row | {"count": held[card.id], "refusal": refusal(card), "is_given": is_given})
    # While Mana is being spent, the colours keep their places under the pointer.
    colors = sorted(COLORS, key=lambda color: -values[color] * (sum(mana) == MANA_POINTS))
    glory = options.glorify_cost * sum(map(decks.is_glorified, cards))
    return {
        "aspect": aspect,
        "mana": values,
        "counts": counts,
        "size": len(cards),
        "extras": len(extras),
        "glory": glory + sum(EXTRA_PRICES[card.family] for card in extras),
        "pool": {family: offered(family) for family in (*colors, aspect, *EXTRA_PRICES)},
        "listing": listing,
        "strays": [
            {"id": id, "name": name_of(library, id), "count": count}
            for id, count in held.items()
            if id not in fitting
        ],
        "prices": EXTRA_PRICES,
    }


def name_of(library: Library, id: str) -> str:
    """Only the id is left of a card that the packs have dropped."""
    return library.cards[id].name if id in library.cards else id.replace("-", " ").title()


def offer(card: Card, library: Library, held: Counter[str]) -> Json:
    """A card in both its forms, with how many of each are held."""
    glorified = library.cards.get(card.id + GLORIFIED)
    return {
        "face": face(card),
        "glorified": glorified and face(glorified),
        "plain_copies": held[card.id],
        "glorified_copies": held[card.id + GLORIFIED],
    }
