"""Cards that compare, branch, earn another play, or answer one enemy."""

import pytest

from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.cards.sense import flaws_of
from tablewright.packs.grammar import TextError
from tests.rite.arena import arena, card, foe, hero, names

VULTURE = "Strike 2. If the target is defeated, Draw 2, and this doesn't end your turn."


def test_the_enemy_who_refreshed_is_struck_whoever_guards():
    fuse = "Whenever an enemy Refreshes, Strike 1 at that enemy."
    fight = arena(hero(enchantments=[fuse]), foe("a"), foe("b", guarding=True)).pass_turns()
    assert fight.choose("a").refresh().a.stress == 1 + 1
    assert fight.b.stress == 0


def test_that_enemy_needs_a_refresh():
    assert "needs 'Whenever an enemy Refreshes'" in next(flaws_of(card("Strike 1 at that enemy.")))


@pytest.mark.parametrize(("stress", "dealt"), [(2, 2), (3, 2), (4, 6)])
def test_only_more_stress_than_the_target_earns_the_greater_strike(stress, dealt):
    text = "If you have more Stress than the target, Strike 6. Otherwise, Strike 2."
    fight = arena(hero(hand=[text], stress=stress), foe(stress=3))
    assert card(text).text == text
    assert fight.option(card(text).key).preview["changes"]["foe"] == [f"+{dealt} Stress"]
    assert fight.play(text).foe.stress == 3 + dealt


def test_the_bot_counts_its_hand_without_the_card_and_aims_at_the_fuller_one():
    text = "If you have fewer cards in hand than the target, Strike 6."
    fight = arena(hero(hand=[text]), foe("a"), foe("b", hand=["Bash"]))
    for _ in range(2):
        fight.match.let_bot_choose(0, HeuristicBot())
    assert (fight.a.stress, fight.b.stress) == (0, 6)


def test_nobody_has_more_than_a_missing_ally():
    text = "If you have more Defense than an ally, Grow 1. Otherwise, Grow 5."
    assert arena(hero(hand=[text], defense=3)).play(text).hero.tolerance == 15


def test_an_enchantment_takes_one_branch_even_if_it_undoes_the_condition():
    text = "At the end of your turn, if you have no Defense, gain 2 Defense. Otherwise Grow 1."
    fight = arena(hero(enchantments=[text])).pass_turns()
    assert (fight.hero.defense, fight.hero.tolerance) == (2, 10)
    assert (fight.pass_turns(2).hero.defense, fight.hero.tolerance) == (2, 11)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Strike 1. Otherwise Draw 1.", "straight after a sentence with an 'if'"),
        ("If you have no Stress, Guard. Otherwise Draw 1. Otherwise Draw 2.", "straight after"),
        ("If you have more Stress than each enemy, Guard.", "one other figure"),
    ],
)
def test_a_stray_otherwise_or_comparison_is_refused(text, complaint):
    with pytest.raises(TextError, match=complaint):
        card(text)


@pytest.mark.parametrize(("at", "shown"), [("a", None), ("b", ["plays again"])])
def test_only_a_defeat_earns_the_extra_play(at, shown):
    fight = arena(hero(hand=[VULTURE, "Bash"]), foe("a"), foe("b", stress=8)).play(VULTURE)
    assert card(VULTURE).text == VULTURE
    assert fight.option(at).preview["changes"].get("hero") == shown
    assert (fight.choose(at).active == "hero") == bool(shown)


@pytest.mark.parametrize(("defense", "left"), [(0, "Gore"), (1, VULTURE)])
def test_the_bot_leads_with_a_card_that_would_earn_another_play(defense, left):
    foes = foe("a", stress=6), foe("b", stress=8, defense=defense)
    fight = arena(hero(hand=["Gore", VULTURE]), *foes)
    for _ in range(2):
        fight.match.let_bot_choose(0, HeuristicBot())
    assert names(fight.hero.hand) == [left]


def test_an_extra_play_may_be_chosen():
    text = "Choose one: Strike 4; or Strike 1, and this doesn't end your turn."
    assert "card:bash" in arena(hero(hand=[text, "Bash"])).play(text).choose("option-2").options


def test_an_extra_play_takes_no_moment():
    text = "Whenever you Strike, this doesn't end your turn."
    assert "takes no moment" in next(flaws_of(card(text)))
