"""Drawing and shuffling, and the status cards that clog a deck."""

from mypy_extensions import i64

from tablewright.games.rite.rules import events
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.pieces import Card, Cards
from tablewright.games.rite.rules.table import Table


def take_top(table: Table, fighter: Fighter, pile: list[Card], stings: bool) -> Card | None:
    if not pile and fighter.discard:
        pile.extend(fighter.discard)
        fighter.discard.clear()
        table.rng.shuffle(pile)
        events.did(table, "shuffle", fighter, "shuffles the discards into a new draw pile")
    return table.turn_up(pile, stings) if pile else None


def draw(table: Table, fighter: Fighter, cards: i64) -> None:
    if fighter.summoner is not None:
        return
    pile = table.piles[fighter.key]
    held: i64 = len(fighter.hand)
    poisons: Cards = ()
    extra: i64 = 0  # owed to those Poisons
    while (extra or cards > 0) and not fighter.defeated:
        if extra:
            extra -= 1
        else:
            cards -= 1
        card = take_top(table, fighter, pile, True)
        if card is None:
            extra = 0
        elif (sting := card.script.sting) is None:
            fighter.hand.append(card)
        else:
            events.drew(table, fighter, held, card)
            held = len(fighter.hand)
            poisons = (card, *poisons)
            take_stress(table, fighter, sting.stress, card.name)
            extra += sting.draws
        if poisons and not extra and table.board.house.poison_redraws:
            _shuffle_back(table, fighter, poisons)
            poisons = ()
    _shuffle_back(table, fighter, poisons)
    events.drew(table, fighter, held)


def _shuffle_back(table: Table, fighter: Fighter, cards: Cards) -> None:
    for card in cards:
        shuffle_in(table, fighter, card)


def shuffle_in(table: Table, fighter: Fighter, card: Card) -> None:
    pile = table.piles[fighter.key]
    pile.insert(table.rng.below(len(pile) + 1), card)


def add_status(table: Table, fighter: Fighter, status: Card, copies: i64) -> None:
    for _ in range(copies):
        shuffle_in(table, fighter, status)
    fighter.statuses += (status,) * copies
    events.afflicted(table, fighter, status, copies)


def remove_statuses(table: Table, fighter: Fighter, most: i64) -> list[Card]:
    """Those in hand go first, then those yet to be drawn; in each place, the oldest first."""
    removed: list[Card] = []
    if not fighter.statuses:
        return removed
    carried = list(fighter.statuses)  # there may be thousands, too many to remake a tuple for each
    for place in (fighter.hand, table.piles[fighter.key], fighter.discard):
        for status in carried.copy():
            if len(removed) < most and status in place:
                place.remove(status)
                carried.remove(status)
                removed.append(status)
    fighter.statuses = tuple(carried)
    return removed
