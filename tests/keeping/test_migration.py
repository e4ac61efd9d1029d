import json
import sqlite3
from contextlib import closing

import pytest

from tablewright.store import schema
from tablewright.store.checking import format_of, read_only
from tablewright.store.database import Database
from tablewright.store.errors import StoreError
from tablewright.tables import history
from tablewright.tables.visitor import HOST
from tests.tables.test_tables import undo


def contents(path):
    with closing(read_only(path)) as connection:
        return format_of(path), list(connection.iterdump())


def test_a_migration_first_makes_one_whole_backup_in_the_old_format(old_database, data):
    before = contents(old_database)
    for _ in range(2):
        Database(data).close()
    (backup,) = (data / "backups").iterdir()
    assert (before[0], format_of(old_database)) == (1, schema.FORMAT)
    assert contents(backup) == before


def test_old_games_keep_their_names_tokens_and_pages(old_database, serve, data):
    with closing(sqlite3.connect(old_database)) as connection:
        rows = connection.execute("SELECT id, name, revision, seats FROM tables").fetchall()
    server = serve()
    assert f"after a backup to {next((data / 'backups').iterdir())}" in server.said
    for id, name, revision, seats in rows:
        assert name.replace("'", "&#39;") in server.ask("/")[1]
        for seat in json.loads(seats):
            assert server.ask(f"/api/tables/{id}", token=seat["token"])[1]["revision"] == revision
        assert server.ask(f"/tables/{id}/history")[0] == 200


def test_every_old_answer_is_in_the_history_and_can_be_undone(old_database, open_tables):
    tables = open_tables()
    for heading in tables.keeper.headings():
        table = tables.keeper.get(heading.id)
        entries = list(history.entries(table.match))
        assert entries
        assert all(history.told_of(table.match, each, HOST.seats(table)) for each in entries)
        for _ in entries:
            table = undo(tables, table)
            assert not table.match.notice
        match = open_tables().keeper.get(table.id).match
        assert (list(history.entries(match)), match.result) == ([], None)


def test_a_migration_that_fails_midway_changes_nothing(old_database, data, monkeypatch):
    before = contents(old_database)
    with monkeypatch.context() as patch:
        last = [*schema._STEPS[-1], "DELETE FROM segments", "DROP TABLE missing"]
        patch.setattr(schema, "_STEPS", [*schema._STEPS[:-1], last])
        with pytest.raises(StoreError, match="Nothing was changed"):
            Database(data)
    assert contents(old_database) == before
    Database(data).close()
    assert format_of(old_database) == schema.FORMAT


def test_a_command_that_only_reads_says_if_it_upgraded_the_games(old_database, run, data):
    replayed = run("replay", "the dragon's own fight", "--data", data)
    assert (replayed.returncode, "after a backup" in replayed.stderr) == (0, True)
