"""The campaign's language: what something needs, what it gives, and a personal quest's goal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tablewright.games.gloomhaven.cards.goals import TALLIES
from tablewright.games.gloomhaven.rules import script, tallies
from tablewright.packs.grammar import TextError, id_named
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import plain, slug, tidy

Names = Mapping[str, Mapping[str, str]]
"""For each kind of thing that a phrase can name, the names by id."""

# In a form, N is a number, and a word in capitals is the name of that kind of thing.
_NEEDS = {
    "otherwise": "otherwise",
    "no achievement": "no achievement ACHIEVEMENT",
    "achievement": "achievement ACHIEVEMENT",
    "class": "class CLASS",
    "high reputation": "reputation N or more",
    "low reputation": "reputation N or less",
    "collective gold": "N collective gold",
    "prosperity": "prosperity level N",
    "donated": "N gold donated",
    "retirements": "N retirements",
    "completed": "N scenarios completed",
}
_GAINS = {
    "gold": "N gold each",
    "collective gold": "N collective gold",
    "xp": "N XP each",
    "checkmarks": "N checkmarks each",
    "reputation": "N reputation",
    "prosperity": "N prosperity",
    "achievement": "achievement ACHIEVEMENT",
}
_GIVES = {kind: f"Gain {form}" for kind, form in _GAINS.items()} | {
    "item": "Gain item ITEM",
    "design": "Unlock design ITEM",
    "random design": "Unlock a random design",
    "random scenario": "Unlock a random scenario",
    "scenario": "Unlock scenario SCENARIO",
    "class": "Unlock class CLASS",
    "envelope": "Open envelope ENVELOPE",
    "event": "Add event EVENT",
    "damage": "Start with N damage",
    "discards": "Start with N cards discarded",
    "penalty": "Start with N penalty cards",
    "condition": "Start with CONDITION",
}
_LOSSES = {kind: f"Lose {form}" for kind, form in _GAINS.items()}

# Counted over a career, besides a scenario's tallies
SCENARIOS_WON = "scenarios_won"
DUNGEONS_WON = "dungeons_won"
GOLD_DONATED = "gold_donated"
# Read off the sheet
GOLD_HELD = "gold_held"
ITEMS_OWNED = "items_owned"
PERKS_TAKEN = "perks_taken"

_PASSING = (tallies.HIT_POINTS, tallies.MISSING, tallies.CARDS_LEFT)
CAREER = {tally: words for tally, words in TALLIES.items() if tally not in _PASSING} | {
    tallies.CHECKMARKS: "checkmarks earned"
}
_MEASURES = CAREER | {
    each: each.replace("_", " ")
    for each in (SCENARIOS_WON, DUNGEONS_WON, GOLD_DONATED, GOLD_HELD, ITEMS_OWNED, PERKS_TAKEN)
}
_CONDITIONS = {name: name.capitalize() for name in script.CONDITIONS}


@dataclass(frozen=True)
class Phrase:
    """A loss has a negative `amount`. Where there are several `ids`, any of them will do."""

    kind: str
    amount: int
    ids: tuple[str, ...]
    text: str


def parse_needs(text: str, names: Names) -> tuple[Phrase, ...]:
    starts = r"(?:no achievement|achievement|class|reputation|prosperity|otherwise|[0-9]+) "
    return tuple(_phrase(each, _NEEDS, names) for each in _parts(text, f" and (?={starts})"))


def parse_gives(text: str, names: Names) -> tuple[Phrase, ...]:
    found = []
    for each in _parts(text, r"[.;] (?=(?:gain|lose|unlock|open|add|start) )"):
        is_loss = each.lower().startswith("lose ")
        it = _phrase(each, _LOSSES if is_loss else _GIVES, {**names, "condition": _CONDITIONS})
        if it.amount < 1 or len(it.ids) > 1:
            raise TextError(f"{quoted(each)} needs a number from 1, or one name")
        found.append(Phrase(it.kind, -it.amount if is_loss else it.amount, it.ids, it.text))
    return tuple(found)


def parse_goal(text: str, names: Names) -> tuple[Phrase, ...]:
    """Each is met once the measures that its `ids` name add up to its `amount`."""
    found = []
    for each in _parts(text, " and (?=[0-9])"):
        count, _, words = each.partition(" ")
        if not re.fullmatch("[1-9][0-9]{0,3}", count):
            raise TextError(f"{quoted(each)} should read like '12 elite kills'")
        if quarry := re.fullmatch("(?i)kills? of (.+)", words):
            ids = tuple(map(tallies.kills_of, _ids("monster", quarry[1], names)))
        else:
            by_words = {slug(it): measure for measure, it in _MEASURES.items()}
            ids = (by_words[id_named("measure", words, {slug(w): w for w in _MEASURES.values()})],)
        found.append(Phrase("goal", int(count), ids, words))
    if not found:
        raise TextError("is missing")
    return tuple(found)


def _parts(text: str, between: str) -> list[str]:
    whole = plain(tidy(text)).removesuffix(".")
    return re.split(between, whole, flags=re.IGNORECASE) if whole else []


def _phrase(text: str, forms: Mapping[str, str], names: Names) -> Phrase:
    for kind, form in forms.items():
        named = re.search(r"[A-Z]{4,}", form)
        pattern = re.sub(r"s\b", "s?", re.sub(r"\bN\b", "(?P<number>-?[0-9]{1,3})", form))
        pattern = pattern.replace(named[0], "(?P<name>.+)") if named else pattern
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            ids = _ids(named[0].lower(), found["name"], names) if named else ()
            return Phrase(kind, int(found.groupdict().get("number", 1)), ids, text)
    raise TextError(unknown("phrase", text, forms.values()))


def _ids(kind: str, words: str, names: Names) -> tuple[str, ...]:
    known = names[kind]
    listed = [words] if slug(words) in known else re.split(", or |, | or ", words)
    return tuple(id_named(kind, each, known) for each in listed)
