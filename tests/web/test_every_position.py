"""No position leaves a player at a dead end."""

import random
from itertools import count

import pytest

from tablewright.games.registry import definition_of, game_ids
from tablewright.tables.table import Seat, Table
from tablewright.tables.visitor import HOST
from tablewright.web.company import Onlooker
from tablewright.web.scene import Scene
from tablewright.web.stage import stage_of
from tests.conformance.suite import varied_setup


def patched(text, patch):
    lines = text.split("\n")
    parts = [[part] if isinstance(part, str) else lines[part[0] :][: part[1]] for part in patch]
    return "\n".join(line for part in parts for line in part)


@pytest.mark.parametrize("game", game_ids())
def test_every_position_renders_with_every_option_on_the_page(game, thorough):
    for seed in range(40 if thorough else 2):
        setup, rng = varied_setup(game, seed), random.Random(seed)
        match = setup.begin(seed)
        seats = [Seat("", False, [])] * len(match.rules.seats)
        before, regions = None, {}
        for revision in count():
            scene = Scene(Onlooker(HOST), Table("id", "name", revision, seats, setup, match.copy()))
            push = scene.push(before)
            regions |= push["regions"]
            if "patch" in push:
                regions["field"] = patched(regions["field"], push["patch"])
            assert regions["field"] == stage_of(scene.table, None).regions["field"]
            board, before = regions["overlay"] + regions["dock_contents"], scene
            if match.result is not None:
                break
            decision = match.pending()[0]
            wanted = [each.id for each in decision.options if not each.preview.get("is_pointless")]
            shown = board.replace("&gt;", ">").replace("\\u003e", ">")
            assert [id for id in wanted if f'"{id}"' not in shown] == [], decision.prompt
            if rng.random() < 0.8:
                match.let_bot_choose(decision.seat, definition_of(game).heuristic_bot())
            else:
                match.choose(decision.seat, rng.choice(decision.options).id)
