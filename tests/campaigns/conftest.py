import pytest

from tests.campaigns.troupe import Troupe


@pytest.fixture
def troupe(open_tables, toy):
    """The host is player 1 and the Umpire. Players 2 and 3 are friends."""
    return Troupe(open_tables(), "toy", "host", "guest", "guest", master="host")
