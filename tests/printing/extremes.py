"""One entry of every kind, with each name and text as long as a pack may make it."""

from dataclasses import replace

from tablewright.web.printing import jobs

PROSE = "Whoever wrote this had much to say, and would Attack 3, Strike 2 or Defend 1 meanwhile. "
WIDE = "W"
LIMITS = {"name": 60, "story": 2000} | dict.fromkeys(
    ["text", "flavor", "stakes", "rules", "dark", "light", "traits"], 500
)


def filled(words, length):
    return (words * length)[: length - 3] + "End"


def stretched(value, words, key=""):
    if isinstance(value, dict):
        marked = {"is_manual": True} if "text" in value else {}
        return {key: stretched(it, words, key) for key, it in value.items()} | marked
    if key == "abilities":
        return [filled(words, 500)]
    if key in ("learns", "specials"):
        return [filled(words, 500) for _ in value]
    if isinstance(value, list):
        return [stretched(it, words) for it in value]
    return filled(words, LIMITS[key]) if key in LIMITS and isinstance(value, str) else value


def longest(game, words=PROSE):
    whole = jobs.whole_game(game)
    fullest = dict(sorted(whole.entries, key=lambda it: len(str(it))))
    entries = [(kind, stretched(entry, words)) for kind, entry in fullest.items()]
    return replace(whole, entries=entries)
