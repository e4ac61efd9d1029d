import json
import multiprocessing
from dataclasses import replace
from time import monotonic

import pytest

from tablewright.engine.events import REASON
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tablewright.tables import advising, files, thinkers
from tablewright.tables.searching import Puzzle, Thought, Tried, act_on, open_turn
from tablewright.tables.thinkers import Thinkers
from tablewright.tables.visitor import HOST
from tests.campaigns.troupe import Troupe


@pytest.fixture
def tables(open_tables, toy, searches):
    return open_tables()


def strong(tables, bots=(1,), players=2):
    return tables.create(prepare("toy", players=players), 1, bots, has_strong_bots=True).id


def settle(tables, id):
    while tables.answer_automatically(id):
        pass
    return tables.keeper.get(id)


def choosing(option):
    return Thought(option, [Tried(option, 0.5, 9, False)])


def test_a_strong_bot_takes_what_its_search_chose(tables, searches):
    searches.answer = lambda search: choosing(1)
    id = strong(tables)
    second_card = tables.keeper.get(id).match.questions[1].options[1].key
    assert [each.option for each in settle(tables, id).match.drafts] == [second_card, "2"]


def test_strong_bots_play_a_game_out_and_send_only_its_open_turn(tables, searches):
    assert settle(tables, strong(tables, [0, 1])).match.result
    assert {len(each.save["segments"]) for each in searches.puzzles} == {1}


def test_no_process_starts_for_quick_bots_or_for_a_question_not_worth_a_search(
    tables, searches, toy, monkeypatch
):
    assert settle(tables, tables.create(prepare("toy"), 1, [0, 1]).id).match.result
    narrow = type("Narrow", (), {"breadth": lambda self, question: 1})
    monkeypatch.setattr(toy, "guide", narrow)
    assert settle(tables, strong(tables, [0, 1])).match.result
    assert searches.started == 0


def test_bots_that_choose_at_once_take_turns_and_share_the_time(tables, searches):
    settle(tables, strong(tables, [1, 2], 3))
    shares = [(each.seat, each.seconds / advising.SECONDS) for each in searches.puzzles]
    assert shares == [(1, 0.5), (2, 0.5), (1, 0.5), (2, 0.5)]


def test_the_later_steps_of_a_turn_get_half_the_time(tables, searches):
    settle(tables, strong(tables))
    assert [each.seconds / advising.SECONDS for each in searches.puzzles] == [1, 0.5]


def test_a_person_choosing_meanwhile_costs_it_no_thought(tables, searches):
    id = strong(tables)
    own = tables.keeper.get(id).match.pending()[0]
    searches.answer = lambda search: tables.choose(id, HOST, own.id, own.options[0].id) and search()
    tables.answer_automatically(id)
    assert [each.seat for each in tables.keeper.get(id).match.drafts] == [0, 1]


def test_its_answer_is_dropped_if_a_person_has_taken_its_seat(tables, searches):
    id = strong(tables)
    searches.answer = lambda search: tables.hand_over(id, 1, "host") and search()
    assert settle(tables, id).match.drafts == []


def test_the_heuristic_answers_when_a_search_crashes(tables, searches, caplog):
    searches.answer = lambda search: {}["a secret card"]
    table = settle(tables, strong(tables))
    assert (len(table.match.drafts), table.fault) == (2, None)
    assert ("KeyError" in caplog.text, "secret" in caplog.text) == (True, False)


def test_the_heuristic_answers_while_every_process_hangs_and_then_they_are_replaced(
    tables, searches, monkeypatch
):
    searches.answer = lambda search: None
    with monkeypatch.context() as hurried:
        hurried.setattr(advising, "SECONDS", 0)
        hurried.setattr(advising, "_DEADLINE", 0)
        for _ in range(tables.thinkers.most + 1):
            assert len(settle(tables, strong(tables)).match.drafts) == 2
    assert searches.started == len(searches.puzzles) == tables.thinkers.most
    monkeypatch.setattr(thinkers, "_HUNG_SECONDS", 0)
    searches.answer = lambda search: choosing(1)
    assert settle(tables, strong(tables)).match.drafts[1].option == "2"


def test_a_real_process_searches_and_one_that_is_killed_is_replaced():
    setup, pool, by = prepare("rite"), Thinkers(), monotonic() + 120
    puzzle = Puzzle(open_turn(setup, setup.begin(1)), 0, 0.01, by, is_hint=True)
    others = set(multiprocessing.active_children())
    try:
        assert pool.solve(setup, puzzle, by, by)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        assert [bool(pool.solve(setup, puzzle, by, by)) for _ in range(2)] == [False, True]
    finally:
        pool.stop()
    assert set(multiprocessing.active_children()) <= others


def test_why_gives_the_heuristics_reason_only_for_its_own_choice():
    match, bot = prepare("rite").begin(1), definition_of("rite").heuristic_bot()
    while (question := match.questions[0]).kind != "turn":
        match.let_bot_choose(question.seat, bot)
    own, told = bot.choose(question, match.state.observe(question.seat)), match.count_events()

    def why(option):
        trial = match.copy()
        act_on("rite", trial, question.seat, choosing(option))
        return next(each.text for each in trial.events([], told) if each.kind == REASON)

    assert why(own).startswith("Worth of each move")
    (overruled,) = {why(each) for each in range(len(question.options)) if each != own}
    assert "imagined deals" in overruled


def test_the_setting_outlasts_a_restart_an_export_and_a_rematch(tables, open_tables):
    id = strong(tables)
    tables = open_tables()
    table = tables.keeper.get(id)
    imported = tables.import_file(json.loads(files.export(table)))
    assert all(it.company.has_strong_bots for it in (table, imported, tables.rematch(id)))


def test_a_table_and_a_file_from_before_the_setting_have_quick_bots(tables, open_tables):
    table = tables.keeper.get(strong(tables))
    file = json.loads(files.export(table))
    del file["table"]["has_strong_bots"]
    query = "UPDATE tables SET company = json_remove(company, '$.has_strong_bots')"
    tables.keeper.database.write(lambda connection: connection.execute(query))
    quick = replace(table.company, has_strong_bots=False)
    assert open_tables().keeper.get(table.id).company == tables.import_file(file).company == quick


def test_a_campaign_passes_the_setting_to_its_fights_and_its_file(tables):
    troupe = Troupe(tables, "rite", "bot", "bot", has_strong_bots=True)
    campaigns = troupe.campaigns
    fight = campaigns.begin(troupe.id, HOST)
    copy = campaigns.import_file(json.loads(campaigns.export(troupe.id)))
    campaigns.choose_bots(troupe.id, False)
    assert (fight.company.has_strong_bots, copy.record.has_strong_bots) == (True, True)
    assert tables.keeper.get(copy.record.bout.table).company.has_strong_bots
    assert not tables.keeper.get(fight.id).company.has_strong_bots
    assert not troupe.campaign.record.has_strong_bots
