import pytest

from tablewright.bots.search import Advice, Estimate
from tablewright.engine.decisions import Decision, Option
from tablewright.tables.hints import hint_from
from tablewright.tables.searching import Thought, Tried, is_behind

LABELS = ["Jab: Strike 1.", "Imp: Bite", "Imp: Claw", "Pass"]
DECISION = Decision("d1", 0, "turn", "", [Option(each, each, dict) for each in LABELS])


def hint(*tried, chosen=0):
    return hint_from(DECISION, Thought(chosen, [Tried(*each) for each in tried]))


def test_the_choice_comes_first_and_no_figure_claims_precision_or_certainty():
    found = hint(
        (0, 0.01, 16, True), (1, 1, 40, False), (2, 0.63, 16, True), (3, 0.97, 40, False), chosen=3
    )
    assert [(each.name, each.words, each.is_close) for each in found.chances] == [
        ("Pass", "95%", False),
        ("Imp: Bite", ">95%", True),
        ("Imp: Claw", "65%", False),
        ("Jab", "<5%", False),
    ]
    assert found.basis.startswith("A bot's estimates")
    assert found.basis.endswith("from 16 to 40 imagined deals each.")


@pytest.mark.parametrize(
    ("deals", "are_behind", "verdict"),
    [
        (30, [True, True], "It did better than the rest."),
        (30, [False, True], "Against those marked close, it is too close to call."),
        (30, [False, False], "These are too close to call."),
        (3, [True, True], "Too close to call on so few deals."),
    ],
)
def test_it_says_how_clear_the_choice_is_and_what_it_left_untried(deals, are_behind, verdict):
    found = hint(*[(at, 0.5, deals, each) for at, each in enumerate([False, *are_behind])])
    assert found.verdict == verdict
    assert found.basis.endswith(f"{deals} imagined deals each. It tried 3 of your 4 options.")


def test_with_no_deal_finished_it_says_so_and_gives_no_figures():
    found = hint(chosen=3)
    assert (found.chosen.label, found.chances, found.basis) == ("Pass", [], "")
    assert found.verdict.startswith("No imagined deal could be finished")


def test_an_option_is_behind_only_by_more_than_luck():
    usual, *rivals = [Estimate(option) for option in range(4)]
    for rival, leads in zip(rivals, ([-1, -1, 0], [-1, 1, -1, 1, 0, -1], [0]), strict=True):
        for lead in leads * 6:
            rival.add(float(lead))
    advice = Advice(0, usual, rivals)
    assert [is_behind(advice, option) for option in range(4)] == [False, True, False, False]
