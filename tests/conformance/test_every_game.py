import pytest

from tablewright.games.registry import game_ids
from tests.conformance.suite import check_playthrough, varied_setup

BATCHES = 8


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("game", game_ids())
def test_random_games_conform(game, batch, thorough):
    games, costly_share = (2000, 0.1) if thorough else (48, 0.2)
    for seed in range(batch, games, BATCHES):
        check_playthrough(varied_setup(game, seed), seed, costly_share)
