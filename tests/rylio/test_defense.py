import pytest

from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules.shadow import MOST_ATTACKS
from tests.rylio.arena import ally, arena, enemy, event, player


def attacked(*players, by, **moment):
    """On lit terrain, so that only attacks move the Darkness."""
    return arena(*players, at=steps.ENEMY_ATTACKS, zone=by, is_lit=True, **moment)


@pytest.mark.rule("RY-037")
def test_the_players_order_the_enemies_attacks():
    zone = [enemy("big", attack=3, engaged=0), enemy("small", attack=1, engaged=0)]
    quest = attacked(player(), by=zone)
    assert (quest.asked[0], quest.options) == ("order", ["big", "small"])
    assert quest.choose("small", "no-defender").hp("hero") == 9


@pytest.mark.rule("RY-037")
def test_a_fallen_heros_enemies_are_assigned_again_and_those_yet_to_attack_do():
    zone = [
        enemy("brute", attack=5, engaged=0),
        enemy("wolf", "Targets the hero with the lowest HP.", attack=2, engaged=0),
    ]
    party = [
        player("a", hp=5, role="light"),
        player("b", role="light"),
        player("c", hp=6, role="light"),
    ]
    quest = attacked(*party, by=zone).choose("brute")
    assert (quest.asked[0], quest.options) == ("assign", ["b", "c"])
    assert quest.choose("b").engaged() == {"brute": 1, "wolf": 2}
    assert (quest.hp("b"), quest.hp("c")) == (10, 4)


@pytest.mark.rule("RY-038")
def test_each_engaged_enemy_attacks_once_a_round_with_no_die():
    zone = [enemy("a", attack=1, engaged=0), enemy("b", attack=2, engaged=0), enemy(attack=4)]
    quest = attacked(player(), by=zone, die="+2")
    assert (quest.idle_until("combat").hp("hero"), quest.told("roll")) == (7, [])
    assert quest.choose("done").idle_until("combat").hp("hero") == 4


@pytest.mark.rule("RY-038")
def test_an_enemy_defeated_before_its_turn_does_not_attack():
    hero = player(text="After this defends, deal 5 damage to each enemy.")
    zone = [enemy("a", attack=1, engaged=0), enemy("b", attack=2, engaged=0)]
    assert attacked(hero, by=zone).choose("a", "hero").hp("hero") == 9


@pytest.mark.rule("RY-038")
def test_a_stunned_enemy_misses_one_rounds_attack():
    quest = arena(player(hand=[event("Stun an enemy.")]), zone=[enemy(attack=2, engaged=0)])
    assert quest.choose("card:event", "done").asked[0] == "combat"
    assert quest.choose("done", "pass", "done").asked[0] == "defend"


@pytest.mark.rule("RY-038")
def test_enemies_that_each_bring_in_the_next_cannot_attack_for_ever():
    imp = enemy("imp", "This engages. After this attacks, discard this, Summon imp.", engaged=0)
    quest = attacked(
        player(role="light"),
        by=[imp],
        summons=[imp.card],
        options={"darkness_per_undefended_attack": 0},
        turn=MOST_ATTACKS - 3,
    )
    assert (len(quest.told("attack")), quest.board.round) == (3, 2)


@pytest.mark.rule("RY-039")
@pytest.mark.parametrize(("defend", "damage"), [(0, 3), (1, 2), (3, 0), (5, 0)])
def test_a_defender_takes_the_attack_less_its_defend(defend, damage):
    quest = attacked(
        player(allies=[ally(defend=defend, damage=1)]), by=[enemy(attack=3, engaged=0)]
    )
    quest.choose("ally")
    assert (quest.hp("ally"), quest.hp("hero"), quest.board.darkness) == (4 - damage, 10, 0)


@pytest.mark.rule("RY-039")
def test_the_attacked_player_may_defend_first_and_then_each_other_clockwise():
    party = [player("a", defend=1), player("b"), player("c")]
    quest = attacked(*party, by=[enemy(attack=3, engaged=1)])
    assert quest.asked == ("defend", 1)
    assert quest.choose("no-defender").asked == ("cover", 2)
    assert quest.choose("no-defender").asked == ("cover", 0)
    quest.choose("a")
    assert (quest.hp("a"), quest.hp("b")) == (8, 10)


@pytest.mark.rule("RY-018", "RY-039")
def test_one_defender_meets_one_attack():
    zone = [enemy("rat", engaged=0), enemy("bat", engaged=0)]
    quest = attacked(player("a", allies=[ally()]), player("b"), by=zone).choose("rat", "ally")
    assert (quest.asked, quest.options) == (("defend", 0), ["a", "no-defender"])
    assert len(quest.told("attack")) == 1


@pytest.mark.rule("RY-039", "RY-050")
def test_an_ally_at_no_hp_is_discarded_and_the_excess_reaches_nobody():
    quest = attacked(player(allies=[ally(hp=2)]), by=[enemy(attack=9, engaged=0)]).choose("ally")
    assert (quest["ally"], quest.discards(), quest.hp("hero")) == (None, ["ally"], 10)


@pytest.mark.rule("RY-040")
def test_pierce_ignores_defend():
    quest = attacked(player(defend=2), by=[enemy(text="Pierce.", attack=3, engaged=0)])
    assert quest.choose("hero").hp("hero") == 7


@pytest.mark.rule("RY-041")
@pytest.mark.parametrize(
    ("options", "darkness"),
    [
        ({}, 1),
        ({"darkness_per_undefended_attack": 0}, 0),
        ({"darkness_per_undefended_attack": 3}, 3),
    ],
)
def test_an_undefended_attack_lands_whole_on_its_hero_and_raises_darkness(options, darkness):
    party = [player("a"), player("b", defend=2)]
    quest = attacked(*party, by=[enemy(attack=3, engaged=1)], options=options).idle_until("combat")
    assert (quest.hp("a"), quest.hp("b"), quest.board.darkness) == (10, 7, darkness)


def test_what_a_defender_sets_off_resolves_though_the_blow_defeats_it():
    wasp = ally("wasp", "After this defends, deal 2 damage to the attacker.", hp=1)
    quest = attacked(player(allies=[wasp]), by=[enemy(attack=3, engaged=0)]).choose("wasp")
    assert (quest["wasp"], quest.hp("enemy")) == (None, 3)
