"""A pack's files as bytes: which count, how many there may be, and taking them out of a zip.

A zip is only ever read into memory, so no name in it can reach the disk.
"""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath

from tablewright.packs.problems import quoted, refusal

MAX_PACK_BYTES = 10_000_000
MAX_FILES = 200
_MOST_ZIP_ENTRIES = 5_000
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".toml")

File = tuple[str, bytes]


def is_content(name: str) -> bool:
    """Names that start with "." or "~" are hidden files, and spreadsheets' locks."""
    return name.lower().endswith(_SUFFIXES) and not name.startswith((".", "~"))


def is_zip(data: bytes) -> bool:
    """So is a workbook."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def within_limits(pack: str, files: Iterable[File]) -> Iterator[File]:
    size = 0
    for count, (name, data) in enumerate(files, 1):
        size += len(data)
        if size > MAX_PACK_BYTES:
            raise refusal(name, f"takes the pack past the limit of {MAX_PACK_BYTES // 10**6} MB")
        if count > MAX_FILES:
            raise refusal(pack, f"holds more than {MAX_FILES} files")
        yield name, data


def unzipped(files: Iterable[File]) -> Iterator[File]:
    """With the content of each file that is named as a zip in its place."""
    for name, data in files:
        if name.lower().endswith(".zip") and len(data) <= MAX_PACK_BYTES:
            yield from _members(name, data)
        else:
            yield name, data


def _members(name: str, data: bytes) -> Iterator[File]:
    """Only those of its topmost folder that holds any, as when a folder is read."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > _MOST_ZIP_ENTRIES:
                raise refusal(name, f"holds more than {_MOST_ZIP_ENTRIES:,} files")
            found = [(PureWindowsPath(each.filename), each) for each in archive.infolist()]
            found = [(path, it) for path, it in found if is_content(path.name) and not it.is_dir()]
            for path, member in found:
                if path.anchor or ".." in path.parts:
                    raise refusal(name, f"{quoted(member.filename)} leads outside its folder")
            depth = min((len(path.parts) for path, _ in found), default=0)
            found = [(path, it) for path, it in found if len(path.parts) == depth]
            if len({path.parent for path, _ in found}) > 1:
                raise refusal(name, "holds several folders of content; zip one pack at a time")
            for path, member in sorted(found, key=lambda each: each[0].name):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise refusal(name, "uses an unusual compression; save it as an ordinary zip")
                with archive.open(member) as stream:
                    yield path.name, stream.read(MAX_PACK_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise refusal(name, "is not a zip that can be read") from error
    except RuntimeError as error:
        raise refusal(name, "needs a password") from error
