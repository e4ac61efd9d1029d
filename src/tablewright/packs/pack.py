"""Reading a pack into plain text, which is all that a game or a save keeps of it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from tablewright.packs import archive
from tablewright.packs.archive import File, Remark
from tablewright.packs.decoding import decode
from tablewright.packs.problems import PackError, faults, quoted, refusal
from tablewright.packs.toml import parse_toml
from tablewright.packs.workbook import Workbooks, is_workbook

__all__ = ["MANIFEST", "Pack", "PartlyRead", "pack_of", "parse_toml", "read_pack"]

MANIFEST = "pack.toml"


@dataclass(frozen=True)
class Pack:
    name: str
    game: str  # empty for a lone sheet, which fits whichever game it is given to
    standalone: bool
    files: tuple[tuple[str, str], ...]  # each file's name and text
    description: str = ""
    remarks: tuple[Remark, ...] = ()


class PartlyRead(PackError):
    """`rest` is what could be read, for a check to go on with."""

    def __init__(self, problems: list[str], rest: Pack) -> None:
        super().__init__(problems)
        self.rest = rest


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
    with _naming_failures(path):
        if not path.is_dir() and path.name.lower() != MANIFEST:
            return pack_of(path.stem, [(path.name, _bytes_of(path))])
        folder = path if path.is_dir() else path.parent
        paths = sorted(folder.iterdir())
        problems: list[str] = []
        remarks = archive.passed_over(it.relative_to(folder) for it in _with_inner_files(paths))
        return _gathered(folder.resolve().name, _files_at(paths, problems), problems, remarks)


def pack_of(name: str, files: Iterable[File]) -> Pack:
    """From files as they are on disk. `name` counts only if no manifest gives one."""
    return _gathered(name, files, [], [])


def _gathered(name: str, files: Iterable[File], problems: list[str], remarks: list[Remark]) -> Pack:
    texts: dict[str, str] = {}
    files = archive.within_limits(name, archive.unzipped(files, remarks))
    with _noting(problems):
        for file, text in archive.within_limits(name, _decoded(files, problems, remarks)):
            file = MANIFEST if file.lower() == MANIFEST else _printable(file)
            if file in texts:
                problems.append(f"{file}: is in the pack twice")
            texts[file] = text
    manifest = _manifest(texts.pop(MANIFEST, ""), problems)
    remarks = [(_printable(place), remark) for place, remark in remarks]
    if not texts and not problems:
        problems.append(f"{name}: holds no content: no CSV, TSV, XLSX or TOML file of entries")
        problems += [f"{place}: {remark}" for place, remark in remarks]
    pack = Pack(
        manifest.name or _printable(name),
        manifest.game,
        manifest.standalone,
        tuple(texts.items()),
        manifest.description,
        tuple(remarks),
    )
    if problems:
        raise PartlyRead(problems, pack)
    return pack


def _decoded(
    files: Iterable[File], problems: list[str], remarks: list[Remark]
) -> Iterator[tuple[str, str]]:
    workbooks = Workbooks(remarks)
    for file, data in files:
        with _noting(problems):
            if is_workbook(data):
                yield from workbooks.tabs_of(file, data)
            else:
                yield file, decode(file, data)


def _manifest(text: str, problems: list[str]) -> _Manifest:
    """With those of its settings that are sound."""
    settings = {}
    with _noting(problems):
        settings = parse_toml(MANIFEST, text)
    try:
        return _Manifest.model_validate(settings)
    except ValidationError as error:
        found = faults(error, _Manifest.model_fields)
        problems += [f"{MANIFEST}, {key}: {why}" for key, why in found]
        wrong = {each["loc"][0] for each in error.errors()}
    return _Manifest.model_validate({key: it for key, it in settings.items() if key not in wrong})


def _files_at(paths: list[Path], problems: list[str]) -> Iterator[File]:
    for path in paths:
        if archive.is_content(path.name):
            with _noting(problems), _naming_failures(path):
                yield path.name, _bytes_of(path)


def _with_inner_files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        yield path
        with suppress(OSError):
            yield from islice(path.iterdir(), archive.MAX_FILES)


@contextmanager
def _noting(problems: list[str]) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        problems += error.problems


@contextmanager
def _naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(str(error.filename or path), error.strerror or "can't be read") from error


def _printable(name: str) -> str:
    """A file's name may be in no encoding, and a save must be able to hold it."""
    return name.encode(errors="replace").decode()


def _is_possible(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        return False


def _bytes_of(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise refusal(path.name, "is not an ordinary file")
    with path.open("rb") as stream:
        return stream.read(archive.MAX_PACK_BYTES + 1)
