"""Each verb, group of figures and action does what its words say."""

import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, boss, card, enemy, event, player, terrain

WAIT = event("Foresee 1", "wait")  # always playable, so the game stops in the Planning phase
JUNK = [event("Foresee 1", name, cost=99) for name in "abc"]


def holding(text, name="hero", **traits):
    return player(name, hand=[event(text), WAIT], **traits)


def cast(text, *others, me=None, **scene):
    """The first player plays an Event with this text."""
    return arena(holding(text, **(me or {})), *others, **scene).choose("card:event")


def friend(**traits):
    return player("friend", hand=[WAIT], **traits)


def test_damage_stays_and_defeats_at_zero():
    fight = cast("Deal 3 damage to each enemy", zone=[enemy("a", defend=9), enemy("b", hp=3)])
    assert (fight.hp("a"), fight["b"]) == (2, None)


def test_healing_stops_at_full_health():
    fight = cast("Heal 3 damage from each character", me={"damage": 5, "allies": [ally(damage=1)]})
    assert (fight.hp("hero"), fight.hp("ally")) == (8, 5)


def test_a_revived_hero_can_be_given_more():
    text = "Revive a Fallen hero with 4 HP, that hero gets +2 Attack this round"
    fight = cast(f"{text}, that player gains 1 AP", friend(damage=10, is_out=True))
    assert (fight.hp("friend"), fight.stat("friend", "attack")) == (4, 2)
    assert fight.board.players[1].ap == 1


@pytest.mark.parametrize("stat", ["influence", "attack", "defend", "scout"])
def test_a_boost_lasts_the_round(stat):
    fight = cast(f"Your hero gets +2 {stat} this round", me={stat: 1})
    assert fight.stat("hero", stat) == 3
    assert fight.idle_until(round=2).stat("hero", stat) == 1


def test_a_penalty_stops_at_zero():
    fight = cast("An enemy gets −1 Attack plus 2 per hero this round", zone=[enemy(attack=2)])
    assert fight.stat("enemy", "attack") == 0


def test_pierce_for_a_round_ignores_defend():
    scene = {"me": {"attack": 2}, "zone": [enemy(defend=9)], "die": "+0"}
    fight = cast("Your hero gets Pierce this round", **scene).idle_until("combat")
    assert fight.choose("everyone").hp("enemy") == 3


def test_an_exhausted_character_cannot_commit():
    fight = cast("Exhaust an ally", me={"allies": [ally()]}).idle_until("commit")
    assert fight.options == ["light:hero", "scout:hero", "done"]


def test_a_stunned_enemy_skips_one_attack():
    fight = cast("Stun an enemy", zone=[enemy(attack=3, engaged=0)])
    assert fight.idle_until(round=2).hp("hero") == 10
    assert fight.idle_until(round=3).hp("hero") == 7


def test_a_baffled_enemy_learns_nothing_this_round():
    fight = cast("Baffle an enemy, that enemy learns", zone=[enemy(learns=["+1 Attack"])])
    assert fight.idle_until(round=2).stat("enemy", "attack") == 0
    assert fight.idle_until(round=3).stat("enemy", "attack") == 1


def test_an_enemy_learns_its_next_ability_at_once():
    fight = cast("Each enemy learns", zone=[enemy(learns=["+2 HP. Darkness rises by 3", "Pierce"])])
    assert (fight.hp("enemy"), fight.board.darkness, fight.stat("enemy", "pierce")) == (7, 3, 0)


def test_enemies_engage_and_disengage_but_a_boss_stays():
    assert cast("An enemy engages", zone=[enemy()])["enemy"].seat == 0
    fight = cast("Disengage each enemy", zone=[enemy(engaged=0), boss()])
    assert fight.board.engaged() == [fight["boss"]]


def test_cards_are_drawn_and_discarded():
    assert cast("Draw 2 cards", me={"deck": JUNK}).hand() == ["wait", "a", "b"]
    fight = cast("Each player discards 9 cards at random", friend())
    assert fight.hand(0) == fight.hand(1) == []


def test_ap_is_gained_and_lost_but_never_owed():
    fight = cast("Each player loses 2 AP, you gain 1 AP", friend(ap=1), me={"ap": 5})
    assert [each.ap for each in fight.board.players] == [4, 0]


def test_a_player_is_chosen_once():
    fight = cast("A player draws 1 card, that player gains 2 AP", friend(deck=JUNK))
    fight.choose("friend")
    assert (fight.hand(1), fight.board.players[1].ap) == (["wait", "a"], 2)


def test_a_fallen_heros_player_gains_nothing():
    fight = cast("Each player gains 2 AP", friend(damage=10, is_out=True))
    assert [each.ap for each in fight.board.players] == [2, 0]


@pytest.mark.parametrize("kind", ["ally", "enhancement", "event"])
def test_reclaiming_takes_back_a_card_of_that_type(kind):
    discard = [card(each, f"old {each}", cost=99) for each in ("ally", "enhancement", "event")]
    assert cast(f"Reclaim an {kind}", me={"discard": discard}).hand() == ["wait", f"old {kind}"]


def test_a_card_cannot_reclaim_itself():
    assert cast("Reclaim a card", me={"discard": JUNK[:2]}).options == ["card:a", "card:b"]


def test_light_is_placed_and_removed_and_lit_terrain_stays_lit():
    board = cast("Place 3 Light, remove 9 Light", terrains=[terrain(flip=3)]).board
    assert (board.light, board.total_light, board.is_lit) == (0, 3, True)


def test_darkness_rises_and_falls_but_not_below_zero():
    assert cast("Darkness falls by 9, Darkness rises by 2", darkness=4).board.darkness == 2


def test_an_amount_that_feeds_on_itself_is_capped():
    fight = cast(", ".join(["Darkness rises by 99 per Darkness"] * 9), darkness=1)
    assert fight.board.darkness < 9_000


def test_pulled_cards_enter_or_resolve():
    deck = [card("enemy", "rat"), card("hazard", "pit", "Deal 2 damage to your hero"), *JUNK]
    fight = cast("Pull 2 Encounter cards", encounters=deck)
    assert (fight.hp("rat"), fight.hp("hero"), fight.board.discard) == (5, 8, [deck[1]])


def test_foreseeing_may_discard_one_coming_card():
    fight = cast("Foresee 2", encounters=[card("enemy", name) for name in "xyz"])
    assert fight.options == ["card:x", "card:y", "keep"]
    fight.choose("card:x").idle_until(round=2)
    assert [each.name for each in fight.board.enemies] == ["y"]


def test_a_summons_is_scaled_but_a_boss_comes_once():
    known = arena().board.terms.encounters.values()
    plain = [each for each in known if not each.on_entry]
    foe, chief = (next(it for it in plain if it.kind == kind) for kind in ("enemy", "boss"))
    fight = cast(f"Summon 2 {foe.name} per hero", friend())
    assert [each.card for each in fight.board.unengaged()] == [foe] * 4
    assert [each.card for each in cast(f"Summon 2 {chief.name}").board.engaged()] == [chief]


def crowd(text):
    """Two standing heroes with an ally each, a Fallen hero, and two enemies."""
    me = holding(text, allies=[ally("mine")])
    others = friend(allies=[ally("theirs")]), player("fallen", damage=10, is_out=True)
    zone = [enemy("near", engaged=0), enemy("far")]
    return arena(me, *others, zone=zone).choose("card:event")


def hurt_in(fight):
    return " ".join(it.name for it in fight.board.figures() if it.damage and not it.is_out)


@pytest.mark.parametrize(
    ("whom", "hurt"),
    [
        ("your hero", "hero"),
        ("your allies", "mine"),
        ("your characters", "hero mine"),
        ("each hero", "hero friend"),
        ("each ally", "mine theirs"),
        ("each character", "hero mine friend theirs"),
        ("each enemy", "near far"),
        ("each engaged enemy", "near"),
        ("each unengaged enemy", "far"),
        ("an engaged enemy", "near"),
        ("an unengaged enemy", "far"),
    ],
)
def test_a_group_is_just_those_named(whom, hurt):
    assert hurt_in(crowd(f"Deal 1 damage to {whom}")) == hurt


@pytest.mark.parametrize(
    ("whom", "offered"),
    [
        ("a hero", "hero friend"),
        ("an ally", "mine theirs"),
        ("a character", "hero mine friend theirs"),
        ("one of your characters", "hero mine"),
        ("an enemy", "near far"),
    ],
)
def test_a_choice_is_among_those_named(whom, offered):
    fight = crowd(f"Deal 1 damage to {whom}")
    assert fight.options == offered.split()
    assert hurt_in(fight.choose(fight.options[-1])) == offered.split()[-1]


def test_each_fallen_hero_is_revived():
    assert crowd("Revive each Fallen hero with 99 HP").hp("fallen") == 10


def test_that_enemy_is_the_one_chosen_even_if_it_has_gone():
    fight = crowd("Deal 5 damage to an enemy. Deal 1 damage to that enemy").choose("far")
    assert (fight["far"], hurt_in(fight)) == (None, "")


@pytest.mark.parametrize(
    "text",
    [
        "Heal 1 damage from a hero",
        "Revive a Fallen hero with 1 HP",
        "Exhaust an ally",
        "An enemy engages",
        "Disengage an enemy",
        "Baffle an enemy",
        "Reclaim a card",
        "If the terrain is lit, draw 1 card",
    ],
)
def test_a_card_that_would_change_nothing_is_not_offered(text):
    fight = arena(holding(text, allies=[ally(role="exhausted")]), zone=[boss()])
    assert fight.options == ["card:wait", "pass"]


def test_a_hazard_cannot_be_dodged_with_a_spent_character():
    hazard = card("hazard", "dream", "Exhaust one of your characters")
    me = player(allies=[ally("spent", role="light"), ally("fresh")])
    assert arena(me, at=steps.PULLS, encounters=[hazard]).options == ["hero", "fresh"]


def test_the_damage_on_your_hero_is_counted_as_the_effect_resolves():
    text = "Deal 2 damage to your hero. Place 1 Light per damage on your hero"
    fight = arena(holding(text, damage=1), friend(damage=7))
    assert fight.preview("card:event")["changes"]["terrain"] == ["+3 Light"]
    assert fight.choose("card:event").board.light == 3


def test_a_limit_on_hp_offers_only_enemies_with_that_much_left():
    foes = [enemy("small", hp=3), enemy("big", hp=4), enemy("hurt", hp=9, damage=7)]
    fight = arena(holding("Discard an enemy with 3 or less HP"), zone=foes)
    assert list(fight.preview("card:event")["targets"]) == ["small", "hurt"]
    assert fight.choose("card:event").options == ["small", "hurt"]
    assert "choose an enemy with 3 or less HP" in fight.match.pending()[0].prompt
    assert fight.choose("hurt")["hurt"] is None
    fight = arena(holding("Discard an enemy with 1 or less HP"), zone=foes)
    assert "card:event" not in fight.options


def test_an_enemy_that_was_chosen_for_its_hp_stays_chosen():
    text = "Heal 4 damage from an enemy with 1 or less HP, then Stun it"
    assert cast(text, zone=[enemy(damage=4)])["enemy"].is_stunned


def test_an_action_is_paid_for_and_taken_once_a_round():
    fight = arena(player(text="Pay 2 AP: place 1 Light", ap=5, hand=[WAIT]))
    fight.choose("use:hero:1")
    assert (fight.board.players[0].ap, fight.board.light) == (3, 1)
    assert "use:hero:1" not in fight.options
    assert "use:hero:1" in fight.idle_until(round=2).options


def test_an_action_needs_its_price_its_condition_and_its_owner():
    text = "Pay 2 AP: Foresee 1. Pay 0 AP if the terrain is lit: Foresee 1. Pay 1 AP: Foresee 1"
    fight = arena(player(text=text, ap=1), friend(ap=9))
    assert fight.options == ["use:hero:3", "pass"]
    assert fight.choose("pass").options == ["card:wait", "pass"]


def test_an_ally_that_is_discarded_is_not_defeated():
    fight = arena(player(allies=[ally(text="Pay 0 AP: discard this, gain 2 AP")], hand=[WAIT]))
    board = fight.choose("use:ally:1").board
    assert (fight["ally"], board.lost_allies, board.players[0].ap) == (None, 0, 2)


@pytest.mark.parametrize(
    ("whom", "offered"),
    [
        ("a hero", "hero friend"),
        ("an ally", "mine theirs"),
        ("one of your characters", "hero mine"),
    ],
)
def test_an_enhancement_attaches_where_it_says(whom, offered):
    gear = card("enhancement", "gear", f"Attach to {whom}. +2 HP. Deal 1 damage to the bearer")
    fight = arena(player(allies=[ally("mine")], hand=[gear]), friend(allies=[ally("theirs")]))
    assert fight.choose("card:gear").options == offered.split()
    bearer = fight.options[-1]
    before = fight.hp(bearer)
    assert fight.choose(bearer).hp(bearer) == before + 1
