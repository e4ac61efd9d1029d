import pytest

from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules.encounters import MOST_IN_PLAY
from tests.rylio.arena import (
    ally,
    arena,
    boss,
    card,
    enemy,
    event,
    fallen,
    hazard,
    npc,
    player,
    terrain,
)

SPARK = event("Place 1 Light.", "spark")


def rats():
    return [enemy(name) for name in ("rat", "bat", "cat")]


@pytest.mark.rule("RY-026")
def test_the_tests_tokens_draw_one_unengaged_enemy_of_the_players_choice():
    quest = arena(player(influence=5, allies=[ally()]), zone=[*rats(), enemy("old", engaged=0)])
    assert quest.choose("light:hero", "done").options == ["rat", "bat", "cat"]
    assert quest.choose("bat").engaged() == {"bat": 0, "old": 0}


@pytest.mark.rule("RY-026")
def test_a_cards_token_draws_an_enemy_at_once_and_only_once_a_round():
    quest = arena(player(hand=[SPARK, SPARK]), zone=rats())
    assert quest.choose("card:spark", "cat").engaged() == {"cat": 0}
    quest.choose("card:spark", "done")
    assert (quest.asked[0], quest.board.light, quest.engaged()) == ("defend", 3, {"cat": 0})
    assert quest.idle_until("lure").board.round == 2


@pytest.mark.rule("RY-026")
def test_with_no_enemy_to_draw_the_light_waits_until_all_have_pulled():
    quest = arena(player("a"), player("b"), encounters=[it.card for it in rats()])
    quest.choose("done", "done")
    assert (quest.asked[0], len(quest.options), quest.engaged()) == ("lure", 2, {})


@pytest.mark.rule("RY-026")
def test_a_failed_test_draws_nobody_and_last_rounds_light_is_forgotten():
    quest = arena(
        at=steps.RESOURCE, zone=rats(), terrains=[terrain(threshold=1)], light_was_placed=True
    )
    assert (quest.choose("done").asked[0], quest.engaged()) == ("combat", {})


@pytest.mark.rule("RY-030")
def test_the_shadow_phase_is_pulls_engagement_enemy_attacks_party_attacks_learn():
    wolf = enemy("wolf", "Engages on sight.", learns=["+1 Attack."])
    quest = arena(at=steps.PULLS, encounters=[wolf.card]).choose("no-defender", "everyone")
    order = ["pull", "engage", "attack", "roll", "learn"]
    assert [it.kind for it in quest.match.events([]) if it.kind in order] == order


@pytest.mark.rule("RY-031")
def test_each_standing_hero_pulls_one_card_in_player_order():
    party = [player("a", allies=[ally()]), player("b"), fallen(allies=[ally("other")])]
    quest = arena(*party, at=steps.PULLS, first=1, encounters=[it.card for it in rats()])
    assert quest.told("pull") == ["b pulls rat.", "a pulls bat."]


@pytest.mark.rule("RY-031")
def test_each_pull_resolves_before_the_next_so_a_hero_who_falls_to_one_pulls_none():
    rocks = hazard("rocks", "Deal 1 damage to each hero.").card
    quest = arena(player("a"), player("b", hp=1), at=steps.PULLS, encounters=[rocks, rocks])
    assert (quest.told("pull"), quest.hp("a")) == (["a pulls rocks."], 9)


@pytest.mark.rule("RY-032")
def test_an_enemy_enters_unengaged_and_only_a_one_time_hazard_is_discarded():
    pulled = [enemy(), hazard("pit", "Deal 2 damage to your hero."), hazard("fog"), npc()]
    quest = arena(*map(player, "abcd"), at=steps.PULLS, encounters=[it.card for it in pulled])
    board = quest.board
    assert [it.name for it in board.unengaged()] == ["enemy"]
    assert (quest.hp("b"), [it.name for it in board.discard]) == (8, ["pit"])
    assert [it.name for it in board.others] == ["fog", "pilgrim"]


@pytest.mark.rule("RY-032")
def test_a_terrain_shuffles_its_own_cards_into_the_encounter_deck():
    trolls = tuple(enemy(f"troll {number}").card for number in range(6))
    quest = arena(
        at=steps.ONWARD,
        is_lit=True,
        terrains=[terrain(), terrain("cave", encounters=trolls)],
        encounters=[enemy("rat").card],
    ).choose("advance")
    deck = [it.name for it in quest.match.state.encounters]
    assert sorted(deck) == ["rat", *(it.name for it in trolls)] != deck


@pytest.mark.rule("RY-032")
def test_lasting_hazards_and_npcs_leave_as_they_print():
    fog = hazard("fog", "Each hero has -1 Attack. Pay 2 AP: discard this.")
    quest = arena(player(ap=3, attack=2), zone=[fog, npc()])
    assert quest.stat("hero", "attack") == 1
    board = quest.choose("use:fog:1", "use:pilgrim:1").board
    assert (quest.stat("hero", "attack"), board.others) == (2, [])
    assert (board.discard[0].name, board.settled[0].name) == ("fog", "pilgrim")


@pytest.mark.rule("RY-033")
@pytest.mark.parametrize("face", ["+0", "Miss"])
def test_an_attacked_enemy_alone_engages_the_attackers_hero_whatever_it_hunts(face):
    quest = arena(
        player("a", hp=1),
        player("b", allies=[ally(attack=1, role="combat")]),
        at=steps.PARTY_ATTACK,
        zone=[enemy("wolf", "Targets the hero with the lowest HP."), enemy("rat")],
        die=face,
    )
    assert quest.choose("wolf").engaged() == {"wolf": 1}


@pytest.mark.rule("RY-033")
def test_an_enemy_attacked_by_a_group_engages_one_of_the_attackers_heroes():
    party = [player("a"), player("b", role="combat"), player("c", role="combat")]
    quest = arena(*party, at=steps.PARTY_ATTACK, zone=[enemy()], die="+0").choose("group")
    assert (quest.asked[0], quest.options) == ("assign", ["b", "c"])


@pytest.mark.rule("RY-033", "RY-037")
def test_an_enemy_attacked_by_a_fallen_heros_ally_engages_a_standing_hero():
    party = [fallen(allies=[ally(role="combat")]), player()]
    assert arena(*party, at=steps.PARTY_ATTACK, zone=[enemy()], die="+0").engaged() == {"enemy": 1}


@pytest.mark.rule("RY-034")
@pytest.mark.parametrize("kind", ["ally", "enhancement", "event"])
def test_a_dark_card_makes_all_enemies_engage_at_that_rounds_engagement_step(kind):
    text = "+1 Attack." if kind == "enhancement" else "Gain 1 AP."
    hand = [card(kind, "pact", text, dark=True), card("ally", "plain")]
    later = [enemy("pulled").card, enemy("next").card]
    quest = arena(player(hand=hand), zone=[enemy("old")], encounters=later, is_lit=True)
    assert quest.choose("card:pact", "card:plain").engaged() == {}
    assert quest.choose("done").engaged() == {"old": 0, "pulled": 0}
    assert "next" not in quest.idle_until(round=3).engaged()


@pytest.mark.rule("RY-035")
@pytest.mark.parametrize(("darkness", "engaged"), [(6, 0), (7, 3), (8, 3)])
def test_enemies_engage_once_darkness_has_reached_the_quests_threshold(darkness, engaged):
    quest = arena(at=steps.ENGAGEMENT, zone=rats(), engage_at=7, darkness=darkness)
    assert len(quest.engaged()) == engaged


@pytest.mark.rule("RY-036")
def test_an_enemys_behaviour_may_engage_it():
    zone = [
        enemy("bold", "Engages on sight."),
        enemy("owl", "Engages if the terrain is dark."),
        enemy("moth", "Engages if the terrain is lit."),
    ]
    assert arena(at=steps.ENGAGEMENT, zone=zone).engaged() == {"bold": 0, "owl": 0}


@pytest.mark.rule("RY-036")
def test_an_enemy_that_waits_for_another_to_engage_follows_it_wherever_it_stands():
    zone = [
        enemy("jackal", "Engages if there is an engaged enemy."),
        enemy("lion", "Engages on sight."),
    ]
    assert arena(at=steps.ENGAGEMENT, zone=zone).engaged() == {"jackal": 0, "lion": 0}


@pytest.mark.rule("RY-026", "RY-036")
def test_the_lights_draw_may_be_spent_on_an_enemy_that_would_engage_anyway():
    zone = [enemy("bold", "Engages on sight."), enemy("shy")]
    quest = arena(at=steps.ENGAGEMENT, zone=zone, light_was_placed=True)
    assert quest.choose("bold").engaged() == {"bold": 0}


@pytest.mark.rule("RY-037")
@pytest.mark.parametrize(
    ("prey", "seat"),
    [
        ("lowest HP", 1),
        ("highest HP", 2),
        ("highest Influence", 3),
        ("most AP", 1),
        ("fewest allies", 2),
        ("most allies", 0),
    ],
)
def test_an_enemy_is_assigned_by_its_printed_behaviour(prey, seat):
    party = [
        player("a", hp=5, allies=[ally("w"), ally("x")]),
        player("b", hp=20, damage=18, ap=4, allies=[ally("y")]),
        player("c", hp=9),
        player("d", hp=5, influence=2, allies=[ally("z")]),
    ]
    hunter = enemy("hunter", f"Engages on sight. Targets the hero with the {prey}.")
    assert arena(*party, at=steps.ENGAGEMENT, zone=[hunter]).engaged() == {"hunter": seat}


@pytest.mark.rule("RY-037")
@pytest.mark.parametrize("hunts", ["", "Targets the hero with the lowest HP."])
def test_otherwise_the_players_assign_it_to_a_standing_hero_and_it_stays(hunts):
    zone = [enemy(text=f"Engages on sight. {hunts}")]
    quest = arena(fallen(), player("a"), player("b"), at=steps.ENGAGEMENT, zone=zone)
    assert (quest.asked[0], quest.options) == ("assign", ["a", "b"])
    assert quest.choose("b").idle_until(round=2).engaged() == {"enemy": 2}


@pytest.mark.rule("RY-037")
@pytest.mark.parametrize(("options", "seat"), [({}, 2), ({"lead_decides": True, "lead": 1}, 1)])
def test_the_first_player_decides_for_the_party_unless_one_person_leads(options, seat):
    zone = [enemy(text="Engages on sight.")]
    quest = arena(*map(player, "abc"), at=steps.ENGAGEMENT, zone=zone, first=2, options=options)
    assert quest.asked == ("assign", seat)


def test_a_boss_cannot_be_disengaged():
    quest = arena(player(hand=[event("Disengage each enemy.")]), zone=[boss(), enemy(engaged=0)])
    assert quest.choose("card:event").engaged() == {"boss": 0}


def test_a_full_zone_takes_no_more_summons_but_a_boss():
    quest = arena(
        player(hand=[event("Summon imp. Summon tyrant.")]),
        zone=[enemy(f"rat {number}") for number in range(MOST_IN_PLAY)],
        summons=[enemy("imp").card, boss("tyrant").card],
    ).choose("card:event")
    assert (quest["imp"], quest.engaged()) == (None, {"tyrant": 0})
