import pytest
from fastapi.testclient import TestClient

from tablewright.games.setup import prepare
from tablewright.store.errors import StoreError
from tablewright.store.files import FILE_NAME
from tablewright.web.app import create_app
from tests.tables.test_database import run_sql

JUNK = ["'{\"cut'", "'[1]'", "'{}'", "CAST(x'ff00' AS TEXT)"]
NEEDED = ["seats", "company", "setup", "decisions", "save_format", "content", "segment"]
SPARE = ["name", "summary", "updated", "revision"]


@pytest.fixture
def site(open_tables):
    with TestClient(create_app(open_tables()), base_url="http://localhost") as client:
        yield client


def test_junk_in_any_column_costs_at_most_that_one_game(site, open_tables, data):
    tables, setup, harmed = open_tables(), prepare("rite"), {}
    sound = tables.create(setup)
    for column in NEEDED + SPARE:
        where, key = ("segments", "table_id") if column == "segment" else ("tables", "id")
        for junk in JUNK:
            table = harmed[column, junk] = tables.create(setup)
            change = f"UPDATE {where} SET {column} = {junk} WHERE {key} = '{table.id}'"
            run_sql(data / FILE_NAME, f"PRAGMA synchronous = OFF; {change}")

    def read(table):
        bearer = {"Authorization": f"Bearer {table.seats[0].token}"}
        return site.get(f"/api/tables/{table.id}", headers=bearer)

    home = site.get("/").text
    assert read(sound).status_code == 200
    for (column, junk), table in harmed.items():
        assert table.id in home
        answer = read(table)
        if column in SPARE or (column, junk) == ("company", "'{}'"):
            assert answer.status_code == 200, (column, junk)
        else:
            assert answer.status_code >= 500, (column, junk)
            assert answer.json()["detail"]
        assert site.post(f"/tables/{table.id}/delete").status_code == 200
    assert [each.id for each in tables.keeper.headings()] == [sound.id]


def test_a_game_that_has_lost_a_turn_is_not_opened_without_it(old_database, open_tables):
    run_sql(old_database, "DELETE FROM segments WHERE position = 1")
    with pytest.raises(StoreError, match="turns is missing"):
        open_tables().keeper.get("23445f824e0a13c9")


def test_a_refusal_does_not_quote_the_secrets_in_a_damaged_turn(old_database, open_tables):
    run_sql(old_database, "UPDATE segments SET segment = segment || x'ff'")
    with pytest.raises(StoreError, match=r"database: its segment can't be read\.$"):
        open_tables().keeper.get("23445f824e0a13c9")


def test_damage_to_the_cards_that_games_share_is_mended_by_a_new_game(open_tables, data):
    old = open_tables().create(prepare("rite"))
    run_sql(data / FILE_NAME, "UPDATE contents SET packs = replace(packs, 'Strike', 'Strife')")
    with pytest.raises(StoreError, match="cards can't be read"):
        open_tables().keeper.get(old.id)
    new = open_tables().create(prepare("rite"))
    for table in (old, new):
        assert open_tables().keeper.get(table.id).setup == old.setup
