"""A deck at any stage of building, and what a game's deck builder must know."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.packs.grammar import id_named

MAX_CARDS = 100
MAX_LIST_CHARACTERS = 20_000
MAX_DECK_NAME = 40

DeckLists = Annotated[
    list[Annotated[str, Field(max_length=MAX_LIST_CHARACTERS)]],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
"""For the option `decks`: each seat's deck as a list, or blank for a ready-made one."""


class DeckError(TablewrightError):
    """The list can't be read, or the change can't be made."""


class Draft(BaseModel):
    """Legal or not. It is stored, so a change in its shape, or in a game's keys, needs a migration.

    `choices` are all that is not a card, such as a hero. `piles` count cards by id.
    """

    model_config = ConfigDict(extra="forbid")

    name: str = Field(default="", max_length=MAX_DECK_NAME)
    choices: dict[str, str] = {}
    piles: dict[str, dict[str, Annotated[int, Field(ge=1, le=MAX_CARDS)]]] = {}

    def pile(self, name: str) -> list[str]:
        """An id for each copy."""
        return [id for id, count in self.piles.get(name, {}).items() for _ in range(count)]

    def add(self, pile: str, id: str, count: int = 1) -> None:
        """A negative `count` takes copies out."""
        if sum(sum(each.values()) for each in self.piles.values()) + count > MAX_CARDS:
            raise DeckError(f"A deck may hold at most {MAX_CARDS} cards, even while it is built.")
        cards = self.piles.setdefault(pile, {})
        cards[id] = cards.get(id, 0) + count
        if cards[id] <= 0:
            del cards[id]


class Builder(ABC):
    """One game's rules for a deck, under one set of house rules. A refusal is a DeckError."""

    piles: Mapping[str, str]
    """Each pile's heading in a list. Cards go to the first unless a heading says otherwise."""
    keys: Sequence[str]
    """What a line of a list may choose, as "hero" for "Hero: Knight"."""

    @abstractmethod
    def names(self) -> Mapping[str, str]:
        """Of every card that a list may name, by id."""

    def card_named(self, words: str) -> str:
        """Its id. Raises ValueError, with the nearest name."""
        return id_named("card", words, self.names())

    @abstractmethod
    def choose(self, draft: Draft, key: str, words: str) -> None: ...

    @abstractmethod
    def headers(self, draft: Draft) -> Mapping[str, str]:
        """The choices as a list states them: words that `choose` reads, by their key's title."""

    @abstractmethod
    def fill_in(self, draft: Draft) -> None:
        """Make each choice that is missing, from the cards where they tell."""

    @abstractmethod
    def faults(self, draft: Draft) -> list[str]:
        """A sentence for each reason that it is not legal. It may hold an id that is unknown."""

    @abstractmethod
    def complete(self, draft: Draft) -> None:
        """Make it legal, keeping all that can be kept."""

    @abstractmethod
    def ready_made(self) -> Mapping[str, Draft]:
        """By id."""

    @abstractmethod
    def view(self, draft: Draft) -> Json:
        """What the game's `builder.html` draws."""

    def admit(self, before: Draft, after: Draft) -> None:  # noqa: B027
        """A campaign's builder refuses here, or puts back, what is not the player's to change."""
