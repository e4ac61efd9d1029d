from collections import Counter

import pytest

from tablewright.games.gloomhaven.rules import modifiers
from tests.gloomhaven.arena import brawl, hero, monster

ADVANTAGE, DISADVANTAGE = "strengthen", "muddle"


def swing(*draws, conditions="", text="Attack 3"):
    attacker = hero(text, draws=draws, conditions=conditions)
    return brawl("A g", A=attacker, g=monster(max_hit_points=20)).top().choose("g")


def outcome(fight):
    """The damage, the conditions, and how many cards were drawn."""
    return fight.damage_on("g"), fight.conditions("g"), len(fight.game.decks[0].discard)


@pytest.mark.rule("GH-063")
def test_every_deck_starts_as_the_same_twenty_cards():
    decks = brawl("A B g", g=monster()).match.rules.start(1).decks
    base = {"+0": 6, "+1": 5, "-1": 5, "+2": 1, "-2": 1, "2x": 1, "Null": 1}
    assert [Counter(card.name for card in deck.pile) for deck in decks] == [base] * 3


@pytest.mark.rule("GH-063")
def test_each_character_has_a_deck_and_the_monsters_share_one():
    fight = brawl(
        "g A h B",
        A=hero(draws=["2x"]),
        B=hero("Attack 1", initiative=5, draws=["+2"]),
        g=monster("Attack +0"),
        h=monster("Attack +0", 60),
        draws=["+1", "-1"],
    )
    fight.top().choose("h").finish_round()
    assert [[card.name for card in deck.discard] for deck in fight.game.decks] == [
        [],
        ["+2"],
        ["+1", "-1"],
    ]


@pytest.mark.rule("GH-064")
def test_2x_doubles_the_attack_with_its_bonuses():
    assert swing("2x", text="Attack 3, +1 Attack").damage_on("g") == 8


@pytest.mark.rule("GH-064")
def test_a_null_deals_nothing_whatever_else_is_drawn_but_effects_apply():
    fight = swing("Rolling +2", "Rolling Stun", "Null", text="Attack 3, Wound")
    assert outcome(fight) == (0, ["wound", "stun"], 3)


@pytest.mark.rule("GH-065")
def test_rolling_cards_add_up_to_the_first_that_does_not_roll():
    assert outcome(swing("Rolling +1", "Rolling Poison", "+2", "+2")) == (6, ["poison"], 3)
    assert outcome(swing("Rolling +1", "2x")) == (8, [], 2)


@pytest.mark.rule("GH-065")
def test_a_drawn_pierce_counts_for_its_own_attack_alone():
    attacker = hero("Attack 3, Target 2", draws=["Rolling Pierce 2"])
    fight = brawl("g A h", A=attacker, g=monster(traits="Shield 2"), h=monster(traits="Shield 2"))
    fight.top().choose("g", "h")
    assert (fight.damage_on("g"), fight.damage_on("h")) == (3, 1)


@pytest.mark.rule("GH-066")
@pytest.mark.parametrize(
    ("pair", "better", "worse"),
    [(("+1", "-1"), 4, 2), (("2x", "+2"), 6, 5), (("Null", "-2"), 1, 0)],
)
def test_advantage_takes_the_better_of_two_and_disadvantage_the_worse(pair, better, worse):
    for draws in (pair, pair[::-1]):
        assert outcome(swing(*draws, conditions=ADVANTAGE)) == (better, [], 2)
        assert outcome(swing(*draws, conditions=DISADVANTAGE)) == (worse, [], 2)


@pytest.mark.rule("GH-066")
def test_which_card_is_better_depends_on_the_attack():
    assert swing("2x", "+2", conditions=ADVANTAGE, text="Attack 1").damage_on("g") == 3


@pytest.mark.rule("GH-067")
@pytest.mark.parametrize(
    ("draws", "damage", "drawn"),
    [
        (["Rolling +1", "+1", "+2"], 5, 2),
        (["-1", "Rolling +1", "+2"], 3, 2),
        (["Rolling +1", "Null"], 0, 2),
        (["Rolling +1", "Rolling +1", "Rolling +1", "-1", "+2"], 5, 4),
    ],
)
def test_with_advantage_rolling_cards_join_the_other(draws, damage, drawn):
    assert outcome(swing(*draws, conditions=ADVANTAGE)) == (damage, [], drawn)


@pytest.mark.rule("GH-068")
@pytest.mark.parametrize(
    ("draws", "damage", "drawn"),
    [
        (["Rolling Stun", "+2", "-2"], 5, 2),
        (["+2", "Rolling +1", "-2"], 5, 2),
        (["Rolling +1", "Rolling Stun", "Rolling +1", "+1", "-2"], 4, 4),
    ],
)
def test_with_disadvantage_rolling_cards_count_for_nothing(draws, damage, drawn):
    assert outcome(swing(*draws, conditions=DISADVANTAGE)) == (damage, [], drawn)


@pytest.mark.rule("GH-069")
@pytest.mark.parametrize("draws", [("+1", "+1 Stun"), ("+1 Stun", "+1"), ("+0", "+1 Stun")])
def test_an_effect_is_worth_something(draws):
    assert swing(*draws, conditions=ADVANTAGE).conditions("g") == ["stun"]
    assert swing(*draws, conditions=DISADVANTAGE).conditions("g") == []


@pytest.mark.rule("GH-069")
@pytest.mark.parametrize("edge", [ADVANTAGE, DISADVANTAGE])
def test_the_first_card_applies_when_nobody_can_say_which_is_better(edge):
    assert outcome(swing("+0 Stun", "+2", conditions=edge)) == (3, ["stun"], 2)
    assert outcome(swing("+2", "+0 Stun", conditions=edge)) == (5, [], 2)
    assert outcome(swing("+0 Wound", "+1 Stun", conditions=edge)) == (3, ["wound"], 2)


@pytest.mark.rule("GH-070")
def test_a_ranged_attack_has_disadvantage_only_against_the_adjacent():
    archer = hero("Attack 3, Range 2, Target 2", draws=["+1", "-1", "+2", "-2"])
    fight = brawl("A g h", A=archer, g=monster(), h=monster()).top().choose("g", "h")
    assert (fight.damage_on("g"), fight.damage_on("h")) == (2, 5)


@pytest.mark.rule("GH-071")
@pytest.mark.parametrize(
    ("text", "conditions", "damage", "drawn"),
    [
        ("Attack 3, Advantage", ADVANTAGE, 4, 2),
        ("Attack 3, Range 2", DISADVANTAGE, 3, 2),
        ("Attack 3, Advantage", f"{ADVANTAGE} {DISADVANTAGE}", 3, 1),
        ("Attack 3, Range 2", f"{ADVANTAGE} {DISADVANTAGE}", 3, 1),
    ],
)
def test_edges_do_not_stack_and_any_of_each_cancel_out(text, conditions, damage, drawn):
    assert outcome(swing("+0", "+1", "+2", conditions=conditions, text=text)) == (damage, [], drawn)


def held(fight, deck, card):
    return fight.game.decks[deck].pile.count(card)


@pytest.mark.rule("GH-091")
def test_a_curse_or_bless_is_shuffled_into_the_draw_pile_alone():
    places = set()
    for seed in range(4):
        fight = brawl("A g", A=hero("Attack 1, Curse. Bless, Self"), g=monster(), seed=seed)
        fight.top().choose("g")
        assert (held(fight, 0, modifiers.BLESS), held(fight, -1, modifiers.CURSE)) == (1, 1)
        assert (len(fight.game.decks[0].discard), fight.conditions("g")) == (1, [])
        places.add(fight.game.decks[0].pile.index(modifiers.BLESS))
    assert len(places) > 1


@pytest.mark.rule("GH-091")
@pytest.mark.rule("GH-092")
def test_a_drawn_curse_or_bless_goes_straight_back_to_the_supply():
    cursed, blessed = swing("Curse"), swing("Bless")
    assert (outcome(cursed), outcome(blessed)) == ((0, [], 0), (6, [], 0))
    assert (cursed.board.curses, blessed.board.blesses) == ([11, 10], 11)  # the test stacked one


@pytest.mark.rule("GH-081")
@pytest.mark.rule("GH-092")
def test_each_side_has_ten_curses():
    six = ", ".join(["Curse"] * 6)
    fight = brawl(
        "A g B",
        A=hero(f"{six}, all adjacent enemies. {six}, all adjacent enemies", initiative=60),
        B=hero(initiative=70),
        g=monster(f"{six}, all adjacent enemies"),
    )
    fight.top()
    assert [held(fight, deck, modifiers.CURSE) for deck in range(3)] == [6, 4, 10]


@pytest.mark.rule("GH-092")
def test_all_decks_share_ten_blesses():
    six = ", ".join(["Bless"] * 6) + ", Self"
    fight = brawl("A g", A=hero(six, initiative=60), g=monster(six)).top()
    assert (held(fight, -1, modifiers.BLESS), held(fight, 0, modifiers.BLESS)) == (6, 4)


@pytest.mark.rule("GH-091")
def test_each_curse_or_bless_named_adds_one_card():
    fight = brawl("A .", A=hero("Curse, Curse, Bless, Self")).top()
    assert (held(fight, 0, modifiers.CURSE), held(fight, 0, modifiers.BLESS)) == (2, 1)
