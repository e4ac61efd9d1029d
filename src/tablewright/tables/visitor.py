"""Who is acting, and what that lets them do at a table as it is now."""

import secrets
from dataclasses import dataclass, field

from tablewright.tables.errors import NotAllowed, WrongSeat
from tablewright.tables.table import Table


@dataclass(frozen=True)
class Visitor:
    """The bearer of a token or, with None, the host."""

    token: str | None = field(repr=False)

    @property
    def is_host(self) -> bool:
        return self.token is None

    def seats(self, table: Table) -> list[int]:
        """None for a spectator. A token that is no longer the table's is refused."""
        if self.token is None:
            return table.hosted
        for number, seat in enumerate(table.seats):
            if is_same_secret(seat.token, self.token):
                return [number]
        if is_same_secret(table.company.spectators, self.token):
            return []
        raise WrongSeat(
            "That link or token is for no seat at this table. The host can send a new one."
        )

    def name(self, table: Table) -> str:
        seats = self.seats(table)
        return "The host" if self.is_host else table.name_of(seats[0]) if seats else "A spectator"

    def may_correct(self, table: Table) -> bool:
        """The host may, and so may whoever sits against the party."""
        return self.is_host or any(seat >= table.setup.players for seat in self.seats(table))

    def require_host(self) -> None:
        if not self.is_host:
            raise NotAllowed("Only the host can do that.")


HOST = Visitor(None)


def is_same_secret(secret: str, offered: str) -> bool:
    return bool(secret) and secrets.compare_digest(
        secret.encode(), offered.encode(errors="replace")
    )
