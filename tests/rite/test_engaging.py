import pytest

import tablewright
from tests.rite.arena import arena, foe, hero


def engaged(**settings):
    game = tablewright.new_game("rite", **settings)
    for decision in game.pending:
        game.choose(decision.seat, "engage")
    return game


@pytest.mark.rule("RD-007")
@pytest.mark.parametrize(
    ("options", "stress", "cards"), [({}, 1, 4), ({"engage_cost": 0, "hand_size": 6}, 0, 6)]
)
def test_engaging_costs_stress_and_draws_a_hand_on_both_sides(options, stress, cards):
    view = engaged(options=options).view(0)
    for figure in view["party"] + view["foes"]:
        assert (figure["stress"], len(figure["hand"])) == (stress, cards)


@pytest.mark.rule("RD-007")
def test_every_combatant_is_asked_at_once_and_the_dragon_for_each_foe():
    game = tablewright.new_game("rite", options={"dragon": True})
    assert [decision.seat for decision in game.pending] == [0, 1, 2]
    for seat, answer in [(2, "stay-out"), (1, "engage"), (2, "engage"), (0, "stay-out")]:
        game.choose(seat, answer)
    view = game.view(0)
    figures = view["party"] + view["foes"]
    assert [(each["engaged"], each["stress"]) for each in figures] == [(False, 0), (True, 1)] * 2


@pytest.mark.rule("RD-008")
def test_someone_who_stays_out_is_not_hit_and_takes_no_turn():
    sweep = "Strike 2 at each enemy."
    fight = arena(hero(), hero("shy", engaged=False), foe(hand=[sweep, "Bash"]))
    assert fight.active == "hero"
    fight.pass_turns().play(sweep)
    assert (fight.hero.stress, fight.shy.stress, fight.match.round) == (2, 0, 2)
    fight.choose("stay-out").pass_turns().play("Bash")
    assert (fight.hero.stress, fight.shy.stress) == (5, 0)


@pytest.mark.rule("RD-008")
def test_someone_who_stayed_out_may_engage_as_any_later_round_starts():
    fight = arena(hero(), hero("shy", engaged=False, pile=["Bash"] * 5))
    fight.pass_turns(2).choose("stay-out").pass_turns(2).choose("engage")
    assert (fight.match.round, fight.shy.stress, len(fight.shy.hand)) == (3, 1, 4)
    assert fight.options == ["hero", "shy"]


@pytest.mark.rule("RD-008")
def test_the_program_engages_reinforcements_in_their_round():
    fight = arena(foe(), foe("late", engaged=False, joins=3), program=True)
    assert not fight.pass_turns().late.engaged
    assert fight.pass_turns().late.engaged


@pytest.mark.rule("RD-009")
def test_every_hand_is_open_to_every_seat():
    fight = arena(hero(hand=["Bash"]), hero("ally", hand=["Block"]), foe(hand=["Gore", "Snap"]))
    for seat in range(3):
        view = fight.match.view(seat)
        hands = [each["hand"] for each in view["party"] + view["foes"]]
        assert hands == [["bash"], ["block"], ["gore", "snap"]]


@pytest.mark.rule("RD-009")
def test_the_order_of_a_draw_pile_shows_in_no_view_or_preview():
    def seen(pile):
        fight = arena(hero(hand=["Draw 1."], pile=pile), foe(pile=pile))
        previews = [option.preview for option in fight.decision.options]
        return previews, [fight.match.view(seat) for seat in (0, 1)]

    assert seen(["Poison", "Bash", "Block"]) == seen(["Block", "Poison", "Bash"])


@pytest.mark.rule("RD-009")
def test_decks_are_shuffled_by_the_seed():
    hands = {tuple(engaged(seed=seed).view(0)["party"][0]["hand"]) for seed in range(10)}
    assert len(hands) == 10


@pytest.mark.rule("RD-010")
def test_the_stakes_are_recorded_before_the_rite_and_shown_with_its_result():
    game = tablewright.new_game("rite", players=1, options={"stakes": "The last pie"})
    assert game.events(0)[0]["text"] == "The stakes: The last pie"
    game.choose(0, "stay-out")
    assert game.result is not None
    assert tablewright.loads(game.dumps()).view(0)["stakes"] == "The last pie"
