import pytest

from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules.planning import MOST_TURNS
from tests.rylio.arena import ally, arena, card, enemy, event, fallen, filler, hazard, npc, player

COIN = event("Gain 1 AP.", "coin")
SWORD = card("enhancement", "sword", "+2 Attack.")


@pytest.mark.rule("RY-011")
def test_each_standing_hero_gains_three_ap_on_top_of_any_saved():
    quest = arena(player("a"), player("b", ap=500), fallen(ap=1), at=steps.RESOURCE)
    assert [each.ap for each in quest.board.players] == [3, 503, 1]


@pytest.mark.rule("RY-011")
def test_unspent_ap_carries_over():
    assert arena(player(ap=2)).idle_until(round=2).board.players[0].ap == 5


@pytest.mark.rule("RY-012")
def test_players_play_one_card_each_clockwise_from_the_first_player():
    quest = arena(*[player(name, hand=[COIN, COIN]) for name in "abc"], first=1)
    seats = [quest.asked[1]] + [quest.choose("card:coin").asked[1] for _ in range(3)]
    assert seats == [1, 2, 0, 1]


@pytest.mark.rule("RY-012")
def test_a_card_is_paid_for_and_is_not_offered_if_it_cannot_be():
    hand = [
        card("ally", name, cost=cost) for name, cost in (("cheap", 1), ("fair", 3), ("dear", 4))
    ]
    quest = arena(player(ap=3, hand=hand))
    assert quest.options == ["card:cheap", "card:fair", "pass"]
    quest.choose("card:cheap")
    assert (quest.board.players[0].ap, quest.asked[0]) == (2, "commit")


@pytest.mark.rule("RY-012")
@pytest.mark.parametrize(
    "useless",
    [
        event("Deal 1 damage to an enemy."),
        event("Revive a Fallen hero with 1 HP."),
        card("enhancement", "collar", "Attach to an ally. +1 Attack."),
    ],
)
def test_a_card_with_no_legal_target_is_not_offered(useless):
    assert arena(player(hand=[useless, COIN])).options == ["card:coin", "pass"]


@pytest.mark.rule("RY-013")
def test_a_player_who_passed_may_play_after_someone_else_has():
    quest = arena(player("a", hand=[COIN, COIN]), player("b", hand=[COIN, COIN]))
    assert quest.choose("pass", "card:coin").asked == ("plan", 0)
    assert quest.choose("pass").asked == ("plan", 1)
    assert quest.choose("pass").asked == ("commit", 0)


@pytest.mark.rule("RY-013")
def test_a_player_with_nothing_to_play_passes_unasked():
    quest = arena(player("a", hand=filler(1)), player("b", hand=[COIN]))
    assert (quest.asked, quest.told("pass")) == (("plan", 1), ["a passes."])


@pytest.mark.rule("RY-013")
def test_free_cards_that_fetch_each_other_cannot_prolong_planning_for_ever():
    echo = event("Reclaim an Event.", "echo")
    quest = arena(player(hand=[echo], discard=[echo]), turn=MOST_TURNS - 2)
    assert quest.choose("card:echo", "card:echo").asked[0] == "commit"


@pytest.mark.rule("RY-014")
def test_an_ally_enters_with_its_own_stats_and_commits_to_nothing_until_next_round():
    hound = card("ally", "hound", attack=2, hp=3)
    quest = arena(player(hand=[hound]), zone=[enemy(engaged=0)]).choose("card:hound")
    assert (quest.stat("hound", "attack"), quest.hp("hound")) == (2, 3)
    assert quest.options == ["light:hero", "scout:hero", "done"]
    assert quest.choose("done").options == ["hero", "no-defender"]
    assert quest.choose("no-defender").options == ["everyone", "done"]
    assert f"light:{quest['hound'].key}" in quest.choose("done").options


@pytest.mark.rule("RY-015")
def test_an_enhancement_attaches_to_any_character_and_lasts():
    quest = arena(player("a", hand=[SWORD]), player("b", allies=[ally(attack=1)]))
    assert quest.choose("card:sword").options == ["a", "b", "ally"]
    quest.choose("ally").idle_until(round=2)
    assert (quest.stat("ally", "attack"), quest.stat("a", "attack")) == (3, 0)


@pytest.mark.rule("RY-015")
def test_an_enhancement_goes_to_its_owners_discards_when_its_ally_is_defeated():
    slay = event("Deal 9 damage to an ally.", "slay")
    quest = arena(player("a", hand=[SWORD]), player("b", allies=[ally()], hand=[slay]))
    quest.choose("card:sword", "ally", "card:slay")
    assert (quest.discards(0), quest.discards(1)) == (["sword"], ["ally", "slay"])


@pytest.mark.rule("RY-016")
def test_an_event_resolves_at_once_and_is_discarded():
    quest = arena(player("a", hand=[COIN]), player("b", hand=[COIN, COIN]), first=1)
    quest.choose("card:coin")
    assert (quest.board.players[1].ap, quest.hand(1)) == (1, ["coin"])
    assert (quest.discards(0), quest.discards(1)) == ([], ["coin"])


@pytest.mark.rule("RY-017")
def test_an_empty_deck_is_remade_only_when_a_card_is_needed():
    study = event("Draw 1 card.", "study")
    quest = arena(player(hand=[study, study], deck=filler(1, "top"), discard=filler(9)))
    assert len(quest.choose("card:study").discards()) == 10
    assert quest.choose("card:study").discards() == ["study"]
    assert len(quest.hand()) == 2
    remade = [each.name for each in quest.match.state.decks[0]]
    assert len(remade) == 9
    assert remade != sorted(remade)


@pytest.mark.rule("RY-017")
def test_with_no_deck_and_no_discards_nothing_is_drawn_not_even_the_event_itself():
    quest = arena(player(hand=[event("Draw 2 cards.")])).choose("card:event")
    assert (quest.hand(), quest.discards()) == ([], ["event"])


@pytest.mark.rule("RY-017")
def test_the_encounter_deck_is_remade_from_its_discards_while_there_are_any():
    quest = arena(player("a"), player("b"), at=steps.PULLS, discard=[enemy("rat").card])
    assert (quest.told("pull"), quest.board.discard) == (["a pulls rat."], [])


def test_an_action_takes_a_turn_and_is_taken_once_a_round():
    quest = arena(player("a", "Pay 1 AP: Darkness rises by 1.", ap=5), player("b", hand=[COIN]))
    assert quest.choose("use:a:1").asked == ("plan", 1)
    assert (quest.board.players[0].ap, quest.board.darkness) == (4, 1)
    assert quest.choose("pass").asked[0] == "commit"
    assert "use:a:1" in quest.idle_until(round=2).choose("pass").options


def test_a_characters_action_is_its_players_but_anyone_may_take_the_zones():
    quest = arena(
        player("a", ap=99),
        player("b", "Pay 1 AP: gain 1 AP."),
        zone=[hazard(engaged=1), npc(engaged=1)],
    )
    assert quest.options == ["use:hazard:1", "use:pilgrim:1", "pass"]
