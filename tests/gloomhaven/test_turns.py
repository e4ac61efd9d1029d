import pytest

from tests.gloomhaven.arena import arena, hero, monster
from tests.gloomhaven.outset import ids


def piles(fight):
    """The active, lost and discarded cards."""
    return ids(held.card for held in fight.A.active), ids(fight.A.lost), ids(fight.A.discard)


@pytest.mark.rule("GH-039")
@pytest.mark.parametrize(
    ("played", "left"),
    [
        ("top:first", "bottom:second"),
        ("bottom:first", "top:second"),
        ("top:second", "bottom:first"),
        ("bottom:second", "top:first"),
    ],
)
def test_a_turn_is_the_top_of_either_card_and_the_bottom_of_the_other(played, left):
    fight = arena("A .").choose(played)
    assert fight.options == [left, f"basic-{left}"]
    assert fight.choose(left).match.round == 2


@pytest.mark.rule("GH-040")
def test_abilities_resolve_in_printed_order_before_the_second_action():
    fight = arena("A . g", A=hero("Move 1. Attack 2"), g=monster()).top()
    assert fight.options == [fight.hex(1), "skip"]
    assert fight.choose(fight.hex(1)).options == ["g", "skip"]
    assert fight.choose("g").options == ["bottom:second", "basic-bottom:second"]


@pytest.mark.rule("GH-041")
def test_any_top_is_a_melee_attack_2_with_none_of_its_printed_effects():
    printed = hero("Attack 5, Range 3, Poison. Infuse fire. XP 2. Lost")
    fight = arena("g A . h", A=printed, g=monster(), h=monster(initiative=60))
    assert fight.choose("basic-top:first").options == ["g", "skip"]
    assert (fight.choose("g").damage_on("g"), fight.conditions("g")) == (2, [])
    assert (piles(fight), fight.A.tally("xp")) == (([], [], ["first"]), 0)
    assert fight.finish_round().match.view(0)["elements"]["fire"] == "inert"


@pytest.mark.rule("GH-041")
def test_any_bottom_is_a_move_2():
    fight = arena("A . . .", A=hero(bottom="Move 5. Lost")).choose("basic-bottom:second")
    assert fight.options == [fight.hex(1), fight.hex(2), "skip"]
    assert piles(fight.choose(fight.hex(2))) == ([], [], ["second"])


@pytest.mark.rule("GH-042")
@pytest.mark.parametrize(
    ("top", "after"),
    [
        ("Heal 1, self", ([], [], ["first"])),
        ("Heal 1, self. Lost", ([], ["first"], [])),
        ("Shield 1, self", (["first"], [], [])),
        ("Persistent: Shield 1. Lost", (["first"], [], [])),
    ],
)
def test_a_card_goes_to_its_pile_as_soon_as_its_action_ends(top, after):
    assert piles(arena("A .", A=hero(top)).top()) == after


@pytest.mark.rule("GH-042")
def test_only_the_loss_mark_of_the_half_performed_counts():
    fight = arena("A .", A=hero("Heal 1, self. Lost")).choose("bottom:first")
    assert piles(fight) == ([], [], ["first"])


@pytest.mark.rule("GH-042")
def test_a_loss_action_of_which_nothing_is_performed_is_only_discarded():
    assert piles(arena("A .", A=hero("Move 1. Lost")).top().choose("skip")) == ([], [], ["first"])


@pytest.mark.rule("GH-043")
def test_any_harmless_part_of_an_action_may_be_skipped():
    fight = arena(". A g", A=hero("Move 1. Attack 2. Heal 2, self", hit_points=5), g=monster())
    fight.asks_all = True
    fight.top().choose("skip", "g", "skip")
    assert (fight.where("A"), fight.damage_on("g"), fight.A.hit_points) == ((1, 0), 2, 5)


@pytest.mark.rule("GH-043")
def test_harm_to_oneself_or_an_ally_cannot_be_skipped():
    costly = hero("Move 1. Muddle, self. Poison, all adjacent allies. Damage 2, self", initiative=5)
    fight = arena("B A . .", A=costly)
    fight.asks_all = True
    fight.top().choose("skip")
    assert (fight.conditions("A"), fight.conditions("B")) == (["muddle"], ["poison"])
    assert "skip" not in fight.options
    assert fight.choose("suffer").damage_on("A") == 2


@pytest.mark.rule("GH-044")
def test_an_ally_cannot_be_attacked_or_caught_by_what_is_meant_for_enemies():
    fight = arena(
        "B A g", A=hero("Attack 2. Poison, all adjacent enemies", initiative=5), g=monster()
    )
    assert fight.top().options == ["g", "skip"]
    assert (fight.choose("g").conditions("g"), fight.conditions("B")) == (["poison"], [])


@pytest.mark.rule("GH-044")
def test_a_character_is_not_its_own_ally():
    fight = arena("B A g", A=hero("Strengthen, all allies within 3", initiative=5), g=monster())
    assert [fight.top().conditions("A"), *map(fight.conditions, "Bg")] == [[], ["strengthen"], []]


@pytest.mark.rule("GH-113")
@pytest.mark.parametrize(("choices", "xp"), [(["g", "skip"], 2), (["skip", "skip"], 0)])
def test_an_action_gives_its_experience_only_if_some_of_it_is_performed(choices, xp):
    fight = arena(". A g", A=hero("Attack 1. Move 1. XP 2"), g=monster())
    assert fight.top().choose(*choices).A.tally("xp") == xp


@pytest.mark.rule("GH-113")
@pytest.mark.parametrize(("choices", "xp"), [(["consume:0:fire", "g"], 1), (["g"], 0)])
def test_experience_on_a_condition_needs_that_condition(choices, xp):
    fight = arena("A g", A=hero("Attack 1; consume fire: XP 1"), g=monster(), elements="fire")
    assert fight.top().choose(*choices).A.tally("xp") == xp


@pytest.mark.rule("GH-113")
def test_experience_on_a_charge_comes_as_it_is_spent():
    charged = hero("2 charges, XP 1 each: your attacks gain +1 Attack", "Attack 1")
    fight = arena("A g", A=charged, g=monster())
    assert fight.top().A.tally("xp") == 0
    assert fight.bottom().choose("g").A.tally("xp") == 1


@pytest.mark.rule("GH-113")
def test_a_kill_gives_no_experience():
    fight = arena("A g", A=hero("Attack 10"), g=monster()).top().choose("g")
    assert (fight.g, fight.A.tally("xp")) == (None, 0)
