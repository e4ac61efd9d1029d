"""Prints the heuristic bot's win rate in each Gloomhaven scenario, at level 1 on Normal.

Every party of each size plays an equal share of the games. An argument replaces their number.
"""

import sys
from itertools import combinations

from tablewright.games.setup import content_of, prepare, stack_packs
from tablewright.lab.simulation import Tally, simulate

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 300
SIZES = range(2, 5)
LIBRARY = content_of("gloomhaven", stack_packs("gloomhaven"))


def play(scenario: str, size: int) -> Tally:
    parties = list(combinations(LIBRARY.classes, size))
    total = Tally()
    for seed, party in enumerate(parties, 1):
        setup = prepare("gloomhaven", scenario, size, {"classes": list(party)})
        total.add(simulate(setup, "heuristic", max(1, GAMES // len(parties)), seed, 1))
    return total


print("| Scenario | Goal |", " | ".join(map(str, SIZES)), "| Rounds |")
print("|---|---|" + "--:|" * (len(SIZES) + 1))
for each in LIBRARY.scenarios.values():
    tallies = [play(each.id, size) for size in SIZES]
    rates = " | ".join(f"{tally.outcomes['win'] / tally.games:.0%}" for tally in tallies)
    rounds = sum(tally.rounds for tally in tallies) / sum(tally.games for tally in tallies)
    print(f"| {each.name} | {each.goal} | {rates} | {rounds:.1f} |", flush=True)
