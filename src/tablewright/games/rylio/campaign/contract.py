"""Rylio's campaign, as the tables ask for it."""

from types import MappingProxyType

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import CampaignRules, Fight, Outcome, Page, Viewer
from tablewright.games.campaigns.deeds import deeds_of
from tablewright.games.decks import editing
from tablewright.games.decks.builder import MAX_CARDS
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.building.drafts import HERO, choices_of
from tablewright.games.rylio.campaign import adopting, characters, questing, views
from tablewright.games.rylio.campaign.decks import OwnBuilder, edit_deck
from tablewright.games.rylio.campaign.state import (
    Character,
    Journey,
    RylioCamp,
    has_character,
    next_quest,
    won_quests,
)
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.pieces import TRADES


class RylioCampaign(CampaignRules[RylioCamp]):
    state = Journey
    deeds = MappingProxyType(
        deeds_of(
            "player",
            characters.choose_hero,
            characters.choose_trade,
            characters.choose_second_trade,
            edit_deck,
        )
        | deeds_of("leader", questing.choose_quest)
    )
    pages = (
        Page("road", "The road"),
        Page("hero", "Hero", is_personal=True),
        Page("deck", "Deck", is_personal=True),
        Page("journal", "Journal"),
    )
    pitch = (
        "Twelve quests, each darker than the last. Choose a hero and a Trade, rebuild your deck "
        "as you go, and earn a second Trade at the tenth. A lost quest costs nothing."
    )

    def found(self, camp: RylioCamp) -> None:
        camp.state.journal[0].title = "The party gathers"
        camp.tell(f"The road begins at {camp.content.chapters[next_quest(camp)].name}.")

    def has_character(self, camp: RylioCamp, member: int) -> bool:
        return has_character(camp, member)

    def tend(self, camp: RylioCamp, member: int) -> None:
        characters.tend(camp, member)

    def dismiss(self, camp: RylioCamp, member: int) -> None:
        camp.state.characters.pop(member, None)

    def fight(self, camp: RylioCamp) -> Fight:
        return questing.fight(camp)

    def settle(self, camp: RylioCamp, outcome: Outcome) -> None:
        questing.settle(camp, outcome)

    def standing(self, camp: RylioCamp) -> str:
        chapters = camp.content.chapters
        if quest := next_quest(camp):
            return f"Quest {camp.state.won + 1} of {len(chapters)}: {chapters[quest].name}"
        return "Every quest is won"

    def view(self, camp: RylioCamp, page: str, viewer: Viewer) -> Json:
        if page == "road":
            return views.road(camp)
        if page == "hero":
            return views.hero(camp, viewer.subject)
        if page == "deck" and has_character(camp, viewer.subject):
            character = camp.state.characters[viewer.subject]
            return editing.shown(OwnBuilder(camp, character), character.deck)
        return {}

    def adopt(self, camp: RylioCamp, before: Library) -> None:
        adopting.adopt(camp, before)

    def check(self, camp: RylioCamp) -> None:
        state, chapters = camp.state, camp.content.chapters
        if state.won > len(chapters) or bool(state.ending) != (state.won == len(chapters)):
            raise ValueError(f"its {state.won} quests won don't fit its road of {len(chapters)}")
        if not state.attempts.keys() <= {*won_quests(camp), next_quest(camp)}:
            raise ValueError("it has attempts at a quest that it has not reached")
        if state.replay and state.replay not in won_quests(camp):
            raise ValueError("it would replay a quest that is not won")
        for member, character in state.characters.items():
            if member not in camp.players:
                raise ValueError("one of its characters has no player")
            _check_character(camp, character)


def _check_character(camp: RylioCamp, character: Character) -> None:
    deck, trades = character.deck, character.trades
    if deck.choices.get(HERO) not in camp.content.heroes:
        raise ValueError("a character's hero is unknown")
    if not set(trades) <= set(TRADES) or deck.choices != choices_of(character.hero, trades):
        raise ValueError("a character's Trades are not one or two of the six")
    if not character.trades_played <= len(trades) <= 1 + camp.state.has_second_trades:
        raise ValueError("a character's Trades are not those that they have earned")
    ids = [id for pile in deck.piles for id in deck.pile(pile)]
    if not deck.piles.keys() <= RylioBuilder.piles.keys() or len(ids) > MAX_CARDS:
        raise ValueError("a deck has an unknown pile, or too many cards")
    if not set(ids) <= camp.content.cards.keys() | camp.state.withdrawn.keys():
        raise ValueError("a deck holds an unknown card")
