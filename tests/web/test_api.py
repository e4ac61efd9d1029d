import pytest


class Remote:
    """A table, as a program sees it through the API."""

    def __init__(self, client, **asked):
        created = client.post("/api/tables", json={"game": "rite"} | asked)
        assert created.status_code == 201
        self.client = client
        self.url = f"/api/tables/{created.json()['id']}"
        self.tokens = {each["seat"]: each["token"] for each in created.json()["seats"]}

    def read(self, seat):
        return self.client.get(self.url, headers=self._as(seat)).json()

    def choose(self, seat, decision, option):
        body = {"decision": decision, "option": option}
        return self.client.post(f"{self.url}/choices", json=body, headers=self._as(seat))

    def _as(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"}


def test_a_whole_game_can_be_played(client):
    table, choices = Remote(client, scenario="the-toll-bridge", players=3, seed=2), 0
    while table.read(0)["result"] is None:
        for seat in table.tokens:
            for decision in table.read(seat)["pending"]:
                assert decision["seat"] == seat
                answer = table.choose(seat, decision["id"], decision["options"][0]["id"])
                choices += 1
                assert answer.json() == {"revision": choices}
    assert set(table.read(0)["result"]) == {"outcome", "reason", "rounds"}
    assert table.read(1)["pending"] == []


def test_a_repeat_applies_once_and_a_changed_mind_is_stale(client):
    table = Remote(client)
    decision = table.read(0)["pending"][0]["id"]
    answers = [table.choose(0, decision, each) for each in ("engage", "engage", "stay-out")]
    assert [each.status_code for each in answers] == [200, 200, 409]
    assert table.read(0)["revision"] == 1


def test_refusals_have_their_own_statuses_and_change_nothing(client):
    table = Remote(client)
    decision = table.read(0)["pending"][0]["id"]
    assert table.choose(0, decision, "dance").status_code == 422
    assert table.choose(0, "d999", "engage").status_code == 409
    assert table.choose(1, decision, "engage").status_code == 403
    table.tokens[1] = Remote(client).tokens[0]
    assert table.choose(1, decision, "engage").status_code == 403
    assert client.get(table.url).status_code == 401
    assert client.post(f"{table.url}/choices", json={}).status_code == 401
    assert client.get("/api/tables/none", headers={"Authorization": "Bearer x"}).status_code == 404
    assert table.read(0)["revision"] == 0


def test_without_a_seed_each_table_is_dealt_differently(client):
    def hands(**asked):
        table = Remote(client, **asked)
        for seat in (0, 1):
            table.choose(seat, table.read(seat)["pending"][0]["id"], "engage")
        return [each["hand"] for each in table.read(0)["view"]["party"]]

    assert hands() != hands()
    assert hands(seed=5) == hands(seed=5)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"game": "chess"}', "unknown game 'chess'"),
        ('{"game": "rite", "players": 0}', "1 to 6 players"),
        ('{"game": "rite", "players": "two"}', "players"),
        ('{"game": "rite", "scenario": "\\ud800"}', "scenario"),
        ('{"game": "rite", "options": {"stakes": "\\ud800"}}', "stakes"),
        ("{}", "game"),
        ("{", "JSON"),
    ],
)
def test_a_bad_request_names_its_cause(client, body, cause):
    answer = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
    assert "Carry on" not in client.get("/").text
