"""Setting the table right by hand."""

import pytest

from tablewright.engine.errors import IllegalChoice
from tablewright.games import saves
from tablewright.games.corrections import Correction
from tablewright.games.registry import definition_of
from tablewright.tables import amending, history
from tablewright.tables.errors import NotAllowed, Stale
from tablewright.tables.visitor import HOST
from tests.tables.company import Company


@pytest.fixture(autouse=True)
def the_round_can_be_corrected(toy, monkeypatch):
    def corrections(state, seats):
        def put(round):
            state.round = int(round)

        return [Correction("round", "The table", "round", str(state.round), range(3), put)]

    for game in (toy, definition_of("rite")):
        monkeypatch.setattr(game, "corrections", corrections)


def correct(company, seat, value="1", key="round"):
    company.tables.correct(company.id, company.people[seat], company.table.revision, key, value)


def test_a_correction_starts_the_turn_again_and_everyone_reads_of_it(in_turn, open_tables):
    overtaken = in_turn.match.decision_ids[1]
    correct(in_turn, 0)
    words = "The host corrects The table, round: 0 → 1."
    assert (in_turn.match.round, in_turn.asked()) == (2, [(0, "deed")])
    assert in_turn.match.events([])[-1].text == f"{words} The turn starts again."
    assert in_turn.told()[-1] == words
    with pytest.raises(Stale):
        in_turn.tables.choose(in_turn.id, in_turn.people[1], overtaken, "walk")
    stored = open_tables().keeper.get(in_turn.id)
    assert saves.dump(stored.setup, stored.match) == saves.dump(stored.setup, in_turn.match)


def test_the_host_can_take_a_correction_back_and_the_open_choices_return(secretly):
    secretly.choose(1)
    before = secretly.match.pending()
    correct(secretly, 0)
    entry = next(history.entries(secretly.match)).id
    assert secretly.told(2)[0] == "A secret choice"
    assert [secretly.go_back(seat, entry) for seat in (1, 0)] == [False, True]
    assert (secretly.match.round, secretly.match.pending()) == (1, before)


def test_the_dragon_may_correct_and_a_hero_may_not(open_tables):
    company = Company(open_tables(), "rite", players=2, dragon=True)
    with pytest.raises(NotAllowed):
        correct(company, 1, "2")
    correct(company, 2, "2")
    assert company.told()[-1].startswith(f"{company.table.name_of(2)} corrects")


def test_a_guest_cannot_grow_the_history_for_ever_by_correcting(open_tables, monkeypatch):
    monkeypatch.setattr(amending, "MAX_CORRECTIONS", 1)
    company = Company(open_tables(), "rite", players=2, dragon=True)
    correct(company, 2, "2")
    with pytest.raises(NotAllowed, match="only the host"):
        correct(company, 2, "1")
    correct(company, 0, "1")


@pytest.mark.parametrize(
    ("value", "key"), [("3", "round"), ("x", "round"), ("0", "round"), ("1", "")]
)
def test_a_correction_that_is_not_offered_is_refused(secretly, value, key):
    with pytest.raises(IllegalChoice):
        correct(secretly, 0, value, key)
    assert secretly.table.revision == 0


def test_a_correction_is_refused_once_the_table_has_moved_on_or_the_game_is_over(secretly):
    secretly.choose(1)
    with pytest.raises(Stale):
        secretly.tables.correct(secretly.id, HOST, 0, "round", "1")
    secretly.tables.concede(secretly.id, HOST, 0)
    with pytest.raises(IllegalChoice, match="over"):
        correct(secretly, 0, "2")
