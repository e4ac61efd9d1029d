"""A campaign whose packs change between Rites."""

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.setup import example_pack
from tablewright.packs.pack import read_pack
from tablewright.tables.campaigns.adopting import illegal_decks
from tests.rite.circle import Circle

EXAMPLE = example_pack("rite")


@pytest.fixture
def circle(open_tables):
    """Pim, from the example pack, with 5 Glory to spend."""
    circle = Circle(open_tables(), "host", are_made=False)
    circle.campaigns.adopt(circle.id, [EXAMPLE])
    circle.do("take-ready-made", member=1, character="pim-the-chandler")
    circle.do("award-glory", member=1, glory=5)
    return circle


def test_new_content_joins_the_saga_and_the_builder(circle):
    assert [each["id"] for each in circle.view("circle")["saga"]].index("lights-out") == 2
    reds = circle.view("deck", member=1)["view"]["pool"]["red"]
    assert "hot-wax" in [each["face"]["id"] for each in reds]


def test_a_deck_whose_cards_are_gone_is_kept_reported_and_mended(circle):
    circle.do("glorify", member=1, card="hot-wax")
    circle.do("choose-encounter", encounter="lights-out")
    circle.campaigns.adopt(circle.id, [])
    assert (circle.held()["hot-wax"], circle.character().glory) == (3, 5)
    assert "Hot Wax" in " ".join(*illegal_decks(circle.campaign).values())
    with pytest.raises(Refusal, match="deck is not ready"):
        circle.begin()
    strays = circle.view("deck", member=1)["view"]["strays"]
    assert {each["name"] for each in strays} >= {"Hot Wax", "Night Light"}
    circle.edit("remove", "hot-wax")
    assert circle.held()["hot-wax"] == 2
    circle.edit("complete")
    assert circle.fight().match.result


def test_a_win_in_an_encounter_that_is_gone_still_counts(circle):
    circle.campaigns.set_house_rules(circle.id, {"tolerance": 99})
    circle.do("choose-encounter", encounter="lights-out")
    circle.fight()
    circle.campaigns.adopt(circle.id, [])
    assert circle.campaign.rules.standing(circle.camp) == "1 of 1 Rite won"


def test_a_card_that_becomes_a_grace_is_a_gift_and_one_that_stops_is_refunded(circle, write_pack):
    circle.edit("remove", "block")
    circle.edit("add", "vigil")
    circle.do("buy-extra", member=1, card="grace-of-rain")
    sheet = "name,color,text\nVigil,Grace,Defend 3\nGrace of Rain,Foe,Strike 1"
    circle.campaigns.adopt(circle.id, [EXAMPLE, read_pack(write_pack(cards_csv=sheet))])
    assert (circle.character().bought, circle.character().glory) == ({"vigil": 1}, 5)


def test_the_dragons_own_encounter_is_not_robbed_of_a_foe(circle):
    circle.do("add-foe", foe="tallow-bailiff")
    circle.do("keep-encounter", name="Rent Day")
    with pytest.raises(Refusal, match="Rent Day has Tallow Bailiff"):
        circle.campaigns.adopt(circle.id, [])
    assert "hot-wax" in circle.camp.content.cards
