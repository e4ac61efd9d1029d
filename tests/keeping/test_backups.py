import shutil
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tablewright.store.checking import format_of
from tablewright.store.database import Database
from tablewright.store.files import FILE_NAME, back_up
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tests.keeping.program import Client
from tests.tables.test_database import HARMS


def choices_in(folder, id):
    with closing(Database(folder)) as database:
        table = Keeper(TableStore(database)).get(id)
    answers = [answer for segment in table.match.segments for answer in segment.answers]
    assert table.revision == len(answers)
    return [(each.seat, each.decision, each.option) for each in answers]


@pytest.fixture
def backup(old_database, tmp_path):
    return back_up(old_database.parent, tmp_path / "backup.sqlite3")


def test_a_backup_made_in_mid_play_holds_a_moment_of_the_game(serve, run, data, tmp_path):
    server, progress = serve(), threading.Semaphore(0)
    client = Client(server, "gloomhaven")

    def play():
        try:
            for _ in range(12):
                client.choose(server)
                progress.release()
        finally:
            progress.release(100)

    acknowledged = []
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        for number in range(3):
            progress.acquire()
            acknowledged.append(len(client.made))
            assert run("backup", tmp_path / f"{number}.bak", "--data", data).returncode == 0
        playing.result()
    for number, least in enumerate(acknowledged):
        folder = tmp_path / f"restored-{number}"
        assert run("restore", tmp_path / f"{number}.bak", "--data", folder).returncode == 0
        choices = choices_in(folder, client.id)
        assert choices == client.made[: max(least, len(choices))]


def test_a_restored_game_plays_on_and_what_it_replaced_is_kept(serve, run, data, tmp_path):
    server = serve()
    client = Client(server)
    client.choose(server)
    assert run("backup", tmp_path / "copy", "--data", data).returncode == 0
    assert client.send(server)[0] == 200

    refused = run("restore", tmp_path / "copy", "--data", data)
    assert (refused.returncode, "Stop it first" in refused.stderr) == (2, True)
    assert client.check(server)

    server.kill()
    assert (data / f"{FILE_NAME}-wal").stat().st_size  # the later choice is only in here
    kept = run("restore", tmp_path / "copy", "--data", data).stdout.partition("kept in ")[2]
    server = serve()
    assert not client.check(server)
    client.choose(server)

    assert run("restore", kept.strip(), "--data", tmp_path / "again").returncode == 0
    assert choices_in(tmp_path / "again", client.id) == client.made


def test_a_server_that_has_only_just_started_also_prevents_a_restore(backup, serve, run, data):
    Database(data).close()
    serve()
    assert "Stop it first" in run("restore", backup, "--data", data).stderr


def test_a_backup_is_one_private_file_and_replaces_nothing(old_database, run, data):
    for _ in range(2):
        run("backup", "--data", data)
    first, _ = (data / "backups").iterdir()
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    assert "already exists" in run("backup", first, "--data", data).stderr


@pytest.mark.parametrize("harm", HARMS)
def test_a_backup_replaces_a_database_that_will_not_open(backup, old_database, run, data, harm):
    HARMS[harm][0](old_database)
    harmed = old_database.read_bytes()
    assert run("backup", "--data", data).returncode == 2
    assert run("restore", backup, "--data", data).returncode == 0
    assert [each.read_bytes() for each in data.glob("backups/*.sqlite3")] == [harmed]
    assert len(choices_in(data, "fdb6f149846f8ac0")) == 1


@pytest.mark.parametrize("harm", HARMS)
def test_an_unsound_backup_is_refused_by_name(backup, old_database, run, data, harm):
    spoil, complaint = HARMS[harm]
    spoil(backup)
    before = backup.read_bytes(), old_database.read_bytes()
    refused = run("restore", backup, "--data", data)
    assert refused.returncode == 2
    assert str(backup) in refused.stderr
    assert complaint in refused.stderr
    assert (backup.read_bytes(), old_database.read_bytes()) == before


def test_a_kill_as_a_restored_file_is_first_opened_does_no_harm(backup, tmp_path):
    (folder := tmp_path / "killed").mkdir()
    with closing(sqlite3.connect(backup)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # so that it writes before it commits
        connection.execute("UPDATE contents SET packs = zeroblob(500000)")
        for part in ("", "-journal"):
            shutil.copy(f"{backup}{part}", folder / f"{FILE_NAME}{part}")
    assert len(choices_in(folder, "fdb6f149846f8ac0")) == 1


def test_a_restore_that_cannot_keep_the_old_games_leaves_them(backup, old_database, run, data):
    (data / "backups").touch()
    assert run("restore", backup, "--data", data).returncode == 2
    assert format_of(old_database) == 1
    assert list(data.glob("*restoring*")) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup --data nowhere", "no games to back up"),
        ("backup empty/copy --data data", "Can't write empty/copy"),
        (f"backup {'x' * 300} --data data", "name too long"),
        ("restore missing --data data", "no file missing"),
        ("restore empty --data data", "empty is not a backup"),
        ("restore data --data data", "data is not a backup"),
        ("restore backup.sqlite3 --data empty", "Can't write empty"),
    ],
    ids=lambda words: words[:30],
)
def test_bad_paths_exit_2_and_name_the_cause(backup, run, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").touch()
    refused = run(*arguments.split())
    assert (refused.returncode, refused.stdout) == (2, "")
    assert cause in refused.stderr
