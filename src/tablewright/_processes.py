"""Worker processes that never outlive whoever started them."""

import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from typing import Any


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Processes(ProcessPoolExecutor):
    """Spawned, since forking is unsafe beside threads."""

    def __init__(self, workers: int, is_polite: bool = False) -> None:
        """Polite ones give way to the tables."""
        context = get_context("spawn")
        self._theirs, self._lifeline = context.Pipe(duplex=False)
        most = min(workers, 61) if os.name == "nt" else workers  # all that Windows can wait on
        super().__init__(most, context, _start_worker, (self._theirs, is_polite))

    def stop(self) -> None:
        """At once, whatever they are doing."""
        self._lifeline.close()
        self.shutdown()
        self._theirs.close()


def _start_worker(lifeline: Any, is_polite: bool) -> None:
    if is_polite and sys.platform != "win32":
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # only the parent hears Ctrl+C
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
