import io
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from tablewright.cli.main import main
from tablewright.games.gloomhaven import positions
from tablewright.games.gloomhaven.rules.grid import Grid

KNOWN = Path(__file__).parents[3] / "shared" / "monster-ai"
MONSTER = {"at": [0, 1], "move": 2, "range": 0, "targets": 1}
POSITION = {
    "id": "den",
    "floor": [[q, r] for q, r in product(range(4), range(2))],
    "traps": [[1, 0]],
    "enemies": [{"at": [2, 1], "initiative": 20}],
    "monster": MONSTER,
}
ANSWER = {"id": "den", "outcomes": [{"to": [1, 1], "attacks": [[2, 1]]}]}


def line(**changes):
    return json.dumps(POSITION | changes) + "\n"


def json_lines(text):
    return [json.loads(each) for each in text.splitlines()]


def known(name):
    if not (KNOWN / name).is_file():
        pytest.skip(f"the known answers are not beside the repository, in shared/monster-ai/{name}")
    return KNOWN / name


@pytest.fixture
def run(monkeypatch, capsys):
    def run(given="", file="-"):
        data = given.encode() if isinstance(given, str) else given
        monkeypatch.setattr(sys, "argv", ["tablewright", "monster-move", str(file)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as exit:
            main()
        return subprocess.CompletedProcess(file, exit.value.code, *capsys.readouterr())

    return run


@pytest.mark.shared
@pytest.mark.parametrize("name", ["public.jsonl", "generated.jsonl"])
def test_every_known_turn_is_answered_exactly(run, name):
    cases = json_lines(known(name).read_text())
    answers = json_lines(run(file=known(name)).stdout)
    assert answers == [{"id": case["id"], "outcomes": case["outcomes"]} for case in cases]


@pytest.mark.shared
def test_every_known_view_is_seen_exactly():
    for board in json_lines(known("sight.jsonl").read_text()):
        walls = [(tuple(a), tuple(b)) for a, b in board.get("thin_walls", [])]
        grid = Grid([tuple(at) for at in board["floor"]], walls)
        for view in board["views"]:
            eye = grid.cells[tuple(view["from"])]
            seen = [list(grid.hexes[c]) for c in grid.floor if c != eye and grid.sees(eye, c)]
            assert sorted(seen) == sorted(view["visible"]), board["id"]


def test_each_line_of_a_file_is_answered_in_order(run, tmp_path):
    nameless = json.dumps({key: POSITION[key] for key in ("floor", "monster")})
    (tmp_path / "turns.jsonl").write_text(line(outcomes="ignored") + nameless)
    result = run(file=tmp_path / "turns.jsonl")
    assert result.returncode == 0
    assert json_lines(result.stdout) == [
        ANSWER,
        {"id": None, "outcomes": [{"to": [0, 1], "attacks": []}]},
    ]


def test_tied_foci_with_one_result_give_one_outcome(run):
    enemies = [{"at": at, "initiative": 5} for at in ([1, 1], [0, 0])]
    [answer] = json_lines(run(line(enemies=enemies, monster=MONSTER | {"targets": 2})).stdout)
    assert answer["outcomes"] == [{"to": [0, 1], "attacks": [[0, 0], [1, 1]]}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_may_be_saved_in_any_usual_way(run, encoding):
    text = f"\n{line()}  \n{line()}\n".replace("\n", "\r\n")
    assert json_lines(run(text.encode(encoding)).stdout) == [ANSWER, ANSWER]


@pytest.mark.parametrize(
    "changes",
    [
        {"allies": None},
        {"monster": MONSTER | {"move": 2.0, "flying": None}},
        {"floor": POSITION["floor"][::-1] * 2, "traps": [[1, 0], [1, 0]]},
        {"obstacles": [[0, 1], [2, 1], [3, 0]], "allies": [[3, 0]]},
    ],
)
def test_harmless_oddities_are_accepted(run, changes):
    assert json_lines(run(line(**changes)).stdout) == [ANSWER]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"monster": MONSTER | {"at": [9, 9]}}, "the monster at [9, 9] is off the floor"),
        ({"allies": [[2, 1]]}, "ally 1 and enemy 1 are both at [2, 1]"),
        ({"difficult": [[9, 9]]}, "[9, 9] is in difficult, but off the floor"),
        ({"hazardous": [[1, 0]]}, "[1, 0] is in both traps and hazardous"),
        ({"thin_walls": [[[0, 0], [2, 0]]]}, "[0, 0] and [2, 0]: not neighbours"),
        ({"thin_walls": [[[0, 0], [-1, 0]]]}, "[0, 0] and [-1, 0] is off the floor"),
        ({"monster": MONSTER | {"move": -1}}, "monster.move should be greater than or equal to 0"),
        ({"monster": MONSTER | {"move": 1.5}}, "monster.move should be a whole number, not 1.5"),
        ({"monster": MONSTER | {"move": True}}, "monster.move should be a whole number, not true"),
        ({"monster": MONSTER | {"muddled": "no"}}, 'should be true or false, not "no"'),
        ({"monster": MONSTER | {"flying": True, "jumping": True}}, "both flying and jumping"),
        ({"monster": None}, "monster is missing"),
        ({"monster": []}, "monster should be an object"),
        ({"enemies": [{"at": [2, 1]}]}, "enemies[0].initiative is missing"),
        ({"traps": [[1]]}, "traps[0] should be a pair, not [1]"),
        ({"traps": [[1, 0, -1]]}, "traps[0] should be a pair"),
        ({"traps": "none"}, "traps should be a list"),
        ({"floor": [[q, 0] for q in range(2001)]}, "floor has more than the limit of 2,000"),
        ({"enemies": POSITION["enemies"] * 61}, "enemies has more than the limit of 60"),
        ({"monster": MONSTER | {"area": [[0, 1]] * 38}}, "area has more than the limit of 37"),
    ],
)
def test_an_impossible_position_is_refused_by_line_and_id(run, changes, fault):
    result = run(line() + "\n" + line(id="bad", **changes))
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("Error: standard input, line 3, id 'bad': ")
    assert fault in result.stderr


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"id": ', "line 1: is not JSON"),
        ("[1, 2]", "line 1: should be one JSON object"),
        ('{"traps": [], "traps": []}', "'traps' is given twice"),
        ('{"id": NaN}', "id should be text or a number"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        (b"PK\x03\x04", "is not text"),
    ],
)
def test_what_is_not_a_position_is_refused(run, text, fault):
    result = run(text)
    assert result.returncode == 2
    assert fault in result.stderr


def test_a_missing_or_oversized_file_is_refused(run, tmp_path, monkeypatch):
    assert "Can't read" in run(file=tmp_path / "absent.jsonl").stderr
    monkeypatch.setattr(positions, "MOST_BYTES", 2**20)
    assert "is over 1 MB" in run(line() + " " * 2**20).stderr


def test_help_loads_no_game():
    code = "import sys, tablewright.cli.main; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "tablewright.cli.games.gloomhaven" in loaded.stdout
    assert "tablewright.games.gloomhaven" not in loaded.stdout
