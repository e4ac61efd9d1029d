import pytest

from tests.gloomhaven.arena import arena, card, hero, item, monster
from tests.gloomhaven.outset import ids, outset, told, until


def cards(names, top="Loot 0"):
    return [card(top, id=name, initiative=20 + at) for at, name in enumerate(names.split())]


def choosing(hand="", discard="", **traits):
    return hero(commits=False, hand=cards(hand), discard=cards(discard), **traits)


def hand(fight, seat=0):
    return ids(fight.game.hands[seat].cards)


@pytest.mark.rule("GH-026")
def test_a_round_is_selection_then_initiative_then_turns_then_cleanup():
    fight = arena("A g", A=choosing("p q r s"), g=monster())
    assert (fight.decision.kind, fight.log) == ("lead", [])
    fight.choose("card:p", "card:q").finish_round()
    kinds = [each.kind for each in fight.match.events([])]
    steps = [kind for kind in kinds if kind in ("commit", "tactic", "turn", "round")]
    assert (steps, fight.decision.kind) == (["commit", "tactic", "turn", "turn", "round"], "lead")


@pytest.mark.rule("GH-027")
def test_a_character_commits_two_cards_and_names_the_one_that_leads():
    fight = arena("A .", A=choosing("p q r"))
    assert fight.options == ["card:p", "card:q", "card:r"]
    assert fight.choose("card:q").options == ["card:p", "card:r"]
    fight.choose("card:p")
    assert (ids(fight.A.committed), fight.A.initiative, hand(fight)) == (["p", "q"], 21, ["r"])


@pytest.mark.rule("GH-027")
def test_with_one_card_in_hand_a_character_must_rest():
    assert arena("A .", A=choosing("p", "x y")).options == ["long-rest", "short-rest"]


@pytest.mark.rule("GH-028")
def test_a_hand_is_hidden_from_the_other_players_from_the_start():
    fight = outset()
    while fight.decision.kind != "lead":
        assert "a-one" not in told(fight, 1)
        assert "b-one" not in told(fight, 0)
        fight.choose(fight.options[0])
    assert "a-one" in told(fight, 0)
    assert "a-one" not in told(fight, 1)


@pytest.mark.rule("GH-028")
@pytest.mark.rule("GH-029")
@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("choice", [["card:p", "card:q"], ["long-rest"]])
def test_nothing_hints_at_a_commitment_until_everyone_has_chosen(choice, open_hands):
    both = {"A": choosing("p q r", "x y"), "B": choosing("s t")}
    fight = arena("A B", **both, options={"open_hands": open_hands})
    before = told(fight, 1)
    assert told(fight.choose(*choice), 1) == before
    fight.choose("card:t")
    assert [line.split(" reveals ")[0] for line in fight.log[:2]] == ["A", "B"]


@pytest.mark.rule("GH-028")
@pytest.mark.parametrize("open_hands", [False, True])
def test_a_commitment_stays_hidden_while_another_character_takes_a_short_rest(open_hands):
    def after(*choice):
        both = {"A": choosing("p q r", "v w"), "B": choosing("s t", "x y")}
        fight = arena("A B", **both, options={"open_hands": open_hands})
        fight.choose(*choice, "short-rest")
        return told(fight, 1), ids(fight.match.fork(1, 5).state.hands[0].chosen)

    assert after("card:p", "card:q") == after("card:r", "card:p") == after("long-rest")


@pytest.mark.rule("GH-028")
def test_the_cards_that_could_cancel_damage_are_shown_only_to_their_owner():
    both = {"A": hero(hand=cards("secret")), "B": hero(initiative=20)}
    fight = until(arena("g A B", **both, g=monster("Attack +6", 5)), "damage")
    assert "card:secret" in fight.options
    assert "secret" not in told(fight, 1)


@pytest.mark.rule("GH-030")
def test_either_rest_needs_two_discards():
    assert arena("A .", A=choosing("p q", "x")).options == ["card:p", "card:q"]
    assert arena("A .", A=choosing("p q", "x y")).options[2:] == ["long-rest", "short-rest"]


@pytest.mark.rule("GH-030")
def test_an_active_card_counts_towards_a_rest_unless_it_is_lost():
    assert "long-rest" in arena("A .", A=hero("Persistent: Shield 1")).top().finish_round().options
    fight = arena("A .", A=hero("Persistent: Shield 1. Lost")).top().finish_round()
    assert "long-rest" not in fight.options


@pytest.mark.rule("GH-031")
def test_a_short_rest_loses_one_discard_at_random_and_returns_the_rest():
    lost = set()
    for seed in range(12):
        fight = arena("A .", A=choosing("p", "x y z"), seed=seed).choose("short-rest", "accept")
        assert (len(fight.A.lost), fight.A.discard, fight.decision.kind) == (1, [], "lead")
        assert sorted(hand(fight) + ids(fight.A.lost)) == ["p", "x", "y", "z"]
        lost.add(fight.A.lost[0].id)
    assert lost == {"x", "y", "z"}


@pytest.mark.rule("GH-031")
def test_a_short_rest_neither_heals_nor_refreshes():
    tired = hero(hit_points=5, items=[item("During your turn: Shield 1, self")])
    fight = arena("A .", A=tired).choose("item:thing").finish_round().choose("short-rest", "accept")
    assert (fight.A.hit_points, fight.A.used) == (5, ["thing"])


@pytest.mark.rule("GH-031")
def test_there_is_one_short_rest_a_round_even_with_cards_left_working():
    busy = hero("Persistent: Shield 1", "Persistent: Flying", discard=cards("x y"))
    fight = arena("A .", A=busy).top().bottom().choose("short-rest", "keep", "keep", "accept")
    assert len(fight.A.active) == 2
    assert [each for each in fight.options if each.endswith("rest")] == ["long-rest"]


@pytest.mark.rule("GH-032")
@pytest.mark.parametrize("seed", range(4))
def test_one_damage_keeps_the_card_and_loses_another_with_no_third_chance(seed):
    fight = arena("A .", A=choosing("p", "x y"), seed=seed).choose("short-rest")
    shown = fight.decision.prompt[-2]
    fight.choose("redraw")
    assert (hand(fight), fight.damage_on("A"), fight.decision.kind) == (["p", shown], 1, "lead")


@pytest.mark.rule("GH-033")
def test_a_long_rest_is_a_whole_turn_at_99_that_loses_a_chosen_card_and_heals_two():
    fight = arena("A g", A=choosing("p", "x y z", hit_points=5), g=monster(initiative=98))
    fight.choose("long-rest")
    assert (fight.A.initiative, fight.turns[-1], len(fight.turns)) == (99, "A", 2)
    assert fight.options == ["card:x", "card:y", "card:z"]
    fight.choose("card:y")
    assert (hand(fight), ids(fight.A.lost), fight.A.hit_points) == (["p", "x", "z"], ["y"], 7)
    assert fight.match.round == 2


@pytest.mark.rule("GH-033")
def test_poison_swallows_the_heal_of_a_long_rest():
    fight = arena("A .", A=choosing("p", "x y", hit_points=5, conditions="poison"))
    fight.choose("long-rest", "card:x")
    assert (fight.A.hit_points, fight.conditions("A")) == (5, [])


@pytest.mark.rule("GH-033")
def test_a_long_rest_refreshes_spent_items_but_not_consumed_ones():
    items = [item("During your turn: Shield 1, self", use, id=use) for use in ("spent", "consumed")]
    fight = arena("A .", A=hero(items=items)).choose("item:spent", "item:consumed").finish_round()
    assert fight.choose("long-rest", "card:first").A.used == ["consumed"]
