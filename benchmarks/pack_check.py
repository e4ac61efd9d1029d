"""Times `pack check`, with its printing, on ever larger packs, and the workshop's preview.

Usage: python benchmarks/pack_check.py [--games GAME...] [--sizes N...]

Times are of the CPU, and leave out start-up. In a pack of unknown names, a tenth as many entries
are there to be named, and the rest name them wrongly, so that both sides of the search grow.
"""

import argparse
import csv
import io
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tablewright.cli.listing import check_pack
from tablewright.engine.errors import TablewrightError
from tablewright.games.setup import example_pack
from tablewright.tables.workbench import Work, applied

SYLLABLES = [a + b for a, b in product("bdfgklmnprtvz", "aeiou")]
VERBS = {"gloomhaven": "Attack", "rite": "Strike", "rylio": "Deal"}
NAMED = {
    "gloomhaven": ("summons", {"hit points": 3}),
    "rite": ("fiends", {"tolerance": 3, "hand": "Nip"}),
    "rylio": ("enemies", {"tier": 1, "hp": 3, "attack": 1}),
}


def name_of(n):
    n = n * 7919 + 1
    return "".join(SYLLABLES[n // 65**place % 65] for place in range(4)).capitalize()


def card(game, n, verb, summoned=None):
    """No two have the same name or text."""
    if game == "gloomhaven":
        a, b, c, d = (n // 15**place % 15 + 1 for place in range(4))
        top = f"Summon {summoned}." if summoned else f"{verb} {a}, Range {b}. Move {c}. Loot {d}."
        fields = {"class": "Brute", "level": 2, "initiative": 50, "top": top, "bottom": "Move 2."}
    else:
        a, b, c = (n // 50**place % 50 + 1 for place in range(3))
        if game == "rite":
            fields = {"color": "Red", "text": f"{verb} {a}. Defend {b}. Recover {c}."}
        else:
            text = f"{verb} {a} damage to an enemy. Gain {b} AP. Place {c} Light."
            fields = {"type": "Event", "tag": "Nature", "cost": 1, "text": text}
        if summoned:
            fields["text"] = f"Summon {summoned}."
    return {"name": name_of(n), **fields}


def sound(game, size):
    return {"cards": [card(game, n, VERBS[game]) for n in range(size)]}


def misspelt(game, size):
    return {"cards": [card(game, n, VERBS[game] + name_of(n)[:2].lower()) for n in range(size)]}


def unknown_names(game, size):
    kind, fields = NAMED[game]
    names = [f"{name_of(n)} Imp" for n in range(size // 10)]
    wrong = (f"{names[n // 10]}{'abcdefghij'[n % 10]}" for n in range(size))
    return {
        kind: [{"name": name, **fields} for name in names],
        "cards": [card(game, n, "", name) for n, name in enumerate(wrong)],
    }


def time_check(game, sheets, is_sound):
    with TemporaryDirectory() as folder:
        for kind, rows in sheets.items():
            with Path(folder, f"{kind}.csv").open("w", newline="", encoding="utf-8") as stream:
                writer = csv.DictWriter(stream, rows[0])
                writer.writeheader()
                writer.writerows(rows)
        began, failure = process_time(), ""
        with redirect_stdout(io.StringIO()):
            try:
                check_pack(Path(folder), game, as_json=False)
            except TablewrightError as error:
                print(failure := str(error))
        took = process_time() - began
    assert not failure if is_sound else failure.count("unknown") >= len(sheets["cards"]), failure
    return took


def time_preview(game):
    pack, times = example_pack(game), []
    for n in range(21):
        cells = {
            key.replace("class", "owner"): str(it) for key, it in card(game, n, VERBS[game]).items()
        }
        began = process_time()
        result = applied(game, pack, Work(kind="cards", cells=cells))
        assert result.inspection.face_of(result.source)
        times.append(process_time() - began)
    return median(times)


def main(games, sizes):
    print("| Game | Pack |", " | ".join(f"{size:,} cards" for size in sizes), "|")
    print("|---" * (len(sizes) + 2) + "|")
    previews = {game: time_preview(game) for game in games}  # which also warms each game up
    for game, make in product(games, (sound, misspelt, unknown_names)):
        times = (f"{time_check(game, make(game, size), make is sound):.2f} s" for size in sizes)
        print(f"| {game} | {make.__name__.replace('_', ' ')} |", " | ".join(times), "|", flush=True)
    print("\nPreview:", ", ".join(f"{game} {it * 1000:.0f} ms" for game, it in previews.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=VERBS, default=list(VERBS))
    parser.add_argument("--sizes", nargs="+", type=int, default=[1_000, 10_000, 20_000])
    main(**vars(parser.parse_args()))
