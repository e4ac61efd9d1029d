"""Fits the `WEIGHTS` of a game's search guide to the heuristic bot's own games.

python benchmarks/fit_guide.py GAME [GAMES]

A logistic regression of winning on the guide's `features`, read as each round begins, over every
scenario, party size and ready-made character. A fifth of the games are held out to check it.
"""

import random
import sys

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from tablewright.engine.bot import Playout
from tablewright.games.registry import definition_of
from tablewright.games.setup import catalogue_of, content_of, prepare, stack_packs

RIDGE = 1e-4


def positions(game, numbers):
    """The features of each position, and whether its game was won."""
    definition = definition_of(game)
    guide, measures = definition.guide(), definition.measures
    roster = measures.roster(content_of(game, stack_packs(game)))
    scenarios = [each["id"] for each in catalogue_of(game)["scenarios"]]
    rows, wins = [], []
    for number in numbers:
        rng = random.Random(number)
        party = rng.sample(roster, rng.choice(definition.players))
        rules = prepare(game, rng.choice(scenarios), len(party), measures.seating(party)).rules()
        state = rules.start(number)
        state.asker = Playout([guide.bot] * len(rules.seats))
        while state.result is None:
            before = state.round
            state.run_segment()
            if state.round > before and state.result is None:
                rows.append(guide.features(state))
        wins += [state.result.outcome == "win"] * (len(rows) - len(wins))
    return np.array(rows), np.array(wins, float)


def loss(weights, rows, wins):
    odds = rows @ weights
    value = np.mean(np.logaddexp(0, odds) - wins * odds) + RIDGE * weights @ weights
    return value, rows.T @ (expit(odds) - wins) / len(wins) + 2 * RIDGE * weights


def main(game, games):
    rows, wins = positions(game, range(games * 4 // 5))
    weights = minimize(loss, np.zeros(rows.shape[1]), (rows, wins), jac=True).x
    print("WEIGHTS =", [round(float(each), 3) for each in weights])
    rows, wins = positions(game, range(games * 4 // 5, games))
    chances = expit(rows @ weights)
    brier = np.mean((chances - wins) ** 2)
    print(f"Held out: Brier score {brier:.3f}, against {wins.var():.3f} for a constant guess")
    for low in range(0, 100, 20):
        band = (low <= 100 * chances) & (100 * chances < low + 20)
        if band.any():
            print(f"  said {chances[band].mean():4.0%}, won {wins[band].mean():4.0%}: {band.sum()}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 3000)
