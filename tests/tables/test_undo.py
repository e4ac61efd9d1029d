"""Going back, at a table with guests."""

import pytest

from tablewright.engine.errors import IllegalChoice
from tablewright.tables import history
from tablewright.tables.errors import NotAllowed, Stale
from tablewright.tables.visitor import HOST, Visitor
from tests.tables.company import Company


def test_your_own_last_choice_is_free_and_the_table_is_told(in_turn):
    assert in_turn.go_back(1, in_turn.choose(1, "walk"))
    assert in_turn.asked() == [(1, "deed")]
    assert in_turn.table.talk[-1].text == "Player 2 took back a choice."


@pytest.mark.parametrize("deed", ["roll", "win"])
def test_after_a_roll_or_the_games_end_it_is_the_hosts_to_allow(in_turn, deed):
    entry = in_turn.choose(1, deed)
    assert not in_turn.go_back(1, entry)
    assert (in_turn.table.company.plea, in_turn.table.company.pleader) == (entry, 1)
    assert in_turn.go_back(0, entry)
    assert (in_turn.asked(), in_turn.table.company.plea) == ([(1, "deed")], "")
    assert in_turn.table.talk[-1].text == "The host went back to round 1."


def test_anothers_choice_is_not_free_nor_is_yours_once_they_have_chosen(in_turn):
    mine, theirs = in_turn.choose(1, "walk", "left"), in_turn.choose(2, "walk")
    assert [in_turn.go_back(1, each) for each in (mine, theirs)] == [False, False]


def test_a_concession_is_the_hosts_to_take_back(in_turn):
    mine = in_turn.choose(1, "walk")
    conceded = next(history.entries(in_turn.tables.concede(in_turn.id, HOST, 0).match)).id
    assert [in_turn.go_back(1, each) for each in (mine, conceded)] == [False, False]
    in_turn.go_back(0, conceded)
    assert in_turn.asked() == [(1, "way")]


@pytest.mark.parametrize("dropper", [0, 1])
def test_only_the_host_or_its_maker_drops_a_plea(in_turn, dropper):
    in_turn.go_back(1, in_turn.choose(1, "roll"))
    with pytest.raises(NotAllowed):
        in_turn.tables.drop_plea(in_turn.id, in_turn.people[2])
    assert not in_turn.tables.drop_plea(in_turn.id, in_turn.people[dropper]).company.plea
    assert in_turn.asked() == [(1, "way")]


def test_a_plea_goes_with_its_makers_seat(in_turn):
    in_turn.go_back(1, in_turn.choose(1, "roll"))
    assert not in_turn.tables.hand_over(in_turn.id, 1, "bot").company.plea


def test_a_spectator_cannot_even_ask(in_turn):
    spectator = Visitor(in_turn.tables.admit_spectators(in_turn.id, True).company.spectators)
    with pytest.raises(NotAllowed):
        in_turn.tables.go_back(in_turn.id, spectator, "d1")


def test_going_back_any_distance_meets_the_same_luck_under_new_ids(in_turn, open_tables):
    def stroll():
        ids = [in_turn.choose(seat, "roll", "left") for seat in (1, 2, 0) * 2]
        return ids, [each.text for each in in_turn.match.events([])]

    first_ids, first_luck = stroll()
    assert in_turn.go_back(0, first_ids[0])
    in_turn.tables = open_tables()
    ids, luck = stroll()
    assert (luck, set(ids) & set(first_ids)) == (first_luck, set())


def test_an_open_secret_choice_is_withdrawn_alone_and_in_silence(secretly):
    mine = secretly.choose(1)
    secretly.choose(2)
    theirs = secretly.match.decision_ids[2]
    assert secretly.go_back(1, mine)
    assert secretly.asked() == [(0, "card"), (1, "card"), (2, "times")]
    assert (secretly.match.decision_ids[2], secretly.table.talk) == (theirs, ())


def test_anothers_open_secret_choice_is_not_there_to_ask_about(secretly):
    with pytest.raises(Stale):
        secretly.go_back(1, secretly.choose(2))


def test_the_last_to_choose_in_secret_cannot_look_and_think_again(secretly):
    last = [secretly.choose(seat) for seat in (0, 0, 2, 2, 1, 1)][-1]
    assert not secretly.go_back(1, last)


def test_a_move_with_a_bad_ending_is_no_free_look_at_a_roll(in_turn):
    with pytest.raises(IllegalChoice):
        in_turn.choose(1, "walk", "nowhere")
    assert in_turn.asked() == [(1, "deed")]
    in_turn.choose(1, "roll", "nowhere")
    assert in_turn.asked() == [(1, "way")]


def test_a_move_with_a_bad_ending_is_no_free_look_at_the_next_draw(secretly):
    for seat in (0, 0, 2, 2, 1):
        secretly.choose(seat)
    secretly.choose(1, "1", "no-such-card")
    assert secretly.match.round == 2


def test_the_history_labels_your_choices_and_gives_only_public_words_for_others(in_turn):
    in_turn.choose(1, "walk")
    assert in_turn.told(1) == ["Seat 0: walk 0.", "walk"]
    assert in_turn.told() == ["Seat 0: walk 0.", "Seat 1: walk 0."]


def test_others_secret_steps_are_unlisted_while_open_and_then_count_as_one(secretly):
    card = secretly.match.pending()[1].options[0].label
    for seat in (1, 1, 2, 2, 0):
        secretly.choose(seat)
    assert (secretly.told(1), secretly.told()) == ([card, "1"], [])
    secretly.choose(0)
    assert secretly.told(1) == [card, "1", "A secret choice", "A secret choice"]


def test_an_undo_lifts_nobody_elses_standing_order(open_tables):
    company = Company(open_tables(), "rite")
    entry = company.choose(1)
    company.tables.set_standing_order(company.id, company.people[2], "engage", True)
    company.go_back(1, entry)
    assert company.table.seats[2].standing_orders == ["engage"]


def test_a_token_for_one_of_the_hosts_seats_gives_orders_for_that_seat_only(open_tables):
    company = Company(open_tables(), "rite", players=2)
    token = company.tables.hand_over(company.id, 1, "host").seats[1].token
    company.tables.choose_always(company.id, Visitor(token), company.match.decision_ids[1])
    assert company.asked() == [(0, "engage")]
