"""Reading a pack from disk into plain text, which is all that a game or a save keeps of it."""

import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from tablewright.packs.problems import PackError, faults, quoted, refusal
from tablewright.packs.text import decode
from tablewright.packs.workbook import sheets_as_csv

MANIFEST = "pack.toml"
MAX_FILE_BYTES = 2_000_000
MAX_FILES = 200
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".toml")


@dataclass(frozen=True)
class Pack:
    name: str
    game: str  # empty for a lone sheet, which fits whichever game it is given to
    standalone: bool
    files: tuple[tuple[str, str], ...]  # each file's name and text


class _Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    name: str = ""
    description: str = ""
    game: str = ""
    standalone: bool = False


def read_pack(path: Path) -> Pack:
    """A folder, or one sheet or TOML file on its own."""
    if not _is_possible(path):
        raise refusal(quoted(path), "is not a possible path")
    try:
        if path.is_dir():
            return _read_folder(path)
        if path.name == MANIFEST:
            return _read_folder(path.parent)
        return Pack(path.stem, "", False, tuple(_read_file(path, path.name)))
    except OSError as error:
        raise refusal(str(error.filename or path), error.strerror or "can't be read") from error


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


def _read_folder(folder: Path) -> Pack:
    # Names that start with "." or "~" are hidden files, and spreadsheets' locks.
    paths = [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~"))
    ]
    if len(paths) > MAX_FILES:
        raise refusal(str(folder), f"holds more than {MAX_FILES} files")
    files = dict(each for path in paths for each in _read_file(path, path.name))
    try:
        manifest = _Manifest.model_validate(parse_toml(MANIFEST, files.pop(MANIFEST, "")))
    except ValidationError as error:
        found = faults(error, _Manifest.model_fields)
        raise PackError([f"{MANIFEST}, {field}: {why}" for field, why in found]) from error
    if not files:
        raise refusal(str(folder), "holds no content: no CSV, TSV, XLSX or TOML file of entries")
    name = manifest.name or folder.resolve().name
    return Pack(name, manifest.game, manifest.standalone, tuple(files.items()))


def _read_file(path: Path, name: str) -> list[tuple[str, str]]:
    if path.exists() and not path.is_file():
        raise refusal(name, "is not an ordinary file")
    with path.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise refusal(name, f"is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if data.startswith(b"PK\x03\x04"):
        return sheets_as_csv(name, data)
    return [(name, decode(name, data))]
