"""What spreadsheets do to the values that people type: undone where that is safe, or else named."""

import re
from functools import cache
from typing import get_args

from tablewright.packs.problems import Place, Problems, quoted
from tablewright.packs.schema import Entry
from tablewright.packs.text import plain

UNCALCULATED = "#FORMULA!"
"""Stands for a workbook's formula that was saved without its result."""

_WHOLE = re.compile(r"([+-]?[0-9]+)(?:[.,]0{1,2}|[.,]0{4,})?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?E\+?0[0-9]", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,]000")
_ERROR = re.compile(
    r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC)!|#{3,})|Err:5[0-9]{2}"
)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d(?: [\d:.]+)?|\d\d?([/.])\d\d?\1(?:\d{{4}}|0\d)|\d\d?:\d\d:\d\d"
    rf"|\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d"
)
_FULL_WIDTH = {0xFF10 + digit: str(digit) for digit in range(10)}
_FIXES = dict.fromkeys(("#NAME?", "#ERROR!"), "put ' before a text that starts with +, - or =")
_AS_TEXT = "format the column as text, and type it again"


def mended(schema: type[Entry], fields: dict[str, str]) -> dict[str, str]:
    numeric = _numeric_columns(schema)
    return {column: _number(it) if column in numeric else it for column, it in fields.items()}


def report_damage(
    schema: type[Entry], place: Place, fields: dict[str, str], problems: Problems
) -> None:
    for column, cell in fields.items():
        if cell == UNCALCULATED:
            why = "is a formula with no result; open the workbook in a spreadsheet, and save it"
            report = problems.object_to
        elif _ERROR.fullmatch(cell):
            why = f"holds the spreadsheet's error {cell}; {_FIXES.get(cell, 'type its value')}"
            report = problems.object_to
        elif _DATE.fullmatch(cell):
            why = f"{quoted(cell)} looks like something that was turned into a date; {_AS_TEXT}"
            report = problems.warn
        elif column in _numeric_columns(schema) and _THOUSANDS.fullmatch(cell):
            why = f"{quoted(cell)} could be {cell[:-4]} or {cell[:-4]}000; write it with no mark"
            report = problems.warn
        else:
            continue
        report(place.at(column), why)
        problems.explain(place.at(column), why)


@cache
def _numeric_columns(schema: type[Entry]) -> frozenset[str]:
    def is_numeric(annotation: object) -> bool:
        inner = get_args(annotation)
        return is_numeric(inner[0]) if inner else annotation in (int, bool)

    return frozenset(name for name, it in schema.model_fields.items() if is_numeric(it.annotation))


def _number(cell: str) -> str:
    text = plain(cell).translate(_FULL_WIDTH)
    if whole := _WHOLE.fullmatch(text):
        return whole[1]
    if _EXPONENT.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return str(int(value))
    return cell
