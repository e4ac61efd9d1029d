"""The runs of a server: a folder each, played one at a time in the background."""

import logging
import re
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock, Thread

from tablewright._processes import cores
from tablewright.engine.errors import TablewrightError
from tablewright.lab.conducting import conduct
from tablewright.lab.crew import Stopped, hired
from tablewright.lab.folder import JOB, Folder
from tablewright.lab.job import Job, LabError

MAX_WAITING = 10
_ID = re.compile("[0-9a-f]{16}")


class NoSuchRun(LabError):
    def __init__(self) -> None:
        super().__init__("There is no such run. It may have been deleted.")


@dataclass
class Attempt:
    """A run's time in the background, from when it was started or resumed."""

    thread: Thread | None = None
    stop: Event = field(default_factory=Event)
    is_waiting: bool = True
    done: int = 0
    total: int = 0
    notice: str = ""
    trouble: str = ""
    _paced_from: tuple[float, int] | None = None

    @property
    def is_going(self) -> bool:
        return self.thread is not None and self.thread.is_alive()

    def advance(self, done: int, total: int) -> None:
        if self._paced_from is None and self.total and done > self.done:
            self._paced_from = time.monotonic(), done  # start-up is no guide to the pace
        self.done, self.total = done, total

    def seconds_left(self) -> float | None:
        if self._paced_from is None or self.done == self._paced_from[1]:
            return None
        since, done = self._paced_from
        return (time.monotonic() - since) * (self.total - self.done) / (self.done - done)


class Runs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._attempts: dict[str, Attempt] = {}
        self._changing = Lock()
        self._playing = Lock()

    def ids(self) -> list[str]:
        """The latest first."""
        found = [it for it in self._folder.glob(f"*/{JOB}") if _ID.fullmatch(it.parent.name)]
        return sorted((it.parent.name for it in found), reverse=True)

    def folder(self, id: str) -> Folder:
        if not _ID.fullmatch(id) or not (self._folder / id / JOB).is_file():
            raise NoSuchRun
        return Folder(self._folder / id)

    def attempt(self, id: str) -> Attempt:
        return self._attempts.get(id) or Attempt()

    def start(self, job: Job) -> str:
        id = f"{int(time.time() * 1000):012x}{secrets.token_hex(2)}"
        self._require_room()
        Folder(self._folder / id).begin(job)
        self.resume(id)
        return id

    def resume(self, id: str) -> None:
        with self._changing:
            folder = self.folder(id)
            if not self.attempt(id).is_going:
                self._require_room()
                attempt = self._attempts[id] = Attempt()
                attempt.thread = Thread(target=self._play, args=(folder, attempt), daemon=True)
                attempt.thread.start()

    def cancel(self, id: str) -> None:
        """What has been played is kept, for the run to go on from."""
        attempt = self.attempt(id)
        attempt.stop.set()
        if attempt.thread:
            attempt.thread.join()

    def delete(self, id: str) -> None:
        with self._changing:
            folder = self.folder(id)
            self.cancel(id)
            self._attempts.pop(id, None)
            shutil.rmtree(folder.path)

    def _require_room(self) -> None:
        if sum(each.is_going for each in list(self._attempts.values())) > MAX_WAITING:
            raise LabError(f"{MAX_WAITING} runs are waiting already. Cancel one, or wait.")

    def _play(self, folder: Folder, attempt: Attempt) -> None:
        while not self._playing.acquire(timeout=0.1):
            if attempt.stop.is_set():
                return
        attempt.is_waiting = False

        def on_notice(notice: str) -> None:
            attempt.notice = notice

        try:
            with suppress(Stopped), hired(cores(), stop=attempt.stop, is_polite=True) as crew:
                conduct(folder, crew, attempt.advance, on_notice)
        except TablewrightError as error:
            attempt.trouble = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A run of the lab failed")
            attempt.trouble = "The lab ran into a fault. Tablewright's terminal says more."
        finally:
            self._playing.release()
