import pytest

from tests.gloomhaven.arena import IDLE, arena, card, hero, monster


def order(fight):
    return [slot.name for slot in fight.board.order]


def initials(fight):
    return "".join(name[0] for name in fight.turns)


@pytest.mark.rule("GH-034")
def test_one_card_is_drawn_for_each_type_on_the_map_once_the_characters_have_committed():
    deck = [(IDLE, 40, False), (IDLE, 60, False)]
    pair = [card(id="p"), card(id="q")]
    types = {"g": monster(deck), "h": monster(deck), "x": monster(), "y": monster(initiative=70)}
    types["x"]["ranks"] = "none"
    fight = arena("g g x y A 1 h\n .", A=hero(commits=False, hand=pair), **types)
    assert order(fight) == []
    assert order(fight.choose("card:p")) == ["A", "g", "y"]
    assert (len(fight.game.tactics["g"]), len(fight.game.tactics["h"])) == (1, 2)


@pytest.mark.rule("GH-035")
@pytest.mark.rule("GH-038")
@pytest.mark.parametrize(("lead", "other", "turns"), [(61, 15, "yxAB"), (15, 61, "AyxB")])
def test_turns_run_from_the_lowest_leading_card_to_the_highest(lead, other, turns):
    party = {"A": hero(initiative=lead, second=other), "B": hero(initiative=86)}
    fight = arena("A B x y", **party, x=monster(initiative=45), y=monster(initiative=32))
    assert initials(fight.finish_round()) == turns


@pytest.mark.rule("GH-036")
def test_tied_characters_go_by_their_other_card():
    assert order(arena("A B", A=hero(second=50), B=hero(second=49))) == ["B", "A"]
    assert order(arena("A B", A=hero(second=49), B=hero(second=50))) == ["A", "B"]


@pytest.mark.rule("GH-036")
@pytest.mark.parametrize(("first", "turns"), [("A", "AB"), ("B", "BA")])
def test_the_players_order_characters_tied_on_both_cards(first, turns):
    fight = arena("A B")
    assert (fight.decision.kind, fight.options) == ("tie", ["A", "B"])
    assert initials(fight.choose(first).finish_round()) == turns


@pytest.mark.rule("GH-037")
def test_a_character_acts_before_a_monster_type_that_it_ties_with():
    fight = arena("A g", A=hero(initiative=50, second=99), g=monster(initiative=50))
    assert (fight.decision.kind, order(fight)) == ("action", ["A", "g"])


@pytest.mark.rule("GH-037")
def test_a_long_rest_comes_before_a_monster_at_99():
    resting = hero(commits=False, discard=[card(), card()])
    assert order(arena("A g", A=resting, g=monster(initiative=99)).choose("long-rest")) == [
        "A",
        "g",
    ]


@pytest.mark.rule("GH-037")
@pytest.mark.parametrize(("first", "turns"), [("g", "Agh"), ("h", "Ahg")])
def test_the_players_order_tied_monster_types(first, turns):
    fight = arena("A g h", g=monster(), h=monster())
    assert (fight.decision.kind, fight.options) == ("tie", ["g", "h"])
    assert initials(fight.choose(first).finish_round()) == turns
