"""The map: the places that are known, the journey, and an event as far as it may be read."""

from contextlib import suppress

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Viewer
from tablewright.games.definition import SetupError
from tablewright.games.gloomhaven import dungeons, faces
from tablewright.games.gloomhaven.campaign import travel
from tablewright.games.gloomhaven.campaign.schema import CITY, CITY_AT, ROAD
from tablewright.games.gloomhaven.campaign.state import Company, Journey, present
from tablewright.games.gloomhaven.muster import level_of


def map_page(camp: Company, viewer: Viewer) -> Json:
    world, locations = camp.state, camp.content.lore.locations
    points = {CITY: CITY_AT} | {id: locations[id].at for id in world.unlocked}
    return {
        "city_at": CITY_AT,
        "party_at": points.get(world.party.place, CITY_AT),
        "party_place": locations[world.party.place].name if world.party.place != CITY else "",
        "places": [_place(camp, id) for id in world.unlocked],
        "roads": [
            (points[id], points[other])
            for id in world.unlocked
            for other in sorted(locations[id].links & points.keys())
            if other == CITY or other < id
        ],
        "has_dungeon": camp.content.dungeon.are_enough(),
        "has_city_event": bool(world.events[CITY]) and not world.has_had_city_event,
        "event": _event(camp) if world.event else None,
        "journey": _journey(camp, world.journey) if world.journey else None,
        "omens": world.omens.model_dump(),
        "spoils": [faces.item(camp.content.items[id]) for id in world.spoils],
    }


def _place(camp: Company, id: str) -> Json:
    world, library = camp.state, camp.content
    location, scenario = library.lore.locations[id], library.scenarios[id]
    barred = travel.why_barred(camp, id)
    treasures = scenario.numbered_treasures()
    return {
        "id": id,
        "name": location.name,
        "at": location.at,
        "emblem": location.emblem,
        "state": "completed" if id in world.completed else "barred" if barred else "open",
        "why_barred": barred,
        "summary": library.summaries[id],
        "goal": faces.aim_of(scenario, library.breeds),
        "has_road_event": travel.has_road_event(camp, id) and bool(world.events[ROAD]),
        "treasures": len(treasures),
        "treasures_left": sum(each not in world.looted.get(id, "") for each in treasures),
    }


def _event(camp: Company) -> Json:
    event = camp.content.lore.events[camp.state.event]
    return {
        "id": camp.state.event,
        "name": event.name,
        "deck": event.deck,
        "story": event.story,
        "options": [words for words, _ in event.options],
    }


def _journey(camp: Company, journey: Journey) -> Json:
    world, scenario = camp.state, camp.content.scenarios.get(journey.scenario)
    terms = world.model_dump(include={"difficulty", "open_hands"})
    level = None
    # With no party, or no level that fits, the page says why it can't begin.
    if levels := [each.level for each in present(camp).values()]:
        with suppress(SetupError):
            level = level_of(levels, camp.options.model_copy(update=terms))
    return {
        **journey.model_dump(),
        **terms,
        "name": scenario.name if scenario else dungeons.NAME,
        "introduction": scenario.introduction if scenario and not journey.is_casual else "",
        "level": level
        and {
            "number": level.number,
            "monsters": level.of_monsters,
            "traps": level.trap_damage,
            "gold": level.gold_per_token,
            "xp": level.success_xp,
        },
    }
