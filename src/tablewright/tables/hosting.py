"""Setting tables up, and who sits and talks at them."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from tablewright.engine.errors import IllegalChoice
from tablewright.engine.events import Json
from tablewright.engine.match import Match
from tablewright.games.definition import SetupError
from tablewright.games.lessons import begin_lesson
from tablewright.games.naming import checked_words
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.tables import files, history
from tablewright.tables.errors import NoSuchTable, NotAllowed
from tablewright.tables.faults import Guarded
from tablewright.tables.table import Company, Seat, Table, new_id, new_token
from tablewright.tables.visitor import Visitor

MAX_NAME = 80
MAX_PLAYER_NAME = 24
MAX_REMARK = 300
HOLDERS = {"host": "the host", "guest": "a friend", "bot": "a bot"}


class Hosting(Guarded):
    # Tables

    def create(
        self,
        setup: Setup,
        seed: int | None = None,
        bots: Collection[int] = (),
        orders: Collection[str] = (),
        guests: Collection[int] = (),
        has_strong_bots: bool = False,
    ) -> Table:
        match = setup.begin(secrets.randbits(64) if seed is None else seed)
        numbers = range(len(match.rules.seats))
        if any(seat not in numbers for seat in (*bots, *guests)):
            raise SetupError(f"A bot or a friend needs a seat from 0 to {numbers[-1]}.")
        if set(bots) & set(guests):
            raise SetupError("A seat can't be both a bot's and a friend's.")
        seats = [Seat(new_token(), at in bots, list(orders), at in guests) for at in numbers]
        company = Company(has_strong_bots=has_strong_bots)
        return self._add(match.rules.title, seats, setup, match, company)

    def create_lesson(self, game: str) -> Table:
        setup, match = begin_lesson(game)
        orders = definition_of(game).usual_orders
        seats = [Seat(new_token(), at > 0, list(orders)) for at in range(setup.players)]
        return self._add(match.rules.title, seats, setup, match, Company())

    def import_file(self, data: Json) -> Table:
        """As a new table, whose people all start at the host's screen."""
        setup, match, beside = files.read(data)
        seating = beside.table
        offered = definition_of(setup.game).standing_orders
        orders = {
            at: [kind for kind in offered if kind in kinds]
            for at, kinds in enumerate(seating.standing_orders)
        }
        seats = [
            Seat(new_token(), at in seating.bots, orders.get(at, []))
            for at in range(len(match.rules.seats))
        ]
        name = checked_words("A name", seating.name or match.rules.title, MAX_NAME)
        company = Company(has_strong_bots=seating.has_strong_bots)
        return self._add(name, seats, setup, match, company)

    def rematch(self, id: str) -> Table:
        """Everyone keeps their seat and their link. Asking twice must not split the company."""

        def edit(old: Table) -> Table | None:
            if old.company.campaign:
                raise NotAllowed("This game is part of a campaign, whose page starts the next.")
            if self._has_unplayed_rematch(old):
                return None
            match = old.setup.begin(secrets.randbits(64))
            company = Company(old.company.spectators, has_strong_bots=old.company.has_strong_bots)
            new = self._add(match.rules.title, old.seats, old.setup, match, company)
            return replace(old, company=replace(old.company, rematch=new.id))

        return self.keeper.get(self.keeper.change(id, edit).company.rematch)

    def _has_unplayed_rematch(self, old: Table) -> bool:
        try:
            new = self.keeper.get(old.company.rematch)
        except NoSuchTable:
            return False
        return new.seats == old.seats and not (new.match.result or any(history.entries(new.match)))

    def _add(
        self, name: str, seats: list[Seat], setup: Setup, match: Match, company: Company
    ) -> Table:
        table = Table(new_id(), name, 0, seats, setup, match, company)
        self.keeper.add(table)
        return table

    def rename(self, id: str, name: str) -> None:
        self.keeper.rename(id, checked_words("A name", name, MAX_NAME))

    def delete(self, id: str) -> None:
        self.keeper.delete(id)
        for path in files.fault_files(self.keeper.folder, id):
            path.unlink(missing_ok=True)

    # Company

    def hand_over(self, id: str, number: int, holder: str) -> Table:
        """The seat gets a new token, which ends its old link."""

        def edit(table: Table) -> Table:
            if number not in range(len(table.seats)) or holder not in HOLDERS:
                raise IllegalChoice("A seat goes to the host, a guest or a bot.")
            orders = table.seats[number].standing_orders
            after = table.with_seat(
                number, Seat(new_token(), holder == "bot", orders, holder == "guest")
            )
            if table.company.pleader == number:
                after = replace(after, company=replace(table.company, plea=""))
            if not (table.has_guests or after.has_guests):
                return after
            return after.with_remark(f"{table.name_of(number)} goes to {HOLDERS[holder]}.")

        return self.keeper.change(id, edit)

    def choose_bots(self, id: str, are_strong: bool) -> Table:
        return self.keeper.change(
            id, lambda it: replace(it, company=replace(it.company, has_strong_bots=are_strong))
        )

    def admit_spectators(self, id: str, are_admitted: bool) -> Table:
        """Either way, any old link ends."""
        token = new_token() if are_admitted else ""
        return self.keeper.change(
            id, lambda table: replace(table, company=replace(table.company, spectators=token))
        )

    def name_player(self, id: str, visitor: Visitor, name: str) -> Table:
        name = checked_words("A name", name, MAX_PLAYER_NAME)

        def edit(table: Table) -> Table:
            seats = visitor.seats(table)
            if visitor.is_host or not seats:
                raise NotAllowed("Only a guest with a seat has a name to set.")
            return table.with_seat(seats[0], replace(table.seats[seats[0]], player=name))

        return self.keeper.change(id, edit)

    def say(self, id: str, visitor: Visitor, text: str) -> None:
        text = checked_words("A message", text, MAX_REMARK)
        self.keeper.annotate(id, lambda table: table.with_remark(text, visitor.name(table)))
