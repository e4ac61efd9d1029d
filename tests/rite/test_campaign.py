"""The Dragon's side of a campaign: encounters, the saga, the chronicle, and its file."""

import json
from functools import reduce
from operator import getitem

import pytest

from tablewright import TablewrightError
from tablewright.packs.pack import read_pack
from tests.campaigns.troupe import play_out
from tests.rite.arena import LIBRARY
from tests.rite.circle import Circle


@pytest.fixture
def tables(open_tables):
    return open_tables()


def keep(it, name, *foes):
    for foe in foes:
        it.do("add-foe", foe=foe)
    it.do("keep-encounter", name=name, story="They followed you home.")
    it.do("choose-encounter", encounter=f"own:{name.lower()}")


def test_bots_play_the_saga_from_creation_to_its_end(tables):
    it = Circle(tables, "bot", "bot", master="bot")
    fought = []
    while not it.state.ending:
        assert len(fought) < 30
        table = it.fight(seed=len(fought))
        fought.append((table.setup.scenario, table.match.result.outcome))
    assert [id for id, outcome in fought if outcome == "win"] == list(LIBRARY.encounters)
    assert "The Cinder Throne" in it.state.ending
    assert it.state.journal[-1].title == "The end"
    for member in (1, 2):
        character = it.character(member)
        assert (character.level, character.glory) == (10, 0)
        assert it.view("deck", member=member)["view"]["glory"] == 18
    assert it.begin().setup.scenario == "hounds-at-the-gate"


def test_the_saga_runs_from_easy_to_hard_whatever_the_packs_order(tables, write_pack):
    from_pack = (
        '[[encounters]]\nname = "Pups"\ndifficulty = "Gentle"\nfoes = [{name = "Ash Hound"}]'
    )
    it = Circle(tables, "bot", packs=[read_pack(write_pack(encounters_toml=from_pack))])
    assert [each["name"] for each in it.view("circle")["saga"]][2] == "Pups"


def test_a_lost_rite_earns_nothing_and_is_fought_again(tables):
    it = Circle(tables, "host", master="bot")
    assert it.lose().setup.scenario == it.begin().setup.scenario == "hounds-at-the-gate"
    assert (it.character().level, it.character().glory) == (1, 0)


def test_the_dragon_builds_an_encounter_and_the_chronicle_records_it(tables):
    it = Circle(tables, "host", "host")
    keep(it, "Strays", "ash-hound", "ash-hound")
    it.do("set-stakes", stakes="The sausages.")
    table = it.fight()
    chapter = it.state.journal[-1]
    assert (table.name, chapter.title) == ("Strays", "Rite 1: Strays")
    assert chapter.story == ["They followed you home."]
    assert chapter.lines == [
        "Stakes: The sausages.",
        "Party: Korvath, Ysolde.",
        "Foes: 2 × Ash Hound.",
        f"Won in round {table.match.result.rounds}. No foe is left standing in the Rite.",
        "Nobody in the party fell.",
    ]
    assert (it.character().level, it.character().has_earned_level) == (1, True)
    assert it.view("circle")["next"]["stakes"] == LIBRARY.encounters["hounds-at-the-gate"].stakes


def test_the_guide_to_difficulty_tells_a_hound_from_a_horde(tables):
    it = Circle(tables, "host")
    it.do("choose-encounter", encounter="hounds-at-the-gate")
    for _ in range(4):
        it.do("add-foe", foe="the-cinder-regent")
    view = it.view("dragon")
    assert view["bench"]["wins"] == 0
    assert view["next_wins"] > view["trials"] / 2


def test_a_kept_encounter_is_never_overwritten_and_may_be_forgotten(tables):
    it = Circle(tables, "host")
    keep(it, "Strays", "ash-hound")
    with pytest.raises(TablewrightError, match="kept already"):
        keep(it, "STRAYS", "fen-adder")
    it.do("copy-encounter", encounter="own:strays")
    it.do("forget-encounter", encounter="own:strays")
    assert it.state.bench == ["ash-hound"]
    assert it.begin().name == "Hounds at the Gate"


@pytest.mark.parametrize(("master", "seats"), [("host", 2), ("bot", 1)])
def test_a_person_may_run_the_foes(tables, master, seats):
    it = Circle(tables, "host", master=master)
    it.do("run-foes", by_hand=True)
    assert len(it.begin().seats) == seats


def test_a_person_closes_the_chronicle_and_play_may_go_on(tables):
    it = Circle(tables, "host")
    it.do("close-chronicle", ending="They opened a bakery.")
    it.lose()
    assert it.state.ending == "They opened a bakery."
    assert [each.title for each in it.state.journal][1:] == [
        "The end",
        "Rite 1: Hounds at the Gate",
    ]


def test_a_seventh_player_must_sit_out(tables):
    it = Circle(tables, *["bot"] * 7)
    with pytest.raises(TablewrightError, match="room for 6"):
        it.begin()
    it.do("attend", member=3, is_present=False)
    assert len(set(it.begin().match.rules.seats)) == 6


@pytest.fixture
def midway(tables):
    it = Circle(tables, "host", "bot")
    it.do("award-glory", member=1, glory=3)
    it.do("glorify", member=1, card="bash")
    it.do("buy-extra", member=1, card="sanctuary")
    it.do("request-change", member=1, aspect="claw", red=15)
    keep(it, "Strays", "ash-hound")
    return it


def test_a_campaign_moves_to_another_table_in_the_middle_of_a_rite(tables, midway):
    table = midway.begin()
    file = json.loads(midway.campaigns.export(midway.id))
    midway.settle(play_out(tables, table))
    expected = midway.state
    copy = midway.campaigns.import_file(file)
    midway.id = copy.id
    midway.settle(play_out(tables, tables.keeper.get(copy.record.bout.table)))
    assert midway.state.characters == expected.characters
    assert midway.lines == expected.journal[-1].lines


def test_a_damaged_campaign_is_refused(midway):
    text = midway.campaigns.export(midway.id)
    hero, deck = ("characters", "1"), ("characters", "1", "deck")
    for path, value, complaint in [
        ((*deck, "piles", "cards", "gore"), 1, "refers to 'gore'"),
        ((*deck, "piles", "cards", "rend+"), 1, "no Glory bought"),
        ((*deck, "choices", "aspect"), "tail", "refers to 'tail'"),
        ((*deck, "choices", "red"), "-3", "from 0 to 15"),
        ((*deck, "choices"), {}, "an Aspect and five Mana Values"),
        ((*deck, "name"), "", "name needs"),
        ((*hero, "bought", "sanctuary"), 7, "more than 6 extra"),
        ((*hero, "bought", "bash"), 1, "not for sale"),
        ((*hero, "request", "aspect"), "tail", "refers to 'tail'"),
        ((*hero, "glory"), -1, "glory"),
        (("characters", "9"), {"deck": {}}, "belongs to no player"),
        (("bench",), ["ogre"], "refers to 'ogre'"),
        (("chosen",), "nowhere", "refers to 'nowhere'"),
    ]:
        file = json.loads(text)
        reduce(getitem, path[:-1], file["state"])[path[-1]] = value
        with pytest.raises(TablewrightError, match=complaint):
            midway.campaigns.import_file(file)
