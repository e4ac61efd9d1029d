"""A campaign's pages draw at every stage, and show players' words as words."""

from fastapi.testclient import TestClient

from tablewright.web.app import create_app
from tests.rite.circle import Circle

EVIL = "<img src=x>"


def test_every_page_draws_for_a_guests_character_and_for_ones_own(open_tables):
    tables = open_tables()
    it = Circle(tables, "host", "guest", are_made=False)
    friend = it.guest(2)

    def pages(client):
        asked = [
            {"page": page.id, "member": member}
            for page in it.campaign.rules.pages
            for member in (1, 2)[: 1 + page.is_personal]
        ]
        answers = [client.get(f"/campaigns/{it.id}", params=each) for each in asked]
        assert [each.status_code for each in answers] == [200] * len(asked)
        return "".join(each.text for each in answers)

    with TestClient(create_app(tables), base_url="http://localhost") as client:
        assert "has no character yet" in pages(client)
        it.edit("complete")
        it.do("create-character", member=1, name=EVIL)
        it.do("take-ready-made", by=friend, member=2, character="hask")
        it.lose_with(0, 1)
        it.do("request-change", by=friend, member=2, aspect="claw", red=15, plea=EVIL)
        it.do("award-glory", member=1, glory=3)
        it.do("glorify", member=1, card="rend")
        it.do("buy-extra", member=1, card="sanctuary")
        it.do("add-foe", foe="ash-hound")
        it.do("keep-encounter", name=EVIL, story=EVIL)
        it.do("choose-encounter", encounter=f"own:{EVIL}")
        it.do("set-stakes", stakes=EVIL)
        it.do("close-chronicle", ending=EVIL)
        drawn = pages(client)
    assert EVIL not in drawn
    for words in ("Realign Hask", "Asks to become Claw with 15 Red", "The story is told"):
        assert words in drawn
