from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.figure import COMBAT
from tests.conformance.correcting import choices, correct
from tests.rylio.arena import ally, arena, boss, card, enemy, event, filler, player, terrain

IDLE = "Pay 0 AP: gain 1 AP."
"""Keeps its player being asked."""


def corrected(moment, *changes):
    for key, value in changes:
        correct("rylio", moment.match, key, value)
    return moment


def test_ap_darkness_and_readiness_are_set():
    changes = [("hero:ap", 5), ("quest:darkness", 3), ("hero:state", "exhausted")]
    moment = corrected(arena(player(text=IDLE)), *changes)
    assert (moment.board.players[0].ap, moment.board.darkness) == (5, 3)
    assert moment.board.ready(0) == []


def test_light_at_the_flip_value_lights_the_terrain_and_draws_nobody():
    moment = arena(player(text=IDLE), zone=[enemy()], terrains=[terrain(flip=4)])
    assert corrected(moment, ("quest:light", 4)).board.is_lit
    assert not moment.engaged()
    board = corrected(moment, ("quest:the-terrain-is-lit", "no")).board
    assert (board.is_lit, board.light, board.total_light) == (False, 3, 3)


def test_a_hero_falls_and_is_revived_and_the_last_to_fall_loses():
    moment = arena(player("a", IDLE), player("b"), zone=[enemy(engaged=1)])
    assert corrected(moment, ("b:hp", 0)).engaged() == {"enemy": 0}
    assert corrected(moment, ("b:hp", 4)).hp("b") == 4
    assert corrected(moment, ("b:hp", 0), ("a:hp", 0)).result.outcome == "loss"


def test_a_boss_at_no_hp_flips():
    moment = arena(player(text=IDLE), zone=[boss(death=card(pieces.BOSS, "ghost", hp=7))])
    assert corrected(moment, ("boss:hp", 0)).hp("ghost") == 7


def test_an_enemy_is_engaged_stunned_taught_and_untaught():
    moment = arena(player(text=IDLE), zone=[enemy(learns=["+3 HP."])])
    corrected(moment, ("enemy:engaged-with", "hero"), ("enemy:stunned", "yes"))
    assert moment.engaged() == {"enemy": 0}
    assert moment["enemy"].is_stunned
    assert corrected(moment, ("enemy:abilities-learned", 1)).hp("enemy") == 8
    assert corrected(moment, ("enemy:hp", 2), ("enemy:abilities-learned", 0))["enemy"] is None


def test_another_enemy_enters():
    moment = arena(player(text=IDLE), summons=[card(pieces.ENEMY, "imp")])
    assert corrected(moment, ("encounters:another-enemy", "imp")).hp("imp") == 5


def test_removing_the_last_enemy_calls_off_the_partys_attack():
    party = player(text=IDLE, role=COMBAT, allies=[ally(role=COMBAT)])
    moment = corrected(arena(party, at=steps.PARTY_ATTACK, zone=[enemy()]), ("enemy:remove", "yes"))
    assert moment.board.round == 2


def test_cards_are_drawn_and_put_back_unnamed():
    moment = corrected(arena(player(text=IDLE, deck=filler(3))), ("hero-cards:cards-in-hand", 2))
    assert corrected(moment, ("hero-cards:cards-in-hand", 1)).hand() == ["filler 0"]
    assert moment.match.state.decks[0][-1].name == "filler 1"
    assert "filler" not in " ".join(moment.log)


def test_cards_go_into_play_and_out_again():
    cards = [card(pieces.ALLY, "squire"), card(pieces.ENHANCEMENT, "mail", "+2 HP.")]
    moment = arena(player(text=IDLE, hand=cards))
    corrected(moment, ("hero-cards:hand-to-play", "squire"), ("hero:enhancement-from-hand", "mail"))
    assert (moment.hp("squire"), moment.hp("hero"), moment.hand()) == (5, 12, [])
    corrected(moment, ("hero:enhancement-to-discard-pile", "mail"), ("ally-1:remove", "yes"))
    assert moment.discards() == ["mail", "squire"]


def test_another_seats_hand_is_not_listed():
    match = arena(player("a", IDLE), player("b", hand=filler(1))).match
    assert "filler" not in repr(choices("rylio", match, [0]))
    assert "filler" in repr(choices("rylio", match, [1]))


def test_ones_own_play_is_news_only_to_the_others():
    moment = arena(player(text=IDLE, hand=[event("Gain 1 AP.")])).choose("card:event")
    news = [each.facts.get("shown_by") for each in moment.match.events([0]) if each.reveals]
    assert news == [0]
