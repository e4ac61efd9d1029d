from itertools import count

import pytest

from tablewright.lab import publishing
from tablewright.lab.conducting import conduct
from tablewright.lab.crew import hired
from tablewright.lab.folder import Folder
from tests.cli.test_commands import run as run
from tests.lab.jobs import job_of


@pytest.fixture
def without_pages(monkeypatch):
    """Charts take a second to draw."""
    monkeypatch.setattr(publishing, "whole_page", lambda results, replays: "")


@pytest.fixture
def begin(tmp_path):
    numbers = count()

    def begin(job):
        folder = Folder(tmp_path / f"run-{next(numbers)}")
        folder.begin(job)
        return folder

    return begin


@pytest.fixture
def ask(begin, without_pages):
    """Runs a job in this process, and gives its results. `ask.folder` is where they are."""

    def ask(*arguments, **more):
        ask.folder = begin(job_of(*arguments, **more))
        with hired(0) as crew:
            return conduct(ask.folder, crew)

    return ask
