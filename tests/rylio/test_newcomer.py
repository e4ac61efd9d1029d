"""A pack in the words that a newcomer first chose, and what each of its ideas does."""

import random
from pathlib import Path

import pytest

from tablewright.games.inspection import inspected
from tablewright.games.rylio.bot import HeuristicBot
from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.figure import COMBAT, EXHAUSTED
from tablewright.games.setup import prepare
from tablewright.packs.pack import read_pack
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import LIBRARY, Moment, ally, arena, card, enemy, event, player

PACK = Path(__file__).parents[1] / "packs" / "newcomer" / "rylio"
IDLE = "Pay 0 AP: gain 1 AP."
"""Keeps its player being asked."""


@pytest.fixture(scope="module")
def its():
    inspection = inspected("rylio", read_pack(PACK))
    assert (inspection.problems, inspection.warnings) == ([], [])
    return inspection.content.every


def test_each_of_its_cards_is_played_in_some_game(its):
    options = {"heroes": ["baggage-train"], "darkness_caps": 40, "starting_ap": 20}
    setup = prepare("rylio", "the-false-dawn", 2, options, [PACK])
    unplayed = {card.key for id, card in its.items() if id not in LIBRARY.every and card.tags}
    assert len(unplayed) == 10
    for seed in range(30):
        quest, rng = Moment(setup.begin(seed)), random.Random(seed)
        while unplayed and not quest.result:
            new = [it for it in quest.options if quest.asked[0] == "plan" and it in unplayed]
            unplayed -= set(new[:1])
            quest.choose(new[0] if new else rng.choice(quest.options))
    assert not unplayed


def test_its_quest_conforms():
    setup = prepare(
        "rylio", "the-false-dawn", 2, {"heroes": ["baggage-train"], "round_limit": 5}, [PACK]
    )
    check_playthrough(setup, 1, 0.03, 0.8)


def test_a_bonus_for_other_allies_leaves_out_its_source_and_the_hero(its):
    own = [ally("squire", its["lantern-squire"].text), ally("page")]
    moment = arena(player(text=IDLE, allies=own), player("b", allies=[ally("stranger")]))
    assert [moment.stat(it, "defend") for it in ("squire", "page", "hero", "stranger")] == [
        0,
        1,
        0,
        0,
    ]


def test_a_search_offers_the_decks_cards_of_that_type_to_its_player_alone(its):
    deck = [event("Gain 1 AP."), its["trophy-belt"]]
    moment = arena(player(ap=2, hand=[its["pack-mule"]], deck=deck, text=IDLE), player("b"))
    assert moment.choose("card:pack-mule").options == ["card:trophy-belt", "nothing"]
    assert "Trophy" not in repr(moment.match.view(1))
    assert moment.preview("card:trophy-belt")["face"]["name"] == "Trophy Belt"
    assert moment.choose("card:trophy-belt").hand() == ["Trophy Belt"]


def test_a_discarded_ally_gives_the_influence_that_it_had_with_its_gear(its):
    halo = card(pieces.ENHANCEMENT, "halo", "+2 Influence.")
    own = [ally("dim"), ally("bright", influence=1, gear=[halo])]
    moment = arena(player(text=IDLE, ap=1, hand=[its["martyrs-candle"]], allies=own))
    assert moment.preview("card:martyrs-candle")["targets"]["bright"]["changes"] == {
        "bright": ["removed"],
        "terrain": ["+3 Light"],
    }
    moment.choose("card:martyrs-candle", "bright")
    assert (moment.board.light, moment.board.lost_allies, moment["bright"]) == (3, 0, None)


def test_with_no_ally_to_discard_it_cannot_be_played(its):
    moment = arena(player(text=IDLE, ap=1, hand=[its["martyrs-candle"]]))
    assert "card:martyrs-candle" not in moment.options


def test_an_ally_that_returns_to_hand_leaves_its_scout_in_the_test(its):
    pigeon = ally("pigeon", its["homing-pigeon"].text, scout=2)
    moment = arena(player(allies=[pigeon]), at=steps.COMMIT_TO_LIGHT).choose("scout:pigeon")
    assert (moment.hand(), moment.discards(), moment["pigeon"]) == (["pigeon"], [], None)
    assert moment.match.view(0)["light_test"]["scout"] == 2


def test_ap_is_given_up_to_what_the_giver_has_and_the_bot_evens_it_out(its):
    moment = arena(player(text=IDLE, ap=2, hand=[its["pass-the-torch"]]), player("b"))
    assert moment.choose("card:pass-the-torch").options == ["give:2", "give:1", "give:0"]
    moment.match.let_bot_choose(0, HeuristicBot())
    assert [each.ap for each in moment.board.players] == [1, 1]


def test_readying_frees_the_exhausted_and_the_newly_arrived(its):
    hand = [card(pieces.ALLY, "page"), its["last-stand"]]
    moment = arena(player(text=IDLE, ap=1, hand=hand, role=EXHAUSTED), darkness=15)
    assert moment.choose("card:page").board.ready(0) == []
    assert [it.name for it in moment.choose("card:last-stand").board.ready(0)] == ["hero", "page"]


def test_tokens_gather_and_are_counted_and_so_are_the_slain(its):
    hero = player(text=IDLE, role=COMBAT, attack=5, gear=[its["trophy-belt"]])
    goals = ["Defeat 2 imps", "Defeat 1 tyrant"]
    moment = arena(hero, at=steps.PARTY_ATTACK, zone=[enemy("imp")], die="+0", goals=goals)
    assert (moment["hero"].tokens, moment.stat("hero", "attack")) == (1, 6)
    assert [it["progress"] for it in moment.match.view(0)["quest"]["objectives"]] == [1, 0]


def test_an_enemy_forgets_even_the_hp_that_it_learned(its):
    zone = [enemy("swot", learns=["+3 HP."]), enemy("dunce")]
    hand = [event("Each enemy learns. Deal 6 damage to an enemy."), its["make-them-forget"]]
    moment = arena(player(text=IDLE, ap=1, hand=hand), zone=zone).choose("card:event", "swot")
    assert moment.choose("card:make-them-forget")["swot"] is None


def test_only_the_first_enhancement_of_a_round_is_cheaper(its):
    hand = [card(pieces.ENHANCEMENT, "mail", "+1 HP.", cost=2)] * 3
    moment = arena(player(text=f"{IDLE} {its['quartermaster'].text}", ap=3, hand=hand))
    assert moment.choose("card:mail").board.players[0].ap == 2
    assert moment.choose("card:mail").board.players[0].ap == 0
    assert moment.idle_until(round=2).choose("card:mail").board.players[0].ap == 2


def test_once_per_round_is_once_in_each_round():
    text = f"{IDLE} Once per round, when you play an Event, place 1 Light."
    moment = arena(player(text=text, hand=[event("Gain 1 AP.")] * 3), is_lit=True)
    assert moment.choose("card:event", "card:event").board.light == 1
    assert moment.idle_until(round=2).choose("card:event").board.light == 2


def test_only_dark_enemies_are_burned(its):
    zone = [enemy("shade", dark=True), enemy("wolf")]
    moment = arena(player(text=IDLE, ap=3, hand=[its["flare"]]), zone=zone, darkness=3)
    moment.choose("card:flare")
    assert (moment.hp("shade"), moment.hp("wolf"), moment.board.darkness) == (3, 5, 2)


@pytest.mark.parametrize(("tactic", "hp"), [("group", 5), ("individual", 3)])
def test_an_enemy_may_be_proof_against_one_tactic(tactic, hp):
    party = player(text=IDLE, role=COMBAT, attack=1, allies=[ally(role=COMBAT, attack=1)])
    mimic = enemy(text="Cannot be damaged by Group Attacks.")
    moment = arena(party, at=steps.PARTY_ATTACK, zone=[mimic], die="+0")
    assert moment.choose(tactic).idle_until("plan").hp("enemy") == hp


def test_an_enemy_may_daunt_allies_and_feed_on_light():
    mimic = enemy(text="Allies cannot defend against this. +1 Attack per Light.", engaged=0)
    moment = arena(player(allies=[ally()]), at=steps.ENEMY_ATTACKS, zone=[mimic], light=4)
    assert (moment.options, moment.stat("enemy", "attack")) == (["hero", "no-defender"], 4)


def test_terrain_that_flips_back_must_be_lit_from_nothing():
    dusk = event("Flip the terrain back to its Dark side.")
    board = arena(player(text=IDLE, hand=[dusk]), is_lit=True, light=50).choose("card:event").board
    assert (board.is_lit, board.light) == (False, 0)
