import pytest

from tablewright.games.setup import prepare
from tests.conformance.correcting import choices, correct
from tests.rite.arena import LIBRARY, arena, foe, hero, names

FOE = next(iter(LIBRARY.foes.values()))


def corrected(fight, *changes):
    for key, value in changes:
        correct("rite", fight.match, key, value)
    return fight


def test_the_numbers_and_guard_are_set():
    changes = {"stress": 4, "tolerance": 12, "defense": 3, "next-attack": -2, "guard": "yes"}
    fight = corrected(arena(), *[(f"foe:{key}", value) for key, value in changes.items()])
    it = fight.foe
    assert (it.stress, it.tolerance, it.defense, it.bonus, it.guarding) == (4, 12, 3, -2, True)
    assert any(line.startswith("foe, Stress: 0 → 4.") for line in fight.log)


def test_stress_at_the_tolerance_defeats_and_less_brings_back():
    fight = corrected(
        arena(hero("a", fiend=next(iter(LIBRARY.fiends))), hero("b")), ("a:stress", 10)
    )
    assert fight.a.defeated
    assert not fight.a.fiends
    assert corrected(fight, ("a:stress", 9)).a.is_standing()


def test_lowering_the_last_foes_tolerance_to_its_stress_wins():
    assert corrected(arena(foe(stress=5)), ("foe:tolerance", 3)).result.outcome == "win"


def test_status_cards_come_and_go():
    fight = corrected(
        arena(),
        ("hero:status-card-into-the-hand", "curse"),
        ("hero:status-card-into-the-draw-pile", "poison"),
    )
    assert fight.hero.is_cursed()
    assert fight.pile() == ["Poison"]
    corrected(fight, ("hero:status-card-removed", "poison"))
    assert names(fight.hero.statuses) == ["Curse"]
    assert fight.pile() == []


def test_a_card_goes_from_place_to_place():
    fight = arena(hero(pile=["Plaguebearer"]))
    for move in ("draw-pile-to-hand", "hand-to-play"):
        corrected(fight, (f"hero-cards:{move}", "plaguebearer"))
    assert names(fight.hero.enchantments) == ["Plaguebearer"]
    for move in ("play-to-discard-pile", "discard-pile-to-draw-pile"):
        corrected(fight, (f"hero-cards:{move}", "plaguebearer"))
    assert fight.pile() == ["Plaguebearer"]


def test_another_foe_engages_and_takes_its_turn():
    fight = corrected(arena(program=True), ("foes:another-foe", FOE.id), ("foe:remove", "yes"))
    assert f"{FOE.name} takes a turn." in fight.pass_turns().log
    assert "foe-1:remove" not in choices("rite", fight.match), "the last foe must be defeated"


def test_a_correction_before_anyone_engages_does_not_end_the_rite():
    match = prepare("rite", players=2).begin(1)
    correct("rite", match, "foes:another-foe", FOE.id)
    assert [each.kind for each in match.questions] == ["engage", "engage"]


@pytest.mark.parametrize("text", ["Deal 1 damage to a random enemy.", "Take 1d4 Stress."])
def test_luck_is_a_revelation(text):
    fight = arena(hero(hand=[text]), foe("a"), foe("b")).play(text)
    assert any(each.reveals for each in fight.match.events([]))
