"""A scenario from its very start, with made-up classes, items, battle goals and monsters.

The classes are A to D, each with a hand of three from cards such as `a-one`. The letter g on the
map is a Goblin, whose hit points are 10 (20 for an elite) plus its level.
"""

from dataclasses import replace
from textwrap import dedent

from tablewright.engine.match import Match
from tablewright.games.gloomhaven.cards.goals import parse_bounds
from tablewright.games.gloomhaven.cards.parsing import parse_perk
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.gloomhaven.options import GloomhavenOptions
from tablewright.games.gloomhaven.rules.pieces import Breed, Card, Goal, HeroClass, Stats, Tactic
from tablewright.games.gloomhaven.ruleset import GloomhavenRules
from tests.gloomhaven.arena import IDLE, Fight, action, item

_LEVELS = {"one": 1, "two": 1, "three": 1, "extra": 0, "fine": 2, "good": 2, "great": 3}
_SLOTS = {
    "head": "cap helm",
    "body": "coat mail",
    "legs": "boots clogs",
    "one-hand": "axe club dirk",
    "two-hands": "pike",
    "small": "ale bun cork",
}
_PERKS = [
    ("steady", 1, "Remove two -1."),
    ("strong", 2, "Add one +2."),
    ("sturdy", 1, "Ignore negative item effects."),
    ("stoic", 1, "Ignore negative scenario effects."),
]


def outset(drawing="@ @ @ @ g", players=2, *, seed=1, scenario=None, goal_text=None, **options):
    """`scenario` has any more fields of the scenario's entry, and `options` are the game's."""
    library = _library(goal_text or "Finish with no kills.")
    fields = {"name": "Outset", "goal": "survive 99", "map": dedent(drawing).strip("\n")}
    fields |= scenario or {}
    fields["key"] = ({"g": {"monster": "Goblin"}} if "g" in drawing else {}) | fields.get("key", {})
    names = {"goblin": "Goblin"}, {id: id for id in library.items}
    library.scenarios["outset"] = build_scenario("outset", ScenarioEntry(**fields), *names)
    rules = GloomhavenRules(library, "outset", players, GloomhavenOptions(**options))
    return Fight(Match.begin(rules, seed))


def until(fight, kind):
    """Takes first options until a question of this kind comes up, or the scenario ends."""
    while fight.match.questions and fight.decision.kind != kind:
        fight.choose(fight.options[0])
    return fight


def ids(pieces):
    return sorted(each.id for each in pieces)


def told(fight, seat):
    """All that a seat is shown, as one text."""
    match = fight.match
    asked = [each for each in match.pending() if each.seat == seat]
    previews = [option.preview for each in asked for option in each.options]
    events = [event.to_json() for event in match.events([seat])]
    return repr([match.view(seat), asked, previews, events])


def _library(goal_text):
    library = Library()
    for letter in "abcd":
        cards = [
            Card(id, id, letter, level, 10 * at + ord(letter) - 80, action(IDLE), action("Move 3"))
            for at, (name, level) in enumerate(_LEVELS.items())
            for id in [f"{letter}-{name}"]
        ]
        perks = [
            replace(parse_perk(text), id=f"{letter}-{name}", name=name, boxes=boxes)
            for name, boxes, text in _PERKS
        ]
        library.cards |= {card.id: card for card in cards}
        library.classes[letter] = HeroClass(
            letter, letter.upper(), 3, tuple(range(10, 19)), tuple(cards), tuple(perks)
        )
    for slot, names in _SLOTS.items():
        for id in names.split():
            thing = item("During your move: Jump", slot=slot, id=id)
            library.items[id] = replace(thing, cost=5, penalty=2 if id == "mail" else 0)
    library.items["crown"] = replace(library.items["cap"], id="crown", name="crown", cost=31)
    for id in (f"aim-{letter}" for letter in "stuvwxyz"):
        library.goals[id] = Goal(id, id, 2, parse_bounds(goal_text))
    library.tactics["wait"] = Tactic("wait", "Wait", 90, action(IDLE), True)
    normal, elite = (tuple(Stats(base + level) for level in range(8)) for base in (10, 20))
    deck = (library.tactics["wait"],)
    library.breeds["goblin"] = Breed("goblin", "Goblin", 4, normal, elite, deck)
    return library
