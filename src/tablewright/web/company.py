"""The people at a table, as its pages show them."""

from collections import Counter
from dataclasses import dataclass, field

from tablewright.engine.events import Json
from tablewright.tables import history
from tablewright.tables.table import Table
from tablewright.tables.visitor import HOST, Visitor


@dataclass(frozen=True)
class Onlooker:
    """Who is looking, from which `address`, and how many pages each visitor has open."""

    visitor: Visitor
    address: str = ""
    is_shared: bool = False
    present: Counter[Visitor] = field(default_factory=Counter)


def company_of(onlooker: Onlooker, table: Table, mine: list[int]) -> Json:
    present = onlooker.present
    deciding = table.match.decision_ids
    seats = [
        {
            "number": number,
            "name": table.match.rules.seats[number],
            "player": seat.player,
            "is_bot": seat.is_bot,
            "is_guest": seat.is_guest,
            "is_mine": number in mine,
            "is_deciding": number in deciding,
            "is_away": not (seat.is_bot or number in mine)
            and not present[Visitor(seat.token) if seat.is_guest else HOST],
        }
        for number, seat in enumerate(table.seats)
    ]
    spectators = present[Visitor(table.company.spectators)]
    fault = table.fault
    return {
        "seats": seats,
        "spectators": spectators,
        "has_company": bool(table.has_guests or table.company.spectators or table.talk),
        "talk": [tuple(remark) for remark in table.talk],
        "plea": _plea(table, mine),
        "fault": fault if fault and fault.revision == table.revision else None,
        "keeps_secrets": keeps_secrets(onlooker, table),
    }


def keeps_secrets(onlooker: Onlooker, table: Table) -> bool:
    """During play, a file with the seed and the hidden cards is only for a host who is alone."""
    is_alone = not (onlooker.is_shared or table.has_guests)
    return not (onlooker.visitor.is_host and (is_alone or table.match.result))


def _plea(table: Table, mine: list[int]) -> Json | None:
    company = table.company
    entry = history.find(table.match, company.plea) if company.plea else None
    if entry is None:
        return None
    return {
        "who": table.name_of(company.pleader),
        "is_mine": company.pleader in mine,
        "entry": entry.id,
        "round": history.round_of(table.match, entry),
        "told": history.told_of(table.match, entry, mine),
    }
