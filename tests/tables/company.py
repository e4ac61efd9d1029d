"""A table with guests, and a game in which seats take turns."""

from tablewright.engine.events import Event
from tablewright.engine.questions import Choice
from tablewright.games.setup import prepare
from tablewright.tables import history
from tablewright.tables.visitor import HOST, Visitor
from tests.toy import Toy


class Stroll(Toy):
    """Each seat in turn walks, rolls a die and is asked where to, or wins on the spot."""

    def advance(self):
        self.next_round()
        for seat in range(len(self.hands)):
            deed = self.ask(seat, "deed", [Choice(each) for each in ("walk", "roll", "win")]).key
            if deed == "win":
                self.finish("win", "The stroll is over")
            rolled = self.rng.below(10**6) if deed == "roll" else 0
            self.tell(Event(deed, f"Seat {seat}: {deed} {rolled}.", {}, reveals=deed == "roll"))
            self.ask(seat, "way", [Choice("left"), Choice("right")])


class Company:
    """The host has seat 0, and guests have the rest."""

    def __init__(self, tables, game="toy", players=3, **options):
        setup = prepare(game, players=players, options=options)
        self.tables = tables
        self.id = tables.create(setup, 1, guests=range(1, len(setup.rules().seats))).id
        self.people = [HOST, *(Visitor(seat.token) for seat in self.table.seats[1:])]

    @property
    def table(self):
        return self.tables.keeper.get(self.id)

    @property
    def match(self):
        return self.table.match

    def choose(self, seat, *options):
        """The first option, unless told otherwise. Returns the decision's id."""
        (decision,) = [each for each in self.match.pending() if each.seat == seat]
        first, *then = options or [decision.options[0].id]
        self.tables.choose(self.id, self.people[seat], decision.id, first, then)
        return decision.id

    def go_back(self, seat, entry):
        """Says whether it went back."""
        return not history.find(self.tables.go_back(self.id, self.people[seat], entry).match, entry)

    def asked(self):
        return [(each.seat, each.kind) for each in self.match.questions]

    def told(self, *seats):
        entries = history.seen_entries(self.match, seats)
        return [history.told_of(self.match, each, seats) for each in entries]
