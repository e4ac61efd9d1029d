"""What `pack check` finds: everything at once, and what loads but can't work."""

import pytest

from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.gloomhaven.survey import survey
from tablewright.games.inspection import inspected
from tablewright.packs.pack import Pack
from tablewright.tables.workbench import originals
from tests.gloomhaven.arena import LIBRARY

EXAMPLE = {
    each.name: each.read_text(encoding="utf-8")
    for each in sorted((GLOOMHAVEN.folder / "example").iterdir())
    if each.name != "pack.toml"
}
MISTAKES = [
    ("bosses.csv", "Poison, Stun", "Poison, Stnu", "row 2, immunities"),
    ("cards.csv", "Attack 3, Push", "Atack 3, Push", "row 2, top"),
    ("cards.csv", "1,41,", "1,141,", "row 3, initiative"),
    ("classes.csv", "Stout Gaiters", '"Stout Gaiters, Red Tonik"', "row 2, items"),
    ("goals.csv", "more kills", "more kils", "row 2, text"),
    ("items.csv", "Jump", "Jmup", "row 2, text"),
    ("monsters.csv", "Poison", "Poisn", "row 2, elite_traits"),
    ("perks.csv", "Remove", "Remov", "row 2, text"),
    ("shapes.csv", "0,0 ", "0;0 ", "row 2, hexes"),
    ("summons.csv", "Pierce", "Peirce", "row 2, traits"),
    ("tactics.csv", "Move +1", "Mvoe +1", "row 2, text"),
    ("scenarios.toml", '"kill D"', '"kill Q"', "'The Tithe Barn', goal"),
    ("scenarios.toml", "^ . D", "^ z D", "'The Tithe Barn', map"),
    ("scenarios.toml", '"The Rat Dowager"', '"The Rat Dowger"', "'The Tithe Barn', key D monster"),
    ("scenarios.toml", '"10 gold"', '"lots"', "'The Tithe Barn', key T treasure"),
    ("scenarios.toml", '"door 1"', '"door 7"', "'The Tithe Barn', events 1 when"),
    ("dungeons.toml", '"Muddle"', '"Mudle"', "'The Meal Loft', minor harm"),
    ("dungeons.toml", "d k\n", "d .\n", "'The Meal Loft', map"),
    ("dungeons.toml", "Rat: elite", "Rat: big", "'A Plague of Rats', spots 2"),
    ("dungeons.toml", '"money"', '"mony"', "'A Plague of Rats', spots 11"),
    ("campaign.toml", '["City"]', '["Cty"]', "'The Tithe Barn', links"),
    ("campaign.toml", 'text = "He nods', 'scope = "x"\ntext = "', "'Friend of the Reeve', scope"),
    ("campaign.toml", "class Ratcatcher", "class Ratcacher", '"The Reeve\'s Cart", option 2 needs'),
    ("campaign.toml", "scenarios won", "scenarios wno", "'A Coat of Tails', goal"),
    ("campaign.toml", "1 prosperity", "1 prosperty", "'The Guild of Ratcatchers', gives"),
    ("campaign.toml", 'needs = "achievement', 'needs = "fame', "'Of the Price of Bread', needs"),
]


def example_with(*changes):
    files = dict(EXAMPLE)
    for file, old, new, *_ in changes:
        assert old in files[file]
        files[file] = files[file].replace(old, new, 1)
    return inspected("gloomhaven", Pack("Mine", "gloomhaven", False, tuple(files.items())))


def test_the_built_in_packs_raise_no_doubt():
    for found in (originals("gloomhaven"), example_with()):
        assert (found.problems, found.warnings) == ([], [])


def test_a_mistake_in_every_kind_is_reported_once_and_nothing_else():
    found = example_with(*MISTAKES)
    places = sorted(str(place) for place, _ in found.problems)
    assert places == sorted(f"{file}, {where}" for file, _, _, where in MISTAKES)
    assert found.warnings == []


def test_an_entry_that_fails_its_schema_has_no_echo_in_those_that_name_it():
    changes = [("classes.csv", ",6,", ",66,"), ("monsters.csv", ",6,", ",66,")]
    found = example_with(*changes, ("campaign.toml", "[62, 44]", "[62]"))
    assert {place.file for place, _ in found.problems} == {
        "classes.csv",
        "monsters.csv",
        "campaign.toml",
    }
    assert len(found.problems) == 3


def test_what_is_unwinnable_fails_the_check_but_still_loads():
    found = example_with(("scenarios.toml", ". . 1 . ^", ". # 1 . ^"))
    assert [place.column for place, _ in found.problems] == ["goal"]
    assert "the-tithe-barn" in found.content.scenarios


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        ("cards.csv", "+2 Attack. Lost.", "+2 Attack.", "row 7, bottom: a card with charges is"),
        ("cards.csv", "Move 4.", '"Move 4, Pierce 1."', "Pierce 1 does nothing here"),
        ("cards.csv", "Move 4.", "Recover 1 lost card.", "after every rest, for ever"),
        ("cards.csv", "Move 4.", '"Move 4. If you are hurt, +1 Attack."', "+1 Attack does nothing"),
        ("classes.csv", ",6,", ",8,", "hand_size: is 2 more than its level 1 and X cards"),
        ("perks.csv", "one -1", "three -1", "not every box of its class can be taken"),
        ("monsters.csv", "this year.", "this year.\nVole,6,1,1,1,,2,,,", "has no ability cards"),
        ("campaign.toml", "unlocked = true", "", "unlocked: nothing unlocks this location"),
        ("campaign.toml", "Tithe Barn", "Tythe Barn", "did you mean 'The Tithe Barn'"),
        ("campaign.toml", '"otherwise"', '"class Brute"', "option 2: may have no outcome"),
    ],
)
def test_what_is_doubtful_is_only_a_warning(file, old, new, warning):
    found = example_with((file, old, new))
    assert found.problems == []
    assert warning in "\n".join(found.warnings)


def test_two_cards_that_recover_each_other_are_noticed():
    rows = [f"{name},Brute,9,Recover all lost cards. Lost,Move 2" for name in "AB"]
    sheet = "\n".join(["name,class,initiative,top,bottom", *rows])
    found = inspected("gloomhaven", Pack("Mine", "gloomhaven", False, (("cards.csv", sheet),)))
    assert "row 3, top: this card and another can recover each other" in found.warnings[0]


def test_a_location_whose_achievement_nothing_gives_is_noticed():
    needy = 'unlocked = true\nneeds = "achievement Myth"'
    myth = '[[achievements]]\nname = "Myth"\n[[achievements]]'
    found = example_with(
        ("campaign.toml", "unlocked = true", needy), ("campaign.toml", "[[achievements]]", myth)
    )
    assert "needs: nothing that can be played gives achievement Myth" in found.warnings[0]


KEY = {
    "a": {"monster": "Poacher"},
    "P": {"plate": "Plate"},
    "T": {"treasure": "goal"},
    "E": {"ally": "Edda", "move": 2, "goes_to": "H"},
    "H": {"mark": "Home"},
}
BY_PLATE = {"locked": [1], "events": [{"when": "plate P", "opens": [1]}]}
BY_DEATH = {"locked": [1], "events": [{"when": "death a", "opens": [1]}]}


@pytest.mark.parametrize(
    ("way", "fields", "findings"),
    [
        ("P 1 a", BY_PLATE, []),
        ("a 1 .", BY_DEATH, []),
        (". 1 P", BY_PLATE, [("locked", True)]),
        (". 1 a", BY_DEATH, [("locked", True)]),
        ("P P P 1 a", BY_PLATE, [("events 1 when", False)]),
        ("P P P P P 1 a", BY_PLATE, [("events 1 when", True)]),
        ("# 1 a", {}, [("map", True)]),
        ("a # 1 .", {"goal": "kill a"}, [("map", False)]),
        ("a 1", {}, [("map", False)]),
        ("# # # # a", {"goal": "kill a"}, [("goal", True)]),
        ("# # # # a", {}, [("goal", True)]),
        ("# T", {"goal": "loot T"}, [("goal", True)]),
        ("E . H", {"goal": "escort E"}, []),
        ("E # H", {"goal": "escort E"}, [("goal", True)]),
        ("a a", {"goal": "kill 2 Poachers"}, []),
        ("a a", {"goal": "kill 3 Poachers"}, [("goal", True)]),
        ("a", {"goal": "survive 9", "lose": "round 5"}, [("lose", True)]),
    ],
)
def test_the_survey_finds_what_a_party_cannot_reach(way, fields, findings):
    key = {letter: spot for letter, spot in KEY.items() if letter in way}
    entry = ScenarioEntry(name="Test", map=f"@ @ @ @ {way}", key=key, **fields)
    built = build_scenario("test", entry, {"poacher": "Poacher"}, {})
    assert [(each.field, each.is_certain) for each in survey(built, LIBRARY.breeds)] == findings


def test_thin_walls_can_cut_a_room_off():
    entry = ScenarioEntry(name="Test", map="@ @ @ @ . .", walls=[[[4, 0], [5, 0]]])
    with pytest.raises(ValueError, match=r"can't be reached from the start.*take a wall away"):
        build_scenario("test", entry, {}, {})
