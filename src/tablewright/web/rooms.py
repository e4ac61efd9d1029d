"""Who is connected to each table, and the tasks that let its bots play. For the event loop only."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from tablewright.engine.errors import TablewrightError
from tablewright.tables.errors import NoSuchTable, RulesCrashed
from tablewright.tables.service import Tables
from tablewright.tables.table import Table
from tablewright.tables.visitor import Visitor

T = TypeVar("T")

_MOST_BEHIND = 200  # changes; a page that lags further skips some positions, but no event
_MOST_THINKING = 256
_RETRY_SECONDS = 10  # after a full disk, say


class Listener:
    """One open page. Its news is the table, a failure's words, or None once the table is gone."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self._news: deque[Table | str | None] = deque(maxlen=_MOST_BEHIND)
        self._has_news = asyncio.Event()

    def hear(self, news: Table | str | None) -> None:
        self._news.append(news)
        self._has_news.set()

    async def next(self) -> Table | str | None:
        while not self._news:
            self._has_news.clear()
            await self._has_news.wait()
        return self._news.popleft()


class Rooms:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._listeners: dict[str, list[Listener]] = {}
        self._latest: dict[str, Table] = {}
        self._drivers: dict[str, asyncio.Task[None]] = {}
        self._due: set[str] = set()
        self._thinking = CapacityLimiter(_MOST_THINKING)

    def present(self, id: str) -> Counter[Visitor]:
        return Counter(each.visitor for each in self._listeners.get(id, []))

    @contextmanager
    def joined(self, id: str, visitor: Visitor) -> Iterator[Listener]:
        loop, listener = asyncio.get_running_loop(), Listener(visitor)

        def watch(table: Table | None) -> None:
            loop.call_soon_threadsafe(self._pass_on, id, listener, table)

        self._listeners.setdefault(id, []).append(listener)
        try:
            with self._tables.keeper.watched(id, watch):
                yield listener
        finally:
            self._listeners[id].remove(listener)
            if not self._listeners[id]:
                del self._listeners[id]
                self._latest.pop(id, None)
            elif id in self._latest:
                self.greet(self._latest[id])

    def greet(self, table: Table) -> None:
        """Has every page look again at who is there."""
        for listener in self._listeners.get(table.id, []):
            self._pass_on(table.id, listener, table)

    def _pass_on(self, id: str, listener: Listener, table: Table | None) -> None:
        if listener not in self._listeners.get(id, []):
            return
        listener.hear(table)
        if table is not None:
            self._latest[id] = table
            self.drive(table)

    def drive(self, table: Table) -> None:
        """Let its bots and standing orders answer, until a person is needed."""
        if table.company.has_strong_bots and table.bots and table.match.result is None:
            self._tables.thinkers.warm(table.setup)
        is_stuck = table.fault is not None and table.fault.revision == table.revision
        if table.could_answer_itself() and not is_stuck:
            self._due.add(table.id)
            if table.id not in self._drivers:
                self._drivers[table.id] = asyncio.create_task(self._drive(table.id))

    async def think(self, work: Callable[[], T]) -> T:
        """Bots and hints have threads of their own, so that they can never hold up a request."""
        return await to_thread.run_sync(work, limiter=self._thinking)

    async def _drive(self, id: str) -> None:
        try:
            while id in self._due:
                self._due.remove(id)
                if await self.think(partial(self._tables.answer_automatically, id)):
                    self._due.add(id)
        except (NoSuchTable, RulesCrashed):
            pass  # the keeper tells every page of these
        except Exception as error:
            if not isinstance(error, TablewrightError):
                logging.getLogger(__name__).exception("A table's bots could not go on")
            for listener in self._listeners.get(id, []):
                listener.hear("The bots' move could not be saved. The game stays as it was.")
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._retry, id)
        finally:
            self._due.discard(id)
            del self._drivers[id]

    def _retry(self, id: str) -> None:
        if id in self._latest:
            self.drive(self._latest[id])
