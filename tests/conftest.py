import gc
import os
from importlib.metadata import EntryPoint

import pytest

from tablewright.bots.search import Budget
from tablewright.games import registry
from tablewright.store.database import Database
from tablewright.store.tables import TableStore
from tablewright.tables import advising, searching
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.tables.thinkers import Thinkers
from tests.tables.pool import Pool


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="play thousands of games, not dozens")


def pytest_collection_finish():
    """Or the collector walks every test, and every game's content, again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    may_skip = item.get_closest_marker("shared") or not os.environ.get("TABLEWRIGHT_NO_SKIPS")
    if report.skipped and not may_skip:
        report.outcome = "failed"
        report.longrepr = f"TABLEWRIGHT_NO_SKIPS is set, but: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture
def pool():
    return Pool()


@pytest.fixture
def searches(pool, monkeypatch):
    """They take a few rollouts, however long that is."""
    monkeypatch.setattr(searching, "Budget", lambda seconds: Budget(rollouts=12))
    monkeypatch.setattr(advising, "SECONDS", 60)
    monkeypatch.setattr(advising, "_DEADLINE", 600)
    monkeypatch.setattr(advising, "_HINT_DEADLINE", 600)
    return pool


@pytest.fixture
def open_tables(tmp_path, pool):
    """Each call starts afresh on the same data folder, as a restarted program would."""
    databases = []

    def open_tables():
        databases.append(Database(tmp_path / "data"))
        return Tables(Keeper(TableStore(databases[-1])), Thinkers(pool.start))

    yield open_tables
    for database in databases:
        database.close()


@pytest.fixture
def write_pack(tmp_path):
    """Takes files as keywords: cards_csv="..." writes cards.csv."""

    def write_pack(**files):
        folder = tmp_path / "pack"
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (folder / ".".join(name.rsplit("_", 1))).write_bytes(data)
        return folder

    return write_pack


@pytest.fixture
def toy(monkeypatch):
    """Installs the toy game beside the real ones."""
    point = EntryPoint("toy", "tests.toy:TOY", "tablewright.games")
    monkeypatch.setitem(registry._entry_points(), "toy", point)
    return point.load()
