"""One table at one revision. It never changes, so any thread may read it."""

import secrets
from dataclasses import asdict, dataclass

from tablewright.engine.decisions import Decision
from tablewright.engine.match import Match
from tablewright.games.setup import Setup
from tablewright.store.tables import Heading
from tablewright.tables.errors import WrongSeat


@dataclass(frozen=True)
class Seat:
    token: str
    is_bot: bool
    standing_orders: list[str]  # kinds of question whose first option it always takes


@dataclass(frozen=True)
class Table:
    id: str
    name: str
    revision: int
    seats: list[Seat]
    setup: Setup
    match: Match

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_bot]

    def seat_of(self, token: str) -> int:
        for number, seat in enumerate(self.seats):
            if secrets.compare_digest(seat.token.encode(), token.encode()):
                return number
        raise WrongSeat("That token is for no seat at this table.")

    def needs_a_person(self, decision: Decision) -> bool:
        """A standing order takes the first option, but never one that carries a warning."""
        seat = self.seats[decision.seat]
        if seat.is_bot or decision.kind not in seat.standing_orders:
            return not seat.is_bot
        return bool(decision.options[0].preview["warning"])

    def beside(self, seat: int) -> list[int]:
        """The people on that seat's side: the party, or whoever sits against it."""
        is_party = seat < self.setup.players
        return [each for each in self.people if (each < self.setup.players) == is_party]

    def heading(self) -> Heading:
        result = self.match.result
        summary = {
            "game": self.setup.game,
            "title": self.match.rules.title,
            "names": self.match.rules.seats,
            "round": self.match.round,
            "outcome": result and result.outcome,
        }
        return Heading(self.id, self.name, self.revision, [*map(asdict, self.seats)], summary)
