"""The campaign, through the service that its pages use."""

import json
from collections import Counter

import pytest
from fastapi.testclient import TestClient

from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks.builder import DeckError
from tablewright.games.inspection import inspected
from tablewright.games.rylio.building.drafts import deck_of
from tablewright.games.saves import SaveError
from tablewright.packs.pack import read_pack
from tablewright.tables.errors import NotAllowed
from tablewright.web.app import create_app
from tests.campaigns.troupe import Troupe, play_out
from tests.rylio.arena import LIBRARY, small_pack

QUESTS = list(LIBRARY.chapters)
GENTLE = {"darkness_caps": [999] * 4, "starting_ap": 99, "individual_attack_bonus": 9}


class Party(Troupe):
    def choose(self, member, hero, trade):
        self.do("choose-hero", member=member, hero=hero)
        self.do("choose-trade", member=member, trade=trade)
        return self

    def edit(self, do, text="", member=1, **more):
        self.do("edit-deck", member=member, edit={"do": do, "text": text}, **more)

    def character(self, member=1):
        return self.state.characters[member]

    def faults(self, member=1):
        return self.view("deck", member=member)["faults"]

    def win(self):
        assert self.fight().match.result.outcome == "win"

    def file(self):
        return json.loads(self.campaigns.export(self.id))

    def open(self, file):
        self.id = self.campaigns.import_file(file).id

    def skip_to(self, number):
        file = self.file()
        file["state"]["won"] = number - 1
        self.open(file)


@pytest.fixture
def gather(open_tables):
    tables = open_tables()
    return lambda *holders, **more: Party(tables, "rylio", *holders, **more)


@pytest.fixture
def knight(gather):
    return gather("host", options=GENTLE).choose(1, "knight", "healer")


def test_bots_play_from_the_first_quest_to_the_ending(gather):
    party, fights = gather("bot", "bot"), 0
    while not party.state.ending:
        assert len(party.character().trades) == 1 + (party.state.won >= 10)
        fights += 1
        assert fights < 80
        party.fight(seed=fights)
    state = party.state
    assert list(state.attempts) == QUESTS
    assert sum(state.attempts.values()) == fights == len(state.journal) - 1
    assert state.ending == LIBRARY.chapters[QUESTS[-1]].after
    for member in (1, 2):
        deck = deck_of(LIBRARY, party.character(member).deck)
        assert any(card.tags[0] == deck.trades[1] for card in deck.cards)
    with pytest.raises(Refusal, match="The story is told"):
        party.begin()
    party.open(party.file())
    party.do("choose-quest", quest=QUESTS[0])
    assert party.begin().setup.scenario == QUESTS[0]


def test_the_road_is_twelve_told_quests_whose_enemies_rise_act_by_act(knight):
    def mean_tier(act):
        tiers = [tier for it in act["stops"] for tier, count in it["tiers"] for _ in range(count)]
        return sum(tiers) / len(tiers)

    knight.win()
    road = knight.view("road")
    first, second, third = map(mean_tier, road["acts"])
    assert first < second < third
    stops = [stop["status"] for act in road["acts"] for stop in act["stops"]]
    assert stops == ["done", "next", *["dark"] * 10]
    assert all(each.before and each.after and each.defeat for each in LIBRARY.chapters.values())
    assert [each["after"] for each in road["story"]] == [LIBRARY.chapters[QUESTS[0]].after]
    assert road["chosen"]["before"] == LIBRARY.chapters[QUESTS[1]].before


@pytest.mark.rule("RY-070")
def test_a_lost_quest_is_retried_at_once_on_the_same_terms(knight):
    lost = knight.lose()
    assert knight.state.journal[-1].story[-1] == LIBRARY.chapters[QUESTS[0]].defeat
    again = knight.fight()
    assert again.setup == lost.setup
    assert (knight.state.won, knight.state.attempts) == (1, {QUESTS[0]: 2})


def test_a_won_quest_is_replayed_for_nothing_and_a_dark_one_not_at_all(knight):
    knight.skip_to(10)
    with pytest.raises(Refusal, match="still dark"):
        knight.do("choose-quest", quest=QUESTS[10])
    knight.do("choose-quest", quest=QUESTS[0])
    assert knight.lose().setup.scenario == QUESTS[0]
    knight.win()
    assert (knight.state.won, knight.state.attempts) == (9, {})
    assert knight.begin().setup.scenario == QUESTS[9]


@pytest.mark.rule("RY-074", "RY-075")
def test_a_player_needs_a_hero_and_one_trade_which_bring_a_legal_deck(gather):
    party = gather("host", "bot")
    with pytest.raises(Refusal, match="Player 1 has yet to choose a hero"):
        party.begin()
    party.do("choose-hero", member=1, hero="ranger")
    with pytest.raises(Refusal, match="Player 1 has yet to choose a Trade"):
        party.begin()
    with pytest.raises(Refusal, match="unknown Trade 'nature'"):
        party.do("choose-trade", member=1, trade="nature")
    party.do("choose-trade", member=1, trade="mystic")
    assert party.view("deck")["view"]["access"] == ["nature", "mystic"]
    assert party.begin().match.rules.seats[0] == "Ranger"


@pytest.mark.rule("RY-074", "RY-075")
def test_hero_and_trade_are_fixed_by_their_first_quest(knight):
    knight.choose(1, "mage", "scholar")
    assert knight.character().deck.name == "Ink and Thunder"
    knight.lose()
    with pytest.raises(Refusal, match="hero is fixed"):
        knight.do("choose-hero", member=1, hero="knight")
    with pytest.raises(Refusal, match="Trade is fixed"):
        knight.do("choose-trade", member=1, trade="healer")
    for key, text in [("hero", "Knight"), ("trade", "Healer"), ("second-trade", "Healer")]:
        with pytest.raises(DeckError, match=r"you are the Mage \(Scholar\)"):
            knight.do("edit-deck", member=1, edit={"do": "choose", "key": key, "text": text})


def test_a_change_of_trade_keeps_what_it_can_of_a_deck_that_was_worked_on(knight):
    knight.edit("paste", "3 Press Gang\n3 Poultice")
    knight.do("choose-trade", member=1, trade="mystic")
    assert (knight.character().deck.piles["cards"]["press-gang"], knight.faults()) == (3, [])


@pytest.mark.rule("RY-001")
def test_no_two_in_a_party_are_alike_and_a_new_bot_gives_way(gather):
    party = gather("host", "host", "bot").choose(1, "knight", "healer")
    with pytest.raises(Refusal, match="Player 1 is the Knight"):
        party.choose(2, "knight", "mystic")
    party.choose(2, "mage", "mystic")
    party.choose(2, bots := party.character(3).hero, "mystic")
    assert party.character(3).hero not in ("knight", bots)
    party.do("attend", member=1, is_present=False)
    party.choose(2, "knight", "mystic")
    party.do("attend", member=1, is_present=True)
    with pytest.raises(Refusal, match="Player 1 and Player 2 are both the Knight"):
        party.begin()


def test_a_fifth_player_waits_until_another_sits_out(gather):
    party = gather(*["bot"] * 5)
    with pytest.raises(Refusal, match="1 must sit out"):
        party.begin()
    party.do("attend", member=2, is_present=False)
    assert party.begin().company.members == [1, 3, 4, 5]


@pytest.mark.rule("RY-071", "RY-076")
def test_the_party_sets_out_with_the_decks_it_built_and_only_if_they_are_legal(knight):
    knight.edit("paste", "3 Press Gang\n1 Spark")
    assert "Spark is Arcane, not Order or Healer." in knight.faults()
    with pytest.raises(Refusal, match=r"Player 1's deck is not legal\. It has 4 cards, not 30"):
        knight.begin()
    knight.edit("complete")
    assert knight.view("road")["darkness"] == 3
    built, state = knight.character().deck.piles["cards"], knight.begin().match.state
    assert Counter(card.id for card in state.decks[0] + state.hands[0]) == built


@pytest.mark.rule("RY-072", "RY-073")
@pytest.mark.parametrize("budget", ["deck_budget", "ally_budget"])
def test_a_tighter_budget_stops_a_person_while_a_bot_mends_its_deck(gather, budget):
    party = gather("host", "bot").choose(1, "knight", "healer")
    party.campaigns.set_house_rules(party.id, {budget: 2})
    with pytest.raises(Refusal, match=r"Player 1's deck .* the budget is 2"):
        party.begin()
    party.edit("complete")
    assert party.begin().setup.options[budget] == 2


@pytest.mark.rule("RY-007")
def test_a_party_that_would_start_at_the_cap_stays_at_home(gather):
    party = gather("host", options={"darkness_caps": [4] * 4}).choose(1, "knight", "mystic")
    with pytest.raises(Refusal, match="would start at 4, and its cap is 4"):
        party.begin()


@pytest.mark.rule("RY-076", "RY-077")
def test_winning_the_tenth_quest_earns_everyone_a_second_trade(gather):
    party = gather("host", "host", options=GENTLE)
    party.choose(1, "knight", "healer").choose(2, "mage", "scholar")
    party.do("attend", member=2, is_present=False)
    party.skip_to(9)
    party.win()
    party.lose()
    with pytest.raises(Refusal, match="earned by winning quest 10"):
        party.do("choose-second-trade", member=1, trade="mystic")
    party.edit("add", "kindle")
    assert "Kindle is Mystic, not Order or Healer." in party.faults()
    party.edit("complete")
    party.win()

    party.campaigns.enrol(party.id, "Late", "host")
    party.choose(3, "shaman", "ranger")
    with pytest.raises(Refusal, match="Healer is your first Trade"):
        party.do("choose-second-trade", member=1, trade="healer")
    for member in (1, 2, 3):
        party.do("choose-second-trade", member=member, trade="mystic")
        party.edit("paste", "3 Kindle", member)
        party.edit("complete", member=member)
        assert party.character(member).deck.piles["cards"]["kindle"] == 3
    assert "Trade: Healer, Mystic" in party.lose().setup.options["decks"][0]
    with pytest.raises(Refusal, match="Trade is fixed"):
        party.do("choose-second-trade", member=1, trade="ranger")


def test_a_guest_manages_their_own_character_and_nobody_elses(gather):
    party = gather("guest", "guest")
    ann, bob = party.guest(1), party.guest(2)
    party.do("choose-hero", ann, member=1, hero="mage")
    party.do("choose-trade", ann, member=1, trade="scholar")
    before = party.state
    with pytest.raises(NotAllowed):
        party.edit("clear", by=bob)
    for deed, arguments in [
        ("choose-hero", {"member": 1, "hero": "knight"}),
        ("choose-trade", {"member": 1, "trade": "mystic"}),
        ("choose-second-trade", {"member": 1, "trade": "mystic"}),
        ("choose-quest", {"quest": QUESTS[0]}),
    ]:
        with pytest.raises(NotAllowed):
            party.do(deed, bob, **arguments)
    assert party.state == before
    party.edit("clear", by=ann)
    assert party.character().deck.piles == {}
    party.campaigns.undo(party.id, ann)
    assert party.state == before


def test_the_pages_follow_the_campaign_to_its_ending(gather):
    def page(name, member=1):
        asked = {"page": name, "member": member}
        return client.get(f"/campaigns/{party.id}", params=asked).raise_for_status().text

    party = gather("host", "guest", options=GENTLE).choose(1, "knight", "healer")
    with TestClient(create_app(party.tables), base_url="http://localhost") as client:
        assert "Taken by Player 1" in page("hero", 2)
        party.do("choose-hero", party.guest(2), member=2, hero="mage")
        party.do("choose-trade", party.guest(2), member=2, trade="scholar")
        assert 'aria-label="Add ' in page("deck", 1)
        assert 'aria-label="Add ' not in page("deck", 2)
        party.lose()
        assert "Try again" in page("road")
        assert "earned by winning quest 10" in page("hero")
        party.skip_to(12)
        party.win()
        assert "There is fourpence to pay." in page("road")
        party.do("choose-quest", quest=QUESTS[0])
        assert "A replay" in page("road")
        party.begin()
        assert "choose-quest" not in page("road")


def test_a_campaign_is_exported_in_mid_quest_and_goes_on_from_the_file(knight):
    knight.win()
    knight.begin()
    before, file = knight.character(), knight.file()
    knight.open(file)
    knight.settle(play_out(knight.tables, knight.begin()))
    assert (knight.state.won, knight.character()) == (2, before)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("won", 13, "13 quests won"),
        ("ending", "Fin", "0 quests won"),
        ("replay", QUESTS[3], "replay a quest that is not won"),
        ("attempts", {"nowhere": 1}, "has not reached"),
        ("characters 7", {"deck": {"choices": {"hero": "mage"}}}, "has no player"),
        ("characters 1 trades_played", 2, "have earned"),
        ("characters 1 deck choices hero", "jester", "hero is unknown"),
        ("characters 1 deck choices trade", "cook", "of the six"),
        ("characters 1 deck choices second-trade", "mystic", "have earned"),
        ("characters 1 deck piles cards bash", 1, "unknown card"),
        ("characters 1 deck piles sleeve", {"page": 1}, "unknown pile"),
    ],
)
def test_a_damaged_file_is_refused(knight, path, value, complaint):
    file = knight.file()
    *steps, last = path.split()
    part = file["state"]
    for step in steps:
        part = part[step]
    part[last] = value
    with pytest.raises(SaveError, match=complaint):
        knight.open(file)


def test_with_no_chapters_the_campaign_runs_through_the_packs_quests(gather, write_pack):
    party = gather("bot", packs=[read_pack(write_pack(**small_pack()))])
    quests = list(party.camp.content.quests)
    assert [stop["id"] for stop in party.view("road")["acts"][0]["stops"]] == quests
    assert party.begin().setup.scenario == quests[0]


def test_a_chapter_that_names_no_quest_is_left_off_the_road_with_a_warning(write_pack):
    pack = read_pack(write_pack(chapters_toml='[[chapters]]\nname = "The Bacon Road"'))
    inspection = inspected("rylio", pack)
    assert "did you mean 'The Beacon Road'" in inspection.warnings[0]
    assert list(inspection.content.chapters) == QUESTS
