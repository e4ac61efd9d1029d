"""A table as one visitor sees it: what its templates are given, and what is pushed to the page."""

from functools import cached_property

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.registry import definition_of
from tablewright.tables import history
from tablewright.tables.table import Table
from tablewright.web import logbook
from tablewright.web.company import company_of
from tablewright.web.rendering import render_parts, template_for
from tablewright.web.requests import Visit

_OF_THE_GAME = ("bar", "field", "dock_contents", "menu", "undo")
_OF_THE_COMPANY = ("prompt", "notices", "company", "talk")
_OF_A_REPLAY = ("bar", "field", "dock_contents")


class Scene:
    """With a `turn`, it is the replay of a finished game, as that segment began."""

    def __init__(self, visit: Visit, table: Table, turn: int | None = None) -> None:
        match = table.match
        self.table = table
        self.template = template_for(table.setup.game, "table.html")
        self._visit = visit
        self._turn = turn
        self._seats = visit.visitor.seats(table)
        self._segments = match.segments if turn is None else match.segments[:turn]
        self._state = match.state if turn is None else match.segments[turn].checkpoint
        own = [each for each in match.questions if each.seat in self._seats]
        asked = next((each for each in own if table.needs_a_person(each)), None)
        self._decision = asked and match.decision_of(asked)
        self._viewer = asked.seat if asked else next(iter(self._seats), EVERYONE)
        self._regions: dict[str, str] = {}

    @cached_property
    def view(self) -> Json:
        if self._turn is None:
            return self.table.match.view(self._viewer)
        return self.table.match.rules.view(self._state, self._viewer) | {"draft": []}

    def context(self) -> Json:
        table, visitor, decision = self.table, self._visit.visitor, self._decision
        match = table.match
        # With nobody else to mind, the host may take back anything.
        if visitor.is_host and not table.has_guests:
            undo = next(history.entries(match), None)
        else:
            undo = history.free_entry(match, self._seats)
        return company_of(self._visit, table, self._seats) | {
            "game": definition_of(table.setup.game),
            "table": {"id": table.id, "name": table.name, "revision": table.revision},
            "address": self._visit.address,
            "is_host": visitor.is_host,
            "may_correct": visitor.may_correct(table),
            "mine": self._seats,
            "rivals": list(enumerate(match.rules.seats))[table.setup.players :],
            "standing_orders": {
                kind for each in self._seats for kind in table.seats[each].standing_orders
            },
            "round": self._state.round,
            "viewer": self._viewer,
            "view": self.view,
            "decision": decision,
            "options": {each.id: each for each in decision.options} if decision else {},
            "result": self._state.result,
            "has_rematch": bool(table.company.rematch),
            "undo": undo and undo.id,
            "notice": match.notice,
            "replay": self._turn is not None
            and {"turn": self._turn, "last": len(match.segments) - 1},
        }

    def log(self) -> Json:
        lines, has_earlier = logbook.last_lines(self._segments, self._seats)
        return {"lines": lines, "has_earlier": has_earlier}

    def block(self, name: str, **more: object) -> str:
        return render_parts(self.template, [name], self.context() | more)[0]

    def push(self, before: "Scene | None") -> Json:
        """The regions that differ, and the steps that led here. With no `before`, all afresh."""
        names = list(_OF_THE_GAME + _OF_THE_COMPANY if self._turn is None else _OF_A_REPLAY)
        news = None
        if before is not None and before._seats == self._seats:
            news = logbook.news_between(before._segments, self._segments, self._seats)
            self._regions = dict(before._regions)
            if self._turn is None and before.table.revision == self.table.revision:
                names, self.view = list(_OF_THE_COMPANY), before.view
        context = self.context()
        if news is None:
            names.append("log")
            context |= self.log()
        elif news and before is not None:
            context |= {"news": news, "earlier_view": before.view}
        parts = render_parts(self.template, names, context)
        drawn = dict(zip(names, parts, strict=False))
        changed = {name: html for name, html in drawn.items() if self._regions.get(name) != html}
        self._regions |= {name: html for name, html in changed.items() if name != "log"}
        lines, cues = parts[len(names) :: 2], parts[len(names) + 1 :: 2]
        steps = [
            {
                "kind": event.kind,
                "text": event.text,
                "facts": event.facts,
                "line": line,
                "shown": cue,
            }
            for (event, _), line, cue in zip(news or [], lines, cues, strict=True)
        ]
        return {"revision": self.table.revision, "regions": changed, "steps": steps}
