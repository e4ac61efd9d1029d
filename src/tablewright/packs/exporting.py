"""A pack as files again, safe to open in a spreadsheet."""

import csv
import io
import re
import zipfile
from pathlib import PurePosixPath

import tomlkit

from tablewright.packs.pack import MANIFEST, Pack
from tablewright.packs.sheet import Kinds, guarded, read_grid
from tablewright.packs.text import slug


def files_of(pack: Pack, kinds: Kinds) -> dict[str, bytes]:
    """Every sheet becomes a CSV, with the mark that tells a spreadsheet that it is UTF-8."""
    manifest = {"name": pack.name, "game": pack.game, "format": 1}
    extras = {"description": pack.description, "standalone": pack.standalone}
    manifest |= {key: value for key, value in extras.items() if value}
    files = {MANIFEST: tomlkit.dumps(manifest).encode()}
    for file, text in pack.files:
        is_toml = file.lower().endswith(".toml")
        stem = slug(re.sub(r"(?i)\.(csv|tsv|xlsx|toml)\b", "", PurePosixPath(file).name)) or "cards"
        while (name := f"{stem}.{'toml' if is_toml else 'csv'}") in files:
            stem = f"more-{stem}"
        files[name] = (
            text.encode() if is_toml else as_csv(read_grid(text, kinds)).encode("utf-8-sig")
        )
    return files


def as_csv(grid: list[list[str]]) -> str:
    text = io.StringIO()
    # All quoted, or a spreadsheet that parts cells at semicolons could find a formula after one.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows([guarded(cell) for cell in row] for row in grid)
    return text.getvalue()


def zipped(pack: Pack, kinds: Kinds) -> bytes:
    data, folder = io.BytesIO(), slug(pack.name) or "pack"
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files_of(pack, kinds).items():
            archive.writestr(f"{folder}/{name}", content)
    return data.getvalue()
