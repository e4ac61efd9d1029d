"""A bot that thinks for as long as the test likes."""

import threading

import pytest

from tablewright.engine.bot import Bot
from tests.web.guests import hear

_HANG_SECONDS = 60  # only so that a failing test ends


class Ponderer(Bot):
    def __init__(self):
        self.is_thinking = threading.Event()
        self.may_answer = threading.Event()
        self.thoughts = 0
        self.first_thought = lambda: None

    def choose(self, question, seen):
        self.thoughts += 1
        if self.thoughts == 1:
            self.is_thinking.set()
            assert self.may_answer.wait(_HANG_SECONDS)
            self.first_thought()
        return 0


@pytest.fixture
def bot(toy, monkeypatch):
    bot = Ponderer()
    monkeypatch.setattr(toy, "heuristic_bot", lambda: bot)
    return bot


@pytest.fixture
def waiting(server, bot):
    """A table whose bot is deep in thought, and Ann's page there."""
    night = server.start(players=3, guests=[1], bots=[2])
    with night.ann.listen() as socket:
        assert bot.is_thinking.wait(_HANG_SECONDS)
        yield night, socket
        bot.may_answer.set()


def let_answer(bot, night, socket):
    bot.may_answer.set()
    while 2 in night.table.match.decision_ids:
        socket.receive_json()


def test_it_holds_up_no_other_table(server, bot, waiting):
    other = server.start(bots=[0, 1])
    with other.host.listen() as socket:
        hear(socket, "result", "Play again")
    assert (waiting[0].table.revision, waiting[0].table.fault) == (0, None)


def test_its_own_table_can_talk_choose_and_undo_and_loses_none_of_that(bot, waiting):
    night, socket = waiting
    night.host.post("/say", text="Any day now")
    hear(socket, "talk", "Any day now")
    move = night.first_move(1)
    night.ann.post("/move", **move)
    night.move(night.host, 0)
    assert night.ann.post("/back", entry=move["decision"]).status_code == 200
    assert night.table.revision == 3
    let_answer(bot, night, socket)
    assert [each.seat for each in night.table.match.drafts] == [0, 2, 2]
    assert len(night.table.talk) == 1


def test_a_guest_cannot_make_it_start_again_by_changing_their_name(bot, waiting):
    night, socket = waiting
    night.ann.post("/name", text="Ann")
    let_answer(bot, night, socket)
    assert (bot.thoughts, night.table.seats[1].player) == (2, "Ann")


def test_a_crash_over_a_position_that_has_gone_does_not_stop_it(bot, waiting):
    night, socket = waiting
    bot.first_thought = lambda: 1 / 0
    night.move(night.ann, 1)
    let_answer(bot, night, socket)
    assert night.table.fault is None


def test_its_answer_is_dropped_if_a_person_has_taken_its_seat(server, bot):
    night = server.start(bots=[1])
    bot.first_thought = lambda: night.host.post("/hand-over", seat=1, holder="guest")
    bot.may_answer.set()
    server.tables.answer_automatically(night.id)
    assert (bot.thoughts, night.table.match.drafts) == (2, [])
