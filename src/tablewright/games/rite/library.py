"""A stack of packs as playing pieces: cards, Fiends, foes, characters and encounters."""

from dataclasses import dataclass, field

from tablewright.games.rite import decks
from tablewright.games.rite.cards import schema
from tablewright.games.rite.rules.pieces import Card, Sheet
from tablewright.games.rite.rules.script import HeadStart


@dataclass(eq=False)
class Library:
    """Each by id, in the order written."""

    cards: dict[str, Card] = field(default_factory=dict)
    fiends: dict[str, Sheet] = field(default_factory=dict)
    foes: dict[str, Sheet] = field(default_factory=dict)
    characters: dict[str, Sheet] = field(default_factory=dict)
    encounters: dict[str, schema.EncounterEntry] = field(default_factory=dict)
    passives: dict[str, Card] = field(default_factory=dict)
    openings: dict[str, tuple[HeadStart, ...]] = field(default_factory=dict)  # by encounter
    aspects: dict[str, list[Card]] = field(default_factory=dict)  # the five of each, at most

    def is_spare(self, card: Card) -> bool:
        """An Aspect's card beyond its five, which no character's deck holds."""
        five = self.aspects.get(card.family)
        return five is not None and self.cards[decks.plain_id(card)] not in five
