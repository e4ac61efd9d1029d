from itertools import product

import pytest

from tablewright.engine.errors import TablewrightError
from tablewright.games.gloomhaven.positions import Position
from tablewright.games.gloomhaven.rules.focus import approach, decide, routes
from tablewright.games.gloomhaven.rules.focus_reasons import explain
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS
from tests.gloomhaven.plain_procedure import Turn, plus, random_position

HERE = (0, 0)
ROOM = list(product(range(-6, 8), range(-6, 7)))
PASSAGE = [(q, 0) for q in range(-5, 4)]
THREE = {(2, 0): 10, (1, 2): 20, (3, 1): 30}


def ring(radius):
    return [(q, r) for q, r in ROOM if max(abs(q), abs(r), abs(q + r)) == radius]


class Scene:
    """A monster at (0, 0), and its enemies by hex with their initiatives."""

    def __init__(self, enemies, *, unseen=(), keep=None, **given):
        position = {
            "floor": ROOM,
            "enemies": [{"at": at, "initiative": each} for at, each in enemies.items()],
            **given,
            "monster": {"at": HERE, "move": 2, "range": 0, "targets": 1, **given},
        }
        self.ground, self.intent = Position.model_validate(position).set_out()
        self.cells, self.hexes = self.ground.grid.cells, self.ground.grid.hexes
        self.ground.unseen = [self.cells[at] for at in unseen]
        self.intent.focus = self.cells.get(keep, -1)

    def named(self, cells):
        return [self.hexes[cell] for cell in cells]

    def outcomes(self):
        return decide(self.ground, self.intent)

    def turns(self):
        return [(self.hexes[each.to], self.named(each.attacks)) for each in self.outcomes()]

    def foci(self):
        return self.named(sorted({each.focus for each in self.outcomes()} - {-1}))

    def approach(self, to):
        return self.named(approach(self.ground, self.intent, self.cells[to]))

    def routes(self, to):
        return [self.named(each) for each in routes(self.ground, self.intent, self.cells[to])]

    def why(self):
        return explain(self.ground, self.intent, self.outcomes()[0])


def passage(enemies, **given):
    """One hex wide. Ledges of obstacles keep the walls off its corners, so that there is sight."""
    ledges = [(q, r) for q in range(-6, 5) for r in (-1, 1)]
    obstacles = ledges + given.pop("obstacles", [])
    return Scene(enemies, floor=PASSAGE + ledges, obstacles=obstacles, **given)


@pytest.mark.rule("GH-056")
def test_figures_and_obstacles_never_block_sight():
    screen = {"obstacles": [(1, -1), (1, 0), (1, 1)], "allies": [(2, -1), (2, 0), (2, 1)]}
    for area in ([], [(0, 0), (1, 0)]):
        scene = Scene({(3, 0): 10}, move=0, range=3, area=area, **screen)
        assert scene.turns() == [(HERE, [(3, 0)])]


@pytest.mark.rule("GH-124")
def test_the_focus_may_be_many_turns_away():
    scene = passage({(-5, 0): 10, (3, 0): 90}, move=1)
    assert scene.foci() == [(3, 0)]
    assert scene.turns() == [((1, 0), [])]
    assert scene.named([scene.outcomes()[0].destination]) == [(2, 0)]


@pytest.mark.rule("GH-124", "GH-128")
def test_with_no_attack_a_monster_moves_as_if_for_melee():
    assert Scene({(3, 0): 10}, move=5, range=3, targets=0).turns() == [((2, 0), [])]


@pytest.mark.rule("GH-125")
def test_focus_ties_go_to_the_nearest_and_then_the_earliest():
    assert Scene({(2, 0): 90, (-3, 0): 10}, range=3).foci() == [(2, 0)]
    assert Scene({(3, 0): 90, (-3, 0): 10}, range=3).foci() == [(-3, 0)]


@pytest.mark.rule("GH-126")
def test_the_focus_is_the_quickest_to_reach_and_not_the_nearest():
    scene = Scene({(2, 0): 10, (-3, 0): 20}, obstacles=[(1, 0), (1, 1), (2, -1)])
    assert scene.turns() == [((-2, 0), [(-3, 0)])]


@pytest.mark.rule("GH-127")
def test_with_no_route_a_monster_neither_moves_nor_attacks():
    for scene in (passage({(3, 0): 10}, allies=[(2, 0)]), Scene({})):
        assert scene.turns() == [(HERE, [])]
        assert scene.foci() == []


@pytest.mark.rule("GH-128")
def test_a_monster_moves_the_least_that_it_can():
    assert Scene({(4, 0): 10}, move=6, range=3).turns() == [((1, 0), [(4, 0)])]


@pytest.mark.rule("GH-129")
def test_an_archer_steps_back_unless_it_is_muddled():
    assert passage({(1, 0): 10}, range=3).turns() == [((-1, 0), [(1, 0)])]
    assert passage({(1, 0): 10}, range=3, muddled=True).turns() == [(HERE, [(1, 0)])]


@pytest.mark.rule("GH-129")
def test_shedding_disadvantage_on_the_focus_outranks_more_targets():
    scene = passage({(1, 0): 10, (3, 0): 20}, range=3, targets=2)
    assert scene.turns() == [((-1, 0), [(1, 0)])]


@pytest.mark.rule("GH-130")
def test_a_monster_that_cannot_attack_closes_in_or_stays_put():
    assert passage({(-5, 0): 10}).turns() == [((-2, 0), [])]
    assert passage({(-5, 0): 10}, allies=[(-1, 0), (-2, 0)]).turns() == [(HERE, [])]


@pytest.mark.rule("GH-131")
@pytest.mark.parametrize(
    ("attack", "to", "hit"),
    [
        ({"range": 3}, HERE, 1),
        ({}, (1, 0), 1),
        ({"targets": 2}, (1, 1), 2),
        ({"targets": 3}, (2, 1), 3),
    ],
)
def test_a_monster_walks_on_for_more_targets(attack, to, hit):
    assert Scene(THREE, move=3, **attack).turns() == [(to, sorted(list(THREE)[:hit]))]


@pytest.mark.rule("GH-132")
@pytest.mark.parametrize("kind", ["traps", "hazardous"])
def test_only_a_flyer_ignores_negative_hexes(kind):
    assert Scene({(2, 0): 10}, **{kind: [(1, 0)]}).turns() == [
        ((1, 1), [(2, 0)]),
        ((2, -1), [(2, 0)]),
    ]
    assert Scene({(2, 0): 10}, flying=True, **{kind: [(1, 0)]}).turns() == [((1, 0), [(2, 0)])]


@pytest.mark.rule("GH-132")
def test_a_monster_that_must_cross_traps_crosses_the_fewest():
    assert passage({(-5, 0): 20, (3, 0): 10}, traps=[(-1, 0), (1, 0), (2, 0)]).foci() == [(-5, 0)]


@pytest.mark.rule("GH-133")
def test_a_monster_crosses_a_trap_only_for_want_of_another_focus():
    assert passage({(-5, 0): 20, (3, 0): 10}, traps=[(1, 0)]).turns() == [((-2, 0), [])]
    assert passage({(3, 0): 10}, traps=[(1, 0)]).turns() == [((2, 0), [(3, 0)])]


@pytest.mark.rule("GH-134")
def test_a_monster_gives_up_its_attack_to_shun_a_trap():
    board = {"traps": [(1, 0)], "obstacles": [(0, 1)], "allies": [(1, -1)], "range": 3}
    assert Scene({(4, 0): 10}, move=2, **board).turns() == [((2, -1), [(4, 0)])]
    assert Scene({(4, 0): 10}, move=1, **board).turns() == [(HERE, [])]


@pytest.mark.rule("GH-135")
def test_further_targets_are_ranked_as_for_focus():
    enemies = {(2, 0): 90, (-3, 0): 30, (0, 3): 20, (0, -4): 10}
    assert Scene(enemies, range=4, targets=2).turns() == [(HERE, [(0, 3), (2, 0)])]


@pytest.mark.rule("GH-135")
def test_an_area_takes_in_the_most_enemies_but_never_leaves_out_the_focus():
    enemies = {(2, 0): 10, (3, 0): 20, (-3, 0): 30, (-3, 1): 40, (-4, 1): 50}
    scene = Scene(enemies, move=0, range=3, area=[(0, 0), (1, 0), (0, 1)])
    assert scene.turns() == [(HERE, [(2, 0), (3, 0)])]


@pytest.mark.rule("GH-140")
def test_every_true_tie_is_offered():
    assert Scene({(2, 0): 10, (-2, 0): 10}).turns() == [((-1, 0), [(-2, 0)]), ((1, 0), [(2, 0)])]


def test_difficult_ground_costs_a_walker_always_and_a_jumper_on_landing():
    def end(**gait):
        return passage({(-5, 0): 10}, move=3, difficult=[(-1, 0), (-3, 0)], **gait).turns()[0][0]

    assert (end(), end(jumping=True), end(flying=True)) == ((-2, 0), (-2, 0), (-3, 0))


def test_an_invisible_enemy_bars_a_walker_but_is_no_focus_or_target():
    assert passage({(3, 0): 10}, unseen=[(1, 0)]).foci() == []
    scene = Scene({(3, 0): 10}, unseen=[(2, 0)], range=3, targets=2, area=[(0, 0), (1, 0)])
    assert scene.turns() == [(HERE, [(3, 0)])]


@pytest.mark.parametrize("gait", ["jumping", "flying"])
def test_an_invisible_enemy_can_be_passed_over_but_not_landed_on(gait):
    assert Scene({(3, 0): 10}, unseen=[(1, 0)], **{gait: True}).turns() == [((2, 0), [(3, 0)])]
    assert Scene({(2, 0): 10}, unseen=[(1, 0)], move=1, **{gait: True}).turns()[0] == ((0, 1), [])


def test_a_kept_focus_stands_while_it_can_be_attacked():
    enemies = {(-5, 0): 20, (1, 0): 10}
    assert passage(enemies, keep=(-5, 0)).turns() == [((-2, 0), [])]
    assert passage(enemies, keep=(-5, 0), allies=[(-4, 0)]).foci() == [(1, 0)]
    assert passage(enemies, keep=(-3, 0)).foci() == [(1, 0)]


def test_many_targets_among_many_tied_enemies_are_not_listed_needlessly():
    crowd = dict.fromkeys(ring(5), 10)
    assert Scene(crowd, move=0, range=5, targets=30).turns() == [(HERE, sorted(crowd))] * 30
    ranked = {at: number for number, at in enumerate(ring(5))}
    assert Scene(ranked, range=9, targets=15).turns() == [(HERE, ring(5)[:15])]


def test_an_answer_too_long_to_list_is_refused():
    with pytest.raises(TablewrightError, match="too many to list"):
        Scene(dict.fromkeys(ring(5), 10), range=5, targets=15).outcomes()


def test_an_escort_approaches_any_cell_even_a_taken_one():
    assert passage({}).approach((3, 0)) == [(2, 0)]
    assert passage({}, move=5).approach((3, 0)) == [(3, 0)]
    assert passage({}, move=5, allies=[(3, 0)]).approach((3, 0)) == [(2, 0)]
    assert passage({(3, 0): 10}, move=5).approach((3, 0)) == [(2, 0)]
    assert passage({}, move=5, obstacles=[(3, 0)], jumping=True).approach((3, 0)) == [(2, 0)]
    assert Scene({}, move=1).approach((2, 2)) == [(0, 1), (1, 0)]


def test_an_escort_with_no_route_or_no_need_stays():
    assert passage({(2, 0): 10}).approach((3, 0)) == [HERE]
    assert passage({}).approach(HERE) == [HERE]


def test_routes_differ_only_in_the_negative_hexes_suffered():
    assert Scene({}).routes(HERE) == [[]]
    assert len(Scene({}).routes((2, 2))) == 1
    assert Scene({}, traps=[(1, 0)]).routes((1, 1)) == [[(0, 1), (1, 1)]]
    assert Scene({}, traps=list(DIRECTIONS)).routes((1, 1)) == [[(0, 1), (1, 1)], [(1, 0), (1, 1)]]
    assert len(Scene({}, traps=list(DIRECTIONS), jumping=True).routes((1, 1))) == 1
    assert passage({(1, 0): 10}).routes((2, 0)) == []


@pytest.mark.parametrize(
    ("code", "scene"),
    [
        ("none", Scene({})),
        ("only", Scene({(3, 0): 10})),
        ("only", passage({(2, 0): 10, (3, 0): 10})),
        ("kept", Scene({(1, 0): 10, (3, 0): 20}, keep=(3, 0))),
        ("negative", passage({(-5, 0): 20, (3, 0): 10}, traps=[(1, 0)])),
        ("movement", passage({(-5, 0): 10, (3, 0): 20})),
        ("movement", passage({(-5, 0): 10, (3, 0): 20}, traps=[(-1, 0)])),
        ("proximity", Scene({(2, 0): 20, (-3, 0): 10}, range=3)),
        ("initiative", Scene({(3, 0): 20, (-3, 0): 10})),
        ("tie", Scene({(3, 0): 10, (-3, 0): 10})),
    ],
)
def test_the_rule_that_chose_the_focus_is_named(code, scene):
    assert scene.why()[0] == code


@pytest.mark.parametrize(
    ("code", "scene"),
    [
        ("none", Scene({})),
        ("stays", Scene({(1, 0): 10})),
        ("negative", Scene({(2, 0): 10}, traps=[(1, 0)])),
        ("negative", Scene({(2, 0): 10}, traps=[(1, 0)], move=1)),
        ("disadvantage", Scene({(1, 0): 10}, range=3)),
        ("disadvantage", Scene({(1, 0): 10, (-1, 0): 20}, range=4, targets=2)),
        ("targets", Scene(THREE, move=3, targets=3)),
        ("nearest", Scene({(3, 0): 10})),
        ("nearest", passage({(3, 0): 10}, traps=[(1, 0)])),
        ("approach", Scene({(6, 0): 10})),
        ("stuck", passage({(-5, 0): 10}, allies=[(-1, 0), (-2, 0)])),
    ],
)
def test_the_rule_that_chose_the_hex_is_named(code, scene):
    assert scene.why()[1] == code


def check_against_the_plain_procedure(seed):
    position = random_position(seed)
    plain = Turn(position)
    ground, intent = Position.model_validate(position).set_out()
    hexes = dict(enumerate(ground.grid.hexes))
    outcomes = decide(ground, intent)
    assert [
        (hexes[each.to], tuple(map(hexes.get, each.attacks)), hexes.get(each.focus))
        for each in outcomes
    ] == plain.outcomes(), position
    for outcome in outcomes[:3]:
        assert ("none" in explain(ground, intent, outcome)) == (outcome.focus == -1)
    for stop in sorted(plain.stops)[::7]:
        cell = ground.grid.cells[stop]
        assert [hexes[each] for each in approach(ground, intent, cell)] == sorted(
            plain.toward(stop)
        )
        found = [[hexes[each] for each in route] for route in routes(ground, intent, cell)]
        assert (
            len({frozenset(plain.negative.intersection(each)) for each in found}) == len(found) > 0
        )
        for route in found:
            assert cost_of(plain, route) == plain.stops[stop]


def cost_of(plain, route):
    cost, at = (0, 0), plain.start
    for to in route:
        assert to in plain.board.neighbours(at)
        is_aloft = plain.flying or (plain.jumping and to != route[-1])
        cost, at = plus(cost, (0, 1) if is_aloft else plain.entering(to)), to
    return cost


def test_decisions_agree_with_the_plain_procedure(thorough):
    for seed in range(3000 if thorough else 150):
        check_against_the_plain_procedure(seed)
