"""Copies, trials, manual cards, house rules, and a campaign that adopts an edit."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from tablewright.games.campaigns.state import Refusal
from tablewright.games.definition import SetupError
from tablewright.games.inspection import inspected
from tablewright.games.rylio.cards.schema import KINDS
from tablewright.games.rylio.definition import RYLIO
from tablewright.games.rylio.faces import card_face
from tablewright.games.rylio.options import RylioOptions
from tablewright.games.rylio.ruleset import RylioRules
from tablewright.games.setup import built_in_pack, example_pack, prepare, prepare_from, stack_packs
from tablewright.packs.pack import read_pack
from tablewright.tables.workbench import originals
from tablewright.web.app import create_app
from tests.conformance.correcting import correct
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import LIBRARY, Moment
from tests.rylio.test_any_deck import as_toml
from tests.rylio.test_campaign import GENTLE, QUESTS, Party


def tried(pack, kind, id):
    inspection = inspected("rylio", pack)
    inspection.require_sound()
    trial = RYLIO.trial(inspection.content, kind, id)
    stack = stack_packs("rylio", [pack])
    return prepare_from(stack, "rylio", trial.scenario, trial.players, trial.options)


def test_a_copy_of_every_built_in_entry_is_sound_and_is_met_at_once_in_its_trial():
    copies = {kind: [] for kind in KINDS}
    for source in originals("rylio").sources:
        copies[source.kind].append(source.fields | {"name": f"{source.name} 2"})
    pack = replace(built_in_pack("rylio"), standalone=False, files=(("a.toml", as_toml(**copies)),))
    inspection = inspected("rylio", pack)
    inspection.require_sound()
    library = inspection.content
    for kind, listed in inspection.catalogue.items():
        for id in (each["id"] for each in listed if each["id"].endswith("-2")):
            trial = RYLIO.trial(library, kind, id)
            options = RylioOptions(**trial.options)
            rules = RylioRules(library, trial.scenario or QUESTS[0], trial.players, options)
            state = rules.start(1)
            state.run_segment()
            board = state.board
            met = [*state.hands[0], *board.summoned, board.players[0].hero.card, board.terrain()]
            assert kind in ("scenarios", "chapters", "decks", "dice") or id in [
                each.id for each in met
            ], id


def test_the_example_packs_card_deck_and_quest_can_be_tried():
    pack = example_pack("rylio")
    assert inspected("rylio", pack).warnings == []
    quest = Moment(tried(pack, "cards", "flour-bomb").begin(1)).idle_until("plan")
    assert quest.choose("card:flour-bomb")["Wick Rat"].is_stunned
    assert tried(pack, "decks", "early-risers").rules().seats == ["Baker"]
    assert tried(pack, "chapters", "the-dark-mill").rules().title == "The Dark Mill"


def test_trying_what_the_packs_lack_is_refused():
    with pytest.raises(SetupError, match="nothing called 'cards:bash'"):
        prepare("rylio", options={"trying": "cards:bash"}).rules()


def test_every_house_rule_has_a_title_and_is_explained():
    fields = RylioOptions.model_fields
    untitled = {name for name, field in fields.items() if not field.title}
    assert untitled == {"heroes", "decks", "lead", "trying"}
    assert all(field.description for field in fields.values())


@pytest.fixture
def by_hand(write_pack):
    cards = "name,type,tag,cost,text,manual\nRiddle,Event,Order,2,Ask {a} riddle!,x"
    hazards = "name,text,manual\nSphinx,Answer or else.,yes"
    return read_pack(write_pack(cards_csv=cards, hazards_csv=hazards))


def test_a_manual_card_is_paid_for_and_waits_for_corrections_that_leave_it_played(by_hand):
    library = inspected("rylio", by_hand).content
    assert RYLIO.manual_cards(library) == ["Riddle", "Sphinx"]
    face = card_face(library.cards["riddle"])
    assert (face["text"], face["is_manual"]) == ("Ask {a} riddle!", True)
    quest = Moment(tried(by_hand, "cards", "riddle").begin(1)).idle_until("plan")
    quest.choose("card:riddle")
    correct("rylio", quest.match, "quest:darkness", 4)
    assert (quest.asked, quest.board.darkness, quest.board.players[0].ap) == (("manual", 0), 4, 4)
    (told,) = quest.told("manual")
    assert "“Ask {a} riddle!” The host should resolve it with Menu → Correct the table" in told
    assert quest.choose("resolved").discards() == ["Riddle"]
    assert quest.asked[0] == "plan"


def test_a_manual_hazard_waits_too_and_the_game_conforms(by_hand):
    setup = tried(by_hand, "hazards", "sphinx")
    assert Moment(setup.begin(1)).asked == ("manual", 0)
    check_playthrough(replace(setup, options=setup.options | {"round_limit": 1}), 1, 0.3)


def test_the_bot_never_plays_a_manual_card(write_pack):
    cards = "name,type,tag,cost,hp,influence,text,manual\nOracle,Ally,Nature,0,9,9,Knows.,x"
    setup = tried(read_pack(write_pack(cards_csv=cards)), "cards", "oracle")
    quest = Moment(setup.begin(1)).idle_until("plan")
    while quest.board.round == 1:
        quest.match.let_bot_choose(quest.asked[1], RYLIO.heuristic_bot())
    assert "Oracle" in quest.hand()


@pytest.fixture
def millers(open_tables):
    return Party(open_tables(), "rylio", "host", options=GENTLE, packs=[example_pack("rylio")])


def adopt(party, *packs):
    party.campaigns.adopt(party.id, packs)


def test_a_deck_keeps_a_card_that_has_gone_until_it_is_mended(millers):
    millers.choose(1, "knight", "blacksmith")
    dropped = next(iter(millers.character().deck.piles["cards"]))
    millers.edit("remove", dropped)
    millers.edit("add", "flour-bomb")
    adopt(millers)
    millers.open(millers.file())
    assert "Flour Bomb is no longer in the packs." in millers.faults()
    with TestClient(create_app(millers.tables), base_url="http://localhost") as client:
        page = client.get(f"/campaigns/{millers.id}", params={"page": "deck", "member": 1}).text
    assert "Flour Bomb" in page.partition("No longer in the packs")[2].partition("</section>")[0]
    with pytest.raises(Refusal, match="Flour Bomb"):
        millers.begin()
    millers.edit("remove", "flour-bomb")
    millers.edit("add", dropped)
    assert millers.begin()


def test_a_card_that_changes_its_tag_makes_a_deck_illegal(millers, write_pack):
    millers.choose(1, "knight", "blacksmith")
    millers.edit("add", "flour-bomb")
    cards = "name,type,tag,cost,text\nFlour Bomb,Event,Arcane,1,Gain 2 AP"
    adopt(millers, read_pack(write_pack(cards_csv=cards)))
    assert "Flour Bomb is Arcane, not Order or Blacksmith." in millers.faults()


def test_packs_that_lack_a_players_hero_are_refused(millers):
    millers.choose(1, "baker", "blacksmith")
    with pytest.raises(Refusal, match="Player 1 is the Baker"):
        adopt(millers)


def test_the_road_follows_the_packs_but_what_is_won_must_stay(millers):
    millers.choose(1, "knight", "healer").skip_to(13)
    millers.lose()
    adopt(millers)
    assert millers.state.ending == LIBRARY.chapters[QUESTS[-1]].after
    adopt(millers, example_pack("rylio"))
    assert not millers.state.ending
    millers.win()
    with pytest.raises(Refusal, match="has won The Dark Mill"):
        adopt(millers)
