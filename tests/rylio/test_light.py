import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, player, terrain


@pytest.mark.rule("RY-023")
def test_success_places_one_token_more_than_the_margin():
    quest = arena(
        player(influence=3, allies=[ally(influence=2), ally("spare")]),
        at=steps.COMMIT_TO_LIGHT,
        terrains=[terrain(threshold=4)],
    )
    quest.choose("light:hero", "light:ally", "done")
    assert quest.board.light == 2
