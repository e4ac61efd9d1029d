"""What the campaign's own pages show."""

from collections import Counter
from itertools import groupby

from tablewright.engine.events import Json
from tablewright.games.rylio import decks
from tablewright.games.rylio.building.drafts import deck_of
from tablewright.games.rylio.campaign.characters import holder_of
from tablewright.games.rylio.campaign.decks import packed
from tablewright.games.rylio.campaign.questing import party_size, starting_darkness
from tablewright.games.rylio.campaign.state import (
    MILESTONE,
    RylioCamp,
    chosen_quest,
    has_character,
    is_owed_a_trade,
    won_quests,
)
from tablewright.games.rylio.faces import card_face, quest_face
from tablewright.games.rylio.rules.pieces import ENEMY, TRADES


def road(camp: RylioCamp) -> Json:
    chapters = camp.content.chapters
    stops = [_stop(camp, id, number) for number, id in enumerate(chapters, 1)]
    darkness, cap = starting_darkness(camp)
    chosen = None
    for stop in stops:
        if stop["id"] == chosen_quest(camp):
            quest = camp.content.quests[stop["id"]][party_size(camp) - 1]
            chosen = stop | {"before": chapters[stop["id"]].before, "quest": quest_face(quest)}
    return {
        "acts": [
            {"name": act, "stops": list(its)} for act, its in groupby(stops, lambda it: it["act"])
        ],
        "chosen": chosen,
        "story": [chapters[id].model_dump() for id in won_quests(camp)],
        "party": [_member(camp, member) for member in camp.players],
        "darkness": darkness,
        "cap": cap,
    }


def _stop(camp: RylioCamp, id: str, number: int) -> Json:
    """`tiers` counts the enemies of each tier in the quest's Encounter Deck."""
    quest, won = camp.content.quests[id][0], camp.state.won
    cards = [*quest.encounters, *(card for each in quest.terrains for card in each.encounters)]
    return {
        "id": id,
        "number": number,
        "name": quest.card.name,
        "emblem": quest.card.emblem,
        "act": camp.content.chapters[id].act,
        "status": "done" if number <= won else "next" if number == won + 1 else "dark",
        "tiers": sorted(Counter(card.tier for card in cards if card.kind == ENEMY).items()),
        "attempts": camp.state.attempts.get(id, 0),
        "is_milestone": number == MILESTONE,
    }


def _member(camp: RylioCamp, member: int) -> Json:
    character = camp.state.characters.get(member)
    shown = {
        "member": member,
        "hero": character and card_face(camp.content.heroes[character.hero]),
        "trades": list(character.trades) if character else [],
        "is_owed_a_trade": is_owed_a_trade(camp, member),
        "deck": None,
    }
    if has_character(camp, member):
        draft, faults = packed(camp, member)
        darkness = decks.dark_cards(deck_of(camp.content, draft))
        shown["deck"] = {"name": draft.name, "is_legal": not faults, "darkness": darkness}
    return shown


def hero(camp: RylioCamp, member: int) -> Json:
    character = camp.state.characters.get(member)
    return _member(camp, member) | {
        "trades_played": character.trades_played if character else 0,
        "has_second_trades": camp.state.has_second_trades,
        "milestone": MILESTONE if len(camp.content.chapters) >= MILESTONE else None,
        "heroes": [
            {
                "face": card_face(each),
                "holder": holder_of(camp, id, member),
                "cards": _unlocked(camp, each.tags[0]),
            }
            for id, each in camp.content.heroes.items()
        ],
        "unlocks": {trade: _unlocked(camp, trade) for trade in TRADES},
    }


def _unlocked(camp: RylioCamp, tag: str) -> list[Json]:
    """Its own signature cards first."""
    cards = [card for card in camp.content.cards.values() if tag in card.tags]
    cards.sort(key=lambda card: (card.tags[0] != tag, card.is_dark, -card.points))
    return [card_face(card) for card in cards]
