"""A character's deck: the builder that holds it to their hero and Trades."""

from collections.abc import Mapping
from contextlib import suppress

from tablewright.engine.events import Json
from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks.builder import MAX_DECK_NAME, DeckError, Draft
from tablewright.games.decks.editing import Edit, edited
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.building.drafts import HERO, trades_of
from tablewright.games.rylio.campaign.state import Character, RylioCamp, has_character


class OwnBuilder(RylioBuilder):
    def __init__(self, camp: RylioCamp, character: Character) -> None:
        super().__init__(camp.content, camp.options.limits)
        self._own = character.deck.model_copy(deep=True)
        self._withdrawn = camp.state.withdrawn

    def fill_in(self, draft: Draft) -> None:
        draft.choices = self._own.choices | draft.choices
        super().fill_in(draft)

    def admit(self, before: Draft, after: Draft) -> None:
        if not self._suits(after):
            raise DeckError(
                f"That deck is for {self._calling(after)}, and you are {self._calling(before)}."
            )
        after.choices = dict(before.choices)

    def ready_made(self) -> Mapping[str, Draft]:
        return {id: each for id, each in super().ready_made().items() if self._suits(each)}

    def view(self, draft: Draft) -> Json:
        withdrawn = [
            {"id": id, "name": self._withdrawn.get(id, id), "pile": pile, "copies": copies}
            for pile, held in draft.piles.items()
            for id, copies in held.items()
            if id not in self.names()
        ]
        return super().view(draft) | {"is_fixed": True, "withdrawn": withdrawn}

    def missing(self, id: str) -> str:
        return f"{self._withdrawn.get(id, id)} is no longer in the packs"

    def starter(self) -> Draft:
        """The ready-made deck of just this hero and these Trades, or else one made up."""
        choices = self._own.choices
        name = f"The {self.headers(self._own)['Hero']}'s deck"[:MAX_DECK_NAME].strip()
        made = (each for each in self.ready_made().values() if each.choices == choices)
        draft = next(made, Draft(name=name, choices=choices))
        self.complete(draft)
        return draft

    def _suits(self, draft: Draft) -> bool:
        is_own_hero = draft.choices[HERO] == self._own.choices[HERO]
        return is_own_hero and set(trades_of(draft)) <= set(trades_of(self._own))

    def _calling(self, draft: Draft) -> str:
        return "the {Hero} ({Trade})".format_map(self.headers(draft))


def edit_deck(camp: RylioCamp, member: int, edit: Edit) -> None:
    if not has_character(camp, member):
        raise Refusal("Choose a hero and a Trade first.")
    character = camp.state.characters[member]
    character.deck = edited(OwnBuilder(camp, character), character.deck, edit)


def packed(camp: RylioCamp, member: int) -> tuple[Draft, list[str]]:
    """The deck that they would set out with, and its faults.

    A bot mends its own only now, so that the host can change it a card at a time.
    """
    character = camp.state.characters[member]
    builder, draft = OwnBuilder(camp, character), character.deck.model_copy(deep=True)
    if camp.players[member].is_bot and builder.faults(draft):
        with suppress(DeckError):
            builder.complete(draft)
    return draft, builder.faults(draft)
