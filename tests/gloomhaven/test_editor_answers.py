"""The map editor's other mode: where does this monster go?"""

import json
from itertools import pairwise, product

import pytest
from fastapi.testclient import TestClient

from tablewright.games.gloomhaven.positions import read_puzzles
from tablewright.games.gloomhaven.rules.hexes import DIRECTIONS
from tablewright.web.app import create_app
from tests.gloomhaven.plain_procedure import random_position

MONSTER = {"at": [0, 1], "move": 2, "range": 0, "targets": 1}
ROOM = {"floor": list(product(range(6), range(5))), "monster": MONSTER}


@pytest.fixture
def ask(open_tables):
    with TestClient(create_app(open_tables()), base_url="http://localhost") as client:
        yield lambda position: client.post("/games/gloomhaven/monster-move", json=position).json()


def enemies(*hexes, initiative=20):
    return [{"at": at, "initiative": initiative} for at in hexes]


def test_the_answers_are_those_of_monster_move(ask):
    for seed in range(60):
        position = random_position(seed)
        [puzzle] = read_puzzles("seeded", json.dumps(position).encode())
        wanted = {str([it["to"], it["attacks"]]) for it in puzzle.answer()["outcomes"]}
        answer = ask(position)
        given = {str([it["path"][-1], it["attacks"]]) for it in answer["choices"]}
        assert given < wanted if answer["has_more"] else given == wanted
        for choice in answer["choices"]:
            assert tuple(choice["path"][0]) == position["monster"]["at"]
            assert all((q - p, s - r) in DIRECTIONS for (p, r), (q, s) in pairwise(choice["path"]))


def test_an_answer_has_the_path_the_focus_and_the_tables_own_reasons(ask):
    both = enemies([3, 1], initiative=30) + enemies([0, 4], initiative=10)
    [choice] = ask(ROOM | {"enemies": both})["choices"]
    assert choice["path"] == [[0, 1], [0, 2], [0, 3]]
    assert (choice["focus"], choice["attacks"]) == ([0, 4], [[0, 4]])
    assert "earlier in initiative" in choice["why_focus"]
    assert choice["why_hex"] == "It moves the least that lets it attack."


def test_a_tie_gives_each_hex_where_it_may_end(ask):
    answer = ask(ROOM | {"enemies": enemies([3, 1], [0, 4])})
    assert answer["ends"] == [each["path"][-1] for each in answer["choices"]] == [[0, 3], [2, 1]]


def test_an_area_is_drawn_over_those_that_it_hits(ask):
    lancer = MONSTER | {"area": [[1, 0], [2, 0]]}
    [choice] = ask(ROOM | {"monster": lancer, "enemies": enemies([2, 1], [3, 1])})["choices"]
    assert choice["area"] == choice["attacks"] == [[2, 1], [3, 1]]


def test_an_invisible_character_bars_the_way_but_is_no_focus(ask):
    passage = {"floor": [[q, 1] for q in range(4)], "invisible": [[1, 1]]}
    [choice] = ask(ROOM | passage | {"enemies": enemies([3, 1])})["choices"]
    assert (choice["focus"], choice["path"]) == (None, [[0, 1]])


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"monster": MONSTER | {"at": [9, 9]}}, "the monster at [9, 9] is off the floor"),
        ({"monster": MONSTER | {"move": "far"}}, "monster.move should be a whole number"),
        ({"invisible": [[0, 1]]}, "are both at [0, 1]"),
        ({"floor": list(product(range(25), repeat=2))}, "at most 600 hexes"),
        ({"enemies": enemies(*product(range(1, 6), range(5)))}, "20 characters and summons"),
    ],
)
def test_a_bad_or_oversized_position_is_refused_with_its_cause(ask, changes, why):
    assert why in ask(ROOM | changes)["detail"]
