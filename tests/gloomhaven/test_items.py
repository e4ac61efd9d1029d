import pytest

from tests.gloomhaven.arena import brawl, card, hero, item, monster

SHARP = "During your attack: +1 Attack"


def armed(text, *items, does="Loot 0", draws=(), **traits):
    return brawl("A g", A=hero(text, items=items, **traits), g=monster(does), draws=draws)


@pytest.mark.rule("GH-118")
def test_any_number_of_items_may_be_used_but_only_before_the_draw():
    fight = armed("Attack 1", item(SHARP, id="x"), item(SHARP, id="y"), item(SHARP, id="z")).top()
    fight.asks_all = True
    assert fight.choose("item:x", "item:y", "g").damage_on("g") == 3
    assert "item:z" not in fight.options


@pytest.mark.rule("GH-118")
def test_an_item_may_be_used_in_the_middle_of_an_ability():
    tonic = item("During your turn: Heal 3, Self")
    fight = brawl(
        "g A h", A=hero("Attack 1, Target 2", items=[tonic], hit_points=5), g=monster(), h=monster()
    )
    fight.top().choose("g", "item:thing", "h")
    assert (fight.A.hit_points, fight.damage_on("h")) == (8, 1)


@pytest.mark.rule("GH-118")
@pytest.mark.parametrize(
    ("text", "offered"),
    [("Attack 1", "melee"), ("Attack 1, Range 2", "ranged"), ("Move 1", "move")],
)
def test_an_item_is_offered_only_when_its_text_allows(text, offered):
    items = [
        item("During your melee attack: Stun", id="melee"),
        item("During your ranged attack: Stun", id="ranged"),
        item("During your move: Jump", id="move"),
    ]
    options = brawl(". A g", A=hero(text, items=items), g=monster()).top().options
    assert [each for each in options if each.startswith("item")] == [f"item:{offered}"]


@pytest.mark.rule("GH-118")
def test_boots_lengthen_a_move():
    fight = brawl("A . . . .", A=hero("Move 1", items=[item("During your move: +2 Move")])).top()
    assert fight.choose("item:thing").options == [*map(fight.hex, (1, 2, 3)), "skip"]


@pytest.mark.rule("GH-118")
def test_an_item_that_gives_disadvantage_is_used_before_the_draw():
    armour = item("When you are attacked: Disadvantage")
    fight = armed("Loot 0", armour, does="Attack +0", draws=["+2", "-1"]).top().bottom()
    assert (fight.decision.kind, fight.game.decks[-1].discard) == ("evade", [])
    assert fight.choose("item:thing").damage_on("A") == 1


@pytest.mark.rule("GH-079")
@pytest.mark.rule("GH-118")
@pytest.mark.parametrize(("does", "damage"), [("Attack +1", 1), ("Attack +1, Pierce 1", 2)])
def test_an_item_shields_once_the_damage_is_known(does, damage):
    fight = armed("Loot 0", item("When an attack damages you: Shield 2"), does=does).top().bottom()
    assert fight.choose("item:thing").damage_on("A") == damage


@pytest.mark.rule("GH-102")
def test_an_items_shield_is_no_use_against_plain_damage():
    shield = item("When an attack damages you: Shield 2")
    fight = armed("Loot 0", shield, does="Damage 6, all adjacent enemies").top().bottom()
    assert (fight.decision.kind, "item:thing" in fight.options) == ("damage", False)


@pytest.mark.rule("GH-119")
@pytest.mark.parametrize(("use", "left"), [("spent", []), ("consumed", ["thing"])])
def test_a_long_rest_readies_a_spent_item_but_not_a_consumed_one(use, left):
    fight = armed("Attack 1. Attack 1", item(SHARP, use)).top().choose("item:thing", "g")
    assert fight.options == ["g", "skip"]
    assert fight.finish_round().A.used == ["thing"]
    assert fight.choose("long-rest").finish_round().A.used == left


@pytest.mark.rule("GH-119")
@pytest.mark.parametrize("use", ["spent", "consumed"])
def test_a_refresh_readies_an_item(use):
    fight = armed(f"Attack 1. Refresh all {use} items, Self. Attack 1", item(SHARP, use)).top()
    assert fight.choose("item:thing", "g", "item:thing", "g").damage_on("g") == 4


@pytest.mark.rule("GH-119")
def test_an_unmarked_item_works_once_on_every_attack():
    fight = armed("Attack 1. Attack 1", item(SHARP, "")).top()
    assert fight.choose("item:thing").options == ["g", "skip"]
    assert fight.choose("g", "item:thing", "g").damage_on("g") == 4


@pytest.mark.rule("GH-120")
def test_an_items_charges_go_unasked_and_the_last_spends_it():
    coat = item("2 charges: Shield 1")
    fight = armed("Loot 0", coat, does="Attack -1. Attack +0. Attack +0").finish_round()
    assert (fight.damage_on("A"), fight.A.used) == (0 + 1 + 2, ["thing"])


@pytest.mark.rule("GH-120")
def test_a_long_rest_gives_a_spent_item_all_its_charges_again():
    shirt = item("2 charges: Retaliate 1")
    fight = armed("Loot 0", shirt, does="Attack -2. Attack -2. Attack -2", discard=[card()])
    fight.finish_round().choose("long-rest").finish_round()
    assert fight.damage_on("g") == 2
    assert fight.finish_round().damage_on("g") == 4
