"""Where the party may go, setting out, and coming home."""

from tablewright.games.campaigns.contract import Fight
from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import errands, events
from tablewright.games.gloomhaven.campaign.characters import NO_FREE_CLASS, duty_of, free_classes
from tablewright.games.gloomhaven.campaign.conditions import unmet
from tablewright.games.gloomhaven.campaign.schema import CITY, ROAD
from tablewright.games.gloomhaven.campaign.state import (
    Company,
    Difficulty,
    Journey,
    Party,
    present,
)
from tablewright.games.gloomhaven.campaign.town import require_city, require_no_event
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON
from tablewright.games.gloomhaven.options import MAX_PARTY, MIN_PARTY, Adventurer
from tablewright.games.naming import checked_words

MAX_PARTIES = 8
MAX_PARTY_NAME = 40


def why_barred(camp: Company, scenario: str) -> str:
    """Why it can't be played as part of the campaign, if it can't."""
    if scenario not in camp.state.unlocked:
        return "That is not on the map."
    if scenario in camp.state.completed:
        return "It has been completed, and can now be played only casually."
    needs = unmet(camp, camp.content.lore.locations[scenario].needs)
    return f"It needs {' and '.join(each.text for each in needs)}." if needs else ""


def has_road_event(camp: Company, scenario: str) -> bool:
    place = camp.state.party.place
    return place != scenario and place not in camp.content.lore.locations[scenario].links


def why_not_ready(camp: Company) -> str:
    people = [member for member in camp.present if not camp.players[member].is_bot]
    if any(member not in camp.state.characters for member in people) and not free_classes(camp):
        return NO_FREE_CLASS
    duties = [
        f"{camp.players[member].name} has to {duty}"
        for member in people
        if (duty := duty_of(camp, member))
    ]
    if duties:
        return f"{'; '.join(duties)}."
    size = len(present(camp))
    if size < MIN_PARTY:
        return f"A party needs {MIN_PARTY} characters. Add a player or a bot, or have one rejoin."
    return f"A party is at most {MAX_PARTY}. Someone has to sit out." if size > MAX_PARTY else ""


def _require_ready(camp: Company) -> None:
    require_no_event(camp)
    if obstacle := why_not_ready(camp):
        raise Refusal(obstacle)


def set_out(camp: Company, scenario: str, is_casual: bool = False) -> None:
    """A random dungeon is always casual."""
    world = camp.state
    if world.journey:
        raise Refusal("The party has already set out.")
    _require_ready(camp)
    if scenario == RANDOM_DUNGEON and camp.content.dungeon.are_enough():
        is_casual = True
    elif (barred := why_barred(camp, scenario)) and not (is_casual and scenario in world.unlocked):
        raise Refusal(barred)
    world.news_from = len(world.journal)
    for member in present(camp):
        if camp.players[member].is_bot:
            errands.stock_up(camp, member)
    met_event = not is_casual and has_road_event(camp, scenario) and events.draw(camp, ROAD)
    world.journey = Journey(scenario=scenario, is_casual=is_casual, met_event=met_event)


def turn_back(camp: Company) -> None:
    journey = camp.state.journey
    if journey is None:
        raise Refusal("The party has not set out.")
    if journey.met_event:
        raise Refusal("There is no turning back once the road has had its say.")
    camp.state.journey = None


def go_home(camp: Company) -> None:
    world = camp.state
    if world.journey or world.party.place == CITY:
        raise Refusal("The party is on its way, or in the city already.")
    world.party.place, world.has_had_city_event = CITY, False
    camp.begin_chapter("Back in the city")


def set_difficulty(camp: Company, difficulty: Difficulty, open_hands: bool = False) -> None:
    camp.state.difficulty, camp.state.open_hands = difficulty, open_hands


def next_fight(camp: Company) -> Fight:
    world, party = camp.state, present(camp)
    _require_ready(camp)
    if (journey := world.journey) is None:
        raise Refusal("Choose where to go.")
    fields = set(Adventurer.model_fields)
    options = {
        "party": [each.model_dump(include=fields) for each in party.values()],
        "omens": world.omens.model_dump(),
        "looted": world.looted.get(journey.scenario, ""),
        "is_casual": journey.is_casual and journey.scenario != RANDOM_DUNGEON,
        "difficulty": world.difficulty,
        "open_hands": world.open_hands,
    }
    return Fight(journey.scenario, list(party), options)


def name_party(camp: Company, name: str) -> None:
    camp.state.party.name = checked_words("A party's name", name, MAX_PARTY_NAME)


def form_party(camp: Company, name: str) -> None:
    """Another in the same world, with a reputation and achievements of its own."""
    parties = camp.state.parties
    if len(parties) >= MAX_PARTIES:
        raise Refusal(f"A world has at most {MAX_PARTIES} parties.")
    parties.append(Party(name=checked_words("A party's name", name, MAX_PARTY_NAME)))
    play_as(camp, len(parties) - 1)


def play_as(camp: Company, party: int) -> None:
    require_city(camp)
    if party not in range(len(camp.state.parties)):
        raise Refusal("There is no such party.")
    camp.state.playing = party
