from itertools import product

import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, boss, card, enemy, event, player, terrain

FACES = {
    False: ["Miss", "-1", "+0", "+1", "+2", "Terrain"],
    True: ["+0", "+1", "+1", "+2", "Multiplier", "Terrain"],
}


def dealt(attack, face, defend):
    """The rule, written a second time."""
    damage = max(0, attack + (int(face) if face[0] in "+-" else 0) - defend)
    return damage * {"Miss": 0, "Multiplier": 2}.get(face, 1)


def committing(*players, **moment):
    field = terrain(threshold=3, flip=3)
    return arena(*players, at=steps.COMMIT_TO_LIGHT, terrains=[field], **moment)


def test_each_commitment_shows_the_light_test_as_it_would_then_stand():
    friends = [ally("owl", scout=1), ally("monk", influence=2, dark=True)]
    quest = committing(player(influence=4, allies=friends), zone=[enemy()])
    assert quest.preview("scout:owl")["text"] == "Influence 0 against 3: Darkness +3."
    assert quest.preview("light:monk")["text"] == "Influence 2 against 4: Darkness +2."
    assert (
        quest.preview("light:hero")["text"] == "Influence 4 against 4: 1 Light, one enemy engages."
    )
    line = "Influence 6 against 4: 3 Light, the terrain is lit, one enemy engages."
    assert quest.choose("light:hero").preview("light:monk")["text"] == line
    assert quest.choose("light:monk").match.pending()[0].prompt.endswith(line)
    quest.choose("done")
    assert (quest.board.light, quest.board.is_lit, quest.engaged()) == (3, True, {"enemy": 0})


def test_lit_terrain_shows_that_there_need_be_no_test():
    done = committing(is_lit=True).preview("done")
    assert (done["text"], done["warning"]) == ("No test, unless someone commits to Light.", "")


def test_only_the_last_who_could_save_the_test_is_warned():
    quest = committing(player("a"), player("b"), darkness=17)
    assert quest.preview("done")["warning"] == ""
    warning = quest.choose("done").preview("done")["warning"]
    assert warning == "The test will fail. Darkness will reach its cap."


@pytest.mark.parametrize(
    ("pierce", "option", "text", "warning"),
    [
        (0, "hero", "hero takes 2 damage.", ""),
        (1, "hero", "hero takes 4 damage.", "hero will Fall."),
        (0, "wall", "wall takes 0 damage.", ""),
        (0, "page", "page takes 4 damage and is defeated.", ""),
        (0, "no-defender", "hero takes 4 damage, and Darkness rises by 1.", "hero will Fall."),
    ],
)
def test_each_defence_shows_what_it_costs(pierce, option, text, warning):
    hero = player(hp=4, defend=2, allies=[ally("wall", defend=5), ally("page", hp=4)])
    quest = arena(hero, at=steps.ENEMY_ATTACKS, zone=[enemy(attack=4, pierce=pierce, engaged=0)])
    shown = quest.preview(option)
    assert (shown["text"], shown["warning"]) == (text, warning)
    assert bool(quest.choose(option).result) == bool(warning)


def test_declining_to_defend_warns_only_the_last_who_could():
    zone = [enemy(attack=10, engaged=0)]
    quest = arena(player("a"), player("b"), at=steps.ENEMY_ATTACKS, zone=zone)
    shown = quest.preview("no-defender")
    assert (shown["text"], shown["warning"]) == ("b's player may still defend.", "")
    assert quest.choose("no-defender").preview("no-defender")["warning"] == "a will Fall."


@pytest.mark.parametrize("is_lit", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"group_attack_bonus": 2, "individual_attack_bonus": -1},
        {"group_defend_per_attacker": True},
    ],
)
def test_the_odds_of_each_tactic_match_a_count_of_every_roll(is_lit, options):
    attacks, foes = (3, 2, 1), {"rat": (3, 0), "ogre": (7, 1), "crab": (4, 3)}
    quest = arena(
        *[player(f"hero {it}", attack=it, role="combat") for it in attacks],
        at=steps.PARTY_ATTACK,
        zone=[
            enemy(name, hp=hp + 2, damage=2, defend=defend) for name, (hp, defend) in foes.items()
        ],
        is_lit=is_lit,
        options=options,
    )
    together = sum(attacks) + options.get("group_attack_bonus", 0)
    apart = [it + options.get("individual_attack_bonus", 0) for it in attacks]
    times = len(attacks) if options.get("group_defend_per_attacker") else 1
    for name, (hp, defend) in foes.items():
        group = [dealt(together, face, defend * times) for face in FACES[is_lit]]
        individual = [
            sum(dealt(attack, face, defend) for attack, face in zip(apart, roll, strict=True))
            for roll in product(FACES[is_lit], repeat=len(attacks))
        ]
        for tactic, totals in (("group", group), ("individual", individual)):
            shown = quest.preview(tactic)["odds"][name]
            kills = 100 * sum(it >= hp for it in totals) / len(totals)
            assert shown["percent"] == (
                kills if kills in (0, 100) else min(99, max(1, round(kills)))
            )
            assert shown["mean"] == pytest.approx(sum(totals) / len(totals), abs=0.0501)
            assert f"{max(totals)} damage" in shown["text"]
    assert ("Defend counts once" in quest.preview("group")["text"]) == (times == 1)


def test_each_target_shows_its_odds_and_a_death_flip_is_not_called_a_defeat():
    zone = [enemy("rat", hp=4), boss(hp=4, death=card("boss", "ghost"))]
    quest = arena(player(attack=3, role="combat"), at=steps.PARTY_ATTACK, zone=zone)
    assert quest.preview("rat")["text"] == "rat: 0 to 5 damage, 2.8 on average, 33% to defeat."
    assert quest.preview("boss")["text"].endswith("33% to flip.")


def test_a_card_shows_what_it_would_do_to_each_target_and_does_none_of_it():
    zap = event("Deal 3 damage to an enemy.", "zap")
    quest = arena(player(hand=[zap]), zone=[enemy("rat", hp=3), enemy("ogre")])
    targets = quest.preview("card:zap")["targets"]
    assert [it["changes"] for it in targets.values()] == [
        {"rat": ["defeated"]},
        {"ogre": ["−3 HP"]},
    ]
    assert (quest.hp("rat"), quest.hp("ogre"), quest.hand()) == (3, 5, ["zap"])


@pytest.mark.parametrize(
    ("kind", "text"),
    [("ally", ""), ("enhancement", "+1 Attack."), ("event", "Deal 1 damage to a character.")],
)
def test_a_dark_card_warns_that_every_enemy_will_engage(kind, text):
    quest = arena(player(allies=[ally()], hand=[card(kind, "pact", text, dark=True)]))
    assert "every enemy will engage" in quest.preview("card:pact")["warning"]


def test_staying_shows_the_darkness_that_it_brings():
    quest = arena(
        at=steps.ONWARD,
        terrains=[terrain(), terrain()],
        rules="Whenever the party stays, Darkness rises by 2 per earlier stay.",
        options={"linger_darkness": 1},
        is_lit=True,
        stays=2,
    )
    assert quest.preview("stay")["text"].endswith("Darkness +5.")
    assert quest.choose("stay").board.darkness == 5
