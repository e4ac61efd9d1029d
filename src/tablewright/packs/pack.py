"""Reading a pack into plain text, which is all that a game or a save keeps of it."""

import os
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from tablewright.packs.archive import MAX_PACK_BYTES, is_content, is_zip, unzipped, within_limits
from tablewright.packs.decoding import decode
from tablewright.packs.problems import PackError, faults, quoted, refusal
from tablewright.packs.workbook import sheets_as_csv

MANIFEST = "pack.toml"


@dataclass(frozen=True)
class Pack:
    name: str
    game: str  # empty for a lone sheet, which fits whichever game it is given to
    standalone: bool
    files: tuple[tuple[str, str], ...]  # each file's name and text
    description: str = ""


class _Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    name: str = ""
    description: str = ""
    game: str = ""
    standalone: bool = False


def read_pack(path: Path) -> Pack:
    """A folder, a zip of one, or one sheet or TOML file on its own."""
    if not _is_possible(path):
        raise refusal(quoted(path), "is not a possible path")
    try:
        if path.is_dir() or path.name == MANIFEST:
            folder = path if path.is_dir() else path.parent
            paths = [each for each in sorted(folder.iterdir()) if is_content(each.name)]
            return pack_of(folder.resolve().name, ((it.name, _bytes_of(it)) for it in paths))
        return pack_of(path.stem, [(path.name, _bytes_of(path))])
    except OSError as error:
        raise refusal(str(error.filename or path), error.strerror or "can't be read") from error


def pack_of(name: str, files: Iterable[tuple[str, bytes]]) -> Pack:
    """From files as they are on disk. `name` counts only if no manifest gives one."""
    texts: dict[str, str] = {}
    for file, data in within_limits(name, unzipped(files)):
        for part, text in (
            sheets_as_csv(file, data) if is_zip(data) else [(file, decode(file, data))]
        ):
            if part in texts:
                raise refusal(part, "is in the pack twice")
            texts[part] = text
    try:
        manifest = _Manifest.model_validate(parse_toml(MANIFEST, texts.pop(MANIFEST, "")))
    except ValidationError as error:
        found = faults(error, _Manifest.model_fields)
        raise PackError([f"{MANIFEST}, {field}: {why}" for field, why in found]) from error
    if not texts:
        raise refusal(name, "holds no content: no CSV, TSV, XLSX or TOML file of entries")
    files_read = tuple(texts.items())
    return Pack(
        manifest.name or name, manifest.game, manifest.standalone, files_read, manifest.description
    )


def parse_toml(file: str, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise refusal(file, f"is not valid TOML: {error}") from error
    except RecursionError as error:
        raise refusal(file, "is nested too deeply") from error


def _is_possible(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        return False


def _bytes_of(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise refusal(path.name, "is not an ordinary file")
    with path.open("rb") as stream:
        return stream.read(MAX_PACK_BYTES + 1)
