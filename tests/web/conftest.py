from contextlib import ExitStack
from itertools import count
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from tablewright.web import limits
from tablewright.web.app import create_app
from tests.web.guests import SHARED, Server


@pytest.fixture
def client(open_tables):
    with TestClient(create_app(open_tables()), base_url="http://localhost") as client:
        yield client


@pytest.fixture
def serve(open_tables, toy, monkeypatch):
    """Each call is a restart. A second passes with each request, so no rate is ever exceeded."""
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=count().__next__))
    with ExitStack() as stack:

        def serve(reach=SHARED):
            tables = open_tables()
            client = TestClient(create_app(tables, reach), base_url="http://localhost")
            return Server(stack.enter_context(client), tables)

        yield serve


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def night(server):
    """The toy game for three: the host in seat 0, and Ann and Bob on their own devices."""
    return server.start(players=3, guests=[1, 2])
