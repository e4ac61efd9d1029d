from concurrent.futures import BrokenExecutor
from types import SimpleNamespace

import pytest

from tablewright.web import limits
from tests.web.guests import hear

pytestmark = pytest.mark.usefixtures("searches")


def ask(night, person, seat):
    return person.post("/hint", decision=night.table.match.decision_ids[seat])


def test_a_hint_weighs_the_options_and_changes_nothing(night):
    before = night.table
    html = ask(night, night.ann, 1).json()["html"]
    assert html.count("<progress") == len(before.match.questions[1].options)
    assert "from 4 imagined deals each" in html
    assert night.table is before


def test_only_whoever_holds_a_seat_gets_its_hint_even_once_it_is_stored(night):
    assert ask(night, night.ann, 1).status_code == ask(night, night.host, 0).status_code == 200
    for person in (night.host, night.bob, night.spectator):
        assert ask(night, person, 1).status_code == 403
    night.host.post("/hand-over", seat=0, holder="bot")
    assert ask(night, night.host, 0).status_code == 403


def test_only_someone_with_a_decision_has_the_button(night):
    night.move(night.bob, 2)
    night.move(night.bob, 2)
    pages = [each.get().text for each in (night.ann, night.bob, night.spectator)]
    assert ["ask-hint" in each for each in pages] == [True, False, False]


def test_the_same_decision_gives_the_stored_answer_until_it_is_stale(night, searches):
    move, first = night.first_move(1), ask(night, night.ann, 1).json()
    night.move(night.bob, 2)
    assert (ask(night, night.ann, 1).json(), len(searches.puzzles)) == (first, 1)
    night.ann.post("/move", **move)
    assert night.ann.post("/hint", decision=move["decision"]).status_code == 409


def test_it_is_withheld_if_the_seat_is_handed_on_meanwhile(server, night, searches):
    searches.answer = lambda search: server.tables.hand_over(night.id, 1, "guest") and search()
    assert ask(night, night.ann, 1).status_code == 403


def test_a_seat_has_one_hint_at_a_time(night, searches):
    meanwhile = []
    searches.answer = lambda search: meanwhile.append(ask(night, night.ann, 1)) or search()
    assert [ask(night, night.ann, 1).status_code, meanwhile[0].status_code] == [200, 429]


def test_a_flood_of_hints_is_refused(night, monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 10**6))
    assert [ask(night, night.ann, 1).status_code for _ in range(21)] == [200] * 20 + [429]


def test_when_the_search_dies_it_says_so_and_may_be_asked_again(night, searches):
    def die(search):
        searches.answer = lambda search: search()
        raise BrokenExecutor

    searches.answer = die
    first, second = (ask(night, night.ann, 1).json()["html"] for _ in range(2))
    assert ("rule of thumb" in first, "<progress" in first) == (True, False)
    assert "<progress" in second


def test_the_host_makes_the_bots_strong_and_they_play_on(server, searches):
    night = server.start(bots=[0, 1])
    night.host.post("/bots", are_strong=True)
    assert 'bots-Strong" aria-pressed="true"' in night.host.get("/seats").text
    with night.host.listen() as socket:
        hear(socket, "result", "Play again")
    assert searches.puzzles
