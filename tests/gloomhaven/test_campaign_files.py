"""A campaign as a file."""

import json
from dataclasses import replace

import pytest

from tablewright.games.saves import SaveError, blaming_the_save
from tests.campaigns.troupe import Troupe, play_out
from tests.gloomhaven.company import RULES, Company
from tests.gloomhaven.hamlet import DUNGEON, hamlet


@pytest.fixture
def troupe(open_tables):
    return Troupe(open_tables(), "gloomhaven", "bot", "bot", packs=hamlet(DUNGEON))


def exported(troupe):
    return json.loads(troupe.campaigns.export(troupe.id))


def move_to_a_copy(troupe):
    before = troupe.state
    for chapter in before.journal:
        chapter.table = ""
    troupe.id = troupe.campaigns.import_file(exported(troupe)).id
    assert troupe.state == before


def test_a_campaign_goes_on_from_a_file_made_at_any_moment(troupe):
    troupe.do("seek-city-event")
    move_to_a_copy(troupe)
    troupe.do("decide", event=troupe.state.event, option=0)
    for scenario in ("random-dungeon", "vault", "ford"):
        troupe.do("set-out", scenario=scenario)
        move_to_a_copy(troupe)
        if event := troupe.state.event:
            troupe.do("decide", event=event, option=0)
        troupe.begin()
        move_to_a_copy(troupe)
        troupe.settle(play_out(troupe.tables, troupe.begin()))
        move_to_a_copy(troupe)
    assert troupe.state.completed == ["vault", "ford"]


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("playing", 1, "refers to 1"),
        ("parties.0.place", "moon", "'moon'"),
        ("parties.0.reputation", 21, "reputation"),
        ("parties.0.achievements", ["moon"], "'moon'"),
        *[
            (name, ["moon"], "'moon'")
            for names in (
                ("achievements", "classes", "designs", "second_hand", "spoils", "design_deck"),
                ("unlocked", "completed", "scenario_deck", "quest_deck", "envelopes", "records"),
                [f"characters.1.{it}" for it in ("items", "cards", "hand", "quests", "perks")],
            )
            for name in names
        ],
        ("event", "moon", "'moon'"),
        ("events", {}, "'road'"),
        ("events.road", ["city-1"], "'city-1'"),
        ("looted", {"vault": "G"}, "'G'"),
        ("looted", {"vault": "PP"}, "treasure 'P' twice"),
        ("journey", {"scenario": "tower", "is_casual": False, "met_event": False}, "'tower'"),
        ("omens.conditions", ["moon"], "unknown condition"),
        ("characters.7", {"name": "Al", "hero_class": "sage"}, "refers to 7"),
        ("characters.1.hero_class", "moon", "'moon'"),
        ("characters.1.hero_class", "cragheart", "class 'cragheart' twice"),
        ("characters.1.cards", ["sage-2a"], "'sage-2a'"),
        ("characters.1.items", ["cap", "cap"], "item 'cap' twice"),
        ("characters.1.equipped", ["cap"], "'cap'"),
        ("characters.1.perks", ["brute-steady"] * 2, "has only 1"),
        ("characters.1.must_retire", True, "has not fulfilled"),
        ("characters.1", {"name": "Al", "hero_class": "sage"}, "lacks a personal quest"),
        ("characters.1.gold", -1, "gold"),
    ],
)
def test_a_damaged_world_is_refused(path, value, complaint):
    camp = Company("bot", "bot").camp
    state = part = camp.state.model_dump(mode="json")
    *way, last = path.split(".")
    for step in way:
        part = part[int(step) if isinstance(part, list) else step]
    part[last] = value
    with pytest.raises(SaveError, match=complaint), blaming_the_save():
        RULES.check(replace(camp, state=RULES.state.model_validate(state)))


def test_a_damaged_file_adds_no_campaign(troupe):
    file = exported(troupe)
    file["state"]["unlocked"].append("moon")
    with pytest.raises(SaveError, match="'moon'"):
        troupe.campaigns.import_file(file)
    assert len(troupe.campaigns.labels()) == 1
