"""Goals, special rules, and the way from one scenario to the next."""

import json

import pytest

from tests.gloomhaven.arena import LIBRARY, arena, card, hero, monster
from tests.gloomhaven.outset import outset, told, until

TWO_ROOMS = "{} 1 {}\n #"
"""The row of one obstacle lets the first two hexes see each other."""
PLATE = {"P": {"plate": "Plate"}}
PIT = {"M": {"mark": "Pit"}}
GUIDE = {"ally": "Guide", "hit_points": 2, "move": 2, "initiative": 30, "goes_to": "M"}


def outcome(fight):
    return fight.match.result and fight.match.result.outcome


def rule(when, **does):
    return {"events": [{"when": when} | does]}


def test_kill_all_is_won_when_the_last_monster_dies():
    twice = hero("Attack 10", "Attack 10")
    fight = arena("g A g", A=twice, g=monster(), scenario={"goal": "kill all"})
    assert fight.top().choose("g").board.verdict == ""
    assert outcome(fight.bottom().choose("g")) == "win"


def test_kill_all_waits_for_every_room_to_be_revealed():
    both = hero("Attack 10", "Move 2")
    fight = arena(TWO_ROOMS.format("A g", "."), A=both, g=monster(), scenario={"goal": "kill all"})
    assert fight.top().choose("g").board.verdict == ""
    assert outcome(fight.bottom().choose(fight.hex(2))) == "win"


@pytest.mark.parametrize(("target", "result"), [("g", "win"), ("h", None)])
def test_kill_x_is_won_by_that_death_alone(target, result):
    types = {"g": monster(), "h": monster(type="g")}
    fight = arena("g A h", A=hero("Attack 10"), **types, scenario={"goal": "kill g"})
    assert outcome(fight.top().choose(target).finish_round()) == result


def test_kill_x_waits_for_one_in_a_closed_room():
    drawing = TWO_ROOMS.format("A g", "g")
    fight = arena(drawing, A=hero("Attack 10"), g=monster(), scenario={"goal": "kill g"})
    assert outcome(fight.top().choose("g").finish_round()) is None


def test_a_quarry_that_some_parties_would_not_meet_is_refused():
    key = {"g": {"monster": "Goblin", "ranks": "none normal elite"}}
    with pytest.raises(ValueError, match="any size"):
        outset(scenario={"goal": "kill g", "key": key})


@pytest.mark.rule("GH-024")
@pytest.mark.parametrize(("reach", "result"), [(1, None), (2, "win")])
def test_loot_is_won_when_every_goal_treasure_is_taken(reach, result):
    scenario = {"goal": "loot T", "key": {"T": {"treasure": "goal"}}}
    assert (
        outcome(arena("A T T", A=hero(f"Loot {reach}"), scenario=scenario).finish_round()) == result
    )


def test_survive_is_won_as_its_last_round_ends():
    fight = arena("A .", scenario={"goal": "survive 2"})
    assert outcome(fight.finish_round()) is None
    assert (outcome(fight.finish_round()), fight.match.round) == ("win", 2)


def test_survive_is_lost_if_nobody_sees_the_last_round_out():
    fight = arena("A g", g=monster("Attack +8"), scenario={"goal": "survive 1"})
    assert outcome(fight.finish_round()) == "loss"


@pytest.mark.rule("GH-172")
def test_an_escort_is_won_when_the_ally_reaches_its_mark():
    fight = arena("A E . . M", scenario={"goal": "escort E", "key": PIT | {"E": GUIDE}})
    assert (fight.finish_round().where("E"), outcome(fight)) == ((3, 0), None)
    assert outcome(fight.finish_round()) == "win"


def test_an_escorted_ally_waits_at_a_closed_door():
    scenario = {"goal": "escort E", "key": PIT | {"E": GUIDE}}
    fight = arena(TWO_ROOMS.format("A E .", "M"), scenario=scenario).finish_round().finish_round()
    assert (fight.where("E"), fight.board.open_doors) == ((2, 0), [])


@pytest.mark.rule("GH-172")
def test_an_escort_is_lost_when_the_ally_is_killed():
    scenario = {"goal": "escort E", "key": PIT | {"E": GUIDE}}
    fight = arena("g E A M", g=monster("Attack +0", 5), scenario=scenario).finish_round()
    assert (outcome(fight), fight.match.result.reason) == ("loss", "Guide has been killed")


@pytest.mark.rule("GH-172")
def test_an_ally_fights_at_its_own_initiative():
    guard = {"ally": "Guard", "hit_points": 5, "move": 1, "attack": 3, "initiative": 30}
    fight = arena("A E . g", g=monster(), scenario={"key": {"E": guard}}).finish_round()
    assert (fight.turns[:2], fight.damage_on("g"), fight.E.hit_points) == (["A", "Guard"], 3, 5)


@pytest.mark.rule("GH-172")
def test_an_objective_has_scaled_hit_points_takes_no_turn_and_can_be_the_goal():
    altar = {"objective": "Altar", "hit_points": 2, "per_level": 1, "per_character": True}
    scenario = {"goal": "kill O", "key": {"O": altar}}
    fight = arena("A O", A=hero("Attack 5, Poison", "Attack 1"), scenario=scenario)
    assert (fight.top().choose("O").O.hit_points, fight.conditions("O")) == (1, [])
    fight.bottom().choose("O")
    assert (outcome(fight), fight.turns, fight.board.money) == ("win", ["A"], {})


@pytest.mark.rule("GH-172")
@pytest.mark.parametrize(("end", "is_open"), [(1, True), (2, False)])
def test_a_plate_opens_a_locked_door_for_a_character_who_ends_a_turn_on_it(end, is_open):
    scenario = {"key": PLATE, "locked": [1]} | rule("plate P", opens=[1])
    drawing = TWO_ROOMS.format("A P .", "g")
    fight = arena(drawing, A=hero("Move 3"), g=monster(), scenario=scenario).top()
    assert fight.hex(3) not in fight.options
    assert fight.choose(fight.hex(end)).g is None
    assert (fight.finish_round().g is not None) == is_open


@pytest.mark.rule("GH-172")
def test_plates_of_one_letter_must_all_be_held_by_characters():
    scenario = {"key": PLATE} | rule("plate P", story="Click.")
    fight = arena("A P P B", A=hero("Move 1"), B=hero("Move 1", initiative=20), scenario=scenario)
    assert "Click." not in fight.top().choose(fight.hex(1)).bottom().log
    assert "Click." in fight.top().choose(fight.hex(2)).bottom().log


@pytest.mark.rule("GH-171")
def test_a_passage_is_read_once_when_its_door_opens():
    fight = arena(
        TWO_ROOMS.format("A .", "."), A=hero("Move 3"), scenario=rule("door 1", story="Boo.")
    )
    assert "Boo." not in told(fight.top(), 0)
    assert "Boo." in fight.choose(fight.hex(2)).log
    assert fight.finish_round().log.count("Boo.") == 1


@pytest.mark.rule("GH-171")
@pytest.mark.parametrize(("attack", "is_read"), [("Attack +0", True), ("Attack +8", False)])
def test_only_success_shows_the_conclusion(attack, is_read):
    fight = arena("A g", g=monster(attack), scenario={"goal": "survive 1", "conclusion": "Dawn."})
    assert "Dawn." not in told(fight, 0)
    assert ("Dawn." in fight.finish_round().log) == is_read


@pytest.mark.parametrize(("perks", "damage", "size"), [("", 2, 23), ("a-stoic", 0, 20)])
def test_a_rule_at_the_start_afflicts_all_who_do_not_ignore_it(perks, damage, size):
    fight = outset(perks=perks, scenario=rule("start", harm="Damage 2, Curse", penalty=2))
    assert [each.missing() for each in fight.board.heroes] == [damage, 2]
    assert [len(each.pile) for each in fight.game.decks] == [size, 23, 20]


@pytest.mark.parametrize(("when", "damage"), [("round 2", [0, 1, 1, 1]), ("every 2", [0, 1, 1, 2])])
def test_a_rule_may_come_at_the_end_of_one_round_or_of_every_few(when, damage):
    long_hand = hero(hand=[card() for _ in range(8)])
    fight = arena("A .", A=long_hand, scenario=rule(when, harm="Damage 1"))
    assert [fight.finish_round().damage_on("A") for _ in range(4)] == damage


def test_a_death_may_bring_more_monsters_before_kill_all_is_judged():
    scenario = {"goal": "kill all"} | rule("death g", spawns=[{"at": "g", "monster": "g"}])
    fight = arena("A g .", A=hero("Attack 10"), g=monster(), scenario=scenario).top().choose("g")
    fight.finish_round()
    assert (outcome(fight), len(fight.board.others)) == (None, 1)


def test_a_door_does_not_wait_for_the_death_of_a_monster_that_had_no_standee():
    types = {"g": monster(standees=1), "h": monster(type="g")}
    scenario = {"locked": [1]} | rule("death h", opens=[1])
    fight = arena(TWO_ROOMS.format("A g h", "."), **types, scenario=scenario)
    assert fight.finish_round().board.open_doors == [3]


def test_one_rule_may_set_off_another():
    events = [{"when": "door 1", "story": "Boo."}, {"when": "round 1", "opens": [1]}]
    assert (
        "Boo."
        in arena(TWO_ROOMS.format("A .", "."), scenario={"events": events}).finish_round().log
    )


def test_every_checkpoint_of_a_scripted_scenario_loads_as_it_was_saved():
    key = PLATE | PIT | {"E": GUIDE, "O": {"objective": "Altar"}, "T": {"treasure": "item cap"}}
    events = [
        {"when": "start", "harm": "Muddle, Curse", "penalty": 1},
        {"when": "round 1", "opens": [1]},
        {"when": "every 1", "spawns": [{"at": "P", "monster": "Goblin"}]},
    ]
    drawing = "T @ @ @ @ $ ^ E . 1 g ~ O P M\n . . . . . . . ."
    match = until(outset(drawing, scenario={"key": key, "events": events}), "never").match
    for segment in match.segments:
        saved = json.dumps(match.rules.dump(segment.checkpoint))
        loaded = match.rules.load(json.loads(saved))
        assert json.dumps(match.rules.dump(loaded.copy())) == saved
        assert match.rules.view(loaded, 0) == match.rules.view(segment.checkpoint, 0)


def named(phrases, kind):
    return {each.ids[0] for each in phrases if each.kind == kind}


def ways_on(won, held):
    """Each location that is open after these wins, with the achievements held after it too."""
    places, printed = LIBRARY.lore.locations, LIBRARY.lore.achievements
    unlocked = {id for id, place in places.items() if place.is_unlocked}
    unlocked = unlocked.union(*[named(places[id].gives, "scenario") for id in won])
    for id in unlocked - won:
        if named(places[id].needs, "achievement") <= held:
            gained = named(places[id].gives, "achievement")
            replaced = {printed[each].type for each in gained} - {""}
            yield id, frozenset(gained | {it for it in held if printed[it].type not in replaced})


def test_in_any_order_the_story_leads_to_one_of_two_endings_in_eight_wins_or_more():
    reached, wins_to_end = [(frozenset(), frozenset())], {}
    for won, held in reached:
        ways = list(ways_on(won, held))
        assert ways, f"stuck after {sorted(won)}"
        assert not {"a-peal-for-the-parish", "vacant-possession"} <= won
        for id, now_held in ways:
            if LIBRARY.lore.locations[id].ending:
                wins_to_end.setdefault(id, len(won) + 1)
            elif (won | {id}, now_held) not in reached:
                reached.append((won | {id}, now_held))
    assert wins_to_end == {"quarter-day": 8, "lot-ninety": 8}
