"""Who may do what between fights, and taking it back."""

import pytest

from tablewright.engine.errors import TablewrightError
from tablewright.games.campaigns.state import Refusal
from tablewright.tables.campaigns.doing import STEPS_KEPT
from tablewright.tables.errors import NotAllowed, WrongSeat
from tablewright.tables.visitor import HOST, Visitor
from tests.campaigns.troupe import Troupe


def undo(troupe, by=HOST):
    troupe.campaigns.undo(troupe.id, by)


def test_each_player_manages_only_their_own_character(troupe):
    troupe.fight()
    ann = troupe.guest(2)
    for by, member in [(ann, 1), (ann, 3), (ann, "3"), (ann, 0), (HOST, 2), (HOST, 0), (HOST, 9)]:
        with pytest.raises(NotAllowed):
            troupe.do("spend", by, member=member)
    troupe.do("spend", ann, member=2)
    assert troupe.state.coins == {1: 1, 2: 0, 3: 1}


def test_the_token_of_a_member_who_is_no_guest_opens_nothing(troupe):
    with pytest.raises(WrongSeat):
        troupe.do("gamble", troupe.guest(1), member=1)
    with pytest.raises(WrongSeat):
        troupe.do("gamble", Visitor(""), member=1)


def test_a_friend_who_is_game_master_leads_and_has_deeds_that_the_host_lacks(troupe):
    troupe.campaigns.hand_over(troupe.id, 0, "guest")
    umpire, ann = troupe.guest(0), troupe.guest(2)
    for by, deed, arguments in [
        (HOST, "award", {"to": 1}),
        (ann, "award", {"to": 2}),
        (ann, "say", {"words": "Hello"}),
        (umpire, "spend", {"member": 2}),
    ]:
        with pytest.raises(NotAllowed):
            troupe.do(deed, by, **arguments)
    with pytest.raises(NotAllowed, match="the host or the Umpire"):
        troupe.campaigns.begin(troupe.id, ann)
    troupe.do("award", umpire, to=2)
    assert troupe.campaigns.begin(troupe.id, umpire).company.members == [1, 2, 3]


@pytest.mark.parametrize(
    ("deed", "arguments", "why"),
    [
        ("spnd", {}, "did you mean 'spend'"),
        ("spend", {}, "member: is missing"),
        ("spend", {"member": 1, "coins": "many"}, "coins: should be a valid integer"),
        ("spend", {"member": 1, "coin": 1}, "did you mean 'coins'"),
        ("spend", {"member": 1}, "Too few coins"),
    ],
)
def test_a_refused_deed_says_why_and_changes_nothing(troupe, deed, arguments, why):
    before = troupe.campaign
    with pytest.raises(Refusal, match=why):
        troupe.do(deed, **arguments)
    assert troupe.campaign == before


def test_undo_takes_back_ones_own_deed_and_keeps_what_others_did_since(troupe):
    troupe.fight()
    ann, bob = troupe.guest(2), troupe.guest(3)
    troupe.do("spend", ann, member=2)
    troupe.do("spend", bob, member=3)
    undo(troupe, ann)
    assert troupe.state.coins == {1: 1, 2: 1, 3: 0}
    for by in (ann, HOST):
        with pytest.raises(Refusal, match="nothing of yours"):
            undo(troupe, by)


def test_undo_is_refused_once_something_depends_on_the_deed(troupe):
    troupe.do("award", to=2)
    troupe.do("spend", troupe.guest(2), member=2)
    with pytest.raises(Refusal, match="depends on it"):
        undo(troupe)
    assert troupe.state.coins == {2: 0}


@pytest.mark.parametrize("barrier", [lambda it: it.do("gamble", member=1), Troupe.fight])
def test_undo_never_passes_a_revelation_or_a_fight(troupe, barrier):
    troupe.do("award", to=1)
    barrier(troupe)
    with pytest.raises(Refusal, match="nothing of yours"):
        undo(troupe)


def test_the_latest_deeds_can_be_undone_however_many_came_before(troupe):
    for _ in range(STEPS_KEPT + 2):
        troupe.do("award", to=1)
    for _ in range(STEPS_KEPT):
        undo(troupe)
    assert (troupe.state.coins, troupe.campaign.record.steps) == ({1: 2}, [])


def test_whoever_sits_out_has_no_seat_earns_nothing_and_may_watch(troupe):
    with pytest.raises(NotAllowed):
        troupe.do("attend", troupe.guest(3), member=2, is_present=False)
    troupe.do("attend", member=2, is_present=False)
    table = troupe.fight()
    places = [troupe.campaigns.place_at(troupe.id, troupe.guest(at), table.id) for at in (2, 3)]
    assert [visitor.seats(table) for table, visitor in places] == [[], [1]]
    assert troupe.state.coins == {1: 1, 3: 1}


def test_ending_a_link_also_ends_its_seat_in_the_fight_under_way(troupe):
    old, table = troupe.guest(2), troupe.begin()
    _, seated = troupe.campaigns.place_at(troupe.id, old, table.id)
    troupe.campaigns.hand_over(troupe.id, 2, "guest")
    table, reseated = troupe.campaigns.place_at(troupe.id, troupe.guest(2), table.id)
    assert reseated.seats(table) == [1]
    with pytest.raises(WrongSeat):
        seated.seats(table)
    with pytest.raises(WrongSeat):
        troupe.campaigns.place_at(troupe.id, old, table.id)


@pytest.mark.parametrize("is_present", [True, False])
def test_a_dismissed_friend_loses_their_place_at_finished_games(troupe, is_present):
    troupe.do("attend", member=2, is_present=is_present)
    table, placed = troupe.campaigns.place_at(troupe.id, troupe.guest(2), troupe.fight().id)
    troupe.campaigns.dismiss(troupe.id, 2)
    with pytest.raises(WrongSeat):
        placed.seats(troupe.tables.keeper.get(table.id))


def test_a_link_gives_no_place_at_a_table_of_another_campaign(troupe):
    elsewhere = Troupe(troupe.tables, "toy", "host", "guest").begin()
    with pytest.raises(TablewrightError, match="no such game"):
        troupe.campaigns.place_at(troupe.id, troupe.guest(2), elsewhere.id)


def test_players_come_and_go_and_a_number_is_never_used_again(troupe):
    troupe.fight()
    troupe.campaigns.dismiss(troupe.id, 3)
    troupe.campaigns.enrol(troupe.id, "Cy", "bot")
    assert (list(troupe.camp.players), troupe.state.coins) == ([1, 2, 4], {1: 1, 2: 1})
    assert troupe.begin().bots == [2]


def test_house_rules_reach_every_fight_and_other_options_are_refused(troupe):
    troupe.campaigns.set_house_rules(troupe.id, {"round_limit": "7"})
    for options, why in [({"lead": 1}, "unknown house rule"), ({"round_limit": 0}, "round_limit")]:
        with pytest.raises(TablewrightError, match=why):
            troupe.campaigns.set_house_rules(troupe.id, options)
    assert troupe.begin().setup.options["round_limit"] == 7
