import re

import pytest

from tablewright.games.setup import catalogue_of, content_of, stack_packs
from tablewright.lab.job import LabError
from tablewright.lab.knobs import changed_entries, knobs_of, read_knob, turned
from tests.lab.jobs import job_of, pack, side


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("tolerance=8..11", [8, 9, 10, 11]),
        (" tolerance = 8 .. 16 : 4 ", [8, 12, 16]),
        ("group_attack_bonus=−1..1", [-1, 0, 1]),
        ("tolerance=8, 15,8,", [8, 15]),
        ("defense_depletes=true,false", ["true", "false"]),
    ],
)
def test_values_are_a_range_or_a_list(text, values):
    assert read_knob(text).values == values


def test_a_number_is_turned_in_a_cards_text_and_in_a_nested_entry():
    values = {
        "cards/Crushing Bite/text#2": 9,
        "encounters/hounds-at-the-gate/foes/ash hound/tolerance#2": 31,
        "encounters/hounds-at-the-gate/foes/2/count/3": 4,
        "hand_size": 5,
    }
    changed = turned("rite", side(tolerance="12"), values)
    content = content_of("rite", changed.packs)
    hounds, master = content.encounters["hounds-at-the-gate"].foes
    assert content.cards["crushing-bite"].text == "Sunder 4, Strike 9."
    assert (hounds.tolerance[1], master.count[2]) == (31, 4)
    assert changed.options == {"tolerance": "12", "hand_size": 5}
    assert next(iter(content.encounters)) == "hounds-at-the-gate"


def test_the_entry_that_is_turned_is_the_users_own():
    own = side("rite", pack(cards_csv="name,color,text\nRend,Fang,Strike 4. Draw 1."))
    content = content_of("rite", turned("rite", own, {"cards/rend/text#1": 7}).packs)
    assert content.cards["rend"].text == "Strike 7. Draw 1."


@pytest.mark.parametrize("game", ["rite", "rylio", "gloomhaven"])
def test_each_kind_of_entry_survives_having_a_listed_number_set_to_what_it_was(game):
    values = {}
    for name, now in knobs_of(game, stack_packs(game)).items():
        if "/" in name and not any(it.split("/")[0] == name.split("/")[0] for it in values):
            values[name] = int(re.search("[0-9]+", now)[0])
    assert len(values) >= 5
    assert catalogue_of(game, [changed_entries(game, side(game), values)]) == catalogue_of(game)


@pytest.mark.parametrize(
    ("vary", "complaint"),
    [
        ("tolerance", "is NAME=8..12"),
        ("tolerance=9..3", "runs upward"),
        ("tolerance=1..9:0", "steps of at least 1"),
        ("tolerance=1.5..3", "whole numbers"),
        ("tolerance=5", "from 2 to"),
        ("tolerance=1..999999999", "from 2 to"),
        ("tolerance=1..60", "at most 50 values"),
        ("tolerance=0..3", "with tolerance=0: option tolerance"),
        ("tolerence=8,9", "did you mean 'tolerance'"),
        ("crads/rend/text=1,2", "did you mean 'cards'"),
        ("cards/rned/text=1,2", "unknown entry"),
        ("cards/rend=1,2", "needs a field"),
        ("cards/rend/color=1,2", "no number in 'Fang'"),
        ("cards/rend/text=a,b", "takes whole numbers"),
        ("cards/crushing-bite/text=1,2", "one of #1 to #2"),
        ("cards/rend/text#2=1,2", "one of #1 to #1"),
        ("cards/rend/text/more=1,2", "has no part"),
        ("foes/ash-hound/tolerance=0,5", "with foes/ash-hound/tolerance=0"),
    ],
)
def test_what_cant_be_varied_is_refused_before_any_game(vary, complaint):
    with pytest.raises(LabError, match=complaint):
        job_of("sweep", vary=[vary])
