"""Making any draft a legal deck, with as little change as will do."""

from collections import Counter
from collections.abc import Sequence

from tablewright.games.decks.builder import DeckError, Draft
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.building.advice import Adviser
from tablewright.games.rite.decks import MANA_POINTS, plain_id
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.pieces import COLORS, Card


def room_by_color(library: Library, options: RiteOptions) -> list[int]:
    """The most cards that each colour can supply."""
    kinds = [decks.plain_cards(library.cards.values(), color) for color in COLORS]
    return [len(each) * options.max_copies for each in kinds]


def complete(draft: Draft, library: Library, options: RiteOptions) -> None:
    adviser, aspect = Adviser(library, options), draft.choices[drafts.ASPECT]
    best_first = sorted(
        (card for card in drafts.cards_of(draft, library) if not library.is_spare(card)),
        key=lambda card: (not decks.is_glorified(card), -adviser.worth(card)),
    )
    allowed = _within_limits(best_first, aspect, options.max_copies)
    wished = drafts.mana_of(draft)
    if not any(wished) and not any(drafts.by_color(allowed)):
        kin = [each.mana for each in library.characters.values() if each.aspect == aspect]
        wished = kin[0] if kin else wished
    mana = _spread(wished, drafts.by_color(allowed), room_by_color(library, options))
    deck = [card for card in allowed if card.family not in COLORS]
    for color, value in zip(COLORS, mana, strict=True):
        deck += [card for card in allowed if card.family == color][:value]
    plain = [card for color in COLORS for card in decks.plain_cards(library.cards.values(), color)]
    while (counts := drafts.by_color(deck)) != mana:
        short = [color for color, n, value in zip(COLORS, counts, mana, strict=True) if n < value]
        held = decks.copies(deck)
        offered = [it for it in plain if it.family in short and held[it.id] < options.max_copies]
        deck.append(adviser.best_for(deck, offered))
    drafts.set_mana(draft, mana)
    drafts.set_cards(draft, deck)


def _within_limits(cards: Sequence[Card], aspect: str, max_copies: int) -> list[Card]:
    limits = dict.fromkeys(COLORS, max_copies) | {aspect: decks.ASPECT_COPIES}
    seen: Counter[str] = Counter()
    kept = []
    for card in cards:
        seen[plain_id(card)] += 1
        if seen[plain_id(card)] <= limits.get(card.family, 0):
            kept.append(card)
    return kept + decks.extras(cards)[: decks.MAX_EXTRAS]


def _spread(wished: Sequence[int], held: Sequence[int], room: Sequence[int]) -> tuple[int, ...]:
    """Spare points go to cards that lack Mana, and then to the colours in use, in proportion."""
    if sum(room) < MANA_POINTS:
        raise DeckError(f"The packs hold too few coloured cards to choose {MANA_POINTS}.")
    mana = list(map(min, wished, room))
    colors = range(len(COLORS))
    while sum(mana) > MANA_POINTS:
        mana[max((at for at in colors if mana[at]), key=lambda at: mana[at] - held[at])] -= 1

    def claim(at: int) -> tuple[bool, float]:
        return held[at] > mana[at], max(wished[at], held[at]) / (mana[at] + 1)

    while sum(mana) < MANA_POINTS:
        mana[max((at for at in colors if mana[at] < room[at]), key=claim)] += 1
    return tuple(mana)
