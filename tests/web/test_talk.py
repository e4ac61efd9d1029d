"""The chat, and guests' names."""

import pytest

from tablewright.store.tables import REMARKS_KEPT
from tablewright.tables.visitor import HOST
from tests.web.guests import hear

MARKUP = "<img src=x>'\"{{7*7}}"


def test_everyone_hears_a_message_and_who_sent_it_and_the_game_stays_as_it_is(night):
    night.ann.post("/name", text="Ann")
    speakers = {"Ann (Player 2)": night.ann, "The host": night.host, "A spectator": night.spectator}
    revision = night.table.revision
    with night.bob.listen() as socket:
        for number, (who, person) in enumerate(speakers.items()):
            person.post("/say", text=f"Hello {number}")
            assert who in hear(socket, "talk", f"Hello {number}")
    assert night.table.revision == revision


def test_names_and_messages_stay_text_wherever_they_are_shown(night):
    night.ann.post("/name", text=MARKUP)
    night.ann.post("/say", text=MARKUP)
    entry = night.first_move(1)["decision"]
    for person, seat in [(night.ann, 1), (night.bob, 2), (night.host, 0)] * 2:
        night.move(person, seat)
    night.ann.post("/back", entry=entry)
    shown = [night.host.get(path).text for path in ("", "/seats", "/history")]
    with night.ann.listen() as socket:
        shown += ["".join(socket.receive_json()["regions"].values()), night.ann.get().text]
    for text in shown:
        assert "&lt;img src=x&gt;&#39;&#34;{{7*7}}" in text
        assert "<img src=x" not in text


@pytest.mark.parametrize(("path", "most"), [("/say", 300), ("/name", 24)])
def test_empty_long_or_unprintable_words_are_refused(night, path, most):
    for text in ("", " \n", "\u200d", "x" * (most + 1), "bell\a", "\u202eevil", "\x1b[2J"):
        answer = night.ann.post(path, text=text)
        assert (answer.status_code, f"1 to {most}" in answer.text) == (422, True)
    assert (night.table.talk, night.table.seats[1].player) == ((), "")
    for text in ("x" * most, "Zoë 👩\u200d🚀"):
        assert night.ann.post(path, text=text).status_code == 200


def test_a_guest_cannot_speak_as_the_host(night):
    night.ann.post("/name", text="The host")
    night.ann.post("/say", text="Trust me")
    assert night.table.talk[-1].who == "The host (Player 2)"


def test_only_a_guest_with_a_seat_has_a_name(night):
    for person in (night.host, night.spectator):
        assert person.post("/name", text="Eve").status_code == 403


def test_only_the_latest_messages_are_kept(server, night, open_tables):
    for number in range(REMARKS_KEPT + 2):
        server.tables.say(night.id, HOST, str(number))
    assert (len(night.table.talk), night.table.talk[0].text) == (REMARKS_KEPT, "2")
    assert open_tables().keeper.get(night.id).talk == night.table.talk
