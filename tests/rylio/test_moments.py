"""Each moment, condition, measure, bonus and behaviour does what its words say."""

import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import Placed, ally, arena, card, enemy, event, player, terrain
from tests.rylio.test_effects import WAIT, cast, friend, holding

MARK = "Darkness rises by 7"


def marks(fight):
    """How often MARK has resolved. The rules' own rises come to less than 7 in these scenes."""
    return fight.board.darkness // 7


def test_a_round_starts_and_ends():
    fight = arena(
        player(hand=[WAIT]), at=steps.RESOURCE, rules=f"At the start of each round, {MARK}"
    )
    assert marks(fight) == 1
    fight = arena(rules=f"At the end of each round, {MARK}").idle_until("commit")
    assert (marks(fight), marks(fight.idle_until(round=2))) == (0, 1)


@pytest.mark.parametrize(
    ("moment", "met"),
    [
        ("When this commits to Light", [1, 0, 0]),
        ("When this commits to Scout", [0, 1, 0]),
        ("Whenever the Light Test succeeds", [1, 0, 0]),
        ("Whenever the Light Test fails", [0, 1, 1]),
        ("At the end of the Light phase", [1, 1, 1]),
    ],
)
def test_the_moments_of_the_light_phase(moment, met):
    hero = player(text=f"{moment}, {MARK}", influence=1, hand=[WAIT])
    scene = {"at": steps.COMMIT_TO_LIGHT, "terrains": [terrain(threshold=1)]}
    choices = ("light:hero", "scout:hero", "done")
    assert [marks(arena(hero, **scene).choose(each)) for each in choices] == met


@pytest.mark.parametrize(
    ("moment", "met"),
    [
        ("When the terrain is lit", [1, 1, 1, 2]),
        ("Whenever the party stays", [0, 1, 1, 1]),
        ("When the party advances", [0, 0, 1, 1]),
        ("When the party reaches the last terrain", [0, 0, 1, 1]),
        ("When every terrain is lit", [0, 0, 0, 1]),
    ],
)
def test_the_moments_of_the_journey(moment, met):
    road = [terrain("first", 1, flip=1), terrain("last", 1, flip=1)]
    hero = player(text="Pay 0 AP: place 1 Light")
    fight = arena(hero, terrains=road, rules=f"{moment}, {MARK}")
    seen = [marks(fight.choose("use:hero:1"))]
    seen += [marks(fight.idle_until("onward").choose(each)) for each in ("stay", "advance")]
    assert [*seen, marks(fight.choose("use:hero:1"))] == met


@pytest.mark.parametrize("kind", ["ally", "enhancement", "event"])
def test_playing_a_card_is_a_moment_for_its_player_alone(kind):
    hand = [card(each, each, "Foresee 1") for each in ("ally", "enhancement", "event")]
    text = f"Whenever you play an {kind}, {MARK}"
    for each in hand:
        fight = arena(player(text=text, hand=[each]), friend(text=text)).choose(each.key)
        assert marks(fight.choose("hero") if fight.asked[0] == "bearer" else fight) == (
            each.kind == kind
        )


def test_an_ally_enters_but_does_not_answer_to_itself():
    text = f"When this enters, gain 1 AP. Whenever you play an Ally, {MARK}"
    fight = arena(player(hand=[card("ally", "new", text), WAIT])).choose("card:new")
    assert (fight.board.players[0].ap, marks(fight)) == (1, 0)


@pytest.mark.parametrize(
    ("whose", "moment", "met"),
    [
        ("hero", "After this defends", [1, 0]),
        ("hero", "After this is attacked", [1, 1]),
        ("hero", "After this attacks", [0, 0]),
        ("enemy", "After this attacks", [1, 1]),
        ("enemy", "After this attacks undefended", [0, 1]),
        ("enemy", "After this is attacked", [0, 0]),
    ],
)
def test_the_moments_of_an_enemys_attack(whose, moment, met):
    texts = {whose: f"{moment}, deal 1 damage to the attacker, deal 2 damage to the target"}
    for defender, times in zip(("hero", "no-defender"), met, strict=True):
        hero = player(text=texts.get("hero", ""), hand=[WAIT])
        foe = enemy(text=texts.get("enemy", ""), engaged=0)
        fight = arena(hero, at=steps.ENEMY_ATTACKS, zone=[foe]).choose(defender)
        assert (fight["enemy"].damage, fight["hero"].damage) == (times, 2 * times)


@pytest.mark.parametrize(
    ("whose", "moment", "met"),
    [
        ("hero", "After this attacks", [1, 1]),
        ("hero", "When this defeats an enemy", [0, 1]),
        ("hero", "Whenever an enemy is defeated", [0, 1]),
        ("hero", "Whenever an ally is defeated", [0, 0]),
        ("enemy", "After this is attacked", [1, 1]),
        ("enemy", "When this engages", [1, 0]),
        ("enemy", "When this is defeated", [0, 1]),
    ],
)
def test_the_moments_of_the_partys_attack(whose, moment, met):
    texts = {whose: f"{moment}, {MARK}"}
    for attack, times in zip((1, 5), met, strict=True):
        hero = player(text=texts.get("hero", ""), attack=attack, hand=[WAIT])
        foe = enemy(text=texts.get("enemy", ""))
        fight = arena(hero, at=steps.COMMIT_TO_COMBAT, zone=[foe], die="+0")
        assert marks(fight.choose("everyone")) == times


def test_an_allys_defeat_is_its_own_moment_and_everyones():
    dying = ally(text="When this is defeated, gain 1 AP")
    rules = f"Whenever an ally is defeated, {MARK}"
    fight = cast("Deal 5 damage to an ally", friend(allies=[dying]), rules=rules)
    assert ([each.ap for each in fight.board.players], marks(fight)) == ([0, 1], 1)


def test_a_terrain_names_the_attacker_and_the_target():
    field = terrain(dark="Deal 1 damage to the attacker. Deal 2 damage to the target")
    scene = {"at": steps.COMMIT_TO_COMBAT, "zone": [enemy()], "terrains": [field], "die": "Terrain"}
    fight = arena(player(hand=[WAIT]), **scene).choose("everyone")
    assert (fight.hp("hero"), fight.hp("enemy")) == (9, 3)


def test_whoever_rescues_an_npc_is_you():
    npc = Placed("npc", "npc", "Pay 1 AP: rescue this. When this is rescued, gain 5 AP", engaged=0)
    fight = arena(player(), friend(ap=1), zone=[npc]).choose("use:npc:1")
    assert [each.ap for each in fight.board.players] == [0, 5]
    assert [each.name for each in fight.board.settled] == ["npc"]


def test_an_npc_that_is_discarded_is_lost():
    npc = Placed("npc", "npc", "Pay 9 AP: rescue this. At the end of each round, discard this")
    result = arena(zone=[npc], loss="there is a lost NPC").idle_until().result
    assert (result.outcome, result.rounds) == ("loss", 1)


def counted(text):
    """The Attack that this bonus gives a wounded ally, on a board where most counts differ."""
    me = player(allies=[ally(text=text, damage=4), ally("b", dark=True)], hand=[WAIT])
    zone = [enemy(name, engaged=0) for name in "cde"] + [enemy("f", dark=True), enemy("g")]
    zone += [Placed("hazard", "h"), Placed("npc", "i")]
    counts = {"darkness": 11, "round": 6, "stays": 7, "lost_allies": 8, "lost_npcs": 9}
    counts |= {"scouted": 10, "influenced": 12, "place": 1, "terrains": [terrain()] * 2}
    fallen = player("fallen", damage=10, is_out=True)
    return arena(me, friend(), fallen, zone=zone, **counts).stat("ally", "attack")


@pytest.mark.parametrize(
    ("measure", "count"),
    [
        ("enemy", 5),
        ("2 enemies", 2),
        ("engaged enemy", 3),
        ("hero", 3),
        ("Fallen hero", 1),
        ("defeated ally", 8),
        ("lost NPC", 9),
        ("hazard", 1),
        ("Dark card in play", 2),
        ("Scout committed", 10),
        ("Influence committed", 12),
        ("earlier stay", 7),
        ("Darkness", 11),
        ("round", 6),
        ("ally you have", 2),
        ("damage on this", 4),
    ],
)
def test_a_measure_counts_what_it_names(measure, count):
    assert counted(f"+1 Attack plus 2 per {measure}") == 1 + 2 * count


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("the terrain is dark", "the terrain is lit"),
        ("Darkness is 11 or more", "Darkness is 12 or more"),
        ("Darkness is 11 or less", "Darkness is 10 or less"),
        ("it is round 6", "it is round 5"),
        ("it is round 5 or later", "it is round 7 or later"),
        ("the party is on terrain 2", "the party is on terrain 1"),
        ("this is damaged", "this is unhurt"),
        ("you have an ally", "you have no allies"),
        ("you have 2 or fewer allies", "you have 3 or more allies"),
        ("there is a hazard", "there are no hazards"),
        ("there are 5 or more enemies", "there are 4 or fewer enemies"),
    ],
)
def test_a_condition_holds_just_when_it_says(true, false):
    assert counted(f"While {true}, +1 Attack. While {false}, +2 Attack") == 1


def test_what_was_committed_is_counted_after_the_test():
    text = "At the end of the Light phase, gain 1 AP per Scout committed"
    hero = player(text=text, scout=3, allies=[ally()])
    fight = arena(hero, at=steps.COMMIT_TO_LIGHT, zone=[enemy()]).choose("scout:hero", "done")
    assert fight.board.players[0].ap == 3


def test_a_condition_is_checked_as_its_sentence_is_reached():
    fight = cast(f"Place 1 Light. If the terrain is lit, {MARK}", terrains=[terrain(flip=1)])
    assert marks(fight) == 1


def test_a_bonus_follows_its_condition_and_leaves_with_its_card():
    text = "While this has learned, each other enemy has +2 Attack and Pierce"
    hand = [event("Each enemy learns", "teach"), event("Deal 5 damage to an enemy"), WAIT]
    fight = arena(player(hand=hand), zone=[enemy("chief", text, learns=["+1 Defend"]), enemy()])
    assert fight.stat("enemy", "attack") == 0
    fight.choose("card:teach")
    assert [fight.stat(name, "attack") for name in ("chief", "enemy")] == [0, 2]
    assert fight.stat("enemy", "pierce")
    assert fight.choose("card:event", "chief").stat("enemy", "attack") == 0


def test_a_hazards_you_is_whoever_pulled_it():
    hazard = Placed("hazard", "mark", "Your hero has −1 Scout. Pay 0 AP: discard this", engaged=1)
    fight = arena(holding("Foresee 1", scout=2), friend(scout=2), zone=[hazard])
    assert [fight.stat(name, "scout") for name in ("hero", "friend")] == [2, 1]
    assert fight.choose("use:mark:1").stat("friend", "scout") == 2


@pytest.mark.parametrize(("tactic", "damage"), [("group", 3), ("individual", 2)])
def test_a_bonus_to_one_kind_of_attack(tactic, damage):
    text = "Group Attacks deal +3. Individual Attacks deal +1"
    hero = player(text=text, allies=[ally()], hand=[WAIT])
    fight = arena(hero, at=steps.COMMIT_TO_COMBAT, zone=[enemy()], die="+0")
    assert fight.choose("everyone", tactic).idle_until(round=2)["enemy"].damage == damage


def test_an_enemy_engages_as_its_behaviour_says():
    texts = ["on sight", "if the terrain is dark", "if the terrain is lit"]
    zone = [enemy(each, f"Engages {each}") for each in texts]
    assert [each.name for each in arena(at=steps.ENGAGEMENT, zone=zone).board.engaged()] == texts[
        :2
    ]


@pytest.mark.parametrize(
    ("prey", "traits"),
    [
        ("lowest HP", {"damage": 1}),
        ("highest HP", {"hp": 11}),
        ("highest Influence", {"influence": 1}),
        ("most AP", {"ap": 1}),
        ("fewest allies", {"allies": []}),
    ],
)
def test_an_enemy_targets_the_hero_that_it_names(prey, traits):
    party = player(allies=[ally()]), friend(**{"allies": [ally("b")]} | traits)
    foe = enemy(text=f"Engages on sight. Targets the hero with the {prey}")
    assert arena(*party, at=steps.ENGAGEMENT, zone=[foe])["enemy"].seat == 1


def test_the_sentences_of_a_learn_ability_share_their_choice():
    lesson = "Deal 1 damage to a character. Deal 2 damage to that character."
    quest = arena(player(allies=[ally()]), at=steps.LEARN, zone=[enemy(learns=[lesson])])
    assert quest.choose("ally").hp("ally") == 2
