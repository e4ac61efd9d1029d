import sys

import pytest

from tablewright.cli.main import main
from tablewright.games.inspection import inspected
from tablewright.games.rylio.rules import board as steps
from tablewright.packs.pack import read_pack
from tablewright.packs.problems import PackError
from tests.rylio.arena import arena, boss, card, enemy, event, player, small_pack, terrain

HEADING = "name,tier,hp,attack,text,learn,learn 2\nRat,1,2,1,,Pierce.,\n"
USUAL = {1: ",Pierce.,", 2: "Pierce.,+1 Attack.,", 3: ",Pierce.,+1 Attack."}
SLAY = event("Deal 99 damage to an enemy.", "slay")
RISEN = card("boss", "risen", "Pierce.", hp=20, attack=2)
GHOST = card("boss", "ghost", hp=6, attack=3)


@pytest.fixture
def warnings(write_pack):
    def warnings(**files):
        inspection = inspected("rylio", read_pack(write_pack(**small_pack(**files))))
        inspection.require_sound()
        return inspection.warnings

    return warnings


def tyrant(**traits):
    return boss("tyrant", hp=15, **traits)


@pytest.mark.rule("RY-051")
@pytest.mark.parametrize(
    ("tier", "hp", "attack"), [(1, (2, 4), (1, 2)), (2, (5, 8), (2, 3)), (3, (9, 14), (3, 5))]
)
def test_an_enemy_outside_its_tiers_ranges_gets_a_warning(warnings, tier, hp, attack):
    rows = [(hp[0], attack[0]), (hp[1], attack[1])]
    rows += [(hp[0] - 1, attack[0] - 1), (hp[1] + 1, attack[1] + 1)]
    sheet = "\n".join(f"Foe {n},{tier},{a},{b},{USUAL[tier]}" for n, (a, b) in enumerate(rows))
    found = [it.partition("usually has ")[2] for it in warnings(enemies_csv=HEADING + sheet)]
    assert sorted(found) == sorted(
        f"{low} to {high} {name}, not {odd}"
        for name, (low, high) in (("HP", hp), ("Attack", attack))
        for odd in (low - 1, high + 1)
    )


@pytest.mark.rule("RY-051")
def test_an_l2_enemy_with_no_ability_and_a_boss_under_15_hp_get_warnings(warnings):
    bosses = "name,hp,attack\nKing,15,3\nPrince,14,3"
    dull, small = sorted(
        warnings(enemies_csv=HEADING + "Dull,2,5,2,,Pierce.,", bosses_csv=bosses), reverse=True
    )
    assert "a passive or triggered ability" in dull
    assert "15 HP or more, not 14" in small


@pytest.mark.rule("RY-051")
def test_pack_check_shows_the_warning_and_passes_the_pack(write_pack, monkeypatch, capsys):
    pack = write_pack(**small_pack(enemies_csv=HEADING + "Giant,1,40,1,,Pierce.,"))
    monkeypatch.setattr(sys, "argv", ["tablewright", "pack", "check", str(pack)])
    with pytest.raises(SystemExit) as exit:
        main()
    assert not exit.value.code
    assert "2 to 4 HP, not 40" in " ".join("".join(capsys.readouterr()).split())


@pytest.mark.rule("RY-052")
def test_every_enemy_learns_for_good_engaged_or_not():
    zone = [enemy("near", learns=["+1 Attack."], engaged=0), enemy("far", learns=["+2 Attack."])]
    quest = arena(at=steps.LEARN, zone=zone).idle_until(round=3)
    assert (quest.stat("near", "attack"), quest.stat("far", "attack")) == (1, 2)


@pytest.mark.rule("RY-052")
@pytest.mark.parametrize(
    ("options", "learned"), [({}, [1, 1]), ({"learn_on_arrival_round": False}, [0, 1])]
)
def test_an_enemy_learns_in_the_round_it_is_pulled_unless_the_house_waits(options, learned):
    quest = arena(encounters=[enemy(learns=["+1 Attack."]).card], options=options)
    assert [quest.idle_until(round=each)["enemy"].learned for each in (2, 3)] == learned


@pytest.mark.rule("RY-052")
def test_a_baffled_enemy_learns_a_round_late():
    quest = arena(player(hand=[event("Baffle an enemy.")]), zone=[enemy(learns=["+1 Attack."])])
    quest.choose("card:event")
    assert [quest.idle_until(round=each)["enemy"].learned for each in (2, 3)] == [0, 1]


@pytest.mark.rule("RY-053")
def test_an_l3_enemy_learns_twice_one_ability_a_round():
    quest = arena(zone=[enemy(learns=["+1 Attack.", "+2 Attack."])], is_lit=True)
    assert [quest.idle_until(round=it).stat("enemy", "attack") for it in (2, 3, 4)] == [1, 3, 3]


@pytest.mark.rule("RY-053")
@pytest.mark.parametrize(
    "files",
    [
        {"enemies_csv": HEADING + "Swot,1,2,1,,Pierce.,+1 Attack."},
        {"enemies_csv": HEADING + "Swot,2,5,2,Pierce.,+1 Attack.,+1 Attack."},
        {"bosses_toml": '[[bosses]]\nname = "King"\nhp = 15\nattack = 1\nlearn = "Pierce."'},
    ],
)
def test_no_pack_can_teach_l1_or_l2_twice_or_a_boss_at_all(warnings, files):
    with pytest.raises(PackError, match="learn"):
        warnings(**files)


@pytest.mark.rule("RY-054")
def test_a_boss_enters_engaged_when_the_quest_says_and_flips_after_the_next_round():
    quest = arena(
        at=steps.ONWARD,
        is_lit=True,
        terrains=[terrain(), terrain("lair")],
        rules="When the party reaches the last terrain, Summon tyrant.",
        summons=[tyrant(survival=RISEN).card],
    )
    assert quest["tyrant"] is None
    assert quest.choose("advance").engaged() == {"tyrant": 0}
    assert quest.idle_until("combat")["tyrant"]
    assert quest.choose("done").engaged() == {"risen": 0}


@pytest.mark.rule("RY-054")
def test_a_boss_that_enters_during_a_round_must_last_the_whole_of_the_next():
    quest = arena(
        player(hand=[event("Summon tyrant.")]), summons=[tyrant(survival=RISEN).card]
    ).choose("card:event")
    assert quest.idle_until(round=2)["tyrant"]
    assert quest.idle_until(round=3)["risen"]


@pytest.mark.rule("RY-054")
def test_the_second_form_has_its_own_stats_and_abilities_and_no_damage():
    quest = arena(at=steps.LEARN, zone=[tyrant(text="+5 Attack.", damage=9, survival=RISEN)])
    stats = quest.hp("risen"), quest.stat("risen", "attack"), quest.stat("risen", "pierce")
    assert stats == (20, 2, 1)


@pytest.mark.rule("RY-055")
def test_a_killed_boss_returns_at_its_printed_hp_and_must_be_killed_again():
    quest = arena(player(hand=[SLAY, SLAY]), zone=[tyrant(death=GHOST)]).choose("card:slay")
    assert (quest.hp("ghost"), quest.stat("ghost", "attack"), quest.engaged()) == (
        6,
        3,
        {"ghost": 0},
    )
    assert quest.choose("card:slay").board.enemies == []


@pytest.mark.rule("RY-055")
def test_a_boss_killed_by_the_answer_to_its_attack_does_not_attack_again_in_its_new_form():
    hero = player(text="After this defends, deal 99 damage to the attacker.")
    quest = arena(hero, at=steps.ENEMY_ATTACKS, zone=[tyrant(death=GHOST)]).choose("hero")
    assert (quest.hp("ghost"), quest.hp("hero"), quest.board.round) == (6, 10, 2)


@pytest.mark.rule("RY-056")
def test_a_boss_with_both_flips_makes_each_once_and_only_its_last_death_counts():
    quest = arena(
        player(text="When an enemy is defeated, gain 50 AP.", hp=50, hand=[SLAY, SLAY]),
        zone=[tyrant(survival=RISEN, death=GHOST)],
        goals=["Defeat tyrant"],
    )
    assert len(quest.idle_until(round=3).told("flip")) == 1
    quest.choose("card:slay").idle_until(round=4)
    assert (quest.result, quest.hp("ghost"), quest.board.players[0].ap) == (None, 6, 9)
    assert quest.choose("card:slay").idle_until(round=5).result.outcome == "win"
    assert quest.board.players[0].ap == 59


@pytest.mark.rule("RY-056")
def test_a_death_flip_cancels_a_survival_flip_not_yet_used():
    quest = arena(player(hand=[SLAY]), zone=[tyrant(survival=RISEN, death=GHOST)])
    assert quest.choose("card:slay").idle_until(round=3)["ghost"]


@pytest.mark.rule("RY-056")
def test_a_boss_in_play_or_defeated_is_not_summoned_again():
    call, first = event("Summon tyrant.", "call"), tyrant()
    quest = arena(player(hand=[call, SLAY, call]), zone=[first], summons=[first.card])
    assert len(quest.choose("card:call").board.enemies) == 1
    assert quest.choose("card:slay", "card:call").board.enemies == []
