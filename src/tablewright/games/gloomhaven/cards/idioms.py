"""Natural wordings, turned into the grammar's. Only text that doesn't parse as it is comes here."""

import re
from collections.abc import Callable

from tablewright.packs.text import plain, tidy

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_AILING = {
    "poisoned": "Poison",
    "wounded": "Wound",
    "immobilized": "Immobilize",
    "disarmed": "Disarm",
    "stunned": "Stun",
    "muddled": "Muddle",
}
_COUNTED = {
    "hit points you are missing": "missing hit point",
    "hexes you have moved": "hex moved",
    "adjacent enemies": "adjacent enemy",
    "adjacent allies": "adjacent ally",
    "adjacent obstacles": "adjacent obstacle",
    "conditions on the target": "condition on the target",
    "conditions on you": "condition on you",
    "lost cards": "lost card",
}
_FALLS_ON = {
    "enemy": "attack|damage|kill|mark|transfer|control|push|pull|delay|curse|"
    + "|".join(_AILING.values()),
    "ally": "heal|shield|retaliate|recover|refresh|grant|remove|strengthen|bless|regenerate",
}
_AILS = "|".join(_AILING)
_WORDS = "[^.,;:]"
_RIDERS = "[^.;:]"
_NAME = re.compile(rf"\b(?:summon|area) {_WORDS}+", re.IGNORECASE)
_MASK = "\0"


def _one_target(found: re.Match[str]) -> str:
    """It falls on one figure anyway, so all that is left is what that figure must be."""
    ability = re.split("[.:] ", found.string[: found.start()])[-1]
    if not re.match(rf"(?i)({_FALLS_ON[found['side'].lower()]})\b", ability):
        return found[0]  # it could not fall on that side, and the grammar will refuse it
    tests = [f"the target {it}" for it in _described(found["kind"])]
    tests += [f"the target has {found['frail']}"] if found["frail"] else []
    return found["riders"] + (f"; only if {' and '.join(tests)}" if tests else "")


def _all_who(found: re.Match[str]) -> str:
    return f"{found[1]}{found[3]}; only if the target {_described(found[2])[0]}"


def _described(word: str | None) -> list[str]:
    if word is None:
        return []
    return [f"has {_AILING[word.lower()]}" if word.lower() in _AILING else f"is {word}"]


_IDIOMS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"\b({'|'.join(_NUMBERS)})\b", lambda it: str(_NUMBERS.index(it[1].casefold()) + 1)),
    (r"\bwhenever\b", "when"),
    (r"(^|\. )this round, ", r"\1Round: "),
    (r"(^|\. )round: (?=(?:shield|retaliate) \d+, (?:all|self)\b)", r"\1"),
    (r"(^|\. )the next (\d+) times ", r"\1\2 charges: when "),
    (
        r"when an adjacent ally would suffer damage, you suffer it instead",
        "you suffer damage for adjacent allies",
    ),
    (
        r"look at the top (\d+) cards of your (?:attack )?modifier deck,? and "
        r"(?:put them back in any order|reorder them)",
        r"Reorder the top \1 modifier cards",
    ),
    (r"\bhazardous terrain(?: tiles?| hex(?:es)?)?", "hazards"),
    (r" in (?:an )?empty (?:adjacent )?hex(?:es)?\b", ""),
    (r"(?<=conditions) from (?:yourself|you)(?= to )", ""),
    (r"(?<=\w)(?: to| on)? the attacker\b", ", the attacker"),
    (r" from yourself\b", ", Self"),
    (r"\b(enemies|allies|figures|dies) within range\b", r"\1 within"),
    (r"(?<!enemies)(?<!allies)(?<!figures)(?<!dies) within (?:range )?(\d+)", r", Range \1"),
    (
        r"(?<!with)(?<!when)(?: (?:from|to|on))? (?:an?|1) (?:adjacent )?"
        rf"(?:(?P<kind>normal|elite|hurt|{_AILS}) )?(?P<side>enemy|ally)\b"
        rf"(?: with (?P<frail>\d+ or fewer hit points))?(?P<riders>{_RIDERS}*)",
        _one_target,
    ),
    (rf"\b(mark\b{_RIDERS}*)\. when it dies, ", r"\1: "),
    (rf"(^|[.:,] )(all {_WORDS}+?) suffer (\d+) damage", r"\1Damage \3, \2"),
    (rf"(^|[.:,] )(all {_WORDS}+?) heal (\d+)", r"\1Heal \3, \2"),
    (rf"\b(all (?:adjacent )?)(normal|elite|hurt|{_AILS}) ({_RIDERS}+)", _all_who),
    (r"(^|[.:] )suffer (\d+) damage", r"\1Damage \2, Self"),
    (r" and gain (\d+) xp\b", r", XP \1"),
    (r"(^|\. )gain (\d+) xp\b", r"\1XP \2"),
    (r"[.;] if (?:this kills the target|the target dies)[,:] ", ". If the target dies: "),
    (rf"\bis ({_AILS})\b", lambda it: f"has {_AILING[it[1].lower()]}"),
    (rf"\byou are ({_AILS})\b", lambda it: f"you have {_AILING[it[1].lower()]}"),
    (r"\byou suffered\b", "you have suffered"),
    (rf"\. if ((?:you|the target) (?!dies){_WORDS}+), ", r"; if \1: "),
    (
        rf"(\battack {_RIDERS}*)\. heal x, self, where x is the damage dealt",
        r"\1, Heal self by the damage dealt",
    ),
    (
        rf"\b(attack|move|heal|damage|shield) x\b({_RIDERS}*?), where x is the number of "
        rf"({'|'.join(_COUNTED)})",
        lambda it: f"{it[1]} 0{it[2]}, +1 {it[1]} per {_COUNTED[it[3].lower()]}",
    ),
    (
        rf"(\battack {_RIDERS}*)\. the target acts (?:last|at initiative 99)(?: this round)?",
        r"\1, Delay",
    ),
    (r"all heals are reduced by (\d+)", r"Persistent: your heals gain -\1 Heal"),
]
# Only ASCII letters fold, so whatever a pattern has matched is a key of its table.
_PATTERNS = [(re.compile(said, re.IGNORECASE | re.ASCII), meant) for said, meant in _IDIOMS]


def reworded(text: str) -> str | None:
    """None if it has no idiom. The names of summons and areas are left as they are."""
    text = plain(tidy(text))
    if _MASK in text:
        return None
    names = iter(_NAME.findall(text))
    usual = _NAME.sub(_MASK, text)
    for pattern, meant in _PATTERNS:
        usual = pattern.sub(meant, usual)
    usual = re.sub(_MASK, lambda _: next(names), usual)
    return None if usual == text else usual
