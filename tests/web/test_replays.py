"""Watching a finished game, and moving a game as a file."""

import json

import pytest

from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.tables import history
from tablewright.web.reach import LOCAL


def played_out(table):
    match, bot = table.match, definition_of(table.setup.game).heuristic_bot()
    while match.result is None:
        match.let_bot_choose(match.questions[0].seat, bot)
    return table


def imported(server, text):
    return server.host.ask("POST", "/tables/import", content=text)


def saved(night):
    return saves.dumps(night.table.setup, night.table.match)


@pytest.mark.parametrize("game", ["rite", "gloomhaven", "rylio"])
def test_every_turn_of_a_finished_game_is_shown_and_its_file_is_the_same_game(
    server, game, thorough
):
    night = server.start(game=game, guests=[1], options={"round_limit": 100 if thorough else 3})
    assert [night.ann.get(it).status_code for it in ("/replay", "/replay/0")] == [403, 403]
    turns = len(server.tables.keeper.change(night.id, played_out).match.segments)
    told = []
    for turn in range(turns):
        push = night.ann.get(f"/replay/{turn}?plays=true").json()
        told += [step["text"] for step in push["steps"]]
        assert "data-option=" not in "".join(push["regions"].values())
    assert told == night.ann.get("/log.txt").text.splitlines()[1:]
    for person in (night.host, night.spectator):
        for path in ("/replay", f"/replay?turn={turns - 1}", "/inspect/hero-1?turn=1"):
            assert person.get(path).status_code == 200
    assert [night.ann.get(f"/replay/{it}").status_code for it in (-1, turns)] == [404, 404]
    assert saved(server.night_at(imported(server, night.host.get("/export").text))) == saved(night)


def test_an_imported_game_keeps_its_name_bots_and_history_and_goes_on_alike(serve):
    server = serve(LOCAL)
    night = server.start(players=3, bots=[2])
    night.host.post("/rename", name="Friday")
    night.move(night.host, 0)
    copy = server.night_at(imported(server, night.host.get("/export").text))
    assert (copy.table.name, copy.table.bots) == ("Friday", [2])
    assert [each.id for each in history.entries(copy.table.match)] == ["d1"]
    for each in (night, copy):
        each.move(each.host, 0)
    assert saved(copy) == saved(night)


def test_links_names_and_chat_stay_behind(server, night):
    night.ann.post("/name", text="Annabel")
    night.ann.post("/say", text="Between ourselves")
    night.host.post("/concede", seat=0)
    private = [night.spectator.token, night.ann.token, "Annabel", "Between ourselves"]
    text = night.host.get("/export").text
    assert [each for each in private if each in text] == []
    copy = server.night_at(imported(server, text))
    assert copy.table.hosted == [0, 1, 2]
    assert night.ann.at(f"/tables/{copy.id}/as/1").get().status_code == 403


def test_a_file_cannot_give_a_standing_order_that_the_game_does_not_offer(serve):
    server = serve(LOCAL)
    data = server.start().host.get("/export").json()
    data["table"]["standing_orders"] = [["card"], ["times"], ["card"]]
    assert not server.night_at(imported(server, json.dumps(data))).table.could_answer_itself()


def test_a_bad_file_is_refused_with_its_cause(serve):
    server = serve(LOCAL)
    data = server.start().host.get("/export").json()
    bad = {
        "not a Tablewright save": "[1, 2",
        "newer Tablewright": json.dumps(data | {"format": 99}),
        "damaged": json.dumps(data | {"table": {"bots": "all"}}),
        "1 to 80": json.dumps(data | {"table": {"name": "x" * 81}}),
    }
    for cause, text in bad.items():
        answer = imported(server, text)
        assert (answer.status_code, cause in answer.text) == (422, True)
    assert len(server.tables.keeper.headings()) == 1
