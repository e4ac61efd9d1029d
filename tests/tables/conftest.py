import pytest

from tests.tables.company import Company, Stroll
from tests.toy import ToyRules


@pytest.fixture
def secretly(open_tables, toy):
    """Three seats that choose at once."""
    return Company(open_tables())


@pytest.fixture
def in_turn(open_tables, toy, monkeypatch):
    """Three seats that take turns. The host has had the first."""
    monkeypatch.setattr(ToyRules, "state", Stroll)
    company = Company(open_tables())
    company.choose(0, "walk", "left")
    return company
