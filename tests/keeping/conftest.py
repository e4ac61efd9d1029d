import gzip
from pathlib import Path

import pytest

from tablewright.store.files import FILE_NAME
from tests.cli.test_commands import run  # noqa: F401
from tests.keeping.program import Program

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def old_database(data):
    data.mkdir()
    packed = (RELEASED / "database-1.sqlite3.gz").read_bytes()
    (data / FILE_NAME).write_bytes(gzip.decompress(packed))
    return data / FILE_NAME


@pytest.fixture
def start(data):
    """Runs a command in a process of its own, until it serves or ends."""
    started = []

    def start(*arguments, **how):
        started.append(Program(*arguments, "--data", data, **how))
        return started[-1]

    yield start
    for program in started:
        program.kill()


@pytest.fixture
def serve(start):
    return lambda *flags, **how: start("serve", "--no-browser", "--port", 0, *flags, **how)
