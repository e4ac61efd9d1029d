import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, boss, card, enemy, event, hazard, npc, player, terrain

CURSED_RING = card("enhancement", "ring", "+1 Attack.", dark=True)


def light_phase(*players, threshold=4, flip=50, **moment):
    field = terrain(threshold=threshold, flip=flip)
    return arena(*players, at=steps.COMMIT_TO_LIGHT, terrains=[field], **moment)


def lit_and_not_the_last(*players, at=steps.ONWARD, **moment):
    road = [terrain("field", flip=3), terrain("hill", threshold=1, flip=3)]
    return arena(*players, at=at, terrains=road, is_lit=True, light=7, **moment)


@pytest.mark.rule("RY-018", "RY-019")
def test_each_commitment_is_made_in_its_own_step_by_those_still_ready():
    friends = [ally(name) for name in "abcd"]
    quest = light_phase(player(allies=friends), zone=[enemy(engaged=0)])
    assert {each.partition(":")[0] for each in quest.options} == {"light", "scout", "done"}
    quest.choose("light:hero", "scout:a")
    assert {each.partition(":")[2] for each in quest.options} == {"b", "c", "d", ""}
    assert quest.choose("done").options == ["b", "c", "d", "no-defender"]
    assert quest.choose("b").options == ["everyone", "combat:c", "combat:d", "done"]
    assert quest.choose("combat:c").options == ["everyone", "done"]


@pytest.mark.rule("RY-019")
def test_players_commit_in_player_order():
    quest = light_phase(player("a"), player("b"), player("c"), first=2)
    assert [quest.asked[1], quest.choose("done").asked[1], quest.choose("done").asked[1]] == [
        2,
        0,
        1,
    ]


@pytest.mark.rule("RY-020")
def test_each_dark_card_in_play_raises_the_threshold_and_scout_lowers_it():
    unseen = [event("Gain 1 AP.", dark=True)]
    scouts = [ally("a", scout=1, dark=True), ally("b", scout=1), ally("idle", scout=5)]
    quest = light_phase(
        player(scout=5, gear=[CURSED_RING], allies=scouts, hand=unseen, discard=unseen),
        zone=[enemy(dark=True), hazard(dark=True), npc(dark=True), enemy("plain")],
    )
    quest.choose("scout:a", "scout:b", "light:hero", "done")
    assert quest.board.darkness == 4 + 5 - 2


@pytest.mark.rule("RY-021")
@pytest.mark.parametrize(
    ("options", "scout", "threshold"),
    [({}, 3, 4), ({"scout_below_base": True}, 3, 2), ({"scout_below_base": True}, 9, 0)],
)
def test_scout_stops_at_the_printed_threshold_unless_the_house_allows(options, scout, threshold):
    quest = light_phase(
        player(influence=9, allies=[ally(scout=scout, dark=True)]), options=options
    ).choose("scout:ally", "light:hero")
    assert quest.board.light == 9 - threshold + 1


@pytest.mark.rule("RY-022")
def test_influence_is_summed_over_those_committed_to_light_with_no_die():
    friends = [ally("scout", influence=7), ally("idle", influence=7)]
    quest = light_phase(
        player("a", influence=3, allies=friends), player("b", influence=2), die="+9"
    )
    quest.choose("light:a", "scout:scout", "done", "light:b")
    assert quest.board.light == 3 + 2 - 4 + 1
    assert not quest.told("roll")


@pytest.mark.rule("RY-022")
def test_a_text_that_counts_what_is_committed_does_so_in_time_for_the_test():
    seer = player(text="+1 Influence per Scout committed.", influence=4, allies=[ally(scout=2)])
    assert light_phase(seer).choose("light:hero", "scout:ally").board.light == 4 + 2 - 4 + 1


@pytest.mark.rule("RY-023")
def test_success_places_one_token_more_than_the_margin():
    quest = arena(
        player(influence=3, allies=[ally(influence=2), ally("spare")]),
        at=steps.COMMIT_TO_LIGHT,
        terrains=[terrain(threshold=4)],
    )
    quest.choose("light:hero", "light:ally", "done")
    assert quest.board.light == 2


@pytest.mark.rule("RY-023", "RY-024")
@pytest.mark.parametrize(("influence", "light", "darkness"), [(4, 1, 0), (3, 0, 1), (1, 0, 3)])
def test_a_tie_succeeds_and_a_failure_adds_the_shortfall_to_darkness(influence, light, darkness):
    quest = light_phase(player(influence=influence, allies=[ally()]), zone=[enemy(engaged=0)])
    quest.choose("light:hero", "done")
    assert (quest.board.light, quest.board.darkness) == (light, darkness)


@pytest.mark.rule("RY-024", "RY-025")
@pytest.mark.parametrize(("is_lit", "darkness"), [(False, 4), (True, 0)])
def test_with_nobody_committed_to_light_only_dark_terrain_forces_the_test(is_lit, darkness):
    quest = light_phase(player(allies=[ally()]), zone=[enemy(engaged=0)], is_lit=is_lit)
    assert quest.choose("scout:ally", "done").board.darkness == darkness


@pytest.mark.rule("RY-025")
@pytest.mark.parametrize(("influence", "total", "darkness"), [(5, 12, 0), (0, 10, 4)])
def test_a_test_taken_on_lit_terrain_counts_either_way(influence, total, darkness):
    quest = light_phase(player(influence=influence), is_lit=True, total_light=10)
    quest.choose("light:hero")
    assert (quest.board.total_light, quest.board.darkness) == (total, darkness)


@pytest.mark.rule("RY-027")
@pytest.mark.parametrize(("light", "is_lit"), [(1, False), (2, True), (3, True)])
def test_the_terrain_flips_when_its_tokens_reach_the_flip_value(light, is_lit):
    quest = light_phase(player(influence=4), flip=3, light=light).choose("light:hero")
    assert quest.board.is_lit == is_lit


@pytest.mark.rule("RY-027")
def test_the_flip_is_checked_after_the_engagement():
    quest = light_phase(player(influence=4), flip=1, zone=[enemy("a"), enemy("b")])
    assert (quest.choose("light:hero").asked[0], quest.board.is_lit) == ("lure", False)
    assert quest.choose("a").board.is_lit


@pytest.mark.rule("RY-027")
def test_a_card_that_places_enough_light_flips_the_terrain_at_once():
    quest = arena(player(hand=[event("Place 2 Light.")]), terrains=[terrain(flip=2)])
    assert (quest.choose("card:event").asked[0], quest.board.is_lit) == ("commit", True)


@pytest.mark.rule("RY-027")
def test_lit_terrain_stays_lit_when_its_tokens_are_removed():
    quest = arena(player(hand=[event("Remove 9 Light.")]), is_lit=True, light=3, total_light=3)
    board = quest.choose("card:event").board
    assert (board.is_lit, board.light, board.total_light) == (True, 0, 3)


@pytest.mark.rule("RY-028")
def test_the_next_terrain_enters_dark_and_spare_tokens_stay_behind():
    quest = lit_and_not_the_last(options={"linger_darkness": 2})
    assert quest.options == ["advance", "stay"]
    board = quest.choose("advance").board
    assert (board.terrain().name, board.is_lit, board.light, board.darkness) == (
        "hill",
        False,
        0,
        0,
    )


@pytest.mark.rule("RY-028")
@pytest.mark.parametrize(("place", "is_lit"), [(0, False), (1, True)])
def test_there_is_no_going_on_from_dark_terrain_or_the_last(place, is_lit):
    quest = arena(at=steps.ONWARD, terrains=[terrain(), terrain()], place=place, is_lit=is_lit)
    assert (quest.asked[0], quest.board.place) == ("commit", place)


@pytest.mark.rule("RY-028")
def test_the_choice_to_go_on_comes_after_the_check_for_the_end():
    assert lit_and_not_the_last(at=steps.REFRESH).asked[0] == "onward"
    assert lit_and_not_the_last(at=steps.REFRESH, darkness=20).result.outcome == "loss"
    assert lit_and_not_the_last(at=steps.REFRESH, goals=["Survive 1 round"]).result.outcome == "win"


@pytest.mark.rule("RY-028")
def test_staying_draws_every_enemy_at_the_next_engagement_step_only():
    quest = lit_and_not_the_last(zone=[enemy("old")], encounters=[enemy(it).card for it in "ab"])
    assert quest.choose("stay").engaged() == {}
    assert quest.choose("done").engaged() == {"old": 0, "a": 0}
    quest.idle_until("onward").choose("advance", "done")
    assert quest.engaged() == {"old": 0, "a": 0}
    assert quest["b"]


@pytest.mark.rule("RY-028")
@pytest.mark.parametrize(("options", "darkness"), [({}, 0), ({"linger_darkness": 2}, 4)])
def test_the_house_may_add_darkness_for_each_stay(options, darkness):
    quest = lit_and_not_the_last(options=options).choose("stay", "done", "stay")
    assert (quest.board.darkness, quest.board.place, quest.board.is_lit) == (darkness, 0, True)


@pytest.mark.rule("RY-029")
def test_engaged_enemies_and_bosses_follow_and_the_rest_are_discarded_undefeated():
    quest = lit_and_not_the_last(
        player(text="When an enemy is defeated, Darkness rises by 1."),
        zone=[
            enemy("chaser", engaged=0),
            boss(engaged=-1),
            enemy("idler", "When this is defeated, Darkness rises by 1."),
        ],
    ).choose("advance")
    assert [each.name for each in quest.board.enemies] == ["chaser", "boss"]
    assert ([each.name for each in quest.board.discard], quest.board.darkness) == (["idler"], 0)


@pytest.mark.rule("RY-029")
def test_hazards_and_npcs_follow_the_party():
    quest = lit_and_not_the_last(zone=[hazard(), npc()]).choose("advance")
    assert [each.name for each in quest.board.others] == ["hazard", "pilgrim"]
