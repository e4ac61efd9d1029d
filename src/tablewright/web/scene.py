"""A table as the browser sees it: what its templates are given, and what is pushed to it."""

from dataclasses import dataclass

from tablewright.engine.events import EVERYONE, REASON, Event, Json
from tablewright.games.registry import definition_of
from tablewright.tables.table import Table
from tablewright.web.rendering import render_block, template_for

_REGIONS = ("bar", "board", "menu")


@dataclass(frozen=True)
class Line:
    """One event in the log, with the reasons given for the choices that led to it."""

    event: Event
    reasons: list[Event]


class Scene:
    def __init__(self, table: Table) -> None:
        match = table.match
        pending = match.pending()
        asked = [each for each in pending if table.needs_a_person(each)]
        decision = asked[0] if asked else None
        seat = decision.seat if decision else next(iter(table.people), EVERYONE)
        self.revision = table.revision
        self.template = template_for(table.setup.game, "table.html")
        self.lines = _lines(match.events(table.people))
        self.view = match.view(seat)
        self.context = {
            "game": definition_of(table.setup.game),
            "table": {"id": table.id, "name": table.name, "revision": table.revision},
            "seats": [
                {"number": number, "name": name, "is_bot": table.seats[number].is_bot}
                for number, name in enumerate(match.rules.seats)
            ],
            "players": table.setup.players,
            "standing_orders": {
                kind for each in table.people for kind in table.seats[each].standing_orders
            },
            "round": match.round,
            "viewer": seat,
            "view": self.view,
            "decision": decision,
            "options": {each.id: each for each in decision.options} if decision else {},
            "waiting_for": [match.rules.seats[each.seat] for each in pending],
            "result": match.result,
            "can_undo": match.can_undo(past_automatic=True),
            "notice": match.notice,
            "lines": self.lines,
        }

    def block(self, name: str, **more: object) -> str:
        return render_block(self.template, name, self.context | more)

    def push(self, before: "Scene | None") -> Json:
        """The regions to swap in, and the steps that led here. With no `before`, the whole log."""
        message: Json = {
            "revision": self.revision,
            "regions": {name: self.block(name) for name in _REGIONS},
            "steps": [],
        }
        if before is None or len(self.lines) < len(before.lines):
            message["regions"]["log"] = self.block("log")
            return message
        message["steps"] = [
            {
                "kind": line.event.kind,
                "text": line.event.text,
                "facts": line.event.facts,
                "line": self.block("log", lines=[line]),
                "shown": self.block("step", event=line.event, earlier_view=before.view),
            }
            for line in self.lines[len(before.lines) :]
        ]
        return message


def _lines(events: list[Event]) -> list[Line]:
    lines = []
    reasons: list[Event] = []
    for event in events:
        if event.kind == REASON:
            reasons.append(event)
        else:
            lines.append(Line(event, reasons))
            reasons = []
    return lines
