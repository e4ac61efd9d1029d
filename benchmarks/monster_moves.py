"""Times the monster decision on a file of positions, and checks the answers that the file gives.

Usage: python benchmarks/monster_moves.py FILE
"""

import json
import sys
from pathlib import Path
from time import process_time

from tablewright._native.finder import is_active
from tablewright.games.gloomhaven.positions import read_puzzles
from tablewright.games.gloomhaven.rules.focus import decide
from tablewright.packs.decoding import decode

RUNS = 3


def best_time(work):
    times = []
    for _ in range(RUNS):
        began = process_time()
        result = work()
        times.append(process_time() - began)
    return min(times), result


def main(file):
    data = Path(file).read_bytes()
    reading, puzzles = best_time(lambda: list(read_puzzles(file, data)))
    solving, answers = best_time(lambda: [puzzle.answer() for puzzle in puzzles])
    boards = [puzzle.position.set_out() for puzzle in puzzles]
    warm, _ = best_time(lambda: [decide(*board) for board in boards])

    lines = [json.loads(line) for line in decode(file, data).split("\n") if line.strip()]
    known = [pair for pair in zip(lines, answers, strict=True) if "outcomes" in pair[0]]
    wrong = [answer["id"] for line, answer in known if line["outcomes"] != answer["outcomes"]]

    print(f"Build: {'compiled' if is_active() else 'pure'}")
    print(f"Right: {len(known) - len(wrong)} of {len(known)} known answers", *wrong[:20])
    print(f"Solving {len(puzzles)} positions on fresh grids: {solving:.3f} CPU-seconds")
    print(f"Reading and checking them: {reading:.3f} CPU-seconds")
    print(f"One decision on a warm grid: {warm / max(len(boards), 1) * 1e6:.0f} microseconds")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
