from tests.conformance.correcting import choices, correct
from tests.gloomhaven.arena import arena, card, hero, item, monster


def corrected(fight, *changes):
    for key, value in changes:
        correct("gloomhaven", fight.match, key, value)
    return fight


def at(fight, q):
    return fight.hex(q).removeprefix("hex:")


def test_hit_points_conditions_and_elements_are_set():
    fight = arena("A . g", g=monster())
    corrected(fight, (f"{fight.g.key}:hit-points", 3), ("elements:fire", "waning"))
    corrected(fight, *[("hero-1:gains", each) for each in ("poison", "muddle", "curse")])
    assert (fight.g.hit_points, fight.board.elements["fire"], fight.board.curses[0]) == (3, 1, 9)
    corrected(fight, ("hero-1:is-rid-of", "poison"), ("hero-1:is-rid-of", "curse"))
    assert (fight.conditions("A"), fight.board.curses[0]) == (["muddle"], 10)


def test_a_monster_at_no_hit_points_drops_money_and_one_removed_does_not():
    fight = arena("A g h", g=monster(), h=monster(initiative=60))
    corrected(fight, (f"{fight.g.key}:hit-points", 0), (f"{fight.h.key}:remove", "yes"))
    assert (fight.board.monsters(), sum(fight.board.money.values())) == ([], 1)


def test_an_exhausted_character_is_brought_back_able_to_go_on():
    fight = corrected(arena("A B .", B=hero(initiative=20)), ("hero-2:hit-points", 0))
    assert fight.B.is_exhausted
    corrected(fight, ("hero-2:bring-back", at(fight, 2))).finish_round()
    assert (fight.where("B"), fight.B.hit_points) == ((2, 0), 1)
    assert [each.seat for each in fight.match.questions] == [0, 1]


def test_a_figure_goes_only_to_a_free_hex_that_is_revealed():
    fight = arena("A g . # 1 .\n # #", g=monster())
    assert list(choices("gloomhaven", fight.match)["hero-1:place"]) == [at(fight, 2)]
    assert corrected(fight, ("hero-1:place", at(fight, 2))).where("A") == (2, 0)


def test_another_monster_draws_a_card_acts_and_must_be_killed_too():
    fight = arena("A . . g", g=monster(), scenario={"goal": "kill all"})
    assert corrected(fight, (f"{fight.g.key}:hit-points", 0)).board.verdict == "win"
    corrected(fight, ("elite:g", at(fight, 2))).finish_round()
    (newcomer,) = fight.board.monsters()
    assert newcomer.rank == "elite"
    assert newcomer.name in fight.turns
    assert fight.result is None


def test_cards_and_items_change_places():
    fight = arena("A .", A=hero(lost=[card(id="gone")], items=[item("During your turn: Loot 1")]))
    for move in ("lost-pile-to-hand", "hand-to-discard-pile"):
        corrected(fight, (f"hero-1-cards:{move}", "gone"))
    assert ([each.id for each in fight.A.discard], fight.A.lost) == (["gone"], [])
    assert corrected(fight, ("hero-1-cards:item-used-up", "thing")).A.used == ["thing"]
    assert corrected(fight, ("hero-1-cards:item-refreshed", "thing")).A.used == []


def test_another_seats_hand_is_not_listed():
    match = arena("A B", B=hero(initiative=20, hand=[card(id="secret")])).match
    assert "secret" not in repr(choices("gloomhaven", match, [0]))
    assert "secret" in repr(choices("gloomhaven", match, [1]))
