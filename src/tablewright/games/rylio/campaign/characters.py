"""Choosing a hero and Trades, by people and by bots."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks.builder import DeckError, Draft
from tablewright.games.rylio.building.drafts import MAX_TRADES, SECOND_TRADE, choices_of
from tablewright.games.rylio.campaign.decks import OwnBuilder
from tablewright.games.rylio.campaign.state import (
    MILESTONE,
    Character,
    RylioCamp,
    has_character,
    is_owed_a_trade,
)
from tablewright.games.rylio.rules.pieces import TRADES
from tablewright.packs.problems import unknown


def choose_hero(camp: RylioCamp, member: int, hero: str) -> None:
    _require_known("hero", hero, camp.content.heroes)
    character = camp.state.characters.get(member)
    if character and character.trades_played:
        raise Refusal("A hero is fixed once they have been on a quest.")
    if (rival := holder_of(camp, hero, member)) is not None:
        name = camp.content.heroes[hero].name
        raise Refusal(f"{camp.players[rival].name} is the {name}, and no two in a party are alike.")
    _become(camp, member, hero, character.trades if character else ())


def choose_trade(camp: RylioCamp, member: int, trade: str) -> None:
    _require_known("Trade", trade, TRADES)
    if (character := camp.state.characters.get(member)) is None:
        raise Refusal("Choose a hero first.")
    if character.trades_played:
        raise Refusal("A Trade is fixed once it has been on a quest.")
    _become(camp, member, character.hero, (trade, *character.trades[1:]))


def choose_second_trade(camp: RylioCamp, member: int, trade: str) -> None:
    """The deck stays as it is, for its player to rebuild."""
    _require_known("Trade", trade, TRADES)
    if not camp.state.has_second_trades:
        raise Refusal(f"A second Trade is earned by winning quest {MILESTONE}.")
    if not has_character(camp, member):
        raise Refusal("Choose a hero and a first Trade before a second.")
    character = camp.state.characters[member]
    if character.trades_played == MAX_TRADES:
        raise Refusal("A Trade is fixed once it has been on a quest.")
    if trade == character.trades[0]:
        raise Refusal(f"{trade.capitalize()} is your first Trade. Choose another.")
    character.deck.choices[SECOND_TRADE] = trade


def holder_of(camp: RylioCamp, hero: str, member: int) -> int | None:
    """Who keeps this member from that hero. A bot that has yet to play gives way to a person."""
    for other in camp.present if member in camp.present else ():
        theirs = camp.state.characters.get(other)
        if other != member and theirs and theirs.hero == hero:
            outranks = camp.players[other].is_bot and not camp.players[member].is_bot
            if theirs.trades_played or not outranks:
                return other
    return None


def tend(camp: RylioCamp, member: int) -> None:
    characters = camp.state.characters
    own = characters.get(member)
    if own and not own.trades_played and holder_of(camp, own.hero, member) is not None:
        del characters[member]
    if member not in characters:
        _choose_any(camp, member, choose_hero, camp.content.heroes)
    if member in characters and not has_character(camp, member):
        _choose_any(camp, member, choose_trade, TRADES)
    if is_owed_a_trade(camp, member):
        _choose_any(camp, member, choose_second_trade, TRADES)
        with suppress(DeckError):
            characters[member].deck = OwnBuilder(camp, characters[member]).starter()


def _choose_any(
    camp: RylioCamp, member: int, choose: Callable[[RylioCamp, int, str], None], ids: Iterable[str]
) -> None:
    shuffled = list(ids)
    camp.shuffle(shuffled)
    for id in shuffled:
        with suppress(Refusal, DeckError):
            return choose(camp, member, id)
    return None


def _become(camp: RylioCamp, member: int, hero: str, trades: Sequence[str]) -> None:
    """They get a fresh deck, unless they had worked on their last: then it keeps what it can."""
    old = camp.state.characters.get(member)
    new = Character(deck=Draft(choices=choices_of(hero, trades)))
    if trades:
        builder = OwnBuilder(camp, new)
        if old and old.trades and not _has_starter(camp, old):
            new.deck.name, new.deck.piles = old.deck.name, old.deck.piles
            builder.complete(new.deck)
        else:
            new.deck = builder.starter()
    camp.state.characters[member] = new


def _has_starter(camp: RylioCamp, character: Character) -> bool:
    with suppress(DeckError):
        return character.deck == OwnBuilder(camp, character).starter()
    return False


def _require_known(what: str, id: str, known: Iterable[str]) -> None:
    if id not in known:
        raise Refusal(unknown(what, id, known))
