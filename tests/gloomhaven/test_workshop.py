"""Trying entries out, and cards that people resolve."""

import json
from dataclasses import replace

import pytest

from tablewright.engine.match import Match
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.options import GloomhavenOptions
from tablewright.games.gloomhaven.rules.board import Pause
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.turn import BASIC_ATTACK, BASIC_MOVE
from tablewright.games.gloomhaven.ruleset import GloomhavenRules
from tablewright.games.inspection import inspected
from tablewright.games.setup import prepare_from, stack_packs
from tablewright.packs import rewriting
from tablewright.packs.pack import Pack
from tablewright.tables import workbench
from tests.conformance.correcting import correct
from tests.gloomhaven.arena import LIBRARY, Fight, arena, hero, monster
from tests.gloomhaven.outset import until

STARTER = next(iter(LIBRARY.scenarios))
BY_HAND = {
    "cards.csv": "name,class,initiative,top,bottom,manual\nWish,Brute,1,Make a wish!,Or don't,x",
    "items.csv": "name,slot,use,cost,text,manual\nLamp,small,consumed,5,Rub it: see,yes",
    "tactics.csv": "name,deck,initiative,text,manual\nSulk,Poacher,1,It sulks & pouts,yes",
}


def pack(files):
    return Pack("Mine", "gloomhaven", False, tuple(files.items()))


def tried(kind, id, files=None):
    """As the first cards are chosen."""
    stack = stack_packs("gloomhaven", [pack(files)] if files else [])
    trial = GLOOMHAVEN.trial(
        inspected("gloomhaven", stack[-1]).content if files else LIBRARY, kind, id
    )
    setup = prepare_from(stack, "gloomhaven", trial.scenario, trial.players, trial.options)
    return until(Fight(setup.begin(1)), "lead")


def round_trips(fight):
    rules, state = fight.match.rules, fight.match.segments[-1].checkpoint
    saved = json.dumps(rules.dump(state))
    return json.dumps(rules.dump(rules.load(json.loads(saved)))) == saved


def test_every_built_in_entry_is_sound_as_a_copy_and_its_trial_starts():
    originals, stack = workbench.originals("gloomhaven"), stack_packs("gloomhaven")
    tables, rows = [], {}
    for source in originals.sources:
        name = f"{source.name[:55]} 2"
        if source.is_toml:
            tables.append(rewriting.table_text(stack[0], source, name))
        else:
            rows.setdefault(source.kind, []).append(source.fields | {"name": name})
    for kind, listed in rows.items():
        for row in listed:
            fields = "".join(f"{key} = {json.dumps(cell)}\n" for key, cell in row.items())
            tables.append(f"[[{kind}]]\n{fields}")
    copies = inspected("gloomhaven", pack({"all.toml": "\n".join(tables)}))
    assert (len(copies.sources), copies.problems) == (len(originals.sources), [])
    untried = set()
    for source in copies.sources:
        face = copies.face_of(source)
        if trial := face and GLOOMHAVEN.trial(copies.content, source.kind, face["id"]):
            options = GloomhavenOptions(**trial.options)
            rules = GloomhavenRules(copies.content, trial.scenario or STARTER, 2, options)
            assert len(rules.start(1).hands[0].cards) > 1
        else:
            untried.add(source.kind)
    assert untried == {"achievements", "events", "envelopes", "records", "quests"}


def test_a_card_of_any_level_is_in_the_first_hand():
    for card in [each for each in LIBRARY.classes["bellwarden"].cards if each.level in (0, 9)]:
        assert f"card:{card.id}" in tried("cards", card.id).options


def test_an_item_is_equipped_in_place_of_what_the_class_would_wear():
    item = [each for each in LIBRARY.items.values() if each.slot == "small"][-1]
    assert item in tried("items", item.id).board.heroes[0].items


@pytest.mark.parametrize(("kind", "id"), [("monsters", "poacher"), ("bosses", "mother-silt")])
def test_a_foe_is_met_at_once(kind, id):
    fight = tried(kind, id)
    assert {each.breed for each in fight.board.monsters()} == {id}
    assert round_trips(fight)


@pytest.mark.parametrize(
    ("kind", "id", "words"),
    [
        ("summons", "bolt-turret", "Summon Bolt Turret"),
        ("shapes", "lance", "Attack 2, Area lance"),
        ("goals", "reaper", "Finish with 5 or more kills"),
        ("rooms", "the-cold-forge", "The Cold Forge"),
    ],
)
def test_a_summon_shape_goal_or_room_is_there_from_the_start(kind, id, words):
    fight = tried(kind, id)
    assert words in repr([fight.match.view(0), fight.log])
    assert round_trips(fight)


def test_a_class_with_no_cards_yet_plays_with_blanks():
    fight = tried("classes", "bard", {"classes.csv": "name,hand size,hit points\nBard,3,6"})
    assert [each.name for each in fight.game.hands[0].cards] == ["Blank 1", "Blank 2", "Blank 3"]
    assert round_trips(fight)


def test_a_sealed_entry_shows_its_opening_and_nothing_that_follows():
    catalogue = GLOOMHAVEN.catalogue(LIBRARY)
    for kind in ("rooms", "events", "envelopes", "records", "quests"):
        assert set(catalogue[kind][0]) == {"id", "name", "story", "is_spoiler"}
    assert set(catalogue["bands"][0]) == {"id", "name"}


def test_manual_entries_are_listed_and_shown_as_written():
    found = inspected("gloomhaven", pack(BY_HAND))
    assert GLOOMHAVEN.manual_cards(found.content) == ["Wish", "Lamp", "Sulk"]
    faces = [found.face_of(each) for each in found.sources]
    assert [each["text"] for each in faces] == [
        "Make a wish! / Or don't",
        "Rub it: see",
        "It sulks & pouts",
    ]
    assert all(each["is_manual"] for each in faces)


def test_a_correction_after_a_manual_half_keeps_the_whole_turn():
    fight = arena("A . g", A=hero("By hand: halve a foe", "Move 1. Infuse Ice"), g=monster())
    fight.bottom().choose(fight.hex(1)).top()
    assert "“halve a foe” The host should resolve it with Menu → Correct the table" in fight.log[-1]
    correct("gloomhaven", fight.match, f"{fight.g.key}:hit-points", 5)
    fight.choose("resolved-and-lost")
    assert (fight.g.hit_points, fight.where("A"), fight.board.elements["ice"]) == (5, (1, 0), 1)
    assert [each.id for each in fight.A.lost] == ["first"]
    assert not any("starts again" in line for line in fight.log)


def test_a_turn_that_waits_on_a_manual_card_is_saved_and_goes_on():
    fight = tried("cards", "wish", BY_HAND).choose("card:wish")
    until(fight, "action").choose("top:wish")
    rules, state = fight.match.rules, fight.match.segments[-1].checkpoint
    loaded = rules.load(json.loads(json.dumps(rules.dump(state))))
    assert (loaded.board.active, loaded.board.pause) == ("hero-1", Pause("wish", (False,)))


def test_after_a_manual_top_only_the_other_cards_bottom_is_left():
    fight = arena("A .", A=hero("By hand: muse")).top().choose("resolved")
    assert fight.options == ["bottom:second", "basic-bottom:second"]
    assert [each.id for each in fight.A.discard] == ["first"]


def test_a_character_may_be_corrected_out_of_the_game_in_mid_turn():
    fight = arena("A B", A=hero("By hand: die nobly"), B=hero(initiative=20)).top()
    correct("gloomhaven", fight.match, "hero-1:hit-points", 0)
    assert (fight.A.is_exhausted, fight.decision.seat) == (True, 1)


def test_a_manual_item_is_used_up_and_stays_so_after_a_correction():
    fight = until(tried("items", "lamp", BY_HAND), "action")
    while "item:lamp" not in fight.options:
        fight.choose(fight.options[0])
    correct("gloomhaven", fight.choose("item:lamp").match, "elements:fire", "strong")
    assert (fight.board.heroes[0].used, fight.board.elements["fire"]) == (["lamp"], 2)
    assert "item:lamp" not in fight.options


def test_a_manual_tactic_stops_for_each_monster():
    fight = until(tried("tactics", "sulk", BY_HAND), "by-hand")
    first = fight.board.active
    correct("gloomhaven", fight.match, f"{first}:remove", "yes")
    assert (fight.decision.kind, fight.board.active != first) == ("by-hand", True)
    assert "focuses on" in " ".join(until(fight.choose("plain-turn"), "action").log)


def test_the_bot_plays_a_basic_action_rather_than_a_manual_one():
    fight = arena("A .", A=hero("By hand: muse", "By hand: mope"))
    while fight.match.round == 1:
        fight.match.let_bot_choose(0, HeuristicBot())
    assert not any("by hand" in line for line in fight.log)


def test_ten_thousand_cards_of_one_class_can_be_set_out_and_chosen_among():
    brute = LIBRARY.classes["brute"]
    many = {
        f"c{n}": Card(f"c{n}", "C", "brute", 1, 9, BASIC_ATTACK, BASIC_MOVE) for n in range(10_000)
    }
    classes = LIBRARY.classes | {"brute": replace(brute, cards=(*brute.cards, *many.values()))}
    library = replace(LIBRARY, cards=LIBRARY.cards | many, classes=classes)
    match = Match.begin(GloomhavenRules(library, STARTER, 2, GloomhavenOptions()), 1)
    while match.round < 2:
        match.let_bot_choose(match.questions[0].seat, HeuristicBot())
    assert len(match.state.hands[0].bench) > 10_000
