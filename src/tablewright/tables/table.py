"""One table at one revision. It never changes, so any thread may read it."""

import secrets
from dataclasses import asdict, dataclass, field, replace

from tablewright.engine.match import Match
from tablewright.engine.questions import Question
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.store.tables import Heading, Remark
from tablewright.tables.errors import Stale, WrongSeat


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True)
class Seat:
    """One that is neither a bot's nor a guest's is played at the host's screen."""

    token: str = field(repr=False)
    is_bot: bool
    standing_orders: list[str]  # kinds of question whose first option it always takes
    is_guest: bool = False
    player: str = ""  # a guest's own name


@dataclass(frozen=True)
class Company:
    spectators: str = field(default="", repr=False)  # their token, while there is a link for them
    rematch: str = ""  # the table that followed this one
    plea: str = ""  # the entry in the history that a guest has asked to go back to
    pleader: int = 0
    campaign: str = ""
    members: list[int] = field(default_factory=list)  # of that campaign, by seat
    is_paid: bool = False  # the campaign has taken its rewards, so its history is closed
    has_strong_bots: bool = False  # the search bot plays its bots' seats, not the heuristic


@dataclass(frozen=True)
class Fault:
    """Where the rules last crashed."""

    revision: int
    file: str


@dataclass(frozen=True)
class Table:
    """`talk` and `fault` change without a new revision."""

    id: str
    name: str
    revision: int
    seats: list[Seat]
    setup: Setup
    match: Match
    company: Company = field(default_factory=Company)
    talk: tuple[Remark, ...] = ()
    fault: Fault | None = None

    @property
    def hosted(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if not (seat.is_bot or seat.is_guest)]

    @property
    def bots(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.is_bot]

    @property
    def has_guests(self) -> bool:
        return any(seat.is_guest for seat in self.seats)

    def name_of(self, seat: int) -> str:
        player, character = self.seats[seat].player, self.match.rules.seats[seat]
        return f"{player} ({character})" if player else character

    def asked_of(self, seats: list[int], decision: str) -> Question:
        for question in self.match.questions:
            if self.match.decision_ids[question.seat] == decision:
                if question.seat not in seats:
                    raise WrongSeat("That decision is another seat's.")
                return question
        raise Stale

    def needs_a_person(self, question: Question) -> bool:
        """A standing order takes the first option, but never one that carries a warning."""
        seat, match = self.seats[question.seat], self.match
        if seat.is_bot or question.kind not in seat.standing_orders:
            return not seat.is_bot
        return bool(match.rules.preview(match.state, question, question.options[0])["warning"])

    def deserves_search(self, question: Question) -> bool:
        is_strong = self.company.has_strong_bots and self.seats[question.seat].is_bot
        return is_strong and definition_of(self.setup.game).guide().breadth(question) > 1

    def could_answer_itself(self) -> bool:
        return any(
            self.seats[each.seat].is_bot or each.kind in self.seats[each.seat].standing_orders
            for each in self.match.questions
        )

    def beside(self, seat: int) -> list[int]:
        """The seats that the same person plays on that side: the party, or against it."""
        if seat not in self.hosted:
            return [seat]
        is_party = seat < self.setup.players
        return [each for each in self.hosted if (each < self.setup.players) == is_party]

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=[*self.seats[:number], seat, *self.seats[number + 1 :]])

    def with_remark(self, text: str, who: str = "") -> "Table":
        return replace(self, talk=(*self.talk, Remark(who, text)))

    def heading(self) -> Heading:
        result = self.match.result
        summary = {
            "game": self.setup.game,
            "title": self.match.rules.title,
            "names": self.match.rules.seats,
            "round": self.match.round,
            "outcome": result and result.outcome,
        }
        seats = [vars(seat) for seat in self.seats]
        return Heading(self.id, self.name, self.revision, seats, summary, asdict(self.company))
