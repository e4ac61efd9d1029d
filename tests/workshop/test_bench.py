"""The workshop, through its routes."""

import base64
import io
import re
import zipfile
from html import unescape

import pytest
from fastapi.testclient import TestClient

from tablewright.games.registry import definition_of, game_ids
from tablewright.games.setup import content_of
from tablewright.tables import workbench
from tablewright.tables.visitor import HOST
from tablewright.web.app import create_app

SHEET = "My cards\nname;notes;colour;text\nSpark;keep me;Red;Strike 2\nMist;;Blue;Draw 1\n"
SPARK = {"file": "cards.csv", "number": 3, "name": "Spark"}


class Workshop:
    def __init__(self, client, tables):
        self.client = client
        self.tables = tables

    def send(self, game="rite", into="", **files):
        listed = [
            {"name": ".".join(name.rsplit("_", 1)), "data": base64.b64encode(data).decode()}
            for name, content in files.items()
            for data in [content.encode() if isinstance(content, str) else content]
        ]
        return self.client.post("/packs/upload", json={"game": game, "into": into, "files": listed})

    def upload(self, **files):
        self.url = self.send(**files).json()["go"]
        self.id = self.url.rpartition("/")[2]

    def post(self, deed, kind="cards", at=SPARK, toml="", **cells):
        work = {"kind": kind, "at": at, "cells": cells, "toml": toml}
        return self.client.post(f"{self.url}/{deed}", json=work)

    def page(self, path=""):
        return unescape(self.client.get(self.url + path).text)

    def files(self):
        archive = zipfile.ZipFile(io.BytesIO(self.client.get(f"{self.url}/download").content))
        return {
            it.partition("/")[2]: archive.read(it).decode("utf-8-sig") for it in archive.namelist()
        }

    def table_from(self, answer):
        return self.tables.keeper.get(answer.json()["go"].rpartition("/")[2])

    def start(self):
        return self.table_from(
            self.client.post("/tables", json={"game": "rite", "packs": [self.id]})
        )


def spark_in(holder):
    return content_of("rite", holder.packs).cards["spark"].text


@pytest.fixture
def linked():
    return []


@pytest.fixture
def shop(open_tables, linked):
    tables = open_tables()
    with TestClient(create_app(tables, linked=linked), base_url="http://localhost") as client:
        shop = Workshop(client, tables)
        shop.upload(cards_csv=SHEET)
        yield shop


def test_the_bench_draws_the_card_or_names_the_mistake_and_saves_nothing(shop):
    before = shop.files()
    assert "Strike 7" in shop.post("preview", text="strike 7").text
    flawed = unescape(shop.post("preview", text="Strke 7").text)
    assert 'data-column="text"' in flawed
    assert "unknown word 'Strke'; did you mean 'Strike'?" in flawed
    assert shop.files() == before


def test_saving_changes_one_row_keeps_the_rest_and_can_be_undone(shop):
    before = shop.files()
    shop.post("save", text="Strike 7", flavor="=1+1")
    title, header, spark, mist = shop.files()["cards.csv"].replace('"', "").splitlines()
    assert (title, header) == ("My cards", "name,notes,colour,text,flavor")
    assert (spark, mist) == ("Spark,keep me,Red,Strike 7,'=1+1", "Mist,,Blue,Draw 1")
    shop.client.post(f"{shop.url}/undo")
    assert shop.files() == before


def test_a_mistake_is_saved_and_listed_but_not_played(shop):
    shop.post("save", text="Strke 7")
    assert "cards.csv, row 3, text</a>: unknown word 'Strke'" in shop.page()
    assert "has problems" in shop.client.get("/games/rite/new").text
    start = shop.client.post("/tables", json={"game": "rite", "packs": [shop.id]})
    for refused in (start, shop.post("try", text="Strke 7")):
        assert (refused.status_code, "did you mean 'Strike'" in refused.text) == (422, True)


def test_a_sound_card_is_still_drawn_while_another_is_flawed(shop):
    shop.post("save", at={"file": "cards.csv", "number": 4, "name": "Mist"}, text="Drw 1")
    drawn = shop.post("preview", name="Spark", color="Red", text="Strike 7").text
    assert ("Strike 7" in drawn, "Elsewhere in the pack" in drawn) == (True, True)


def test_an_edit_from_a_page_that_is_out_of_date_never_lands_on_another_row(shop):
    shop.post("remove")
    assert shop.post("save", text="Strike 7").status_code == 409
    assert re.findall("Spark|Draw 1", shop.files()["cards.csv"]) == ["Draw 1"]


def test_trying_a_card_saves_it_and_deals_it(shop):
    table = shop.table_from(shop.post("try", text="Strike 7"))
    while shop.tables.answer_automatically(table.id):
        pass
    table = shop.tables.choose(table.id, HOST, table.match.decision_ids[0], "engage")
    assert "spark" in [card.id for card in table.match.state.board.fighters[0].hand]
    assert "Strike 7" in shop.files()["cards.csv"]


def test_no_edit_nor_deleting_the_pack_reaches_a_game_under_way(shop, open_tables):
    table = shop.start()
    shop.post("save", text="Strike 7")
    assert spark_in(shop.start().setup) == "Strike 7."
    shop.client.post(f"{shop.url}/delete")
    assert spark_in(open_tables().keeper.get(table.id).setup) == "Strike 2."


def test_a_download_uploads_as_the_same_pack(shop):
    before = shop.files()
    shop.upload(mine_zip=shop.client.get(f"{shop.url}/download").content)
    assert shop.files() == before


def test_a_file_replaces_its_namesake_and_leaves_the_others(shop):
    shop.send(into=shop.id, foes_csv="name,tolerance,deck\nLog,5,2 Spark")
    shop.send(into=shop.id, cards_csv="name,color,text\nSpark,Red,Strike 9")
    assert (spark_in(shop.start().setup), "Log" in shop.files()["foes.csv"]) == ("Strike 9.", True)


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"cards_csv": b"\x00\x01\x02"}, "cards.csv: is not text"),
        ({"mine_zip": b"PK\x03\x04 no"}, "mine.zip: is not a zip"),
        ({"cards_csv": SHEET, "pack_toml": 'game = "rylio"'}, "is for 'rylio'"),
    ],
)
def test_an_upload_that_cannot_be_read_says_why_and_changes_nothing(shop, files, why):
    before = shop.files()
    assert why in shop.send(into=shop.id, **files).json()["detail"]
    assert shop.files() == before


def test_a_packs_words_stay_text(shop):
    evil = "<img src=x>"
    shop.client.post(f"{shop.url}/rename", json={"name": evil})
    shop.post("save", name=evil, flavor=evil, text=evil, manual="x")
    entry = f"{shop.url}/entry?kind=cards&file=cards.csv&number=3&name={evil}"
    for url in (shop.url, entry, "/games/rite/workshop", f"/games/rite/new?pack={shop.id}"):
        page = shop.client.get(url).text
        assert (evil in page, "&lt;img src=x&gt;" in page) == (False, True), url


@pytest.mark.parametrize("game", game_ids())
def test_an_entry_of_every_kind_can_be_copied_and_the_examples_are_all_drawn(shop, game):
    shop.url = shop.client.post(f"/games/{game}/workshop", json={"has_examples": True}).json()["go"]
    assert not re.search("undrawn|to mend", shop.page())
    firsts = {each.kind: each for each in reversed(workbench.originals(game).sources)}
    assert firsts.keys() == definition_of(game).kinds.keys()
    for kind in ("cards", next(kind for kind, each in firsts.items() if each.is_toml)):
        query = {"kind": kind, "copying": True} | workbench.address_of(firsts[kind]).model_dump()
        page = shop.client.get(f"{shop.url}/entry", params=query).text
        assert f"{firsts[kind].name} 2" in unescape(page)


def test_a_saved_deck_can_hold_a_packs_cards_and_is_offered_only_with_that_pack(shop):
    edit = {"do": "paste", "text": "Mine\n3 Spark"}
    deck = shop.client.post(f"/games/rite/decks?pack={shop.id}", json=edit).json()["go"]
    shop.client.post(deck, json={"do": "complete"})
    assert "3x Spark" in shop.client.get(f"/games/rite/new?pack={shop.id}").text
    assert "3x Spark" not in shop.client.get("/games/rite/new").text
    shop.client.post(f"{shop.url}/delete")
    assert "spark" in shop.client.get(deck).text.partition("Not legal yet")[2]


def test_a_campaign_adopts_an_edit_only_between_fights_and_lists_the_illegal_decks(shop):
    client, players = shop.client, [{"name": "Ann", "holder": "host"}]
    asked = {"game": "rite", "name": "Ours", "players": players, "packs": [shop.id]}
    url = client.post("/campaigns", json=asked).json()["go"]
    client.post(f"{url}/deeds/take-ready-made", json={"member": 1, "character": "korvath"})
    for edit in ({"do": "remove", "text": "bash"}, {"do": "add", "text": "spark"}):
        assert client.post(f"{url}/deck/1", json=edit).status_code == 200
    assert "Nothing has changed" in client.get(f"{url}/packs").text
    shop.post("save", color="Blue")
    table = shop.table_from(client.post(f"{url}/begin"))
    assert content_of("rite", table.setup.packs).cards["spark"].family == "red"
    assert "under way" in client.post(f"{url}/packs", json={"packs": [shop.id]}).text
    client.post(f"{url}/call-off", json={"table": table.id})
    assert "Changed: Spark." in client.get(f"{url}/packs").text
    assert re.search("would have to be mended.*Ann:.*Blue", client.get(f"{url}/packs").text)
    client.post(f"{url}/packs", json={"packs": [shop.id]})
    assert "Ann's deck is no longer legal" in unescape(client.get(f"{url}?page=journal").text)
    assert client.post(f"{url}/begin").status_code == 422
    client.post(f"{url}/deck/1", json={"do": "complete"})
    assert client.post(f"{url}/begin").status_code == 200


class TestAPackOnDisk:
    @pytest.fixture
    def linked(self, write_pack):
        return [write_pack(cards_csv=SHEET)]

    def test_it_is_read_afresh_at_each_use_and_never_written(self, shop, linked):
        sheet = linked[0] / "cards.csv"
        shop.id = shop.client.app.state.site.packs.of_game("rite")[0].id
        shop.url = f"/packs/{shop.id}"
        assert "changed on disk" in shop.post("save", text="Strike 7").text
        assert spark_in(shop.table_from(shop.post("try", text="Strike 7")).setup) == "Strike 7."
        assert sheet.read_text() == SHEET
        sheet.write_text(SHEET.replace("Strike 2", "Strike 3"))
        assert spark_in(shop.start().setup) == "Strike 3."
        sheet.unlink()
        assert "holds no content" in shop.client.get("/games/rite/workshop").text
