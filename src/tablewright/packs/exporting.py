"""A pack as files again, safe to open in a spreadsheet."""

import io
import re
import zipfile

import tomlkit

from tablewright.packs.grid import Grid, as_csv, read_grid
from tablewright.packs.naming import NOTES, is_toml, kinds_of_sheets, own_name
from tablewright.packs.pack import MANIFEST, Pack
from tablewright.packs.sheet import Kinds, headings_of
from tablewright.packs.text import slug


def files_of(pack: Pack, kinds: Kinds) -> dict[str, bytes]:
    """Every sheet becomes a CSV, with the mark that tells a spreadsheet that it is UTF-8."""
    manifest = {"name": pack.name, "game": pack.game, "format": 1}
    extras = {"description": pack.description, "standalone": pack.standalone}
    manifest |= {key: value for key, value in extras.items() if value}
    files = {MANIFEST: tomlkit.dumps(manifest).encode()}
    sheets = kinds_of_sheets(pack, kinds)
    for file, text in pack.files:
        kind = sheets.get(file, "")
        words = own_name(file) if kind == NOTES else file
        stem = slug(re.sub(r"(?i)\.(csv|tsv|xlsx|toml)\b", "", words)) or "untitled"
        while (name := f"{stem}.{'toml' if is_toml(file) else 'csv'}") in files:
            stem += "-more"
        if is_toml(file):
            files[name] = text.encode()
        else:
            schemas = [kinds[kind]] if kind in kinds else kinds.values()
            headings = {heading for schema in schemas for heading in headings_of(schema)}
            files[name] = as_csv(_cells(read_grid(file, text, headings))).encode("utf-8-sig")
    return files


def _cells(grid: Grid) -> list[list[str]]:
    """Each row keeps its number."""
    grid.require_whole()
    rows = {row.number: row.cells for row in grid.rows}
    return [rows.get(number, []) for number in range(1, max(rows, default=0) + 1)]


def zipped(pack: Pack, kinds: Kinds) -> bytes:
    data, folder = io.BytesIO(), slug(pack.name) or "pack"
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files_of(pack, kinds).items():
            archive.writestr(f"{folder}/{name}", content)
    return data.getvalue()
