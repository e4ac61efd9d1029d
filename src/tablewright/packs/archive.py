"""A pack's files as bytes: which count, how many there may be, and taking them out of a zip.

A zip is only ever read into memory, so no name in it can reach the disk.
"""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePath, PureWindowsPath
from typing import AnyStr

from tablewright.packs.problems import quoted, refusal

MAX_PACK_BYTES = 10_000_000
MAX_FILES = 200
_MOST_ZIP_ENTRIES = 5_000
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".toml")
_NEAR_SUFFIXES = (".xls", ".xlsm", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet", ".tab", ".txt")
_PAPERWORK = ("readme", "licen", "copying", "changes", "changelog")
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError)

File = tuple[str, bytes]
Remark = tuple[str, str]
"""A place, and a warning about it that the pack's text won't show."""


def is_content(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not _is_hidden(name)


def _is_hidden(name: str) -> bool:
    """Spreadsheets' locks start with "~", and a Mac adds a folder of its own to a zip."""
    return name.startswith((".", "~", "__MACOSX"))


def passed_over(paths: Iterable[PurePath]) -> list[Remark]:
    """Of those files that are not read, the ones that may have been meant as content."""
    remarks = {}
    for path in paths:
        top = path.parts[0] if path.parts else ""
        if any(map(_is_hidden, path.parts)) or top.lower().startswith(_PAPERWORK):
            continue
        if top.lower().endswith(_NEAR_SUFFIXES):
            remarks[top] = "is not read; if it holds entries, save it as XLSX or CSV"
        elif top.lower().endswith(".zip"):
            remarks[top] = "is not read; if it holds entries, unzip it"
        elif len(path.parts) > 1 and path.name.lower().endswith(_SUFFIXES + _NEAR_SUFFIXES):
            remarks[top] = "is a folder, and is not read; move its files up if they belong"
    return sorted(remarks.items())[:MAX_FILES]


def within_limits(pack: str, files: Iterable[tuple[str, AnyStr]]) -> Iterator[tuple[str, AnyStr]]:
    size = 0
    for count, (name, data) in enumerate(files, 1):
        size += len(data)
        if size > MAX_PACK_BYTES:
            raise refusal(name, f"takes the pack past the limit of {MAX_PACK_BYTES // 10**6} MB")
        if count > MAX_FILES:
            raise refusal(pack, f"holds more than {MAX_FILES} files")
        yield name, data


def unzipped(files: Iterable[File], remarks: list[Remark]) -> Iterator[File]:
    """With the content of each file that is named as a zip in its place."""
    for name, data in files:
        if name.lower().endswith(".zip") and len(data) <= MAX_PACK_BYTES:
            yield from _members(name, data, remarks)
        else:
            yield name, data


@contextmanager
def opened_zip(name: str, data: bytes, what: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > _MOST_ZIP_ENTRIES:
                raise refusal(name, f"holds more than {_MOST_ZIP_ENTRIES:,} files")
            yield archive
    except (*_DAMAGE, NotImplementedError) as error:
        raise refusal(name, f"is not a {what} that can be read") from error
    except RuntimeError as error:
        raise refusal(name, "needs a password") from error


def unpacked(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    """Other compressions than these can't be stopped at a size."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal(name, "uses an unusual compression; save it as an ordinary zip")
    with archive.open(member) as stream:
        return stream.read(most)


def _members(name: str, data: bytes, remarks: list[Remark]) -> Iterator[File]:
    """Only those of its topmost folder that holds any, as when a folder is read."""
    with opened_zip(name, data, "zip") as archive:
        files = [it for it in archive.infolist() if it.filename[-1:] not in ("", "/", "\\")]
        every = [(PureWindowsPath(it.filename), it) for it in files]
        found = [(path, it) for path, it in every if is_content(path.name)]
        for path, member in found:
            if path.anchor or ".." in path.parts:
                raise refusal(name, f"{quoted(member.filename)} leads outside its folder")
        depth = min((len(path.parts) for path, _ in found), default=0)
        found = [(path, it) for path, it in found if len(path.parts) == depth]
        folders = {path.parent for path, _ in found}
        if len(folders) > 1:
            raise refusal(name, "holds several folders of content; zip one pack at a time")
        home = folders.pop().parts if folders else ()
        remarks += passed_over(
            PurePath(*path.parts[len(home) :]) if path.parent.parts[: len(home)] == home else path
            for path, _ in every
            if path.name
        )
        for path, member in sorted(found, key=lambda each: each[0].name):
            yield path.name, unpacked(name, archive, member, MAX_PACK_BYTES + 1)
