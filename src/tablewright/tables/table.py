"""One table at one revision. It never changes, so any thread may read it."""

import secrets
from dataclasses import asdict, dataclass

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

    def is_automatic(self, seat: int, kind: str) -> bool:
        """Whether such a question is answered without waiting for a person."""
        return self.seats[seat].is_bot or kind in self.seats[seat].standing_orders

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
