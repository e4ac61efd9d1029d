"""`tablewright serve`."""

import errno
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from tablewright.engine.errors import TablewrightError
from tablewright.store.database import Database
from tablewright.store.tables import TableStore
from tablewright.tables.keeper import Keeper
from tablewright.tables.service import Tables
from tablewright.web.app import create_app
from tablewright.web.guard import MAX_BODY_BYTES, is_loopback


def serve_table(host: str, port: int, data: Path | None, opens_browser: bool) -> None:
    folder = data or user_data_path("tablewright", appauthor=False)
    with _listen(host, port) as listener, closing(Database(folder)) as database:
        bound, port = listener.getsockname()[:2]
        name = "localhost" if bound in ("0.0.0.0", "::") else bound
        address = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
        print(f"Tablewright is at {address}")
        if not is_loopback(bound):
            print("Anyone who can reach this machine can play, change and delete every game.")
        print(f"Games are kept in {database.path}. Ctrl+C stops the table.", flush=True)
        if opens_browser:
            # The socket already queues connections, so the browser can't arrive too early.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            create_app(Tables(Keeper(TableStore(database))), is_loopback(bound)),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=MAX_BODY_BYTES,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise TablewrightError(
                f"Port {port} is already in use. If that is Tablewright, open "
                f"http://localhost:{port}/; if not, choose another with: serve --port N"
            ) from error
        raise TablewrightError(f"Can't listen on {host}, port {port}: {error}") from error
    # Connections inherit this. Without it, each answer waits some 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
