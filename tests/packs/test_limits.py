import zipfile

import pytest

from tablewright.games.rite.cards.parsing import Names, parse
from tablewright.packs.grammar import TextError
from tablewright.packs.pack import pack_of, read_pack
from tablewright.packs.problems import PackError, unknown
from tablewright.packs.suggesting import keeping_vocabularies
from tests.packs.saving import fields_of, pack, parts_of, raw_workbook, read, zip_of

CARDS = "name,color,text\nJab,Red,Strike 1\n"
ONE = '<row r="1"><c r="A1"><v>1</v></c></row>'
FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'


def with_entities():
    parts = parts_of(raw_workbook(ONE))
    parts["xl/sharedStrings.xml"] = (
        b'<!DOCTYPE a [<!ENTITY b "c">]>' + parts["xl/sharedStrings.xml"]
    )
    return zip_of(parts)


@pytest.mark.parametrize(
    ("name", "content", "refusal"),
    [
        ("a_csv", lambda: "x" * 10_000_001, "limit of 10 MB"),
        ("a_csv", lambda: CARDS + "a\n" * 50_000, "limit of 50,000 rows"),
        ("a_csv", lambda: CARDS + "a," * 1_001, "row 3: has more than the limit of 1,000 columns"),
        ("a_csv", lambda: CARDS + "a" * 140_000, "row 3: can't be read: it has a cell of over"),
        ("a_csv", lambda: CARDS + "Poke,Red," + "a" * 501, "at most 500 characters"),
        ("a_toml", lambda: "a." * 100_000 + "a = 1", "limit is 32 levels"),
        ("a_toml", lambda: "a = " + "[" * 40 + "]" * 40, "limit is 32 levels"),
        ("a_toml", lambda: "a = " + "{a = " * 5_000, "limit is 32 levels"),
        ("a_toml", lambda: "[[cards]]\nname = 0x" + "f" * 9_000, "number that is too long"),
        ("a_zip", lambda: zip_of({"a.csv": bytes(11_000_000)}), "limit of 10 MB"),
        ("a_zip", lambda: zip_of({f"{n}.csv": CARDS for n in range(201)}), "more than 200 files"),
        ("a_zip", lambda: zip_of({"a.csv": CARDS}, zipfile.ZIP_BZIP2), "unusual compression"),
        ("a_zip", lambda: zip_of({"b.zip": zip_of({"a.csv": CARDS})}), "b.zip: is not read"),
        ("a_zip", lambda: zip_of({"a/a.csv": CARDS, "b/b.csv": CARDS}), "one pack at a time"),
        ("a_xlsx", lambda: raw_workbook(" " * 50_000_000), "limit of 50 MB"),
        ("a_xlsx", lambda: raw_workbook(ONE + FAR), "reaches row 1,048,576 and column 16,384"),
        ("a_xlsx", with_entities, "is not a workbook"),
        (
            "a_xlsx",
            lambda: raw_workbook(
                '<row><c t="s"><v>0</v></c></row>' * 1_000, f"<si><t>{'a' * 30_000}</t></si>"
            ),
            "limit of 10 MB",
        ),
    ],
)
def test_past_a_limit_a_pack_is_refused_by_its_name(name, content, refusal):
    with pytest.raises(PackError, match=refusal):
        read(pack(**{name: content()})).problems.raise_if_any()


def test_a_far_cell_that_is_only_coloured_is_no_obstacle():
    assert pack(a_xlsx=raw_workbook(ONE + FAR.replace("<v>1</v>", ""))).files == (
        ("a.xlsx", "1\n"),
    )


def test_a_long_text_is_not_parsed():
    with pytest.raises(TextError, match="limit of 2,000 characters"):
        parse("Strike 1. " * 201, Names({}, {}))


@pytest.mark.parametrize("name", ["../a.csv", "b/../../a.csv", "/a.csv", "..\\a.csv", "C:\\a.csv"])
def test_a_zip_may_not_name_a_file_outside_itself(name):
    with pytest.raises(PackError, match="leads outside its folder"):
        pack_of("mine", [("mine.zip", zip_of({name: CARDS}))])


def test_reading_a_zip_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "mine.zip").write_bytes(zip_of({"mine/cards.csv": CARDS}))
    assert fields_of(read_pack(path)) == fields_of(pack(cards_csv=CARDS))
    assert list(tmp_path.iterdir()) == [path]


def test_many_misspellings_of_many_names_are_each_matched_without_reading_them_all_again():
    names, looked_at = [f"{n * 7919 % 10_007:05} Imp" for n in range(2_000)], []

    def known():
        for name in names:
            looked_at.append(name)
            yield name

    with keeping_vocabularies():
        for name in names[:200]:
            assert unknown("foe", name[:-1], known()).endswith(f"did you mean {name!r}?")
    assert len(looked_at) < 200 * len(names) / 10
