"""Writing packs: whole, for a spreadsheet, and one entry at a time."""

import csv
import io
from dataclasses import replace

import pytest

from tablewright.games.registry import definition_of
from tablewright.games.setup import built_in_pack
from tablewright.packs import rewriting
from tablewright.packs.exporting import files_of, zipped
from tablewright.packs.pack import pack_of
from tablewright.packs.problems import PackError
from tests.packs.saving import fields_of, pack, read, sheet, workbook

GAMES = ["gloomhaven", "rite", "rylio"]
KINDS = definition_of("rite").kinds
CARDS = "name,color,text\nJab,Red,Strike 1\n"
POKE = {"name": "Poke", "color": "Red", "text": "Strike 2"}


def exported(pack, game="rite"):
    return pack_of("other", [("other.zip", zipped(pack, definition_of(game).kinds))])


def text_of(pack):
    ((_, text),) = pack.files
    return text


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_pack_is_the_same_after_an_export(game):
    original = built_in_pack(game)
    again = exported(original, game)
    assert replace(again, files=()) == replace(original, files=())
    assert fields_of(again, game) == fields_of(original, game)
    assert read(again, game).problems.warnings == []


def test_a_workbook_with_notes_is_the_same_after_an_export():
    foes = [["name", "tolerance", "deck"], ["Imp", 3, "Bash"]]
    original = pack(foes_xlsx=workbook(About=[["By me"]], Sheet1=foes))
    again = exported(original)
    assert fields_of(again) == fields_of(original) != []
    assert read(again).problems.located() == []


@pytest.mark.parametrize("separator", ",;\t")
def test_no_exported_cell_is_a_formula_wherever_a_spreadsheet_cuts(separator):
    texts = ["=1+1", " +1", "-1", "@a", "\t=1", "a;=1", "a\t=1", "a\n=1", 'a;"=1', "''=1", "＝1"]
    original = pack(cards_csv=sheet([["name", "text", "=x"], *(["Jab", it, it] for it in texts)]))
    text = files_of(original, KINDS)["cards.csv"].decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert fields_of(exported(original)) == fields_of(original)


@pytest.mark.parametrize("game", GAMES)
def test_any_built_in_entry_can_be_renamed_or_removed_alone(game, thorough):
    kinds, whole = definition_of(game).kinds, built_in_pack(game)
    for file in whole.files:
        original = replace(whole, files=(file,))
        before, sources = fields_of(original, game), read(original, game).sources
        for at in range(len(sources)) if thorough else [len(sources) // 2]:
            source, spot = sources[at], (file[0], sources[at].number)
            fields = source.fields | {"name": "Other"}
            if source.is_toml:
                text = rewriting.table_text(original, source, "Other")
                renamed, _ = rewriting.with_table(original, source.kind, text, spot)
            else:
                renamed, _ = rewriting.with_row(original, kinds, source.kind, fields, spot)
            above, below = before[:at], before[at + 1 :]
            assert fields_of(renamed, game) == [*above, (source.kind, fields), *below]
            assert fields_of(rewriting.without(original, kinds, source), game) == above + below
            lines = zip(file[1].split("\n"), text_of(renamed).split("\n"), strict=True)
            assert sum(old != new for old, new in lines) == 1


AWKWARD = (
    'sep=;\nMy cards\n\nText; todo;NAME;Colour\nStrike 1;"a\nb";Jab;Red\n;;;\nDraw 1;c;Peek;Blue'
)


def test_a_changed_row_keeps_its_extra_cells_and_every_other_line():
    changed, _ = rewriting.with_row(pack(cards_csv=AWKWARD), KINDS, "cards", POKE, ("cards.csv", 4))
    new = '"Strike 2";"a\nb";"Poke";"Red"'
    assert text_of(changed) == AWKWARD.replace('Strike 1;"a\nb";Jab;Red', new) + "\n"


def test_a_new_row_may_bring_a_new_column():
    cells = POKE | {"flavor": "=Ha", "glorified": ""}
    changed, spot = rewriting.with_row(pack(cards_csv=AWKWARD), KINDS, "cards", cells, None)
    widened = AWKWARD.replace("Colour", 'Colour;"flavor"')
    assert text_of(changed) == widened + '\n"Strike 2";"";"Poke";"Red";"\'=Ha"\n'
    assert (spot, fields_of(changed)[-1][1]) == (("cards.csv", 7), POKE | {"flavor": "=Ha"})


def test_a_row_is_written_to_fit_the_header_above_it():
    twice = pack(cards_csv=f"{CARDS}text,name,color\nDraw 1,Peek,Blue")
    changed, _ = rewriting.with_row(twice, KINDS, "cards", POKE, ("cards.csv", 4))
    assert fields_of(changed) == [fields_of(twice)[0], ("cards", POKE)]


def test_a_lone_sheet_still_holds_cards_when_another_joins_it():
    imp = {"name": "Imp", "tolerance": "3", "deck": "Jab"}
    changed, _ = rewriting.with_row(pack(mine_csv=CARDS), KINDS, "foes", imp, None)
    assert sorted(kind for kind, _ in fields_of(changed)) == ["cards", "foes"]


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('Poke,Red,"Strike 1\nProd,Red,Strike 2', "never closes"),
        ("a" * 140_000 + "\nProd,Red,Strike 2", "can't be read"),
    ],
    ids=["quote", "long cell"],
)
def test_a_sheet_that_cannot_be_read_whole_is_not_written(rest, cause):
    torn = pack(cards_csv=CARDS + rest)
    for write in (
        lambda: rewriting.with_row(torn, KINDS, "cards", POKE, None),
        lambda: rewriting.with_row(torn, KINDS, "cards", POKE, ("cards.csv", 2)),
        lambda: rewriting.without(torn, KINDS, read(torn).sources[0]),
        lambda: files_of(torn, KINDS),
    ):
        with pytest.raises(PackError, match=cause):
            write()


@pytest.mark.parametrize(
    ("rest", "cells", "cause"),
    [
        ('Poke,Red,"Strike 1\nProd,Red,"Strike 2"', {"text": "Draw 1"}, "may hold other rows"),
        ("Poke,Red,Draw 1\nProd,Red,Strike 1,Draw 1", {"flavor": "Ha"}, "new column would take in"),
        ("Poke,Red,Draw 1", {"text": "\0"}, "control code"),
        ("Poke,Red,Draw 1", {"txet": "Draw 2"}, "did you mean 'text'"),
    ],
)
def test_a_change_that_would_harm_the_sheet_is_refused(rest, cells, cause):
    with pytest.raises(PackError, match=cause):
        rewriting.with_row(pack(cards_csv=CARDS + rest), KINDS, "cards", cells, ("cards.csv", 3))


ABOVE = "# Mine\n\n"
BRAWL = """[[ "encounters" ]] # the first
name = 'Brawl'
story = '''
[[encounters]]
# . #
'''
stakes = "]\\"["
walls = [
[[1], [2]],
]
  [[encounters.foes]]
  name = "Imp" # small
"""
BELOW = '\n# About Jab\n[[cards]]\nname = "Jab"\n\n[[encounters]]\nname = "Rout"\n# The end\n'
NEW = '[[encounters]]\nname = "Duel"\n'


def test_a_toml_entry_is_taken_out_and_put_in_with_all_around_it_left_as_it_was():
    mine = pack(encounters_toml=ABOVE + BRAWL + BELOW)
    brawl = read(mine).sources[0]
    assert rewriting.table_text(mine, brawl, "Brawl") == BRAWL
    assert text_of(rewriting.without(mine, KINDS, brawl)) == ABOVE + BELOW
    changed, _ = rewriting.with_table(mine, "encounters", NEW, ("encounters.toml", 1))
    assert text_of(changed) == ABOVE + NEW + BELOW
    added, spot = rewriting.with_table(mine, "encounters", NEW, None)
    assert (text_of(added), spot[1]) == (f"{ABOVE}{BRAWL}{BELOW}\n{NEW}", 3)


@pytest.mark.parametrize(
    "text",
    [
        'encounters = [{ name = "Brawl" }]',
        '[[encounters]]\nname = "Brawl"\n[[cards]]\n[[encounters.foes]]\nname = "Imp"',
    ],
    ids=["inline", "scattered"],
)
def test_a_toml_entry_that_is_not_in_one_piece_can_be_copied_but_not_changed(text):
    mine = pack(a_toml=text)
    brawl = read(mine).sources[0]
    copy = pack(a_toml=rewriting.table_text(mine, brawl, "Duel"))
    assert fields_of(copy) == [("encounters", brawl.fields | {"name": "Duel"})]
    with pytest.raises(PackError, match="can't be edited here"):
        rewriting.with_table(mine, "encounters", NEW, ("a.toml", 1))


def test_nothing_is_added_to_toml_that_cannot_be_read():
    with pytest.raises(PackError, match="not valid TOML"):
        rewriting.with_table(pack(encounters_toml="[[encounters]"), "encounters", NEW, None)
