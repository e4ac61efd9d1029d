"""Prints the heuristic bot's win rate and mean rounds in each Rylio quest, by party size.

Give a number to play that many games for each cell.
"""

import sys

from tablewright.games.setup import catalogue_of, prepare
from tablewright.lab.simulation import simulate

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
SIZES = range(1, 5)

print("| Quest | Rated |", " | ".join(map(str, SIZES)), "|")
print("|---|---|" + "--:|" * len(SIZES))
for each in catalogue_of("rylio")["scenarios"]:
    tallies = [simulate(prepare("rylio", each["id"], n), "heuristic", GAMES, 1, 1) for n in SIZES]
    cells = [f"{it.outcomes['win'] / GAMES:.0%} in {it.rounds / GAMES:.1f}" for it in tallies]
    print(f"| {each['name']} | {each['difficulty']} | {' | '.join(cells)} |")
