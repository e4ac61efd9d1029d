"""Putting a question to whoever runs a fighter: its seat, or the program's tactics."""

from typing import TypeVar, cast

from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import events, tactics
from tablewright.games.rite.rules.fighter import PROGRAM
from tablewright.games.rite.rules.reasons import explain
from tablewright.games.rite.rules.table import Table

C = TypeVar("C", bound=Choice)


def decide(table: Table, seat: int, kind: str, options: list[C], subject: object) -> C:
    if seat != PROGRAM or len(options) == 1:
        return table.ask(seat, kind, options, subject)
    question = Question(seat, kind, cast("list[Choice]", options), subject)
    chosen = tactics.choose(table.board, question)
    if table.recording and (reason := explain(table.board, question, chosen)):
        events.reasoned(table, reason)
    return options[chosen]
