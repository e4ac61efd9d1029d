"""A user's packs: what they add and replace, each mistake in them, and the manual's examples."""

import json
import re

import pytest

import tablewright
from tablewright.cli.listing import check_pack
from tablewright.games.inspection import inspected
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.cards.parsing import parse, parse_loss, parse_objective
from tablewright.games.rylio.cards.schema import KINDS
from tablewright.games.setup import content_of, prepare, stack_packs
from tablewright.packs.pack import read_pack
from tablewright.packs.problems import PackError
from tablewright.packs.text import slug
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import LIBRARY
from tests.test_docs import DOCS

THIRTY = "; ".join(f"3 Trick {n}" for n in range(10))
OWN = {
    "heroes_csv": "name,tag,hp,influence,attack\nLamplighter,Order,10,2,2\n",
    "cards_csv": "name,type,tag,cost,points,hp,text\nSquire,Ally,Order,1,0,2,\n"
    + "".join(f"Trick {n},Event,Order,1,0,,Place 1 Light\n" for n in range(10)),
    "decks_csv": f"name,hero,trade,allies,cards\nWicks,Lamplighter,Healer,2 Squire,{THIRTY}\n",
    "enemies_csv": "name,tier,hp,attack,text,learn,learn 2\nImp,L1,2,1,,+1 Attack,\n",
    "hazards_csv": "name,text\nGust,Remove 1 Light\n",
    "npcs_csv": "name,text\nGoatherd,Pay 1 AP: rescue this\n",
    "bosses_toml": '[[bosses]]\nname = "Old Soot"\nhp = 15\nattack = 2\n'
    'death = { name = "Cinder", hp = 3, attack = 1 }\n',
    "terrains_csv": "name,threshold,flip,dark,light,encounters\n"
    "Lane,1 2 3 4,5,Lose 1 AP,Gain 1 AP,2 Imp\n",
    "dice_csv": 'name,faces\nDarkness Die,"Miss, +1"\nLight Die,"x3, Terrain"\n',
    "quests_toml": """[[quests]]
name = "Errand"
text = "Summon Old Soot"
terrains = ["Lane", { name = "Lane", flip = [6, 7, 8, 9] }]
encounters = "Gust, Goatherd"
engage_at = 9
objectives = ["Defeat Old Soot", "Rescue Goatherd"]
events = [{ at = 5, name = "Dusk" }, { at = 10, name = "Night", text = "Summon Imp" }]
""",
}


@pytest.fixture
def edited(write_pack):
    """The standalone pack, with (file, old, new) edits. A file with no `old` is left out."""

    def edited(*edits):
        files = OWN | {"pack_toml": "standalone = true"}
        for file, old, new in edits:
            assert old in files[file]
            files[file] = files[file].replace(old, new, 1) if old else ""
        return write_pack(**{name: text for name, text in files.items() if text})

    return edited


def library_of(path):
    return content_of("rylio", stack_packs("rylio", [read_pack(path)]))


def problems(path):
    with pytest.raises(PackError) as refusal:
        library_of(path)
    return refusal.value.problems


def test_a_standalone_pack_is_a_whole_game(edited):
    pack = edited()
    library = library_of(pack)
    assert (list(library.quests), list(library.heroes)) == (["errand"], ["lamplighter"])
    stages = [quest.terrains[1] for quest in library.quests["errand"]]
    assert [(it.threshold, it.flip) for it in stages] == [(1, 6), (2, 7), (3, 8), (4, 9)]
    assert inspected("rylio", read_pack(pack)).warnings == []
    check_playthrough(prepare("rylio", players=1, packs=[pack]), 1, 0.0)


def test_a_pack_adds_to_the_built_in_one(write_pack):
    pack = write_pack(**OWN)
    library = library_of(pack)
    assert list(library.quests) == [*LIBRARY.quests, "errand"]
    assert [face.text for face in library.dice["light-die"].faces] == ["×3", "Terrain"]
    rules = prepare("rylio", "errand", 2, {"heroes": ["Wicks"]}, [pack]).rules()
    assert rules.seats[0] == "Lamplighter"


def test_an_entry_replaces_the_one_of_its_name_wherever_that_is_used(write_pack):
    changed = OWN.copy()
    for file, old, new in [
        ("quests_toml", "Errand", "ERRAND"),
        ("decks_csv", "Wicks", "WICKS"),
        ("cards_csv", "Place 1", "Place 4"),
        ("enemies_csv", "L1,2", "L1,4"),
        ("bosses_toml", "hp = 15", "hp = 40"),
        ("terrains_csv", ",5,", ",2,"),
    ]:
        changed[file] = changed[file].replace(old, new)
    under = read_pack(write_pack(**OWN, pack_toml="standalone = true"))
    library = content_of("rylio", (under, read_pack(write_pack(**changed))))
    ((quest, *_),), (deck,) = library.quests.values(), library.decks.values()
    assert (quest.card.name, deck.name, deck.cards[0].text) == ("ERRAND", "WICKS", "Place 4 Light.")
    assert (quest.terrains[0].flip, quest.terrains[0].encounters[0].stats[4]) == (2, 4)
    assert library.encounters["old-soot"].party_hp == [40] * 4


QUEST, BOSS = "quests.toml, 'Errand'", "bosses.toml, 'Old Soot'"
MISTAKES = [
    ("cards", "Ally", "Aly", "cards.csv, row 2, type", "did you mean 'Ally'?"),
    ("cards", "Order", "Odrer", "cards.csv, row 2, tag", "did you mean 'Order'?"),
    ("cards", "1,0,2", "one,0,2", "cards.csv, row 2, cost", "not 'one'"),
    ("cards", "1,0,2", "1,0,", "cards.csv, row 2, hp", "an Ally needs 1 HP"),
    ("cards", "0,,Place", "0,3,Place", "cards.csv, row 3, type", "only an Ally has statistics"),
    ("cards", "Place", "Plase", "cards.csv, row 3, text", "did you mean 'Place'?"),
    ("cards", "Trick 1,", "trick 0,", "cards.csv, row 4, name", "also at cards.csv, row 3"),
    ("cards", "Event,Order", "Event,Nature", "decks.csv, row 2, cards", "Trick 0 is Nature, not"),
    ("heroes", "Order", "Healer", "heroes.csv, row 2, tag", "unknown tag 'Healer'"),
    ("decks", "Lamplighter", "Lamplitter", "decks.csv, row 2, hero", "unknown hero"),
    ("decks", "Healer", "Cook", "decks.csv, row 2, trades 1", "unknown Trade 'Cook'"),
    ("decks", "3 Trick 0", "3 Imp", "decks.csv, row 2, cards", "unknown card 'Imp'"),
    ("decks", "3 Trick 0", "2 Trick 0", "decks.csv, row 2, cards", "29 cards, not 30"),
    ("decks", "3 Trick 0", "3 Trick 1", "decks.csv, row 2, cards", "6 copies of Trick 1"),
    ("decks", "2 Squire", "2 Trick 0", "decks.csv, row 2, cards", "Trick 0 is no Ally"),
    ("decks", "", "", "decks", "the packs hold no decks"),
    ("enemies", "L1", "L4", "enemies.csv, row 2, tier", "less than or equal to 3"),
    ("enemies", "Attack,\n", "Attack,Pierce\n", "enemies.csv, row 2, learn 2", "only an L3"),
    ("enemies", "+1 Attack", "Summon Imb", "enemies.csv, row 2, learn", "did you mean 'Imp'?"),
    ("enemies", "1,,", "1,Summon Imp,", "enemies.csv, row 2, text", "itself without end"),
    (
        "hazards",
        "\nGust",
        "\nSquire,Lose 1 AP\nGust",
        "hazards.csv, row 2, name",
        "cards.csv, row 2",
    ),
    ("npcs", "rescue", "discard", "npcs.csv, row 2, text", "how it is rescued"),
    ("bosses", "hp = 15", "hp = [15, 20]", f"{BOSS}, hp", "needs one value or 4, not 2"),
    ("bosses", "hp = 3, ", "", f"{BOSS}, death hp", "is missing"),
    ("bosses", "1 }", '1, text = "Pierse" }', f"{BOSS}, death, text", "did you mean 'Pierce'?"),
    ("bosses", "hp", 'text = "When this is defeated, Foresee 1"\nhp', f"{BOSS}, text", "no defeat"),
    ("terrains", "2 Imp", "Old Soot", "terrains.csv, row 2, encounters", "Old Soot is a Boss"),
    ("terrains", "Gain 1 AP", "", "terrains.csv, row 2, light", "is missing"),
    ("dice", "Miss", "Mist", "dice.csv, row 2, faces", "'Mist' is no face"),
    ("dice", "\nLight", '\nBlue Die,"1, 2"\nLight', "dice.csv, row 3, name", "unknown die"),
    ("dice", 'Light Die,"x3, Terrain"', "", "dice", "the packs hold no Light Die"),
    ("quests", '["Lane"', '["Lame"', f"{QUEST}, terrains", "did you mean 'Lane'?"),
    ("quests", "Gust,", "Old Soot,", f"{QUEST}, encounters", "Old Soot is a Boss"),
    ("quests", "Summon Old Soot", "Summon Old Suit", f"{QUEST}, text", "did you mean 'Old Soot'?"),
    ("quests", "Summon Old Soot", "", f"{QUEST}, objectives", "nothing in the quest brings in Old"),
    ("quests", ", Goatherd", "", f"{QUEST}, objectives", "brings in Goatherd"),
    ("quests", "Defeat Old Soot", "Defeat Imp", f"{QUEST}, objectives", "unknown Boss 'Imp'"),
    ("quests", "at = 5", "at = 11", f"{QUEST}, events", "'Night' fires before 'Dusk'"),
    ("quests", "Summon Imp", "+1 Attack", f"{QUEST}, events 2 text", "say who has the bonus"),
    ("quests", "= 9", '= 9\nloss = "this is unhurt"', f"{QUEST}, loss", "has damage on it"),
    ("quests", "= 9", "= 9\nfinale = 1", f"{QUEST}, finale", "did you mean 'final'?"),
    ("quests", "", "", "quests", "the packs hold no quests"),
]


def file_of(kind):
    return next(name for name in OWN if name.startswith(kind))


@pytest.mark.parametrize(("kind", "old", "new", "place", "cause"), MISTAKES)
def test_a_mistake_is_named_with_its_place(edited, kind, old, new, place, cause):
    found = problems(edited((file_of(kind), old, new)))
    assert any(it.startswith(f"{place}: ") and cause in it for it in found), found


def test_mistakes_of_every_kind_come_in_one_go_and_each_once(edited):
    pack = edited(
        ("cards_csv", "Place", "Plase"),
        ("dice_csv", "Miss", "Mist"),
        ("decks_csv", "2 Squire", "2 Sqire"),
        ("terrains_csv", "2 Imp", "2 Imb"),
        ("quests_toml", "Summon Old Soot", "Summon Old Suit"),
    )
    files = [each.partition(".")[0] for each in problems(pack)]
    assert files == ["cards", "dice", "decks", "terrains", "quests"]


def test_a_refused_row_is_not_reported_again_by_what_lists_it(edited):
    assert len(problems(edited(("cards_csv", "Ally", "Aly")))) == 1


@pytest.mark.parametrize(
    ("kind", "old", "new", "warning"),
    [
        ("enemies", "L1,2", "L1,9", "row 2, hp: an L1 enemy usually has 2 to 4 HP, not 9"),
        ("enemies", "+1 Attack", "", "row 2, learn: an L1 enemy usually has a Learn ability"),
        ("enemies", "L1,2,1", "2,5,2", "row 2, text: an L2 enemy usually has a passive"),
        ("bosses", "15", "9", "hp: a Boss usually has 15 HP or more, not 9"),
        ("cards", "1,0,2", "1,4,2", "cost 8 Power Points, and the budget is 6"),
        ("decks", "3 Trick 0", "Trick 0", "a deck of 28 cards needs the option allies_in_deck"),
        ("heroes", "2,2\n", "2,2\nIdler,Order,9,1,1\n", "row 3: Idler has no deck"),
    ],
)
def test_what_is_odd_but_playable_gets_a_warning(edited, kind, old, new, warning):
    (found,) = inspected("rylio", read_pack(edited((file_of(kind), old, new)))).warnings
    assert warning in found


def test_a_dies_faces_may_be_bare_numbers(edited):
    pack = edited(("dice_csv", 'Light Die,"x3, Terrain"', ""))
    (pack / "more.toml").write_text('dice = [{ name = "Light Die", faces = [-1, 2, "Miss"] }]')
    assert [it.text for it in library_of(pack).dice["light-die"].faces] == ["−1", "+2", "Miss"]


@pytest.mark.parametrize(
    ("name", "sheet", "game"),
    [
        ("mine.csv", OWN["cards_csv"], "Rylio"),
        ("my-enemies.csv", OWN["enemies_csv"], "Rylio"),
        ("mine.csv", "name,color,text\nJab,Red,Strike 3\n", "Rite of the Dragon"),
    ],
)
def test_the_game_of_a_lone_sheet_is_guessed(tmp_path, capsys, name, sheet, game):
    (tmp_path / name).write_text(sheet)
    check_pack(tmp_path / name, None, False)
    assert capsys.readouterr().out.endswith(f"ready for {game}.\n")


MANUAL = (DOCS / "cards" / "rylio.md").read_text(encoding="utf-8")
ROWS = {
    label: re.findall("`(.+?)`", cell)
    for label, cell in re.findall(r"^\| `?([^|`]+)`? \|(.*)\|$", MANUAL, re.MULTILINE)
}
# A whole text for the forms in each row of the manual's table
FRAMES = {
    **dict.fromkeys(["Aimed effects", "Players' effects", "Other effects", "Amounts"], "{}"),
    **dict.fromkeys(["Bonuses", "Actions", "Whole card"], "{}"),
    "Whom": "Deal 1 damage to {}",
    "Things to count": "Draw 1 card per {}",
    "Conditions": "If {}, Foresee 1",
    "Moments": "When {}, Foresee 1",
    "Own moments": "When this {}, Foresee 1",
}


def test_every_form_in_the_manual_parses():
    names = Names(*[{slug(it): it for it in ("Wick Rat", "The Miller", "Ferry Abbess")}] * 3)
    table = MANUAL.split("| Part | Forms |")[1].split("\n\n")[0]
    assert set(re.findall(r"^\| (.+?) \|", table, re.MULTILINE)) == set(FRAMES)
    for label, frame in FRAMES.items():
        for form in ROWS[label]:
            parse(frame.format(form).replace("…", "an enemy").replace("When At", "At"), names)
    parse(re.search("commas:\n`(.+?)`", MANUAL)[1], names)
    for form in ROWS["Conditions"]:
        parse_loss(form, names)
    for form in ROWS["objectives"]:
        parse_objective(form, names)


def test_the_manual_names_the_columns_that_are_needed():
    rows = re.findall(r"^\| (`.+?) \| (`name`.+?) \|", MANUAL, re.MULTILINE)
    listed = {kind: cell for kinds, cell in rows for kind in re.findall("`(.+?)`", kinds)}
    for kind, schema in KINDS.items():
        needed = {name for name, field in schema.model_fields.items() if field.is_required()}
        assert set(re.findall("`(.+?)`", listed[kind])) == needed


def test_the_manuals_dice_and_quest_play(write_pack):
    dice, quest = re.findall("```[a-z]+\n(.*?)```", MANUAL, re.DOTALL)
    pack = write_pack(dice_csv=dice, quests_toml=quest)
    assert tablewright.new_game("rylio", "the-dark-mill", packs=[pack]).view(0)
    check_playthrough(prepare("rylio", "the-dark-mill", packs=[pack]), 1, 0.0)


def test_a_save_with_a_card_out_of_its_place_is_refused():
    save = json.loads(tablewright.new_game("rylio").dumps())
    save["segments"][-1]["checkpoint"]["players"][0]["hero"]["card"] = "firebolt"
    with pytest.raises(tablewright.TablewrightError, match="doesn't belong there"):
        tablewright.loads(json.dumps(save))
