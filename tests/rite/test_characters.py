from collections import Counter

import pytest

import tablewright
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS
from tests.rite.arena import LIBRARY, arena, foe, hero

HEADER = "name,aspect,white,blue,red,black,green,deck\n"
RED_15 = "3 Bash; 3 Wind Up; 3 Wild Swing; 3 Burn Bright; 3 Headlong"


@pytest.fixture
def deck_of(write_pack):
    def deck_of(row, **options):
        pack = write_pack(characters_csv=f"{HEADER}Ada,{row}")
        game = tablewright.new_game("rite", options={"characters": ["Ada"]} | options, packs=[pack])
        return game.view(0)["party"][0]["undrawn"]

    return deck_of


@pytest.mark.rule("RD-001")
def test_all_fifteen_mana_points_may_go_in_one_colour(deck_of):
    assert sum(deck_of(f"Fang,0,0,15,0,0,{RED_15}").values()) == 25


@pytest.mark.rule("RD-001")
@pytest.mark.parametrize(
    ("row", "total"),
    [(f"Fang,1,0,15,0,0,{RED_15}; Block", 16), (f"Fang,0,0,14,0,0,2{RED_15[1:]}", 14)],
)
def test_mana_must_add_up_to_fifteen(deck_of, row, total):
    with pytest.raises(tablewright.TablewrightError, match=f"add up to {total}, not 15"):
        deck_of(row)


@pytest.mark.rule("RD-002")
@pytest.mark.parametrize("aspect", ["Tail", "Fang and Claw", ""])
def test_a_character_has_exactly_one_of_the_four_aspects(deck_of, aspect):
    with pytest.raises(tablewright.TablewrightError, match="row 2, aspect"):
        deck_of(f"{aspect},0,0,15,0,0,{RED_15}")


@pytest.mark.rule("RD-002", "RD-003")
@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_aspect_adds_two_copies_of_each_of_its_five_cards(deck_of, aspect):
    deck = deck_of(f"{aspect},0,0,15,0,0,{RED_15}")
    added = [(LIBRARY.cards[id].family, n) for id, n in deck.items()]
    assert [each for each in added if each[0] != "red"] == [(aspect, 2)] * 5


@pytest.mark.rule("RD-003")
def test_a_sixth_card_of_an_aspect_is_in_nobodys_deck(write_pack):
    pack = write_pack(cards_csv="name,color,text\nGnaw,Fang,Strike 2")
    korvath = tablewright.new_game("rite", packs=[pack]).view(0)["party"][0]
    assert (korvath["draw_pile"], korvath["undrawn"]["rend"]) == (25, 2)
    assert "gnaw" not in korvath["undrawn"]
    with pytest.raises(tablewright.TablewrightError, match="unknown card 'Gnaw'"):
        tablewright.new_game("rite", packs=[pack], options={"decks": ["1x Bash\n2x Gnaw"]})


@pytest.mark.rule("RD-004")
def test_each_colour_has_as_many_cards_as_its_mana_value(deck_of):
    with pytest.raises(tablewright.TablewrightError, match="White has a Mana Value of 1, but 0"):
        deck_of(f"Fang,1,0,14,0,0,{RED_15}")


@pytest.mark.rule("RD-004")
def test_a_fourth_copy_needs_the_house_rule_even_if_it_is_glorified(deck_of):
    row = f"Fang,0,0,15,0,0,{RED_15.replace('3 Headlong', '2 Headlong; Bash+')}"
    with pytest.raises(tablewright.TablewrightError, match="4 copies of Bash, but max_copies is 3"):
        deck_of(row)
    assert deck_of(row, max_copies=4)["bash+"] == 1


@pytest.mark.rule("RD-004")
@pytest.mark.parametrize("most", [1, 2])
def test_a_stricter_limit_on_copies_swaps_cards_within_their_colours(most):
    game = tablewright.new_game("rite", players=1, options={"max_copies": most})
    deck = Counter(game.view(0)["party"][0]["undrawn"])
    colours = Counter(LIBRARY.cards[id].family for id in deck.elements())
    assert max(n for id, n in deck.items() if LIBRARY.cards[id].family in COLORS) == most
    assert tuple(colours[each] for each in COLORS) == LIBRARY.characters["korvath"].mana
    assert any("Korvath swaps in" in event["text"] for event in game.events(0))


@pytest.mark.rule("RD-004")
@pytest.mark.parametrize("character", LIBRARY.characters)
def test_every_character_can_play_with_single_copies(character):
    game = tablewright.new_game("rite", options={"characters": [character], "max_copies": 1})
    deck = game.view(0)["party"][0]["undrawn"]
    assert [n for id, n in deck.items() if LIBRARY.cards[id].family in COLORS] == [1] * 15


@pytest.mark.rule("RD-005")
@pytest.mark.parametrize(("options", "tolerance"), [({}, 10), ({"tolerance": 14}, 14)])
def test_characters_have_the_house_tolerance_and_foes_their_own(options, tolerance):
    view = tablewright.new_game("rite", options=options | {"foes": ["Ash Hound"]}).view(0)
    assert [each["tolerance"] for each in view["party"]] == [tolerance] * 2
    assert view["foes"][0]["tolerance"] == 8


@pytest.mark.rule("RD-006", "RD-022")
@pytest.mark.parametrize(
    ("aspect", "options", "cap"),
    [
        ("fang", {}, 10),
        ("scale", {}, 12),
        ("fang", {"defense_cap": 4}, 4),
        ("scale", {"defense_cap": 4, "scale_defense_cap": 15}, 15),
    ],
)
def test_defense_stops_at_the_cap(aspect, options, cap):
    fight = arena(hero(hand=["Defend 20."], aspect=aspect), foe(), **options)
    assert fight.play("Defend 20.").hero.defense == cap
