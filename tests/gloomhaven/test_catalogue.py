"""Checks over all of the built-in content."""

import csv
import re
from collections import Counter
from statistics import mean

import pytest

from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.cards.goals import printed_goal
from tablewright.games.gloomhaven.cards.printing import printed
from tablewright.games.gloomhaven.cards.schema import SLOTS
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.rules import scenario, script
from tablewright.games.gloomhaven.rules.modifiers import base_deck
from tablewright.games.setup import prepare
from tablewright.lab.simulation import simulate
from tablewright.web.assets import emblems
from tests.gloomhaven.arena import LIBRARY

MONSTERS = [each for each in LIBRARY.breeds.values() if not each.is_boss]
BOSSES = [each for each in LIBRARY.breeds.values() if each.is_boss]
SCENARIOS = list(LIBRARY.scenarios.values())
SPOTS = [spot for each in SCENARIOS for spot in each.key.values()]
HALVES = [half for card in LIBRARY.cards.values() for half in (card.top, card.bottom)]
ACTIONS = [
    *HALVES,
    *[each.action for each in [*LIBRARY.items.values(), *LIBRARY.tactics.values()]],
    *[special for boss in BOSSES for special in boss.specials],
]
ABILITIES = [each for action in ACTIONS for it in action.abilities for each in (it, *it.inner)]
CLAUSES = [clause for ability in ABILITIES for clause in ability.clauses]
RIDERS = [rider for each in [*ABILITIES, *CLAUSES] for rider in each.riders]
each_class = pytest.mark.parametrize("it", LIBRARY.classes.values(), ids=LIBRARY.classes)
each_scenario = pytest.mark.parametrize("it", SCENARIOS, ids=LIBRARY.scenarios)


def words(names):
    return {getattr(script, name) for name in names.split()}


def column(sheet, *names):
    with (GLOOMHAVEN.folder / "content" / f"{sheet}.csv").open(encoding="utf-8") as file:
        return [row[name] for row in csv.DictReader(file) for name in names]


def test_there_is_enough_of_everything():
    assert (len(LIBRARY.classes), len(MONSTERS), len(BOSSES)) == (7, 17, 6)
    assert (len(LIBRARY.goals), len(LIBRARY.items), len(SCENARIOS)) == (24, 59, 16)


@each_class
def test_a_class_has_a_hand_three_more_cards_and_two_at_each_later_level(it):
    later = dict.fromkeys(range(2, 10), 2)
    assert Counter(card.level for card in it.cards) == {1: it.hand_size, 0: 3} | later
    assert len({card.initiative for card in it.cards}) == len(it.cards)


@each_class
def test_a_class_has_fifteen_perks_and_none_removes_a_card_that_another_must_add(it):
    perks = [perk for perk in it.perks for _ in range(perk.boxes)]
    assert len(perks) >= 15
    assert Counter(card for perk in perks for card in perk.removes) <= Counter(base_deck())


def test_only_the_bellwarden_is_sealed():
    assert [each.name for each in LIBRARY.classes.values() if each.is_sealed] == ["Bellwarden"]


def test_no_two_cards_share_a_name_or_a_top():
    assert len(column("cards", "name")) == len(LIBRARY.cards) == len({*column("cards", "top")})


def test_a_half_with_charges_says_that_it_is_lost():
    charged = [text for text in map(printed, HALVES) if re.search(r"\d charge", text)]
    assert charged
    assert [text for text in charged if not text.endswith("Lost.")] == []


@pytest.mark.parametrize(
    ("id", "way", "marks"),
    [
        ("brute", "Shoves foes", {"Push|Pull": 2, "Shield|Retaliate": 3}),
        ("spellweaver", "Burns cards", {"Lost": 5, "Infuse": 5, "consume": 4, "Recover all": 1}),
        ("scoundrel", "flanked, or left alone", {"flanked": 3, "isolated": 3, "Double": 3}),
        ("tinkerer", "Heals, lays traps", {"Heal": 4, "Trap": 2, "Summon": 2}),
        ("cragheart", "Raises obstacles", {"Create": 2, "Destroy": 1, "obstacle": 3}),
        ("mindthief", "augments", {"Augment": 3, "Control": 2}),
        ("bellwarden", "toll every turn", {"Persistent: as your turn": 3, "Bless|Curse": 2}),
    ],
)
def test_a_classs_way_to_play_shows_in_its_first_hand(id, way, marks):
    it = LIBRARY.classes[id]
    texts = [printed(card.top) + printed(card.bottom) for card in it.cards if card.level == 1]
    assert way in it.flavor
    for mark, cards in marks.items():
        assert len([text for text in texts if re.search(mark, text)]) >= cards, mark


def test_each_half_fits_on_its_card():
    assert [text for text in map(printed, HALVES) if len(text) > 85] == []


@pytest.mark.parametrize("it", LIBRARY.breeds.values(), ids=LIBRARY.breeds)
def test_a_monster_has_eight_cards_and_grows_over_eight_levels(it):
    assert len(it.deck) == len(it.normal) == len(it.elite) == 8
    assert sum(card.shuffles for card in it.deck) >= 2
    for levels in (it.normal, it.elite):
        for number in ("hit_points", "move", "attack", "range"):
            series = [getattr(stats, number) for stats in levels]
            assert series == sorted(series)
    for normal, elite in zip(it.normal, it.elite, strict=True):
        assert it.is_boss or elite.hit_points > normal.hit_points


def test_the_items_cover_every_slot_and_kind_of_use():
    items = LIBRARY.items.values()
    assert {item.slot for item in items} == set(SLOTS)
    assert {item.use for item in items} == {script.SPENT, script.CONSUMED, ""}
    assert any(item.action.abilities[0].lasting.charges for item in items)
    assert any(item.penalty for item in items)
    assert any(item.action.is_unrecoverable for item in items)


def test_each_prosperity_level_brings_at_least_three_dearer_items_to_a_shop_of_45():
    items = LIBRARY.items.values()
    costs = [[item.cost for item in items if item.prosperity == level] for level in range(1, 10)]
    assert sum(map(len, costs)) == 45
    assert min(map(len, costs)) >= 3
    assert [*map(mean, costs)] == sorted(map(mean, costs))
    assert all(max(each) <= 15 * (level + 1) for level, each in enumerate(costs, 1))


def test_six_random_designs_and_eight_unique_rewards_are_in_no_shop():
    unsold = [item for item in LIBRARY.items.values() if not item.prosperity]
    designs = [item for item in LIBRARY.items.values() if item.is_random_design]
    assert len(designs) == 6
    assert [item.copies for item in unsold if item not in designs] == [1] * 8
    assert len(unsold) == 6 + 8


def test_the_first_shop_stocks_the_kits_of_any_four_classes():
    wanted = Counter(item for each in LIBRARY.classes.values() for item in each.kit)
    assert {item.prosperity for item in wanted} == {1}
    assert [item.name for item, kits in wanted.items() if item.copies < min(kits, 4)] == []


def test_every_verb_rider_and_moment_is_used():
    assert {each.verb for each in ABILITIES} == words(
        "ATTACK MOVE HEAL SHIELD RETALIATE LOOT DAMAGE APPLY TRAP REMOVE_TRAP CREATE DESTROY SHIFT "
        "SUMMON RECOVER REFRESH CONTROL GRANT SPECIAL BONUS"
    )
    assert {each.kind for each in RIDERS} == words(
        "MORE RANGE TARGET PIERCE PUSH PULL CONDITION JUMP ADVANTAGE ADD_TARGET DOUBLE XP INFUSE "
        "HEAL_SELF SHIELD_SELF AREA"
    )
    assert {each.per for each in RIDERS if each.per} == words(
        "PER_HEX_MOVED PER_ADJACENT_ENEMY PER_ADJACENT_OBSTACLE PER_CONDITION PER_LOST_CARD"
    )
    bonuses = [each.lasting for each in ABILITIES if each.lasting]
    assert {each.moment for each in bonuses} == words(
        "ATTACK MOVE HEAL SHIELD RETALIATE MELEE RANGED FLYING CANCEL EVADE TURN_START TURN_END "
        "KILL TURN"
    )
    assert {each.duration for each in bonuses} == words("ROUND PERSISTENT AUGMENT CHARGES ON_USE")


def test_every_condition_element_shape_and_summon_is_used():
    used = {each.name for each in RIDERS if each.kind == script.CONDITION}
    assert used == {*script.CONDITIONS} - {"regenerate"}  # which is there for packs
    elements = {*script.ELEMENTS, script.ANY}
    assert {element for action in ACTIONS for element in action.infuses} == elements
    assert {element for clause in CLAUSES for element in clause.consumes} == elements
    assert {each.shape for each in RIDERS if each.shape} == {*LIBRARY.shapes.values()}
    assert {each.name for each in ABILITIES if each.verb == script.SUMMON} >= {*LIBRARY.companions}


def test_the_sheets_are_written_as_the_cards_print():
    perks = [perk for each in LIBRARY.classes.values() for perk in each.perks]
    specials = [special for boss in BOSSES for special in boss.specials]
    assert column("cards", "top", "bottom") == [printed(half) for half in HALVES]
    assert column("items", "text") == [printed(each.action) for each in LIBRARY.items.values()]
    assert column("tactics", "text") == [printed(each.action) for each in LIBRARY.tactics.values()]
    assert column("bosses", "special 1", "special 2") == [printed(each) for each in specials]
    assert column("perks", "text") == [printing.perk(each) for each in perks]
    assert column("goals", "text") == [printed_goal(each) for each in LIBRARY.goals.values()]


def test_every_emblem_can_be_drawn():
    kinds = (LIBRARY.classes, LIBRARY.breeds, LIBRARY.items, LIBRARY.companions)
    pictured = [each for kind in kinds for each in kind.values()]
    pictured += [spot for spot in SPOTS if spot.emblem or spot.stats]
    assert [(each.name, each.emblem) for each in pictured if each.emblem not in emblems()] == []


def test_the_scenarios_use_every_goal_overlay_special_rule_and_monster():
    assert {each.goal for each in SCENARIOS} == {"kill all", "kill", "loot", "survive", "escort"}
    assert {mark for each in SCENARIOS for mark in each.layout.marks} >= set("1=^~%#$")
    kinds = {"monster", "treasure", "plate", "mark", "objective", "ally"}
    assert {spot.kind for spot in SPOTS} == kinds
    happenings = [happening for each in SCENARIOS for happening in each.happenings]
    moments = {"start", "door", "round", "every", "plate", "death"}
    assert {each.when for each in happenings} == moments
    for effect in ("spawns", "opens", "harm", "penalty"):
        assert any(getattr(each, effect) for each in happenings), effect
    assert {spot.name for spot in SPOTS if spot.kind == scenario.MONSTER} == {*LIBRARY.breeds}


@each_scenario
def test_a_scenario_has_two_to_four_rooms_a_story_and_its_special_rules_in_words(it):
    assert 2 <= len(it.layout.rooms) <= 4
    assert all((it.introduction, it.conclusion, LIBRARY.summaries[it.id]))
    assert any(each.story for each in it.happenings)
    assert it.rules or not any(e.spawns or e.opens or e.harm or e.penalty for e in it.happenings)


@each_scenario
def test_a_scenario_grows_with_the_party(it):
    ranks = [spot.ranks for spot in it.key.values() if spot.kind == scenario.MONSTER]
    weights = {"none": 0, "normal": 1, "elite": 2}
    two, three, four = (sum(weights[each[size]] for each in ranks) for size in range(3))
    assert two < three < four


@each_scenario
def test_every_hex_sees_its_neighbours_with_the_doors_open_or_shut(it):
    layout = it.layout
    for grid in (layout.whole, layout.grid(list(range(len(layout.rooms))), [])):
        pairs = [(cell, other) for cell in grid.floor for other in grid.neighbors[cell]]
        assert [(grid.hexes[a], grid.hexes[b]) for a, b in pairs if not grid.sees(a, b)] == []


@each_scenario
def test_every_hex_can_be_reached_without_crossing_an_obstacle_or_objective(it):
    layout = it.layout
    solid = {"#", *[letter for letter, spot in it.key.items() if spot.kind == scenario.OBJECTIVE]}
    floor = {cell for cell, mark in enumerate(layout.marks) if mark not in solid}
    reached = layout.cells_marked(scenario.START)[:1]
    for cell in reached:
        reached += [c for c in layout.whole.neighbors[cell] if c in floor and c not in reached]
    assert set(reached) == floor


@each_scenario
@pytest.mark.parametrize(("level", "character_level"), [(0, 1), (7, 9)])
def test_the_lowest_and_highest_levels_play_to_an_end(it, level, character_level):
    classes = [*LIBRARY.classes, *LIBRARY.classes][SCENARIOS.index(it) % 7 :: 3][:2]
    options = {"level": level, "character_levels": [character_level], "classes": classes}
    tally = simulate(prepare("gloomhaven", it.id, 2, options), "heuristic", 1, 1, 1)
    assert set(tally.outcomes) <= {"win", "loss"}
