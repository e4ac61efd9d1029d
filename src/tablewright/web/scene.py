"""A table as one visitor sees it: what its templates are given, and what is pushed to the page."""

from functools import cached_property

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.campaigns.state import MASTER
from tablewright.tables import history
from tablewright.tables.table import Table
from tablewright.web import logbook
from tablewright.web.company import Onlooker, company_of
from tablewright.web.rendering import render_parts
from tablewright.web.stage import stage_of

_OF_THE_SEAT = ["overlay", "dock_contents", "coach", "result"]
_OF_THE_COMPANY = ["prompt", "undo", "menu", "notices", "company", "talk"]


class Scene:
    """With a `turn`, it is the replay of a finished game."""

    def __init__(self, onlooker: Onlooker, table: Table, turn: int | None = None) -> None:
        self.table = table
        self._stage = stage_of(table, turn)
        self.template = self._stage.template
        self._onlooker = onlooker
        self._is_replay = turn is not None
        self._seats = onlooker.visitor.seats(table)
        own = [each for each in table.match.questions if each.seat in self._seats]
        asked = next((each for each in own if table.needs_a_person(each)), None)
        self._decision = asked and table.match.decision_of(asked)
        self._viewer = asked.seat if asked else next(iter(self._seats), EVERYONE)
        self._regions: dict[str, str] = {}

    @cached_property
    def view(self) -> Json:
        return self._stage.view_from(self._viewer)

    def context(self) -> Json:
        table, visitor, decision = self.table, self._onlooker.visitor, self._decision
        # With nobody else to mind, the host may take back anything.
        if visitor.is_host and not (table.has_guests or table.company.is_paid):
            undo = next(history.entries(table.match), None)
        else:
            undo = history.free_entry(table.match, self._seats)
        own = {
            "address": self._onlooker.address,
            "is_host": visitor.is_host,
            "may_correct": visitor.may_correct(table),
            "mine": self._seats,
            "standing_orders": {
                kind for each in self._seats for kind in table.seats[each].standing_orders
            },
            "viewer": self._viewer,
            "view": self.view,
            "decision": decision,
            "options": {each.id: each for each in decision.options} if decision else {},
            "undo": undo and undo.id,
            "campaign": self._campaign(),
        }
        return self._stage.context | company_of(self._onlooker, table, self._seats) | own

    def _campaign(self) -> Json | None:
        """Where this visitor's pages of it are, if the table is part of one."""
        company = self.table.company
        if not company.campaign:
            return None
        address, leads = f"/campaigns/{company.campaign}", self._onlooker.visitor.is_host
        if not leads:
            member = next((company.members[seat] for seat in self._seats), None)
            address = (
                f"/enter?back={company.campaign}" if member is None else f"{address}/as/{member}"
            )
            leads = member == MASTER
        return {"address": address, "may_settle": leads and not company.is_paid}

    def log(self) -> Json:
        lines, has_earlier = logbook.last_lines(self._stage.segments, self._seats)
        return {"lines": lines, "has_earlier": has_earlier}

    def block(self, name: str, **more: object) -> str:
        return render_parts(self.template, [name], self.context() | more)[0]

    def push(self, before: "Scene | None") -> Json:
        """The regions that differ, and the steps that led here. With no `before`, all afresh."""
        stage, steps, more = self._stage, None, {}
        names = _OF_THE_SEAT if self._is_replay else _OF_THE_SEAT + _OF_THE_COMPANY
        if before is not None and before._seats == self._seats:
            self._regions = dict(before._regions)
            if before._stage is stage:
                names, self.view = _OF_THE_COMPANY, before.view
            news = logbook.news_between(before._stage.segments, stage.segments, self._seats)
            steps = None if news is None else stage.steps(news, before._stage)
        if steps is None:
            names, more = [*names, "log"], self.log()
        own = render_parts(self.template, names, self.context() | more)
        drawn = stage.regions | dict(zip(names, own, strict=True))
        changed = {name: html for name, html in drawn.items() if self._regions.get(name) != html}
        self._regions |= {name: html for name, html in changed.items() if name != "log"}
        push: Json = {"revision": self.table.revision, "regions": changed, "steps": steps or []}
        if before is not None and "field" in before._regions and changed.pop("field", ""):
            push["patch"] = stage.patch(before._stage)
        return push
