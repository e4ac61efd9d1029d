import pytest

from tests.rite.arena import FREE, arena, foe, hero, names


def turns_taken(fight):
    return [line.split()[0] for line in fight.log if line.endswith("takes a turn.")]


@pytest.mark.rule("RD-011")
def test_sides_alternate_until_one_runs_out_and_the_party_opens_each_round():
    fight = arena(hero("a"), hero("b"), hero("c"), foe("x")).pass_turns(6)
    assert turns_taken(fight)[:6] == ["a", "x", "b", "c", "a", "x"]


@pytest.mark.rule("RD-011")
def test_the_foes_act_twice_running_only_when_the_party_has_nobody_left():
    fight = arena(hero("a"), hero("b"), foe("w"), foe("x"), foe("y"), foe("z")).pass_turns(7)
    assert turns_taken(fight)[:7] == ["a", "w", "b", "x", "y", "z", "a"]


@pytest.mark.rule("RD-012")
def test_each_side_chooses_among_those_who_have_not_acted():
    fight = arena(hero("a"), hero("b"), hero("c"), foe("x"), foe("y"), lead=1)
    assert (fight.decision.seat, fight.options) == (1, ["a", "b", "c"])
    assert fight.choose("c").active == "c"
    fight.choose("pass")
    assert (fight.decision.seat, fight.options) == (3, ["x", "y"])
    assert fight.choose("y", "pass").options == ["a", "b"]


@pytest.mark.rule("RD-013")
def test_the_round_ends_when_everyone_still_standing_has_acted():
    fight = arena(hero(hand=["Bash"]), foe("x", stress=9), foe("y"), foe("z"))
    assert fight.play("Bash", at="x").pass_turns().match.round == 1
    assert fight.pass_turns().match.round == 2
    assert turns_taken(fight) == ["hero", "y", "z", "hero"]


@pytest.mark.rule("RD-014")
@pytest.mark.parametrize(("options", "cost"), [({}, 1), ({"refresh_cost": 3}, 3)])
def test_refresh_pays_stress_for_a_new_hand_once_a_turn(options, cost):
    fight = arena(hero(hand=["Block", "Gore"], pile=["Bash"] * 5), **options).refresh()
    assert (fight.hero.stress, names(fight.hero.hand)) == (cost, ["Bash"] * 4)
    assert names(fight.hero.discard) == ["Block", "Gore"]
    assert fight.options == ["card:bash", "pass"]
    assert "refresh" in fight.pass_turns(2).options


@pytest.mark.rule("RD-014")
def test_no_refresh_after_a_card():
    fight = arena(hero(hand=["Wind Up", "Bash"])).play("Wind Up")
    assert fight.options == ["card:bash", "end-turn"]


@pytest.mark.rule("RD-015")
def test_nothing_is_drawn_or_discarded_between_turns():
    fight = arena(hero(hand=["Draw 12."], pile=["Bash"] * 15)).play("Draw 12.").pass_turns(3)
    assert (fight.active, len(fight.hero.hand), len(fight.pile())) == ("hero", 12, 3)


@pytest.mark.rule("RD-016")
def test_one_card_ends_the_turn():
    fight = arena(hero(hand=["Bash", "Bash"])).play("Bash")
    assert (fight.active, fight.foe.stress, names(fight.hero.hand)) == ("foe", 3, ["Bash"])


@pytest.mark.rule("RD-016")
def test_a_combatant_may_pass_with_cards_in_hand():
    fight = arena(hero(hand=["Bash"])).choose("pass")
    assert (fight.active, fight.foe.stress, names(fight.hero.hand)) == ("foe", 0, ["Bash"])


@pytest.mark.rule("RD-017")
def test_cards_that_do_not_end_the_turn_chain_until_one_does():
    jab = f"Strike 1. {FREE}"
    fight = arena(hero(hand=[jab, jab, "Bash", jab]))
    assert fight.play(jab).play(jab).active == "hero"
    assert (fight.play("Bash").active, fight.foe.stress) == ("foe", 5)


@pytest.mark.rule("RD-018")
def test_a_played_card_cannot_be_redrawn_in_the_same_turn():
    cycle = f"Draw 2. {FREE}"
    fight = arena(hero(hand=["Wind Up", cycle, "Block"])).play("Wind Up").play(cycle)
    assert (names(fight.hero.hand), fight.hero.discard) == (["Block"], [])
    assert names(fight.choose("end-turn").hero.discard) == ["Wind Up", cycle]


@pytest.mark.rule("RD-019")
def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    one = f"Draw 1. {FREE}"
    fight = arena(hero(hand=[one, one], pile=["Bash"], discard=["Block"] * 3)).play(one)
    assert (fight.pile(), len(fight.hero.discard)) == ([], 3)
    assert names(fight.play(one).hero.hand) == ["Bash", "Block"]
    assert (fight.pile(), fight.hero.discard) == (["Block"] * 2, [])


@pytest.mark.rule("RD-019")
def test_the_new_draw_pile_is_in_random_order():
    holder = hero(hand=["Draw 1."], discard=["Bash", "Block", "Gore"])
    drawn = {arena(holder, seed=seed).play("Draw 1.").hero.hand[0].name for seed in range(20)}
    assert drawn == {"Bash", "Block", "Gore"}


@pytest.mark.rule("RD-019")
def test_with_both_piles_empty_a_draw_does_nothing():
    fight = arena(hero(hand=["Draw 3."])).play("Draw 3.")
    assert (fight.hero.hand, fight.hero.stress, fight.active) == ([], 0, "foe")
