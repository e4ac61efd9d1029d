import pytest
from fastapi.testclient import TestClient

from tablewright.web.app import create_app


@pytest.fixture
def client(open_tables):
    with TestClient(create_app(open_tables()), base_url="http://localhost") as client:
        yield client
