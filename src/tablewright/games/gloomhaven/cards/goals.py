"""The text of a battle goal: "Finish with 5 or more kills and no long rests"."""

import re

from tablewright.games.gloomhaven.rules import tallies
from tablewright.games.gloomhaven.rules.pieces import Bound, Goal
from tablewright.packs.grammar import TextError, id_named
from tablewright.packs.problems import quoted
from tablewright.packs.text import slug

TALLIES = {
    tallies.KILLS: "kills",
    tallies.ELITE_KILLS: "elite kills",
    tallies.FIRST_KILL: "first kills",
    tallies.OVERKILL: f"kills with {tallies.OVERKILL_BY} damage to spare",
    tallies.MONEY: "money tokens",
    tallies.TREASURES: "treasures",
    tallies.DOORS: "doors opened",
    tallies.TRAPS_SPRUNG: "traps sprung",
    tallies.XP: "XP",
    tallies.DAMAGE_DEALT: "damage dealt",
    tallies.DAMAGE_SUFFERED: "damage suffered",
    tallies.HEALING: "hit points healed",
    tallies.SHORT_RESTS: "short rests",
    tallies.LONG_RESTS: "long rests",
    tallies.ITEMS_USED: "item uses",
    tallies.HEXES_MOVED: "hexes moved",
    tallies.ELEMENTS: "elements consumed",
    tallies.CANCELS: "blows cancelled with cards",
    tallies.CONDITIONS: "conditions inflicted",
    tallies.HIT_POINTS: "hit points",
    tallies.MISSING: "hit points missing",
    tallies.CARDS_LEFT: "cards not lost",
    tallies.EXHAUSTIONS: "exhaustions",
}
_NO_LIMIT = 1_000_000
_BOUND = re.compile(r"(?:no|([0-9]{1,3}) or (more|fewer|less)) (.+)", re.IGNORECASE)


def parse_bounds(text: str) -> tuple[Bound, ...]:
    by_slug = {slug(words): tally for tally, words in TALLIES.items()}
    bounds = []
    for part in re.split("(?i) and ", re.sub(r"(?i)^finish with |\.$", "", text)):
        found = _BOUND.fullmatch(part)
        if found is None:
            raise TextError(f"{quoted(part)} should read like '5 or more kills' or 'no kills'")
        digits, way, words = found.groups("0")
        tally = by_slug[id_named("tally", words, {k: TALLIES[v] for k, v in by_slug.items()})]
        is_floor = way.lower() == "more"
        bounds.append(
            Bound(tally, int(digits), _NO_LIMIT) if is_floor else Bound(tally, 0, int(digits))
        )
    return tuple(bounds)


def printed_goal(goal: Goal) -> str:
    def how_many(bound: Bound) -> str:
        if bound.most == _NO_LIMIT:
            return f"{bound.least} or more"
        return f"{bound.most} or fewer" if bound.most else "no"

    parts = [f"{how_many(bound)} {TALLIES[bound.tally]}" for bound in goal.bounds]
    return f"Finish with {' and '.join(parts)}."
