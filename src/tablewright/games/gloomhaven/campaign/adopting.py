"""Fitting a campaign under way to packs that have changed."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.games.gloomhaven.campaign import unlocks
from tablewright.games.gloomhaven.campaign.characters import modifier_deck
from tablewright.games.gloomhaven.campaign.schema import CITY, ROAD
from tablewright.games.gloomhaven.campaign.state import Character, Company
from tablewright.games.gloomhaven.library import Library


def adopt(camp: Company, before: Library) -> None:
    _require_history(camp, before)
    for character in camp.state.characters.values():
        _refit_cards(camp, character, before)
        _refit_perks(camp, character, before)
        _refit_items(camp, character, before)
    _renew_map(camp, before)
    _renew_events(camp, before)
    _renew_quests(camp, before)
    _renew_shop(camp)


def _require_history(camp: Company, before: Library) -> None:
    """What has been played, or is being played, can't be made good with anything else."""
    world, now = camp.state, camp.content
    people = list(world.characters.values())
    places = [*world.completed, *(each.place for each in world.parties)]
    places += [world.journey.scenario] if world.journey else []
    quests = [id for each in people for id in each.quests] + [it.quest for it in world.retired]
    achievements = world.achievements + [id for it in world.parties for id in it.achievements]
    classes = [it.hero_class for it in people] + [it.hero_class for it in world.retired]
    lacking = [
        *_gone("class", classes, before.classes, now.classes),
        *_gone("location", places, before.lore.locations, now.lore.locations),
        *_gone("personal quest", quests, before.lore.quests, now.lore.quests),
        *_gone("achievement", achievements, before.lore.achievements, now.lore.achievements),
        *_gone("event", [world.event], before.lore.events, now.lore.events),
        *_gone("envelope", world.envelopes, before.lore.envelopes, now.lore.envelopes),
        *_gone("record", world.records, before.lore.records, now.lore.records),
    ]
    if lacking:
        raise ValueError(f"it still needs {', '.join(lacking)}")


def _gone(
    what: str, ids: Iterable[str], before: Mapping[str, Any], now: Mapping[str, Any]
) -> list[str]:
    lacking = [id for id in dict.fromkeys(ids) if id in before and id not in now]
    return [f"the {what} {before[id].name}" for id in lacking]


def _refit_cards(camp: Company, character: Character, before: Library) -> None:
    """A card that was gained with a level, and no longer could be, gives that choice back."""
    own = {card.id: card for card in camp.content.classes[character.hero_class].cards}
    levels = [at for at in range(2, character.level + 1) if at not in character.cards_due]
    gained = [id for id in character.cards if id in own and own[id].level > 1]
    kept = []
    for id in sorted(gained, key=lambda id: -own[id].level):
        if fitting := [at for at in levels if at >= own[id].level]:
            levels.remove(fitting[0])
            kept.append(id)
    dropped = [id for id in character.cards if id not in kept]
    for id in dropped:
        is_free = id in own and own[id].level <= 1
        fate = "is now a starting card" if is_free else "is no longer legal"
        camp.tell(f"{character.name}'s {before.cards[id].name} {fate}. Another may be chosen.")
    character.cards = [id for id in character.cards if id in kept]
    if dropped:
        character.cards_due = sorted(character.cards_due + levels[-len(dropped) :])
    character.hand = [
        id for id in character.hand if id in own and (own[id].level <= 1 or id in kept)
    ]


def _refit_perks(camp: Company, character: Character, before: Library) -> None:
    names = {perk.id: perk.name for perk in before.classes[character.hero_class].perks}
    taken, character.perks = character.perks, []
    for id in taken:
        try:
            modifier_deck(camp, character, id)
            character.perks.append(id)
        except (KeyError, ValueError):
            character.perks_due += 1
            camp.tell(f"{character.name}'s {names[id]} is no longer legal. Another may be chosen.")


def _refit_items(camp: Company, character: Character, before: Library) -> None:
    for item in [before.items[id] for id in character.items if id not in camp.content.items]:
        character.items.remove(item.id)
        character.gold += item.cost
        camp.tell(f"{character.name}'s {item.name} is gone, and its {item.cost} gold is repaid.")
    character.equipped = [id for id in character.equipped if id in character.items]


def _renew_map(camp: Company, before: Library) -> None:
    world, now, old = camp.state, camp.content.lore.locations, before.lore.locations
    for name in _gone("location", world.unlocked, old, now):
        camp.tell(f"Gone from the map: {name}.")
    world.unlocked = [id for id in world.unlocked if id in now]
    earned = [it.ids[0] for id in world.completed for it in now[id].gives if it.kind == "scenario"]
    for id in [id for id, it in now.items() if it.is_unlocked] + earned:
        unlocks.scenario(camp, id)
    hidden = [id for id, it in now.items() if it.is_random and id not in world.unlocked]
    world.scenario_deck = _dealt_in(camp, world.scenario_deck, hidden)
    scenarios = camp.content.scenarios
    world.looted = {
        id: "".join(each for each in letters if each in scenarios[id].numbered_treasures())
        for id, letters in world.looted.items()
        if id in scenarios
    }


def _renew_events(camp: Company, before: Library) -> None:
    """One that has been met and removed stays out."""
    world, old = camp.state, before.lore.events
    retired = {each.hero_class for each in world.retired}
    held = {id for deck in world.events.values() for id in deck}
    for id, it in camp.content.lore.events.items():
        was_sealed = id not in old or old[id].is_sealed
        is_earned = it.unlocked_with in world.classes or it.retired_with in retired
        if (was_sealed and not it.is_sealed) or (id not in old and is_earned):
            held.add(id)
    held.discard(world.event)
    for deck in (ROAD, CITY):
        ids = [id for id, it in camp.content.lore.events.items() if it.deck == deck and id in held]
        world.events[deck] = _dealt_in(camp, world.events[deck], ids)


def _renew_quests(camp: Company, before: Library) -> None:
    world, held = camp.state, set(camp.state.quest_deck)
    ids = [id for id in camp.content.lore.quests if id in held or id not in before.lore.quests]
    world.quest_deck = _dealt_in(camp, world.quest_deck, ids)


def _renew_shop(camp: Company) -> None:
    world, items = camp.state, camp.content.items
    for listed in (world.designs, world.second_hand, world.spoils):
        listed[:] = [id for id in listed if id in items]
    sealed = [id for id, it in items.items() if it.is_random_design and id not in world.designs]
    world.design_deck = _dealt_in(camp, world.design_deck, sealed)
    world.classes = [id for id in world.classes if id in camp.content.classes]
    for each in world.characters.values():  # a class that is being played can't be sealed again
        if not unlocks.is_class_open(camp, each.hero_class):
            world.classes.append(each.hero_class)


def _dealt_in(camp: Company, deck: list[str], wanted: list[str]) -> list[str]:
    """A deck of just those wanted. It is shuffled only if some are new to it."""
    staying, held = set(wanted), set(deck)
    new = [id for id in wanted if id not in held]
    renewed = [id for id in deck if id in staying] + new
    if new:
        camp.shuffle(renewed)
    return renewed
