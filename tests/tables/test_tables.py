import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablewright.engine.errors import IllegalChoice, TablewrightError
from tablewright.games import saves
from tablewright.games.setup import prepare
from tablewright.tables import history
from tablewright.tables.errors import NoSuchTable, Stale
from tablewright.tables.visitor import HOST


def choose_first(tables, id):
    decision = tables.keeper.get(id).match.pending()[0]
    return tables.choose(id, HOST, decision.id, decision.options[0].id)


def settle(tables, id):
    """Let bots and standing orders answer until a person is needed."""
    while tables.answer_automatically(id):
        pass
    return tables.keeper.get(id)


def undo(tables, table):
    """As the host's button does, on a page that shows this revision."""
    return tables.go_back(table.id, HOST, next(history.entries(table.match)).id)


def saved(table):
    return table.revision, saves.dumps(table.setup, table.match)


def test_after_every_choice_and_undo_a_restart_finds_the_same_game(open_tables):
    tables, rng = open_tables(), random.Random(1)
    table = tables.create(prepare("rite"), seed=4)
    while table.match.result is None:
        if any(each.answers for each in table.match.segments) and rng.random() < 0.25:
            table = undo(tables, table)
        else:
            table = choose_first(tables, table.id)
        assert saved(open_tables().keeper.get(table.id)) == saved(table)


def test_a_watcher_hears_of_a_choice_only_once_it_is_on_disk(open_tables):
    tables, on_disk = open_tables(), []
    id = tables.create(prepare("rite")).id
    with tables.keeper.watched(id, lambda _: on_disk.append(open_tables().keeper.get(id).revision)):
        choose_first(tables, id)
    assert on_disk == [1]


def test_the_same_choice_sent_many_times_at_once_applies_once(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite")).id
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda _: tables.choose(id, HOST, "d1", "engage").revision, range(16))
    assert set(sent) == {1}


def test_two_programs_on_one_folder_never_overwrite_each_other(open_tables):
    first, second = open_tables(), open_tables()
    id = first.create(prepare("rite")).id
    second.choose(id, HOST, "d1", "engage")
    with pytest.raises(Stale):
        first.choose(id, HOST, "d1", "stay-out")
    assert first.choose(id, HOST, "d2", "engage").match.view(0)["party"][0]["engaged"]


def test_undo_goes_back_past_bots_to_a_persons_choice(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite"), seed=1, bots=[1]).id
    choose_first(tables, id)
    asked = settle(tables, id).match.pending()
    tables.choose(id, HOST, asked[0].id, "hero-2")
    table = settle(tables, id)
    assert table.match.view(0)["active"] == "hero-1"
    assert undo(tables, table).match.pending() == asked
    with pytest.raises(Stale):
        undo(tables, table)


def test_a_card_and_its_target_are_one_move_or_none(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite"), seed=3).id
    (turn,) = [choose_first(tables, id) for _ in range(3)][-1].match.pending()
    with pytest.raises(IllegalChoice):
        tables.choose(id, HOST, turn.id, "card:wild-swing", ["hero-2"])
    table = tables.choose(id, HOST, turn.id, "card:wild-swing", ["foe-1"])
    assert undo(tables, table).match.pending() == [turn]


def test_a_standing_order_answers_until_it_is_lifted(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite", players=3), seed=1).id
    for kind in ("engage", "next"):
        tables.set_standing_order(id, HOST, kind, True)
    assert settle(open_tables(), id).match.view(0)["active"] == "hero-1"
    tables.set_standing_order(id, HOST, "next", False)
    tables.choose(id, HOST, tables.keeper.get(id).match.pending()[0].id, "pass")
    assert settle(tables, id).match.pending()[0].kind == "next"


def test_always_speaks_for_its_own_side_only_and_one_undo_takes_it_back(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite", options={"dragon": True})).id
    table = tables.choose_always(id, HOST, "d1")
    assert [each.seat for each in table.match.pending()] == [2]
    undo(tables, table)
    assert [each.seat for each in settle(tables, id).match.pending()] == [0, 1, 2]


def test_a_standing_order_never_takes_a_fatal_option(open_tables):
    tables = open_tables()
    id = tables.create(prepare("rite", options={"engage_cost": 10})).id
    tables.choose_always(id, HOST, "d1")
    assert len(settle(tables, id).match.pending()) == 2


def test_bots_alone_finish_a_game(open_tables):
    tables = open_tables()
    assert settle(tables, tables.create(prepare("rite"), bots=[0, 1]).id).match.result


def test_conceding_renaming_and_deleting_last(open_tables):
    tables = open_tables()
    kept, dropped = (tables.create(prepare("rite")).id for _ in range(2))
    tables.concede(kept, HOST, 0)
    tables.rename(kept, "  Friday's  game ")
    tables.keeper.delete(dropped)
    restarted = open_tables().keeper
    assert [(each.name, each.summary["outcome"]) for each in restarted.headings()] == [
        ("Friday's game", "loss")
    ]
    assert restarted.get(kept).match.result.reason == "The party conceded"
    with pytest.raises(NoSuchTable):
        tables.keeper.get(dropped)


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "bell\a", "\ud800"])
def test_a_bad_name_is_refused(open_tables, name):
    tables = open_tables()
    with pytest.raises(TablewrightError, match="1 to 80"):
        tables.rename(tables.create(prepare("rite")).id, name)
