"""What earlier releases stored must always open."""

import gzip
import json

import pytest

from tablewright.store.files import FILE_NAME
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.decks import Decks
from tablewright.tables.visitor import HOST
from tests.engine.test_saves import RELEASED


def is_kept(old, new):
    """A later release may add fields, but not lose or change any."""
    if isinstance(old, dict):
        return all(key in new and is_kept(each, new[key]) for key, each in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def finish_its_fight(campaigns, id):
    table = campaigns.begin(id, HOST)
    chapters = len(campaigns.get(id).camp().state.journal)
    campaigns.tables.concede(table.id, HOST, 0)
    campaigns.settle(id, HOST, table.id)
    assert campaigns.get(id).camp().state.journal[chapters].table == table.id


@pytest.mark.parametrize("path", sorted(RELEASED.glob("campaign-*")), ids=lambda it: it.name)
def test_a_released_campaign_file_opens_whole_and_goes_on(open_tables, path):
    file, campaigns = json.loads(gzip.decompress(path.read_bytes())), Campaigns(open_tables())
    campaign = campaigns.import_file(file)
    for chapter in file["state"]["journal"]:
        del chapter["table"]
    assert is_kept(file["state"], campaign.record.state)
    finish_its_fight(campaigns, campaign.id)


@pytest.mark.parametrize("version", [2, 3])
def test_a_released_database_opens_with_its_games_campaigns_and_decks(
    open_tables, tmp_path, version
):
    (tmp_path / "data").mkdir()
    packed = (RELEASED / f"database-{version}.sqlite3.gz").read_bytes()
    (tmp_path / "data" / FILE_NAME).write_bytes(gzip.decompress(packed))
    campaigns = Campaigns(open_tables())
    keeper, decks = campaigns.tables.keeper, Decks(campaigns.tables.keeper.database)
    assert {keeper.get(each.id).match.notice for each in keeper.headings()} == {""}
    for label in campaigns.labels():
        finish_its_fight(campaigns, label.id)
    names = [deck.draft.name for game in ("rite", "rylio") for deck in decks.of_game(game)]
    assert (len(campaigns.labels()), names) == {2: (0, []), 3: (3, ["Korvath", "Hedge and Bow"])}[
        version
    ]
