"""The WebSocket that keeps a page up to date. Bots take their turns while a page is open."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from tablewright.engine.errors import TablewrightError
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.service import Tables
from tablewright.tables.table import Table
from tablewright.web.requests import TheTables
from tablewright.web.scene import Scene

router = APIRouter()


@router.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str, tables: TheTables) -> None:
    await socket.accept()
    pushing = asyncio.create_task(_push_changes(socket, id, tables))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        pushing.cancel()
        with suppress(asyncio.CancelledError, WebSocketDisconnect):
            await pushing


async def _push_changes(socket: WebSocket, id: str, tables: Tables) -> None:
    loop = asyncio.get_running_loop()
    changes: asyncio.Queue[Table | None] = asyncio.Queue()

    def hear(table: Table | None) -> None:
        loop.call_soon_threadsafe(changes.put_nowait, table)

    try:
        with tables.keeper.watched(id, hear):
            table: Table | None = await run_in_threadpool(tables.keeper.get, id)
            shown = None
            while table is not None:
                if shown is None or table.revision > shown.revision:
                    scene = await run_in_threadpool(Scene, table)
                    await socket.send_json(await run_in_threadpool(scene.push, shown))
                    shown = scene
                if changes.empty():
                    await run_in_threadpool(tables.answer_automatically, id)
                table = await changes.get()
            raise NoSuchTable
    except NoSuchTable:
        await socket.send_json({"go": "/"})
    except TablewrightError as error:
        await socket.send_json({"failure": str(error)})
    except WebSocketDisconnect:
        return
    except Exception:
        logging.getLogger(__name__).exception("A table could not go on")
        await socket.send_json({"failure": "Something went wrong. The game stays as it was."})
    await socket.close()
