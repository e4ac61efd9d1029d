"""Cards that compare, branch, earn another play, or answer one enemy."""

import pytest

from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.cards.sense import flaws_of
from tablewright.packs.grammar import TextError
from tests.rite.arena import arena, card, foe, hero, names


def test_the_enemy_who_refreshed_is_struck_whoever_guards():
    fuse = "Whenever an enemy Refreshes, Strike 1 at that enemy."
    fight = arena(hero(enchantments=[fuse]), foe("a"), foe("b", guarding=True)).pass_turns()
    assert fight.choose("a").refresh().a.stress == 1 + 1
    assert fight.b.stress == 0


def test_that_enemy_needs_a_refresh():
    assert "needs 'Whenever an enemy Refreshes'" in next(flaws_of(card("Strike 1 at that enemy.")))
