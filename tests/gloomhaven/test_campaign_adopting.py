"""A campaign that takes up an edit of its packs."""

import json

import pytest

from tablewright.games.campaigns.state import Refusal
from tests.campaigns.troupe import Troupe
from tests.gloomhaven.hamlet import event, hamlet

CARD = """
[[cards]]
name = "Haymaker"
class = "Brute"
level = {}
initiative = 5
top = "Attack 9"
bottom = "Move 1"
"""
GEAR = """
[[items]]
name = "Lucky Sock"
slot = "small"
cost = 7
text = "During your move: Jump"
[[perks]]
name = "Knack"
class = "Brute"
text = "Add one +3."
"""
PLACE = """
[[scenarios]]
name = "Moor"
map = "@ @ @ @ ."
[[locations]]
name = "Moor"
at = [9, 9]
unlocked = true
[[quests]]
name = "Walkabout"
goal = "9 hexes moved"
gives = "Unlock class Sage"
"""


def adopt(troupe, more=""):
    troupe.campaigns.adopt(troupe.id, hamlet(more))
    return "\n".join(line for chapter in troupe.state.journal for line in chapter.lines)


def veteran(open_tables, more, **sheet):
    """A level 2 Brute, in a campaign that is taken through a file to give it this sheet."""
    troupe = Troupe(open_tables(), "gloomhaven", "host", "bot", packs=hamlet(more))
    troupe.do("create", member=1, hero_class="brute")
    file = json.loads(troupe.campaigns.export(troupe.id))
    file["state"]["characters"]["1"] |= {"level": 2, "xp": 45} | sheet
    troupe.id = troupe.campaigns.import_file(file).id
    return troupe


def test_new_content_joins_the_map_and_the_decks_and_leaves_with_its_pack(open_tables):
    troupe = Troupe(open_tables(), "gloomhaven", "bot", "bot", packs=hamlet())
    assert "New on the map: Moor." in adopt(troupe, PLACE + event("Parade", "city"))
    assert "parade" in troupe.state.events["city"]
    assert "walkabout" in troupe.state.quest_deck
    assert "Gone from the map: the location Moor." in adopt(troupe)
    assert "parade" not in troupe.state.events["city"]


@pytest.mark.parametrize("edit", ["", CARD.format(5)], ids=["gone", "too high"])
def test_a_card_that_is_no_longer_legal_is_named_and_another_can_be_chosen(open_tables, edit):
    troupe = veteran(open_tables, CARD.format(2), cards=["haymaker"], hand=["haymaker"])
    assert "Brute's Haymaker is no longer legal" in adopt(troupe, edit)
    troupe.do("take-card", member=1, card="brute-2a")
    assert troupe.state.characters[1].cards == ["brute-2a"]


def test_an_edited_card_that_is_still_legal_is_kept(open_tables):
    troupe = veteran(open_tables, CARD.format(2), cards=["haymaker"], hand=["haymaker"])
    adopt(troupe, CARD.format(2).replace("Attack 9", "Attack 4"))
    brute = troupe.state.characters[1]
    assert (brute.cards, brute.hand, brute.cards_due) == (["haymaker"], ["haymaker"], [])


def test_an_item_that_is_gone_is_repaid_and_a_perk_is_owed_again(open_tables):
    troupe = veteran(
        open_tables, GEAR, items=["lucky-sock"], equipped=["lucky-sock"], perks=["knack"]
    )
    adopt(troupe)
    brute = troupe.state.characters[1]
    assert (brute.items, brute.gold, brute.perks, brute.perks_due) == ([], 37, [], 1)


def test_a_class_that_is_being_played_cannot_go(open_tables):
    bard = '[[classes]]\nname = "Bard"\nhand_size = 2\nhit_points = 6'
    troupe = veteran(open_tables, bard, hero_class="bard")
    before = troupe.state
    with pytest.raises(Refusal, match="it still needs the class Bard"):
        adopt(troupe)
    assert troupe.state == before
