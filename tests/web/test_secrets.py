"""Nobody is sent another's secrets.

Two games that differ only in what someone may not know must look the same to them, everywhere.
"""

import json
import logging
from dataclasses import replace
from unittest.mock import patch

import pytest

from tablewright.engine.events import EVERYONE, Event
from tablewright.engine.history import Answer, Segment
from tablewright.games.registry import definition_of
from tablewright.tables.visitor import HOST, Visitor
from tablewright.web.reach import LOCAL
from tests.web.guests import KEY, SHARED, hear

SEED = 0x1BADC0DE_2FACE0FF
PATHS = ("", "/log", "/log.txt", "/history", "/corrections", "/inspect/hero-1", "/inspect/hero-2")


def all_sent_to(person, night, match, paths=PATHS):
    """Every page, push and refusal, were this the table's game."""
    table, keeper = replace(night.table, match=match), night.server.tables.keeper
    with patch.object(keeper, "get", lambda _: table):
        sent = {path: person.get(path).text for path in paths}
        sent["api"] = person.ask("GET", f"/api/tables/{night.id}", person.bearer).text
        for seat, id in match.decision_ids.items():
            sent[seat] = person.post("/move", decision=id, option="none").text
        with person.listen() as socket:
            sent["push"] = json.dumps(socket.receive_json())
    return sent


def redealt(match, seat):
    """With other cards and dice, and other words in what the other seats chose and were told."""
    twin = match.fork(seat, 7)
    twin.decision_ids, twin.issued = match.decision_ids, match.issued
    twin.segments = [_blotted(each, seat) for each in match.segments[:-1] + twin.segments]
    return twin


def _blotted_answer(it):
    return Answer(
        it.decision, it.seat, it.kind, "blot", it.automatic, "blot", "blot", it.at, it.is_joint
    )


def _blotted(segment, seat):
    answers = [each if each.seat == seat else _blotted_answer(each) for each in segment.answers]
    events = [
        each if each.is_for([seat]) else Event(each.kind, "blot", {}, each.audience, each.reveals)
        for each in segment.events
    ]
    return Segment(segment.checkpoint, answers, segment.interruptions, events)


def play(night):
    """One choice, as a person would make it, by the game's bot."""
    table = night.table
    question, bot = table.match.questions[0], definition_of(table.setup.game).heuristic_bot()
    option = question.options[bot.choose(question, table.match.state.observe(question.seat))]
    seat = table.seats[question.seat]
    visitor = Visitor(seat.token) if seat.is_guest else HOST
    night.server.tables.choose(
        night.id, visitor, table.match.decision_ids[question.seat], option.key
    )


def viewers(night):
    return {0: night.host, 1: night.ann, EVERYONE: night.spectator}


def unspeakable(night):
    """The seed, in whole or in halves, the generator's words, and every token."""
    table = night.table
    states = [table.match.state, *(each.checkpoint for each in table.match.segments)]
    numbers = {SEED, *divmod(SEED, 2**32), *(it for each in states for it in each.rng.words())}
    tokens = [KEY, table.company.spectators, *(seat.token for seat in table.seats)]
    return [str(each) for each in numbers if each > 10**7] + tokens


@pytest.mark.parametrize("game", ["gloomhaven", "rylio", "toy"])
def test_no_page_shows_anothers_cards_or_the_dice_to_come(server, game, thorough):
    night = server.start(game=game, seed=SEED, guests=[1])
    people, due = viewers(night), 0
    for step in range(400 if thorough else 40):
        match = night.table.match
        if match.result:
            break
        if step >= due and not match.drafts:
            due = step + 18
            for seat, person in people.items():
                sent = all_sent_to(person, night, match)
                assert sent == all_sent_to(person, night, redealt(match, seat))
                text = "".join(sent.values())
                assert [each for each in unspeakable(night) if each in text] == []
        play(night)
    assert night.table.fault is None


@pytest.mark.parametrize("game", ["gloomhaven", "rylio", "toy"])
def test_no_page_shows_anothers_open_choice(server, game):
    night = server.start(game=game, seed=SEED, guests=[1])
    people, kinds = viewers(night), set()
    for _ in range(40):
        match = night.table.match
        for decision in match.pending()[:1]:
            twins = [match.copy(), match.copy()]
            for twin, option in zip(twins, decision.options[::-1], strict=False):
                twin.choose(decision.seat, option.id, label=option.label)
            is_alike = twins[0].decision_ids == twins[1].decision_ids
            if is_alike and all(each.drafts for each in twins) and decision.kind not in kinds:
                kinds.add(decision.kind)
                for seat in people.keys() - {decision.seat}:
                    one, other = (all_sent_to(people[seat], night, it, PATHS[:4]) for it in twins)
                    assert one == other
            play(night)
    assert kinds


def test_no_push_names_a_card_or_goal_that_is_still_hidden(server):
    night = server.start(game="gloomhaven", seed=SEED, guests=[1])
    spectator = night.spectator
    with night.ann.listen() as anns, spectator.listen() as spectators:
        pushed = dict.fromkeys([anns, spectators], "")
        for _ in range(30):
            play(night)
            for socket in pushed:
                while (push := socket.receive_json())["revision"] <= night.table.revision:
                    pushed[socket] += json.dumps(push)
                    if push["revision"] == night.table.revision:
                        break
    state = night.table.match.state
    hand, hero = state.hands[0], state.board.heroes[0]
    goals = [each.name for each in hand.goals]
    cards = [each for each in hand.cards if each not in hero.shown + hero.discard + hero.lost]
    hidden = goals + [each.name for each in cards]
    assert min(len(goals), len(cards)) > 0
    for text in pushed.values():
        assert [each for each in hidden + unspeakable(night) if each in text] == []


def test_what_a_seat_is_told_in_private_is_pushed_and_replayed_to_it_alone(night):
    spectator = night.spectator
    with night.ann.listen() as socket:
        socket.receive_json()
        for person, seat in [(night.host, 0), (night.ann, 1), (night.bob, 2)] * 2:
            night.move(person, seat)
        steps = []
        while "total" not in [each["kind"] for each in steps]:
            steps = socket.receive_json()["steps"]
    drawn = [each["text"] for each in steps if each["kind"] == "draw"]
    assert drawn == [f"You draw {night.table.match.view(1)['hand'][-1]}."]
    night.host.post("/concede", seat=0)
    for person, count in [(night.host, 1), (night.ann, 1), (spectator, 0)]:
        push = person.get("/replay/1?plays=true")
        assert [each["kind"] for each in push.json()["steps"]].count("draw") == count
        assert [each for each in unspeakable(night) if each in push.text] == []


@pytest.mark.parametrize("reach", [LOCAL, SHARED])
def test_a_host_with_guests_gets_no_file_until_the_game_is_over(serve, reach):
    night = serve(reach).start(guests=[1])
    assert [night.host.get(each).status_code for each in ("/export", "/fault")] == [403, 403]
    night.host.post("/concede", seat=0)
    assert night.host.get("/export").status_code == 200
    assert night.ann.get("/export").status_code == 404


def test_during_play_the_seed_stays_off_the_network_even_with_no_guests(server):
    assert server.start().host.get("/export").status_code == 403


def test_no_token_is_in_a_log_an_address_or_a_repr(server, night, caplog):
    caplog.set_level(logging.DEBUG)
    with night.spectator.listen() as socket:
        night.ann.post("/say", text="Hello")
        hear(socket, "talk", "Hello")
    refusals = [
        server.stranger.post("/enter", text=f"none.{night.ann.token}"),
        server.stranger.post("/enter", text=[night.link(1)]),
    ]
    site = server.client.app.state.site
    text = repr([night.table, Visitor(night.ann.token), site, [each.text for each in refusals]])
    assert "/as/1/say" in caplog.text
    assert [each for each in unspeakable(night) if each in text + caplog.text] == []
