"""Imports the compiled build in place of the source, while it matches the source exactly."""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).parent.parent
_COMPILED = ("engine/*.py", "games/*/rules/*.py", "games/*/bot.py", "games/*/guide.py", "bots/*.py")


def sources() -> list[Path]:
    found = (path for pattern in _COMPILED for path in PACKAGE.glob(pattern))
    return sorted(path for path in found if path.name != "__init__.py")


def builds_folder() -> Path:
    from platformdirs import user_cache_path

    cache = os.environ.get("TABLEWRIGHT_CACHE") or user_cache_path("tablewright", appauthor=False)
    return Path(cache) / "builds" / EXTENSION_SUFFIXES[0].strip(".")


def build_folder() -> Path:
    """Named for the sources' hash, so that any edit leaves the old build unfound."""
    digest = hashlib.sha256()
    for path in sources():
        digest.update(path.relative_to(PACKAGE).as_posix().encode() + b"\0" + path.read_bytes())
    return builds_folder() / digest.hexdigest()[:20]


class _Finder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("tablewright"):
            return None
        file = self._folder / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if file.is_file() else None


def install() -> None:
    if os.environ.get("TABLEWRIGHT_PURE", "0") not in ("", "0"):
        return
    if os.path.isdir(builds_folder()) and (folder := build_folder()).is_dir():  # noqa: PTH112
        sys.meta_path.insert(0, _Finder(folder))


def is_active() -> bool:
    return any(isinstance(finder, _Finder) for finder in sys.meta_path)
