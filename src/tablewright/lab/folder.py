"""A run's folder: its job, how far it has come, and then its results."""

import json
import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from tablewright.engine.events import Json
from tablewright.lab.findings import Findings
from tablewright.lab.job import FORMAT, Job, LabError
from tablewright.lab.stage import release
from tablewright.packs.problems import faults

JOB, PROGRESS, RESULTS, PAGE = "job.json", "progress.json", "results.json", "report.html"
TUNED = "tuned"
_MOST_BYTES = 100_000_000

T = TypeVar("T")


@dataclass
class Played:
    """The first `done` games of a stage. `cells` has each side's findings in each."""

    done: int = 0
    cells: dict[int, list[Findings]] = field(default_factory=dict)


@dataclass
class Progress:
    release: str = field(default_factory=release)
    stages: dict[str, Played] = field(default_factory=dict)


class Folder:
    """Each file is whole or absent, whenever the run is cut short."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def begin(self, job: Job) -> None:
        """A folder that holds this same job is taken up where it was left."""
        if (self.path / JOB).is_file():
            if self.job() != job:
                raise LabError(f"{self.path} holds a different run. Choose another folder.")
        elif self.path.exists() and (not self.path.is_dir() or any(self.path.iterdir())):
            raise LabError(f"{self.path} is in use. Choose a new or an empty folder.")
        else:
            self.write(JOB, job.model_dump_json().encode())

    def job(self) -> Job:
        if not (self.path / JOB).is_file():
            raise LabError(f"{self.path} is not the folder of a run: it has no {JOB}.")
        version = self._read(JOB, TypeAdapter(Json)).get("format")
        if isinstance(version, int) and version > FORMAT:
            raise LabError(f"This run has format {version}, which needs a newer Tablewright.")
        return self._read(JOB, TypeAdapter(Job))

    def progress(self) -> Progress:
        is_begun = (self.path / PROGRESS).is_file()
        return self._read(PROGRESS, TypeAdapter(Progress)) if is_begun else Progress()

    def keep(self, progress: Progress) -> None:
        self.write(PROGRESS, _PROGRESS.dump_json(progress))

    def results(self) -> Json | None:
        """None until the run is finished, since they are written last."""
        if not (self.path / RESULTS).is_file():
            return None
        results = self._read(RESULTS, TypeAdapter(Json))
        if "verdict" not in results:
            raise LabError(f"{self.path / RESULTS} is damaged. Delete it to have it written again.")
        return results

    def write(self, name: str, data: bytes) -> None:
        path = self.path / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
                with (partial := Path(scratch, path.name)).open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                partial.replace(path)
        except OSError as error:
            raise LabError(f"Can't write {path}: {error.strerror}.") from error

    def _read(self, name: str, shape: TypeAdapter[T]) -> T:
        path = self.path / name
        if path.stat().st_size > _MOST_BYTES:
            raise LabError(f"{path} is larger than the limit of {_MOST_BYTES // 10**6} MB.")
        try:
            return shape.validate_python(json.loads(path.read_bytes()))
        except ValidationError as error:
            raise LabError(f"{path} is damaged: {': '.join(faults(error)[0])}.") from error
        except (ValueError, RecursionError) as error:
            raise LabError(f"{path} is damaged: it is not JSON.") from error


_PROGRESS = TypeAdapter(Progress)
