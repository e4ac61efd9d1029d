"""Whether a world that came from a file names only what its content has."""

from collections import Counter
from collections.abc import Container, Iterable

from tablewright.games.gloomhaven.campaign.characters import modifier_deck
from tablewright.games.gloomhaven.campaign.schema import CITY, ROAD
from tablewright.games.gloomhaven.campaign.state import Character, Company
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON


def check(camp: Company) -> None:
    world, library, lore = camp.state, camp.content, camp.content.lore
    journey, parties = world.journey, world.parties
    _known([world.playing], range(len(parties)))
    _known(world.characters, camp.players)
    _known([*world.classes, *(each.hero_class for each in world.retired)], library.classes)
    _known(world.designs + world.second_hand + world.spoils + world.design_deck, library.items)
    _known([*world.unlocked, *world.completed, *world.scenario_deck], lore.locations)
    _known([each.place for each in parties], {CITY, *lore.locations})
    for held in (world.achievements, *(each.achievements for each in parties)):
        _known(held, lore.achievements)
    for deck in (ROAD, CITY):
        _known(world.events[deck], {id for id, each in lore.events.items() if each.deck == deck})
    _known([world.event], {"", *lore.events})
    _known([*world.quest_deck, *(each.quest for each in world.retired)], lore.quests)
    _known(world.envelopes, lore.envelopes)
    _known(world.records, lore.records)
    if journey:
        has_dungeon = journey.is_casual and library.dungeon.are_enough()
        _known([journey.scenario], world.unlocked + [RANDOM_DUNGEON] * has_dungeon)
    for id, letters in world.looted.items():
        _known(letters, library.scenarios[id].numbered_treasures())
        _once_each("treasure", letters)
    _once_each("class", [each.hero_class for each in world.characters.values()])
    for character in world.characters.values():
        _check_character(camp, character)


def _check_character(camp: Company, character: Character) -> None:
    cards = camp.content.classes[character.hero_class].cards
    _known(character.cards + character.hand, {card.id for card in cards})
    _known(character.items, camp.content.items)
    _once_each("item", character.items)
    _known(character.equipped, character.items)
    _known(character.quests, camp.content.lore.quests)
    modifier_deck(camp, character)
    if not character.quests and (character.has_fulfilled_quest or not character.has_chosen_quest):
        raise ValueError(f"{character.name} lacks a personal quest")
    if character.must_retire and not character.has_fulfilled_quest:
        raise ValueError(f"{character.name} must retire, but has not fulfilled a personal quest")


def _known(ids: Iterable[object], known: Container[object]) -> None:
    for id in ids:
        if id not in known:
            raise KeyError(id)


def _once_each(what: str, ids: Iterable[str]) -> None:
    for id, count in Counter(ids).items():
        if count > 1:
            raise ValueError(f"it has the {what} {id!r} twice")
