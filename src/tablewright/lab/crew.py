"""Who plays the games: this process, a process for each core, or a Dask cluster."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from threading import Event
from typing import Any, TypeVar

from tablewright._processes import Processes
from tablewright.lab.job import LabError
from tablewright.packs.problems import quoted

R = TypeVar("R")
Work = Callable[[range], R]

_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 3  # in hand at once, which is what keeps memory flat
_MOST_LOST_IN_A_ROW = 5
_PATIENCE = 10  # seconds, for a cluster to answer


class Stopped(Exception):
    """The run was asked to stop."""


class _WorkerDied(Exception):
    pass


class Crew:
    """This one works in the calling process."""

    def __init__(self, stop: Event) -> None:
        self._stop = stop
        self._batch = 1
        self._lost_in_a_row = 0

    def play(
        self, work: Work[R], numbers: range, if_lost: Callable[[int], R]
    ) -> Iterator[tuple[range, R]]:
        """Batches of `numbers`, in order. `if_lost` stands in for one that kills its worker."""
        sent: deque[tuple[range, Future[Any]]] = deque()
        first = numbers.start
        while sent or first < numbers.stop:
            while first < numbers.stop and len(sent) < (room := self._room()):
                size = max(1, min(self._batch, (numbers.stop - first) // room))
                batch = range(first, first + size)
                sent.append((batch, self._submit(work, batch)))
                first = batch.stop
            batch, future = sent.popleft()
            try:
                yield batch, self._result(batch, future)
            except _WorkerDied:
                first = batch.stop
                sent.clear()
                yield from self._alone(work, batch, if_lost)

    def _alone(
        self, work: Work[R], batch: range, if_lost: Callable[[int], R]
    ) -> Iterator[tuple[range, R]]:
        """With nothing else running, a death can be pinned on one game."""
        try:
            yield batch, self._result(batch, self._submit(work, batch))
        except _WorkerDied:
            if len(batch) > 1:
                yield from self._alone(work, batch[: len(batch) // 2], if_lost)
                yield from self._alone(work, batch[len(batch) // 2 :], if_lost)
                return
            self._lost_in_a_row += 1
            if self._lost_in_a_row > _MOST_LOST_IN_A_ROW:
                raise LabError("The workers keep dying. Are they short of memory?") from None
            yield batch, if_lost(batch.start)

    def _result(self, batch: range, future: Future[Any]) -> Any:
        while not self._stop.is_set() and not wait([future], 0.1).done:
            self._check_on_workers()
        if self._stop.is_set():
            raise Stopped
        seconds, result = self._outcome(future)
        fitting = int(len(batch) * _BATCH_SECONDS / max(seconds, 1e-6))
        self._batch = max(1, min(fitting, 4 * self._batch))
        self._lost_in_a_row = 0
        return result

    def _room(self) -> int:
        return 1

    def _submit(self, work: Work[R], batch: range) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(_timed(work, batch))
        return future

    def _outcome(self, future: Future[Any]) -> Any:
        return future.result()

    def _check_on_workers(self) -> None:
        pass

    def dismiss(self) -> None:
        pass


def _timed(work: Work[R], batch: range) -> tuple[float, R]:
    began = time.perf_counter()
    result = work(batch)
    return time.perf_counter() - began, result


class _Local(Crew):
    def __init__(self, stop: Event, workers: int, is_polite: bool) -> None:
        super().__init__(stop)
        self._workers = workers
        self._new_processes = partial(Processes, workers, is_polite)
        self._processes = self._new_processes()

    def _room(self) -> int:
        return _BATCHES_A_WORKER * self._workers

    def _submit(self, work: Work[R], batch: range) -> Future[Any]:
        try:
            return self._processes.submit(_timed, work, batch)
        except BrokenExecutor as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            return failed

    def _outcome(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except BrokenExecutor:
            self._processes.stop()
            self._processes = self._new_processes()
            raise _WorkerDied from None

    def dismiss(self) -> None:
        self._processes.stop()


class _Cluster(Crew):
    """Dask itself hands a dead worker's batches to another."""

    def __init__(self, stop: Event, address: str) -> None:
        if find_spec("distributed") is None:
            raise LabError("A cluster needs Dask: install Tablewright with its 'cluster' extra.")
        dask: Any = import_module("distributed")  # it has few annotations
        super().__init__(stop)
        self._address = quoted(address)
        try:
            self._client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise LabError(f"No Dask scheduler answers at {self._address}: {error}") from error
        self._executor = self._client.get_executor(pure=False)
        self._killed_worker: type[Exception] = dask.KilledWorker
        self._threads = 0
        self._counted = 0.0
        self._last_manned = time.monotonic()

    def _room(self) -> int:
        self._check_on_workers()
        return _BATCHES_A_WORKER * max(1, self._threads)

    def _check_on_workers(self) -> None:
        now = time.monotonic()
        if now - self._counted < 1:
            return
        self._counted, self._threads = now, 0
        if self._client.status == "running":
            with suppress(OSError):
                self._threads = sum(self._client.nthreads().values())
        if self._threads:
            self._last_manned = now
        elif now - self._last_manned > 3 * _PATIENCE:
            raise LabError(f"The cluster at {self._address} has no workers, or has gone.")

    def _submit(self, work: Work[R], batch: range) -> Future[Any]:
        if self._client.status != "running":
            raise LabError(f"The cluster at {self._address} has gone.")
        future: Future[Any] = self._executor.submit(_timed, work, batch)
        return future

    def _outcome(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except self._killed_worker:
            raise _WorkerDied from None
        except (CancelledError, OSError) as error:
            raise LabError(f"The cluster at {self._address} has gone.") from error
        except ImportError as error:
            raise LabError(f"The cluster needs Tablewright on each machine: {error}") from error

    def dismiss(self) -> None:
        self._client.close()


@contextmanager
def hired(
    workers: int, cluster: str = "", stop: Event | None = None, is_polite: bool = False
) -> Iterator[Crew]:
    """With no `workers` and no `cluster`, the caller does the work."""
    stop = stop or Event()
    crew = Crew(stop)
    if cluster or workers:
        crew = _Cluster(stop, cluster) if cluster else _Local(stop, workers, is_polite)
    try:
        yield crew
    finally:
        crew.dismiss()
