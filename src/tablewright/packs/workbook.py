"""XLSX workbooks, turned into the CSV text that every other reader takes."""

import csv
import io
import zipfile
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from xml.parsers.expat import ExpatError

from tablewright.packs.archive import MAX_FILES, MAX_PACK_BYTES, Remark, opened_zip, unpacked
from tablewright.packs.decoding import checked_text
from tablewright.packs.problems import refusal
from tablewright.packs.survey import Survey

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 1_000_000
OTHER_FORMAT = "save it as XLSX or CSV"
_MOST_TAGS = 5 * MAX_CELLS
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Workbooks:
    """Reads those of one pack, which share its limits."""

    def __init__(self, remarks: list[Remark]) -> None:
        self._remarks = remarks
        self._bytes = self._tags = self._cells = self._characters = 0

    def tabs_of(self, file: str, data: bytes) -> list[tuple[str, str]]:
        """Each that holds anything, named `file` if it is the only one and `file:tab` if not."""
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

        if data.startswith(_OLD_EXCEL):
            raise refusal(file, f"is an old Excel workbook, or has a password; {OTHER_FORMAT}")
        tabs = {}
        try:
            parts = self._parts(file, data)
            surveys = self._surveys(file, parts)
            workbook = CalamineWorkbook.from_filelike(_repacked(parts))
            for about in workbook.sheets_metadata:
                if (survey := surveys.get(about.name)) and survey.height:
                    where, tab = f"{file}:{about.name}", workbook.get_sheet_by_name(about.name)
                    if text := self._as_csv(where, tab, survey):
                        tabs[where] = checked_text(where, text)
                        if about.visible != SheetVisibleEnum.Visible:
                            self._remarks.append((where, "is hidden, but counts like any tab"))
        except BaseException as error:
            is_panic = type(error).__name__ == "PanicException"  # which can't be imported
            damage = (CalamineError, ExpatError, LookupError, ValueError, OverflowError)
            if is_panic or isinstance(error, damage):
                raise refusal(file, "is not a workbook that can be read") from error
            raise
        if not tabs:
            raise refusal(file, "is empty")
        return [(file if len(tabs) == 1 else where, text) for where, text in tabs.items()]

    def _parts(self, file: str, data: bytes) -> dict[str, bytes]:
        parts = {}
        with opened_zip(file, data, "workbook") as archive:
            members = [it for it in archive.infolist() if it.filename.endswith((".xml", ".rels"))]
            if not any(it.filename.lower().endswith("workbook.xml") for it in members):
                raise refusal(file, f"is not a workbook that can be read; {OTHER_FORMAT}")
            if self._bytes + (size := sum(it.file_size for it in members)) > MAX_UNPACKED_BYTES:
                raise refusal(file, f"unpacks past the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
            self._bytes += size
            for member in members:
                parts[member.filename] = unpacked(file, archive, member, member.file_size)
        self._tags += sum(xml.count(b"<") for xml in parts.values())
        if self._tags > _MOST_TAGS:
            raise refusal(file, f"takes the pack past the limit of {MAX_CELLS:,} cells")
        return parts

    def _surveys(self, file: str, parts: dict[str, bytes]) -> dict[str, Survey]:
        """By the names of the tabs."""
        found = {PurePosixPath(name).name.lower(): Survey(xml) for name, xml in parts.items()}
        ids, files = found["workbook.xml"].tabs, found["workbook.xml.rels"].parts
        if len(ids) > MAX_FILES:
            raise refusal(file, f"has more than the limit of {MAX_FILES} tabs")
        tabs = {name: found[files[id].lower()] for name, id in ids.items() if id}
        lengths = max((survey.lengths for survey in found.values()), key=len)
        for name, tab in tabs.items():
            if self._cells + tab.height * tab.width > MAX_CELLS:
                raise refusal(
                    f"{file}:{name}",
                    f"reaches row {tab.height:,} and column {tab.width:,}, which takes the pack "
                    f"past the limit of {MAX_CELLS:,} cells; delete any stray cell far out",
                )
            self._cells += tab.height * tab.width
            self._characters += sum(lengths[text] * uses for text, uses in tab.uses.items())
        if self._characters > MAX_PACK_BYTES:
            raise refusal(file, f"takes the pack past the limit of {MAX_PACK_BYTES // 10**6} MB")
        return tabs

    def _as_csv(self, where: str, tab: "CalamineSheet", survey: Survey) -> str:
        """Empty if every cell is."""
        rows = [[_as_typed(cell) for cell in row] for row in tab.to_python(skip_empty_area=False)]
        rows += [[] for _ in range(survey.height - len(rows))]
        for cells in rows:
            cells += [""] * (survey.width - len(cells))
        for (row, column), error in survey.unreadable.items():
            rows[row - 1][column - 1] = error
        for (top, left), (bottom, _) in sorted(tab.merged_cell_ranges or []):
            cells = rows[top] if top < len(rows) else []
            is_title = len(cells) - cells.count("") == 1 and top == bottom
            if any(cells[left : left + 1]) and not is_title:
                why = "has merged cells, and their value counts only for the first; unmerge them"
                self._remarks.append((f"{where}, row {top + 1}", why))
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(rows)
        return text.getvalue() if any(cell.strip() for row in rows for cell in row) else ""


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", _OLD_EXCEL))


def _repacked(parts: dict[str, bytes]) -> io.BytesIO:
    """So that the reader sees only what was measured, whatever sizes the original claims."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    data.seek(0)
    return data


def _as_typed(cell: object) -> str:
    """A spreadsheet shows 15 digits, so 2.9999999999999996 is 3."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).replace("\r", "\n")
