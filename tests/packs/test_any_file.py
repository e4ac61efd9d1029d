"""Seeded searches for a file that crashes a reader, or that is read differently from its twin."""

import csv
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablewright.games.registry import definition_of
from tablewright.packs import rewriting
from tablewright.packs.exporting import zipped
from tablewright.packs.guarding import guarded, unguarded
from tablewright.packs.problems import PackError
from tablewright.packs.text import tidy
from tests.packs.saving import fields_of, pack, parts_of, read, sheet, workbook, zip_of

KINDS = definition_of("rite").kinds
ROWS = [["name", "color", "text"], ["Jab", "Red", "Strike 1"], ["Poke", 3, "=1+1"]]
PARTS = {
    name: xml
    for name, xml in parts_of(workbook(lambda it: it["A"].merge_cells("A4:B5"), A=ROWS)).items()
    if name.startswith(("xl/", "_rels")) and "theme" not in name
}
ZIP = zip_of({"mine/cards.csv": sheet(ROWS), "mine/pack.toml": 'name = "Mine"', "a/b/c.ods": ""})


@pytest.fixture
def search(thorough):
    def search(check, examples, *strategies):
        seeded = settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=examples * (30 if thorough else 1),
            suppress_health_check=list(HealthCheck),
        )
        seeded(given(st.tuples(*strategies))(lambda drawn: check(*drawn)))()

    return search


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join).map(str.encode)


def damaged(data, patches=None):
    def patched(edits):
        result = data
        for at, length, patch in edits:
            result = result[:at] + patch + result[at + (length or len(patch)) :]
        return result

    patches = st.binary(max_size=4) if patches is None else patches
    edit = st.tuples(st.sampled_from(range(len(data))), st.sampled_from([0, 0, 1, 9]), patches)
    return st.lists(edit, min_size=1, max_size=3).map(patched)


SHEETS = made_of(
    *',;\t|"\n\r \'\0', "name,color,text\n", "name;tolerance;deck\n", "Jab,Red,Strike 1\n",
    "sep=;\n", "text", "name", "#N/A", "3,0", "=", "é",
)  # fmt: skip
TOML = made_of(
    "[[cards]]\n", "[[encounters]]\n", "[[encounters.foes]]\n", "[cards]\n", 'name = "Jab"\n',
    "name = 3\n", "name = nan\n", "count = [[]]\n", "color = {a = 1979-05-27}\n", "# [a]\n", "\n",
    "text = '''\n[[cards]]'''\n", "foes = [1, {}]\n", "cards = [1]\n", "[", '"', "\u00a0",
)  # fmt: skip
XML = st.sampled_from(
    [b"", b"0", b"99999999999", b"-1", b"ZZ", b'"', b"<c/>", b"<v>9</v>", b'<c t="s"><v>99</v></c>']
)
WORKBOOKS = st.sampled_from(sorted(PARTS)).flatmap(
    lambda name: damaged(PARTS[name], XML).map(lambda xml: zip_of(PARTS | {name: xml}))
)


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("cards_csv", SHEETS | st.binary() | damaged(sheet(ROWS).encode("utf-16"))),
        ("cards_toml", TOML | st.binary()),
        ("cards_xlsx", WORKBOOKS | damaged(zip_of(PARTS))),
        ("cards_zip", damaged(ZIP) | st.binary()),
    ],
    ids=["sheet", "toml", "workbook", "zip"],
)
def test_any_bytes_give_content_or_a_refusal(search, name, contents):
    def check(data):
        with suppress(PackError):
            mine = pack(**{name: data})
            before, sources = fields_of(mine), read(mine).sources
            for source in sources[:1]:
                if source.is_toml:
                    rewriting.table_text(mine, source, "Other")
                assert repr(fields_of(rewriting.without(mine, KINDS, source))) in _rests(before)
            assert repr(fields_of(pack(a_zip=zipped(mine, KINDS)))) == repr(before)

    search(check, 60, contents)


def _rests(entries):
    """Without the first. TOML lists kinds as it first meets them, so they may change places."""
    rest = entries[1:]
    return [repr(sorted(rest, key=lambda it: (it[0] == entries[0][0]) == last)) for last in (0, 1)]


CELLS = st.text("ab1 ,;|\t\n\"'’é€-+", max_size=8)
COLUMNS = ["name", "colour", "text", "flavor", "my notes"]
GRIDS = st.lists(st.tuples(st.just("Jab"), *[CELLS] * 4), min_size=1, max_size=4)
TEXT_SAVES = st.tuples(
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)


def saved(rows, way):
    if way == "xlsx":
        return workbook(Sheet1=rows)
    separator, encoding, ending, quoting = way
    text = sheet(rows, delimiter=separator, quoting=quoting).replace("\r\n", ending)
    return text.encode(encoding)


def test_a_grid_gives_the_same_entries_however_it_is_saved(search):
    def check(grid, order, case, titles, gap, way, is_zipped):
        rows = [*titles, [case(COLUMNS[at]) for at in order]]
        for cells in grid:
            rows += [*gap, [cells[at] for at in order]]
        name, data = f"cards.{'xlsx' if way == 'xlsx' else 'csv'}", saved(rows, way)
        mine = (
            pack(a_zip=zip_of({name: data}))
            if is_zipped
            else pack(**{name.replace(".", "_"): data})
        )
        typed = [zip(["name", "color", "text", "flavor"], it, strict=False) for it in grid]
        wanted = [{key: text for key, it in row if (text := tidy(unguarded(it)))} for row in typed]
        assert fields_of(mine) == [("cards", fields) for fields in wanted]

    search(
        check,
        50,
        GRIDS,
        st.permutations(range(len(COLUMNS))),
        st.sampled_from([str.lower, str.upper, lambda it: f" {it.title()} "]),
        st.sampled_from([[], [["My cards, draft 2"], []], [["Name", "Me; 2"]]]),
        st.sampled_from([[], [[]], [[""] * 5]]),
        TEXT_SAVES | st.just("xlsx"),
        st.booleans(),
    )


def test_reading_takes_off_exactly_the_guards_that_an_export_put_on(search):
    def check(cell):
        assert unguarded(guarded(cell)) == cell

    search(check, 60, st.text("'\"=-; \t\na", max_size=8))
