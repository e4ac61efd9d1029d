"""What a campaign keeps, and where that puts the party on the road."""

from pydantic import Field

from tablewright.games.campaigns.state import Camp, Progress
from tablewright.games.checkpoints import Count, Saved
from tablewright.games.decks.builder import Draft
from tablewright.games.rylio.building.drafts import HERO, MAX_TRADES, trades_of
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.options import RylioOptions

MILESTONE = 10  # the quest that earns a second Trade


class Character(Saved):
    """The deck's choices are the player's. It has no cards until it has a Trade."""

    deck: Draft
    trades_played: int = Field(default=0, ge=0, le=MAX_TRADES)  # so many are fixed, with the hero

    @property
    def hero(self) -> str:
        return self.deck.choices[HERO]

    @property
    def trades(self) -> tuple[str, ...]:
        return trades_of(self.deck)


class Journey(Progress):
    characters: dict[Count, Character] = Field(default={})
    won: Count = 0  # quests, from the first
    attempts: dict[str, Count] = Field(default={})  # by quest, up to its first win
    replay: str = ""  # a won quest, to be played in place of the next
    withdrawn: dict[str, str] = Field(default={})  # names of held cards that the packs have lost

    @property
    def has_second_trades(self) -> bool:
        return self.won >= MILESTONE


RylioCamp = Camp[Library, RylioOptions, Journey]


def won_quests(camp: RylioCamp) -> list[str]:
    return list(camp.content.chapters)[: camp.state.won]


def next_quest(camp: RylioCamp) -> str:
    """Empty once the last is won."""
    return next(iter(list(camp.content.chapters)[camp.state.won :]), "")


def ending_of(camp: RylioCamp) -> str:
    return list(camp.content.chapters.values())[-1].after or "The last quest is won."


def chosen_quest(camp: RylioCamp) -> str:
    return camp.state.replay or next_quest(camp)


def has_character(camp: RylioCamp, member: int) -> bool:
    return member in camp.state.characters and bool(camp.state.characters[member].trades)


def is_owed_a_trade(camp: RylioCamp, member: int) -> bool:
    character = camp.state.characters.get(member)
    return camp.state.has_second_trades and character is not None and len(character.trades) == 1
