import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablewright.games.saves import SaveError
from tablewright.games.setup import prepare
from tablewright.store.database import Database
from tablewright.store.files import FILE_NAME, StoreError
from tablewright.tables import history
from tablewright.tables.visitor import Visitor
from tests.tables.test_tables import choose_first

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / FILE_NAME


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def running(script):
    return lambda file: run_sql(file, script)


def rewriting(edit):
    return lambda file: file.write_bytes(edit(file.read_bytes()))


HARMS = {
    "newer": (running("PRAGMA user_version = 99"), "newer Tablewright"),
    "foreign": (running("PRAGMA application_id = 0"), "other program"),
    "a table gone": (running("DROP TABLE segments"), "damaged"),
    "no format": (running("PRAGMA user_version = 0"), "damaged"),
    "text": (rewriting(lambda _: b"a shopping list " * 100), "not a database"),
    "cut to a byte": (rewriting(lambda old: old[:1]), "damaged"),
    "cut by a page": (rewriting(lambda old: old[:-4096]), "damaged"),
    "cut by a byte": (rewriting(lambda old: old[:-1]), "damaged"),
    "a page wiped": (rewriting(lambda old: old[:12288] + bytes(4096) + old[16384:]), "damaged"),
    "an index astray": (
        rewriting(lambda old: old.replace(b"fdb6f149846f8ac0", b"fdb6f149846f8ac1", 1)),
        "damaged",
    ),
}


@pytest.mark.parametrize("path", sorted(RELEASED.glob("database-*.gz")), ids=lambda p: p.name)
def test_a_released_database_opens_and_its_games_go_on(open_tables, file, path):
    file.write_bytes(gzip.decompress(path.read_bytes()))
    tables = open_tables()
    headings = tables.keeper.headings()
    assert len(headings) == 3
    for heading in headings:
        match = tables.keeper.get(heading.id).match
        assert match.round == heading.summary["round"]
        for seat in range(len(match.rules.seats)):
            revision = tables.hand_over(heading.id, seat, "host").revision
        assert match.result or choose_first(tables, heading.id).revision > revision


def test_a_released_database_keeps_its_guests_chat_and_corrections(open_tables, file):
    file.write_bytes(gzip.decompress((RELEASED / "database-2.sqlite3.gz").read_bytes()))
    keeper = open_tables().keeper
    tables = [keeper.get(heading.id) for heading in keeper.headings()]
    assert {table.setup.game for table in tables} == {"gloomhaven", "rite", "rylio"}
    for table in tables:
        assert Visitor(table.seats[1].token).name(table).startswith("Blue")
        assert Visitor(table.company.spectators).seats(table) == []
        assert table.talk[0].text == "Ready."
        (made,) = [it for it in history.entries(table.match) if it.answer.kind == "correction"]
        assert made.answer.label.startswith("The host corrects")
        history.go_back_to(table.match, made, [])
        assert not table.match.notice


def test_the_database_is_versioned_and_fully_synchronous(file):
    with closing(Database(file.parent)) as database, database.writing() as connection:
        settings = [
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("user_version", "journal_mode", "synchronous")
        ]
    assert settings == [3, "wal", 2]


@pytest.mark.parametrize("harm", HARMS)
def test_an_unsound_database_is_refused_by_name_and_left_untouched(file, harm):
    spoil, complaint = HARMS[harm]
    file.write_bytes(gzip.decompress((RELEASED / "database-1.sqlite3.gz").read_bytes()))
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(StoreError, match=complaint) as refusal:
        Database(file.parent)
    assert str(file) in str(refusal.value)
    assert file.read_bytes() == before
    assert not (file.parent / "backups").exists()


def test_a_choice_that_cannot_be_written_is_not_made(open_tables, file):
    tables = open_tables()
    table = tables.create(prepare("rite"))
    run_sql(file, "CREATE TRIGGER t BEFORE INSERT ON segments BEGIN SELECT RAISE(FAIL,'full'); END")
    with pytest.raises(StoreError, match="Nothing was changed"):
        choose_first(tables, table.id)
    for keeper in (tables.keeper, open_tables().keeper):
        assert len(keeper.get(table.id).match.pending()) == 2


def test_one_damaged_game_leaves_the_others_and_can_be_deleted(open_tables, file):
    damaged, sound = (open_tables().create(prepare("rite")).id for _ in range(2))
    run_sql(file, f"UPDATE segments SET segment = '{{}}' WHERE table_id = '{damaged}'")
    keeper = open_tables().keeper
    with pytest.raises(SaveError, match="damaged"):
        keeper.get(damaged)
    keeper.delete(damaged)
    assert [keeper.get(each.id).id for each in keeper.headings()] == [sound]
