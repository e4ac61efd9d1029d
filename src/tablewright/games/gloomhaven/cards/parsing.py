"""From printed text to actions, traits, traps, modifier cards and perks."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tablewright.games.gloomhaven.cards.idioms import reworded
from tablewright.games.gloomhaven.cards.reader import Reader
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.rules.pieces import Modifier, Perk, Stats
from tablewright.games.gloomhaven.rules.scenario import Harm
from tablewright.games.gloomhaven.rules.script import (
    Action,
    Rider,
)
from tablewright.packs.grammar import Grammar, TextError

GRAMMAR = Grammar(
    Path(__file__).with_name("grammar.lark"),
    {"NUMBER": "a number", "SIGNED": "a signed number", "SUMMON": "summon", "AREA": "area"},
    ["action", "traits", "harm", "perk", "modifier", "word"],
)
_BY_HAND = re.compile(r"by hand: *(\S.*)", re.IGNORECASE | re.DOTALL)


def parse_action(text: str, names: Names) -> Action:
    if by_hand := _BY_HAND.fullmatch(text):
        return Action(manual=by_hand[1])
    try:
        action: Action = GRAMMAR.read(text, "action", Reader(names))
    except TextError:
        if (usual := reworded(text)) is None:
            raise
        action = GRAMMAR.read(usual, "action", Reader(names))
    return action


def parse_traits(text: str, stats: Stats, names: Names) -> Stats:
    for changes in GRAMMAR.read(text, "traits", Reader(names)) if text else []:
        if isinstance(changes, Rider):
            stats = replace(stats, riders=(*stats.riders, changes))
        elif isinstance(changes, int):
            stats = replace(stats, immunities=stats.immunities | changes)
        else:
            stats = replace(stats, **changes)
    return stats


@lru_cache(maxsize=1024)
def parse_harm(text: str) -> Harm:
    harm: Harm = GRAMMAR.read(text, "harm", Reader(Names()))
    return harm


@lru_cache(maxsize=1024)
def parse_perk(text: str) -> Perk:
    """With no id or name yet."""
    perk: Perk = GRAMMAR.read(text, "perk", Reader(Names()))
    return perk


def parse_modifier(text: str) -> Modifier:
    modifier: Modifier = GRAMMAR.read(text, "modifier", Reader(Names()))
    return modifier
