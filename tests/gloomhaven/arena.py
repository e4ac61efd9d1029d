"""A scenario drawn by hand, with its decks stacked.

    fight = arena("A g", A=hero("Attack 3, Pierce 2"), g=monster(traits="Shield 3"))
    fight.top().choose("g")
    assert fight.damage_on("g") == 2

The map is a scenario's, in which the letters A to D are characters and each letter given as a
`monster` is one of its own type. Figures go by their letters, in options too: `fight.g`,
`fight.choose("g")`. `fight.hex(q, r)` is the option for a hex, counted from the map's first
character at (0, 0). A hex with walls all round it sees nothing, so a map of one line is given a
second, of obstacles: a passage that can be seen along.
"""

import re
from dataclasses import replace
from itertools import count
from textwrap import dedent

from tablewright.engine.match import Match
from tablewright.engine.replay import run_forward
from tablewright.engine.rng import seeded
from tablewright.games.gloomhaven import maps
from tablewright.games.gloomhaven.cards.parsing import Names, parse_action, parse_traits
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.checkpoint import _modifier
from tablewright.games.gloomhaven.options import GloomhavenOptions
from tablewright.games.gloomhaven.rules import lasting, moves, rooms, rounds, script
from tablewright.games.gloomhaven.rules.board import STRONG
from tablewright.games.gloomhaven.rules.pieces import Breed, Card, HeroClass, Item, Stats, Tactic
from tablewright.games.gloomhaven.ruleset import GloomhavenRules
from tablewright.games.setup import content_of, stack_packs
from tablewright.packs.text import slug

LIBRARY = content_of("gloomhaven", stack_packs("gloomhaven"))
IDLE = "Loot 0"
"""An action that asks nothing and does nothing."""
_HEROES = "ABCD"
_SERIALS = count(1)


def action(text, monsters=()):
    summons = {id: each.name for id, each in (LIBRARY.companions | LIBRARY.breeds).items()}
    return parse_action(text, Names(summons | {id: id for id in monsters}, LIBRARY.shapes))


def card(top=IDLE, bottom=IDLE, initiative=10, id=None):
    id = id or f"card{next(_SERIALS)}"
    return Card(id, id, "", 1, initiative, action(top), action(bottom))


def item(text, use="spent", slot="small", id="thing"):
    return Item(id, id, slot, use, 10, 0, action(text))


def hero(top=IDLE, bottom=IDLE, initiative=10, **traits):
    """It commits two cards: "first", which leads and has the `top`, and "second", the `bottom`.

    Traits: `hand` (its other cards; 4 idle ones unless given), `discard`, `lost`, `items`,
    `hit_points`, `max_hit_points`, `conditions` ("poison wound"), `draws` (the top of its modifier
    deck, such as ["+1", "Rolling Stun", "2x", "Null"]; beneath them it is all +0), `second` (the
    other card's initiative), and `commits=False` to leave the test at card selection.
    """
    pair = [
        card(top, IDLE, initiative, "first"),
        card(IDLE, bottom, traits.get("second", 95), "second"),
    ]
    return {"pair": pair} | traits


def monster(does=IDLE, initiative=50, **traits):
    """`does` is its card every round, or a list of (text, initiative, shuffles), top first.

    Traits: `hit_points`, `max_hit_points`, `move`, `attack`, `range`, `conditions`, `standees`,
    `traits` ("Shield 1, Flying"), `ranks` ("none normal elite"), `type` to be of another letter's,
    and `boss` (more fields of its Breed).
    """
    cards = [(does, initiative, True)] if isinstance(does, str) else does
    return {"cards": cards} | traits


def arena(drawing, *, draws=(), elements="", seed=1, scenario=None, options=None, **figures):
    """`draws` stacks the monsters' modifier deck; `elements` ("fire ice") start strong;
    `scenario` has any more fields of the scenario's entry; `options` are the game's.

    With only one character drawn, the second is already exhausted.
    """
    drawing = dedent(drawing).strip("\n")
    if "\n" not in drawing:
        drawing += "\n" + " #" * len(drawing.split())
    heroes = {letter: figures.get(letter) or hero() for letter in _HEROES if letter in drawing}
    monsters = {letter: spec for letter, spec in figures.items() if letter not in _HEROES}
    library = _library(drawing, heroes, monsters, dict(scenario or {}))
    options = GloomhavenOptions(**{"level": 1} | (options or {}))
    game = (rules := GloomhavenRules(library, "arena", max(2, len(heroes)), options)).start(seed)
    board = game.board
    cells = [board.layout.marks.index(letter) for letter in heroes]
    rooms.reveal(game, sorted({board.layout.room_of[cell] for cell in cells}), cells[0])
    for figure in board.heroes:
        figure.is_exhausted = figure.seat >= len(heroes)
    for figure, hand, deck, cell, spec in zip(
        board.heroes, game.hands, game.decks, cells, heroes.values(), strict=False
    ):
        figure.cell, figure.letter = cell, board.layout.marks[cell]
        figure.discard, figure.lost = list(spec.get("discard", [])), list(spec.get("lost", []))
        hand.cards = spec["pair"] * spec.get("commits", True) + spec["hand"]
        hand.bench = []
        figure.items = list(spec.get("items", []))
        for each in figure.items:
            lasting.ready(figure, each)
        _stack(deck, spec.get("draws", ()))
    for figure in board.figures():
        spec = (heroes | monsters).get(figure.letter, {})
        figure.hit_points = spec.get("hit_points", figure.hit_points)
        figure.conditions = sum(script.CONDITIONS[c] for c in spec.get("conditions", "").split())
    _stack(game.decks[-1], draws)
    game.tactics = {
        id: list(reversed(library.breeds[id].deck)) for id in monsters if id in library.breeds
    }
    board.elements |= dict.fromkeys(elements.split(), STRONG)
    game.round = board.round = 1
    game.rng, board.phase = seeded(seed), rounds.SELECTING
    fight = Fight(Match.resume(rules, run_forward(game, [], []).segments, {}, 0))
    for seat, spec in enumerate(heroes.values()):
        for key in ("card:first", "card:second") if spec.get("commits", True) else ():
            if any(q.seat == seat and q.index_of(key) >= 0 for q in fight.match.questions):
                fight.match.choose(seat, key)
    return fight


def brawl(drawing, **terms):
    """An arena in which those tied on initiative are put in order without asking."""
    fight = arena(drawing, **terms)
    while fight.match.questions[0].kind == moves.ASK_TIE and not fight.turns:
        fight.match.choose(fight.decision.seat, fight.match.questions[0].options[0].key)
    return fight


def _stack(deck, names):
    deck.pile = [_modifier(name) for name in reversed([*names, *["+0"] * 20])]


def _library(drawing, heroes, monsters, fields):
    breeds, key = {}, fields.pop("key", {})
    for letter, spec in monsters.items():
        key = key | {
            letter: {"monster": spec.get("type", letter), "ranks": spec.get("ranks", "normal")}
        }
        if "type" not in spec:
            breeds[letter] = _breed(letter, spec, monsters)
    classes = {}
    for letter in [*heroes, "Z"]:
        spec = heroes.get(letter, {})
        spec.setdefault("hand", [card(initiative=90 + n) for n in range(4)])
        hit_points = (spec.get("max_hit_points", 10),) * 9
        classes[slug(letter)] = HeroClass(slug(letter), letter, 2, hit_points, ())
    key = key | {letter: {"mark": letter} for letter in heroes}
    entry = ScenarioEntry(
        **{"name": "Arena", "goal": "survive 99", "map": drawing, "key": key} | fields
    )
    breeds = LIBRARY.breeds | breeds
    names = [{id: each.name for id, each in kind.items()} for kind in (breeds, LIBRARY.items)]
    check, maps._check_layout = maps._check_layout, lambda layout: None  # it has no starting hexes
    try:
        built = maps.build_scenario("arena", entry, *names)
    finally:
        maps._check_layout = check
    return replace(LIBRARY, classes=classes, breeds=breeds, scenarios={"arena": built})


def _breed(letter, spec, monsters):
    numbers = [spec.get("max_hit_points", 10), spec.get("move", 2), spec.get("attack", 2)]
    stats = parse_traits(spec.get("traits", ""), Stats(*numbers, spec.get("range", 0)), Names())
    deck = tuple(
        Tactic(f"{letter}{at}", text, initiative, action(text, monsters), shuffles)
        for at, (text, initiative, shuffles) in enumerate(spec["cards"])
    )
    if "boss" in spec:
        scaled = (replace(stats, scaled=("hit_points",)),) * 8
        return Breed(letter, letter, 1, scaled, scaled, deck, is_boss=True, **spec["boss"])
    elite = replace(stats, attack=stats.attack + 1)
    return Breed(letter, letter, spec.get("standees", 6), (stats,) * 8, (elite,) * 8, deck)


class Fight:
    """Routine questions are answered for the test, unless it sets `asks_all`."""

    def __init__(self, match):
        self.match = match
        self.asks_all = False

    def __getattr__(self, letter):
        """The figure with this letter, or None once it has died."""
        figures = self.board.heroes + self.board.others
        return next((each for each in figures if each.letter == letter), None)

    @property
    def game(self):
        return self.match.state

    @property
    def board(self):
        return self.match.state.board

    @property
    def decision(self):
        return self.match.pending()[0]

    @property
    def options(self):
        """Their ids, with figures as their letters."""
        letters = {each.key: each.letter or each.key for each in self.board.figures()}
        return [letters.get(each.key, each.key) for each in self.match.questions[0].options]

    @property
    def log(self):
        return [event.text for event in self.match.events([])]

    @property
    def plain_log(self):
        """Without the monsters' standee numbers."""
        return [re.sub(r"\b([a-z]) \d\b", r"\1", line) for line in self.log]

    @property
    def turns(self):
        """The names of those who have begun a turn, in order. A monster's has its number."""
        events = [event for event in self.match.events([]) if event.kind == "turn"]
        return [e.text.removesuffix(" takes a turn.").removesuffix(" is stunned.") for e in events]

    def hex(self, q, r=0):
        first = self.board.layout.hexes[0]
        return f"hex:{first[0] + q},{first[1] + r}"

    def where(self, letter):
        first, (q, r) = (
            self.board.layout.hexes[0],
            self.board.layout.hexes[getattr(self, letter).cell],
        )
        return q - first[0], r - first[1]

    def damage_on(self, letter):
        return getattr(self, letter).missing()

    def conditions(self, letter):
        return script.condition_names(getattr(self, letter).conditions)

    @property
    def areas(self):
        """The ways to lay an area, each as the letters of those whom it catches."""
        areas = [each for each in self.match.questions[0].options if isinstance(each, moves.Area)]
        return ["".join(sorted(each.letter for each in area.targets)) for area in areas]

    def lay(self, letters):
        return self.choose(self.options[self.areas.index(letters)])

    @property
    def summons(self):
        return [each for each in self.board.others if each.owner]

    def preview(self, option):
        return self.decision.options[self.options.index(option)].preview

    def choose(self, *options):
        for option in options:
            question = self.match.questions[0]
            at = self.options.index(option)
            self.match.choose(question.seat, question.options[at].key)
            self.carry_on()
        return self

    def carry_on(self):
        """Past any routine questions, small damage included."""
        while not self.asks_all and self.match.questions:
            question = self.match.questions[0]
            if question.kind not in (moves.ASK_ROUTINE, moves.ASK_SCRATCH):
                break
            self.match.choose(question.seat, question.options[0].key)
        return self

    def top(self):
        return self.carry_on().choose("top:first")

    def bottom(self):
        return self.carry_on().choose("bottom:second")

    def finish_round(self):
        """Takes the first option, or skips where it can, until cards are next chosen."""
        round = self.match.round
        while self.match.result is None and self.match.round == round:
            is_skippable = "skip" in self.options and self.decision.kind != moves.ASK_ROUTINE
            self.choose("skip" if is_skippable else self.options[0])
        return self
