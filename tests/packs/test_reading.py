import csv

import pytest

from tablewright.games.setup import catalogue_of
from tablewright.packs.pack import read_pack
from tablewright.packs.problems import PackError
from tests.packs.saving import sheet, workbook

ROWS = [
    ["name", "color", "text", "glorified"],
    ["Café Brawl", "Red", "Strike 3", "Strike 5"],
    ["Sly One’s Rest", "Green", "Recover 2, Draw 1. This doesn’t end your turn.", ""],
]
CARDS = {
    "Café Brawl": "Strike 3.",
    "Sly One’s Rest": "Recover 2, Draw 1. This doesn't end your turn.",
}


def new_cards(path):
    built_in = catalogue_of("rite")["cards"]
    cards = catalogue_of("rite", [read_pack(path)])["cards"]
    return {card["name"]: card["text"] for card in cards if card not in built_in}


def problems(path):
    with pytest.raises(PackError) as refusal:
        new_cards(path)
    return refusal.value.problems


@pytest.mark.parametrize(
    "content",
    [
        sheet(ROWS),
        sheet(ROWS, delimiter=";"),
        sheet(ROWS, delimiter="\t").encode("utf-16"),
        sheet(ROWS, lineterminator="\r").encode("cp1252"),
        sheet(ROWS, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
        sheet([["My cards, draft 2"], [], *ROWS[:2], ["", ""], ROWS[2]]),
        sheet([[f" {cell} " for cell in [*reversed(row), "notes"]] for row in ROWS]),
        sheet([["Name", "Colour", "TEXT", "Glorified"], *ROWS[1:]]),
        workbook(Sheet1=ROWS),
    ],
    ids=["csv", "semicolons", "utf-16", "cp1252", "bom", "title", "order", "headings", "xlsx"],
)
def test_a_sheet_gives_the_same_cards_however_it_was_saved(write_pack, content):
    assert new_cards(write_pack(cards_csv=content)) == CARDS


def test_a_workbooks_tabs_are_its_kinds(write_pack):
    foes = [["name", "tolerance", "deck"], ["Barista", 7.0, "4x café brawl"]]
    pack = read_pack(write_pack(mine_xlsx=workbook(Cards=ROWS, Foes=foes)))
    barista = catalogue_of("rite", [pack])["foes"][-1]
    assert (barista["tolerance"], barista["deck"]) == (7, {"cafe-brawl": 4})


def test_an_entry_replaces_the_one_of_its_name(write_pack):
    pack = write_pack(cards_csv="name,color,text\nBASH,Red,Strike 4")
    assert new_cards(pack) == {"BASH": "Strike 4."}
    assert len(catalogue_of("rite", [read_pack(pack)])["cards"]) == len(
        catalogue_of("rite")["cards"]
    )


def test_a_standalone_pack_stands_in_for_the_built_in_one(write_pack):
    pack = read_pack(write_pack(pack_toml="standalone = true", cards_csv=sheet(ROWS)))
    assert [card["name"] for card in catalogue_of("rite", [pack])["cards"]] == list(CARDS)


def test_every_bad_row_is_reported_with_its_file_row_and_column(write_pack):
    rows = ["name,color,text", "A,Red,Strke 3", "B,Rde,Strike 1", "C,Red", "a,Red,Strike 1,oops"]
    assert sorted(problems(write_pack(cards_csv="\n".join(rows)))) == [
        "cards.csv, row 2, text: unknown word 'Strke'; did you mean 'Strike'?",
        "cards.csv, row 3, color: unknown color 'Rde'; did you mean 'Red'?",
        "cards.csv, row 4, text: is missing",
        "cards.csv, row 5: has too many cells; quote any text with ',' in it",
    ]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"cards_csv": ""}, "has no header row"),
        ({"cards_csv": b"\x89PNG\x00\x01\x02"}, "is not text"),
        ({"cards_xlsx": b"PK\x03\x04 torn"}, "is not a workbook"),
        ({"cards_csv": sheet([*ROWS, ROWS[1]])}, "'Café Brawl' is also at cards.csv, row 2"),
        ({"cards_csv": "name,color,text,text"}, "has the column 'text' twice"),
        ({"cards_csv": "name,color,text,glorifed"}, "did you mean 'glorified'?"),
        ({"cards_csv": 'name,color,text,flavor\nA,Red,Strike 1,"Oh\nB,Red,'}, "never closes"),
        (
            {"cards_csv": sheet(ROWS), "misc_csv": sheet(ROWS)},
            "misc.csv: needs a name that says what",
        ),
        ({"cards_csv": sheet(ROWS), "pack_toml": "format = 2"}, "pack.toml, format: should be 1"),
        ({"fights_toml": "[[encounters]"}, "is not valid TOML"),
        ({"fights_toml": "a = " + "[" * 5000}, "is nested too deeply"),
        ({"fights_toml": "[[encounter]]"}, "did you mean 'encounters'?"),
        ({"a_toml": '[[encounters]]\nname="X"\nfoes=[{name="Ash Hond"}]'}, "mean 'Ash Hound'?"),
        ({"a_toml": '[[encounters]]\nname="X"\nfoes=[{name="Ash Hound",joins=2}]'}, "round 1"),
        ({"foes_csv": "name,tolerance,deck\nX,many,Bash"}, "tolerance: should be a valid integer"),
        ({"foes_csv": "name,tolerance,deck\nX,5,2 Bashh"}, "did you mean 'Bash'?"),
        ({"foes_csv": "name,tolerance,deck\nX,5,101 Bash"}, "limit of 100 cards"),
        ({"fiends_csv": "name,tolerance,hand\nX,5,Vigil"}, "a Fiend can't hold Vigil"),
        ({"cards_csv": "name,color,text\nX,Red,Strike 1 at the attacker"}, "'the attacker' needs"),
        ({"cards_csv": "name,color,text\nX,Red,Summon Wyrmling. Summon Wyrmling"}, "only once"),
        ({"cards_csv": "name,color,text\nX,Status,Strike 1"}, "is never played"),
        ({"notes_txt": "hello"}, "holds no content"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_pack_is_refused_with_its_cause(write_pack, files, problem):
    assert problem in "\n".join(problems(write_pack(**files)))
