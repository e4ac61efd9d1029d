"""The built-in campaign: its size, its map, and playing it through."""

import inspect
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import travel
from tablewright.games.gloomhaven.campaign.phrases import CAREER
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON
from tablewright.games.setup import stack_packs
from tests.campaigns.troupe import Troupe
from tests.gloomhaven.arena import LIBRARY
from tests.gloomhaven.company import DEEDS, RULES, Company

LORE = LIBRARY.lore
BUILT_IN = stack_packs("gloomhaven")
MOST_TRIES = 25


def open_to(camp):
    return [id for id in camp.state.unlocked if not travel.why_barred(camp, id)]


def win_by_decree(party, scenario, luck, **tallies):
    """From the city, with an event there and any on the road decided at random."""
    for deed in (["go-home"], ["seek-city-event"], ["set-out", scenario]):
        with suppress(Refusal):
            party.do(*deed)
        if party.world.event:
            party.do("decide", party.world.event, luck.randrange(2))
    party.decree("win", **tallies)


def way_to_an_ending():
    """A short one: a way that gets there, less each scenario that it can do without."""

    def ends(way):
        party = Company("bot", "bot", packs=BUILT_IN)
        for scenario in way:
            if scenario not in open_to(party.camp):
                return False
            party.win(scenario)
        return bool(party.world.ending)

    party = Company("bot", "bot", packs=BUILT_IN)
    while not party.world.ending:
        party.win(open_to(party.camp)[0])
    way = party.world.completed
    for scenario in reversed(way):
        shorter = [each for each in way if each != scenario]
        way = shorter if ends(shorter) else way
    return way


def fight_until_won(troupe, scenario):
    """Each try is from the city, after its event."""
    for _ in range(MOST_TRIES):
        for deed, arguments in (("seek-city-event", {}), ("set-out", {"scenario": scenario})):
            troupe.do(deed, **arguments)
            if event := troupe.state.event:
                troupe.do("decide", event=event, option=len(troupe.state.journal) % 2)
        troupe.fight(seed=troupe.campaign.revision)
        troupe.do("go-home")
        if scenario in troupe.state.completed:
            return
    pytest.fail(f"bots can't win {scenario}")


@pytest.mark.rule("GH-158")
def test_the_campaign_starts_with_its_decks_full_and_one_class_sealed():
    world = Company("host", packs=BUILT_IN).world
    assert [len(world.events[deck]) for deck in ("road", "city")] == [30, 30]
    assert min(len(LORE.locations), len(world.quest_deck)) >= 12
    (sealed,) = (id for id, each in LIBRARY.classes.items() if each.is_sealed)
    assert any(each.unlocks.ids == (sealed,) for each in LORE.quests.values())


@pytest.mark.rule("GH-158")
def test_each_class_brings_road_and_city_events():
    for id, hero_class in LIBRARY.classes.items():
        for way in ("retired_with", "unlocked_with")[: 1 + hero_class.is_sealed]:
            decks = {each.deck for each in LORE.events.values() if getattr(each, way) == id}
            assert decks == {"road", "city"}, f"{way} {id}"


def test_every_option_of_every_event_always_has_an_outcome():
    for event in LORE.events.values():
        for choice, outcomes in event.options:
            needs = [[need.kind for need in each.needs] for each in outcomes]
            assert [] in needs or ["otherwise"] in needs, f"{event.name}: {choice}"


def test_whatever_the_party_chooses_it_reaches_an_ending_and_some_party_sees_each_place(thorough):
    played, endings = set(), set()
    for seed in range(300):
        luck, party = random.Random(seed), Company("bot", "bot", packs=BUILT_IN, seed=seed)
        while ahead := open_to(party.camp):
            win_by_decree(party, luck.choice(ahead), luck, xp=8, money=5)
        assert party.world.ending, f"seed {seed} stops after {party.world.completed}"
        played.update(party.world.completed)
        endings.add(party.world.ending)
        is_all_seen = len(endings) == sum(bool(each.ending) for each in LORE.locations.values())
        if is_all_seen and played == set(LORE.locations) and seed >= 8 and not thorough:
            break
    assert (played, is_all_seen) == (set(LORE.locations), True)


def random_arguments(party, deed, luck):
    world, member = party.world, luck.choice(list(party.camp.players))
    character = world.characters.get(member)
    hero_class = LIBRARY.classes[character.hero_class if character else "brute"]
    choices = {
        "member": [member],
        "hero_class": [*LIBRARY.classes],
        "name": ["Al", "Bo", "Brute"],
        "level": [1, 1, 2],
        "quest": [*(character.quests if character else []), "moon"],
        "card": [each.id for each in hero_class.cards],
        "perk": [each.id for each in hero_class.perks],
        "item": [*(character.items if character else []), *world.spoils, *list(LIBRARY.items)[:9]],
        "event": [world.event],
        "option": [0, 1],
        "scenario": [*open_to(party.camp) * 3, *world.unlocked, RANDOM_DUNGEON, "moon"],
        "difficulty": ["easy", "very-hard"],
        "party": [0, 1, 9],
        "is_present": [True, True, False],
        "is_casual": [False, False, True],
        "open_hands": [True, False],
    }
    _, *names = inspect.signature(DEEDS[deed].function).parameters
    return {name: luck.choice(choices[name]) for name in names}


def get_going(party):
    """As anyone could: settle the event, bring three along, do what is due, and pick a place."""
    if party.world.event:
        party.do("decide", party.world.event, 0)
    for member in party.camp.players:
        party.do("attend", member, member <= 3)
    for _ in range(3):  # one's retirement may earn another a level
        for member in party.camp.present:
            party.do("choose-for-me", member)
    if not party.world.journey:
        party.go(RANDOM_DUNGEON)
    for member in party.camp.present:
        party.do("choose-for-me", member)


def test_random_deeds_meet_only_refusals_and_never_strand_the_party(thorough):
    done = set()
    for seed in range(60 if thorough else 4):
        luck = random.Random(seed)
        party = Company("host", "host", "bot", "host", "bot", packs=BUILT_IN, seed=seed)
        for _ in range(15):
            for deed in luck.choices(list(DEEDS), k=40):
                with suppress(Refusal):
                    party.do(deed, **random_arguments(party, deed, luck))
                    done.add(deed)
            RULES.check(replace(party.camp, state=RULES.state(**party.world.model_dump())))
            get_going(party)
            tallies = {each: luck.randrange(20) for each in CAREER} | {"checkmarks": 1}
            party.decree(luck.choice(["win", "win", "loss"]), **tallies)
    assert len(set(DEEDS) - done) <= (0 if thorough else 3)


def test_bots_play_the_campaign_from_its_first_characters_to_its_ending(open_tables, thorough):
    troupe = Troupe(open_tables(), "gloomhaven", "bot", "bot")
    troupe.do("set-difficulty", difficulty="easy")
    for scenario in way_to_an_ending():
        fight_until_won(troupe, scenario)
    world = troupe.state
    assert world.ending
    assert max(each.level for each in [*world.characters.values(), *world.retired]) > 1
    assert any(each.items for each in world.characters.values()) or world.retired
    assert {each.name for each in LORE.events.values()} & {each.title for each in world.journal}
    if thorough:
        while ahead := open_to(troupe.camp):
            fight_until_won(troupe, ahead[0])
        for seed in range(MOST_TRIES):
            if not troupe.state.retired:
                troupe.do("set-out", scenario=RANDOM_DUNGEON)
                troupe.fight(seed)
        assert troupe.state.retired
