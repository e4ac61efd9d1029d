"""A campaign as one file, and in a database that is damaged."""

import json

import pytest

from tablewright.games.saves import SaveError
from tablewright.store.errors import StoreError
from tablewright.tables.visitor import HOST
from tests.campaigns.troupe import play_out


def exported(troupe):
    return json.loads(troupe.campaigns.export(troupe.id))


def test_an_imported_campaign_goes_on_from_the_middle_of_its_fight_and_apart(troupe):
    troupe.fight()
    table = troupe.begin()
    (decision, *_) = table.match.pending()
    table = troupe.tables.choose(table.id, HOST, decision.id, decision.options[0].id)
    twin = troupe.campaigns.import_file(exported(troupe))
    twins_table = troupe.tables.keeper.get(twin.record.bout.table)
    assert twins_table.match.view(0) == table.match.view(0)
    assert twins_table.hosted == [0, 1, 2]
    play_out(troupe.tables, twins_table)
    troupe.campaigns.settle(twin.id, HOST, twins_table.id)
    assert troupe.campaigns.get(twin.id).camp().state.coins == {1: 2, 2: 2, 3: 2}
    assert troupe.state.coins == {1: 1, 2: 1, 3: 1}


def test_the_file_holds_no_link(troupe):
    table, text = troupe.begin(), troupe.campaigns.export(troupe.id)
    holders = [*table.seats, *troupe.campaign.record.members.values()]
    assert [each for each in holders if each.token in text] == []


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda it: it.update(campaign_format=2), "newer Tablewright"),
        (lambda it: it.update(campaign_format="1"), "no whole number"),
        (lambda it: it.update(game="chess"), "unknown game 'chess'"),
        (lambda it: it.update(name=""), "name needs 1 to 80"),
        (lambda it: it.update(options={"round_limit": 0}), "round_limit"),
        (lambda it: it.update(members={}), "players don't fit"),
        (lambda it: it.pop("packs"), "packs: is missing"),
        (lambda it: it["state"].update(coins={"9": 1}), "a purse is nobody's"),
        (lambda it: it["state"].update(journal=[]), "journal"),
        (lambda it: it["fight"].update(members=[1, 1, 2]), "not this campaign's"),
        (lambda it: it["fight"].update(members=[1, 2, 9]), "refers to 9"),
        (lambda it: it["fight"]["save"].update(segments=[]), "segments"),
    ],
)
def test_a_damaged_file_is_refused_by_name_and_adds_nothing(troupe, damage, why):
    troupe.begin()
    damage(data := exported(troupe))
    with pytest.raises(SaveError, match=why):
        troupe.campaigns.import_file(data)
    assert (len(troupe.campaigns.labels()), len(troupe.tables.keeper.headings())) == (1, 1)


@pytest.mark.parametrize("record", ["{", "{}", b"\xff", '{"state": 1}'])
def test_a_damaged_row_is_named_and_can_still_be_listed_and_deleted(troupe, record):
    with troupe.tables.keeper.database.writing() as connection:
        connection.execute("UPDATE campaigns SET record = ?", [record])
    with pytest.raises(StoreError, match="campaign is damaged"):
        troupe.campaigns.get(troupe.id)
    assert [each.name for each in troupe.campaigns.labels()] == ["Tuesdays"]
    troupe.campaigns.delete(troupe.id)
    assert troupe.campaigns.labels() == []


def test_a_campaign_keeps_its_content_when_its_last_table_is_deleted(troupe):
    troupe.tables.delete(troupe.fight().id)
    assert troupe.begin().match.rules.title == "Hit the Target"
