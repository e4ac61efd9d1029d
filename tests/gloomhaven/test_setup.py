import pytest

from tablewright.games.definition import SetupError
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.rules.board import INERT
from tablewright.games.gloomhaven.rules.levels import Level, recommended_level
from tests.gloomhaven.arena import LIBRARY, arena, monster
from tests.gloomhaven.outset import ids, outset, told, until


def deck(fight, seat=0):
    return [card.name for card in fight.game.decks[seat].pile]


def for_sale(fight):
    return {each[5:] for each in fight.options if each.startswith("take:")}


@pytest.mark.rule("GH-001")
def test_a_party_is_two_to_four_of_different_classes():
    assert list(GLOOMHAVEN.players) == [2, 3, 4]
    assert outset(players=4, classes="C").match.rules.seats == ["C", "A", "B", "D"]
    with pytest.raises(SetupError, match="two of one class"):
        outset(classes="B, b")


@pytest.mark.rule("GH-002")
def test_the_map_and_story_come_before_goals_then_items_then_hands():
    start = {"when": "start", "harm": "Poison"}
    fight = outset(scenario={"introduction": "It rains.", "events": [start]})
    assert fight.g is not None
    assert fight.log == ["It rains.", "A gains Poison.", "B gains Poison."]
    asked = []
    while not fight.match.round:
        asked += [fight.decision.kind] * (fight.decision.seat == 0)
        fight.choose(fight.options[0])
    assert asked == ["goal", "items", "hand", "start"]


@pytest.mark.rule("GH-003")
def test_a_hand_is_exactly_the_hand_size_from_level_1_and_x_cards():
    fight = until(outset(), "hand")
    assert fight.options == ["ready", "leave:a-one", "leave:a-two", "leave:a-three"]
    assert fight.choose("leave:a-two").options == ["take:a-two", "take:a-extra"]
    until(fight.choose("take:a-extra"), "lead")
    assert ids(fight.game.hands[0].cards) == ["a-extra", "a-one", "a-three"]


@pytest.mark.rule("GH-003")
@pytest.mark.parametrize(
    ("level", "named", "gained"),
    [
        (2, "", ["a-fine"]),
        (2, "a-good", ["a-good"]),
        (3, "", ["a-fine", "a-great"]),
        (3, "a-good", ["a-fine", "a-good"]),
        (3, "a-good, a-great", ["a-good", "a-great"]),
    ],
)
def test_each_level_gained_adds_a_card_to_pick_from(level, named, gained):
    hand = outset(character_levels=[level], cards=named).game.hands[0]
    assert ids(card for card in hand.cards + hand.bench if card.level > 1) == gained
    assert len(hand.cards) == 3


@pytest.mark.rule("GH-003")
@pytest.mark.parametrize("named", ["a-great", "a-fine, a-good", "a-one", "c-fine"])
def test_cards_that_levelling_could_not_have_given_are_refused(named):
    with pytest.raises(SetupError, match="gain"):
        outset(character_levels=[2], cards=named)


@pytest.mark.rule("GH-004")
@pytest.mark.parametrize(
    ("hands", "hit_points"),
    [
        ({"brute": 10, "cragheart": 11}, (10, 12, 14, 16, 18, 20, 22, 24, 26)),
        ({"tinkerer": 12, "scoundrel": 9}, (8, 9, 11, 12, 14, 15, 17, 18, 20)),
        ({"mindthief": 10, "spellweaver": 8}, (6, 7, 8, 9, 10, 11, 12, 13, 14)),
    ],
)
def test_the_starting_classes_have_their_printed_numbers(hands, hit_points):
    for id, size in hands.items():
        assert (LIBRARY.classes[id].hand_size, LIBRARY.classes[id].hit_points) == (size, hit_points)


@pytest.mark.rule("GH-005")
def test_each_character_starts_unhurt_on_a_free_starting_hex_of_its_choice():
    fight = until(outset("@ @ . @ @", character_levels=[1, 4]), "start")
    assert fight.options == [fight.hex(q) for q in (0, 1, 3, 4)]
    assert fight.choose(fight.hex(3)).options == [fight.hex(q) for q in (0, 1, 4)]
    fight.choose(fight.hex(0))
    assert [(each.cell, each.hit_points) for each in fight.board.heroes] == [(3, 10), (0, 13)]
    assert set(fight.board.elements.values()) == {INERT}


@pytest.mark.rule("GH-005")
def test_only_the_first_room_is_furnished():
    board = outset("@ @ @ @ g $ ^ 1 g $ ^").board
    assert ([each.cell for each in board.others], [*board.money], [*board.traps]) == ([4], [5], [6])


@pytest.mark.rule("GH-005")
def test_a_monster_spawned_before_play_leaves_the_starting_hexes_free():
    start = {"when": "start", "spawns": [{"at": "g", "monster": "Goblin"}]}
    fight = outset("g @ @ @ @ .", players=4, scenario={"events": [start]})
    assert [each.cell for each in fight.board.others] == [0, 5]


@pytest.mark.rule("GH-006")
@pytest.mark.rule("GH-007")
@pytest.mark.parametrize(("players", "placed"), [(2, []), (3, ["normal"]), (4, ["elite"])])
def test_a_monster_hex_holds_what_it_lists_for_the_size_of_the_party(players, placed):
    key = {"g": {"monster": "Goblin", "ranks": "none normal elite"}}
    fight = outset(players=players, scenario={"key": key})
    assert [each.rank for each in fight.board.others] == placed


@pytest.mark.rule("GH-008")
def test_a_monster_takes_a_random_standee():
    assert {outset(seed=seed).g.number for seed in range(30)} == {1, 2, 3, 4}


@pytest.mark.rule("GH-008")
def test_normals_and_elites_share_one_stock_of_standees():
    fight = arena("A g e g e", g=monster(standees=3), e=monster(type="g", ranks="elite"))
    assert sorted(each.number for each in fight.board.others) == [1, 2, 3]


@pytest.mark.rule("GH-010")
def test_the_level_is_any_from_0_to_7_and_stays_so():
    for level in (0, 7):
        fight = until(outset(level=level), "lead").finish_round()
        assert fight.match.view(0)["level"] == level
    with pytest.raises(AttributeError):
        fight.board.terms.level = Level(1, False)
    for level in (-1, 8, 1.5):
        with pytest.raises(ValueError, match="level"):
            outset(level=level)


@pytest.mark.rule("GH-011")
def test_difficulty_shifts_the_recommended_level_within_0_to_7():
    def levels(party):
        return [recommended_level(party, each) for each in ("easy", "normal", "hard", "very-hard")]

    assert levels([1, 1]) == levels([2, 2]) == [0, 1, 2, 3]
    assert levels([2, 3]) == [1, 2, 3, 4]
    assert levels([9, 9]) == [4, 5, 6, 7]
    assert outset(difficulty="hard").board.terms.level.number == 2


@pytest.mark.rule("GH-012")
def test_levels_6_4_4_and_3_recommend_level_3():
    assert outset(players=4, character_levels=[6, 4, 4, 3]).board.terms.level.number == 3


@pytest.mark.rule("GH-013")
def test_the_level_sets_monsters_traps_experience_and_gold():
    levels = [Level(number, False) for number in range(8)]
    assert [outset(level=number).g.hit_points for number in range(8)] == list(range(10, 18))
    assert [each.trap_damage for each in levels] == [2, 3, 4, 5, 6, 7, 8, 9]
    assert [each.success_xp for each in levels] == [4, 6, 8, 10, 12, 14, 16, 18]
    assert [each.gold_per_token for each in levels] == [2, 2, 3, 3, 4, 4, 5, 6]


@pytest.mark.rule("GH-014")
def test_open_hands_raise_monsters_and_traps_but_not_the_rewards():
    fight = outset(level=1, open_hands=True)
    level = fight.board.terms.level
    assert (fight.g.hit_points, level.trap_damage) == (12, 4)
    assert (level.gold_per_token, level.success_xp) == (2, 6)
    assert "b-one" in told(fight, 0)


@pytest.mark.rule("GH-014")
def test_with_open_hands_the_level_is_at_most_6():
    fight = outset(open_hands=True, character_levels=[9], difficulty="very-hard")
    assert fight.board.terms.level.number == 6
    with pytest.raises(SetupError, match="at most 6"):
        outset(open_hands=True, level=7)


@pytest.mark.rule("GH-117")
@pytest.mark.parametrize(
    ("taken", "barred"),
    [
        ("cap", "helm"),
        ("coat", "mail"),
        ("boots", "clogs"),
        ("axe", "pike"),
        ("axe club", "dirk pike"),
        ("pike", "axe club dirk"),
        ("ale", "bun cork"),
    ],
)
def test_an_item_fills_its_slot(taken, barred):
    fight = until(outset(), "items")
    before = for_sale(fight)
    fight.choose(*[f"take:{id}" for id in taken.split()])
    assert before - for_sale(fight) == {*taken.split(), *barred.split()}


@pytest.mark.rule("GH-117")
@pytest.mark.parametrize(("level", "most"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_small_items_number_half_the_level_rounded_up(level, most):
    fight = until(outset(character_levels=[level]), "items")
    while small := sorted(for_sale(fight) & {"ale", "bun", "cork"}):
        fight.choose(f"take:{small[0]}")
    assert len(until(fight, "lead").board.heroes[0].items) == most


def test_a_character_shops_with_15_gold_for_each_level_and_15_more():
    assert "crown" not in for_sale(until(outset(), "items"))
    fight = until(outset(character_levels=[2]), "items").choose("take:crown")
    assert "14 gold" in fight.decision.prompt
    assert "45 gold" in fight.choose("leave:crown").decision.prompt


@pytest.mark.rule("GH-121")
@pytest.mark.parametrize(("perks", "added"), [("", 2), ("a-sturdy", 0)])
def test_an_item_with_a_penalty_adds_that_many_minus_ones_to_its_owners_deck(perks, added):
    fight = until(until(outset(perks=perks), "items").choose("take:mail"), "lead")
    assert [card.value for card in fight.game.decks[0].pile].count(-1) == 5 + added
    assert len(deck(fight, 1)) == 20


@pytest.mark.rule("GH-149")
def test_each_character_keeps_one_of_two_battle_goals_that_nobody_else_sees():
    fight = outset()
    mine, theirs = (ids(hand.goals) for hand in fight.game.hands)
    assert len({*mine, *theirs}) == 4
    assert sorted(fight.options) == [f"goal:{id}" for id in mine]
    assert not any(id in told(fight, 1) for id in mine)
    until(fight.choose(f"goal:{mine[1]}"), "lead").finish_round()
    assert ids(fight.game.hands[0].goals) == [mine[1]]
    assert mine[1] in told(fight, 0)
    assert not any(id in told(fight, 1) for id in mine)


@pytest.mark.rule("GH-151")
def test_a_perk_changes_its_owners_deck_once_for_each_box():
    fight = outset(perks="a-steady, a-strong, a-strong")
    assert (deck(fight).count("-1"), deck(fight).count("+2")) == (3, 3)
    assert (deck(fight, 1).count("-1"), deck(fight, 1).count("+2")) == (5, 1)
    with pytest.raises(SetupError, match="only 1"):
        outset(perks="a-steady, a-steady")
    with pytest.raises(SetupError, match="perk"):
        outset(perks="c-steady")


def test_a_character_has_one_perk_for_each_level_gained_unless_they_are_named():
    fight = outset(character_levels=[3, 1])
    assert (deck(fight).count("-1"), deck(fight).count("+2"), len(deck(fight, 1))) == (3, 2, 20)
