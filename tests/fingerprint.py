"""Prints a digest of many whole games, for comparing the pure build with the compiled one.

python -m tests.fingerprint pure|compiled
"""

import hashlib
import random
import sys

from tablewright.engine import match as engine_module
from tablewright.games import saves
from tablewright.games.registry import definition_of, game_ids
from tablewright.lab.job import Player
from tablewright.lab.simulation import simulate
from tests.conformance.suite import seen_from, varied_setup


def fingerprint(game, seed):
    setup, rng, digest = varied_setup(game, seed), random.Random(seed), hashlib.sha256()
    match = setup.begin(seed)
    while match.result is None:
        question = match.questions[0]
        digest.update(seen_from(match, question.seat).encode())
        if seed % 2:
            match.let_bot_choose(question.seat, definition_of(game).heuristic_bot())
        else:
            match.choose(question.seat, rng.choice(question.options).key)
    digest.update(saves.dumps(setup, match).encode())
    tallies = [simulate(setup, bot, 2, seed, 1) for bot in ("heuristic", "random")]
    if seed < 2:
        tallies.append(simulate(setup, Player(name="search", rollouts=6), 1, seed, 1))
    return digest.hexdigest(), [(dict(each.outcomes), each.decisions) for each in tallies]


if __name__ == "__main__":
    build = "pure" if engine_module.__file__.endswith(".py") else "compiled"
    if sys.argv[1:] != [build]:
        sys.exit(f"The build in use is {build}.")
    for game in game_ids():
        for seed in range(24):
            print(game, seed, *fingerprint(game, seed))
