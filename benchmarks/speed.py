"""Measures play beside two peers, in CPU time, and prints the tables of docs/performance.md.

python benchmarks/speed.py [--passes N] [--seconds S] [GAME ...]

Needs the `bench` extra, and `tablewright accelerate` for the compiled figures. Each build runs in
a process of its own, and they and the peers take short turns, so that all meet the same machine.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import count
from statistics import median

# For each build: a peer, and the multiple of its random play that ours is to reach.
TARGETS = {
    "rite": {"compiled": ("hearts", 2), "pure": ("Catanatron", 5)},
    "rylio": {"compiled": ("hearts", 1), "pure": ("Catanatron", 3)},
    "gloomhaven": {"compiled": ("Catanatron", 3), "pure": ("Catanatron", 0.5)},
}
WAYS = ("random", "heuristic", "stepped")
RNG = random.Random(1)


# Each of these gives a function that plays a little, and returns its decisions, rounds and games.


def hearts():
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play(seed):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(RNG.choice(state.legal_actions()))
        return decisions, 0, 1

    return play


def catanatron():
    """Every action counts, forced ones too, which flatters it."""
    from catanatron import Color, Game, RandomPlayer

    def play(seed):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        return len(game.state.actions), 0, 1

    return play


def playouts(game, bot):
    """As `tablewright sim` plays them, set-up and all, a twentieth of a second at a time."""
    from tablewright.games.setup import prepare
    from tablewright.lab.simulation import simulate

    setup = prepare(game)
    games = 5
    for _ in range(2):  # the first few games are cold, and overstate the time
        games = max(1, int(0.05 * games / simulate(setup, bot, games, 0, 1).seconds))

    def play(seed):
        tally = simulate(setup, bot, games, seed, 1)
        return tally.decisions, tally.rounds, games

    return play


def stepped(name):
    import tablewright

    def play(seed):
        game, decisions = tablewright.new_game(name, seed=seed), 0
        while game.result is None:
            decision = game.pending[0]
            game.choose(decision.seat, RNG.choice(decision.options).id)
            decisions += 1
        return decisions, game.result.rounds, 1

    return play


def player_of(subject, way):
    if subject not in TARGETS:
        return {"hearts": hearts, "Catanatron": catanatron}[subject]()
    return stepped(subject) if way == "stepped" else playouts(subject, way)


def serve():
    """Answers each line, which names a subject, a way and a time, with rates a CPU-second."""
    from tablewright._native.finder import is_active

    print(json.dumps(is_active()), flush=True)
    players, seeds = {}, count(1)
    for line in sys.stdin:
        subject, way, seconds = json.loads(line)
        if (subject, way) not in players:
            players[subject, way] = player_of(subject, way)
            players[subject, way](0)
        played, began = [], time.process_time()
        while (spent := time.process_time() - began) < seconds:
            played.append(players[subject, way](next(seeds)))
        print(json.dumps([sum(each) / spent for each in zip(*played, strict=True)]), flush=True)


def start(stack, is_pure):
    """None if a compiled build is wanted and there is none."""
    process = subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"TABLEWRIGHT_PURE": str(int(is_pure))},
    )
    stack.enter_context(process)
    return process if json.loads(process.stdout.readline()) != is_pure else None


def measure(games, passes, seconds):
    rates = defaultdict(list)
    with ExitStack() as stack:
        builds = {"pure": start(stack, True), "compiled": start(stack, False)}
        turns = [("hearts", "", ""), ("Catanatron", "", "")]
        turns += [
            (it, way, build) for way in WAYS for it in games for build in builds if builds[build]
        ]
        builds[""] = start(stack, True)
        for _ in range(passes):
            for subject, way, build in turns:
                print(json.dumps([subject, way, seconds]), file=builds[build].stdin, flush=True)
                rates[subject, way, build].append(json.loads(builds[build].stdout.readline()))
    return rates


def figure(number):
    return f"{float(f'{number:.3g}'):,g}" if number < 10**6 else f"{round(number, -4):,.0f}"


def report(rates):
    for peer in ("hearts", "Catanatron"):
        each = [rate[0] for rate in rates[peer, "", ""]]
        print(f"{peer}: {figure(median(each))} decisions a second", end=" ")
        print(f"({figure(min(each))} to {figure(max(each))})")
    print("\n| Game | Build | Play | Decisions | Rounds | Games | Against the peer | Target |")
    print("|---|---|---|--:|--:|--:|--:|---|")
    for game, way, build in sorted(rates, key=lambda turn: (turn[0], turn[2])):
        if game in TARGETS:
            ours, (peer, wanted) = rates[game, way, build], TARGETS[game][build]
            ratios = [a[0] / b[0] for a, b in zip(ours, rates[peer, "", ""], strict=True)]
            times, medians = median(ratios), [figure(median(it)) for it in zip(*ours, strict=True)]
            target = f"{wanted}×, {'met' if times >= wanted else 'not met'}" * (way == "random")
            against = f"{times:.3g}× {peer}"
            print("|", " | ".join([game, build, way, *medians, against, target]), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(TARGETS))
    parser.add_argument("--passes", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="of each turn")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.serve:
        serve()
    else:
        report(measure(given.games, given.passes, given.seconds))
