import pytest

from tests.gloomhaven.arena import arena, hero, monster


@pytest.mark.rule("GH-080")
def test_pierce_ignores_that_much_shield():
    fight = arena("A g", A=hero("Attack 3, Pierce 2"), g=monster(traits="Shield 3"))
    assert fight.top().choose("g").damage_on("g") == 2
