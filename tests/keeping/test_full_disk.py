import re

from tablewright.games.setup import prepare
from tablewright.store.database import Database
from tablewright.store.errors import StoreError
from tablewright.store.files import FILE_NAME
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tests.keeping.program import Client
from tests.tables.test_tables import choose_first, saved


def refused(program):
    assert program.wait() == 2, program.said
    return re.fullmatch("Error: (.*)\n", program.said)[1]


def files_in(folder):
    return [each.name for each in folder.rglob("*") if each.is_file()]


def test_a_full_disk_refuses_the_move_until_there_is_room(serve, data):
    server = serve()
    client = Client(server)
    client.choose(server)
    server.leave_room((data / f"{FILE_NAME}-wal").stat().st_size + 5_000)  # for part of it
    for status, answer in (client.send(server), server.ask("/api/tables", {"game": "rite"})):
        assert status == 503
        assert "the disk is full" in answer["detail"]
    assert not client.check(server)
    assert server.ask("/")[0] == 200

    server.leave_room(None)
    client.choose(server)
    server.leave_room((data / f"{FILE_NAME}-wal").stat().st_size + 5_000)
    assert client.send(server)[0] == 503
    server.kill()
    assert not client.check(serve())


def test_a_disk_that_says_it_is_full_is_named_so(data, request):
    database = Database(data)
    request.addfinalizer(database.close)
    tables = Tables(Keeper(TableStore(database)))
    table = tables.create(prepare("rite"), seed=1)
    with database.writing() as connection:
        connection.execute("PRAGMA max_page_count = 1")  # that is, as many as it has now
    complaint = ""
    while not complaint:
        try:
            table = choose_first(tables, table.id)
        except StoreError as error:
            complaint = str(error)
    assert "the disk is full. Nothing was changed" in complaint
    for keeper in (tables.keeper, Keeper(TableStore(database))):
        assert saved(keeper.get(table.id)) == saved(table)


def test_a_backup_or_export_that_does_not_fit_leaves_no_part_behind(serve, start, tmp_path):
    client = Client(serve())
    (out := tmp_path / "out").mkdir()
    assert "the disk is full" in refused(start("backup", out, room=10_000))
    assert "Can't write" in refused(start("export", client.id, out, room=1_000))
    assert files_in(out) == []


def test_a_restore_that_does_not_fit_leaves_the_games(start, old_database, data, tmp_path):
    before = old_database.read_bytes()
    assert start("backup", tmp_path / "copy").wait() == 0
    assert "the disk is full" in refused(start("restore", tmp_path / "copy", room=40_000))
    assert old_database.read_bytes() == before
    assert all(name.startswith(FILE_NAME) for name in files_in(data))


def test_with_no_room_for_the_backup_there_is_no_migration(serve, old_database, data):
    before = old_database.read_bytes()
    assert "the disk is full" in refused(serve(room=40_000))
    assert old_database.read_bytes() == before
    assert files_in(data / "backups") == []
    assert "upgraded" in serve().said


def test_starting_on_a_full_disk_says_so_and_spoils_nothing(serve):
    for room in (0, 10_000):
        assert "the disk is full" in refused(serve(room=room))
    server = serve()
    client = Client(server)
    client.choose(server)
    server.kill()
    assert "the disk is full" in refused(serve(room=0))
    client.check(serve())
