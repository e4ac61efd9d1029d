"""How much, and how fast, the table accepts."""

import math
import time
from collections.abc import Hashable

from fastapi import HTTPException

from tablewright.games.saves import MAX_CHARACTERS
from tablewright.packs.archive import MAX_PACK_BYTES

MAX_BODY_BYTES = 64_000
MAX_IMPORT_BYTES = MAX_CHARACTERS
MAX_UPLOAD_BYTES = MAX_PACK_BYTES * 3 // 2  # as base 64
MAX_PAGES = 8  # open at once on one seat's link
MAX_SPECTATORS = 40
_MOST_TRACKED = 10_000


class Rate:
    """Allows each caller a `burst`, and then so many a second. For the event loop only."""

    def __init__(self, what: str, burst: int, each_second: float) -> None:
        self._what = what
        self._burst = burst
        self._each_second = each_second
        self._allowances: dict[Hashable, tuple[float, float]] = {}

    def spend(self, caller: Hashable) -> None:
        now = time.monotonic()
        left, then = self._allowances.pop(caller, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._each_second)
        self._allowances[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._allowances) > _MOST_TRACKED:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            wait = math.ceil((1 - left) / self._each_second)
            detail = f"Too many {self._what} at once. Wait a moment, and try again."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})


class Rates:
    def __init__(self) -> None:
        self.guests = Rate("requests", 100, 20)
        self.programs = Rate("requests", 2_000, 200)
        self.chat = Rate("messages", 10, 1)
        self.hints = Rate("hints", 20, 0.5)
        self.entering = Rate("attempts", 30, 1)
