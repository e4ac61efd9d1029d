"""A Rite set up by hand, in which the test plays both sides."""

from dataclasses import replace
from functools import cache

from tablewright.engine.match import Match
from tablewright.engine.replay import run_forward
from tablewright.engine.rng import seeded
from tablewright.games.rite.cards.parsing import parse
from tablewright.games.rite.cards.printing import printed
from tablewright.games.rite.cards.reader import Names
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.pieces import Card, Sheet
from tablewright.games.rite.rules.rite import Rite
from tablewright.games.setup import content_of, prepare, stack_packs
from tablewright.packs.text import slug

LIBRARY = content_of("rite", stack_packs("rite"))
NAMES = Names(
    {id: each.name for id, each in LIBRARY.cards.items() if each.is_status},
    {id: each.name for id, each in LIBRARY.fiends.items()},
)
FREE = "This doesn't end your turn."
_PLACES = {"hand": list, "discard": list, "enchantments": tuple}


@cache
def card(words):
    """A card of the library by name, or a new one from its text, which is also its name."""
    if not words.endswith(".") and slug(words) in LIBRARY.cards:
        return LIBRARY.cards[slug(words)]
    does = parse(words, NAMES)
    return Card(slug(words), words, "red", does, printed(does), "", "")


def names(cards):
    return [each.name for each in cards]


def hero(name="hero", **traits):
    """`pile` lists the top card first. `fiend` names a Fiend summoned on an earlier turn."""
    return name, PARTY, traits


def foe(name="foe", **traits):
    return name, FOES, traits


def arena(*figures, seed=1, program=False, **options):
    """The start of round 1, with everyone Engaged. A side that is not given gets one dummy."""
    figures = list(figures)
    for usual in (hero(), foe(tolerance=30)):
        if all(side != usual[1] for _, side, _ in figures):
            figures.append(usual)
    figures.sort(key=lambda figure: figure[1])
    players = sum(side == PARTY for _, side, _ in figures)
    rules = prepare("rite", players=players, options={"dragon": True} | options).rules()
    usual = rules.start(seed)
    fighters, piles = [], {}
    for index, (name, side, traits) in enumerate(figures):
        seat = index if side == PARTY else PROGRAM if program else players
        fighter, piles[name] = _fighter(name, side, seat, dict(traits))
        fighters.append(fighter)
    board = Board(usual.board.terms, fighters)
    rite = Rite(seeded(seed), usual.round_limit, board, piles)
    rite.round = board.round = 1
    board.round_is_open = True
    return Fight(Match(rules, [], run_forward(rite, [], [])))


def _fighter(name, side, seat, traits):
    sheet = Sheet(name, name, "", "", (), 10)
    sheet = replace(sheet, aspect=traits.pop("aspect", ""), temper=traits.pop("temper", ""))
    fighter = Fighter(name, name, sheet, side, seat)
    fighter.engaged = True
    pile = [card(each) for each in reversed(traits.pop("pile", []))]
    if fiend_name := traits.pop("fiend", ""):
        printed_fiend = LIBRARY.fiends[slug(fiend_name)]
        fiend = Fighter("fiend", fiend_name, printed_fiend, side, seat)
        fiend.engaged = True
        fiend.hand = list(printed_fiend.deck)
        fiend.summoned_by = card(f"Summon {fiend_name}.")
        fighter.bind(fiend)
    for trait, value in traits.items():
        if trait in _PLACES:
            value = _PLACES[trait](card(each) for each in value)
        setattr(fighter, trait, value)
    fighter.statuses = tuple(it for it in pile + fighter.hand + fighter.discard if it.is_status)
    return fighter, pile


class Fight:
    """Figures are attributes: `fight.hero`, `fight.foe`, `fight.fiend`."""

    def __init__(self, match):
        self.match = Match.resume(match.rules, match.segments, {}, 0)

    def __getattr__(self, name):
        return self.match.state.board.figure(name)

    @property
    def result(self):
        return self.match.result

    @property
    def decision(self):
        return self.match.pending()[0]

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    @property
    def active(self):
        return self.match.state.board.active

    @property
    def log(self):
        return [event.text for event in self.match.events([])]

    def pile(self, name="hero"):
        """The top card first."""
        return names(reversed(self.match.state.piles[name]))

    def option(self, id):
        return next(option for option in self.decision.options if option.id == id)

    def choose(self, *options):
        for option in options:
            self.match.choose(self.decision.seat, option)
        return self

    def play(self, words, at=None, by="card"):
        """Play a card, from the hand or `by` a Fiend."""
        self._let_first_go()
        self.choose(f"{by}:{card(words).id}")
        return self.choose(at) if at else self

    def refresh(self):
        self._let_first_go()
        return self.choose("refresh")

    def pass_turns(self, turns=1):
        for _ in range(turns):
            self._let_first_go()
            self.choose(self.options[-1])
            if self.result is None and self.options[-1] == "end-turn":
                self.choose("end-turn")
        return self

    def _let_first_go(self):
        if self.decision.kind == "next":
            self.choose(self.options[0])
