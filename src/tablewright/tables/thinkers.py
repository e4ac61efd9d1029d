"""The processes that search, since compiled code would keep the GIL from every other table."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import suppress
from functools import partial
from time import monotonic, sleep
from typing import Any, TypeVar

from tablewright._processes import Processes, cores
from tablewright.games.setup import Setup
from tablewright.tables.searching import Puzzle, Thought, learn

T = TypeVar("T")

_HUNG_SECONDS = 30  # one that is merely late is left to finish, as a new one would be cold
_LOOK_SECONDS = 0.01
_PACKS_KNOWN = 8


class _Thinker:
    """A pool of one, so that it can be stopped alone."""

    def __init__(self, process: Processes, setup: Setup) -> None:
        self.process = process
        self._known: deque[object] = deque(maxlen=_PACKS_KNOWN)
        self.job: Future[Any]
        self._first = self.begin(setup, partial(learn, setup))

    def begin(self, setup: Setup, work: Callable[[], T]) -> Future[T]:
        if not self.knows(setup):
            self._known.append(setup.packs)
        self._since = monotonic()
        try:
            self.job = self.process.submit(work)
        except (BrokenExecutor, OSError) as error:
            self.job = Future()
            self.job.set_exception(BrokenExecutor(error))
        return self.job

    def knows(self, setup: Setup) -> bool:
        return setup.packs in tuple(self._known)

    def is_starting(self) -> bool:
        return not self._first.done()

    def is_lost(self) -> bool:
        if self.job.done():
            return isinstance(self.job.exception(), BrokenExecutor)
        return monotonic() - self._since > _HUNG_SECONDS


class Thinkers:
    """None is started until one is wanted, and another only when all are busy."""

    def __init__(self, start: Callable[[int], Processes] = Processes) -> None:
        self.most = max(2, min(4, cores()))
        self._start = start
        self._all: list[_Thinker] = []
        self._lock = threading.Lock()
        self._is_stopped = False

    def warm(self, setup: Setup) -> None:
        """Has one read these packs ahead of need. It never blocks."""
        if not self._is_warm(setup):
            threading.Thread(target=self._warm, args=[setup], daemon=True).start()

    def solve(self, setup: Setup, puzzle: Puzzle, begin_by: float, by: float) -> Thought | None:
        """None if none is free in time, or if it is late, or fails. Times are by `monotonic`."""
        while (job := self._begin(setup, puzzle)) is None:
            if monotonic() >= begin_by or self._is_stopped:
                return None
            sleep(_LOOK_SECONDS)
        if not wait([job], by - monotonic()).done:
            return None
        if (error := job.exception()) is None:
            return job.result()
        if not self._is_stopped:  # the error's own words may name a secret
            logging.getLogger(__name__).warning("A search ended in %s.", type(error).__name__)
        if isinstance(error, BrokenExecutor):
            self.warm(setup)
        return None

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            stopped, self._all = self._all, []
        for each in stopped:
            each.process.stop()

    def _is_warm(self, setup: Setup) -> bool:
        return any(each.knows(setup) and not each.is_lost() for each in self._all)

    def _warm(self, setup: Setup) -> None:
        with self._lock:
            idle = self._idle()
            if self._is_warm(setup):
                return
            if idle:
                idle[0].begin(setup, partial(learn, setup))
            else:
                self._grow(setup)

    def _begin(self, setup: Setup, puzzle: Puzzle) -> Future[Thought] | None:
        with self._lock:
            if idle := self._idle():
                return max(idle, key=lambda each: each.knows(setup)).begin(setup, puzzle.solve)
            if not any(each.is_starting() for each in self._all):
                self._grow(setup)
            return None

    def _idle(self) -> list[_Thinker]:
        """The dead and the hung are let go first."""
        for lost in [each for each in self._all if each.is_lost()]:
            self._all = [each for each in self._all if each is not lost]
            threading.Thread(target=lost.process.stop, daemon=True).start()
        return [each for each in self._all if each.job.done()]

    def _grow(self, setup: Setup) -> None:
        if len(self._all) < self.most and not self._is_stopped:
            with suppress(OSError):  # no more files or semaphores, for now
                self._all = [*self._all, _Thinker(self._start(1), setup)]
