import pytest

import tablewright
from tablewright.games.rite.wording import describe
from tablewright.web.rendering import _environment
from tests.rite.arena import arena, hero


def test_the_board_in_words_lists_status_cards_wherever_they_are():
    fight = arena(hero(hand=["Bash"], pile=["Poison"], discard=["Curse"]))
    assert "status cards: Poison, Curse" in describe(fight.match.view(0))[-1]


@pytest.mark.parametrize(
    ("dragon", "words"), [(False, "Joins in round 2"), (True, "Due in round 2")]
)
def test_a_late_foe_shows_its_round_whoever_runs_it(dragon, words):
    view = tablewright.new_game("rite", "the-hall-of-mirrors", options={"dragon": dragon}).view(0)
    macros = _environment().get_template("rite/figure.html").module
    assert words in macros.combatant(view["foes"][-1], view, [{"is_bot": False}] * 3, False)
