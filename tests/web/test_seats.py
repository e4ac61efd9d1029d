"""Invites, handing seats on, who is there, and coming back."""

import re

import pytest

from tests.web.guests import SHARED, Person, hear, last_word


def links(night):
    return re.findall(r'value="([^"]*/enter#[^"]*)"', night.host.get("/seats").text)


def test_each_friend_has_a_link_of_their_own_to_their_seat(server, night):
    night.host.post("/spectators", are_admitted=True)
    found = links(night)
    assert len(set(found)) == 3
    for link, place in zip(found, (1, 2, "spectator"), strict=True):
        assert re.fullmatch(rf"{SHARED.address}/enter#{night.id}\.[\w-]{{32,}}", link)
        assert server.enter(link).address == f"/tables/{night.id}/as/{place}"
    assert "Player 2: which card?" in night.ann.get().text
    assert "which card?" not in server.enter(found[2]).get().text


def test_a_wrong_link_is_refused_and_sets_no_cookie(server, night):
    wrong = {night.link(1)[:-1]: 403, f"{night.id}.": 403, f"{night.id}.é": 403, "none.x": 404}
    for link, status in wrong.items():
        answer = server.stranger.post("/enter", text=link)
        assert (answer.status_code, "set-cookie" in answer.headers) == (status, False)


@pytest.mark.parametrize("holder", ["host", "guest", "bot"])
def test_handing_a_seat_on_ends_its_link_its_page_and_its_token(server, night, holder):
    ann, link, move = night.ann, night.link(1), night.first_move(1)
    ann.post("/name", text="Ann")
    with ann.listen() as socket:
        socket.receive_json()
        night.host.post("/hand-over", seat=1, holder=holder)
        assert socket.receive_json() == {"reload": True}
    assert ann.post("/move", **move).status_code == 403
    assert ann.ask("GET", f"/api/tables/{night.id}", ann.bearer).status_code == 403
    assert server.stranger.post("/enter", text=link).status_code == 403
    assert "Ann (Player 2) goes to" in night.bob.get().text
    assert night.table.seats[1].player == ""


def test_a_bot_plays_a_seat_until_it_is_handed_back(night):
    with night.bob.listen() as socket:
        night.host.post("/hand-over", seat=1, holder="bot")
        hear(socket, "prompt", "Player 3: which card?")
        while 1 in night.table.match.decision_ids:
            socket.receive_json()
    night.host.post("/hand-over", seat=1, holder="guest")
    for person, seat in [(night.host, 0), (night.bob, 2)] * 2:
        night.move(person, seat)
    assert night.table.match.round == 2
    assert night.move(night.guest(1), 1).status_code == 200


@pytest.mark.parametrize(("seat", "holder"), [(3, "bot"), (-1, "bot"), (1, "cat")])
def test_a_seat_that_is_not_there_cannot_be_handed_on(night, seat, holder):
    assert night.host.post("/hand-over", seat=seat, holder=holder).status_code == 422


@pytest.mark.parametrize("asked", [{"guests": [2]}, {"guests": [1], "bots": [1]}])
def test_a_friend_needs_a_free_seat(server, asked):
    assert server.host.post("/tables", game="toy", **asked).status_code == 422


@pytest.mark.parametrize("are_admitted", [True, False])
def test_the_spectators_link_can_be_ended(night, are_admitted):
    with night.spectator.listen() as socket:
        socket.receive_json()
        night.host.post("/spectators", are_admitted=are_admitted)
        assert last_word(socket) == {"reload": True}
    assert night.spectator.get().status_code == 403


def test_the_table_shows_who_is_there_and_whom_it_waits_for(night):
    night.ann.post("/name", text="Ann")
    night.move(night.host, 0)
    night.move(night.host, 0)
    spectator = night.spectator
    with night.host.listen() as socket:
        hear(socket, "prompt", "Waiting for Ann (away) and Player 3 (away)")
        with night.ann.listen(), spectator.listen():
            assert (
                "Connected, deciding"
                in hear(socket, "company", "1 watching") + spectator.get().text
            )
            night.move(night.bob, 2)
            night.move(night.bob, 2)
            hear(socket, "prompt", "Waiting for Ann…")
        hear(socket, "prompt", "Waiting for Ann (away)…")


def test_a_restart_finds_the_same_seat_name_chat_and_open_choice(serve, night):
    night.ann.post("/name", text="Ann")
    night.ann.post("/say", text="Back soon")
    night.move(night.ann, 1)
    spectator, move, before = night.spectator, night.first_move(1), night.ann.get().text
    client = serve().client
    ann = Person(client, night.ann.address, night.ann.cookie)
    assert ann.get().text == before
    assert Person(client, spectator.address, spectator.cookie).get().status_code == 200
    with ann.listen() as socket:
        hear(socket, "prompt", "Player 2: which times?")
    assert ann.post("/move", **move).status_code == 200


def test_choices_made_at_once_do_not_make_each_other_stale(night):
    moves = [night.first_move(seat) for seat in range(3)]
    people = [night.host, night.ann, night.bob]
    for _ in range(2):  # the second time, as retries
        for person, move in zip(people, moves, strict=True):
            assert person.post("/move", **move).status_code == 200
    assert night.table.revision == 3


def test_a_choice_from_before_an_undo_is_stale(night):
    move = night.first_move(1)
    night.ann.post("/move", **move)
    assert night.ann.post("/back", entry=move["decision"]).status_code == 200
    assert night.ann.post("/move", **move).status_code == 409
    assert night.ann.post("/back", entry=move["decision"]).status_code == 409


def test_everyone_follows_to_one_rematch_in_the_same_seat(server, night):
    spectator = night.spectator
    assert night.ann.post("/follow").status_code == 404
    night.host.post("/concede", seat=0)
    again = server.night_at(night.host.post("/rematch"))
    assert server.night_at(night.host.post("/rematch")).id == again.id
    for person, place in [(night.ann, 1), (spectator, "spectator")]:
        assert person.post("/follow").json() == {"go": f"/tables/{again.id}/as/{place}"}
    again.host.post("/hand-over", seat=1, holder="guest")
    assert night.ann.post("/follow").status_code == 403


def test_once_a_rematch_is_begun_or_gone_there_can_be_another(server, night):
    first = server.night_at(night.host.post("/rematch"))
    first.move(first.host, 0)
    second = server.night_at(night.host.post("/rematch"))
    second.host.post("/delete")
    assert len({first.id, second.id, server.night_at(night.host.post("/rematch")).id}) == 3
