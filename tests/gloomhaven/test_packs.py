"""A user's own cards, monsters and scenarios."""

import re

import pytest

import tablewright
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.setup import content_of, prepare
from tablewright.packs.problems import PackError

CARDS = "name,class,level,initiative,top,bottom\n"
MONSTERS = "name,deck,hit points,move,attack,traits,elite hit points\n"
TACTICS = "name,deck,initiative,shuffle,text\n"
CLASSES = "name,hand size,hit points,items\n"
SHED = """
[[scenarios]]
name = "The Shed"
map = '''
 @ @ . r
@ @ . . r
 . . . .
'''
key.r = { monster = "Bog Rat" }
"""
ROOM = " @ @ . .\n@ @ . . a\n . . . ."
TWO_ROOMS = " @ @ .   . .\n@ @ . . 1 . a\n . . .   . ."
RAT = {"a": {"monster": "Rat"}}


def pack(folder, **files):
    for name, text in files.items():
        suffix = "toml" if name == "scenarios" else "csv"
        (folder / f"{name}.{suffix}").write_text(text, encoding="utf-8")
    return [folder]


def library(folder, **files):
    return content_of("gloomhaven", prepare("gloomhaven", packs=pack(folder, **files)).packs)


def test_a_new_card_monster_and_scenario_play_through(tmp_path):
    packs = pack(
        tmp_path,
        cards=CARDS + 'Grit,Brute,1,2,"Attack 9, Range 5.",Move 3.',
        monsters=MONSTERS + "Bog Rat,,7,1,1,Poison,9",
        tactics=TACTICS + "Gnaw,Bog Rat,1,yes,Move +3. Attack +0.",
        scenarios=SHED,
    )
    match = prepare("gloomhaven", "The Shed", packs=packs).begin(1)
    while match.result is None:
        match.let_bot_choose(match.questions[0].seat, HeuristicBot())
    log = "\n".join(event.text for event in match.events([]))
    assert match.result.outcome == "win"
    assert all(words in log for words in ("top of Grit", "Bog Rat", "Gnaw"))


def test_a_new_card_joins_its_class_and_can_be_taken_in_hand(tmp_path):
    packs = pack(tmp_path, cards=CARDS + "Headlong,brute,x,8,Attack 3,Move 3")
    match = prepare("gloomhaven", packs=packs).begin(1)
    match.choose(0, match.questions[0].options[0].key)
    for option in ("ready", "leave:grit", "take:headlong", "ready"):
        match.choose(0, option)
    while match.round < 1:
        match.let_bot_choose(match.questions[0].seat, HeuristicBot())
    assert "headlong" in [card.id for card in match.state.hands[0].cards]


def test_a_monster_may_borrow_a_deck_and_gain_traits_by_level(tmp_path):
    row = "Bog Rat,Ditch Hound,1 2 3 4 5 6 7 8,3,1,Poison | 4: Shield 1,9"
    breeds = library(tmp_path, monsters=MONSTERS + row).breeds
    rat = breeds["bog-rat"]
    assert rat.deck == breeds["ditch-hound"].deck
    assert [(each.hit_points, each.shield, len(each.riders)) for each in rat.normal[3:5]] == [
        (4, 0, 1),
        (5, 1, 0),
    ]


def test_an_elite_is_like_a_normal_monster_in_all_that_is_left_out(tmp_path):
    row = "Bog Rat,Ditch Hound,4,3,2,Poison,9"
    rat = library(tmp_path, monsters=MONSTERS + row).breeds["bog-rat"]
    elite = rat.elite[0]
    assert (elite.hit_points, elite.move, elite.attack) == (9, 3, 2)
    assert elite.riders == rat.normal[0].riders


@pytest.mark.parametrize(
    ("kind", "text", "complaint"),
    [
        ("cards", CARDS + "A,Brut,1,5,Attack 1,Move 1", "class.*did you mean 'Brute'"),
        ("cards", CARDS + "A,Brute,1,5,Attack 1,Shield 1", "row 2.*bottom.*say who gains"),
        ("cards", CARDS + "A,Brute,1,5,Attack 1; if the target has not moved: Stun,Move 1", "told"),
        ("cards", CARDS + "A,Brute,1,5,Attack 1; if you have Poison: Area arc,Move 1", "is laid"),
        ("cards", CARDS + "A,Brute,1,100,Attack 1,Move 1", "initiative"),
        ("monsters", MONSTERS + "Rat,,1 2 3,1,1,,2", "needs one value or 8, not 3"),
        ("monsters", MONSTERS + "Rat,Pocher,1,1,1,,2", "deck: unknown deck 'Pocher'; did you"),
        ("monsters", MONSTERS + "Rat,Boss,1,1,1,,2", "only a boss has the specials"),
        ("monsters", MONSTERS + "Rat,Poacher,1,1,1,Flyng,2", "traits.*did you mean 'Flying'"),
        ("monsters", MONSTERS + 'Rat,Poacher,1,1,1,"Flying,\nPoisn",2', "did you mean 'Poison'"),
        ("tactics", TACTICS + "Gnaw,Pocher,1,,Move +0", "did you mean 'Poacher'"),
        ("shapes", "name,hexes\nblob,1;0", "written like '1,0 0,1'"),
        ("classes", CLASSES + 'Brute,10,6,"Pot Helm, Hawk Mask"', "can't all be equipped"),
        ("perks", "name,class,text\nOdd,Brute,Add one +1 Jump", "a modifier card can't be"),
        ("scenarios", SHED, "scenarios.toml.*unknown monster 'Bog Rat'"),
    ],
)
def test_a_fault_in_a_pack_is_named(tmp_path, kind, text, complaint):
    with pytest.raises(PackError, match=complaint):
        library(tmp_path, **{kind: text})


def built(**fields):
    entry = ScenarioEntry(**{"name": "Test", "map": ROOM, "key": RAT} | fields)
    return build_scenario("test", entry, {"rat": "Rat"}, {"rope": "Rope"})


def test_a_door_parts_two_rooms():
    assert [len(room) for room in built(map=TWO_ROOMS).layout.rooms] == [10, 6]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"map": " "}, "map: needs 1 to 600 hexes"),
        ({"map": ROOM + " z"}, "map: line 3, character 10: 'z' is not in the key"),
        ({"map": ROOM + "  ."}, "map: line 3, character 11: '.' is out of step"),
        ({"map": ROOM.replace("@", ".", 1)}, "needs at least 4 starting hexes"),
        ({"map": ROOM + "     ."}, "map: line 3: a hex can't be reached"),
        ({"map": ROOM + " 1 2"}, "door 1 touches another door"),
        ({"walls": [[[0, 0], [2, 0]]]}, "walls: [0, 0] and [2, 0] are not neighbouring"),
        ({"key": RAT | {"b": {"mark": "B"}}}, "key: 'b' is not on the map"),
        ({"key": {"ab": {"mark": "B"}}}, "key: 'ab' is not a single letter"),
        ({"key": {"a": {}}}, "key a: needs exactly one of monster"),
        ({"key": {"a": {"monster": "Ratt"}}}, "did you mean 'Rat'"),
        ({"key": {"a": {"treasure": "lots"}}}, "key a treasure: a treasure is 'goal', '10 gold'"),
        ({"key": {"a": {"treasure": "item Roap"}}}, "unknown item"),
        ({"key": {"a": {"ally": "Al", "goes_to": "a"}}}, "'a' is not the letter of a mark"),
        ({"goal": "win"}, "goal: write 'kill all'"),
        ({"goal": "survive 0"}, "goal: write 'kill all'"),
        ({"goal": "kill z"}, "goal: 'z' is not the letter of a monster or objective"),
        ({"goal": "loot a", "key": {"a": {"treasure": "5 gold"}}}, "for a goal treasure"),
        ({"goal": "escort a", "key": {"a": {"ally": "Al"}}}, "an ally that goes somewhere"),
        ({"map": TWO_ROOMS, "locked": [1]}, "locked: no event opens door 1"),
        ({"events": [{"when": "soon"}]}, "events 1 when: is 'soon'"),
        ({"events": [{"when": "plate a"}]}, "'a' is not the letter of a plate"),
        ({"events": [{"when": "death z"}]}, "'z' is not the letter of a monster"),
        ({"events": [{"when": "door 3"}]}, "there is no door 3"),
        ({"events": [{"when": "start", "opens": [3]}]}, "there is no door 3"),
        (
            {"events": [{"when": "round 2", "spawns": [{"at": "z", "monster": "Rat"}]}]},
            "events 1 spawns 1 at: 'z' is not the letter",
        ),
    ],
)
def test_a_scenario_that_could_not_work_is_refused(fields, complaint):
    with pytest.raises(ValueError, match=re.escape(complaint)):
        built(**fields)


@pytest.mark.rule("GH-141")
def test_a_bosss_attack_may_scale_with_the_party(write_pack):
    header = "name,hit points,attack,attack per character,special 1,special 2"
    scenario = "[[scenarios]]\nname='Den'\nmap='''\n@ @ B\n @ @'''\nkey.B.monster='Ogre'"
    pack = write_pack(bosses_csv=f"{header}\nOgre,5,2,yes,Move +0,Move +0", scenarios_toml=scenario)
    (ogre,) = tablewright.new_game("gloomhaven", "den", 3, packs=[pack]).view(0)["others"]
    assert (ogre["hit_points"], ogre["attack"]) == (15, 6)
