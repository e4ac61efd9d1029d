import pytest

from tablewright.games.registry import game_ids
from tests.conformance.suite import check_playthrough, varied_setup

pytestmark = pytest.mark.timeout(7200)  # a thorough batch is hundreds of games
BATCHES = 4
# Games to play, usually and when thorough, and the share of positions that get the costly checks
SIZES = {"gloomhaven": (8, 500, 0.03), "rite": (8, 2000, 0.1), "rylio": (8, 1000, 0.02)}


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("game", game_ids())
def test_random_games_conform(game, batch, thorough):
    few, many, costly_share = SIZES[game]
    games = many if thorough else few
    for seed in range(batch, games, BATCHES):
        check_playthrough(varied_setup(game, seed), seed, costly_share)


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("game", game_ids())
def test_games_played_mostly_by_the_bot_conform(game, batch, thorough):
    for seed in range(batch, 120 if thorough else BATCHES, BATCHES):
        check_playthrough(varied_setup(game, -seed), seed, SIZES[game][2], bot_share=0.9)
