"""What spreadsheets and their users really do to a sheet."""

from datetime import date

import pytest

from tablewright.games.inspection import inspected
from tablewright.games.setup import catalogue_of
from tablewright.packs.pack import read_pack
from tablewright.packs.problems import PackError
from tests.packs.saving import fields_of, findings, pack, raw_workbook, read, workbook, zip_of

HEADER = ["name", "color", "text", "flavor"]
JAB = ["Jab", "Red", "Strike 1"]
CARDS = "name,color,text,flavor\nJab,Red,Strike 1,\n"


def names(pack):
    return [fields["name"] for _, fields in fields_of(pack)]


@pytest.mark.parametrize("three", ["3", "3.0", "3,0", "3,00", " +3 ", "3.00E+00", "３"])
def test_three_is_three_however_a_spreadsheet_writes_it(three):
    foes = pack(foes_csv=f"name;tolerance;deck;flavor\nImp;{three};Bash;3,0")
    imp = catalogue_of("rite", [foes])["foes"][-1]
    assert (imp["tolerance"], imp["flavor"], findings(foes)) == (3, "3,0", [])


def test_one_value_for_a_series_may_have_a_decimal_comma():
    terrains = pack(terrains_csv="name;threshold;flip\nFen;3,0;4,5,6,7")
    assert fields_of(terrains, "rylio")[0][1] == {
        "name": "Fen",
        "threshold": "3",
        "flip": "4,5,6,7",
    }


@pytest.mark.parametrize("minus", "-−–—")
def test_any_dash_is_a_minus(minus):
    tactics = pack(tactics_csv=f"name,deck,initiative,text\nHop,Poacher,9,Attack {minus}1")
    assert findings(tactics, "gloomhaven") == []


def test_a_line_that_names_the_separator_is_not_a_row():
    assert findings(pack(cards_csv="sep=;\nname;color;text\nJab;Red;Strke 1")) == [
        "cards.csv, row 2, text: unknown word 'Strke'; did you mean 'Strike'?"
    ]


def test_a_header_is_found_under_a_long_preamble():
    assert names(pack(cards_csv="Notes\n" * 50 + CARDS.replace(",", ";"))) == ["Jab"]


def test_a_header_lower_down_heads_the_rows_beneath_it():
    twice = pack(
        cards_csv=f"{CARDS}\n{CARDS.replace('Jab', 'Poke')}Text,Colour,Name\nDraw 1,Blue,Peek"
    )
    assert fields_of(twice)[2] == ("cards", {"name": "Peek", "color": "Blue", "text": "Draw 1"})
    assert (names(twice), findings(twice)) == (["Jab", "Poke", "Peek"], [])


def test_a_card_may_be_called_name():
    assert names(pack(cards_csv=f"{CARDS}Name,Red,Strike 1,Text")) == ["Jab", "Name"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"{CARDS}\nname,tolerance,deck\nImp,3,Jab", "row 4: starts a table of foes; give it"),
        ("name,color,text,,name,deck\nJab,Red,Strike 1", "row 1: has the column 'name' twice"),
        (f"{CARDS}Poke,Red,#NAME?", "row 3, text: holds the spreadsheet's error #NAME?; put '"),
        (f"{CARDS}Poke,Red,Strike 1,#REF!", "row 3, flavor: holds the spreadsheet's error #REF!"),
        (f'{CARDS}Poke,Red,Strike 1,"Oh\nProd,Red,Strike 2,"Ah"', "row 3: a quotation mark takes"),
        ("name,tolerance,deck\nImp,3,Bash", "If these are foes, put that word in its name"),
    ],
    ids=["two tables", "side by side", "error", "error in flavor", "swallowed", "misnamed"],
)
def test_a_check_fails_once_with_the_cause(text, problem):
    (complaint,) = inspected("rite", pack(mine_csv=text)).complaints()
    assert problem in complaint


@pytest.mark.parametrize("dated", ["01/02/2003", "2-Jan", "2003-01-02", date(2003, 1, 2)])
def test_a_series_that_became_a_date_says_so(dated):
    rows = [["name", "hit points", "elite hit points"], ["Imp", 3, dated]]
    complaint = findings(pack(monsters_xlsx=workbook(Sheet1=rows)), "gloomhaven")[0]
    assert complaint.startswith("monsters.xlsx, row 2, elite_hit_points: ")
    assert "turned into a date; format the column as text" in complaint


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"cards_csv": f"Poke,Red,Strike 2\n{CARDS}"}, "row 1: looks like an entry, but is above"),
        ({"cards_csv": "name,color,text,\nJab,Red,Strike 1,Draw 1"}, "'Draw 1' is not read"),
        (
            {"cards_csv": "name,color,text,todo\nJab,Red,Strike 1\n,,,more"},
            "row 3: fills only extra",
        ),
        (
            {"cards_csv": f"{CARDS}Poke,Red,Strike 1, Draw 1"},
            "text: ends at the comma before 'Draw",
        ),
        ({"cards_csv": f"{CARDS}4-Mar,Red,Strike 1"}, "name: '4-Mar' looks like something that"),
        ({"foes_csv": "name,tolerance,deck\nImp,5.000,Bash"}, "'5.000' could be 5 or 5000"),
        ({"cards_csv": "name,color,text,mana\nJab,Red,Strike 1,2"}, "did you mean 'manual'?"),
    ],
    ids=["above", "no heading", "note", "comma", "date", "thousands", "mana"],
)
def test_a_doubtful_sheet_loads_with_a_warning(files, warning):
    (finding,) = findings(pack(**files))
    assert finding.startswith("Warning: ")
    assert warning in finding


@pytest.mark.parametrize(
    "text",
    [
        f"{CARDS}Poke,Red,Strike 1,#REF!",
        f'{CARDS}Poke,Red,Strike 1,"Oh\nProd,Red,Strike 2,"Ah"',
        "name,color,text,manual\nPoke,Red,Strike 1,page 12",
    ],
)
def test_what_an_old_save_may_hold_fails_a_check_but_still_plays(text):
    old = pack(cards_csv=text)
    assert inspected("rite", old).problems
    assert catalogue_of("rite", [old])["cards"][-1]["text"] == "Strike 1."


def test_a_heading_between_rows_is_named_as_one():
    assert "row 3: fills only one cell" in findings(pack(cards_csv=f"{CARDS}BLUE CARDS"))[-1]


@pytest.mark.parametrize(
    ("cell", "problem"), [("#DIV/0!", "error #DIV/0!"), ("=1+1", "is a formula with no result")]
)
def test_a_workbooks_broken_cell_does_not_pass_for_an_empty_one(cell, problem):
    rows = [[], ["", "name", "tolerance", "deck", "defense"], ["", "Imp", 3, "Bash", cell]]
    (finding,) = findings(pack(foes_xlsx=workbook(Sheet1=rows)))
    assert finding.startswith("foes.xlsx, row 3, defense: ")
    assert problem in finding


def test_a_formula_counts_as_its_result():
    words = "".join(f"<si><t>{it}</t></si>" for it in ("name", "tolerance", "deck", "Imp"))
    header = "".join(f'<c t="s"><v>{at}</v></c>' for at in range(3))
    imp = (
        '<c t="s"><v>3</v></c><c><f>0.3/0.1</f><v>2.9999999999999996</v></c>'
        '<c t="str"><f>"Ba"&amp;"sh"</f><v>Bash</v></c><c t="str"><f>""</f><v></v></c>'
    )
    foes = pack(foes_xlsx=raw_workbook(f"<row>{header}</row><row>{imp}</row>", words))
    assert fields_of(foes) == [("foes", {"name": "Imp", "tolerance": "3", "deck": "Bash"})]
    assert findings(foes) == []


def test_a_tab_of_notes_is_passed_over_aloud_and_leaves_the_other_alone():
    book = pack(mine_xlsx=workbook(About=[["By me"]], Blank=[], Sheet1=[HEADER, JAB]))
    assert names(book) == ["Jab"]
    assert findings(book) == [
        "Warning: mine.xlsx:About: has no header row, so is taken for notes and not read"
    ]


def test_a_tab_that_is_named_for_a_kind_is_never_notes():
    book = pack(mine_xlsx=workbook(Cards=[HEADER, JAB], Foes=[["Imp", 3, "Jab"]]))
    assert findings(book)[0].startswith("mine.xlsx:Foes: has no header row; the columns are")


def test_a_hidden_tab_counts_and_is_pointed_out():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    book = pack(cards_xlsx=workbook(hide, New=[HEADER, JAB], Old=[HEADER, ["Poke", *JAB[1:]]]))
    assert names(book) == ["Jab", "Poke"]
    assert findings(book) == ["Warning: cards.xlsx:Old: is hidden, but counts like any tab"]


def test_merged_cells_are_pointed_out_unless_they_are_a_title():
    def merge(book):
        book["Cards"].merge_cells("A1:D1")
        book["Cards"].merge_cells("D3:D4")

    rows = [["My cards"], HEADER, [*JAB, "Both"], ["Poke", *JAB[1:]]]
    (finding,) = findings(pack(cards_xlsx=workbook(merge, Cards=rows)))
    assert finding.startswith("Warning: cards.xlsx:Cards, row 3: has merged cells")


STRAYS = ["foes.ods", "foes.txt", "more.zip", "old/foes.csv", "old.numbers", "old.xls"]
UNREMARKABLE = ["README.txt", "art/imp.png", "~$cards.xlsx", ".git/a.toml", "__MACOSX/._a.csv"]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_files_that_are_not_read_are_named_if_they_might_be_content(tmp_path, is_zipped):
    files = {f"mine/{name}": CARDS for name in ["cards.csv", *STRAYS, *UNREMARKABLE]}
    (tmp_path / "mine.zip").write_bytes(zip_of(files))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(text)
    mine = read_pack(tmp_path / ("mine.zip" if is_zipped else "mine"))
    assert names(mine) == ["Jab"]
    warned = [warning.split(":")[0] for warning in read(mine).problems.warnings]
    assert warned == [name.split("/")[0] for name in STRAYS]


@pytest.mark.parametrize(
    "files",
    [{"cards_xls": b"\xd0\xcf\x11\xe0\xa1\xb1"}, {"cards_ods": zip_of({"content.xml": "<a/>"})}],
    ids=["xls", "ods"],
)
def test_another_kind_of_workbook_is_told_how_to_be_saved(files):
    with pytest.raises(PackError, match="save it as XLSX or CSV"):
        pack(**files)


@pytest.mark.parametrize(("value", "mark"), [('\u00a0"Jab"', "no-break"), ("“Jab”", "curly")])
def test_a_word_processors_marks_in_toml_are_named(value, mark):
    assert mark in findings(pack(cards_toml=f"[[cards]]\nname ={value}"))[0]
