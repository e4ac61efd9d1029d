"""Files as spreadsheets and archivers write them."""

import csv
import io
import zipfile

import openpyxl

from tablewright.games.inspection import inspected
from tablewright.games.registry import definition_of
from tablewright.packs.entries import Entries
from tablewright.packs.pack import pack_of


def sheet(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(touch_up=None, **tabs):
    book = openpyxl.Workbook()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    if touch_up:
        touch_up(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def zip_of(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, 1)
    return data.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def raw_workbook(rows_xml, shared=""):
    """One tab, with exactly this XML for its rows and its shared texts."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    return zip_of(
        _BLANK
        | {
            "xl/worksheets/sheet1.xml": (
                f"<worksheet {space}><sheetData>{rows_xml}</sheetData></worksheet>"
            ),
            "xl/sharedStrings.xml": f"<sst {space}>{shared}</sst>",
        }
    )


_BLANK = {name: xml for name, xml in parts_of(workbook()).items() if "theme" not in name}


def pack(**files):
    """cards_csv="..." is the file cards.csv."""
    named = {".".join(name.rsplit("_", 1)): it for name, it in files.items()}
    return pack_of(
        "mine", [(k, it.encode() if isinstance(it, str) else it) for k, it in named.items()]
    )


def read(pack, game="rite"):
    return Entries(definition_of(game).kinds, [pack])


def fields_of(pack, game="rite"):
    return [(source.kind, source.fields) for source in read(pack, game).sources]


def findings(pack, game="rite"):
    inspection = inspected(game, pack)
    return inspection.complaints() + [f"Warning: {each}" for each in inspection.warnings]
