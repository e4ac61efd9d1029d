"""The WebSocket that keeps a page up to date."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic_core import to_json

from tablewright.engine.errors import TablewrightError
from tablewright.tables.errors import NoSuchTable, WrongSeat
from tablewright.tables.table import Table
from tablewright.web.limits import MAX_PAGES, MAX_SPECTATORS, Rate
from tablewright.web.requests import NeedsKey, Visit, visit_of
from tablewright.web.rooms import Listener
from tablewright.web.scene import Scene

router = APIRouter()

_SILENCE_SECONDS = 90  # a page pings more often than this, even from a background tab


@router.websocket("/live")
async def live(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _attend(socket, visit_of(socket))
        except (NoSuchTable, WrongSeat, NeedsKey):
            await socket.send_json({"reload": True})  # to a page that says why
        except TablewrightError as error:
            await socket.send_json({"failure": str(error)})
        except HTTPException as error:
            await socket.send_json({"failure": error.detail})
        with suppress(RuntimeError):  # the page may have closed it first
            await socket.close()


async def _attend(socket: WebSocket, visit: Visit) -> None:
    rooms, visitor = visit.site.rooms, visit.visitor
    table = await run_in_threadpool(visit.table)
    most = MAX_PAGES if visitor.seats(table) else MAX_SPECTATORS
    if not visitor.is_host and rooms.present(visit.id)[visitor] >= most:
        raise HTTPException(429, f"This link is open in {most} pages already. Close one.")
    with rooms.joined(visit.id, visitor) as listener:
        # Read again, so that no change falls between the reading and the listening.
        rooms.greet(await run_in_threadpool(visit.table))
        tasks = [
            asyncio.create_task(_push_changes(socket, visit, listener)),
            asyncio.create_task(_answer_pings(socket)),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for ended in [task.exception() for task in done]:
            if ended:
                raise ended


async def _answer_pings(socket: WebSocket) -> None:
    """A page that wakes from sleep asks, to learn whether its connection outlived the nap."""
    rate = Rate("pings", 20, 1)
    with suppress(TimeoutError):
        while True:
            message = await asyncio.wait_for(socket.receive(), _SILENCE_SECONDS)
            if message["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            rate.spend(None)
            await socket.send_json({"pong": True})


async def _push_changes(socket: WebSocket, visit: Visit, listener: Listener) -> None:
    shown: Scene | None = None
    while (news := await listener.next()) is not None:
        if isinstance(news, str):
            await socket.send_json({"failure": news})
        elif shown is None or news.revision >= shown.table.revision:
            shown = await _push(socket, visit, news, shown)
        await asyncio.sleep(0)  # a backlog must not keep the loop from other tables
    raise NoSuchTable


async def _push(socket: WebSocket, visit: Visit, table: Table, shown: Scene | None) -> Scene:
    with visit.tables.guarding(visit.id, seen=table):
        scene = Scene(visit.onlooker, table)
        message = scene.push(shown)
    if message["regions"] or shown is None or table.revision > shown.table.revision:
        await socket.send_text(to_json(message).decode())
    return scene
