"""A scenario's goal, its way to lose and its events, read against its key."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tablewright.games.gloomhaven.cards import sense
from tablewright.games.gloomhaven.cards.parsing import parse_action, parse_harm
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.cards.schema import EventEntry, ScenarioEntry, SpotEntry
from tablewright.games.gloomhaven.faults import Faults
from tablewright.games.gloomhaven.rules import scenario
from tablewright.games.gloomhaven.rules.pieces import NONE
from tablewright.games.gloomhaven.rules.scenario import Happening, Scenario, Spawn
from tablewright.packs.grammar import id_named
from tablewright.packs.problems import quoted
from tablewright.packs.text import tidy

KINDS = (
    scenario.MONSTER,
    scenario.TREASURE,
    scenario.PLATE,
    scenario.MARK,
    scenario.OBJECTIVE,
    scenario.ALLY,
)
_MORTAL = (scenario.MONSTER, scenario.OBJECTIVE, scenario.ALLY)
_NUMBER = "[1-9][0-9]?"


def kinds_of(entry: SpotEntry) -> list[str]:
    """There should be just one."""
    return [kind for kind in KINDS if getattr(entry, kind)]


class SpecialRules:
    """It goes by the entry as written, so that a fault of the map or the key has no echo here."""

    def __init__(self, entry: ScenarioEntry, monsters: Mapping[str, str], faults: Faults) -> None:
        self._entry = entry
        self._monsters = monsters
        self._faults = faults

    def upon(self, bare: Scenario) -> Scenario:
        entry, faults = self._entry, self._faults
        for letter, spot in entry.key.items():
            if spot.goes_to:
                with faults.at(f"key {letter} goes_to"):
                    self._spot(spot.goes_to, scenario.MARK)
        happenings = [self._happening(f"events {n}", it) for n, it in enumerate(entry.events, 1)]
        for door in entry.locked:
            if not any(door in each.opens for each in entry.events):
                faults.add("locked", f"no event opens door {door}; give one `opens = [{door}]`")
        ruled = replace(bare, locked="".join(map(str, entry.locked)), happenings=tuple(happenings))
        with faults.at("goal"):
            goal, of, quota = self._goal(tidy(entry.goal).removesuffix("."))
            ruled = replace(ruled, goal=goal, goal_of=of, quota=quota)
        if entry.lose:
            with faults.at("lose"):
                loss, of = self._loss(tidy(entry.lose).removesuffix("."))
                ruled = replace(ruled, loss=loss, loss_of=of)
        if entry.everyone:
            with faults.at("everyone"):
                action = parse_action(entry.everyone, Names())
                sense.require(sense.flaws_of_everyones(action))
                ruled = replace(ruled, everyone=action.abilities)
        return ruled

    def _spot(self, letter: str, *kinds: str) -> SpotEntry:
        key = self._entry.key
        fitting = [at for at, spot in key.items() if set(kinds_of(spot) or kinds) & set(kinds)]
        if letter not in fitting:
            fix = f"choose from {', '.join(fitting)}" if fitting else "add one to the key"
            wanted = " or ".join(kinds) if kinds != KINDS else "thing in the key"
            raise ValueError(f"{quoted(letter)} is not the letter of a {wanted}; {fix}")
        return key[letter]

    def _goal(self, words: str) -> tuple[str, str, int]:
        verb, _, of = words.partition(" ")
        verb = verb.lower()
        if re.fullmatch("(?i)kill all( enemies| monsters)?", words):
            return scenario.KILL_ALL, "", 0
        if verb == scenario.KILL and (found := re.fullmatch(f"({_NUMBER}) (.+)", of)):
            return scenario.CULL, id_named("monster", found[2], self._monsters), int(found[1])
        if verb == scenario.KILL:
            spot = self._spot(of, scenario.MONSTER, scenario.OBJECTIVE)
            if spot.monster and NONE in spot.ranks:
                raise ValueError(f"{quoted(of)} must be there for a party of any size")
            return verb, of, 0
        if (
            (verb == scenario.SURVIVE and re.fullmatch(_NUMBER, of))
            or (verb == scenario.ESCORT and self._spot(of, scenario.ALLY).goes_to)
            or (
                verb == scenario.LOOT
                and self._spot(of, scenario.TREASURE).treasure.lower() == scenario.GOAL
            )
        ):
            return verb, of, 0
        raise ValueError(
            "write 'kill all', 'kill B', 'kill 8 Poachers', 'survive 10', 'loot T' for a goal "
            "treasure, or 'escort E' for an ally that goes somewhere"
        )

    def _loss(self, words: str) -> tuple[str, str]:
        if found := re.fullmatch("(?i)(?:lose )?(?:if )?(?:an?y? )?monster reaches (.+)", words):
            self._spot(found[1], scenario.MARK, scenario.PLATE)
            return scenario.BREACH, found[1]
        if found := re.fullmatch("(?i)death (.+)", words):
            self._spot(found[1], scenario.ALLY, scenario.OBJECTIVE)
            return scenario.DEATH, found[1]
        if found := re.fullmatch(f"(?i)round ({_NUMBER})", words):
            return scenario.ROUND, found[1]
        raise ValueError("write 'monster reaches M', 'death E' or 'round 10'")

    def _happening(self, field: str, entry: EventEntry) -> Happening:
        faults, harm, spawns = self._faults, None, []
        when, _, of = entry.when.strip().partition(" ")
        with faults.at(f"{field} when"):
            self._check_moment(when, of)
        for door in entry.opens:
            with faults.at(f"{field} opens"):
                self._check_door(str(door))
        for number, each in enumerate(entry.spawns, 1):
            with faults.at(f"{field} spawns {number} at"):
                self._spot(each.at, *KINDS)
            breed = ""
            with faults.at(f"{field} spawns {number} monster"):
                breed = id_named("monster", each.monster, self._monsters)
            spawns.append(Spawn(each.at, breed, tuple(each.ranks)))
        with faults.at(f"{field} harm"):
            harm = parse_harm(entry.harm) if entry.harm else None
        opens = "".join(map(str, entry.opens))
        return Happening(when, of, tidy(entry.story), tuple(spawns), opens, harm, entry.penalty)

    def _check_moment(self, when: str, of: str) -> None:
        words = f"{when} {of}".strip()
        if when == scenario.PLATE:
            self._spot(of, scenario.PLATE)
        elif when == scenario.DEATH:
            self._spot(of, *_MORTAL)
        elif not re.fullmatch(f"start|door [0-9]|(round|every) {_NUMBER}", words):
            raise ValueError(
                f"is {quoted(words)}; write 'start', 'door 1', 'round 3', 'every 2', 'plate P' "
                "or 'death B'"
            )
        elif when == scenario.DOOR:
            self._check_door(of)

    def _check_door(self, digit: str) -> None:
        if digit not in self._entry.map:
            raise ValueError(f"there is no door {digit} on the map; draw it as that digit")
