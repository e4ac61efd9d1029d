import gzip
import json
import random
from pathlib import Path

import pytest

import tablewright
from tablewright import TablewrightError
from tablewright.games import saves
from tests.engine.test_python_interface import play

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def save():
    return json.loads(play(tablewright.new_game("rite"), 12).dumps())


@pytest.mark.parametrize("path", sorted(RELEASED.glob("save-*.json.gz")), ids=lambda p: p.name)
def test_a_released_save_opens_whole_and_plays_on(path):
    text = gzip.decompress(path.read_bytes())
    game = tablewright.loads(text)
    events = [event for segment in json.loads(text)["segments"] for event in segment["events"]]
    stored = [event["text"] for event in events if event["audience"] in (-1, 0)]
    assert [event["text"] for event in game.events(0)] == stored
    assert play(game).result is not None


def test_a_save_outlives_the_pack_that_it_was_played_with(write_pack):
    pack = write_pack(cards_csv="name,color,text\nBash,Red,Strike 9")
    text = tablewright.new_game("rite", packs=[pack]).dumps()
    (pack / "cards.csv").unlink()
    assert tablewright.loads(text).view(0)["cards"]["bash"]["text"] == "Strike 9."


def test_a_newer_format_is_refused_by_name(save):
    with pytest.raises(TablewrightError, match="format 99, which needs a newer"):
        tablewright.loads(json.dumps(save | {"format": 99}))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1', "[" * 100_000, b"\xff\x00"])
def test_what_is_no_save_is_refused(text):
    with pytest.raises(TablewrightError, match="not a Tablewright save"):
        tablewright.loads(text)


def test_answers_that_no_longer_fit_restart_their_turn_and_say_so(save):
    answer = {"decision": "d1", "seat": 0, "kind": "turn", "automatic": False, "reason": ""}
    save["segments"][-1]["answers"] = [answer | {"option": "card:withdrawn"}]
    _, match = saves.load(save)
    assert "the turn starts again" in match.notice
    assert match.segments[-1].answers == []
    assert match.pending()


def test_a_save_damaged_anywhere_opens_or_is_refused_clearly(save):
    def leaves(node):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            if isinstance(value, dict | list):
                yield from leaves(value)

    rng = random.Random(1)
    del save["segments"][:-1]
    refusals = []
    for node, key in rng.sample(list(leaves(save)), 150):
        kept = node[key]
        node[key] = rng.choice([None, -7, 10**30, "?", [], {}])
        try:
            play(tablewright.loads(json.dumps(save)), 3)
        except TablewrightError as error:
            refusals.append(str(error))
        node[key] = kept
    assert len(refusals) > 75
    assert all("save" in refusal for refusal in refusals)
