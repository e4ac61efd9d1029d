"""A character's deck in downtime: Glory is not free, and Mana settles with the first Rite."""

from collections import Counter
from collections.abc import Mapping

from tablewright.engine.events import Json
from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks import editing
from tablewright.games.decks.builder import DeckError, Draft
from tablewright.games.decks.editing import Edit
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.building.builder import DeckBuilder
from tablewright.games.rite.building.drafts import ASPECT, CARDS, EMBLEM
from tablewright.games.rite.campaign.state import Character, RiteCamp
from tablewright.games.rite.decks import EXTRA_PRICES, plain_id
from tablewright.games.rite.rules.pieces import ASPECTS


class CharacterBuilder(DeckBuilder):
    def __init__(self, camp: RiteCamp, character: Character) -> None:
        super().__init__(camp.content, camp.options)
        self._character = character

    def fill_in(self, draft: Draft) -> None:
        """What a list leaves unsaid stays as it was, unless it is free and the cards tell."""
        own = self._character.deck.choices
        if self._character.rites:
            draft.choices = own | draft.choices
        elif not any(card.family in ASPECTS for card in drafts.cards_of(draft, self.library)):
            draft.choices.setdefault(ASPECT, own[ASPECT])
        super().fill_in(draft)

    def complete(self, draft: Draft) -> None:
        """Glorified cards that were set aside have first claim on any room."""
        for id in self.spare(draft).elements():
            card, cards = self.library.cards[id], drafts.cards_of(draft, self.library)
            room = int(draft.choices.get(card.family, 0))
            room -= sum(each.family == card.family for each in cards)
            if room > 0 and decks.copies(cards)[plain_id(card)] < self.options.max_copies:
                draft.add(CARDS, id)
        super().complete(draft)

    def ready_made(self) -> Mapping[str, Draft]:
        character = self._character
        return {
            id: each
            for id, each in super().ready_made().items()
            if not self.unearned(each)
            and (not character.rites or drafts.nature(each) == drafts.nature(character.deck))
        }

    def admit(self, before: Draft, after: Draft) -> None:
        if self._character.rites and drafts.nature(after) != drafts.nature(before):
            raise DeckError(
                "After a first Rite, Mana and Aspect change only with the Dragon's permission. "
                "Ask for it on the Character page."
            )
        if unearned := self.unearned(after):
            names = ", ".join(self.library.cards[id].name for id in unearned)
            raise DeckError(f"In a campaign, Glory must be spent first on: {names}.")
        super().admit(before, after)
        self.bring_back(before, after)

    def unearned(self, draft: Draft) -> Counter[str]:
        cards = drafts.cards_of(draft, self.library)
        costly = [card.id for card in cards if decks.costs_glory(card) and card.id in self.names()]
        return Counter(costly) - Counter(self._character.bought)

    def spare(self, draft: Draft) -> Counter[str]:
        """Bought, but not in this deck."""
        return Counter(self._character.bought) - drafts.held(draft)

    def bring_back(self, before: Draft, after: Draft) -> None:
        """Extra cards never leave, and a card that comes back in is Glorified if it was."""
        added = drafts.held(after) - drafts.held(before)
        for id in self.spare(after).elements():
            card = self.library.cards[id]
            if card.family in EXTRA_PRICES:
                after.add(CARDS, id)
            elif added[plain_id(card)]:
                added[plain_id(card)] -= 1
                self.glorify(after, plain_id(card))
        self.fill_in(after)

    def view(self, draft: Draft) -> Json:
        return super().view(draft) | {
            "in_campaign": True,
            "is_settled": bool(self._character.rites),
            "spare": dict(self.spare(draft)),
        }


def character_or_sketch(camp: RiteCamp, member: int) -> Character:
    """A player who has yet to choose anything begins with no Mana spent."""
    if member in camp.state.characters:
        return camp.state.characters[member]
    return Character(deck=editing.blank(DeckBuilder(camp.content, camp.options)))


def edit_deck(camp: RiteCamp, member: int, edit: Edit) -> None:
    character = camp.state.characters[member] = character_or_sketch(camp, member)
    before = character.deck
    after = editing.edited(CharacterBuilder(camp, character), before, edit)
    if edit.do in ("paste", "copy"):  # the deck is another's, but the character is the same
        after.name = before.name
        after.choices |= {key: it for key, it in before.choices.items() if key == EMBLEM}
    character.deck = after


def refit(camp: RiteCamp, character: Character, choices: Mapping[str, str]) -> None:
    """With the Dragon's leave: make these choices, and then the deck legal."""
    free, deck = DeckBuilder(camp.content, camp.options), character.deck.model_copy(deep=True)
    for key, words in choices.items():
        free.choose(deck, key, words)
    free.complete(deck)
    CharacterBuilder(camp, character).bring_back(character.deck, deck)
    character.deck = deck


def require_sound(camp: RiteCamp, aspect: str, mana: tuple[int, ...]) -> None:
    for fault in DeckBuilder(camp.content, camp.options).faults_of_nature(aspect, mana):
        raise Refusal(fault)
