import json
import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from tablewright.games.campaigns.contract import Viewer
from tablewright.games.setup import prepare
from tablewright.tables.campaigns.service import Campaigns
from tablewright.web.app import create_app
from tests.gloomhaven.company import RULES, Company
from tests.gloomhaven.hamlet import hamlet
from tests.web.guests import SHARED, Server

PAGES = [each.id for each in RULES.pages]
HOST, GUEST = 1, 2


def built_in():
    return prepare("gloomhaven", None, 2, {}).packs


def newcomers(packs=None):
    return Company("host", "host", packs=packs or built_in())


def ready(packs=None):
    return newcomers(packs).make(HOST, "brute").make(GUEST, "cragheart")


class Visit:
    """The company's campaign on a server, with its second player as a guest."""

    def __init__(self, server, company, packs):
        file = {
            "campaign_format": 1,
            "game": "gloomhaven",
            "name": "Tuesdays",
            "options": {},
            "members": {at: {"name": it, "is_bot": False} for at, it in ((1, "Ann"), (2, "Bob"))},
            "last_member": 2,
            "state": company.world.model_dump(mode="json"),
            "packs": packs or built_in(),
        }
        campaigns = Campaigns(server.tables)
        id = campaigns.import_file(file).id
        self.host = server.host.at(f"/campaigns/{id}")
        self.host.post("/hand-over", member=GUEST, holder="guest")
        self.guest = server.enter(f"{id}.{campaigns.get(id).record.members[GUEST].token}")

    def read(self):
        """Every page, as the host and as the guest see it."""
        return [{page: read(it, page) for page in PAGES} for it in (self.host, self.guest)]


def read(person, page, more=""):
    """Its words, with each deed on offer as [name]."""
    answer = person.get(f"?page={page}{more}")
    assert answer.status_code == 200, answer.text
    offers = re.sub(r'<[^<>]*data-post="[^"]*/([a-z-]+)"[^<>]*>', r" [\1] ", answer.text)
    return " ".join(unescape(re.sub("<[^<>]*>", "", offers)).split())


@pytest.fixture
def visit(open_tables):
    tables = open_tables()
    with TestClient(create_app(tables, SHARED), base_url="http://localhost") as client:
        yield lambda company, packs=None: Visit(Server(client, tables), company, packs)


def test_a_newcomer_is_led_to_the_open_classes_and_sees_only_a_seal_of_the_other(visit):
    host, guest = visit(newcomers()).read()
    assert "Ann has to make a character. Make a character" in host["map"]
    assert "Bob has to make a character. Make a character" in guest["party"]
    assert "[create]" in guest["character"]
    assert "Brute 10 hit points 10 cards" in guest["character"]
    assert "Sealed" in guest["character"]
    assert "Bellwarden" not in guest["character"]
    assert "Bob has no character yet. You can only look." in guest["shop"]


def test_two_quests_are_offered_to_their_player_alone(visit):
    company = newcomers().do("create", GUEST, "brute", "<i>Hodge")
    dealt = [company.camp.content.lore.quests[id].name for id in company[GUEST].quests]
    night = visit(company)
    host, guest = night.read()
    assert guest["character"].count("[keep-quest]") == 2
    assert all(name in guest["character"] for name in dealt)
    assert "<i>Hodge has to choose a personal quest" in guest["map"]
    over_the_shoulder = read(night.host, "character", f"&member={GUEST}")
    assert "A personal quest is its player's secret." in over_the_shoulder
    assert not any(name in it for name in dealt for it in (over_the_shoulder, *host.values()))


def test_a_new_level_offers_two_cards_and_then_perks_with_their_odds(visit):
    company = ready().give("Gain 45 XP each")
    company.do("take-card", GUEST, offered(company, GUEST)[0]["id"])
    host, guest = visit(company).read()
    assert host["character"].count("[take-card]") == 2
    assert "[take-perk]" not in host["character"]
    assert "[take-perk]" in guest["character"]
    assert "Steady Arm Remove one −1. Add one +0 Push 1.Average 3.00 → 3.05" in host["character"]
    assert "[set-out]" not in host["map"]


def offered(company, member):
    viewer = Viewer((member,), False, False, member)
    return RULES.view(company.camp, "character", viewer)["sheet"]["cards_offered"]


def test_the_shop_shows_prices_after_reputation_and_why_a_thing_cannot_be_bought(visit):
    packs = hamlet()
    night = visit(ready(packs).give("Gain 7 reputation").do("buy", HOST, "coat"), packs)
    host, guest = night.read()
    assert "[buy] Buy for 8" in guest["shop"]
    assert "Sold out The shop has none." in guest["shop"]
    assert "Brute already has one." in host["shop"]
    assert "[sell] Sell for 10" in host["shop"]
    assert "Boots" not in host["shop"]
    assert "Reputation: +7. Reputation makes everything cost 2 gold less." in guest["party"]
    assert not re.search(r"\[(buy|sell|donate)\]", read(night.guest, "shop", f"&member={HOST}"))


def test_everyone_reads_an_event_and_only_the_host_chooses(visit):
    company = ready().do("seek-city-event")
    event = company.camp.content.lore.events[company.world.event]
    host, guest = visit(company).read()
    for words in (event.name, event.story, *(words for words, _ in event.options)):
        assert words in host["map"]
        assert words in guest["map"]
    assert host["map"].count("[decide]") == 2
    assert "[decide]" not in guest["map"]
    assert "[buy]" not in host["shop"]


def test_a_journey_shows_its_story_level_and_omens_until_the_fight_is_under_way(visit):
    company = ready().give("Start with 2 damage").go("the-toll-house")
    night = visit(company.do("set-difficulty", "very-hard", True))
    host, guest = night.read()
    assert company.camp.content.scenarios["the-toll-house"].introduction in guest["map"]
    assert "Everyone starts with 2 damage" in guest["map"]
    assert "Scenario level3" in guest["map"]
    assert "Monster level4" in guest["map"]
    assert all(each in host["map"] for each in ("[begin]", "[turn-back]"))
    assert not any(each in guest["map"] for each in ("[begin]", "[turn-back]"))

    night.host.post("/begin")
    for pages in night.read():
        assert all("The Toll House is under way" in each for each in pages.values())
        assert not re.search(r"\[(begin|turn-back|set-out)\]", pages["map"])


def test_a_journey_is_still_drawn_when_everyone_sits_out(visit):
    company = ready().go("random-dungeon").do("attend", HOST, False).do("attend", GUEST, False)
    assert "A party needs 2 characters" in read(visit(company).host, "map")


def test_a_win_is_news_and_the_way_home_is_offered(visit):
    host, guest = visit(ready().win("the-toll-house", xp=45).give("Gain item Pot Helm")).read()
    assert "Victory: The Toll House" in guest["map"]
    assert "A new level waits in the city for Brute and Cragheart. [go-home]" in host["map"]
    assert "[go-home]" not in guest["map"]
    assert "The Drowned Ledger" in guest["map"]
    assert guest["map"].count("[claim]") == 1
    assert "The party is away from the city. You can only look." in guest["shop"]
    assert "Global achievements The Road Is Open" in guest["party"]


def test_retirement_is_offered_when_due_and_then_remembered(visit):
    packs = hamlet()
    night = visit(ready(packs).win("gate").win("ford").do("go-home"), packs)
    assert all("[retire]" in pages["character"] for pages in night.read())
    night.guest.post("/deeds/retire", member=GUEST)
    host, guest = night.read()
    assert "A new class can be played: the Sage." in guest["character"]
    assert "Sage 10 hit points" in guest["character"]
    assert "The retired The CragheartLevel 1" in host["party"]


def test_a_barred_place_says_why_and_the_ending_is_told_once(visit):
    packs = hamlet()
    company = ready(packs).win("gate")
    assert "It needs achievement Key." in read(visit(company, packs).guest, "map")
    for pages in visit(company.win("ford").win("tower"), packs).read():
        assert pages["map"].count("All is well.") == 1


def test_a_world_with_everything_open_is_drawn(visit):
    company = ready()
    library = company.camp.content
    company.world.unlocked = list(library.lore.locations)
    company.world.envelopes = list(library.lore.envelopes)
    company.give("Gain 64 prosperity. Gain 500 XP each. Lose 20 reputation")
    company.do("choose-for-me", HOST).do("form-party", "The Others")
    host, _ = visit(company).read()
    assert all(each.name in host["map"] for each in library.lore.locations.values())
    assert all(each.name in host["shop"] for each in library.items.values() if each.prosperity)
    assert all(each.story in host["party"] for each in library.lore.envelopes.values())
    assert "Level 9 Brute" in host["character"]
    assert "[play-as]" in host["party"]


def views_of(company, member):
    viewers = [Viewer((member,), member == HOST, False, subject) for subject in (HOST, GUEST)]
    views = [RULES.view(company.camp, page, each) for page in PAGES for each in viewers]
    return json.dumps(views, ensure_ascii=False)


@pytest.mark.parametrize(("member", "other"), [(HOST, GUEST), (GUEST, HOST)])
def test_no_view_holds_a_secret(member, other):
    company = ready().do("seek-city-event")
    world, lore = company.world, company.camp.content.lore
    seen = views_of(company, member)
    assert lore.quests[company[member].quests[0]].name in seen
    secrets = [
        *(it.name for id, it in lore.quests.items() if id not in company[member].quests),
        *(it.story for it in (*lore.envelopes.values(), *lore.records.values())),
        *(it.story for id, it in lore.events.items() if id != world.event),
        *(it.story for _, outcomes in lore.events[world.event].options for it in outcomes),
        *(it.name for id, it in lore.locations.items() if id not in world.unlocked),
    ]
    assert [it for it in secrets if json.dumps(it, ensure_ascii=False)[1:-1] in seen] == []

    for deck in (*world.events.values(), world.quest_deck, world.scenario_deck, world.design_deck):
        deck.reverse()
    company[other].quests = world.quest_deck[:1]
    company[other].hand = [each.id for each in company.camp.content.cards.values()][::2]
    assert views_of(company, member) == seen
