"""Playing a job's stages, and keeping the count so that an interrupted run can go on."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from tablewright.lab.crew import Crew
from tablewright.lab.findings import Findings, pooled
from tablewright.lab.folder import Folder, Played, Progress
from tablewright.lab.job import Job
from tablewright.lab.stage import Stage, release

_KEPT_EVERY = 2.0  # seconds

OnProgress = Callable[[int, int], None]
"""Takes how many seeds are done, and how many there will be."""


@dataclass(frozen=True)
class Measured:
    stage: Stage
    cells: list[list[Findings]]

    def of_side(self, side: int = 0) -> list[Findings]:
        return [cell[side] for cell in self.cells]

    def whole(self, side: int = 0) -> Findings:
        return pooled(self.of_side(side))


class Runner:
    def __init__(self, job: Job, folder: Folder, crew: Crew, on_progress: OnProgress) -> None:
        self.job = job
        self.crew = crew
        self.expected = 0
        self._folder = folder
        self._on_progress = on_progress
        self._done = 0
        self._kept_at = time.monotonic()
        self._progress = folder.progress()
        self.is_restarted = self._progress.release != release()
        if self.is_restarted:
            self._progress = Progress()

    def measure(self, name: str, stage: Stage) -> Measured:
        """A stage of this name that was played before, in whole or in part, is not played again."""
        played = self._progress.stages.setdefault(name, Played())
        self.pass_over(played.done)
        for batch, found in self.crew.play(
            stage.play, range(played.done, stage.length), stage.lost
        ):
            for cell, sides in found.items():
                sums = played.cells.setdefault(cell, [Findings() for _ in sides])
                for total, findings in zip(sums, sides, strict=True):
                    total.add(findings)
            played.done = batch.stop
            self.pass_over(len(batch))
            if time.monotonic() - self._kept_at > _KEPT_EVERY:
                self.keep()
        return Measured(stage, [played.cells[cell] for cell in range(len(self.job.cells))])

    def pass_over(self, seeds: int) -> None:
        self._done += seeds
        self._on_progress(self._done, self.expected)

    def keep(self) -> None:
        self._folder.keep(self._progress)
        self._kept_at = time.monotonic()
