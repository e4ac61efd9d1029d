"""What everyone sees of one position. It is drawn once, however many pages show it."""

from functools import cached_property
from weakref import WeakValueDictionary

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.lessons import is_lesson
from tablewright.games.registry import definition_of
from tablewright.tables.table import Table
from tablewright.web.logbook import Line
from tablewright.web.patches import Patch, patch_between
from tablewright.web.rendering import render_parts, template_for

_REGIONS = ["bar", "field"]


class Stage:
    """With a `turn`, it is a finished game as that segment began."""

    def __init__(self, table: Table, turn: int | None) -> None:
        match = table.match
        self.template = template_for(table.setup.game, "table.html")
        self.segments = match.segments if turn is None else match.segments[:turn]
        self._table = table
        self._turn = turn
        self._state = match.state if turn is None else match.segments[turn].checkpoint
        self._patches: dict[int, Patch] = {}
        self._steps: dict[tuple[object, ...], Json] = {}

    def view_from(self, seat: int) -> Json:
        if seat == EVERYONE:
            return self._public_view
        match = self._table.match
        game = definition_of(self._table.setup.game)
        view = game.own_view(match.rules, self._state, seat, self._public_view)
        return view | {"draft": [each.option for each in match.drafts if each.seat == seat]}

    @cached_property
    def _public_view(self) -> Json:
        return self._table.match.rules.view(self._state, EVERYONE) | {"draft": []}

    @cached_property
    def context(self) -> Json:
        """As for someone with no seat and nothing to decide."""
        table, match, turn = self._table, self._table.match, self._turn
        return {
            "game": definition_of(table.setup.game),
            "table": {"id": table.id, "name": table.name, "revision": table.revision},
            "seats": [
                {
                    "is_bot": seat.is_bot,
                    "player": seat.player,
                    "is_deciding": number in match.decision_ids,
                }
                for number, seat in enumerate(table.seats)
            ],
            "rivals": list(enumerate(match.rules.seats))[table.setup.players :],
            "round": self._state.round,
            "result": self._state.result,
            "is_lesson": turn is None and is_lesson(table.setup),
            "has_rematch": bool(table.company.rematch),
            "notice": match.notice,
            "replay": turn is not None and {"turn": turn, "last": len(match.segments) - 1},
            "viewer": EVERYONE,
            "view": self._public_view,
            "decision": None,
            "options": {},
        }

    @cached_property
    def regions(self) -> dict[str, str]:
        return dict(zip(_REGIONS, render_parts(self.template, _REGIONS, self.context), strict=True))

    def patch(self, before: "Stage") -> Patch:
        """From that stage's field to this one's."""
        if before._table.revision not in self._patches:
            old, new = before.regions["field"], self.regions["field"]
            self._patches[before._table.revision] = patch_between(old, new)
        return self._patches[before._table.revision]

    def steps(self, news: list[Line], before: "Stage") -> list[Json]:
        """How each of these lines is shown, on the field as it was `before`."""
        keys = [(before._table.revision, line.event, *line.reasons) for line in news]
        undrawn = {
            key: line for key, line in zip(keys, news, strict=True) if key not in self._steps
        }
        if undrawn:
            more = {"news": undrawn.values(), "earlier_view": before.view_from(EVERYONE)}
            parts = iter(render_parts(self.template, [], self.context | more))
            for key, (event, _) in undrawn.items():
                told = {"kind": event.kind, "text": event.text, "facts": event.facts}
                self._steps[key] = told | {"line": next(parts), "shown": next(parts)}
        return [self._steps[key] for key in keys]


# A stage keeps its match alive, so the match's id can't be reused while it is listed here.
_IN_USE: WeakValueDictionary[tuple[int, int | None], Stage] = WeakValueDictionary()


def stage_of(table: Table, turn: int | None) -> Stage:
    key = id(table.match), turn
    return _IN_USE.get(key) or _IN_USE.setdefault(key, Stage(table, turn))
