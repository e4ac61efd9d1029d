"""Control and Grant: abilities that another figure performs."""

from tests.gloomhaven.arena import brawl, hero, item, monster


def test_a_controlled_monster_moves_and_attacks_its_own_side_from_its_own_deck():
    puppeteer = hero("Control, Range 2: Move 1 then Attack 3", draws=["-2"])
    fight = brawl("A . g . h", A=puppeteer, g=monster(), h=monster(), draws=["+1"])
    fight.top().choose("g", fight.hex(3), "h")
    assert (fight.where("g"), fight.damage_on("h")) == ((3, 0), 4)


def test_a_controlled_monster_attacks_neither_the_party_nor_itself_nor_from_afar():
    figures = {"g": monster(range=3), "h": monster(), "i": monster()}
    fight = brawl("A g h i", A=hero("Control: Attack 3"), **figures)
    assert fight.top().choose("g").options == ["h", "skip"]


def test_a_controlled_attack_has_the_monsters_traits_and_draws_retaliation():
    figures = {"g": monster(traits="Poison"), "h": monster(traits="Retaliate 2")}
    fight = brawl("A g h", A=hero("Control: Attack 3"), **figures).top().choose("g", "h")
    assert (fight.conditions("h"), fight.damage_on("g"), fight.damage_on("A")) == (["poison"], 2, 0)


def test_the_controller_gets_the_kill_and_may_consume_but_lends_no_item():
    puppeteer = hero(
        "Control: Attack 1; consume Ice: +2 Attack", items=[item("During your attack: Stun")]
    )
    fight = brawl("A g h", A=puppeteer, g=monster(), h=monster(hit_points=3), elements="ice")
    assert fight.top().choose("g").options == ["h", "consume:0:ice", "skip"]
    assert fight.choose("consume:0:ice", "h").A.tally("kills") == 1


def test_conditions_bind_the_controlled():
    figures = {"g": monster(conditions="disarm immobilize"), "h": monster()}
    fight = brawl(". g h A", A=hero("Control, Range 2: Move 1 then Attack 3"), **figures)
    assert fight.top().choose("g").decision.kind == "action"


def test_a_controlled_monster_can_be_walked_into_a_trap_and_still_takes_its_turn():
    fight = brawl(
        "A g ^", A=hero("Control: Move 1"), g=monster("Move +0"), scenario={"trap": "Damage 3"}
    )
    fight.top().choose("g", fight.hex(2))
    assert (fight.damage_on("g"), fight.finish_round().where("g")) == (3, (1, 0))


def test_each_enemy_in_scope_is_controlled_in_turn():
    fight = brawl(
        "A g h", A=hero("Control, all enemies within 2: Attack 2"), g=monster(), h=monster()
    )
    fight.top().choose("h", "g")
    assert (fight.damage_on("g"), fight.damage_on("h")) == (2, 2)


def test_an_objective_cannot_be_controlled():
    key = {"o": {"objective": "Altar", "hit_points": 5}}
    puppeteer = hero("Control, all adjacent enemies: Attack 2")
    fight = brawl("A o g", A=puppeteer, g=monster(), scenario={"key": key})
    assert fight.top().decision.kind == "action"


def test_a_granted_attack_is_the_allys_own():
    ally = hero(draws=["+2"], items=[item("During your attack: +1 Attack")])
    fight = brawl(
        "A B g", A=hero("Grant, Range 2: Attack 2", initiative=5), B=ally, g=monster(hit_points=5)
    )
    assert fight.top().options == ["B", "skip"]
    assert fight.choose("B").decision.seat == 1
    fight.choose("item:thing", "g")
    assert (fight.g, fight.B.tally("kills"), fight.A.tally("kills")) == (None, 1, 0)


def test_a_granted_move_takes_nothing_from_the_allys_turn():
    ally = hero(conditions="strengthen")
    fight = brawl("A B . .", A=hero("Grant: Move 2", initiative=5), B=ally)
    fight.top().choose("B", fight.hex(3)).bottom()
    assert (fight.where("B"), fight.conditions("B"), fight.turns) == (
        (3, 0),
        ["strengthen"],
        ["A", "B"],
    )


def test_a_kill_granted_to_a_summon_is_its_summoners():
    granter = hero("Grant, Range 3: Attack 2", initiative=20)
    fight = brawl("B A . g", A=hero("Summon Tin Terrier"), B=granter, g=monster(hit_points=1))
    fight.top().choose(fight.hex(2)).bottom().top().choose("summon-1", "g")
    assert (fight.A.tally("kills"), fight.B.tally("kills")) == (1, 0)
