"""A finished game pays exactly once."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.store.database import Database
from tablewright.store.errors import StoreError
from tablewright.store.tables import TableStore
from tablewright.tables import history
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.errors import NotAllowed
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.tables.visitor import HOST
from tests.campaigns.troupe import play_out

PAID_ONCE = {1: 1, 2: 1, 3: 1}


def finished(troupe):
    return troupe.tables.concede(troupe.begin().id, HOST, 0)


def take_back(troupe, table):
    troupe.tables.go_back(table.id, HOST, next(history.entries(table.match)).id)


def crashes_during(troupe, deed, tmp_path):
    """The campaigns that a kill would leave, before each statement and after the last."""
    database, folders = troupe.tables.keeper.database, []

    def snapshot(statement=None):
        folders.append(tmp_path / f"crash-{len(folders)}")
        shutil.copytree(database.folder, folders[-1], ignore=shutil.ignore_patterns("*-shm"))

    with database.writing() as connection:
        pass
    connection.set_trace_callback(snapshot)
    deed()
    connection.set_trace_callback(None)
    snapshot()
    for folder in folders:
        with closing(Database(folder)) as reopened:
            yield Campaigns(Tables(Keeper(TableStore(reopened))))


def test_a_game_pays_nothing_until_it_is_over_and_its_rewards_are_taken(troupe):
    table = troupe.begin()
    with pytest.raises(Refusal, match="not over"):
        troupe.settle(table)
    play_out(troupe.tables, table)
    assert troupe.state.coins == {}
    troupe.settle(table)
    assert (troupe.state.coins, troupe.state.journal[-1].table) == (PAID_ONCE, table.id)


def test_retries_pay_once_even_at_once_and_after_the_next_fight_is_over(troupe):
    table = finished(troupe)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(troupe.settle, [table] * 8))
    finished(troupe)
    troupe.settle(table)
    assert troupe.state.coins == PAID_ONCE


def test_an_end_that_is_undone_and_reached_again_pays_once(troupe):
    table = finished(troupe)
    take_back(troupe, table)
    with pytest.raises(Refusal, match="not over"):
        troupe.settle(table)
    troupe.settle(troupe.tables.concede(table.id, HOST, 0))
    assert troupe.state.coins == PAID_ONCE


def test_a_game_that_has_paid_can_be_neither_undone_nor_played_again(troupe):
    table = troupe.lose()
    with pytest.raises(NotAllowed, match="closed"):
        take_back(troupe, table)
    with pytest.raises(NotAllowed, match="campaign"):
        troupe.tables.rematch(table.id)


def test_a_crash_at_any_statement_leaves_it_paid_and_closed_or_neither(troupe, tmp_path):
    table, seen = finished(troupe), set()
    for campaigns in crashes_during(troupe, lambda: troupe.settle(table), tmp_path):
        is_closed = campaigns.tables.keeper.get(table.id).company.is_paid
        assert campaigns.get(troupe.id).camp().state.coins == (PAID_ONCE if is_closed else {})
        campaigns.settle(troupe.id, HOST, table.id)
        assert campaigns.get(troupe.id).camp().state.coins == PAID_ONCE
        seen.add(is_closed)
    assert seen == {False, True}


def test_a_crash_while_a_fight_begins_leaves_one_table_after_a_retry(troupe, tmp_path):
    seen = set()
    for campaigns in crashes_during(troupe, troupe.begin, tmp_path):
        seen.add(len(campaigns.tables.keeper.headings()))
        table = campaigns.begin(troupe.id, HOST)
        assert [each.id for each in campaigns.tables.keeper.headings()] == [table.id]
    assert seen == {0, 1}


def test_a_write_that_fails_pays_nothing_and_leaves_the_game_open(troupe):
    table, database = finished(troupe), troupe.tables.keeper.database
    with database.writing() as connection:
        connection.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON campaigns BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    with pytest.raises(StoreError, match="Nothing was changed"):
        troupe.settle(table)
    assert (troupe.state.coins, troupe.tables.keeper.get(table.id).company.is_paid) == ({}, False)


def test_a_second_program_on_the_same_folder_does_not_pay_again(troupe, open_tables):
    table, other = finished(troupe), Campaigns(open_tables())
    other.tables.keeper.get(table.id)
    troupe.settle(table)
    other.settle(troupe.id, HOST, table.id)
    assert troupe.state.coins == PAID_ONCE
    with pytest.raises(NotAllowed, match="closed"):
        other.tables.go_back(table.id, HOST, next(history.entries(table.match)).id)


def test_nothing_changes_during_a_fight_and_calling_it_off_pays_nothing(troupe):
    troupe.do("award", to=1)
    before, table = troupe.state, finished(troupe)
    for change in (
        lambda: troupe.do("spend", member=1),
        lambda: troupe.campaigns.dismiss(troupe.id, 2),
        lambda: troupe.campaigns.enrol(troupe.id, "Cy", "bot"),
        lambda: troupe.campaigns.set_house_rules(troupe.id, {"round_limit": 5}),
    ):
        with pytest.raises(Refusal, match="under way"):
            change()
    troupe.campaigns.call_off(troupe.id, HOST, table.id)
    troupe.settle(table)
    assert (troupe.state, troupe.tables.keeper.headings()) == (before, [])


def test_a_fight_whose_table_was_deleted_can_be_called_off(troupe):
    table = troupe.begin()
    troupe.tables.delete(table.id)
    troupe.campaigns.call_off(troupe.id, HOST, table.id)
    troupe.fight()
    assert troupe.state.coins == PAID_ONCE


def test_deleting_a_campaign_takes_its_games_and_leaves_the_rest(troupe):
    other = troupe.tables.create(troupe.lose().setup)
    troupe.campaigns.delete(troupe.id)
    assert [each.id for each in troupe.tables.keeper.headings()] == [other.id]
    assert troupe.campaigns.labels() == []
