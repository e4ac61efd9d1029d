import pytest

from tablewright.games.gloomhaven.rules.script import Shape
from tests.gloomhaven.arena import LIBRARY, brawl, hero, monster


def horde(drawing, text, **traits):
    monsters = {letter: monster() for letter in "ghij" if letter in drawing}
    return brawl(drawing, A=hero(text, initiative=5, **traits), **monsters).top()


def damages(fight, letters):
    return [fight.damage_on(letter) for letter in letters]


@pytest.mark.rule("GH-053")
@pytest.mark.rule("GH-072")
def test_an_area_turns_any_way_and_each_enemy_in_it_has_its_own_draw():
    fight = horde("i . A g h j", "Attack 3, Area line", draws=["+1", "-1"])
    assert fight.areas == ["gh", "i"]
    assert damages(fight.lay("gh"), "ghij") == [4, 2, 0, 0]


@pytest.mark.rule("GH-072")
def test_an_area_may_be_mirrored(monkeypatch):
    hook = Shape("hook", ((1, 0), (1, 1)), True)
    monkeypatch.setitem(LIBRARY.shapes, "hook", hook)
    drawing = """
        . . h
         A g .
        . . i
    """
    assert horde(drawing, "Attack 1, Area hook").areas[:2] in (["gh", "gi"], ["gi", "gh"])


@pytest.mark.rule("GH-072")
def test_an_area_from_the_attackers_hex_is_melee_even_for_an_archer():
    fight = brawl("A g", g=monster("Attack +0, Area line", range=3), draws=["+1", "-1"])
    assert fight.finish_round().damage_on("A") == 3


@pytest.mark.rule("GH-056")
@pytest.mark.rule("GH-073")
def test_a_ranged_area_needs_one_hex_in_range_and_that_may_be_vacant():
    assert horde("A # . g h i", "Attack 2, Range 2, Area streak").areas == ["gh", "g"]


@pytest.mark.rule("GH-073")
def test_an_area_spares_those_out_of_sight():
    drawing = """
        . . .   . .
         . A h   g .
        . . .   . .
         . . . . . .
    """
    assert horde(drawing, "Attack 2, Range 3, Area streak").areas == ["h"]


@pytest.mark.rule("GH-074")
def test_allies_in_an_area_are_untouched():
    fight = horde("A B g", "Attack 2, Area line, Wound").lay("g")
    assert (damages(fight, "Bg"), fight.conditions("B")) == ([0, 2], [])


def test_an_area_of_healing_falls_on_friends():
    healer = hero("Heal 2, Area line", initiative=5)
    fight = brawl("A g B", A=healer, B=hero(hit_points=5), g=monster(hit_points=5)).top()
    assert fight.areas == ["B"]
    assert damages(fight.lay("B"), "Bg") == [3, 5]


@pytest.mark.rule("GH-075")
def test_several_targets_are_different_enemies_with_a_draw_each():
    fight = horde("A . g h i", "Attack 3, Range 4, Target 2", draws=["+1", "-1"])
    assert fight.choose("h").options == ["g", "i", "skip"]
    assert damages(fight.choose("i"), "ghi") == [0, 4, 2]
    assert fight.decision.kind == "action"


@pytest.mark.rule("GH-075")
def test_targets_may_go_unused():
    assert damages(horde("g A h", "Attack 3, Target 2").choose("g", "skip"), "gh") == [3, 0]
    assert horde("A g", "Attack 3, Target 2").choose("g").decision.kind == "action"


@pytest.mark.rule("GH-075")
def test_a_later_target_number_replaces_the_first():
    fight = horde("A . g h i j", "Attack 1, Range 5, Target 2; if you are unhurt: Target 3")
    assert fight.choose("g", "h", "i").decision.kind == "action"


@pytest.mark.rule("GH-076")
def test_an_added_target_takes_the_same_attack():
    fight = horde("A . g h i", "Attack 2, Range 3, Wound", draws=["Rolling Add target"])
    assert fight.choose("g").options == ["h", "skip"]
    assert (damages(fight.choose("h"), "gh"), fight.conditions("h")) == ([2, 2], ["wound"])


@pytest.mark.rule("GH-076")
def test_an_added_target_brings_no_second_area():
    fight = horde("j i A g h", "Attack 2, Area line, Add target").lay("gh")
    assert fight.options == ["i", "skip"]
    assert damages(fight.choose("i"), "ghij") == [2, 2, 2, 0]


@pytest.mark.rule("GH-076")
def test_an_added_target_brings_no_further_targets():
    fight = horde("A . g h i j", "Attack 1, Range 5, Target 2", draws=["Rolling Add target"])
    assert fight.choose("g", "h", "i").decision.kind == "action"
