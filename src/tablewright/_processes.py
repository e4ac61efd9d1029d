"""Worker processes that never outlive whoever started them."""

import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import Pipe, get_context
from pathlib import Path
from typing import Any


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _is_safe_to_fork() -> bool:
    """Only on Linux, and with no other thread, even a library's."""
    threads = Path("/proc/self/task")
    return sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1


class Processes(ProcessPoolExecutor):
    """Forked where that is safe, since a spawned one must first import the game and read it."""

    def __init__(self, workers: int, is_polite: bool = False) -> None:
        """Polite ones give way to the tables."""
        forks = _is_safe_to_fork()
        self._theirs, self._lifeline = Pipe(duplex=False)
        most = min(workers, 61) if os.name == "nt" else workers  # all that Windows can wait on
        given = self._theirs, self._lifeline if forks else None, is_polite
        super().__init__(most, get_context("fork" if forks else "spawn"), _start_worker, given)
        if forks:
            self.submit(int)  # which forks them all, while it is still safe

    def stop(self) -> None:
        """At once, whatever they are doing."""
        self._lifeline.close()
        self.shutdown()
        self._theirs.close()


def _start_worker(lifeline: Any, parents_end: Any, is_polite: bool) -> None:
    if parents_end is not None:
        parents_end.close()
    if is_polite and sys.platform != "win32":
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # only the parent hears Ctrl+C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
