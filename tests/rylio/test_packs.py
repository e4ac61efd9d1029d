"""A user's packs: what they add and replace, and each mistake in them."""

import json

import pytest

import tablewright
from tablewright.cli.listing import check_pack
from tablewright.games.inspection import inspected
from tablewright.games.setup import content_of, prepare, stack_packs
from tablewright.packs.pack import read_pack
from tablewright.packs.problems import PackError
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import LIBRARY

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
    ("decks", "Healer", "Cook", "decks.csv, row 2, trades", "unknown Trade 'Cook'"),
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
    ("dice", 'Light Die,"x3, Terrain"', "", "dice", "the packs hold no Light Die"),
    ("quests", '["Lane"', '["Lame"', f"{QUEST}, terrains", "did you mean 'Lane'?"),
    ("quests", "Gust,", "Old Soot,", f"{QUEST}, encounters", "Old Soot is a Boss"),
    ("quests", "Summon Old Soot", "Summon Old Suit", f"{QUEST}, text", "did you mean 'Old Soot'?"),
    ("quests", "Summon Old Soot", "", f"{QUEST}, objectives", "nothing in the quest brings in Old"),
    ("quests", ", Goatherd", "", f"{QUEST}, objectives", "brings in Goatherd"),
    ("quests", "Defeat Old Soot", "Defeat 2 Gusts", f"{QUEST}, objectives", "unknown enemy"),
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


def test_refused_rows_hide_no_other_mistake_and_have_no_echoes(edited):
    pack = edited(
        ("cards_csv", "Event,Order,1,0,,Place 1 Light", "Evnt,Order,1,0,,Plase 1 Light. Drow 1"),
        ("heroes_csv", "Order", "Odrer"),
        ("decks_csv", "2 Squire", "2 Sqire"),
        ("enemies_csv", "L1", "L7"),
        ("hazards_csv", "Remove 1 Light", "Summon 2 Imps. Remove 1 Lihgt"),
        ("npcs_csv", "rescue", "discard"),
        ("bosses_toml", "attack = 2", "attack = -2"),
        ("terrains_csv", "Lose 1", "Loose 1"),
        ("dice_csv", '"Miss, +1"', "Miss"),
        ("quests_toml", "at = 5", "at = 11"),
        ("quests_toml", "[[quests]]", '[[chapters]]\nname = "Errand"\nakt = "I"\n[[quests]]'),
    )
    assert sorted(each.partition(": ")[0] for each in problems(pack)) == [
        f"{BOSS}, attack",
        *["cards.csv, row 3, text"] * 2,
        "cards.csv, row 3, type",
        "decks.csv, row 2, allies",
        "dice.csv, row 2, faces",
        "enemies.csv, row 2, tier",
        "hazards.csv, row 2, text",
        "heroes.csv, row 2, tag",
        "npcs.csv, row 2, text",
        f"{QUEST}, akt",
        f"{QUEST}, events",
        "terrains.csv, row 2, dark",
    ]


NO_LIGHT = [("cards_csv", "Place 1 Light", "Gain 1 AP")] * 10
ONE_TERRAIN = ("quests_toml", ', { name = "Lane", flip = [6, 7, 8, 9] }', "")
TO_LIGHT = ("quests_toml", '"Rescue Goatherd"', '"Light every terrain"')


def imp(text):
    return ("enemies_csv", "1,,", f'1,"{text}",')


def loss(text):
    return ("quests_toml", "= 9", f'= 9\nloss = "{text}"')


@pytest.mark.parametrize(
    ("edits", "objection"),
    [
        ([imp("Summon 1 Imp per hero")], "Imp would set itself off without end"),
        ([imp("This engages. When this engages, Summon Imp")], "would set itself off"),
        ([imp("When this engages, disengage this, this engages")], "would set itself off"),
        (
            [imp("When this is defeated, Summon Imp, deal 2 damage to each enemy")],
            "would set itself off",
        ),
        (
            [
                imp("This learns"),
                ("enemies_csv", "+1 Attack", "Summon Gust"),
                ("hazards_csv", "Remove 1 Light", "Summon Imp"),
            ],
            "without end, through",
        ),
        (
            [ONE_TERRAIN, ("quests_toml", "Summon Old", "When the party advances, Summon Old")],
            "what would bring in Old Soot waits for a terrain or a move",
        ),
        ([("npcs_csv", "AP:", "AP if the party is on terrain 3:")], "rescue can't happen"),
        ([loss("the party is on terrain 1")], "ends the quest in its first round"),
        ([TO_LIGHT, loss("the terrain is lit")], "before every terrain can be lit"),
        (
            [("quests_toml", "Rescue Goatherd", "Survive 8 rounds"), loss("round 8 ends")],
            "make it round 9 or later",
        ),
        ([TO_LIGHT, *NO_LIGHT, ("terrains_csv", "1 2 3 4", "99")], "Lane needs 99 Influence"),
    ],
)
def test_what_cannot_work_fails_a_check_but_still_loads(edited, edits, objection):
    pack = edited(*edits)
    found = inspected("rylio", read_pack(pack)).problems
    assert found
    assert all(objection in why for _, why in found), found
    assert library_of(pack).quests


@pytest.mark.parametrize(
    ("edits", "warnings"),
    [
        ([imp("If the terrain is dark, Summon Imp")], ["Imp may set itself off"]),
        ([imp("If there are 2 or fewer enemies, Summon Imp")], []),
        ([imp("When this is defeated, Summon Imp")], []),
        ([TO_LIGHT, ("terrains_csv", "1 2 3 4", "99")], ["Lane needs 99 Influence"]),
    ],
)
def test_what_might_work_is_at_most_warned_of(edited, edits, warnings):
    inspection = inspected("rylio", read_pack(edited(*edits)))
    assert not inspection.problems
    assert all(it in found for it, found in zip(warnings, inspection.warnings, strict=True))


def test_a_long_ring_of_summons_is_found_at_each_of_its_links(edited):
    ring = "".join(f"Woe {n},Summon Woe {(n + 1) % 300}\n" for n in range(300))
    assert len(problems(edited(("hazards_csv", "Gust", f"{ring}Gust")))) == 300


def test_a_refused_row_is_not_reported_again_by_what_lists_it(edited):
    assert len(problems(edited(("cards_csv", "Ally", "Aly")))) == 1


@pytest.mark.parametrize(
    ("kind", "old", "new", "warning"),
    [
        ("enemies", "L1,2", "L1,9", "row 2, hp: an L1 enemy usually has 2 to 4 HP, not 9"),
        ("enemies", "+1 Attack", "", "row 2, learn: an L1 enemy usually has a Learn ability"),
        ("enemies", "L1,2,1", "2,5,2", "row 2, text: an L2 enemy usually has a passive"),
        ("dice", "\nLight", '\nBlue Die,"1, 2"\nLight', "row 3, name: a die is rolled only if"),
        ("quests", "at = 10", "at = 25", "'Night' waits for Darkness 25, but 20 loses the quest"),
        ("bosses", "15", "9", "hp: a Boss usually has 15 HP or more, not 9"),
        ("cards", "1,0,2", "1,4,2", "cost 8 Power Points, and the budget is 6"),
        ("decks", "3 Trick 0", "Trick 0", "a deck of 28 cards needs the option allies_in_deck"),
        ("heroes", "2,2\n", "2,2\nIdler,Order,9,1,1\n", "row 3: Idler has no deck"),
    ],
)
def test_what_is_odd_but_playable_gets_a_warning(edited, kind, old, new, warning):
    (found,) = inspected("rylio", read_pack(edited((file_of(kind), old, new)))).warnings
    assert warning in found


def test_an_enemy_whose_text_is_misspelt_is_not_said_to_lack_an_ability(edited):
    found = inspected("rylio", read_pack(edited(("enemies_csv", "L1,2,1,", "L2,5,2,Peirce"))))
    assert (len(found.problems), found.warnings) == (1, [])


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


def test_a_save_with_a_card_out_of_its_place_is_refused():
    save = json.loads(tablewright.new_game("rylio").dumps())
    save["segments"][-1]["checkpoint"]["players"][0]["hero"]["card"] = "firebolt"
    with pytest.raises(tablewright.TablewrightError, match="doesn't belong there"):
        tablewright.loads(json.dumps(save))
