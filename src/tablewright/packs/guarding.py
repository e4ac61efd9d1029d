"""Keeping a spreadsheet from taking a cell for a formula, with apostrophes that reading drops."""

import re

_SIGN = r"[=+\-@＝＋－＠]"
_FORMULA = re.compile(rf"'*\s*{_SIGN}")
# Where cells are parted by semicolons or tabs, a spreadsheet cuts even a quoted cell of a CSV.
_CUT = r"(?<=[;\t\n])"
_AFTER_CUT = rf"""(?=['"]*{_SIGN})"""
_BARE = re.compile(_CUT + _AFTER_CUT)
_GUARD = re.compile(f"{_CUT}'{_AFTER_CUT}")


def guarded(cell: str) -> str:
    cell = _BARE.sub("'", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    if "'" not in cell:
        return cell
    return _GUARD.sub("", cell[1:] if cell[0] == "'" and _FORMULA.match(cell) else cell)
