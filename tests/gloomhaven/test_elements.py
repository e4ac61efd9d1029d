import pytest

from tablewright.games.gloomhaven.rules.board import STRONG, WANING
from tests.gloomhaven.arena import brawl, card, hero, item, monster

FIERY = "Attack 1; consume Fire: +2 Attack"


def infused(fight):
    return {name: level for name, level in fight.board.elements.items() if level}


def watched(text, bottom="Loot 0", **terms):
    """B acts after A, so the test can look between their turns."""
    return brawl("A g B", A=hero(text, bottom), B=hero(FIERY, initiative=20), g=monster(), **terms)


@pytest.mark.rule("GH-093")
def test_performing_any_part_infuses_at_the_end_of_the_turn():
    fight = watched("Attack 1. Attack 1. Infuse Air and Ice").top().choose("skip", "g")
    assert infused(fight) == {}
    assert infused(fight.bottom()) == {"air": STRONG, "ice": STRONG}


@pytest.mark.rule("GH-093")
def test_an_action_that_is_skipped_infuses_nothing():
    assert infused(watched("Attack 1. Infuse Air").top().choose("skip").bottom()) == {}


@pytest.mark.rule("GH-093")
def test_a_wild_infusion_is_the_players_choice():
    fight = watched("Attack 1. Infuse Any").top().choose("g").bottom()
    assert infused(fight.choose("element:dark")) == {"dark": STRONG}


def test_an_item_infuses_whenever_it_is_used():
    attacker = hero("Attack 1", items=[item("During your attack: Wound. Infuse Fire")])
    fight = brawl("A g", A=attacker, g=monster()).top().choose("item:thing", "g")
    assert infused(fight.finish_round()) == {"fire": WANING}


@pytest.mark.rule("GH-094")
def test_consuming_is_a_choice_and_one_infusion_pays_once():
    assert infused(watched(FIERY, elements="fire").top().choose("g")) == {"fire": STRONG}
    fight = watched(f"{FIERY}. {FIERY}", elements="fire").top().choose("consume:0:fire", "g")
    assert (fight.damage_on("g"), infused(fight), fight.options) == (3, {}, ["g", "skip"])


@pytest.mark.rule("GH-094")
def test_one_icon_takes_one_element():
    fight = watched("Attack 1; consume Any: +2 Attack", elements="fire ice").top()
    assert fight.choose("consume:0:ice").options == ["g", "skip"]
    assert infused(fight) == {"fire": STRONG}


@pytest.mark.rule("GH-094")
def test_a_waning_element_will_do():
    hand = [card(FIERY, id="x"), card(id="y")]
    fight = brawl("A g", A=hero(hand=hand), g=monster(), elements="fire").finish_round()
    assert infused(fight) == {"fire": WANING}
    assert fight.choose("card:x", "top:x", "consume:0:fire", "g").damage_on("g") == 3


@pytest.mark.rule("GH-094")
def test_an_ability_that_needs_an_element_happens_only_if_it_is_consumed():
    text = "Consume Dark: Invisible, Self"
    assert watched(text).top().conditions("A") == []
    assert watched(text, elements="dark").top().choose("skip").conditions("A") == []
    fight = watched(text, elements="dark").top().choose("consume:all:dark")
    assert (fight.conditions("A"), infused(fight)) == (["invisible"], {})


@pytest.mark.rule("GH-094")
def test_a_compulsory_ability_can_be_augmented_but_not_skipped():
    fight = watched("Damage 1, all figures within 2; consume Earth: +1 Damage", elements="earth")
    assert fight.top().options == ["perform", "consume:0:earth"]
    assert fight.choose("consume:0:earth").damage_on("g") == 2


def test_an_element_can_bring_a_target_into_range():
    attacker = hero("Attack 1, Range 1; consume Air: +1 Range")
    fight = brawl("A . g", A=attacker, g=monster(), elements="air").top()
    assert fight.options == ["skip", "consume:0:air"]
    assert fight.choose("consume:0:air", "g").damage_on("g") == 1


@pytest.mark.rule("GH-095")
def test_an_element_is_not_ready_until_a_later_turn():
    fight = watched("Attack 1. Infuse Fire", FIERY).top().choose("g").bottom()
    assert fight.options == ["g", "skip"]
    assert "consume:0:fire" in fight.choose("g").top().options


@pytest.mark.rule("GH-095")
def test_an_element_made_and_consumed_in_one_turn_ends_strong():
    fight = watched("Attack 1. Infuse Fire", FIERY, elements="fire").top().choose("g").bottom()
    assert infused(fight.choose("consume:0:fire", "g")) == {"fire": STRONG}


@pytest.mark.rule("GH-096")
@pytest.mark.parametrize(
    ("paid", "damage"), [(["1:ice"], 3), (["0:fire"], 2), (["1:ice", "0:fire"], 4)]
)
def test_separate_augments_are_chosen_separately(paid, damage):
    fight = watched(
        "Attack 1; consume Fire: +1 Attack; consume Ice: +2 Attack", elements="fire ice"
    )
    fight.top().choose(*[f"consume:{each}" for each in paid], "g")
    assert fight.damage_on("g") == damage


@pytest.mark.rule("GH-096")
def test_an_augment_of_two_elements_needs_both():
    text = "Attack 1; consume Fire and Ice: +3 Attack"
    assert watched(text, elements="fire").top().options == ["g", "skip"]
    fight = watched(text, elements="fire ice").top().choose("consume:0:fire+ice", "g")
    assert (fight.damage_on("g"), infused(fight)) == (4, {})


@pytest.mark.rule("GH-097")
def test_monsters_consume_once_and_the_whole_type_gains():
    burning = monster("Attack -1; consume Fire: +1 Attack", 5)
    fight = brawl("g A h", g=burning, h=monster(type="g"), elements="fire").carry_on()
    assert (fight.damage_on("A"), infused(fight)) == (4, {})


@pytest.mark.rule("GH-097")
def test_players_pick_what_a_monsters_wild_icon_consumes():
    fight = brawl("A g", g=monster("Consume Any: Shield 1, Self", 5), elements="fire ice")
    assert (fight.decision.kind, fight.options) == ("tie", ["consume:0:fire", "consume:0:ice"])
    assert (infused(fight.choose("consume:0:ice")), fight.g.shield()) == ({"fire": STRONG}, 1)


@pytest.mark.rule("GH-097")
def test_a_type_infuses_once_after_its_last_monster():
    fight = brawl("g A h", g=monster("Attack +0. Infuse Any", 5), h=monster(type="g")).carry_on()
    assert (fight.decision.kind, fight.damage_on("A")) == ("element", 4)
    assert fight.choose("element:ice").decision.kind == "action"


@pytest.mark.rule("GH-097")
def test_a_monster_revealed_later_misses_what_its_type_consumed():
    drawing = """
        g A 1 h .
         . .   . .
    """
    shielded = monster("Shield 1, Self; consume Ice: +2 Shield", 5)
    fight = brawl(drawing, A=hero("Move 1"), g=shielded, h=monster(type="g"), elements="ice")
    fight.top().choose(fight.hex(2)).finish_round()
    gains = [line for line in fight.plain_log if "gains Shield" in line]
    assert gains == ["g gains Shield 3.", "g gains Shield 1."]
