"""Prints the heuristic bot's win rate in each Rite encounter, as the table in docs/figures.md."""

from tablewright.games.setup import catalogue_of, prepare
from tablewright.lab.simulation import simulate

GAMES = 1000
SIZES = range(1, 7)

print("| Encounter | Rated |", " | ".join(map(str, SIZES)), "|")
print("|---|---|" + "--:|" * len(SIZES))
for each in catalogue_of("rite")["scenarios"]:
    tallies = [simulate(prepare("rite", each["id"], n), "heuristic", GAMES, 1, 1) for n in SIZES]
    rates = " | ".join(f"{tally.outcomes['win'] / GAMES:.0%}" for tally in tallies)
    print(f"| {each['name']} | {each['difficulty']} | {rates} |")
