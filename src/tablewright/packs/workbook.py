"""XLSX workbooks, turned into the CSV text that every other reader takes."""

import csv
import io
import zipfile

from tablewright.packs.problems import refusal

_MAX_UNPACKED_BYTES = 50_000_000
_MAX_CELLS = 1_000_000


def sheets_as_csv(file: str, data: bytes) -> list[tuple[str, str]]:
    """Each tab that holds anything, named `file` if it is the only one and `file:tab` if not."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > _MAX_UNPACKED_BYTES:
            raise refusal(file, f"unpacks to more than {_MAX_UNPACKED_BYTES // 1_000_000} MB")
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {}
        for name in workbook.sheet_names:
            tab = workbook.get_sheet_by_name(name)
            if tab.end is None:
                continue
            if (tab.end[0] + 1) * (tab.end[1] + 1) > _MAX_CELLS:
                raise refusal(f"{file}:{name}", f"spans more than {_MAX_CELLS:,} cells")
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows(
                [_as_typed(cell) for cell in row] for row in tab.to_python(skip_empty_area=False)
            )
            tabs[name] = text.getvalue()
    except (CalamineError, zipfile.BadZipFile) as error:
        raise refusal(file, "is not a workbook that can be read") from error
    if not tabs:
        raise refusal(file, "is empty")
    return [(file if len(tabs) == 1 else f"{file}:{name}", text) for name, text in tabs.items()]


def _as_typed(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
