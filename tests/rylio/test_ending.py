import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import (
    ally,
    arena,
    boss,
    card,
    enemy,
    event,
    fallen,
    filler,
    npc,
    player,
    terrain,
)

BANNER = card("enhancement", "banner", "Each ally has +2 Attack. +3 HP.")
REVIVE = event("Revive a Fallen hero with 4 HP.", "revive")
SPARK = event("Place 2 Light.", "spark")


def outcome(quest, round):
    """How the quest stands once that round is over."""
    result = quest.idle_until(round=round + 1).result
    return result and result.outcome


@pytest.mark.rule("RY-063")
def test_a_hero_at_no_hp_neither_commits_nor_pulls_nor_gains_nor_draws():
    quest = arena(
        player("a", hand=[event("Deal 10 damage to your hero.")], deck=filler(1)),
        player("b"),
        zone=[enemy(engaged=0)],
        encounters=[enemy(name).card for name in ("rat", "bat")],
        is_lit=True,
    ).choose("card:event")
    asked = []
    while quest.board.round == 1:
        asked.append(quest.asked)
        quest.choose(quest.options[-1])
    assert asked == [("commit", 1), ("defend", 1), ("combat", 1)]
    assert (quest.told("pull"), quest.hand(), quest.board.players[0].ap) == (
        ["b pulls rat."],
        [],
        0,
    )


@pytest.mark.rule("RY-063")
def test_a_hero_who_falls_after_committing_adds_nothing():
    martyr = player("a", "When this commits to Light, deal 10 damage to this.", influence=9)
    quest = arena(martyr, player("b", influence=1)).choose("light:a", "light:b")
    assert quest.board.light == 2


@pytest.mark.rule("RY-063")
def test_cards_give_a_fallen_hero_no_ap_no_draw_and_no_healing():
    gift = event("Each player gains 1 AP. Each player draws 1 card. Heal 5 damage from each hero.")
    quest = arena(player(hand=[gift]), fallen(deck=filler(1))).choose("card:event")
    assert ([it.ap for it in quest.board.players], quest.hand(1)) == ([1, 0], [])
    assert (quest["fallen"].is_out, quest["fallen"].damage) == (True, 10)


@pytest.mark.rule("RY-063")
def test_a_pull_that_a_text_asks_of_a_fallen_hero_goes_to_the_next_one_standing():
    quest = arena(
        player("a"),
        fallen(),
        player("b"),
        at=steps.REFRESH,
        first=1,
        omens=[(1, "Pull 1 Encounter card.")],
        encounters=[enemy("rat").card],
    )
    assert quest.told("pull") == ["b pulls rat."]


@pytest.mark.rule("RY-064", "RY-066")
def test_a_fallen_heros_enhancements_stay_and_work_again_on_revival():
    doom = event("Deal 13 damage to your hero.", "doom")
    quest = arena(
        player("a", gear=[BANNER], allies=[ally()], hand=[doom]), player("b", hand=[REVIVE])
    )
    assert quest.stat("ally", "attack") == 2
    assert (quest.choose("card:doom").stat("ally", "attack"), len(quest["a"].gear)) == (0, 1)
    assert (quest.choose("card:revive").stat("ally", "attack"), quest.hp("a")) == (2, 4)


@pytest.mark.rule("RY-065")
def test_a_fallen_heros_player_spends_saved_ap_and_commits_allies():
    hound = card("ally", "hound", cost=2)
    friends = [ally(name) for name in "xyz"]
    quest = arena(fallen(ap=3, hand=[hound], allies=friends), player(), zone=[enemy(engaged=1)])
    assert quest.choose("card:hound").board.players[0].ap == 1
    quest.choose("light:x", "done", "done", "no-defender", "y", "everyone")
    assert [quest[name].role for name in "xyz"] == ["light", "defense", "combat"]


@pytest.mark.rule("RY-066")
@pytest.mark.parametrize(("printed", "hp"), [(4, 4), (99, 10)])
def test_an_event_revives_at_the_hp_it_prints_and_the_hero_may_act_at_once(printed, hp):
    prayer = event(f"Revive a Fallen hero with {printed} HP.")
    quest = arena(fallen(hand=[prayer]), player()).choose("card:event")
    assert (quest.hp("fallen"), quest.options[0]) == (hp, "light:fallen")


@pytest.mark.rule("RY-066")
def test_an_ally_or_an_npc_may_revive():
    revives = "revive a Fallen hero with 3 HP."
    surgeon = player(ap=1, allies=[ally("surgeon", f"Pay 1 AP: {revives}")])
    assert arena(surgeon, fallen()).choose("use:surgeon:1").hp("fallen") == 3
    nun = npc(text=f"Pay 1 AP: rescue this. When this is rescued, {revives}")
    assert arena(player(ap=1), fallen(), zone=[nun]).choose("use:pilgrim:1").hp("fallen") == 3


@pytest.mark.rule("RY-067")
def test_the_quest_is_lost_the_moment_that_the_last_hero_falls():
    gamble = event("Deal 10 damage to each hero. Revive each Fallen hero with 5 HP.")
    quest = arena(
        player("a", hand=[gamble], allies=[ally()]),
        player("b", "When this is defeated, revive each Fallen hero with 5 HP."),
        zone=[enemy(engaged=0)],
    ).choose("card:event")
    assert (quest.result.outcome, quest.board.step) == ("loss", steps.PLANNING)
    assert (quest.board.standing_heroes(), quest.discards()) == ([], ["event"])


@pytest.mark.rule("RY-067")
def test_a_last_hero_who_falls_to_the_dying_boss_loses():
    quest = arena(
        player(attack=9, role="combat"),
        at=steps.PARTY_ATTACK,
        zone=[boss("tyrant", "When this is defeated, deal 10 damage to each hero.")],
        goals=["Defeat tyrant"],
        die="+0",
    )
    assert quest.result.outcome == "loss"


@pytest.mark.rule("RY-061", "RY-068")
@pytest.mark.parametrize(("lost", "result"), [(1, "win"), (2, "loss")])
def test_a_quests_own_loss_condition_is_checked_before_the_win(lost, result):
    quest = arena(
        player(
            allies=[ally(f"ally {it}") for it in range(lost)],
            hand=[event("Deal 5 damage to each ally.")],
        ),
        loss="There are 2 or more defeated allies",
        goals=["Survive 1 round"],
    )
    assert outcome(quest.choose("card:event"), round=1) == result


@pytest.mark.rule("RY-069")
def test_defeating_the_named_boss_wins_and_no_other():
    slay = event("Deal 5 damage to an enemy.")
    quest = arena(
        player(hand=[slay, slay]), zone=[boss("other"), boss("tyrant")], goals=["Defeat tyrant"]
    )
    assert outcome(quest.choose("card:event", "other"), round=1) is None
    assert quest.choose("card:event").result is None
    assert outcome(quest, round=2) == "win"


@pytest.mark.rule("RY-069")
@pytest.mark.parametrize(("action", "result"), [(1, "win"), (2, None)])
def test_rescuing_the_named_npc_wins_and_losing_it_does_not(action, result):
    pilgrim = npc(text="Pay 1 AP: rescue this. Pay 1 AP: discard this.")
    quest = arena(player(ap=1), zone=[pilgrim], goals=["Rescue pilgrim"])
    assert outcome(quest.choose(f"use:pilgrim:{action}"), round=1) == result


@pytest.mark.rule("RY-025", "RY-069")
def test_light_placed_counts_across_terrains():
    quest = arena(terrains=[terrain(flip=1), terrain()], goals=["Place 3 Light"])
    assert [outcome(quest, round) for round in (1, 2, 3)] == [None, None, "win"]


@pytest.mark.rule("RY-069")
def test_lighting_every_terrain_wins():
    quest = arena(terrains=[terrain(flip=1), terrain(flip=2)], goals=["Light every terrain"])
    assert [outcome(quest, round) for round in (1, 2, 3)] == [None, None, "win"]


@pytest.mark.rule("RY-069")
def test_a_win_needs_every_objective_and_a_round_is_survived_at_its_end():
    quest = arena(goals=["Place 1 Light", "Survive 3 rounds"])
    assert [outcome(quest, round) for round in (1, 2, 3)] == [None, None, "win"]
    assert quest.result.rounds == 3


@pytest.mark.rule("RY-069")
def test_a_final_objective_counts_rounds_from_the_lighting_of_the_last_terrain():
    quest = arena(terrains=[terrain(flip=2)], goals=["Survive 1 round"], final="Survive 2 rounds")
    assert [outcome(quest, round) for round in (1, 2, 3, 4)] == [None, None, None, "win"]


@pytest.mark.rule("RY-069")
def test_a_final_objective_counts_only_the_light_placed_after_it_opens():
    quest = arena(
        player(hand=[SPARK, SPARK]),
        terrains=[terrain(flip=1)],
        goals=["Light every terrain"],
        final="Place 2 Light",
    )
    assert outcome(quest.choose("card:spark"), round=1) is None
    assert outcome(quest.choose("card:spark"), round=2) == "win"


@pytest.mark.rule("RY-069")
def test_a_final_objective_done_early_waits_for_the_last_terrain():
    quest = arena(
        player(ap=1),
        zone=[npc()],
        terrains=[terrain(flip=2)],
        goals=["Survive 1 round"],
        final="Rescue pilgrim",
    ).choose("use:pilgrim:1")
    assert [outcome(quest, round) for round in (1, 2)] == [None, "win"]


def test_a_quest_that_outlasts_the_round_limit_is_a_draw():
    assert outcome(arena(options={"round_limit": 2}), round=2) == "draw"
